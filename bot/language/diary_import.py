"""What a message says of a diary that came as a file: whose it is, and the answers to what it leaves in doubt."""

from functools import cache

from actions.diary.import_statements import QUESTION, ImportTalk
from actions.health.statements import HealthTalk
from actions.statements import Context, Reading
from bot.language.accounts.phrases import as_typed
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.health.asking import whose
from bot.language.health.telling import tells
from bot.language.phrasing import AnyPhrase
from bot.language.remainders import Reader, lasts
from bot.language.requests import UNSURE
from engine.datafiles import Record, read
from engine.folders import DATA
from engine.importers.dates import MONTH_NUMBERS
from engine.importers.diaries.settling import LEAVE_OUT, Topic

INTENT = "save_recipe"  # that of keeping whatever was sent
LONGEST = 80  # marks

_WITH_A_FILE = ("emergency", "exposure", "ask_advice", "set_goal", "request_plan")  # any other caption only names it
_NO_ANSWER = (OFF_TOPIC, UNSURE, "affirm", "deny", "no_preference")


class _Phrasing(Record):
    answers: dict[Topic, dict[str, AnyPhrase]]
    places: dict[int, AnyPhrase]
    leaving_out: AnyPhrase
    denied: AnyPhrase
    filler: AnyPhrase
    stating: AnyPhrase
    finishing: AnyPhrase


@cache
def _said() -> _Phrasing:
    return read(DATA / "dialogue" / "phrasing" / "diary_import.yml", _Phrasing)


def read_with_imports(clauses: list[Clause], whole: Clause, context: Context, read: Reader) -> tuple[str, Reading]:
    text = as_typed(whole) if len(whole.marks) <= LONGEST else ""
    if context.brings_diary:
        whom = whose(HealthTalk(), clauses, context)
        intent, reading = read(clauses, whole, context.model_copy(update={"asked": None}))
        talk = ImportTalk(answers=_stated(text), whom=whom)
        kept = reading if intent in _WITH_A_FILE else _lasting(reading)
        return intent if intent in _WITH_A_FILE else INTENT, kept.model_copy(update={"importing": talk})
    if _said().finishing.fullmatch(text):
        return INTENT, Reading(importing=ImportTalk())
    if not context.import_waits or context.asked not in (None, QUESTION):
        return read(clauses, whole, context)
    if answer := _whole_answer(text, asked=context.asked == QUESTION):
        return INTENT, Reading(importing=answer)
    intent, reading = read(clauses, whole, context)
    if context.asked == QUESTION and ((answers := _stated(text)) or intent in _NO_ANSWER):
        return INTENT if intent in _NO_ANSWER else intent, reading.model_copy(
            update={"importing": ImportTalk(answers=answers)}
        )
    return intent, reading


def _lasting(reading: Reading) -> Reading:
    """An allergy in a caption counts. "My lunches" asks for no lunch."""
    statements = tuple(filter(lasts, reading.statements))
    return Reading(
        statements=statements,
        health=reading.health if tells(reading.health) else HealthTalk(),
        infant=reading.infant,
        swallowing=reading.swallowing,
    )


def _whole_answer(text: str, *, asked: bool) -> ImportTalk | None:
    """ "Forget it" and "April" are answers only while the question is open."""
    said, rest = _said(), _said().denied.sub("", text).strip()
    if said.leaving_out.fullmatch(text) and (asked or text.endswith("them out")):
        return ImportTalk(answers=dict.fromkeys(said.answers, LEAVE_OUT))
    if asked and (places := [place for place, phrase in said.places.items() if phrase.fullmatch(text)]):
        return ImportTalk(place=places[0])
    months = [word for word in rest.split() if asked and word in MONTH_NUMBERS]
    answers = {} if months else _answers(rest)
    for topic, answer in answers.items():
        rest = said.answers[topic][answer].sub("", rest)
    is_a_figure = any(map(str.isdigit, text)) and not months  # "82 kg" is a weigh-in
    if is_a_figure or not (answers or len(months) == 1) or {*said.filler.sub("", rest).split()} - {*months}:
        return None
    return ImportTalk(answers=answers, month=MONTH_NUMBERS[months[0]] if months else None)


def _stated(text: str) -> dict[Topic, str]:
    return _answers(" ".join(found[0] for found in _said().stating.finditer(_said().denied.sub("", text))))


def _answers(text: str) -> dict[Topic, str]:
    """Two for one doubt are none."""
    found = {
        topic: [name for name, each in ways.items() if each.search(text)] for topic, ways in _said().answers.items()
    }
    return {topic: names[0] for topic, names in found.items() if len(names) == 1}
