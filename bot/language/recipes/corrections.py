"""Reading "zorblix is tahini" and "it serves 4". These go by the text as typed, since they quote a recipe's own."""

import re
from collections.abc import Sequence

from spacy.lang.en.stop_words import STOP_WORDS

from actions.statements import Context, Correction, Line, Reading
from actions.wording import capitalised
from bot.language.clauses import PADDING, PEOPLE, Clause
from bot.language.marks import TOPICS, lexicon
from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.corrections import corrected_line
from engine.food.lines.reading import read_line
from engine.food.names import key
from engine.food.vocabulary import vocabulary
from engine.importers.recipes.servings_and_time import total_minutes


class Phrasing(Record):
    """data/dialogue/phrasing/corrections.yml describes the fields."""

    opening: str
    lines: list[str]
    padding: str
    aside: str
    the_line: str
    amendments: list[str]
    additions: list[str]
    title: str
    saved_as: str
    servings: str
    minutes: str


_PHRASING = read(DATA / "dialogue" / "phrasing" / "corrections.yml", Phrasing)
_QUOTES = " \"'“”‘’`"
# Whatever holds one of these is about a person, and must reach the rest of the pipeline.
_PERSONAL = ("allergic", "allergy", "diagnosis", "cannot", "never", "like", "dislike", "reaction", "discomfort", "ate")
_REQUESTING = ("meal", "want", "question", "mood", "negation", "ok", "yes")


def read_corrections(text: str, whole: Clause, context: Context) -> Reading | None:
    named = whole.own_recipe
    if not (context.unread or context.lacks or context.own_lines or named) or _is_personal(whole):
        return None
    sentences = _sentences(text)
    corrections = tuple(each for sentence in sentences if sentence for each in _corrections(sentence, context))
    restated = context.own_lines and (said := re.search(_PHRASING.servings, text, re.I)) and said["subject"]
    servings = _count(_PHRASING.servings, text) if "servings" in context.lacks or restated else None
    if context.asked == "servings" and whole.is_only({"number", "unit", "for"}):
        servings = _count(r"(?P<count>\w+)", text)
    timed = ("minutes" in context.lacks or context.own_lines) and not whole.has(*TOPICS, "want", "bound", "negation")
    minutes = total_minutes(takes["time"]) if timed and (takes := re.search(_PHRASING.minutes, text, re.I)) else None
    title = _title(_PHRASING.title, sentences, named=bool(named)) if context.own_lines or named else None
    if not (corrections or servings or minutes or title):
        return None
    return Reading(
        corrections=corrections, servings=servings, minutes=minutes, title=title, recipe=None if corrections else named
    )


def read_saving(text: str, whole: Clause, context: Context) -> Reading | None:
    """As in "save it as vegan pancakes", which asks for nothing vegan. To name a version is to save it."""
    if not context.adapted or _is_personal(whole):
        return None
    sentences = _sentences(text)
    title = _title(_PHRASING.saved_as, sentences) or _title(_PHRASING.title, sentences)
    return Reading(title=title, refers=True) if title else None


def _sentences(text: str) -> list[str]:
    return [re.sub(_PHRASING.opening, "", each.strip(), flags=re.I) for each in re.split(r"[;\n!]|[.?](?:\s|$)", text)]


def _is_personal(whole: Clause) -> bool:
    """ "Zorblix is like tahini" tells of nobody's liking."""
    if any(whole.before(place, PADDING | {"be"}).role in PEOPLE for place, _ in whole.each("diet")):
        return True
    return any(
        mark.text != "like" or whole.before(place, PADDING).role != "be" for place, mark in whole.each(*_PERSONAL)
    )


def _title(pattern: str, sentences: list[str], *, named: bool = False) -> str | None:
    """None when the old title is given, and is no recipe's."""
    found = (re.fullmatch(pattern, each, re.I) for each in sentences)
    meant = (
        each
        for each in found
        if each and (named or re.fullmatch(_PHRASING.the_line, each.groupdict().get("old") or "it", re.I))
    )
    title = next((each["title"] for each in meant), "")
    return capitalised(title.strip(_QUOTES)) or None


