"""`ladle leftovers` for a folder. Each tray is written out as soon as it is done, and one that fails stops no other."""

import json
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path

from actions.wording import counted, words
from bot.commands.leftovers import answers
from bot.commands.leftovers.estimating import Options, estimated, save_marked
from bot.commands.leftovers.opening import Unopened, photo_at, site_model
from bot.commands.leftovers.threads import in_parallel
from bot.commands.outputs import free_path, note, refusing, shown
from bot.looking import shot_of
from engine.datafiles import DataError
from engine.importers.trays import Tray, paired, photos_in
from engine.leftovers.estimates import Estimate, Unclear
from engine.leftovers.site import Site
from engine.leftovers.site.shots import Shot


def estimate_folder(folder: Path, options: Options) -> bool:
    """Whether every photo got a number."""
    with refusing(folder):
        trays = paired([each.relative_to(folder) for each in photos_in(folder)])
    if not trays:
        raise DataError(words("canteen.no_photos", folder=shown(folder)))
    if options.marked:
        free_path(options.marked)
    site, failures = None if options.shipped else site_model(is_needed=False), 0
    if options.form == "csv":
        answers.print_csv([answers.header()])
    trays = _unpaired_too(trays) if site else trays
    # One photo may be the before of several trays.
    served = lru_cache(maxsize=8)(lambda path: shot_of(photo_at(folder / path), site, options.menu))
    with in_parallel(partial(_outcome, folder, served, site, options), trays) as outcomes:
        for tray, outcome in zip(trays, outcomes, strict=True):
            failures += isinstance(outcome, str)
            _write(tray, outcome, options)
    note(words("canteen.tally", trays=counted(len(trays) - failures, "tray"), failures=failures))
    return not failures


def _unpaired_too(trays: Sequence[Tray]) -> list[Tray]:
    """A site's model needs no before photo. But where some names give the moment, one that does not could be either."""
    harmless = "no_moment" if all(each.lack == "no_moment" for each in trays) else "no_before"
    return [each._replace(lack=None) if each.lack == harmless else each for each in trays]


def _outcome(
    folder: Path, served: Callable[[Path], Shot], site: Site | None, options: Options, tray: Tray
) -> Estimate | str:
    """An estimate, or why there is none."""
    if tray.lack or not tray.after:
        return words(f"canteen.{tray.lack}")
    try:
        after = photo_at(folder / tray.after)
        shots = [*([served(tray.before)] if tray.before else []), shot_of(after, site, options.menu)]
        estimate = estimated(shots, site, options.menu)
    except Unclear as unclear:
        return words(f"canteen.{unclear.doubt}")
    except Unopened as error:
        return str(error)
    if options.marked:
        name = tray.after if tray.after.suffix == ".jpg" else f"{tray.after}.jpg"
        save_marked(options.marked / name, shots[0], estimate)
    return estimate


def _write(tray: Tray, outcome: Estimate | str, options: Options) -> None:
    if isinstance(outcome, str):
        note(f"{answers.title(tray)}: {outcome}")
    if options.form == "csv":
        answers.print_csv(answers.rows(tray, outcome), goes_on=True)
    elif options.form == "json":
        print(json.dumps(answers.as_line(tray, outcome)), flush=True)
    elif isinstance(outcome, Estimate):
        print(answers.title(tray), answers.as_text(outcome), "", sep="\n", flush=True)
