"""Cutting a sentence into parts, each an amount and the words after it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from engine.diary.foods.amounts import Amount
from engine.diary.foods.everyday import everyday, meal_names, spellings
from engine.diary.foods.words import ABSENT, Joint, Phrases, Word, Words, plain, stems, texts, tokens, wording
from engine.food.lines.phrasing import MEASURES
from engine.food.lines.quantities import quantity_at

KJ_IN_A_KCAL = 4.184
WHOLE_INCHES = 8  # "a 9-inch pie" is all of it
Role = tuple[Literal["joint", "without", "unit", "size", "vague", "number"], str]

_FIGURE = re.compile(
    r"(?P<value>\d{1,2},\d{3}|\d{1,5}(?:\.\d+)?) ?-?(?:(?P<energy_kcal>k?cals?|(?:kilo)?calories?)|(?P<kj>kj)"
    r"|g(?:rams?)? (?:of )?(?:(?P<protein_g>protein)|(?P<fat_g>fat)|(?P<carbohydrate_g>carb(?:ohydrate)?s?))"
    r"(?! ?-?(?:bar|powder|shake|free|yog)))\b(?P<each> each| apiece| per \w+)?",
    re.I,
)
_TIMES = re.compile(r"x(\d{1,2})\b", re.I)
_CLOCK = re.compile(r"(?<=\bat )\d{1,2}(?:[:.]\d\d)?\b(?! ?g)|\d{1,2}(?:[:.]\d\d)? ?[ap]m\b|\d{1,2}:\d\d", re.I)
_AND_A_HALF = re.compile(r" and a half\b(?! (?:an? |of an? )?(?:cup|glass|slice|pint))(?= of\b|\W*$)", re.I)


@dataclass
class Part:
    joint: Joint
    start: int
    end: int
    amount: Amount = field(default_factory=Amount)
    each: Amount | None = None  # "two 8 oz steaks"
    figures: dict[str, float] = field(default_factory=dict)
    figures_are_each: bool = False
    words: list[Word] = field(default_factory=list)
    absent: bool = False
    closed: bool = False  # by a weight after its words

    @property
    def has_amount(self) -> bool:
        return self.amount.is_said or bool(self.figures)

    def add(self, amount: Amount) -> None:
        """Amounts in a row are one: "half a large bowl", "two 330 ml cans"."""
        old = self.amount
        if old.is_measured and amount.unit and (amount.unit == "cup" or not amount.is_measured):
            self.each, self.amount = old, Amount(1, amount.unit, old.size)
        elif amount.is_measured and old.count and (old.count > 1 or old.unit):
            self.each = amount
        else:
            count = old.count * amount.count if old.count and amount.count else old.count or amount.count
            unit = old.unit if amount.unit in ("", "serving") and old.unit else amount.unit
            self.amount = Amount(amount.count if count is None else count, unit, amount.size or old.size)


class _Cutter:
    def __init__(self, text: str, names: Collection[Words]) -> None:
        self._text, self._tokens = text, tokens(text)
        self._stems = texts(self._tokens)
        self._in_names = {
            place for phrases in (_names(), Phrases(dict.fromkeys(names, True))) for place in self._covered(phrases)
        }
        self.parts = [Part("stop", 0, 0)]
        read_to = 0
        for place, token in enumerate(self._tokens):
            if token.start >= read_to:
                read_to = self._read(place)

    def _covered(self, names: Phrases[bool]) -> Iterator[int]:
        """A name keeps the words that would otherwise be read as a joint or an amount: half and half."""
        for place in range(len(self._stems)):
            if found := names.at(self._stems, place):
                yield from range(place, found[1])

    def _read(self, place: int) -> int:
        token = self._tokens[place]
        if place not in self._in_names and (end := self._figure(token) or self._role(place) or self._quantity(place)):
            return end
        if self.parts[-1].closed and (token.text,) in everyday():
            self._begin("and", token.start)
        self._extend(token.start, token.end).words.append(token)
        return token.end

    def _figure(self, token: Word) -> int | None:
        if found := _CLOCK.match(self._text, token.start):
            return self._begin("stop", found.end()).end
        if found := _TIMES.match(self._text, token.start):
            self._for_amount(*found.span()).add(Amount(float(found[1])))
        elif found := _FIGURE.match(self._text, token.start):
            name = next(name for name, said in found.groupdict().items() if said and name != "value")
            value, part = float(found["value"].replace(",", "")), self._for_amount(*found.span())
            part.figures |= {"energy_kcal": value / KJ_IN_A_KCAL} if name == "kj" else {name: value}
            part.figures_are_each |= bool(found["each"])
        return found.end() if found else None

    def _quantity(self, place: int) -> int | None:
        token = self._tokens[place]
        name = min((self._tokens[each].start for each in self._in_names if each > place), default=len(self._text))
        bare = not self.parts[-1].words
        if not (found := quantity_at(self._text[:name], token.start, bare=bare)):
            return None
        quantity, end = found
        if quantity.unit and MEASURES[quantity.unit].cm:
            if quantity.unit == "inch" and quantity.middle >= WHOLE_INCHES and not self.parts[-1].words:
                self._for_amount(token.start, end).add(Amount(size="whole"))
            elif quantity.unit == "inch" and self._text[end:].startswith(" of"):
                self._for_amount(token.start, end).add(Amount(float(quantity.middle), "cubic inch"))
            return end
        half = _AND_A_HALF.match(self._text, end) if quantity.unit else None
        unit = (
            "spoon"
            if re.search(r"\bspoon", quantity.written, re.I) and "tea" not in quantity.written
            else quantity.unit
        )
        amount = Amount(float(quantity.middle) + 0.5 * bool(half), unit, "large" if "heap" in quantity.fill else "")
        end = half.end() if half else end - self._text[:end].endswith(".") * (not self._text[end:].startswith(" of"))
        self._for_amount(token.start, end, trailing=amount.is_measured).add(amount)
        return end

    def _role(self, place: int) -> int | None:
        found = _roles().at(self._stems, place)
        if not found or self._in_names.intersection(range(place, found[1])):
            return None
        (role, value), start, end = found[0], self._tokens[place].start, self._tokens[found[1] - 1].end
        if role == "joint":
            if self._text[start] == "." and self._text[end : end + 1].isdigit() and not self._text[:start][-1:].strip():
                return None  # ".5 cup"
            self._begin(next(joint for joint in wording().joints if joint == value), end)
        elif role == "without" and self.parts[-1].has_amount and not self.parts[-1].words and self._tokens[found[1] :]:
            lacking = self._tokens[found[1]]  # "a no-sugar yoghurt" is still a yoghurt
            self._extend(start, end := lacking.end).words.append(
                lacking._replace(text=ABSENT + lacking.text, start=start)
            )
        elif role == "without":
            self._begin("made", end).absent = True
        elif role in ("unit", "size"):
            return self._measure(place, found[1], Amount(unit=value) if role == "unit" else Amount(size=value))
        else:
            self._for_amount(start, end).add(Amount(float(value), "serving" if role == "vague" else ""))
        return end

    def _measure(self, place: int, after: int, amount: Amount) -> int | None:
        before_of = self._stems[after : after + 1] == ("of",)
        is_a_name_too = bool(amount.unit) and wording().units[amount.unit].of
        if not before_of and (is_a_name_too or (amount.unit and plain(self.parts[-1].words))):
            return None
        start, end = self._tokens[place].start, self._tokens[after - 1].end
        part = self._extend(start, end) if amount.size and self.parts[-1].has_amount else self._for_amount(start, end)
        part.add(amount)
        return end

    def _for_amount(self, start: int, end: int, *, trailing: bool = False) -> Part:
        """An amount begins a new part, unless it is the weight in "chicken 200 g rice 150 g"."""
        last = self.parts[-1]
        if words := texts(plain(last.words)):
            its_own = (
                trailing and not last.has_amount and words[-1:] in everyday() and self._text[end : end + 3] != " of"
            )
            last.closed = its_own
            if not its_own:
                self._begin("and", start)
        return self._extend(start, end)

    def _begin(self, joint: Joint, at: int) -> Part:
        last = self.parts[-1]
        if last.start == last.end:  # "toast, with butter"
            self.parts.pop()
            joint = last.joint if joint == "and" or (last.joint, joint) == ("stop", "made") else joint
        self.parts.append(Part(joint, at, at))
        return self.parts[-1]

    def _extend(self, start: int, end: int) -> Part:
        part = self.parts[-1]
        part.start, part.end = start if part.start == part.end else part.start, end
        return part


def parts_of(text: str, names: Collection[Words] = ()) -> list[Part]:
    """`names` are more that must not be cut."""
    return [part for part in _Cutter(text, names).parts if part.end > part.start]


def read_amount(text: str) -> Amount | None:
    """The first amount in some words: "three", "200 g", "a large bowl"."""
    return next((part.amount for part in parts_of(text) if part.amount.is_said), None)


@cache
def _names() -> Phrases[bool]:
    same = (phrase for phrases in wording().same.values() for phrase in phrases)
    names = map(stems, (*spellings(), *meal_names(), *same))
    return Phrases({name: True for name in names if name[1:] or name[0][0].isdigit()})


@cache
def _roles() -> Phrases[Role]:
    said = wording()
    roles: dict[str, Role] = {each: ("joint", joint) for joint, words in said.joints.items() for each in words}
    roles |= dict.fromkeys(said.without, ("without", ""))
    roles |= {each: ("unit", name) for name, unit in said.units.items() for each in (name, *unit.also)}
    roles |= {each: ("size", name) for name, others in said.sizes.items() for each in (name, *others)}
    roles |= {each: ("vague", str(share)) for each, share in said.vague.items()}
    roles |= {each: ("number", str(count)) for each, count in said.numbers.items()}
    return Phrases({stems(phrase): role for phrase, role in roles.items()})


def unit_named(word: str) -> str | None:
    found = _roles().at((word,), 0)
    return found[0][1] if found and found[0][0] == "unit" else None
