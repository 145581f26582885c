"""The allergies, diets, dislikes, conditions and medicines in a cell. Every word must be accounted for."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from engine.asks import Leans, Term, With, Without
from engine.food.diets import DIETS
from engine.food.names import key
from engine.food.vocabulary import vocabulary
from engine.health.conditions import conditions, medicines
from engine.importers.people.cues import CUES, WARD, Listing, Proviso, holds, is_denial
from engine.importers.people.unknowns import LONGEST_NAME_WORDS, check_unknown, phrases_in
from engine.notation import expand
from engine.requirements import Requirement, Strength, allergy, diet, firm, wish

MOST_WORDS = 60  # in one item of a list

Kind = Literal["food", "diet", "condition", "medicine", "plain medicine", "plain condition", "not food", "heat"]
Stance = Literal["allergies", "never", "free", "dislikes", "likes"]

_SEPARATOR = re.compile(r"[,;|/\\+&•·:]|\.(?:\s|$)|\s[-–—]+\s|\((?=no )", re.IGNORECASE)
_DOSE = re.compile(r"\b\d+(?:[.,/]\d+){0,6} ?(?:mg|mcg|µg|ug|g|ml|iu|units?|(?:micro)?grams?)\b(?:/\w+)?", re.I)
_NUMBERS: dict[Listing, str] = {"medicines": r"\d+x?|x\d+", "conditions": r"(19|20)\d\d"}  # doses, and years
MEDICINES: tuple[Kind, ...] = ("medicine", "plain medicine")
CLINICAL: tuple[Listing, ...] = ("conditions", "medicines")
_STANCES: dict[Listing, Stance] = {"allergies": "allergies", "never": "never", "dislikes": "dislikes", "likes": "likes"}
_CUES: dict[Stance, frozenset[str]] = {
    "allergies": CUES.allergic,
    "free": CUES.free,
    "never": CUES.never,
    "dislikes": CUES.disliked,
}
TEXTURE = "asks for a modified texture, and Ladle cannot judge IDDSI levels"
SPECIALIST = "needs a diet that only a specialist can set"


class Name(NamedTuple):
    kind: Kind
    key: str


IN_CASE = Name("medicine", "grapefruit-sensitive medicine")  # no food clashes with so many medicines


@dataclass
class Listed:
    requirements: list[Requirement] = field(default_factory=list)
    conditions: list[str] = field(default_factory=list)
    medicines: list[str] = field(default_factory=list)
    other_allergies: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # of likes and dislikes, which can do no harm
    unchecked: list[str] = field(default_factory=list)  # medicines and diagnoses that are not known
    provisos: dict[Proviso, list[str]] = field(default_factory=dict)  # what else the row must give, and for which items

    def read(self, cell: str, listing: Listing) -> None:
        """Raises ValueError, with the cause, at the first item that is not understood or that bars a plan."""
        if is_denial(cell):
            return
        if holds(cell, CUES.not_by_mouth):
            raise ValueError(f'"{cell}" means that nothing is eaten by mouth')
        if holds(cell, CUES.textures):
            raise ValueError(f'"{cell}" {TEXTURE}')
        carried, named, spare = None, False, ""
        for item in filter(None, map(str.strip, _SEPARATOR.split(_DOSE.sub(" ", re.sub(r"(?i)\bn/a\b", "", cell))))):
            if is_denial(item) or _is_usual(item, listing):
                continue
            if listing == "texture":
                raise ValueError(f'"{item}" {TEXTURE}')
            if listing in CLINICAL:
                self._heed(item)
            stances = _stances(item, listing, carried)
            readings = ((each, found) for each in stances if (found := _names_in(item, each, listing)) is not None)
            stance, names = next(readings, (None, None))
            if names is None and {*stances} <= {"likes", "dislikes"}:
                self.unread.append(item)
                continue
            if names is None and listing in CLINICAL and stances == [None, None]:
                names = self._leave_unchecked(item, listing)
            if names is None:
                raise ValueError(f'"{item}" is not understood')
            for name in names:
                self._add(name, stance, item if len(names) == 1 else name.key)
            # "No pork, beef" goes on refusing, and a remark such as "anaphylaxis" needs a name to be about.
            carried = stance or (None if names else carried)
            named, spare = named or bool(names), spare if names else item
        if spare and not named:
            raise ValueError(f'"{spare}" names nothing that Ladle knows')

    def _heed(self, item: str) -> None:
        if holds(item, WARD.specialist):
            raise ValueError(f'"{item}" {SPECIALIST}')
        for proviso in (proviso for proviso, phrases in WARD.provided.items() if holds(item, phrases)):
            if key(item) not in WARD.not_recent:
                self.provisos.setdefault(proviso, []).append(item)

    def _leave_unchecked(self, item: str, listing: Listing) -> list[Name]:
        """Whatever is known in it is taken to hold."""
        if holds(item, WARD.provided["allergy"]):
            return [Name("plain condition", item)]
        names = [name for phrase in phrases_in(item) if (name := _clinical_names().get(phrase))]
        if any(each.kind == "diet" for each in names):
            raise ValueError(f'"{item}" is not understood')
        check_unknown(item, _weighty())
        self.unchecked.append(item)
        self.provisos.setdefault("diet", []).append(item)
        names = [each for each in names if each.kind in ("condition", "medicine")]
        return [*names, IN_CASE if listing == "medicines" else Name("plain condition", item)]

    def _add(self, name: Name, stance: Stance | None, item: str) -> None:
        if name.kind == "not food" or (name.kind in MEDICINES and stance == "allergies"):
            self.other_allergies.append(item)
        elif name.kind == "medicine":
            self.medicines.append(name.key)
        elif name.kind == "condition":
            if name.key in CUES.specialist:
                raise ValueError(f'"{item}" {SPECIALIST}')
            self.conditions.append(name.key)
        elif name.kind == "diet":
            if DIETS[name.key].only:
                raise ValueError(f'"{item}" {TEXTURE}')
            self.requirements.append(diet(name.key))
        elif name.kind == "heat":
            self.requirements.append(firm(Leans(measure="heat", direction="less").as_limit()))
        elif stance:
            self.requirements += _of_food(name.key, stance)


def is_known(text: str) -> bool:
    """Whether a heading says what a tick under it means: "Vegan" and "Nut allergy" do, and "Pork" does not."""
    try:
        (listed := Listed()).read(text, "notes")
    except ValueError:
        return holds(text, CUES.not_by_mouth | CUES.textures)
    return listed != Listed()


def _stances(item: str, listing: Listing, carried: Stance | None) -> list[Stance | None]:
    """What may be meant of its foods, the likeliest first."""
    cue, column = next((stance for stance, cues in _CUES.items() if holds(item, cues)), None), _STANCES.get(listing)
    if column == "allergies" or (column and carried == "allergies" and not cue):
        return ["allergies"]
    return [cue or column] if cue or column else [None, carried]


def _is_usual(item: str, listing: Listing) -> bool:
    textures = CUES.usual_textures if listing in ("texture", "diet") else frozenset()
    return listing in ("diet", "texture", "notes") and key(item) in CUES.usual_diets | textures


def _of_food(topic: str, stance: Stance) -> list[Requirement]:
    allergens = [Term.of(each) for each in vocabulary().as_allergy(topic) or [topic]]
    if stance == "allergies":
        return [*map(allergy, allergens)]
    if stance == "free":  # which may well be said for an allergy
        return [Requirement(ask=Without(term=each, family=True), strength=Strength.CONVICTION) for each in allergens]
    if stance == "never":
        return [Requirement(ask=Without(term=Term.of(topic), family=_is_allergen(topic)), strength=Strength.CONVICTION)]
    return [wish(With(any_of=(Term.of(topic),))) if stance == "likes" else firm(Without(term=Term.of(topic)))]


def _is_allergen(topic: str) -> bool:
    """Whether it is an allergen's own name: "no milk" is then no cheese either, though "no cheese" allows milk."""
    return key(topic) in map(key, vocabulary().allergens.values())


