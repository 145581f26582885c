"""`ladle train leftovers` and `ladle remove site-model`."""

from pathlib import Path

from actions.wording import counted, quoted, words
from bot.commands.leftovers import reports
from bot.commands.leftovers.opening import Unopened, photo_at
from bot.commands.leftovers.tables import read_table, through
from bot.commands.outputs import note, refusing, shown
from bot.looking import scene_of
from engine import folders
from engine.datafiles import DataError
from engine.importers.faults import Refused
from engine.importers.weighings.files import WeighedPhoto, Weighing, Weighings
from engine.leftovers.estimates import UNTOUCHED
from engine.leftovers.site import examples
from engine.leftovers.site.examples import Example
from engine.leftovers.site.places import places
from engine.leftovers.site.storing import FILE, store
from engine.leftovers.site.swatches import swatch_of
from engine.leftovers.site.trials import cross_validated

MOST_LOST = 0.2  # of the rows or the photos. Beyond it the table was misread, and must not displace a good model


def train(table: Path, folder: Path | None) -> bool:
    """Whether every row was used. The stored model changes only at the very end."""
    with refusing(table):
        found = read_table(table, folder)
        _check_losses(len(found.faults), sum(len(each.dishes) for each in found.photos.values()))
        photos = _with_befores(found)
        examples.scarce([each.weighings for each in photos])  # before the slow part
        outcomes = through(photos, _example)
        for refusal in (each for each in outcomes if isinstance(each, str)):
            note(refusal)
        seen = [each for each in outcomes if isinstance(each, Example)]
        _check_losses(len(photos) - len(seen), len(seen))
        site, trials = cross_validated(usable := examples.usable(seen))
    store(site, folders.home())
    if few := [name for name in found.spellings.values() if name not in {each.name for each in site.dishes}]:
        note(words("canteen.scarce", dishes=quoted(few), photos=examples.FEWEST_PHOTOS))
    print(words("canteen.trained", photos=counted(len(usable), "photo")), reports.errors(trials), sep="\n")
    return not found.faults and not few and len(seen) == len(photos)


def remove() -> None:
    if not (path := folders.home() / FILE).exists():
        raise DataError(words("canteen.no_site"))
    path.unlink()
    print(words("canteen.removed"))


def _with_befores(found: Weighings) -> list[WeighedPhoto]:
    """A before photo that has no rows of its own shows each dish untouched."""
    befores: dict[Path, WeighedPhoto] = {}
    for photo in found.photos.values():
        if photo.before and photo.before not in found.photos:
            before = befores.setdefault(photo.before, WeighedPhoto(photo.before, photo.before.name))
            before.dishes |= {name: Weighing(name, UNTOUCHED) for name in photo.dishes}
    return [*found.photos.values(), *befores.values()]


def _example(weighed: WeighedPhoto) -> Example | str:
    """Or why it is none."""
    try:
        photo = photo_at(weighed.path)
    except Unopened as error:
        return str(error)
    if seen := places(scene_of(photo)):
        return Example(swatch_of(photo), seen, weighed.weighings)
    return f"{shown(weighed.path)}: {words('canteen.no_tray')}"


def _check_losses(lost: int, kept: int) -> None:
    if lost > MOST_LOST * (lost + kept):
        raise Refused(words("canteen.too_many_lost", lost=lost, all=lost + kept))
