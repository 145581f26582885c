"""Telling a person's own words from those of the recipe that they paste."""

from engine.importers.patterns import any_of, pattern
from engine.importers.recipes.cues import CUES

SAVE = any_of(CUES.saving_verbs)
SAVING = pattern(
    rf"\b{SAVE} (?:[\w'’]+ ){{0,4}}recipes?\b"
    rf"|\b{SAVE} (?:this|it)(?: one)?(?: as\b|:|\W*$)"
    r"|\b(?:save|import) (?:this|my)\b"
    r"|(?:^new|\bmy|\bour|\bhere['’]?s|\bhere is) (?:[\w'’]+ ){0,3}recipe\b"
    r"|^recipe:"
)

_SPEAKER = pattern(rf"(?<![\w.]){any_of(CUES.speakers)}(?!\.e|(?<=\bi)\W*$)")
_OF_THE_DISH = r"(?:(?<=this )|(?<=\bit )|(?<=these )|(?<=recipe ))(?:is|are) veg"  # "this is vegan"
_NEED = pattern(rf"(?!{_OF_THE_DISH})\b{any_of(CUES.needs)}(?![- ](?:friendly|free)\b)")
_SUPPOSING = pattern(r"\b(?:if|unless|anyone|those)\b")
_REFUSAL = rf"no (?!{any_of(CUES.cooking_verbs)}|(?:\w+ )?added\b)"  # not "no bake", nor "no added sugar"
_ADDRESSED = pattern(
    rf"^\W*(?:{any_of(CUES.fillers)}\W+)*(?:{any_of(CUES.talk_openers)}|{_REFUSAL})"
    r"|\?\W*$|\b(?:please|pls|thanks)\b"
)
_REQUEST = pattern(rf"\?|\wn['’]t\b|\b{any_of(CUES.requests)}")
_OWNED = pattern(r"(?:my|our) (?!.*\b(?:is|are|has|have|was|can|does|\w+n['’]t|loves?|likes?|hates?|gets?)\b)")
_CLAUSE_START = pattern(r"(?<=[,;]) | (?=\(|[-–—] |(?:but|because|as|since|btw) )")


def is_talk(sentence: str) -> bool:
    return is_plainly_talk(sentence) or bool(_SPEAKER.search(sentence))


def is_plainly_talk(sentence: str) -> bool:
    """Stricter, for what could be a title or an ingredient: "my mum's curry", "nuts of my choice"."""
    opens_with_speaker = _SPEAKER.match(sentence) and not _OWNED.match(sentence)
    return bool(opens_with_speaker or split_need(sentence)[1] or _ADDRESSED.search(sentence) or SAVING.search(sentence))


def is_a_request(sentence: str) -> bool:
    return bool(_REQUEST.search(sentence) or SAVING.search(sentence))


def split_need(sentence: str) -> tuple[str, str]:
    """The sentence up to the clause that tells what someone may not eat, and from that clause on."""
    need = _NEED.search(sentence)
    if not need or (_SUPPOSING.search(sentence, 0, need.start()) and not _SPEAKER.search(sentence)):
        return sentence, ""
    speaker = _SPEAKER.search(sentence, 0, need.end())
    starts = (clause.end() for clause in _CLAUSE_START.finditer(sentence, 0, (speaker or need).start()))
    start = max(starts, default=0)
    return sentence[:start].rstrip(" ,;"), sentence[start:].replace("(", "").replace(")", "").strip("-–— ")