def _names_in(item: str, stance: Stance | None, listing: Listing) -> list[Name] | None:
    """With no separator, "peanut soy milk" may be two foods or three, so it is all that it can be."""
    words = key(item).split()
    if not 0 < len(words) <= MOST_WORDS or "So" in map(unicodedata.category, item):  # such as a picture of a nut
        return None
    whole = _named(" ".join(words), stance, listing) or (
        listing == "diet" and _named(key(f"{item} diet"), None, listing)
    )
    if whole and not _is_a_reaction(whole, stance):
        return [whole]
    # From each word on, the names in any reading of the rest.
    rest: dict[int, list[Name]] = {len(words): []}
    for start in reversed(range(len(words))):
        for end in (end for end in range(start + LONGEST_NAME_WORDS, start, -1) if end in rest):
            phrase = " ".join(words[start:end])
            name = _named(phrase, stance, listing)
            spare = not (name or stance) and listing in CLINICAL and _adds_nothing(phrase, listing)
            if spare or phrase in _cues_and_fillers(stance is not None) or _is_a_reaction(name, stance):
                name = None
            elif not name:
                continue
            rest[start] = list(dict.fromkeys([*rest.get(start, ()), *filter(None, [name]), *rest[end]]))
            if stance != "allergies":
                break
    denied = stance not in (None, "allergies") and any(each.kind not in ("food", "heat") for each in rest.get(0, ()))
    return None if denied else rest.get(0)  # "no diabetes", or "vegan no nuts"


