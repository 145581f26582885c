"""Telling talk of the diary from the rest of a message, which is read as usual."""

import re
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial

from actions.diary.statements import DiaryTalk, Moment
from actions.statements import Context, Reading, Stance
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.diary.adding import labelled
from bot.language.diary.asking import likely_showing
from bot.language.diary.foods import ALL, food_share
from bot.language.diary.gist import POSSIBLE
from bot.language.diary.hearing import Hearing
from bot.language.diary.moments import take_moment
from bot.language.diary.phrases import said
from bot.language.diary.pieces import Piece
from bot.language.health.telling import TELLING, tells
from bot.language.intents import SMALL_TALK
from bot.language.remainders import Reader, joined, lasts
from bot.language.requests import FOR_MEALS, UNSURE
from bot.language.taste.remarks import RATE

LONGEST = 400  # marks
_IDLE = (OFF_TOPIC, UNSURE, "ask_cooking", "inform", "exposure", RATE, *SMALL_TALK)


def read_with_diary(
    text: str, clauses: list[Clause], whole: Clause, context: Context, read: Reader
) -> tuple[str, Reading]:
    if context.delivered or len(whole.marks) > LONGEST:
        return read(clauses, whole, context)
    text = _mended(text.replace("’", "'"), whole)
    if not _is_hinted(text, whole, context):
        return read(clauses, whole, context)
    heard = Hearing(text, whole, context)
    if context.speaker and not _is_for_private(heard):
        return read(clauses, whole, context)
    if heard.talk == DiaryTalk():
        return _otherwise(text, whole, heard, context, partial(read, clauses, whole))
    rest = without(deepcopy(clauses), text, heard.taken) if heard.left and heard.taken else []
    intent, reading = read(clauses, whole, unasked(context))
    if _tells_of_harm(intent, reading, heard) or _is_a_reason(intent, heard, context):
        return intent, reading
    if _judges_nothing(text, heard, context):
        reading = reading.model_copy(update={"verdicts": ()})
    if any(each.judges for each in reading.verdicts) and heard.talk.helpings:
        return _with_verdict(intent, reading, heard.talk)
    is_only_told = not heard.left and intent not in FOR_MEALS
    if reading.verdicts and is_only_told and any(each.is_definite for each in heard.talk.helpings):
        return intent, reading.model_copy(update={"diary": heard.talk})  # and it is asked how it was
    asked, of_rest = read(rest, joined(rest, whole), context) if rest else (UNSURE, Reading())
    if asked in (*FOR_MEALS, "help") and (heard.rest_is_background or (asked == "critique" and not context.titles)):
        asked, of_rest = UNSURE, what_lasts(of_rest)
    return with_rest(heard.talk, reading, asked, of_rest)


def _is_a_reason(intent: str, heard: Hearing, context: Context) -> bool:
    """Just after a list of meals, "we had chicken last night" asks for others."""
    is_choosing = context.titles and context.advice.last_intent in FOR_MEALS and intent in FOR_MEALS
    is_of_the_table = all(each.we and each.at.day not in (None, context.diary.day) for each in heard.talk.helpings)
    return bool(is_choosing and heard.talk.helpings and is_of_the_table and not heard.left)


def _judges_nothing(text: str, heard: Hearing, context: Context) -> bool:
    """Though it may sound like a verdict: "ok, had the first one", "had lunch, it was quiche"."""
    if heard.left or not (helpings := heard.talk.helpings):
        return False
    if any(each.kind == "shown" for each in helpings):
        return bool(said().only_ok.match(text))
    is_of_a_recipe = context.titles and any(each.is_definite for each in helpings)
    return not is_of_a_recipe and all(food_share(each.foods) >= 1 for each in helpings)


def _is_hinted(text: str, whole: Clause, context: Context) -> bool:
    """Most messages are not, and so never need the table of foods."""
    if context.diary.fresh or context.diary.awaits or said().hints.search(text) or said().sports.search(text):
        return True
    return not context.speaker and bool(context.diary.words or whole.diary_asks(whole).get("ate", 0) > POSSIBLE)


def _otherwise(
    text: str, whole: Clause, heard: Hearing, context: Context, read: Callable[[Context], tuple[str, Reading]]
) -> tuple[str, Reading]:
    """Where none of the phrases matched."""
    gist = heard.gist
    is_no_answer = context.asked == "allergies" and (gist.is_sure or _is_of_a_meal(text, context))
    intent, reading = read(unasked(context) if is_no_answer else context)
    if gist.is_sure and _is_unclaimed(intent, reading):
        return with_rest(DiaryTalk(helpings=gist.helpings), reading, UNSURE, Reading())
    if _is_unclaimed(UNSURE, reading) and (showing := likely_showing(text, whole, intent, context)):
        return with_rest(DiaryTalk(showing=showing), reading, UNSURE, Reading())
    if intent == RATE and _only_names_a_meal(text, context):
        return with_rest(DiaryTalk(aside="only_named"), reading, UNSURE, Reading())
    if intent in FOR_MEALS and heard.looks_eaten:
        return with_rest(DiaryTalk(aside="unread"), reading, UNSURE, Reading())
    if intent not in FOR_MEALS:
        return intent, reading
    maybe = gist.helpings if intent == "request_meal" and _is_unclaimed(intent, reading) else ()
    return intent, reading.model_copy(update={"diary": DiaryTalk(ahead=bool(said().ahead.search(text)), maybe=maybe)})


