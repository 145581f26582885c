"""Taking the verdicts on meals out of a message, so that "the dal was too greasy" is no critique and no dislike."""

from dataclasses import replace
from statistics import mean

from actions.statements import Context, Verdict, Whom
from bot.language.clauses import SEPARATORS, Clause
from bot.language.diners import subjects
from bot.language.intents import QUESTIONS, SMALL_TALK, VERY_SURE
from bot.language.marks import TOPICS, roles
from bot.language.relevance import FAR, NEAR
from bot.language.remarks import RATE, Remark, name_tasters
from bot.language.stars import VERDICTS
from engine.food.names import key
from engine.taste.opinions import LIKED_STARS, MIDDLING_STARS

_OF_HARM = roles("allergic allergy diagnosis reaction discomfort symptom dysphagia clinician")
_JUST_A_NAME = TOPICS - {"meal", "diet"} | SEPARATORS | roles("word with position numbered number it to for be")
_BY_ANSWER = {"affirm": LIKED_STARS, "deny": 2.0, "no_preference": MIDDLING_STARS}


def take_verdicts(clauses: list[Clause], whole: Clause, context: Context) -> tuple[list[Verdict], list[Clause]]:
    """The verdicts, and the clauses that are left. One that may tell of harm is always among those."""
    clauses = [part for clause in clauses for part in _apart_from_request(clause)]
    remarks = [Remark.of(clause, context) for clause in clauses]
    leads = [each for place, each in enumerate(remarks) if _leads(each, remarks[:place], whole, context)]
    if not leads and whole.intent == RATE and whole.confidence > VERY_SURE and whole.distance < NEAR:
        leads = [each for each in remarks if _may_belong(each) and not each.is_general][:1]
        leads = [] if any(each.is_general for each in remarks) else leads
    if not leads:
        return [], clauses
    taken = [
        each
        for each, following in zip(remarks, [*remarks[1:], None], strict=True)
        if each in leads or _goes_along(each) or (following in leads and _only_names(each))
    ]
    verdicts = [_verdict(group, whom, whole, context) for group, whom in _groups(taken)]
    spent = [each.clause for each in taken if not _may_tell_of_harm(each.clause)]
    return verdicts, [clause for clause in clauses if not any(clause is each for each in spent)]


def _apart_from_request(clause: Clause) -> list[Clause]:
    """As in "loved it what should I cook next"."""
    for place in range(2, len(clause.marks)):
        head, tail = (
            replace(clause, marks=clause.marks[:place], asks=False),
            replace(clause, marks=clause.marks[place:]),
        )
        if VERDICTS.phrases["asking"].match(tail.text) and head.marks[-1].role in (
            "it",
            "word",
            "number",
            "always",
            "dislike",
            "like",
        ):
            remark = Remark.of(head, Context())
            if (
                remark.stated
                or remark.says("never_again")
                or (remark.judged and remark.says("past") and head.has("it", "position"))
            ):
                return [head, replace(tail, intent="request_meal", detail="", confidence=1.0)]
    return [clause]


def _leads(remark: Remark, earlier: list[Remark], whole: Clause, context: Context) -> bool:
    """Whether a clause is a verdict by itself."""
    clause = remark.clause
    if remark.says("unrate") or (remark.says("welcome_back") and context.familiar and not remark.is_general):
        return whole.distance < FAR or not remark.strange
    if context.asked == "which" and _only_names(remark):
        return True
    if context.asked == "taste" and (remark.says("skip") or remark.says("stop") or clause.intent in _BY_ANSWER):
        return not remark.is_general
    if not _may_belong(remark) or remark.is_general:
        return False
    points = remark.place or remark.names_a_food
    if not points and any(each.is_general or _may_tell_of_harm(each.clause) for each in earlier):
        return False  # "tried olives once, hated them"
    sounds_so = clause.sounds_like(RATE) and whole.distance < (NEAR if remark.strange else FAR)
    if remark.strange and not (sounds_so or remark.place or (points and whole.distance < FAR)):
        return False
    if remark.stated or (context.rating and (remark.judges or sounds_so)):
        return True
    if not (points or context.titles or context.familiar):
        return False
    of_a_meal = points or clause.has("it", "meal") or not clause.has("today")
    in_hindsight = remark.says("past") and of_a_meal and (remark.judged or any(not tag.praise for tag in remark.tags))
    adds_a_tag = context.rated and remark.tags and not clause.has("meal", "dish", "want", "please")
    return bool(remark.cooked or remark.says("never_again") or in_hindsight or adds_a_tag or sounds_so)