def _adds_nothing(phrase: str, listing: Listing) -> bool:
    return phrase in WARD.fillers[listing] or bool(re.fullmatch(_NUMBERS[listing], phrase))


def _is_a_reaction(name: Name | None, stance: Stance | None) -> bool:
    """In "codeine (vomiting)", nobody is vomiting now."""
    return bool(
        stance == "allergies" and name and name.kind == "condition" and conditions()[name.key].kind != "condition"
    )


@cache
def _cues_and_fillers(of_food: bool) -> frozenset[str]:
    fillers = CUES.fillers
    more = [fillers["food"], *_CUES.values()] if of_food else [fillers["condition"]]
    return fillers["any"].union(fillers["diet"], *more)


def _named(phrase: str, stance: Stance | None, listing: Listing) -> Name | None:
    """A food counts only where it is said what of it. In a list of allergies, "gluten-free" is an allergy to gluten."""
    topic, known = vocabulary().find(phrase), _names().get(phrase)
    facets = ("food", "dish") if stance == "allergies" else ("food", "dish", "cuisine", "mood")
    if stance in ("never", "dislikes") and phrase in CUES.spicy:
        return Name("heat", phrase)
    is_a_product = holds(phrase, CUES.free)  # such as gluten-free bread
    if topic and stance and topic.facet in facets and not is_a_product:
        return Name("food", topic.name)
    if known and known.kind == "not food":
        return known if stance == "allergies" else None
    if not known and (known := _clinical_names().get(phrase)):
        is_allergen = stance == "allergies" and known.kind in MEDICINES
        return known if is_allergen or (not stance and listing in CLINICAL) else None
    if listing in ("likes", "dislikes") or (stance == "allergies" and is_a_product):
        return None
    return known


@cache
def _weighty() -> dict[str, str]:
    names = _clinical_names().items()
    return {phrase: name.key for phrase, name in names if name.kind in ("condition", "medicine", "diet")}


@cache
def _clinical_names() -> dict[str, Name]:
    return {
        **{name: Name("plain condition", name) for name in WARD.plain_conditions},
        **{name: Name("plain medicine", name) for name in WARD.plain_medicines},
        **{phrase: Name("condition", name) for name, also in WARD.conditions.items() for phrase in also},
        **{phrase: Name("medicine", name) for name, also in WARD.classes.items() for phrase in also},
        **_names(),
    }


@cache
def _names() -> dict[str, Name]:
    def phrases(kind: Kind, name: str, also: tuple[str, ...]) -> Iterator[tuple[str, Name]]:
        return ((key(phrase), Name(kind, name)) for pattern in (name, *also) for phrase in expand(pattern))

    return dict(
        [
            *((key(name), Name("not food", name)) for pattern in CUES.not_food for name in expand(pattern)),
            *(each for name, also in CUES.diets.items() for each in phrases("diet", name, also)),
            *(each for name, also in CUES.conditions.items() for each in phrases("condition", name, also)),
            *(each for entry in medicines().values() for each in phrases("medicine", entry.key, entry.also)),
            *(each for entry in conditions().values() for each in phrases("condition", entry.key, entry.also)),
            *(each for name, entry in DIETS.items() for each in phrases("diet", name, entry.also)),
        ]
    )
