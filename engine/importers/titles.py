"""Reading what stands above a recipe's ingredients: its title, a description, and the words of whoever pasted it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.importers.asides import SAVING, is_talk, split_need
from engine.importers.cues import CUES, any_of, pattern
from engine.importers.facts import FACT, is_facts
from engine.importers.lines import MOST_WORDS_IN_A_PHRASE, Line, sentences_in

_SAVE = any_of(CUES.saving_verbs)
_END = r"(?=[:!?,;(]|\.(?: |$)| [-–—] | (?:please|but|because|and (?:i|make|tell))\b|$)"
_LABELLED = pattern(r"(?:title|name|recipe|recipe name|recipe title) ?: ?(.+)|recipe for (.+)")
_GIVEN = pattern(
    rf"\b(?:{_SAVE} (?:\w+ ){{0,3}}?as|call (?:it|this)|called|named):? (?:[\"“'‘](.+?)[\"”'’](?!\w)|(.+?){_END})"
)
_MENTIONED = pattern(
    rf"\brecipe (?:for|of) (?!me\b|us\b|later\b|you\b)(.+?){_END}"
    rf"|\b(?:my|our|this) (?!(?:is|new|own|favou?rite|to|in)\b)((?:[\w'’-]+ ){{1,5}})recipe\b"
)
_BEFORE_FACTS = pattern(r"[,(|–—-] ?")
_OWNED = pattern(r"(?:my|our) (?!.*\b(?:is|are|has|have|was|can|does|\w+n['’]t|loves?|likes?|hates?|gets?)\b)")


@dataclass
class Head:
    title: str = ""
    about: list[str] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)


def written_head(lines: Sequence[Line]) -> Head:
    """Of a file, in which every word is the author's."""
    head = Head()
    title = next((line for line in lines if line.marker == "heading" or _LABELLED.match(line.text)), None)
    for line in lines:
        if line is (title or lines[0]):
            _set_title(head, line.text)
        else:
            head.about.append(line.text)
    return head


def pasted_head(lines: Sequence[Line]) -> Head:
    """Of a message, in which whatever comes before the title or sounds like talk is the person's."""
    head = Head()
    for line in lines:
        for sentence in sentences_in(line.text):
            for piece in _apart(sentence):
                if is_facts(piece):
                    head.facts.append(piece)
                elif not head.title and _is_title(piece):
                    _set_title(head, piece)
                else:
                    (head.about if head.title and not is_talk(piece) else head.said).append(piece)
    return head


def title_in(said: Sequence[str], written: str) -> str:
    """A name that the person asks for comes before the written one, and one that they only mention after it."""
    title = _first(_GIVEN, said) or written or _first(_MENTIONED, said)
    return title[:1].upper() + title[1:]


def _first(naming: re.Pattern[str], said: Sequence[str]) -> str:
    names = (next(filter(None, found.groups())) for sentence in said if (found := naming.search(sentence)))
    return next((name.strip(' "“”') for name in names if not split_need(name)[1]), "")


def _apart(sentence: str) -> list[str]:
    """ "Save this recipe: Dal (I'm allergic to nuts)" is three things."""
    lead, colon, rest = sentence.partition(": ")
    if not colon and SAVING.search(sentence):
        lead, colon, rest = sentence.partition(" - ")
    if colon and is_talk(lead) and not _LABELLED.match(sentence) and (SAVING.search(lead) or lead.endswith("?")):
        return [lead + colon.strip(), *_apart(rest)]
    before, need = split_need(sentence)
    return [before, need] if before and need and not is_talk(before) else [sentence]


def _is_title(text: str) -> bool:
    if split_need(text)[1] or text.count(" ") >= 2 * MOST_WORDS_IN_A_PHRASE:
        return False
    if _LABELLED.match(text):
        return True
    if SAVING.search(text) or text.endswith("?"):
        return False
    capitals = sum(word[0].isupper() for word in text.split())
    return not is_talk(text) or bool(_OWNED.match(text)) or (capitals > 2 and not text.isupper())


def _set_title(head: Head, text: str) -> None:
    if labelled := _LABELLED.match(text):
        text = labelled[1] or labelled[2]
    cuts = (cut.start() for cut in _BEFORE_FACTS.finditer(text) if FACT.match(text, cut.end()))
    end = next((cut for cut in cuts if is_facts(text[cut:])), len(text))
    head.title = text[:end].strip(' .:,"“”')
    head.facts.append(text[end:])
