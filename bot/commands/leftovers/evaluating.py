"""`ladle evaluate leftovers`: each model that can be tried on a table, against its weights."""

import json
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Literal

from actions.wording import counted, words
from bot.commands.leftovers import reports
from bot.commands.leftovers.opening import site_model
from bot.commands.leftovers.runs import Model, run
from bot.commands.leftovers.tables import read_table, through
from bot.commands.outputs import free_path, note, refusing, shown, write_new
from engine.importers.faults import Refused
from engine.leftovers.agreement import Trial, pairs_of
from engine.leftovers.site.examples import check_direction


def evaluate(
    table: Path, folder: Path | None, only: Literal["site", "shipped"] | None, out: Path | None, *, as_json: bool
) -> bool:
    """Whether every row could be read."""
    out = None if as_json and not out else free_path(out, f"evaluation-{datetime.now().astimezone().date()}")
    with refusing(table):
        found = read_table(table, folder)
        in_pairs = only != "site" and any(each.before for each in found.photos.values())
        site = None if only == "shipped" else site_model(is_needed=only == "site" or not in_pairs)
        can: dict[Model, object] = {"site": site, "shipped": in_pairs, "both": site and in_pairs}
        if not (models := [each for each in can if can[each]]):
            raise Refused(words("canteen.no_befores" if only else "canteen.nothing_to_evaluate"))
        runs = through([*found.photos.values()], partial(run, site, models))
        for refusal in (refusals := dict.fromkeys(each.refusal for each in runs if each.refusal)):
            note(refusal)
        if trained_on := sum(each.is_trained_on for each in runs):
            note(words("canteen.trained_on", photos=counted(trained_on, "photo")))
        trials = {model: [trial for each in runs for trial in each.trials[model]] for model in models}
        if not (tried := {model: each for model, each in trials.items() if each}):
            raise Refused(words("canteen.all_trained_on"))
        for pairs, _ in map(pairs_of, tried.values()):
            check_direction([weighed for weighed, _ in pairs], [estimated for _, estimated in pairs])
    figures = {model: reports.as_json(trials) for model, trials in tried.items()}
    summary = json.dumps(figures | {"photos_trained_on": trained_on, "rows_skipped": len(found.faults)})
    print(summary if as_json else "\n\n".join(reports.as_text(model, trials) for model, trials in tried.items()))
    if out:
        _save(out, summary, tried)
        note(words("canteen.written", folder=shown(out.resolve())))
    return not found.faults and not refusals


def _save(folder: Path, summary: str, tried: dict[Model, list[Trial]]) -> None:
    from bot.commands.leftovers import plots  # matplotlib is slow to import

    write_new(folder / "statistics.json", summary.encode())
    for model, trials in tried.items():
        write_new(folder / f"{model}-estimates.csv", reports.as_csv(trials).encode(errors="replace"))
        for name, png in plots.pictures(trials):
            write_new(folder / f"{model}-{name}.png", png)