def _corrections(sentence: str, context: Context) -> list[Correction]:
    """Several in one sentence each name their line."""
    parts = [_correction(part, context, asked=False) for part in re.split(r",? and |, ", sentence)]
    answers = context.asked == "line" and not re.fullmatch(r"\w+ please", sentence, re.I)  # as "salmon please" does not
    found = parts if len(parts) > 1 and all(parts) else [_correction(sentence, context, asked=answers)]
    return [each for each in found if each]


def _correction(sentence: str, context: Context, *, asked: bool) -> Correction | None:
    for match in filter(None, (re.fullmatch(pattern, sentence, re.I) for pattern in _PHRASING.lines)):
        old, new = match.groupdict().get("old"), match.groupdict().get("new")
        words = _without_talk(new or "")
        if old and (line := _named(old, context)):
            return Correction(line=line, words=words)
        if (
            (asked or (context.unread and (old or "").lower().endswith(" line")))
            and (not old or re.fullmatch(_PHRASING.the_line, old, re.I))
            and (not new or _mends(context.unread[0], words))
        ):
            return Correction(line=context.unread[0], words=words)
    return _amendment(sentence, context.own_lines) or _addition(sentence, context.own_lines)


def _addition(sentence: str, lines: Sequence[Line]) -> Correction | None:
    """A food that is not known is added too, and is then asked about."""
    added = (match["new"] for each in _PHRASING.additions if lines and (match := re.fullmatch(each, sentence, re.I)))
    words = next(added, "")
    is_a_line = words and (
        read_line(words, vocabulary()).food or not all(mark.english for mark in lexicon().mark(words))
    )
    return Correction(line=Line(recipe=lines[0].recipe, text=""), words=words) if is_a_line else None


def _amendment(sentence: str, lines: Sequence[Line]) -> Correction | None:
    """Only when just one line has the food that is named."""
    for match in filter(None, (re.fullmatch(pattern, sentence, re.I) for pattern in _PHRASING.amendments)):
        named = [read_line(words, vocabulary()).food for words in match.groupdict().values()]
        if (food := next(filter(None, named), None)) and (named[-1] or match["new"][0].isdigit()):
            meant = [
                each for each in lines if food in vocabulary().kinds(read_line(each.text, vocabulary()).food or "")
            ]
            return Correction(line=meant[0], words=match["new"]) if len(meant) == 1 else None
    return None


def _without_talk(words: str) -> str:
    """What follows the food is dropped only when it can hold no other."""
    words = re.sub(_PHRASING.padding, "", words.strip(_QUOTES), flags=re.I).strip(_QUOTES)
    food, *rest = re.split(_PHRASING.aside, words, maxsplit=1, flags=re.I)
    is_talk = all(mark.english and mark.role not in TOPICS for each in rest for mark in lexicon().mark(each))
    return food if is_talk and read_line(food, vocabulary()).food else words


def _named(words: str, context: Context) -> Line | None:
    """By the whole of it, or by a word of its own: "the sauce" could be any."""
    said = set(key(words).split())
    own = {mark.text for mark in lexicon().mark(words) if mark.role in ("question", "meal")}
    for line in () if own else context.unread:
        shared = said & set(key(line.text).split())
        if key(words) == key(line.text) or any(_is_telling(word, line) for word in shared):
            return line
    return None


def _is_telling(word: str, line: Line) -> bool:
    known = read_line(line.text, vocabulary())
    if known.food:  # only its weight is missing
        return word in key(known.name).split()
    plain = word in STOP_WORDS or not word.isalpha() or word == key(known.unit) or len(word) < 3
    return not plain and not vocabulary().find(word)


def _mends(line: Line, words: str) -> bool:
    """And not "dinner with rice", which asks for meals whatever was asked before."""
    requests = any(mark.role in _REQUESTING for mark in lexicon().mark(words))
    return not requests and corrected_line(line.text, words) is not None


def _count(pattern: str, text: str) -> int | None:
    if not (match := re.search(rf"\b{pattern}", text, re.I)):
        return None
    numbers = [float(mark.value) for mark in lexicon().mark(match["count"]) if mark.role == "number"]
    return round(numbers[0]) if numbers else None
