"""A column of ratings: the number in each cell, and whether they are out of five at all."""

import re
from collections import Counter
from collections.abc import Mapping

from engine.importers.faults import Refused
from engine.importers.numbers import LONGEST_FIGURE, NUMERAL, readings
from engine.taste.opinions import BEST_STARS, WORST_STARS

# Skipping every 8 of a file marked out of ten would keep its worst marks, and take them for good ones.
# A lone 8 is a slip.
TOP_OF_OTHER_SCALE = 10
SHARE_THAT_IS_NO_SLIP = 0.1
ENOUGH_TO_TELL_THUMBS = 10

_NUMBER = re.compile(rf"({NUMERAL}) ?(½|(?<= )1/2)? ?(?:(?:/|out of|of) ?5(?:[.,]0)?)? ?(?:stars?|[*★⭐])?")
_DRAWN = re.compile(r"([*★⭐]+)(½)?☆*")
_STATED_TOP = re.compile(r"(?:\b[01] ?(?:-|–|to)|out of|/) ?(\d+)")


def stars_in(cell: str) -> float | None:
    """On whatever scale. "8/10" says that its scale is another, and is no number of stars."""
    if len(cell) > LONGEST_FIGURE:
        return None
    cell = cell.lower().replace("\N{VARIATION SELECTOR-16}", "")
    if (number := _NUMBER.fullmatch(cell)) and (found := readings(number[1])):
        return min(found.values()) + 0.5 * bool(number[2])
    drawn = _DRAWN.fullmatch(cell)
    return drawn and len(drawn[1]) + 0.5 * bool(drawn[2])


def check_scale(times_by_cell: Mapping[str, int], heading: str) -> None:
    times: Counter[float] = Counter()
    for cell, count in times_by_cell.items():
        if (stars := stars_in(cell)) is not None:
            times[stars] += count
    rated = times.total() - times[0]
    tens = sum(count for stars, count in times.items() if BEST_STARS < stars <= TOP_OF_OTHER_SCALE)
    outside = sum(count for stars, count in times.items() if stars and not WORST_STARS <= stars <= BEST_STARS)
    if (stated := _STATED_TOP.search(heading.lower().replace("_", " "))) and float(stated[1]) != BEST_STARS:
        sign = f'they are headed "{heading}"'
    elif tens > max(1, SHARE_THAT_IS_NO_SLIP * rated) or outside > max(1, rated / 2):
        sign = f"{outside:,} of {rated:,} lie outside it, and they run from {min(times):g} to {max(times):g}"
    elif rated >= ENOUGH_TO_TELL_THUMBS and max(times) <= WORST_STARS:
        sign = "none is above 1, which may mean a liking"
    else:
        return
    raise Refused(f"its ratings seem not to be on the scale of 1 to 5: {sign}. Convert them, and import it again")
