"""The tables in data/swaps. A food in them stands for all its kinds, except where it is a stand-in."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from engine.datafiles import Record, read
from engine.folders import DATA

FOOD = "\ue000"  # what @ becomes, since a recipe may well say "bake @ 350"
ANY_FOOD = "[\ue000-\uf8ff]"

Topics = frozenset[str]
Pattern = Annotated[re.Pattern[str], BeforeValidator(lambda text: re.compile(text.replace("@", FOOD), re.IGNORECASE))]


class Cue(Record):
    """Signs of the part that a line plays. Every one that is given must hold."""

    being: Topics = frozenset()  # the food is one of these
    dish: Topics = frozenset()  # the recipe is one of these, by its tags or its title
    title: Pattern | None = None
    step: Pattern | None = None  # in the line's note, or in a sentence that names it
    method: Pattern | None = None  # in any step
    with_: dict[str, float] = Field(default_factory=dict, alias="with")  # more than this share of one of these foods
    lacks: Topics = frozenset()  # none of these foods or tags
    sweet: bool | None = None
    over: float = 0  # the line's share of the recipe's weight
    under: float = 1


ALWAYS = (Cue(),)


class Directions(Record):
    """How much of a stand-in to use, and how."""

    ratio: float = Field(1, ge=0)  # of the volume if the line gives one, and else of the weight
    each: bool = False  # the ratio is of pieces
    unit: str | None = None  # for a line that counts pieces
    note: str = ""
    tip: str = ""  # names no other food, which nobody would have checked


class Option(Directions):
    """One stand-in. A bare name is short for `{food: name}`, and `leave out` for `{ratio: 0}`."""

    food: str | None = None  # None for less of the same
    like: str | None = None  # instead of `food`: whatever is of this kind and sold in the same state


def _flat(items: list[Any]) -> list[Any]:
    """Lists within a list come from YAML's aliases."""
    return [one for item in items for one in (_flat(item) if isinstance(item, list) else [item])]


def _spelt_out(options: list[Any]) -> list[Any]:
    named = ({"food": option} if isinstance(option, str) else option for option in _flat(options))
    return [{"ratio": 0} if option == {"food": "leave out"} else option for option in named]


Cues = Annotated[tuple[Cue, ...], BeforeValidator(_flat)]


class Rule(Record):
    """What stands in for a food in one role. The first rule that holds, of those for its nearest kind, decides."""

    for_: Topics = Field(frozenset(), alias="for")  # empty for any food, after its own rule
    role: str
    when: Cues = Field(default_factory=lambda: ALWAYS)  # any of these
    unless: Cues = ()
    use: Annotated[tuple[Option, ...], BeforeValidator(_spelt_out)] = ()  # best first
    then: str | None = None  # a wider kind, whose stand-ins come next
    essential: bool = False  # if nothing in `use` will do, the food is what the dish is


class Lighter(Record):
    lowers: Topics  # measures
    rules: tuple[Rule, ...]


class Check(Record):
    for_: Topics = Field(alias="for")
    step: str = ""  # empty for what is sold ready to eat


class Everyday(Record):
    for_: Topics = Field(alias="for")
    amount: int
    unit: str


class Kitchen(Record):
    relatives: tuple[Topics, ...]  # whoever is allergic to one food of a group is offered no other
    bought_apart: Topics  # to lack onions is not to lack shallots
    sweet: Topics  # a dish with one of these and nothing savoury is sweet
    savoury: Topics
    omissible: Topics  # what can be left out on request, unless it makes the dish
    smooth: Topics  # stand-ins that leave a soft dish soft
    weighed: Topics  # stand-ins that nobody counts
    poured: Topics  # stand-ins that nobody weighs
    notes: dict[str, str]  # how to make those that are made at home
    cooking: dict[str, str]  # the sentence for those that are not cooked as the food that they replace
    doneness: tuple[Check, ...]  # the first that fits
    everyday: tuple[Everyday, ...]  # the amount to speak of without a recipe; else one piece, or 100 g


class Cut(Record):
    words: Pattern
    for_: Topics = Field(frozenset(), alias="for")  # empty for any food
    fine: bool = False  # whether it holds for smooth and dried foods too


class Rewording(Record):
    find: Pattern
    put: str
    from_: Topics = Field(frozenset(), alias="from")  # the old food; empty for any
    to: Topics = frozenset()  # the new food; empty for any
    but: Topics = frozenset()  # new foods that need no rewording

    def suits(self, old: Topics, new: Topics) -> bool:
        """Given the kinds of the old food and of the new."""
        fits = (not self.from_ or self.from_ & old) and (not self.to or self.to & new)
        return bool(fits) and self.but.isdisjoint(new)


def reword(sentence: str, rewordings: Iterable[Rewording]) -> str:
    for rewording in rewordings:
        sentence = rewording.find.sub(rewording.put.replace("@", FOOD), sentence)
    return sentence


class Wording(Record):
    plural: Topics  # last words of names that are plural even when weighed
    short: dict[str, str]  # what the title and the steps call these
    units: dict[str, str]  # plain words for a food's own units: a rasher is bacon, and would name what has gone
    cuts: tuple[Cut, ...]  # the parts of a line's note that carry over to these foods
    rewordings: tuple[Rewording, ...]  # of the sentences that name the food
    doneness: tuple[Rewording, ...]
    butchery: Pattern
    suggestion: Pattern  # how a sentence opens that the dish can do without
    parts: dict[str, tuple[str, ...]]  # what else steps call a food
    adjectives: dict[str, tuple[str, ...]]
    agreement: dict[str, str]  # verbs, for one food and for several
    takes_it: Topics  # verbs whose "it" is the food just named
    unsung: Topics  # stand-ins that no dish is named after
    vague: Topics  # words that seldom mean the line that has them: "the sauce" is not the soy sauce
    not_eaten: Topics  # words after which a food's name is no food
    runs_from_it: Topics  # and those after which it is still that food, though the two words name another
    heads: Topics  # words that a food's name can qualify, as in "egg mixture"
    portions: Topics  # and those that are the food itself, as in "lemon wedges"
    verbs: Topics  # those that open a clause
    adding: Topics  # what follows these is done to the dish, and what follows others to the food
    finishing: Topics  # these need their "with"


FOLDER = DATA / "swaps"
RULES = [rule for path in sorted(FOLDER.glob("rules/*.yml")) for rule in read(path, list[Rule])]
LIGHTER = read(FOLDER / "lighter.yml", list[Lighter])
KITCHEN = read(FOLDER / "kitchen.yml", Kitchen)
WORDING = read(FOLDER / "wording.yml", Wording)
