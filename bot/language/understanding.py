"""What a message means: an emergency, talk of health, a correction, talk of taste, and whatever that leaves."""

from copy import deepcopy
from functools import partial

from actions.plans.statements import PlanTalk
from actions.statements import (
    STANDING,
    About,
    Asks,
    ByTaste,
    Context,
    Critique,
    Forget,
    Presence,
    Reading,
    Stance,
    Statement,
)
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.emergencies import is_a_crisis, is_emergency
from bot.language.follow_ups import settle_follow_ups
from bot.language.groups.plans import of_a_groups_plan
from bot.language.groups.portions import with_portion
from bot.language.groups.talk import read_in_room
from bot.language.health.alarms import read_way_out
from bot.language.health.asking import (
    HEALTH_QUESTIONS,
    as_mentions,
    diets_asked_for,
    health_question,
    likeliest_question,
    skips_a_gap,
    whose,
    with_subject,
)
from bot.language.health.telling import TELLING, read_telling, tells
from bot.language.intents import SMALL_TALK
from bot.language.marks import TOPICS, roles
from bot.language.plans.signals import set_plans_aside
from bot.language.plans.talk import Planning, take_plan_talk
from bot.language.reading import read_message
from bot.language.recipes.corrections import read_corrections, read_saving
from bot.language.recipes.talk import read_meal_talk
from bot.language.remainders import joined
from bot.language.requests import FOR_MEALS, UNSURE
from bot.language.statements.afterthoughts import read_afterthought
from bot.language.statements.meeting import read_meeting
from bot.language.statements.people import asks_what_is_held
from bot.language.statements.refiling import read_misnamed, read_refiling
from bot.language.taste.asking import MOVE_DIAL, TASTE_INTENTS, by_taste, take_dial_move, taste_intent
from bot.language.taste.remarks import RATE
from bot.language.taste.verdicts import take_verdicts
from bot.language.turns_of_phrase import as_worded, asks_for_a_list, is_noise, meant_for_a_group, with_turns_of_phrase
from engine.asks import Evokes
from engine.food.vocabulary import vocabulary

_OF_TASTE = (RATE, MOVE_DIAL, *TASTE_INTENTS)
_ASKING_FOR_MORE = roles("question want position quality critique comparative away present forget similar bound")
_NO_TALK = (OFF_TOPIC, UNSURE, "ask_cooking", "help", *SMALL_TALK - {"affirm", "deny"})
_NO_REQUEST = (*SMALL_TALK, OFF_TOPIC, UNSURE, "inform", "ask_cooking", "choose", "state_condition")


def understand(text: str, clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading]:
    """`whole` is the message classified in one piece. A message that is not understood has no statements."""
    if is_noise(text):
        return UNSURE, Reading()
    if context.speaker:
        found = read_in_room(clauses, whole, context, partial(_understand_in_room, text, context=context))
        return with_turns_of_phrase(*found, text)
    found = with_turns_of_phrase(*_understand_in_private(text, clauses, whole, context), text)
    return meant_for_a_group(*found, text, context)


def _understand_in_private(text: str, clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading]:
    settle_follow_ups(clauses, whole, context)
    plain = None if context.alarmed else _in_so_many_words(text, whole, context)
    met = read_meeting(whole)
    intent, reading = plain or with_portion(
        *as_worded(*_understand(text, clauses, whole, context), text), whole, context
    )
    if met and intent in _NO_REQUEST and all(isinstance(each, Presence) for each in reading.statements):
        return "inform", Reading(introduced=met, last_whom=met[-1])
    return intent, reading


def _in_so_many_words(text: str, whole: Clause, context: Context) -> tuple[str, Reading] | None:
    """For a message that says one thing, and nothing beside it."""
    if asks_what_is_held(whole):
        return "show_profile", Reading()
    if refiling := read_refiling(whole, context):
        return "inform", Reading(refiling=refiling, last_whom=refiling.to)
    if amended := read_afterthought(whole, context) or read_misnamed(whole, context):
        return "inform", Reading(statements=tuple(amended), last_whom=amended[0].whom)
    return asks_for_a_list(text, context)


def _understand_in_room(text: str, clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading]:
    return of_a_groups_plan(*_understand(text, clauses, whole, context), text, context)


