"""The day, the fasting, the meter and the printed range that go with each result in a message."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise, takewhile

from engine.importers.labs.cues import TYPED
from engine.importers.labs.marks import FINDINGS, Mark
from engine.importers.labs.pairing import BREAKS, FURTHEST, SOFT, VALUES, Claim, kind_at
from engine.importers.patterns import any_of, pattern

CLAUSE_ENDS = BREAKS | {"asking"}

_DETAILS = {"day": "day", "fasting": "fasting", "fed": "fasting", "home": "home", "meter": "home", "range": "range"}
_NEAR = SOFT | {"day", "fasting", "fed", "owner", "person", "has"}
_FASTING = pattern(rf"\b{any_of((*TYPED.fasting_names, *TYPED.kinds['fasting']))}")
_FED = pattern(rf"\b{any_of((*TYPED.fed_names, *TYPED.kinds['fed']))}")


@dataclass
class Around:
    claim: Claim
    start: int
    end: int
    found: dict[str, Mark] = field(default_factory=dict)  # by the detail that each gives
    leading: set[str] = field(default_factory=set)  # those that stand before the name, and may hold for what follows
    details: dict[str, object] = field(default_factory=dict)  # as the fields of a Told

    @property
    def printed(self) -> Mark | None:
        return self.found.get("range")

    def take(self, mark: Mark) -> bool:
        if (detail := _DETAILS.get(mark.kind)) is None or detail in self.found:
            return False
        self.found[detail] = mark
        self.start, self.end = min(self.start, mark.start), max(self.end, mark.end)
        return True


def is_fasting(label: str) -> bool | None:
    """As far as a test's name says: "FBS", "Glucose (PP)"."""
    words = re.sub(r"[-_]", " ", label)
    return False if _FED.search(words) else True if _FASTING.search(words) else None


def clause(marks: Sequence[Mark], place: int) -> list[Mark]:
    def within(mark: Mark) -> bool:
        return mark.kind not in CLAUSE_ENDS

    before = takewhile(within, reversed(marks[max(place - FURTHEST, 0) : place]))
    return [*before, *takewhile(within, marks[place : place + FURTHEST])]


def circumstances(marks: Sequence[Mark], claims: Sequence[Claim]) -> list[Around]:
    """In the order in which the results were taken, as far as the message tells."""
    arounds: list[Around] = []
    used: set[int] = set()
    for claim in claims:
        follows = bool(arounds) and arounds[-1].claim.run == claim.run
        first, last = claim.value if follows else min(claim.name, claim.value), max(claim.name, claim.value)
        around = Around(claim, arounds[-1].end if follows else marks[first].start, marks[last].end)
        for place in (*range(last, first, -1), *_leftwards(marks, first), *_rightwards(marks, last)):
            if place not in used and around.take(marks[place]):
                used.add(place)
                if place < claim.name:
                    around.leading.add(_DETAILS[marks[place].kind])
        arounds.append(around)
    _share_days(marks, arounds)
    metered = any(mark.kind == "meter" for mark in marks)
    return [
        each for _, run in groupby(arounds, lambda each: each.claim.run) for each in _run(marks, list(run), metered)
    ]


def _leftwards(marks: Sequence[Mark], first: int) -> Iterator[int]:
    """Also through a heading that says nothing else: "Results from March, ferritin 9"."""
    near = _NEAR | {"earlier"}
    places = range(first - 1, max(first - FURTHEST, -1), -1)
    own = list(takewhile(lambda place: marks[place].kind in near, places))
    yield from (place for place in own if marks[place].kind != "range")
    rest = places[len(own) :]
    if rest and marks[rest[0]].kind in BREAKS:
        heading = list(takewhile(lambda place: marks[place].kind in near, rest[1:]))
        edge = rest[0] - len(heading) - 1
        if edge < 0 or marks[edge].kind == "stop":
            yield from heading


