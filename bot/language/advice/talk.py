"""Telling talk of goals and advice from the rest of a message, which is still read for whatever lasts."""

from collections.abc import Callable

from actions.advice.statements import AdviceTalk
from actions.health.statements import Build, HealthTalk
from actions.statements import Context, Reading, SomeAllergy, Stance
from actions.whom import Whom
from bot.language.advice.answers import read_responses
from bot.language.advice.check_ins import read_check_in, read_second_thought
from bot.language.advice.figures import asking_of_intake, low_intake_in, read_follow_up
from bot.language.advice.goals import read_goal, read_new_target
from bot.language.advice.phrases import first_in, said, spelt_out
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.health.asking import whose
from bot.language.health.telling import TELLING, tells
from bot.language.remainders import Reader, lasts
from bot.language.requests import UNSURE
from engine.diary.goals import BODY_MEASURES, EXERCISE

LONGEST = 80  # marks
LIKELY = 0.7
_WASTING = ("unexplained weight loss", "suspects")
_GRAVER = ("emergency", "exposure", "manage_account", "delete_data")
_OWN_SAFEGUARD = (*_GRAVER, "request_plan", "change_plan")
_UNCLAIMED = (OFF_TOPIC, UNSURE, TELLING, "inform", "ask_cooking", "help")
_ASKING_ALIKE = (*_UNCLAIMED, "ask_why", "ask_why_not", "compare", "ask_medical", "show_profile")
_OWN_QUESTIONS = ("request_meal", "request_plan", "change_plan", "show_targets", "advise_foods")

Found = tuple[str, AdviceTalk, Callable[[str, Reading], bool]]  # the last: whether it stands, given the usual reading


def read_with_advice(
    typed: str, clauses: list[Clause], whole: Clause, context: Context, read: Reader
) -> tuple[str, Reading]:
    if len(whole.marks) > LONGEST or context.delivered:
        return read(clauses, whole, context)
    text = spelt_out(typed, whole)
    if follow_up := read_follow_up(text, context):
        return follow_up
    kcal, found = low_intake_in(text), _find(text, whole, context)
    if kcal is None and not found:
        return read(clauses, whole, context)
    whom = None if context.speaker else whose(HealthTalk(), clauses, context) or _by_name(typed, context)
    if kcal is not None or not found:
        intent, reading = read(clauses, whole, context)
        is_judged = intent in _OWN_SAFEGUARD or any(each.limit.prescribed for each in reading.health.limits)
        return (intent, reading) if kcal is None or is_judged else asking_of_intake(kcal, whom, reading)
    name, talk, stands = found
    is_answering = name == "answer_advice"  # and its food is no allergen that was asked for
    intent, reading = read(clauses, whole, context.model_copy(update={"last": None}) if is_answering else context)
    if intent in _GRAVER:
        return intent, reading
    if not stands(intent, reading):
        return intent, reading if context.speaker else _with_goal(reading, talk.model_copy(update={"whom": whom}))
    allergies = [*reading.about(Stance.ALLERGIC, Stance.MAYBE_ALLERGIC)]
    others = (
        each for each in reading.statements if isinstance(each, SomeAllergy) or (lasts(each) and not is_answering)
    )
    return name, Reading(
        advice=talk.model_copy(update={"whom": whom}),
        statements=tuple(dict.fromkeys([*allergies, *(each for each in others if each.kind != "asks")])),
        health=_told(reading.health, talk),
        swallowing=reading.swallowing,
        infant=reading.infant,
    )


def _by_name(typed: str, context: Context) -> Whom | None:
    """As in "Ana's goal"."""
    if not (found := said().owner.search(typed)):
        return None
    known = next((name for name in context.diners if name.casefold() == found["name"].casefold()), None)
    return Whom(name=known or found["name"]) if known or found["name"].istitle() else None


def _with_goal(reading: Reading, talk: AdviceTalk) -> Reading:
    """As in "I want to lose 5 kg, so plan my week". Words on a nutrient stay with the request."""
    if not (aims := tuple(each for each in talk.aims if each.measure in (*BODY_MEASURES, EXERCISE))):
        return reading
    talk = talk.model_copy(update={"aims": aims, "either": False})
    health = reading.health.model_copy(update={"builds": _facts(reading.health, talk)})
    return reading.model_copy(update={"advice": talk, "health": health})