def _understand(text: str, clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading]:
    heard = set_plans_aside(clauses, whole)
    urgent = is_emergency(clauses, whole)
    if not urgent and (way_out := read_way_out(clauses, whole, context)):
        return way_out
    planning = None if urgent else take_plan_talk(clauses, whole, heard, context)
    if planning and planning.intent:
        return planning.intent, _read_beside_a_plan(planning, planning.intent, context)
    intent, reading = _read_other_talk(text, clauses, whole, context, urgent=urgent)
    if planning and intent not in (OFF_TOPIC, UNSURE, "exposure"):
        talk = PlanTalk(**planning.fields)
        statements = tuple(each for said in reading.statements for each in _doing_without(said, talk))
        reading = reading.model_copy(update={"plan": talk, "statements": statements})
    return intent, reading


def _doing_without(statement: Statement, talk: PlanTalk) -> list[Statement]:
    """What is used up or has gone off is named, and yet no meal should need it."""
    if not (isinstance(statement, About) and statement.stance in (Stance.WANTS, Stance.HAS)):
        return [statement]
    topics = {term.topic for term in talk.used_up} - {each.term.topic for each in talk.stocked}
    gone = tuple(term for term in statement.terms if term.topic in topics)
    left = tuple(term for term in statement.terms if term not in gone)
    parts = (statement.model_copy(update={"terms": left}), About(stance=Stance.AVOIDS, terms=gone or statement.terms))
    return [part for part, terms in zip(parts, (left, gone), strict=True) if terms]


def _read_beside_a_plan(planning: Planning, intent: str, context: Context) -> Reading:
    clauses, whole = planning.clauses, planning.whole
    _as_other_talk([whole, *clauses])
    talk = read_telling(clauses, whole, context, asked=None)
    _, reading = read_message(clauses, whole, context, intent)
    reading = reading.model_copy(update={"health": talk, "recipe": whole.own_recipe})
    return planning.with_rest([*filter(_is_of_people, reading.statements)], reading)


def _read_other_talk(
    text: str, clauses: list[Clause], whole: Clause, context: Context, *, urgent: bool
) -> tuple[str, Reading]:
    asked = None if urgent else health_question(clauses, whole, context)
    talk = read_telling(clauses, whole, context, asked=asked)
    if not asked:
        _as_other_talk([whole, *clauses], HEALTH_QUESTIONS)
    if urgent:
        intent, reading = _read_emergency(clauses, whole, context)
        talk = talk.model_copy(update={"crisis": is_a_crisis(whole)})
    elif asked == "undo":
        return asked, Reading()
    elif skips_a_gap(whole, context):
        return "no_preference", Reading()
    elif asked and not talk.forgets:
        talk = with_subject(talk, asked, clauses, context)
        intent, reading = _read_aside(clauses, whole, context, asked)
    elif tells(talk) and all(_only_tells(each, whole) for each in clauses):
        intent, reading = _read_aside(clauses, whole, context, TELLING)
    else:
        intent, reading = _read_food_talk(text, clauses, whole, context)
    if tells(talk) and (intent in _NO_TALK or (intent == "inform" and talk.measured)):
        intent = TELLING
    elif intent in (OFF_TOPIC, UNSURE, TELLING) and not tells(talk) and (guess := likeliest_question(whole, context)):
        intent, talk = guess, with_subject(talk, guess, clauses, context)
    if intent in FOR_MEALS:
        tests = [mark for _, mark in whole.each("test")]
        talk = talk.model_copy(update={"named": (*talk.named, *as_mentions(tests))})
    elif context.delivered and not talk.whom:
        talk = talk.model_copy(update={"whom": whose(talk, clauses, context)})
    return intent, reading if intent == OFF_TOPIC else reading.model_copy(update={"health": talk})


def _read_emergency(clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading]:
    harms = tuple(each for each in take_verdicts(deepcopy(clauses), whole, context)[0] if each.harm)
    intent, reading = read_message(clauses, whole, context, "emergency")
    return intent, reading.model_copy(update={"verdicts": harms})


def _read_aside(clauses: list[Clause], whole: Clause, context: Context, intent: str) -> tuple[str, Reading]:
    """Talk that is no request for meals, of which only what lasts is kept."""
    _, reading = read_message(clauses, whole, context, intent)
    kept: list[Statement] = [*filter(_is_of_people, reading.statements)]
    if intent == "advise_foods":  # "vegan sources of iron, without nuts"
        kept += [*reading.about(Stance.AVOIDS, Stance.FORBIDS), *diets_asked_for(clauses)]
    return intent, reading.model_copy(update={"statements": tuple(kept)})


