"""Taking the verdicts on meals out of a message, so that "the dal was too greasy" is no critique and no dislike."""

from collections.abc import Iterator
from dataclasses import replace

from actions.statements import Context, Verdict
from bot.language.clauses import PEOPLE, SEPARATORS, Clause
from bot.language.intents import QUESTIONS, SMALL_TALK, VERY_SURE
from bot.language.marks import TOPICS, roles
from bot.language.relevance import FAR, NEAR
from bot.language.remarks import RATE, Remark
from bot.language.stars import VERDICTS, figured
from bot.language.summing import BY_ANSWER, sum_up

MOST_MARKS = 400  # a longer message is no verdict
LONGEST_RUN_ON = 30  # marks

_OF_HARM = roles("allergic allergy diagnosis reaction discomfort symptom dysphagia clinician")
_JUST_A_NAME = TOPICS - {"meal", "diet"} | SEPARATORS | roles("word with position numbered number unit it to for be")
_CORRECTING = _JUST_A_NAME | PEOPLE | roles("correction oops negation no")


def take_verdicts(clauses: list[Clause], whole: Clause, context: Context) -> tuple[list[Verdict], list[Clause]]:
    """The verdicts, and the clauses that are left. One that may tell of harm is always among those."""
    if len(whole.marks) > MOST_MARKS:
        return [], clauses
    remarks = [remark for clause in clauses for remark in _split(Remark.of(clause, context), context)]
    if (
        context.rated
        and whole.has("correction")
        and whole.is_only(_CORRECTING)
        and any(each.points for each in remarks)
    ):
        meant = [each for each in remarks if each.points and not each.clause.says("not")]
        return [each.model_copy(update={"corrects": True}) for each in sum_up(meant[:1], context)], []
    leads = [each for place, each in enumerate(remarks) if _leads(each, remarks[:place], whole, context)]
    sounds_so = whole.intent == RATE and whole.confidence > VERY_SURE and whole.distance < NEAR
    if not leads and sounds_so and not any(each.is_general or _tells_of_harm(each.clause) for each in remarks):
        leads = [each for each in remarks if _may_belong(each) and not each.says("not_cooked")][:1]
    if not leads:
        return [], clauses
    taken = [each for each in remarks if each in leads or _goes_along(each) or _introduces(each, remarks, leads)]
    harms = [each.clause for each in remarks if _tells_of_harm(each.clause)]
    cause_unnamed = any(not clause.has("food") for clause in harms)
    rest = [
        each.clause
        for each in remarks
        if each not in taken or each.clause in harms or (cause_unnamed and each.clause.has("food"))
    ]
    return list(sum_up(taken, context)), rest


def _split(remark: Remark, context: Context) -> Iterator[Remark]:
    """As in "loved the second hated the first" and "loved it what should I cook next"."""
    clause = remark.clause
    two_meals = len(remark.places) + sum(mark.role == "dish" for mark in clause.marks) > 1
    for at in range(1, min(len(clause.marks), LONGEST_RUN_ON)) if remark.judges else ():
        asks = VERDICTS.phrases["asking"].match(figured(clause.marks[at:]))
        if not (asks or two_meals):
            continue
        head = Remark.of(replace(clause, marks=clause.marks[:at], asks=False), context)
        tail = replace(clause, marks=clause.marks[at:])
        is_done = (
            head.stated
            or head.says("never_again")
            or (head.judged and head.says("past") and head.clause.has("it", "position"))
        )
        if asks and is_done:
            yield from (head, Remark.of(replace(tail, intent="request_meal", detail="", confidence=1.0), context))
            return
        rest = Remark.of(tail, context)
        if head.judges and (head.places or head.is_a_title) and rest.judges and (rest.places or tail.has("dish")):
            yield from (head, *_split(rest, context))
            return
    yield remark


