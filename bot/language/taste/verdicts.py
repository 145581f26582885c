"""Taking the verdicts on meals out of a message, so that "the dal was too greasy" is no critique and no dislike."""

from collections.abc import Iterator
from dataclasses import replace

from actions.statements import STANDING, Context, Verdict
from bot.language.clauses import PEOPLE, SEPARATORS, Clause
from bot.language.intents import QUESTIONS, SMALL_TALK, VERY_SURE
from bot.language.marks import TOPICS, roles
from bot.language.relevance import FAR, NEAR
from bot.language.taste.remarks import RATE, Remark
from bot.language.taste.stars import VERDICTS, figured, says
from bot.language.taste.summing import BY_ANSWER, sum_up

MOST_MARKS = 400  # a longer message is no verdict
LONGEST_RUN_ON = 30  # marks
SHORT_ANSWER = 6  # marks

_JUST_A_NAME = TOPICS - {"meal", "diet"} | SEPARATORS | roles("word with position numbered number unit it to for be")
_CORRECTING = _JUST_A_NAME | PEOPLE | roles("correction oops negation no")


def take_verdicts(clauses: list[Clause], whole: Clause, context: Context) -> tuple[list[Verdict], list[Clause]]:
    """The verdicts, and the clauses that are left. One that may tell of harm or of a diet is always among those."""
    if len(whole.marks) > MOST_MARKS or whole.is_settled:
        return [], clauses
    context = context.model_copy(update={"rated": context.rated or whole.says("star", "stars")})
    remarks = [remark for clause in clauses for remark in _split(Remark.of(clause, context), context)]
    meant = [each for each in remarks if each.points and not each.clause.says("not")][:1]
    if context.rated and meant and whole.has("correction") and whole.is_only(_CORRECTING):
        return [each.model_copy(update={"corrects": True}) for each in sum_up(meant, context)], []
    if not (leads := _leading(remarks, whole, context)):
        return [], clauses
    taken = [each for each in remarks if each in leads or _goes_along(each) or _introduces(each, remarks, leads)]
    cause_unnamed = any(each.tells_of_harm and not each.clause.has("food") and not each.harm for each in remarks)

    def says_more(remark: Remark) -> bool:
        names_a_food = remark.clause.has("food")
        warns = remark.tells_of_harm and (names_a_food or not remark.harm)
        has_a_rule = remark.clause.has("diet", "never") and remark.clause.has("self") and not remark.is_a_title
        return warns or (has_a_rule and remark.clause.has("diet", "food")) or (names_a_food and cause_unnamed)

    return list(sum_up(taken, context)), [each.clause for each in remarks if each not in taken or says_more(each)]


def _leading(remarks: list[Remark], whole: Clause, context: Context) -> list[Remark]:
    """The clauses that are verdicts by themselves. Failing any, the message as a whole may be one."""
    is_ours = any(each.places or each.is_a_title for each in remarks)
    blames_a_food = context.asked == "allergen" and context.rated and whole.has("food")
    if blames_a_food or says("disowning", whole.text) or (says("elsewhere", whole.text) and not is_ours):
        return []
    leads = [each for place, each in enumerate(remarks) if _leads(each, remarks[:place], whole, context)]
    is_about_a_food = any(each.is_general or (each.tells_of_harm and each.clause.has("food")) for each in remarks)
    if is_about_a_food:  # "I had mussels, and they gave me a rash"
        return [each for each in leads if not each.harm or each.places or each.planned or each.is_a_title]
    sounds_so = whole.intent == RATE and whole.confidence > VERY_SURE and whole.distance < NEAR
    if leads or not sounds_so or any(each.tells_of_harm for each in remarks):
        return leads
    return [each for each in remarks if _may_belong(each) and not each.says("not_cooked")][:1]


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
    clause, at_hand = remark.clause, bool(context.titles or context.familiar)
    if (
        remark.says("unrate")
        or (remark.says("revise") and at_hand)
        or (remark.says("untag") and remark.tags)
        or (remark.lifts_a_ban and context.familiar and not remark.is_general)
    ):
        return whole.distance < FAR or not remark.strange
    if _answers(remark, whole, context):
        return True
    if not _may_belong(remark) or remark.is_general:
        return False
    named = [
        each for each in (*earlier, remark) if each.places or each.planned or (each.is_a_title and not each.is_general)
    ]
    if remark.harm:
        is_pointed = clause.has("it") or any(each.judges or each.cooked or each.clause.has("it") for each in earlier)
        return bool(named) or (at_hand and is_pointed and not (context.last and context.last.stance in STANDING))
    # "It" may be the food that was just named: "tried olives once, hated them".
    of_a_food = any(each.tells_of_harm or (each.is_general and each.clause.has("food", "diet")) for each in earlier)
    if of_a_food and not (named or remark.stated):
        return False
    sounds_so = clause.sounds_like(RATE) and whole.distance < (NEAR if remark.strange else FAR)
    if remark.strange and not (sounds_so or named or (remark.points and whole.distance < FAR)):
        return False
    if remark.stated or (context.rating and sounds_so):
        return True
    return bool(named or remark.points or at_hand) and _looks_back(remark, context, sounds_so=sounds_so)


