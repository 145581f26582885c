"""Reading what stands above a recipe's ingredients: its title, a description, and the words of whoever pasted it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from engine.english import capitalised
from engine.food.diets import DIETS
from engine.food.names import key
from engine.importers.patterns import pattern
from engine.importers.recipes.text.facts import FACT, is_facts
from engine.importers.recipes.text.lines import GROUP, Line, sentences_in
from engine.importers.recipes.text.talk import SAVE, SAVING, is_a_request, is_plainly_talk, is_talk, split_need

_MOST_WORDS_IN_A_TITLE = 20
_NAME = r"(.{1,100}?)(?=[:!?,;(]|\.(?: |$)| [-–—] | (?:please|but|because|and (?:i|make|tell))\b|$)"
_LABELLED = pattern(r"(?:title|name|recipe|recipe name|recipe title) ?: ?(.+)|recipe for (.+)")
_GIVEN = pattern(
    rf"\b(?:{SAVE} (?:\w+ ){{0,3}}?as|call (?:it|this)|called|named):? (?:[\"“'‘](.{{1,100}}?)[\"”'’](?!\w)|{_NAME})"
)
_MENTIONED = pattern(
    rf"\brecipe (?:(?:for|of) (?!me\b|us\b|later\b|you\b)|(?=(?-i:[\"“]|[A-Z][a-z]))){_NAME}"
    r"|^(?:here['’]?s|here is|this is) (?:my|our) (?!.*recipe)((?:[\w'’-]+ ){0,4}[\w'’-]+)[:.]?$"
    r"|\b(?:my|our|this) (?!(?:is|new|own|favou?rite|to|in)\b)((?:[\w'’-]+ ){1,5})recipe\b"
)
_BEFORE_FACTS = pattern(r"[,(|–—-] ?")
_TITLE_CASE = re.compile(r"(?!No |Good )(?:I )?(?:[A-Z][a-z'’-]+ ){2,}[A-Z][a-z]+\.?")  # "Hello Dolly Bars"
_DIET_NAMES = {key(name) for diet, rules in DIETS.items() for name in (diet, *rules.also)}
_GROUP = pattern(rf"{GROUP}:?")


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
    pieces = [piece for line in lines for sentence in sentences_in(line.text) for piece in _apart(sentence)]
    title = _title_among(pieces, {line.text for line in lines})
    for index, piece in enumerate(pieces):
        if index == title:
            _set_title(head, piece)
        elif is_facts(piece):
            head.facts.append(piece)
        else:
            is_own = is_talk(piece) and (split_need(piece)[1] or is_a_request(piece))  # and no blogger's chatter
            (head.about if head.title and not is_own else head.said).append(piece)
    return head


def title_in(said: Sequence[str], written: str) -> str:
    """A name that the person asks for comes before the written one, and one that they only mention after it."""
    title = _first(_GIVEN, said) or written or _first(_MENTIONED, said)
    return capitalised(title)


def names_recipe(line: Line) -> bool:
    head = pasted_head([line])
    return bool(title_in(head.said, head.title))


def _first(naming: re.Pattern[str], said: Sequence[str]) -> str:
    names = (next(filter(None, found.groups())) for sentence in said if (found := naming.search(sentence)))
    return next((name.strip(' "“”') for name in names if not split_need(name)[1]), "")


def _apart(sentence: str) -> list[str]:
    """The sentence "Save this recipe: Dal (I'm allergic to nuts)" is three things."""
    lead, mark, rest = sentence.partition(": " if ": " in sentence else " - ")
    leads_in = mark and (SAVING.search(lead) or lead.endswith("?")) and not _LABELLED.match(sentence)
    pieces = [lead + mark.strip(), rest] if leads_in else [sentence]
    before, need = split_need(pieces[-1])
    return [*pieces[:-1], before, need] if before and need and not is_talk(before) else pieces


def _title_among(pieces: Sequence[str], whole_lines: Collection[str]) -> int | None:
    """The first that could be one, unless another follows "save this recipe" or has a line to itself."""
    could_be = [index for index, piece in enumerate(pieces) if _could_be_title(piece)]
    lead_in = next((index for index, piece in enumerate(pieces) if SAVING.search(piece)), 0)
    announced = [index for index in could_be if index >= lead_in]
    unpunctuated = [index for index in announced or could_be if not pieces[index].endswith((".", "!"))]
    set_apart = [at for at in unpunctuated if pieces[at] in whole_lines or (at and pieces[at - 1].endswith((":", "-")))]
    likeliest = set_apart or unpunctuated or announced or could_be
    return min(likeliest, key=lambda at: pieces[at][0].islower() and pieces[likeliest[-1]].istitle(), default=None)


def _could_be_title(text: str) -> bool:
    if split_need(text)[1] or is_facts(text) or _GROUP.fullmatch(text) or text.count(" ") >= _MOST_WORDS_IN_A_TITLE:
        return False
    if key(text) in _DIET_NAMES:
        return False
    if _LABELLED.match(text):
        return True
    if SAVING.search(text) or text.endswith("?"):
        return False
    if _TITLE_CASE.fullmatch(text):
        return True
    return not (is_plainly_talk(text) or (is_talk(text) and text.endswith((".", "!", ":"))))


def _set_title(head: Head, text: str) -> None:
    if labelled := _LABELLED.match(text := text.lstrip("# ")):
        text = labelled[1] or labelled[2]
    cuts = (cut.start() for cut in _BEFORE_FACTS.finditer(text) if FACT.match(text, cut.end()))
    end = next((cut for cut in cuts if is_facts(text[cut:])), len(text))
    head.title = re.sub(r" ?\([^)]*$", "", text[:end]).strip(' .:,"“”')
    head.facts.append(text[end:])