def _leads(remark: Remark, earlier: list[Remark], whole: Clause, context: Context) -> bool:
    """Whether a clause is a verdict by itself."""
    clause = remark.clause
    if remark.says("unrate") or (remark.says("welcome_back") and context.familiar and not remark.is_general):
        return whole.distance < FAR or not remark.strange
    if context.asked == "which" and _only_names(remark):
        return True
    answers = clause.intent in BY_ANSWER and not whole.has(*_OF_HARM) and not clause.has("oops")
    if context.asked == "taste" and (remark.says("skip") or remark.says("stop") or answers):
        return not remark.is_general
    if not _may_belong(remark) or remark.is_general:
        return False
    points = remark.points or any(each.places or (each.is_a_title and not each.is_general) for each in earlier)
    if not (remark.places or remark.is_a_title or remark.stated) and any(
        _tells_of_harm(each.clause) for each in earlier
    ):
        return False
    if not (points or remark.stated) and any(each.is_general and each.clause.has("food") for each in earlier):
        return False  # "tried olives once, hated them"
    sounds_so = clause.sounds_like(RATE) and whole.distance < (NEAR if remark.strange else FAR)
    if remark.strange and not (sounds_so or remark.places or remark.is_a_title or (points and whole.distance < FAR)):
        return False
    if remark.stated or (context.rating and (remark.judges or sounds_so)):
        return True
    if not (points or context.titles or context.familiar):
        return False
    of_a_meal = points or clause.has("it", "meal") or not clause.has("today")
    in_hindsight = remark.says("past") and of_a_meal and (remark.judged or any(not tag.praise for tag in remark.tags))
    adds_a_tag = context.rated and remark.tags and not clause.has("meal", "dish", "want", "please")
    is_bored = clause.sounds_like("more_meals") and not points  # "had that yesterday"
    by_sound = sounds_so and not remark.says("not_cooked")
    return bool(
        (remark.cooked and not is_bored) or remark.says("never_again") or in_hindsight or adds_a_tag or by_sound
    )


def _may_belong(remark: Remark) -> bool:
    """No question or request does, nor a judgement of how a meal looks."""
    clause = remark.clause
    asks = clause.is_worded_as_question and (clause.asks or clause.intent in QUESTIONS)
    asks = asks or (remark.says("asking") and not remark.says("past"))
    is_ahead = remark.says("ahead") and not (remark.cooked or clause.sounds_like(RATE))
    return bool(remark.stated) or remark.says("never_again") or not (asks or is_ahead)


def _goes_along(remark: Remark) -> bool:
    """Whether it is part of a verdict that is given beside it."""
    clause = remark.clause
    wants_more = clause.has("want", "meal", "critique") and not (remark.says("past") or remark.says("never_again"))
    is_polite = clause.has("please") and clause.intent in SMALL_TALK
    said = remark.judges or remark.cooked or clause.sounds_like(RATE)
    return said and _may_belong(remark) and not (remark.is_general or wants_more or is_polite)


def _introduces(remark: Remark, remarks: list[Remark], leads: list[Remark]) -> bool:
    """Whether it names the meal for a verdict that does not, as in "the tarka dal, 5 stars"."""
    clause, unnamed = remark.clause, [each for each in leads if not (each.places or each.is_a_title)]
    names = remark.places or remark.is_a_title or (remark.points and any(each.stated for each in unnamed))
    if not names or not unnamed or _tells_of_harm(clause):
        return False
    if remarks.index(remark) > remarks.index(unnamed[-1]):
        return bool(remark.places) and _only_names(remark)
    return _only_names(remark) or (_may_belong(remark) and not clause.has("want", "negation", "dislike", "never"))


def _only_names(remark: Remark) -> bool:
    return bool(remark.places or remark.naming) and remark.clause.is_only(_JUST_A_NAME) and not remark.strange


def _tells_of_harm(clause: Clause) -> bool:
    was_eaten = clause.has("food", "dish") and (clause.has("ate") or clause.intent == "exposure")
    return clause.has(*_OF_HARM) or was_eaten or (clause.has("cannot") and clause.has("food"))