def _answers(remark: Remark, whole: Clause, context: Context) -> bool:
    """Whether it says which meal was meant, or how it was, when Ladle has asked."""
    if context.asked == "which":
        return _only_names(remark)
    if (
        not context.rating
        or remark.is_general
        or whole.has("allergic", "allergy", "oops")
        or not _is_a_statement(remark)
    ):
        return False
    if context.asked == "taste" and (remark.says("skip") or remark.says("stop") or remark.clause.intent in BY_ANSWER):
        return True
    return remark.judges and _may_belong(remark) and (not remark.strange or len(whole.marks) <= SHORT_ANSWER)


def _looks_back(remark: Remark, context: Context, *, sounds_so: bool) -> bool:
    """Whether it speaks of a meal that was eaten. "Too greasy", of one that was only offered, is a critique."""
    clause = remark.clause
    of_a_meal = remark.points or clause.has("it", "meal") or not clause.has("today")
    finds_fault = any(not tag.praise for tag in remark.tags)
    is_bored = clause.sounds_like("more_meals") and not (remark.points or context.focused)  # "had that yesterday"
    return any(
        (
            remark.cooked and not is_bored,
            remark.says("never_again"),
            of_a_meal and remark.says("past") and (remark.judged or finds_fault),
            context.rated and remark.tags and not clause.has("meal", "dish", "want", "please"),
            sounds_so and not remark.says("not_cooked"),
        )
    )


def _is_a_statement(remark: Remark) -> bool:
    """And no question, wish or supposition. "Can I give it 4 stars?" is one all the same."""
    clause = remark.clause
    if remark.stated:
        return not remark.says("supposing") and not remark.says("inquiring")
    asks = clause.is_worded_as_question and (clause.asks or clause.intent in QUESTIONS)
    return not (asks or remark.says("inquiring") or remark.says("supposing"))


def _may_belong(remark: Remark) -> bool:
    """No request does, nor a judgement of how a meal looks."""
    requests = remark.says("asking") and not remark.says("past")
    is_ahead = remark.says("ahead") and not (remark.cooked or remark.clause.sounds_like(RATE))
    return remark.says("never_again") or (_is_a_statement(remark) and bool(remark.stated or not (requests or is_ahead)))


def _goes_along(remark: Remark) -> bool:
    """Whether it is part of a verdict that is given beside it."""
    clause = remark.clause
    wants_more = clause.has("want", "meal", "critique") and not (remark.says("past") or remark.says("never_again"))
    is_polite = clause.has("please") and clause.intent in SMALL_TALK
    said = remark.judges or remark.cooked or remark.harm or remark.echoes or clause.sounds_like(RATE)
    return said and _may_belong(remark) and not (remark.is_general or wants_more or is_polite)


def _introduces(remark: Remark, remarks: list[Remark], leads: list[Remark]) -> bool:
    """Whether it names the meal for a verdict that does not, as in "the tarka dal, 5 stars"."""
    clause, unnamed = remark.clause, [each for each in leads if not (each.places or each.is_a_title)]
    names = remark.places or remark.is_a_title or (remark.points and any(each.stated for each in unnamed))
    if not names or not unnamed or remark.tells_of_harm:
        return False
    if remarks.index(remark) > remarks.index(unnamed[-1]):
        return bool(remark.places) and _only_names(remark)
    return _only_names(remark) or (_may_belong(remark) and not clause.has("want", "negation", "dislike", "never"))


def _only_names(remark: Remark) -> bool:
    return bool(remark.places or remark.naming) and remark.clause.is_only(_JUST_A_NAME) and not remark.strange
