"""Talk of photos and leftovers is taken out of a message first. What is left is read as usual."""

from collections.abc import Callable, Sequence
from copy import deepcopy

from actions.diary.statements import DiaryTalk, Helping
from actions.leftovers.statements import INTENT, LeftoversTalk, Query
from actions.statements import Context, Reading, Stance
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.diary.foods import food_words
from bot.language.diary.pieces import Piece
from bot.language.diary.talk import LONGEST, unasked, what_lasts, with_rest, without
from bot.language.health.telling import tells
from bot.language.leftovers.hearing import Hearing
from bot.language.leftovers.phrases import said
from bot.language.leftovers.slips import mended
from bot.language.leftovers.spotting import dishes_in
from bot.language.remainders import joined, lasts
from bot.language.requests import FOR_MEALS, UNSURE
from bot.language.taste.remarks import RATE

Reader = Callable[[str, list[Clause], Clause, Context], tuple[str, Reading]]


def read_with_leftovers(
    text: str, clauses: list[Clause], whole: Clause, context: Context, read: Reader
) -> tuple[str, Reading]:
    if context.delivered or context.brings_diary or len(whole.marks) > LONGEST:
        return read(text, clauses, whole, context)
    tray, typed = context.leftovers, mended(text.replace("’", "'"))
    is_at_hand = tray.photos or tray.fresh or tray.waits or tray.guesses or context.diary.fresh
    is_hinted = said().hints.search(typed.replace("%", "") if whole.has("result") else typed)  # "HbA1c 7%" is no share
    if not (is_at_hand or context.asked == "served" or is_hinted):
        return read(text, clauses, whole, context)
    if not tray.photos and (query := _query(typed, context)):
        return _answered(LeftoversTalk(asks=query), *read(text, clauses, whole, context))
    heard = Hearing(typed, context)
    if context.speaker:
        is_for_private = heard.talk and not heard.has_more and (tray.photos or heard.talk.leavings)
        usual = read(text, clauses, whole, context)
        return _answered(None, *usual) if is_for_private else usual
    if not (heard.talk or tray.photos or context.asked == "served"):
        return _otherwise(typed, context, *read(text, clauses, whole, context))
    afresh = unasked(context)
    others = without(deepcopy(clauses), typed, heard.taken) if heard.has_more else []
    rest = read(_blanked(typed, heard.taken), others, joined(others, whole), afresh) if others else (UNSURE, Reading())
    if not tray.photos and _is_for_the_diary(heard, rest[1].diary, context):
        return read(text, clauses, whole, context)
    intent, reading = read(text, clauses, whole, afresh)
    if _comes_first(intent, reading, rest[1], heard, context):
        return intent, _of_photos(reading, heard.talk) if tray.photos else reading
    if rest[0] in (*FOR_MEALS, "choose") and not said().wanting.search(_blanked(typed, heard.taken)):
        rest = UNSURE, what_lasts(rest[1])  # "the rice was cold, so I left it" asks for no meal
    served = rest[1].diary.helpings if _names_the_meal(heard, rest[1].diary, context) else ()
    unwanted = {"helpings": served, "amendments": not _is_amended(rest[1].diary, context)}
    diary = rest[1].diary.model_copy(
        update={"aside": None, "maybe": ()} | {name: () for name in unwanted if unwanted[name]}
    )
    intent, reading = with_rest(diary, reading, *rest)
    return intent, reading.model_copy(update={"leftovers": _with_served(heard.talk or LeftoversTalk(), served)})


def _query(text: str, context: Context) -> Query | None:
    query = next((name for name, phrase in said().asking.items() if phrase.search(text)), None)
    is_on_show = context.leftovers.fresh and context.leftovers.dishes
    return query if not context.speaker and (is_on_show or query in ("keeping", "how")) else None


def _answered(talk: LeftoversTalk | None, intent: str, reading: Reading) -> tuple[str, Reading]:
    """In place of the usual reading, unless that is of someone's health."""
    if intent == "emergency" or tells(reading.health):
        return intent, reading
    return INTENT, what_lasts(reading).model_copy(update={"leftovers": talk})


def _is_for_the_diary(heard: Hearing, rest: DiaryTalk, context: Context) -> bool:
    """It tells of several meals or eaters, or is an entry or a correction like any other."""
    if not rest.helpings:
        if heard.needs_a_meal or not heard.talk:
            return True
        return _is_amended(rest, context) and not all(each.foods or each.amount for each in rest.amendments)
    is_one_meal = len({(each.at, each.whom) for each in rest.helpings}) == 1 and not rest.helpings[0].we
    return not is_one_meal or (heard.may_be_an_entry and not (context.leftovers.fresh or context.asked == "served"))


