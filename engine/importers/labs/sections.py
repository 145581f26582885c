"""The specimen that a report's heading gives to the results under it."""

from engine.importers.labs.cues import PRINTED
from engine.importers.patterns import any_of, pattern
from engine.labs.catalogue import specimen_named

MOST_HEADING_WORDS = 8

_BLOOD = pattern(rf"\b{any_of(PRINTED.blood_headings)}")
_ELSEWHERE = pattern(rf"\b{any_of(PRINTED.other_specimens)}")
_STATED = pattern(rf"\b{any_of(PRINTED.columns['specimen'])} ?: ?(\w+ ?\w*)")


def section_of(heading: str, current: str = "") -> str | None:
    """None if it is no such heading. Blood is "", which still admits a test that can only be of stool."""
    if stated := _STATED.search(heading):
        heading = stated[1]
    if len(heading.split()) > MOST_HEADING_WORDS or heading.count(",") + heading.count(";") > 2:
        return None
    if _ELSEWHERE.search(heading):
        return "other"
    if current == "urine" and heading.lower().strip(" :") in PRINTED.parts_of_urinalysis:
        return None
    rest, of_blood = _BLOOD.subn("", heading)  # The U of "U&E" is urea.
    where = specimen_named(rest) or ("blood" if of_blood else None)
    return "" if where == "blood" else where
