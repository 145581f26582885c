"""Whether someone has the condition or takes the medicine that a clause names."""

from actions.health.statements import Named, Standing
from actions.statements import Context
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import SEPARATORS, Clause
from bot.language.health.names import kind_of
from bot.language.health.outline import HEALTH, SAID, Cued, Outline, after, before, literally, retire
from bot.language.marks import roles
from engine.health.chart import PREGNANCY
from engine.health.conditions import conditions, readings

WEEKS_IN_A_MONTH = 4.35
LONGEST_PREGNANCY_WEEKS = 44
TRIMESTER_WEEKS = {"first": 7.0, "second": 20.0, "third": 34.0}  # the middle of each

_LISTED = HEALTH | SEPARATORS | roles("diagnosis not_food discomfort reaction symptom to with too number unit yes no")


def stance_on(clause: Clause, place: int, sentence: Clause, previous: Standing | None) -> Standing:
    """`previous` is the stance on the name before it in the sentence."""
    named = clause.marks[place].fact
    assert isinstance(named, Named)
    if named.stance != "has":  # the phrase itself settles it
        return named.stance
    cued, is_a_symptom = _cued(clause, place, sentence), kind_of(named) == "symptom"
    if is_a_symptom and all(Outline(each.marks, literally).says(SAID.long_ago) for each in (clause, sentence)):
        return "mentions"
    if cued == "past":
        is_history = named.kind == "condition" and clause.has("household", "guest") and clause.says("had")
        is_lasting = named.key in SAID.for_good or not (named.key or is_history)  # for all that Ladle knows
        return "has" if is_lasting else "family" if is_history else "denies"
    if cued:
        return cued
    is_listed = clause.before(place).role in SEPARATORS or named.kind == clause.before(place).role == "medicine"
    is_next = is_listed and clause.before(place, SEPARATORS).fact
    opens = Clause(clause.marks[:place]).is_only(_LISTED) and clause.link in ("and", "comma")
    if previous and (is_next or opens):
        ends_a_denial = previous == "denies" and clause.link == "comma" and not clause.has("or")
        return "has" if ends_a_denial else previous  # "no diabetes, hypertension" errs towards care
    is_a_question = clause.is_worded_as_question or clause.asks
    if Clause(clause.marks[: place + 1]).is_only(_LISTED) and not (is_a_question and len(clause.marks) == 1):
        return "has"
    if is_a_symptom and len(clause.marks[place].words) > 1 and not clause.is_worded_as_question:
        return "has"  # one word may be a cook's, but not a phrase
    sounds_so = (sentence if clause.intent == OFF_TOPIC else clause).intent in ("state_condition", "emergency")
    return "has" if sounds_so and not is_a_question and clause.marks[0].role != "who" else "mentions"


def recast(clause: Clause, place: int, stance: Standing, sentence: Clause, *, asking: bool, fed: bool) -> bool:
    """Whether the name counts. One that has a second role, in talk of allergies, keeps whichever fits.

    `fed` says that the message names a food.
    """
    mark = clause.marks[place]
    assert isinstance(mark.fact, Named)
    if kind_of(mark.fact) in ("concern", "symptom") and not asking and Outline(sentence.marks).says(SAID.caused):
        return False  # "milk gives me cramps"
    ruled_out = stance == "denies" and not clause.has("negation", "ceased", "forget")
    is_unconfirmed = ruled_out or stance in ("suspects", "family") or (stance == "mentions" and asking)
    if (
        (mark.role == "diagnosis" and is_unconfirmed)  # gluten must stay in the diet until the tests are done
        or (mark.role in ("reaction", "discomfort") and (asking or not fed))
        or mark.role in ("food", "measure", "diet", "word")
    ):
        mark.role = mark.fact.kind
    return True


def mark_drug_allergies(clause: Clause, context: Context) -> None:
    """Nobody takes what they are allergic to, and "just penicillin" may answer the question about allergies."""
    answers = context.asked_about_allergies or clause.intent.endswith("_allergy")
    answers = answers and not Outline(clause.marks).says(SAID.taking)
    for place, mark in enumerate(clause.marks):
        if isinstance(mark.fact, Named) and mark.fact.kind == "medicine":
            is_an_allergen = (
                SAID.allergic_to.search(before(clause.marks, place)) or clause.after(place).role == "allergy"
            )
            if is_an_allergen or (answers and mark.role == "not_food"):
                mark.role, mark.fact = "not_food", None


def is_a_pregnancy(named: Named) -> bool:
    return (
        kind_of(named) == "condition"
        and bool(named.key)
        and PREGNANCY in readings(conditions()[named.key], conditions())
    )


def weeks_pregnant(whole: Clause) -> float | None:
    for start, end, found in Outline(whole.as_first_marked().marks, literally).find(SAID.gestation):
        said = found.groupdict()
        weeks = next((each for name, each in TRIMESTER_WEEKS.items() if said[name]), None)
        weeks = weeks or float(said["weeks"] or said["week"] or 0) or round(float(said["months"]) * WEEKS_IN_A_MONTH)
        retire(whole.as_first_marked().marks[start:end], "condition")
        return weeks if weeks <= LONGEST_PREGNANCY_WEEKS else None
    return None


def _cued(clause: Clause, place: int, sentence: Clause) -> Cued | None:
    lead, rest = before(clause.marks, place), after(clause.marks, place)
    if SAID.runs_in_the_family.match(after(sentence.marks, sentence.marks.index(clause.marks[place]))):
        return "family"
    for stance, phrase in SAID.before.items():
        trailing = SAID.after.get(stance)
        if phrase.search(lead) or (trailing and trailing.match(rest)):
            return stance
    return None
