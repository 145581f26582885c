"""Cutting a recipe's text into lines, and telling what each looks like."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from engine.importers.cleaning import plain
from engine.importers.patterns import any_of, pattern
from engine.importers.recipes.cues import CUES
from engine.importers.recipes.drafting import STEP_NUMBER
from engine.importers.recipes.servings_and_time import NUMBER, RANGE, TIME_UNIT
from engine.importers.recipes.text.facts import FACT, is_facts

Kind = Literal["ingredients", "steps", "notes", "facts", "subheading", "amount", "step", "phrase", "prose"]
SECTIONS: tuple[Kind, ...] = ("ingredients", "steps", "notes")
GROUP = r"(?:(?:for the|ingredients for)(?: [^\W\d]+){1,3}|to serve|to garnish|for serving)"
_MOST_WORDS_IN_A_PHRASE = 10

_UNIT = any_of(CUES.units)
_HEADINGS = dict(
    zip(SECTIONS, map(any_of, (CUES.ingredients_headings, CUES.steps_headings, CUES.notes_headings)), strict=True)
)
_HEADING = {kind: pattern(rf"\W*{words}(?: ?\([^()]*\)| for \d.{{0,20}})?\W*") for kind, words in _HEADINGS.items()}
_INLINE_HEADING = pattern(
    rf"(?:^|(?<=[.!?:;,)] ))((?:{_HEADINGS['ingredients']}|{_HEADINGS['steps']})"
    r"(?: ?\([^()]*\))?(?: ?:| [-–—] | are\b:?))"
    r"|(?<= )((?:ingredients|method|directions|instructions|steps):(?= ))"
)
_MARKUP = re.compile(r"!\[[^\[\]]*\]\([^()]*\)|\*\*|__|`+|^(?:> ?)+|^[-=*_~| :]{3,}$")
# What a chat app puts before each message that is copied from it: "[12/03/2026, 18:42] Mum: ".
_STAMP = re.compile(
    r"^\W?\[?(?:\d{1,4}[/.:-]\d\d?(?:[/.:-]\d{2,4})?(?:\s?[ap]m)?,? ?){2}(?:\]| ?-) [^:\n]{1,30}: ", re.M | re.I
)
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()]*\)")
_EMPHASISED = re.compile(r"#{1,6} ?([^#].*)|(?:\*\*|__)([^*_]+)(?:\*\*|__):?|[*_]([^*_ ][^*_]*)[*_]")
_BULLET = re.compile(r"(?:(?:[-*+–—•·●○◦▪■□▢☐✓✔➤→]\ufe0f?|\[[ xX]?\]) ?)+")
_FURNITURE = pattern(any_of(CUES.furniture))
_AMOUNT = pattern(
    rf"\W{{0,3}}(?:about |approx\.? )?(?:(?>{RANGE}|[⅛⅜⅝⅞])(?! ?{TIME_UNIT})(?!(?<=[a-z])-)"
    rf"|(?:an? )?(?:\w+ )?{_UNIT} of\b|an? {_UNIT})"
)
_AMOUNT_LAST = pattern(rf"[^\d.!?]{{2,40}}?(?:[ (]{RANGE} ?{_UNIT}|(?::| [-–—x]) ?{RANGE})[^.!?]{{0,30}}$")
_INSTRUCTION = pattern(
    rf"(?:(?:in|on|to|using|with|once|when|while|after) [^,.]{{1,60}},? )?(?:{any_of(CUES.step_openers)},? )*"
    rf"(?:(?:i|we|you) (?:{any_of(CUES.step_openers)} |always |usually |often |sometimes |like to )*)?"
    rf"{any_of(CUES.cooking_verbs)}(?![-:]| (?:me|us|of|something|anything)\b)"
)
_VERB = pattern(rf"\b{any_of(CUES.cooking_verbs)}")
_GROUP = pattern(GROUP)
_MEASURE = pattern(rf"(?:\d|[¼½¾⅓⅔⅛]) ?{_UNIT}")
_NO_FOOD = any_of((*CUES.not_foods, *CUES.serving_words))
_FIGURE = pattern(rf"{RANGE} ?(?:{_UNIT} |mg )?(?:of )?{_NO_FOOD}(?:\W*$| (?:max|min|per|or|a)\b)")
_NUTRIENT = pattern(rf"^(?:total |saturated )?{any_of(CUES.not_foods)}(?! [a-z])")
_NAMES_A_FOOD = pattern(
    rf"{any_of(CUES.verbs_that_name_foods)}(?: (?!the\b|it\b|for\b|in\b|on\b|with\b)[^\W\d]+){{0,3}}"
)
_SENTENCE_END = pattern(r"(?<=[.!?])(?<!^\d\.)(?<!^\d\d\.)(?<!^step \d\.)(?<!\.[a-z]\.) |(?<=[.!?][)\"”]) ")
_ABBREVIATION = pattern(r"\b(?:oz|lbs?|tsp|tbsp|tbs|pkg|approx|dr|mrs?|st)\.$|(?-i: No)\.$")
_NEXT_NUMBER = re.compile(r"(?:^|(?<=[.!] ))(?=\d{1,2}[.)] )|(?<= )(?=\d{1,2}[.)] [A-Z]\w+ )")
_BEFORE_A_LIST = pattern(rf"(?<=:) (?={NUMBER}[^,;:]*[,;] )")


@dataclass(frozen=True)
class Line:
    text: str
    kind: Kind
    marker: Literal["", "bullet", "number", "heading"] = ""
    after_gap: bool = False


def lines_in(text: str) -> list[Line]:
    rows = [" ".join(row.split()) for row in _STAMP.sub("", plain(text)).splitlines()]
    run_on = sum(map(bool, rows)) <= 2
    lines: list[Line] = []
    after_gap = False
    for row in rows:
        pieces = [line for piece in _pieces(row, run_on=run_on) if (line := _line(piece, after_gap))]
        if lines and len(pieces) == 1 and _is_label_of(lines[-1], pieces[0]):
            label = lines.pop()
            pieces = [Line(f"{label.text} {pieces[0].text}", "facts", after_gap=label.after_gap)]
        lines += pieces
        after_gap = not pieces
    return lines


def sentences_in(text: str) -> list[str]:
    sentences: list[str] = []
    for piece in _SENTENCE_END.split(text):
        if sentences and _ABBREVIATION.search(sentences[-1][-10:]):
            sentences[-1] += f" {piece}"
        elif piece:
            sentences.append(piece)
    return sentences


def has_amount(text: str) -> bool:
    return bool(_AMOUNT.match(text)) and not _FIGURE.match(text)


def is_measured(text: str) -> bool:
    return bool(_MEASURE.search(text)) and not _FIGURE.match(text)


def is_instruction(text: str) -> bool:
    return bool(_INSTRUCTION.match(text))


def tells_how(text: str) -> bool:
    """Looser than `is_instruction`: a long sentence need only have a cooking verb somewhere."""
    return any(
        is_instruction(sentence) or (sentence.count(" ") >= _MOST_WORDS_IN_A_PHRASE and _VERB.search(sentence))
        for sentence in sentences_in(text)
    )


def _is_label_of(label: Line, figure: Line) -> bool:
    """Pages set "Prep time" and "10 min" on lines of their own."""
    is_bare = figure.text.isdigit() or (figure.kind == "facts" and figure.text[0].isdigit())
    return is_bare and label.kind != "facts" and is_facts(f"{label.text} {figure.text}")


def _pieces(row: str, *, run_on: bool) -> Iterator[str]:
    """A row, cut where a whole recipe or a whole section was written on it."""
    parts = [part.strip() for part in _INLINE_HEADING.split(row.replace("**", "")) if part and part.strip()]
    if len(parts) <= 1 and not run_on:
        yield row
        return
    for part in parts:
        for sentence in (sentence for step in _NEXT_NUMBER.split(part) for sentence in sentences_in(step.strip())):
            for piece in [sentence] if is_facts(sentence) else _BEFORE_A_LIST.split(sentence, maxsplit=1):
                yield from _without_last_facts(piece)


def _without_last_facts(text: str) -> list[str]:
    fact = FACT.search(text)
    if (
        fact
        and fact.start()
        and not fact[0].startswith("for ")
        and is_facts(text[fact.start() :])
        and not is_instruction(text)
    ):
        return [text[: fact.start()].rstrip(" ,(-–—"), text[fact.start() :]]
    return [text]


def _line(row: str, after_gap: bool) -> Line | None:
    marker: Literal["", "bullet", "number", "heading"] = ""
    if re.fullmatch(r"#\w+(?: #\w+)+", row):
        return None
    if emphasised := _EMPHASISED.fullmatch(row):
        row, marker = next(filter(None, emphasised.groups())).rstrip("# "), "heading"
    row = _LINK.sub(r"\1", _MARKUP.sub("", re.sub("\ufe0f?\u20e3 ?", ". ", row))).strip()  # a keycap is a step's number
    if row.startswith("|"):
        row = " ".join(row.replace("|", " ").split())
    if bullet := _BULLET.match(row):
        row, marker = row[bullet.end() :], "bullet"
    if number := STEP_NUMBER.match(row):
        row, marker = row[number.end() :], "number"
    if not any(map(str.isalnum, row)) or _FURNITURE.fullmatch(row):
        return None
    return Line(row, _kind(row, marker), marker, after_gap)


def _kind(text: str, marker: str) -> Kind:
    for kind, heading in _HEADING.items():
        if heading.fullmatch(text.removesuffix(" are")):
            return kind
    if is_facts(text):
        return "facts"
    if has_amount(text):
        return "amount"
    short = text.count(" ") < _MOST_WORDS_IN_A_PHRASE
    if short and (text.endswith(":") or marker == "heading" or (marker != "bullet" and _GROUP.fullmatch(text))):
        return "subheading"
    if is_instruction(text) and not _NAMES_A_FOOD.fullmatch(text):
        return "step"
    if _AMOUNT_LAST.match(text) and not _NUTRIENT.search(text):
        return "amount"
    return "phrase" if short and not text.endswith("?") else "prose"