def _is_unclaimed(intent: str, reading: Reading) -> bool:
    """The usual reading found nothing but foods in it."""
    is_told = tells(reading.health) or any(map(lasts, reading.statements)) or reading.about(Stance.MAYBE_ALLERGIC)
    is_judged = any(each.judges or each.harm for each in reading.verdicts)
    return intent in (*_IDLE, *FOR_MEALS, "cook_from_pantry") and not (is_told or is_judged)


def what_lasts(reading: Reading) -> Reading:
    return Reading(statements=tuple(filter(lasts, reading.statements)), health=reading.health, diary=reading.diary)


def unasked(context: Context) -> Context:
    """Or the foods could be taken for allergens."""
    return context.model_copy(update={"asked": None, "last": None})


def _is_of_a_meal(text: str, context: Context) -> bool:
    """Foods with a meal or a time, and no more."""
    at, rest = take_moment(text, context.diary)
    return bool(labelled(text) or (at != Moment() and not at.place and food_share(rest) >= 1))


def _only_names_a_meal(text: str, context: Context) -> bool:
    """ "It was macaroni cheese" judges nothing, though it may say which meal a verdict was of."""
    if context.rated or context.asked not in (None, "allergies"):
        return False
    return bool((told := said().only_named.match(text)) and food_share(told["foods"]) >= 1)


def _mended(text: str, whole: Clause) -> str:
    """Only the words that frame an entry. Foods have a speller of their own, which knows more of them."""
    frames = (said().adverbs, said().ate, said().had, said().moments, said().a_meal, said().hints)
    for word in (word for mark in whole.as_first_marked().marks for word in mark.words):
        is_mended = word.typed.isalpha() and word.typed.lower() != word.text
        if is_mended and any(each.fullmatch(word.text) or each.fullmatch(f"{word.text} ") for each in frames):
            text = re.sub(rf"\b{word.typed}\b", word.text, text)
    for typed, meant in said().rewrites.items():
        text = typed.sub(meant, text)
    return text


def _is_for_private(heard: Hearing) -> bool:
    """In a room, "we had pasta yesterday" is a reason and no entry."""
    talk = heard.talk
    return bool(talk.showing or talk.erases) or any(said().logs.match(each.plain) for each in heard.taken)


def _tells_of_harm(intent: str, reading: Reading, heard: Hearing) -> bool:
    """An allergy is only guessed at where the message has more in it than who ate which foods."""
    if intent == "emergency" or any(each.harm for each in reading.verdicts):
        return True
    says_more = (food_share(each.foods) < ALL for each in heard.talk.helpings)
    return bool(reading.about(Stance.MAYBE_ALLERGIC) and (heard.left or not heard.talk.helpings or any(says_more)))


def _with_verdict(intent: str, reading: Reading, talk: DiaryTalk) -> tuple[str, Reading]:
    """ "Had the dal, too salty" does not say when, so it is only a verdict."""
    kept = tuple(
        each for each in talk.helpings if each.at != Moment() or each.foods != each.name or not each.is_definite
    )
    is_of_a_recipe = any(each.is_definite for each in talk.helpings) or any(e.in_figures for e in reading.verdicts)
    intent = "log_diary" if intent == RATE and not is_of_a_recipe else intent
    return intent, reading.model_copy(update={"diary": talk.model_copy(update={"helpings": kept})})


def with_rest(talk: DiaryTalk, of_all: Reading, intent: str, rest: Reading) -> tuple[str, Reading]:
    """Allergies and health are heard in the whole message, and so is not wanting the same again."""
    health = rest.health if tells(rest.health) or talk.workouts or not tells(of_all.health) else of_all.health
    heard = of_all.about(Stance.ALLERGIC, Stance.ATE, *[Stance.AVOIDS] * (intent in FOR_MEALS))
    if talk.showing or talk.erases or talk.amendments or intent in _IDLE:
        own = "show_diary" if talk.showing else "edit_diary" if talk.erases or talk.amendments else "log_diary"
        intent = intent if intent in FOR_MEALS else TELLING if tells(health) and own == "log_diary" else own
    statements = tuple(dict.fromkeys([*rest.statements, *heard]))
    frail = {"swallowing": of_all.swallowing, "last_whom": rest.last_whom or of_all.last_whom}
    return intent, rest.model_copy(update={"diary": talk, "statements": statements, "health": health, **frail})


def without(clauses: list[Clause], text: str, taken: Sequence[Piece]) -> list[Clause]:
    """Each word is looked for just after the last. One that was rewritten goes with its neighbour."""
    place, kept = 0, []
    for clause in clauses:
        marks = []
        for mark in clause.marks:
            start = text.find(mark.words[0].typed.replace("’", "'"), place, place + 60)
            place = max(start, place)
            marks += [mark] * (not any(each.start <= place < each.end for each in taken))
            place += len(mark.words[0].typed) * (start >= 0)
        kept += [replace(clause, marks=marks)] * any(mark.role not in ("comma", "and") for mark in marks)
    return kept