def _rightwards(marks: Sequence[Mark], last: int) -> Iterator[int]:
    """Also through an afterthought that says nothing else: "glucose 130, taken in March"."""
    places = range(last + 1, min(last + FURTHEST, len(marks)))
    own = list(takewhile(lambda place: marks[place].kind in _NEAR | FINDINGS - {"normal"}, places))
    rest = places[len(own) :]
    if rest and marks[rest[0]].kind == "name":  # "ferritin 9 and yesterday my sugar was 44"
        own = list(takewhile(lambda place: marks[place].kind not in ("owner", "person"), own))
    yield from own
    if rest and (marks[rest[0]].kind in BREAKS or marks[rest[0]].words == "from"):
        afterthought = list(takewhile(lambda place: marks[place].kind in _NEAR - {"owner"}, rest[1:]))
        edge = rest[0] + len(afterthought) + 1
        if edge == len(marks) or marks[edge].kind in BREAKS:
            yield from afterthought


def _share_days(marks: Sequence[Mark], arounds: Sequence[Around]) -> None:
    """One day may date a list of tests, but not one with a verb of its own: that may be today's, and urgent."""

    def is_listed(first: Around, second: Around) -> bool:
        one, other = first.claim, second.claim
        between = marks[one.value + 1 : other.value]
        apart = any(
            mark.kind in ("stop", "later", "earlier", "other") or mark.words in ("is", "'s", "are", "but")
            for mark in between
        )
        return marks[one.name].test != marks[other.name].test and not apart

    for first, second in pairwise(arounds):
        if "day" in first.leading and "day" not in second.found and is_listed(first, second):
            second.found["day"] = first.found["day"]
            second.leading.add("day")
    for second, first in pairwise(reversed(arounds)):
        day = second.found.get("day")
        own_verb = second.claim.run != first.claim.run and any(
            mark.kind == "verb" and mark.words.isalpha() for mark in marks[second.claim.name : second.claim.value]
        )
        if day and day.start > marks[second.claim.value].start and not own_verb and is_listed(first, second):
            first.found.setdefault("day", day)


def _run(marks: Sequence[Mark], run: list[Around], metered: bool) -> list[Around]:
    """Values that are told in one breath share a unit and a meter."""
    units = {marks[each.claim.value].unit for each in run} - {""}
    one_test = len({each.claim.name for each in run}) == 1
    at_home = metered or any("home" in each.found for each in run)
    former = [each for each in run[1:] if one_test and _is_former(marks, run[0], each)]
    for each in run:
        name, fasting, day = marks[each.claim.name], each.found.get("fasting"), each.found.get("day")
        day = day or (run[0].found.get("day") if each in former else None)
        each.details = {
            "day": day.day if day else None,
            "fasting": fasting.kind == "fasting" if fasting else is_fasting(name.words),
            "home": (at_home or name.words in TYPED.home_names) and name.test in (None, *TYPED.home_tests),
        }
        if one_test and len(units) == 1 and marks[each.claim.value].kind == "figure":
            each.details["unit"] = next(iter(units))
    return list({each.claim: each for each in (*reversed(former), *run)}.values())


def _is_former(marks: Sequence[Mark], first: Around, other: Around) -> bool:
    """As the 110 is in "44, down from 110", "is 44, was 110", "44 now, 110 at noon" and "44 (110 before)"."""
    value, place = first.claim.value, other.claim.value
    before = reversed(marks[max(place - FURTHEST, 0) : place])
    words = [*takewhile(lambda mark: mark.kind not in VALUES, before), *marks[place + 1 : place + 2]]
    is_followed = kind_at(marks, value + 2, 1, SOFT) in VALUES  # "was 110 now 44"
    if any(mark.words.endswith("now") for mark in marks[max(value - 2, 0) : value + (1 if is_followed else 2)]):
        return True
    if any(mark.kind == "later" for mark in words):
        return False
    is_present = "day" in other.found and "day" not in first.found and marks[value - 1].words in ("is", "'s")
    return is_present or any(mark.kind == "earlier" or mark.words in ("was", "were", "before") for mark in words)
