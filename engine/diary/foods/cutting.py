"""Cutting a sentence into parts."""

import re
from bisect import bisect
from collections.abc import Collection
from functools import cache
from itertools import takewhile

from engine.diary.foods.amounts import Amount, amount_at
from engine.diary.foods.everyday import everyday, meal_names, spellings
from engine.diary.foods.parts import FIGURE, Part
from engine.diary.foods.words import ABSENT, Joint, Phrases, Word, Words, plain, stems, texts, tokens, wording

_CLOCK = re.compile(r"(?<=\bat )\d{1,2}(?:[:.]\d\d)?\b(?! ?g)|\d{1,2}(?:[:.]\d\d)? ?[ap]m\b|\d{1,2}:\d\d", re.I)
_YEAR = re.compile(r"(?<=\bin )(?:19|20)\d\d\b(?! ?(?:g|ml|k?cal|kj))", re.I)
_NONE = re.compile(r"(?:0|zero)(?= [a-z])(?! ?(?:g|k?cal|sugar|fat|percent|beer))", re.I)
_DECIMAL_POINT = re.compile(r"(?<!\S)\.\d")


class _Cutter:
    """Each reader takes the place of a token, and gives where in the text it read to, or None."""

    def __init__(self, text: str, names: Collection[Words]) -> None:
        self._text, self._tokens = text, tokens(text)
        self._stems = texts(self._tokens)
        # A name keeps the words that would otherwise be read as a joint or an amount: half and half.
        self._in_names = {
            covered
            for phrases in (_names(), Phrases(dict.fromkeys(names, True)))
            for place in range(len(self._stems))
            if (found := phrases.at(self._stems, place))
            for covered in range(place, found[1])
        }
        self._name_starts = [self._tokens[place].start for place in sorted(self._in_names)] + [len(text)]
        self._parts = [Part("stop", 0, 0)]

    def parts(self) -> list[Part]:
        read_to = 0
        for place, token in enumerate(self._tokens):
            if token.start >= read_to:
                readers = () if place in self._in_names else (self._figure, self._cue, self._quantity)
                read_to = next(filter(None, (read(place) for read in readers)), None) or self._word(token)
        return _with_absent_lists([part for part in self._parts if part.end > part.start])

    def _word(self, token: Word) -> int:
        if self._parts[-1].closed and (token.text,) in everyday():
            self._begin("and", token.start)
        self._extend(token.start, token.end).words.append(token)
        return token.end

    def _figure(self, place: int) -> int | None:
        start = self._tokens[place].start
        if found := _CLOCK.match(self._text, start) or _YEAR.match(self._text, start):
            self._begin("stop", found.end())
        elif not self._parts[-1].words and (found := _NONE.match(self._text, start)):
            self._without(start, place + 1)
        elif found := FIGURE.match(self._text, start):
            self._for_amount(*found.span()).add_figure(found)
        return found.end() if found else None

    def _quantity(self, place: int) -> int | None:
        start = self._tokens[place].start
        before_a_name = self._text[: self._name_starts[bisect(self._name_starts, start)]]
        if not (found := amount_at(before_a_name, start, leads=not self._parts[-1].words)):
            return None
        amount, end = found
        if amount.is_said:
            self._for_amount(start, end, trailing=amount.is_measured).add(amount)
        return end

    def _cue(self, place: int) -> int | None:
        found, start = _cues().at(self._stems, place), self._tokens[place].start
        if not found or self._in_names.intersection(range(place, found[1])) or _DECIMAL_POINT.match(self._text, start):
            return None
        (cue, after), end = found, self._tokens[found[1] - 1].end
        if isinstance(cue, Amount):
            return self._household(cue, start, after)
        if cue is None:
            return self._without(start, after)
        return self._begin(cue, end).end

    def _without(self, start: int, after: int) -> int:
        if self._parts[-1].has_amount and not self._parts[-1].words and after < len(self._tokens):
            lacking = self._tokens[after]  # "a no-sugar yoghurt" is still a yoghurt
            return self._word(lacking._replace(text=ABSENT + lacking.text, start=start))
        part = self._begin("made", self._tokens[after - 1].end)
        part.absent = True
        return part.end

    def _household(self, amount: Amount, start: int, after: int) -> int | None:
        last, end = self._parts[-1], self._tokens[after - 1].end
        is_a_unit = amount.unit and amount.count is None and self._stems[after : after + 1] != ("of",)
        if is_a_unit and (wording().units[amount.unit].of or plain(last.words)):
            return None  # it may be a food, as a roll is
        (self._extend if amount.size and last.has_amount else self._for_amount)(start, end).add(amount)
        return end

    def _for_amount(self, start: int, end: int, *, trailing: bool = False) -> Part:
        """An amount begins a new part, unless it is the weight in "chicken 200 g rice 150 g"."""
        last = self._parts[-1]
        if words := texts(plain(last.words)):
            follows_a_food = words[-1:] in everyday() and not self._text.startswith(" of", end)
            last.closed = trailing and follows_a_food and not last.has_amount
            if not last.closed:
                self._begin("and", start)
        return self._extend(start, end)

    def _begin(self, joint: Joint, at: int) -> Part:
        last = self._parts[-1]
        if last.start == last.end:  # two joints in a row are one: "toast, with butter"
            self._parts.pop()
            joint = last.joint if joint == "and" or (last.joint, joint) == ("stop", "made") else joint
        self._parts.append(Part(joint, at, at))
        return self._parts[-1]

    def _extend(self, start: int, end: int) -> Part:
        part = self._parts[-1]
        part.start, part.end = start if part.start == part.end else part.start, end
        return part