def _may_belong(remark: Remark) -> bool:
    """No question or request does, nor a judgement of how a meal looks."""
    clause = remark.clause
    asks = clause.is_worded_as_question and (clause.asks or clause.intent in QUESTIONS) and not remark.stated
    asks = asks or (remark.says("asking") and not remark.says("past") and not remark.says("never_again"))
    return not asks and not (remark.says("ahead") and not remark.stated and clause.intent != RATE)


def _goes_along(remark: Remark) -> bool:
    """Whether it is part of a verdict that is given beside it."""
    clause = remark.clause
    wants_more = clause.has("want", "meal", "critique") and not (remark.says("past") or remark.says("never_again"))
    is_polite = clause.has("please") and clause.intent in SMALL_TALK
    said = remark.judges or remark.cooked or clause.sounds_like(RATE)
    return said and _may_belong(remark) and not (remark.is_general or wants_more or is_polite)


def _only_names(remark: Remark) -> bool:
    """As in "the tarka dal, 5 stars"."""
    return bool(remark.place or remark.naming) and remark.clause.is_only(_JUST_A_NAME) and not remark.strange


def _may_tell_of_harm(clause: Clause) -> bool:
    was_eaten = clause.has("food", "dish") and (clause.has("ate") or clause.intent == "exposure")
    return clause.has(*_OF_HARM) or was_eaten or (clause.has("cannot") and clause.has("food"))


def _groups(remarks: list[Remark]) -> list[tuple[list[Remark], Whom | None]]:
    """A verdict ends where another meal is pointed at, or someone else has their say."""
    groups: list[tuple[list[Remark], Whom | None]] = []
    for remark in remarks:
        name_tasters(remark.clause)
        group, whom = groups[-1] if groups else ([], None)
        speaks = remark.judges or remark.guessed
        tasters = subjects(remark.clause, len(remark.clause.marks), [whom]) if speaks else [whom]
        tasters = [None if each == Whom() and not whom else whom if each == Whom() else each for each in tasters]
        is_a_subject = remark.clause.has("dish") and any(each.clause.has("dish") or each.place for each in group)
        moves_on = (
            remark.place
            and any(each.place not in (None, remark.place) or (each.naming and each.judges) for each in group)
        ) or (is_a_subject and any(each.judges for each in group) and not remark.tags)
        if group and not moves_on and tasters == [whom]:
            group.append(remark)
        else:
            groups += [([remark], taster) for taster in tasters]
    return groups


def _verdict(remarks: list[Remark], whom: Whom | None, whole: Clause, context: Context) -> Verdict:
    def anyone(phrase: str) -> bool:
        return any(each.says(phrase) for each in remarks)

    forgets, lifts = anyone("unrate"), anyone("welcome_back")
    passes = (
        context.asked == "taste" and (anyone("skip") or anyone("stop")) and not any(each.judges for each in remarks)
    )
    eaten = any(each.cooked or (each.says("past") and not each.says("not_cooked")) for each in remarks)
    naming = [mark for each in remarks for mark in each.naming if mark.role != "name"]
    return Verdict(
        place=next((each.place for each in remarks if each.place), None),
        name=key(" ".join(mark.text for mark in naming)),
        terms=tuple(mark.term for mark in naming if mark.role in ("dish", "food")),
        everything=anyone("all_ratings" if forgets else "all_of_them"),
        whom=whom,
        stars=None if forgets or lifts or passes else _stars(remarks, whole, context),
        in_figures=any(each.stated for each in remarks),
        never_again=False if lifts else anyone("never_again") or None,
        tags=tuple(tag for each in remarks for tag in each.tags),
        days_ago=max(each.days_ago for each in remarks) if eaten and not forgets and context.asked != "taste" else None,
        cooked=any(each.cooked for each in remarks),
        forgets=forgets and not lifts,
        stops=context.asked == "taste" and anyone("stop"),
    )


def _stars(remarks: list[Remark], whole: Clause, context: Context) -> float | None:
    """Figures overrule words, and words the classifier. Of "nice, but dull" the gripe takes a little off."""
    if stated := [each.stated for each in remarks if each.stated]:
        return stated[-1]
    judged = [each.judged for each in remarks if each.judged and not each.says("never_again")]
    judged = judged or [
        each.guessed for each in remarks if each.guessed and not (each.tags or each.cooked or each.says("never_again"))
    ]
    if context.asked == "taste":
        judged = judged or [_BY_ANSWER[each.clause.intent] for each in remarks if each.clause.intent in _BY_ANSWER]
    if not judged:
        return None
    gripes = any(not tag.praise for each in remarks for tag in each.tags)
    stars = mean(judged)
    return int(2 * (stars - 0.5 * (gripes and stars > MIDDLING_STARS)) + 0.5) / 2