def _only_tells(clause: Clause, whole: Clause) -> bool:
    """A scrap such as "since 2010" goes with the rest, whatever it sounds like alone."""
    is_a_scrap = whole.sounds_like(TELLING) and not (clause.asks or clause.has(*_ASKING_FOR_MORE))
    idle = clause.intent in (TELLING, OFF_TOPIC, *SMALL_TALK) or is_a_scrap
    return idle and not clause.has(*TOPICS, "diagnosis", "dysphagia", "allergic", "allergy")


def _is_of_people(statement: Statement) -> bool:
    if isinstance(statement, About):
        return statement.stance in (*STANDING, Stance.NOT_ALLERGIC)
    return not (isinstance(statement, Forget) or _is_a_wish(statement))


def _read_food_talk(text: str, clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading]:
    if saving := read_saving(text, whole, context):
        return "save_recipe", saving
    if corrected := read_corrections(text, whole, context):
        return "correct_recipe", corrected
    if not clauses:
        return read_meal_talk(clauses, whole, context)
    verdicts, rest = take_verdicts(clauses, whole, context)
    if (kind := by_taste(whole, context)) and not any(each.in_figures or each.harm for each in verdicts):
        _, reading = read_message(_as_other_talk(clauses), whole, context, "request_meal")
        return "request_meal", _by_taste(reading, kind)
    if (asked := taste_intent(whole)) and not any(
        each.forgets or each.revises or each.stars or each.harm for each in verdicts
    ):
        intent, reading = read_message(clauses, whole, context, asked)
        kept = tuple(each for each in reading.statements if asked == "ask_popular" or not _is_a_wish(each))
        return intent, reading.model_copy(update={"statements": kept})
    dial, rest = take_dial_move(rest, whole, context)
    taster = next((each.whom for each in verdicts[::-1] if each.whom), context.last_whom)  # whom "he" would mean
    context = context.model_copy(update={"last_whom": taster})
    left = joined(rest, whole, is_of_food=False) if rest and (verdicts or dial) else whole
    intent, reading = (
        read_meal_talk(_as_other_talk(rest), _as_other_talk([left])[0], context) if rest else (OFF_TOPIC, Reading())
    )
    if (verdicts or dial) and intent in _NO_REQUEST:
        intent = RATE if verdicts else "inform"
    elif context.asked == "taste" and intent in (OFF_TOPIC, UNSURE, "choose"):
        intent = RATE  # and the question is put again
    return intent, reading.model_copy(update={"verdicts": tuple(verdicts), "dial": dial})


def _by_taste(reading: Reading, kind: ByTaste) -> Reading:
    """In "like the dal I loved", dal is neither asked for nor a liking, and the rest describes no mood."""

    def still_counts(each: Statement) -> bool:
        if isinstance(each, About) and each.stance in (Stance.WANTS, Stance.HAS, Stance.LIKES):
            return kind != "alike" or vocabulary().facet(each.terms[0].topic) == "meal"
        return not (isinstance(each, Asks) and isinstance(each.ask, Evokes))

    statements = tuple(filter(still_counts, reading.statements))
    return reading.model_copy(update={"by_taste": kind, "statements": statements, "similar": False})


def _is_a_wish(statement: Statement) -> bool:
    wanted = isinstance(statement, About) and statement.stance in (Stance.WANTS, Stance.HAS)
    return wanted or isinstance(statement, Critique) or (isinstance(statement, Asks) and not statement.standing)


def _as_other_talk(clauses: list[Clause], mistaken: tuple[str, ...] = (*_OF_TASTE, *HEALTH_QUESTIONS)) -> list[Clause]:
    """What sounded like talk of taste or a question on health, and was not, is what it sounded like next."""
    for clause in (each for each in clauses if each.intent in mistaken):
        others = {intent: chance for intent, chance in clause.chances.items() if intent not in mistaken}
        clause.intent, clause.detail = max(others, key=lambda intent: others[intent]), ""
        clause.confidence = others[clause.intent] * sum(clause.chances.values()) / sum(others.values())
    return clauses