def _find(text: str, whole: Clause, context: Context) -> Found | None:
    is_hinted = bool(said().hints.search(text))
    if is_hinted and said().check_in.search(text) and not said().not_a_check_in.search(text):
        return "set_check_in", read_check_in(text), _always
    if context.advice.last_intent in ("set_goal", "ask_advice") and said().reminding.search(text):
        return "set_check_in", read_check_in(text), _always
    if talk := read_new_target(text, context):
        return "set_goal", talk, _always
    if context.advice.last_intent == "set_check_in" and (talk := read_second_thought(text)):
        return "set_check_in", talk, _always
    if context.advice.last_intent in ("set_goal", "answer_advice") and said().asking_of_it.search(text):
        return "ask_advice", AdviceTalk(focus="progress"), _always
    if context.advice.is_fresh and said().asking_how.search(text):
        return "ask_advice", AdviceTalk(focus="how"), _always
    if is_hinted and said().not_of_theirs.search(text):
        return None
    if is_hinted and (asked := _question(text, context)):
        return "ask_advice", asked, _always
    if not context.speaker and (responses := read_responses(text, whole, context)):
        return "answer_advice", AdviceTalk(responses=responses), _always
    if said().wondering.search(text) and said().of_answers.search(text) and context.advice.items:
        return "answer_advice", AdviceTalk(act="show"), _always
    if is_hinted and (goal := read_goal(text, context)):
        talk, is_all = goal
        return "set_goal", talk, lambda intent, _: is_all or intent not in _OWN_QUESTIONS
    return _guess(text, whole, context) if is_hinted else None


def _always(intent: str, reading: Reading) -> bool:
    return True


def _question(text: str, context: Context) -> AdviceTalk | None:
    parts = (text, *text.split(" , "))
    focus = next(filter(None, (first_in(each, said().asking) for each in parts)), None)
    is_vague = not (context.speaker or context.planning or context.adapted) and said().asking_vaguely.search(text)
    if not (focus or is_vague):
        return None
    return AdviceTalk(focus=focus or ("worked" if "worked" in text else "why"), implied=first_in(text, said().implied))


def _guess(text: str, whole: Clause, context: Context) -> Found:
    """The classifier is asked only about what nothing else has made sense of."""

    def stands(intent: str, reading: Reading) -> bool:
        is_free = intent in (_UNCLAIMED if context.titles or context.planning else _ASKING_ALIKE)
        is_news = reading.about(*Stance) or reading.health.measured or reading.health.builds or reading.health.named
        return is_free and not is_news and whole.diary_asks(whole).get("ask_advice", 0) > LIKELY

    return "ask_advice", AdviceTalk(implied=first_in(text, said().implied)), stands


def _told(health: HealthTalk, talk: AdviceTalk) -> HealthTalk:
    """To ask "why am I losing weight without trying?" is to say that one is."""
    named = tuple(e.model_copy(update={"stance": "has"}) if (e.key, e.stance) == _WASTING else e for e in health.named)
    told = health.model_copy(update={"builds": _facts(health, talk), "named": named, "forgets": (), "weight": False})
    return told if tells(told) else HealthTalk()


def _facts(health: HealthTalk, talk: AdviceTalk) -> tuple[Build, ...]:
    """An aim is no fact about the body. It reaches the chart only once it is found to be allowed.

    Nor is "I've stopped losing weight" a wish to stay as one is.
    """
    measures, figures = {each.measure for each in talk.aims}, {round(e.to or e.by or 0) for e in talk.aims} - {0}

    def factual(build: Build) -> Build:
        wished = ["goal"] * bool(talk.aims or talk.act != "set" or build.goal == "maintain") + ["activity"] * (
            EXERCISE in measures
        )
        wished += ["waist_cm", "waist_unit"] * (round(build.waist_cm or 0) in figures)
        wished += ["weight_kg", "weight_unit", "day"] * (round(build.weight_kg or 0) in figures)
        return build.model_copy(update=dict.fromkeys(wished))

    return tuple(each for each in map(factual, health.builds) if each != Build(whom=each.whom))
