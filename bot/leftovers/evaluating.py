"""`ladle evaluate leftovers`: each model that can be tried on a table, against its weights."""

import json
from datetime import datetime
from pathlib import Path

from actions.wording import counted, words
from bot.leftovers import reports
from bot.leftovers.looking import refusing, shown, site_model
from bot.leftovers.runs import Model, Run
from bot.leftovers.tables import counting, read_table
from bot.outputs import free_path, note, write_new
from engine.importers.faults import Refused
from engine.leftovers.agreement import Trial, pairs_of
from engine.leftovers.site.examples import check_direction


def evaluate(table: Path, folder: Path | None, only: Model | None, out: Path | None, *, as_json: bool) -> bool:
    """Whether every row could be read."""
    out = None if as_json and not out else free_path(out, f"evaluation-{datetime.now().astimezone().date()}")
    with refusing(table):
        found = read_table(table, folder)
        in_pairs = only != "site" and any(each.before for each in found.photos.values())
        site = None if only == "shipped" else site_model(is_needed=only == "site" or not in_pairs)
        if not (site or in_pairs):
            raise Refused(words("canteen.no_befores" if only else "canteen.nothing_to_evaluate"))
        run = Run(site, in_pairs)
        for photo in counting([*found.photos.values()]):
            run.add(photo)
        if run.trained_on:
            note(words("canteen.trained_on", photos=counted(run.trained_on, "photo")))
        if not (tried := {model: trials for model, trials in run.trials.items() if trials}):
            raise Refused(words("canteen.all_trained_on"))
        for pairs, _ in map(pairs_of, tried.values()):
            check_direction([weighed for weighed, _ in pairs], [estimated for _, estimated in pairs])
    figures = {model: reports.as_json(trials) for model, trials in tried.items()}
    summary = json.dumps(figures | {"photos_trained_on": run.trained_on, "rows_skipped": len(found.faults)})
    print(summary if as_json else "\n\n".join(reports.as_text(model, trials) for model, trials in tried.items()))
    if out:
        _save(out, summary, tried)
        note(words("canteen.written", folder=shown(out.resolve())))
    return not found.faults and not run.unopened


def _save(folder: Path, summary: str, tried: dict[Model, list[Trial]]) -> None:
    from bot.leftovers import plots  # matplotlib is slow to import

    write_new(folder / "statistics.json", summary.encode())
    for model, trials in tried.items():
        write_new(folder / f"{model}-estimates.csv", reports.as_csv(trials).encode(errors="replace"))
        for name, png in plots.pictures(trials):
            write_new(folder / f"{model}-{name}.png", png)
