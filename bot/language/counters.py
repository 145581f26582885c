"""The counters of a list: "1.", "(b)", "iii)", "#2", "3 -" and "secondly"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_SERIES = ([*map(str, range(1, 100))], "abcdefgh", ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii"), _ORDINALS)
_FOLLOWING = {pair for series in _SERIES for pair in pairwise(series)} | {(each, "last") for each in _ORDINALS}
_OPENING = {series[0] for series in _SERIES}

COUNTER = re.compile(
    r"(?<![\w.'’])(?:\(?(?P<sign>\d\d?|[a-h]|[iv]{1,4})[.)](?!\d|\w\.)|#(?P<hashed>\d\d?)|(?P<dashed>\d\d?) [-–] )\s*",
    re.I,
)
_IN_FIGURES_OR_WORDS = re.compile(
    rf"{COUNTER.pattern}|\b(?:the )?(?P<ordinal>{'|'.join(_ORDINALS)}|last)(?:ly| but not least| is)?\b[,:]?\s*", re.I
)
_TRAILING = re.compile(r"(?:\band\b|[\s,.;]){1,9}$", re.I)


@dataclass(frozen=True)
class Counted:
    start: int
    items: list[str]  # all but the last, which runs on into whatever follows
    end: int  # where the last begins
    in_words: bool  # "the first" and "the second" may be meals on show


def counted_lists(text: str) -> Iterator[Counted]:
    runs: list[list[re.Match[str]]] = []
    for counter in _IN_FIGURES_OR_WORDS.finditer(text):
        if runs and (_sign(runs[-1][-1]), _sign(counter)) in _FOLLOWING:
            runs[-1].append(counter)
        elif _sign(counter) in _OPENING:
            runs.append([counter])
    for run in runs:
        if items := [_TRAILING.sub("", text[one.end() : other.start()]) for one, other in pairwise(run)]:
            yield Counted(run[0].start(), items, run[-1].end(), in_words=run[0].lastgroup == "ordinal")


def with_bare_numbers(text: str) -> str:
    """For a list whose numbers name dishes. With its stop, the 2 of "1. lamb 2. rice" would be what is left of lamb."""
    if not ((first := COUNTER.match(text.lstrip())) and _sign(first).isdigit()):
        return text
    return re.sub(rf"[\s,]{{0,9}}{COUNTER.pattern}(?=[^\W\d])", lambda each: f", {_sign(each)} ", text).removeprefix(
        ", "
    )


def _sign(counter: re.Match[str]) -> str:
    return counter[counter.lastgroup or 0].lower()