def _with_absent_lists(parts: list[Part]) -> list[Part]:
    """An "or" shows how far a "no" reaches: "no onion, pickles or mayo", but "no onion, fries and a cola"."""
    for place in (place for place, part in enumerate(parts) if part.absent):
        listed = [*takewhile(lambda each: each.joint == "and" and not each.has_amount, parts[place + 1 :])]
        reach = next((count for count, each in enumerate(listed, 1) if "or" in texts(each.words)), 0)
        for each in listed[:reach]:
            each.absent, each.joint = True, "made"
    return parts


def parts_of(text: str, names: Collection[Words] = ()) -> list[Part]:
    """`names` are more that must not be cut."""
    return _Cutter(text, names).parts()


def read_amount(text: str) -> Amount | None:
    """The first amount in some words: "three", "200 g", "a large bowl"."""
    return next((part.amount for part in parts_of(text) if part.amount.is_said), None)


def is_an_amount(text: str) -> bool:
    """And little else: "three big ones" is, and "a quick word with you" is not."""
    others = [word for part in parts_of(text) for word in plain(part.words)]
    return (amount := read_amount(text)) is not None and len(others) <= (amount != Amount(1))


@cache
def _names() -> Phrases[bool]:
    same = (phrase for phrases in wording().same.values() for phrase in phrases)
    names = map(stems, (*spellings(), *meal_names(), *same))
    return Phrases({name: True for name in names if name[1:] or name[0][0].isdigit()})


@cache
def _cues() -> Phrases[Joint | Amount | None]:
    """None stands for "without"."""
    said = wording()
    cues: dict[str, Joint | Amount | None] = {each: joint for joint, words in said.joints.items() for each in words}
    cues |= dict.fromkeys(said.without)
    cues |= {each: Amount(unit=name) for name, unit in said.units.items() for each in (name, *unit.also)}
    cues |= {each: Amount(size=name) for name, others in said.sizes.items() for each in (name, *others)}
    cues |= {each: Amount(share, "serving") for each, share in said.vague.items()}
    cues |= {each: Amount(count) for each, count in said.numbers.items()}
    return Phrases({stems(phrase): cue for phrase, cue in cues.items()})
