"""Words that must not pass for a request or an entry: not eating, purging, a reaction, and "no calorie figures"."""

import re
from collections.abc import Mapping
from functools import cache

from actions.diary.statements import DiaryTalk
from actions.health.statements import HealthTalk, Named
from actions.statements import Context, Reading, Stance
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.health.asking import whose
from bot.language.health.telling import TELLING
from bot.language.phrasing import AnyPhrase
from bot.language.remainders import Reader, lasts
from bot.language.requests import FOR_MEALS, UNSURE
from engine.asks import Term
from engine.datafiles import Record, read
from engine.folders import DATA

LONGEST = 2_000  # characters

_GRAVER = ("emergency", "manage_account", "delete_data")
_ASKING = (*FOR_MEALS, "request_plan", "advise_foods")
_AFTER_EATING = ("vomiting", "self-induced vomiting", "exercise to make up for food")
_OF_OTHER_TIMES = (Stance.ALLERGIC, Stance.NOT_ALLERGIC)


class _Phrasing(Record):
    signs: dict[str, AnyPhrase]
    lesser_signs: dict[str, AnyPhrase]
    not_so: AnyPhrase
    not_of_people: AnyPhrase
    hides_energy: AnyPhrase
    shows_energy: AnyPhrase
    reactions: AnyPhrase
    no_reaction: AnyPhrase
    well: AnyPhrase


@cache
def _said() -> _Phrasing:
    return read(DATA / "dialogue" / "phrasing" / "worries.yml", _Phrasing)


def read_with_worries(
    typed: str, clauses: list[Clause], whole: Clause, context: Context, read: Reader
) -> tuple[str, Reading]:
    text, said = _plain(typed[:LONGEST]), _said()
    is_private = not (context.speaker or context.delivered)
    keys = _signs(text, said.signs) or _signs(text, said.lesser_signs) if is_private else []
    whom = whose(HealthTalk(), clauses, context) if keys else None  # before reading uses the marks up
    foods = tuple(mark.term for _, mark in whole.each("food", "dish")) if {*keys} & {*_AFTER_EATING} else ()
    says_yes = bool(whole.marks) and whole.marks[0].role == "yes"
    intent, reading = read(clauses, whole, context)
    if intent in _GRAVER:
        return intent, reading
    if context.exposed and _reacts(text, intent, reading, context, says_yes=says_yes):
        return "emergency", Reading(statements=tuple(filter(lasts, reading.statements)), health=reading.health)
    if keys and said.not_of_people.search(text):
        return OFF_TOPIC, Reading()
    if keys:
        stands = keys[0] in said.lesser_signs and intent in _ASKING and any(each.asks for each in clauses)
        reading = _with_signs(reading, [Named(kind="condition", key=key, whom=whom) for key in keys], foods)
        intent, reading = intent if stands else TELLING, _only_told(reading)
    return _with_setting(text, intent, reading, whole) if is_private else (intent, reading)


def _plain(typed: str) -> str:
    text = re.sub(r"[,;!?]+|\.+(?!\d)", " , ", re.sub("['’]", "", typed.lower()))
    return " ".join(re.findall(r"[\w%.]+|,", text))


def _affirmed(text: str, phrase: re.Pattern[str], denial: re.Pattern[str]) -> bool:
    return any(not re.search(denial, text[: found.start()]) for found in phrase.finditer(text))


def _signs(text: str, phrases: Mapping[str, re.Pattern[str]]) -> list[str]:
    return [key for key, phrase in phrases.items() if _affirmed(text, phrase, _said().not_so)]


def _reacts(text: str, intent: str, reading: Reading, context: Context, *, says_yes: bool) -> bool:
    """The warning lists symptoms, so a yes straight after it is a yes to one of them."""
    if says_yes and context.just_warned and not context.asked and intent in ("affirm", OFF_TOPIC, UNSURE):
        return True
    is_of_now = context.just_warned or not reading.about(*_OF_OTHER_TIMES)
    return is_of_now and _affirmed(_said().well.sub("", text), _said().reactions, _said().no_reaction)


def _with_signs(reading: Reading, signs: list[Named], foods: tuple[Term, ...]) -> Reading:
    """The foods are kept, since one may be an allergen."""
    keys = {each.key for each in signs}
    named = (*(each for each in reading.health.named if each.key and each.key not in keys), *signs)
    update = {"named": named, "worried": True, "foods": foods, "whom": signs[0].whom}
    return reading.model_copy(update={"health": reading.health.model_copy(update=update)})


def _only_told(reading: Reading) -> Reading:
    """Exercise is still logged. "She won't eat lunch" is no dislike, and takes nobody from the table."""
    refused = reading.about(Stance.DISLIKES)
    return Reading(
        statements=tuple(each for each in reading.statements if lasts(each) and each not in refused),
        health=reading.health,
        diary=DiaryTalk(workouts=reading.diary.workouts),
        swallowing=reading.swallowing,
        mentioned=reading.mentioned,
        last_whom=reading.health.whom,
    )


def _with_setting(text: str, intent: str, reading: Reading, whole: Clause) -> tuple[str, Reading]:
    """To want no calories shown is not to want fewer of them."""
    hides = bool(_said().hides_energy.search(text))
    if not hides and not _said().shows_energy.search(text):
        return intent, reading
    health = reading.health.model_copy(update={"hides_energy": hides})
    kept = tuple(each for each in reading.statements if not _is_of_energy(each))
    is_asking = intent == "request_plan" or (intent in FOR_MEALS and whole.has("meal", "food", "dish"))
    if is_asking or reading.diary.helpings or reading.diary.workouts:
        return intent, reading.model_copy(update={"health": health, "statements": kept})
    return TELLING, Reading(statements=tuple(filter(lasts, kept)), health=health)


def _is_of_energy(statement: object) -> bool:
    ask = getattr(statement, "ask", statement)
    return getattr(ask, "measure", None) == "energy_kcal" or getattr(ask, "kind", None) == "evokes"
