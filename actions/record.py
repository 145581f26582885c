"""The first action of every turn: settle the open question, then record the statements."""

from actions.accounts.routing import settle_account
from actions.advice.goals import record_goal
from actions.answers import settle
from actions.diary.importing import record_import
from actions.diary.recording import count_as_eaten, record_diary
from actions.health.care import raise_emergency
from actions.health.charting import record_health
from actions.health.diets import mind_diets
from actions.leftovers.recording import record_leftovers
from actions.meals.bans import mind_guidelines
from actions.meals.references import bring_up
from actions.meals.requesting import revise_request, stop_adapting
from actions.plans.pantry import record_pantry
from actions.profile.facts import record_facts
from actions.profile.refiling import refile
from actions.recipes.collecting import take_delivery
from actions.statements import ALLERGY, About, AllergyTalk, Asks, SomeAllergy, Stance
from actions.taste.dial import move_dial
from actions.taste.verdicts import record_verdicts
from actions.turn import Turn
from actions.wording import listed
from engine.asks import Limit, Without

AFTERTHOUGHT_REACH = 2  # messages
_KEEP_THE_SUBJECT = ("inform", "affirm", "deny", "request_meal", "show_profile", "thanks", "unsure")


def record(turn: Turn) -> None:
    dialogue = turn.dialogue
    turn.answered, dialogue.question = dialogue.question, None
    if turn.answered and turn.answered.account:
        settle_account(turn, turn.answered.account)
    elif turn.answered:
        settle(turn, turn.answered)
    if turn.is_over:
        return
    if turn.reading.refiling:
        refile(turn, turn.reading.refiling)
    record_health(turn)
    record_goal(turn)
    if turn.intent == "emergency":
        raise_emergency(turn)
    record_facts(turn)
    record_import(turn)
    if turn.delivery and not turn.delivery.is_only_reports:
        take_delivery(turn, turn.delivery)
    elif (named := turn.reading.recipe) and named != dialogue.on_show.original(dialogue.on_show.focus or ""):
        bring_up(turn, named)  # unless a version of it is open
        stop_adapting(turn, turn.catalogue.rows[named])
    record_diary(turn)
    record_leftovers(turn)
    record_verdicts(turn)
    count_as_eaten(turn)
    revise_request(turn)
    record_pantry(turn)
    mind_guidelines(turn)
    mind_diets(turn)
    move_dial(turn)
    remember_for_next_message(turn)
    warn_of_the_frail(turn)
    own_up_to_diets(turn)


def own_up_to_diets(turn: Turn) -> None:
    if (diets := turn.reading.unkept_diets) and turn.intent != "emergency":
        turn.say("talk.unkept_diet", diets=listed(diets, "or"))


def warn_of_the_frail(turn: Turn) -> None:
    if turn.reading.swallowing and turn.intent not in ("emergency", "state_swallowing"):
        turn.say("talk.swallowing")
    if turn.reading.infant and turn.intent != "emergency":
        turn.say("talk.infant")


def remember_for_next_message(turn: Turn) -> None:
    dialogue, reading = turn.dialogue, turn.reading
    stated = reading.about(*(set(Stance) - {Stance.MENTIONS, Stance.FORGETS}))
    limits = [each.ask for each in reading.statements if isinstance(each, Asks) and isinstance(each.ask, Limit)]
    moved = dialogue.last if reading.refiling and not reading.refiling.swaps else None
    moved = moved and moved.model_copy(update={"whom": reading.last_whom})
    dialogue.last = _with_its_like(stated[-1], stated) if stated else moved
    dialogue.allergy_talk = _allergy_talk(turn)
    is_first_answer = turn.profile_before.allergy_question != "answered" and turn.profile.allergy_question == "answered"
    dialogue.had_none = is_first_answer and not reading.about(*Stance)
    dialogue.last_limit = limits[-1] if limits else None
    dialogue.last_measures = reading.measures
    dialogue.last_whom = reading.last_whom or dialogue.last_whom
    dialogue.last_out = reading.swapping.out or tuple(reading.terms(Stance.AVOIDS))
    dialogue.last_intent = turn.intent
    dialogue.alarmed = turn.intent == "emergency" or turn.exposed


def _with_its_like(last: About, stated: list[About]) -> About:
    """ "Those are my son's" means all the allergies of a list."""
    alike = (each for each in stated if each.stance in ALLERGY and each.whom == last.whom)
    terms = tuple(dict.fromkeys(term for each in alike for term in each.terms))
    return last.model_copy(update={"terms": terms}) if last.stance in ALLERGY else last


def _allergy_talk(turn: Turn) -> AllergyTalk | None:
    reading, talk = turn.reading, turn.dialogue.allergy_talk
    unnamed = [each for each in reading.statements if isinstance(each, SomeAllergy) and each.to]
    if owners := [each.whom for each in unnamed] + [each.whom for each in reading.about(*ALLERGY)]:
        return AllergyTalk(whom=owners[-1])
    if talk and reading.refiling:
        return None if reading.refiling.swaps else AllergyTalk(whom=reading.refiling.to)
    if talk and talk.messages_since < AFTERTHOUGHT_REACH and turn.intent in _KEEP_THE_SUBJECT:
        gone = (each for each in turn.profile_before.requirements if each not in turn.profile.requirements)
        removed = tuple(each.ask.term for each in gone if each.is_allergy and isinstance(each.ask, Without))
        return AllergyTalk(whom=talk.whom, messages_since=talk.messages_since + 1, removed=removed)
    return None
