"""`ladle leftovers` for one tray. Questions and faults go to standard error."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from actions.wording import words
from bot.commands.leftovers import answers
from bot.commands.leftovers.opening import photo_at, site_model
from bot.commands.leftovers.threads import in_parallel
from bot.commands.outputs import refusing, shown, write_new
from bot.looking import shot_of
from engine.datafiles import DataError
from engine.importers.cleaning import one_line
from engine.importers.files import File
from engine.importers.menus import read_menu
from engine.importers.trays import Tray
from engine.leftovers.estimates import Estimate, Unclear
from engine.leftovers.kinds import KINDS
from engine.leftovers.marking import Mark, marked
from engine.leftovers.naming import Item, fit, served_as
from engine.leftovers.site import Site
from engine.leftovers.site.refining import estimate_of
from engine.leftovers.site.shots import Shot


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
    site = None if options.shipped else site_model(is_needed=not before)
    with in_parallel(photo_at, filter(None, (before, after))) as opened:
        photos = [*opened]
    if not (before or site):
        raise DataError(words("canteen.needs_before"))
    with in_parallel(lambda photo: shot_of(photo, site, options.menu), photos) as seen:
        shots = [*seen]
    try:
        estimate = estimated(shots, site, options.menu)
    except Unclear as unclear:
        raise DataError(words(f"canteen.{unclear.doubt}")) from None
    if options.marked:
        save_marked(options.marked, shots[0], estimate)
    if options.form == "csv":
        answers.print_csv([answers.header(), *answers.rows(Tray(before, after), estimate)])
    else:
        print(json.dumps(answers.as_json(estimate)) if options.form == "json" else answers.as_text(estimate))


def estimated(shots: Sequence[Shot], site: Site | None, menu: Sequence[str]) -> Estimate:
    """From before and after, or with a site's model from after alone."""
    if site and len(shots) == 1:
        return site.read(shots[0].places, menu)
    return _named(estimate_of(*(each.sighting for each in shots)), menu)


def menu_of(dishes: Sequence[str], file: Path | None) -> list[str]:
    names = [name for name in map(one_line, dishes) if name]
    if file:
        with refusing(file):
            names += read_menu(str(file), File.at(file).read())
    return names


def save_marked(path: Path, shot: Shot, estimate: Estimate) -> None:
    marks = [Mark(number, each.name, each.left, each.box) for number, each in enumerate(estimate.dishes, 1)]
    write_new(path, marked(shot.photo, marks))


def _named(estimate: Estimate, menu: Sequence[str]) -> Estimate:
    """A menu may offer more than is on one tray, so each dish takes only the name that fits it best.

    One that the site's model knows keeps its name.
    """
    items = [Item(name) for name in menu]
    seats = [*zip(items, served_as(items, estimate.dishes), strict=True)]
    dishes = []
    for place, dish in enumerate(estimate.dishes):
        fits = {item.name: fit(item, dish) for item, places in seats if place in places and dish.name in KINDS}
        dishes.append(dish.model_copy(update={"name": max(fits, key=fits.__getitem__, default=dish.name)}))
    return Estimate(left=estimate.left, dishes=tuple(dishes))
