"""How a model agrees with weighing, as text, JSON and CSV."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from actions.wording import words
from bot.commands.leftovers.answers import table
from engine.exports.spreadsheets import csv_text
from engine.leftovers.agreement import POINTS, Agreement, Trial, Verdict, by_dish, verdict


def as_json(trials: Sequence[Trial]) -> dict[str, Any]:
    return {
        "total": verdict(trials).model_dump(),
        "dishes": {name: verdict(each).model_dump() for name, each in by_dish(trials).items()},
        "unestimated": [{"photo": each.photo, "dish": each.dish, "cause": each.cause} for each in trials if each.cause],
    }


def as_csv(trials: Sequence[Trial]) -> str:
    rows = (
        [each.photo, each.dish, round(each.weighed, 3), each.estimated and round(each.estimated, 3), _why(each.cause)]
        for each in trials
    )
    return csv_text([_headings("canteen.trial_columns"), *rows])


def as_text(model: str, trials: Sequence[Trial]) -> str:
    return "\n\n".join(_sections(model, trials))


def errors(trials: Sequence[Trial]) -> str:
    """In short, for a training."""
    figures = _table("canteen.error_columns", _verdicts(trials), _error_cells)
    return "\n".join([figures, *_shortfalls(trials)])


def _sections(model: str, trials: Sequence[Trial]) -> Iterator[str]:
    verdicts, whole = _verdicts(trials), verdict(trials)
    yield words(f"canteen.{model}_model")
    if whole.model:
        yield _table("canteen.agreement_columns", verdicts, lambda each: _cells(each.model))
    if whole.visual:
        yield words("canteen.by_eye")
        yield _table("canteen.agreement_columns", verdicts, lambda each: _cells(each.visual))
    if whole.welch:
        yield words("canteen.welch")
        yield _table("canteen.welch_columns", verdicts, _welch_cells)
    if whole.model:
        yield words("canteen.confusion")
        rows = ([str(point), *(str(n or ".") for n in row)] for point, row in enumerate(whole.model.confusion))
        yield table([["", *(f"{point:2}" for point in range(POINTS))], *rows])
    if whole.named is not None:
        yield words("canteen.named", named=whole.named, all=len(trials))
    if whole.unestimated:
        yield "\n".join(_shortfalls(trials))


def _shortfalls(trials: Sequence[Trial]) -> Iterator[str]:
    if causes := Counter(each.cause for each in trials if each.cause):
        yield words("canteen.unestimated", count=causes.total(), all=len(trials))
        yield from (f"  {count}: {_why(cause)}" for cause, count in causes.most_common())


def _why(cause: str) -> str:
    return words(f"canteen.why_{cause}") if cause else ""


def _verdicts(trials: Sequence[Trial]) -> list[tuple[str, Verdict]]:
    return [(name, verdict(each)) for name, each in [*by_dish(trials).items(), (words("canteen.total"), trials)]]


def _table(columns: str, verdicts: Sequence[tuple[str, Verdict]], cells: Callable[[Verdict], list[str]]) -> str:
    headings = _headings(columns)
    return table([["", *headings], *([name, *(cells(each) or "-" * len(headings))] for name, each in verdicts)])


def _headings(name: str) -> list[str]:
    return words(name).split(", ")


def _cells(each: Agreement | None) -> list[str]:
    if not each:
        return []
    limits = words("canteen.limits", low=each.limits[0], high=each.limits[1]) if each.limits else "-"
    figures = (each.mean_weighed, each.mean_estimated, each.mae, each.rmse, each.r2, each.mean_difference)
    return [str(each.n), *map(_figure, figures), _p(each.paired_p), limits]


def _welch_cells(each: Verdict) -> list[str]:
    if not (test := each.welch):
        return []
    return [*map(_figure, (test.mae, test.visual_mae, test.t)), f"{test.df:.1f}", _p(test.p)]


def _error_cells(each: Verdict) -> list[str]:
    if not (model := each.model):
        return []
    return [str(model.n), _figure(model.mae), f"{(each.named or 0) / (model.n + each.unestimated):.0%}"]


def _figure(value: float | None) -> str:
    return "-" if value is None else f"{value:z.2f}"


def _p(value: float | None) -> str:
    return "-" if value is None else "<0.001" if value < 0.001 else f"{value:.3f}"
