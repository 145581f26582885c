"""`ladle leftovers` for one tray. Questions and faults go to standard error."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from actions.wording import listed, words
from bot.leftovers import answers
from bot.leftovers.looking import Shot, shown, site_model
from bot.outputs import write_new
from engine.datafiles import DataError
from engine.importers.trays import Tray
from engine.leftovers.comparing import compare
from engine.leftovers.estimates import Estimate, Unclear
from engine.leftovers.marking import Mark, marked
from engine.leftovers.naming import Item, served_as
from engine.leftovers.site import Site
from engine.leftovers.site.refining import refined


@dataclass(frozen=True, kw_only=True)
class Options:
    form: Literal["text", "json", "csv"]
    menu: Sequence[str]
    marked: Path | None
    shipped: bool  # even if there is a site's model


def estimate_tray(before: Path | None, after: Path, options: Options) -> None:
    if options.marked and options.marked.suffix.lower() not in (".jpg", ".jpeg"):
        raise DataError(words("canteen.marked_as_jpeg"))
    if options.marked and options.marked.exists():
        raise DataError(words("canteen.exists", path=shown(options.marked)))
    first, last = Shot.at(before) if before else None, Shot.at(after)
    site = None if options.shipped else site_model(is_needed=not before)
    try:
        estimate = estimated(first, last, site, options.menu)
    except Unclear as unclear:
        raise DataError(words(f"canteen.{unclear.doubt}")) from None
    if options.marked:
        save_marked(options.marked, first or last, estimate)
    if options.form == "csv":
        answers.print_csv([answers.header(), *answers.rows(Tray(before, after), estimate)])
    else:
        print(json.dumps(answers.as_json(estimate)) if options.form == "json" else answers.as_text(estimate))


def estimated(before: Shot | None, after: Shot, site: Site | None, menu: Sequence[str]) -> Estimate:
    if not before:
        if not site:
            raise DataError(words("canteen.needs_before"))
        return site.read(site.places(after.scene), menu)
    estimate = _named(compare(before.scene.sighting, after.scene.sighting), menu)
    return refined(site, estimate, site.places(before.scene), site.places(after.scene), menu) if site else estimate


def save_marked(path: Path, shot: Shot, estimate: Estimate) -> None:
    marks = [Mark(number, each.name, each.left, each.box) for number, each in enumerate(estimate.dishes, 1)]
    write_new(path, marked(shot.photo, marks))


def _named(estimate: Estimate, menu: Sequence[str]) -> Estimate:
    if not menu:
        return estimate
    seats = [*zip(menu, served_as([Item(name) for name in menu], estimate.dishes), strict=True)]
    dishes = (
        dish.model_copy(update={"name": listed(name for name, places in seats if place in places) or dish.name})
        for place, dish in enumerate(estimate.dishes)
    )
    return Estimate(left=estimate.left, dishes=tuple(dishes))