def _is_amended(rest: DiaryTalk, context: Context) -> bool:
    """Of "it was a large one, and I left half", the diary takes the first part before the second is taken."""
    return bool(rest.amendments) and context.diary.fresh and not context.leftovers.fresh


def _names_the_meal(heard: Hearing, rest: DiaryTalk, context: Context) -> bool:
    """The foods of "I had soup, but left half" do, and of "left the bun, ate the burger".

    Those of "I left half, and had an apple" are eaten besides.
    """
    tray = context.leftovers
    if tray.photos or context.asked in ("served", "guesses"):
        return True
    is_of_foods = heard.talk and all(each.of.foods for each in heard.talk.leavings)
    is_one_plate = is_of_foods and not context.diary.fresh and all(each.is_definite for each in rest.helpings)
    return bool(is_one_plate or not heard.opens_with_a_remark) and (tray.waits or not (tray.fresh and tray.dishes))


def _is_unclear(text: str, intent: str, reading: Reading, context: Context) -> bool:
    """It disputes an estimate in words that were not understood."""
    is_guessed_at = intent in (UNSURE, OFF_TOPIC, RATE, "inform", "ask_cooking", "deny", *FOR_MEALS) and not tells(
        reading.health
    )
    is_grave = reading.about(Stance.ALLERGIC, Stance.MAYBE_ALLERGIC) or any(each.harm for each in reading.verdicts)
    if not (context.leftovers.fresh and is_guessed_at) or is_grave:
        return False
    if context.asked == "left" and not (said().wanting.search(text) or any(map(lasts, reading.statements))):
        return intent != RATE
    if not context.leftovers.dishes:
        return False
    is_of_a_dish = said().unclear.search(text) and not {*food_words(text)}.isdisjoint(context.leftovers.words)
    is_of_a_dish = is_of_a_dish or (intent in FOR_MEALS and _is_a_remark_on_a_dish(text, context))
    is_asking = "?" in text or any(each.in_figures for each in reading.verdicts)
    return bool(said().disputing.match(text) or (is_of_a_dish and not is_asking))


def _is_a_remark_on_a_dish(text: str, context: Context) -> bool:
    dishes = (each for _, each in dishes_in(text, context) if each.pointer.foods)
    return not said().wanting.search(text) and any(each.is_definite and each.is_on_the_tray for each in dishes)


def _otherwise(text: str, context: Context, intent: str, reading: Reading) -> tuple[str, Reading]:
    """Where none of the phrases matched. There are other ways of saying yes or no."""
    if context.asked in ("guesses", "new_meal") and intent in ("affirm", "deny"):
        return INTENT, reading.model_copy(update={"leftovers": LeftoversTalk(answer=intent == "affirm")})
    if _is_unclear(text, intent, reading, context):
        return INTENT, Reading(leftovers=LeftoversTalk(is_unclear=True))
    return intent, reading


def _comes_first(intent: str, reading: Reading, rest: Reading, heard: Hearing, context: Context) -> bool:
    """An emergency, a reaction, a worry about not eating, or a verdict such as "couldn't finish it, too salty"."""
    if any(each.judges for each in rest.verdicts) and heard.talk and any(e.is_vague for e in heard.talk.leavings):
        return True
    is_plain = not heard.has_more and (context.leftovers.fresh or context.leftovers.photos)
    if intent == "emergency" or (reading.health.worried and not is_plain):
        return True
    is_harm = any(each.harm for each in reading.verdicts) or reading.about(Stance.MAYBE_ALLERGIC)
    return heard.has_more and bool(is_harm)


def _of_photos(reading: Reading, talk: LeftoversTalk | None) -> Reading:
    talk = talk or LeftoversTalk()
    talk = talk.model_copy(update={"whom": talk.whom or reading.health.whom})
    return reading.model_copy(update={"leftovers": _with_served(talk, reading.diary.helpings), "diary": DiaryTalk()})


def _with_served(talk: LeftoversTalk, helpings: Sequence[Helping]) -> LeftoversTalk:
    """In "I had soup and bread, but left half", the first part names what was served."""
    if not helpings:
        return talk
    at, whom = talk.at.over(helpings[0].at), helpings[0].whom or talk.whom
    return talk.model_copy(update={"served": (*helpings, *talk.served), "at": at, "whom": whom})


def _blanked(text: str, taken: Sequence[Piece]) -> str:
    kept = "".join(each for place, each in enumerate(text) if not any(p.start <= place < p.end for p in taken))
    return said().loose_end.sub("", kept)
