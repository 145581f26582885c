"""Telling a person's own words from the recipe that they paste."""

import re
from dataclasses import replace

from engine.importers.cues import CUES, any_of, pattern
from engine.importers.layout import Layout
from engine.importers.lines import Line, has_amount, is_instruction, sentences_in

_SAVE = any_of(CUES.saving_verbs)
SAVING = pattern(
    rf"\b{_SAVE} (?:[\w'’]+ ){{0,4}}recipes?\b|\b{_SAVE} (?:this|it)(?: one)?(?: as\b|:|\W*$)"
    r"|\b(?:save|import) (?:this|my)\b"
    r"|\b(?:my|our|here['’]?s|here is|new) (?:[\w'’]+ ){0,3}recipe\b|^recipe:"
)
_NEED = pattern(rf"\b{any_of(CUES.needs)}")
_TALK = pattern(rf"(?<![\w.]){any_of(CUES.speakers)}(?!\.e)|^\W*{any_of(CUES.talk_openers)}|\?\W*$")
_CLAUSE_START = pattern(r"(?<=[,;]) | (?=\(|[-–—] |(?:but|because|as|since|btw) )")


def is_talk(sentence: str) -> bool:
    return bool(_NEED.search(sentence) or _TALK.search(sentence) or SAVING.search(sentence))


def take_from_body(layout: Layout) -> list[str]:
    """Takes the person's words out of the ingredients and the method, and returns them."""
    after = _take_last_words(layout.method) if layout.method else _take_last_words(layout.ingredients, listed=True)
    said: list[str] = []
    for lines in (layout.ingredients, layout.method):
        kept = []
        for line in lines:
            text, words = _without_needs(line, listed=lines is layout.ingredients)
            kept += [replace(line, text=text)] if text else []
            said += words
        lines[:] = kept
    return said + after


def split_need(sentence: str) -> tuple[str, str]:
    """The sentence up to the clause that tells of a need, and from it on."""
    if not (need := _NEED.search(sentence)):
        return sentence, ""
    starts = [clause.end() for clause in _CLAUSE_START.finditer(sentence, 0, need.start())]
    talk = _TALK.search(sentence, 0, need.end())
    start = max((start for start in starts if not talk or start <= talk.start()), default=0)
    return sentence[:start].rstrip(" ,;"), sentence[start:].strip("()-–— ")


def _without_needs(line: Line, *, listed: bool) -> tuple[str, list[str]]:
    """An ingredient stays whole, since the words may name a food that goes in: "tahini (cashews if allergic)"."""
    kept: list[str] = []
    said: list[str] = []
    for sentence in sentences_in(line.text):
        before, need = split_need(sentence)
        if listed and line.kind != "amount" and not line.marker and not before:
            said.append(sentence)
        elif need and (has_amount(sentence) or is_instruction(sentence) or (listed and not kept)):
            kept.append(before if before and _TALK.search(need) else sentence)
            said.append(need)
        else:
            (said if need else kept).append(sentence)
    return " ".join(kept), said


def _take_last_words(lines: list[Line], *, listed: bool = False) -> list[str]:
    """What follows the last sentence that is plainly the recipe's."""
    marked = any(line.marker in ("number", "bullet") for line in lines)
    has_notes = any(line.kind == "notes" for line in lines)
    said: list[str] = []
    while len(lines) > 1 or (lines and not listed and is_talk(lines[0].text)):
        line = lines[-1]
        sentences = sentences_in(line.text)
        firm = bool(line.marker) or line.kind == "amount" or any(map(is_instruction, sentences))
        if not firm and (is_talk(line.text) or (not (listed or has_notes) and (marked or line.after_gap))):
            said.insert(0, lines.pop().text)
            continue
        own = next((at for at, sentence in enumerate(sentences) if _is_last_word(sentence, at, line)), len(sentences))
        said[:0] = sentences[own:]
        if own:
            lines[-1] = replace(line, text=" ".join(sentences[:own]))
            break
        lines.pop()
    return said


def _is_last_word(sentence: str, at: int, line: Line) -> bool:
    if not at and (line.marker or line.kind == "amount"):
        return False
    return is_talk(sentence) and (not is_instruction(sentence) or bool(re.match(SAVING, sentence)))
