"""Summing up remarks as verdicts: one for each meal and taster."""

from collections.abc import Iterator
from statistics import mean

from actions.statements import Context, Verdict
from actions.whom import Whom
from bot.language.marks import Mark
from bot.language.statements.diners import subjects
from bot.language.taste.remarks import Remark, name_tasters
from engine.food.names import key
from engine.taste.opinions import LIKED_STARS, MIDDLING_STARS

BY_ANSWER = {"affirm": LIKED_STARS, "deny": 2.0, "no_preference": MIDDLING_STARS}  # in the quick start


def sum_up(remarks: list[Remark], context: Context) -> Iterator[Verdict]:
    verdict = Verdict()
    for group, whom in _groups(remarks, context.last_whom):
        before, verdict = verdict, _verdict(group, whom, context)
        if group[0].echoes and before.stars and not verdict.in_figures:
            differs = group[0].says("refusal")
            stars = (2.0 if before.stars > MIDDLING_STARS else LIKED_STARS) if differs else before.stars
            verdict = verdict.model_copy(update={"stars": stars})
        if places := next((each.places for each in group if each.places), []):
            yield from (verdict.model_copy(update={"place": place}) for place in dict.fromkeys(places))
            continue
        # What is said on the way ("the sauce was thin") does not rename a meal that has been named.
        naming = next((each for each in group if each.is_a_title), None)
        marks = [mark for each in ([naming] if naming else group) for mark in each.naming if mark.role != "name"]
        dishes = [[mark] for mark in marks if mark.role == "dish"]
        for name in dishes if naming and naming.clause.says("both", "each") and len(dishes) > 1 else [marks]:
            yield _named(verdict, name)


def _groups(remarks: list[Remark], last_whom: Whom | None) -> list[tuple[list[Remark], Whom | None]]:
    """A verdict ends where another meal is pointed at, or someone else has their say."""
    groups: list[tuple[list[Remark], Whom | None]] = []
    for remark in remarks:
        name_tasters(remark.clause)
        group, whom = groups[-1] if groups else ([], None)
        tastes = (
            remark.judges or remark.guessed or remark.harm or remark.echoes or remark.clause.says("had", "ate", "tried")
        )
        found = subjects(remark.clause, len(remark.clause.marks), [whom]) if tastes else [whom]
        meant = whom or (last_whom if remark.clause.says("he", "she") else None)  # "they" may be the pancakes
        tasters = [meant if each == Whom() else each for each in found]
        if group and tasters == [whom] and not _moves_on(remark, group):
            group.append(remark)
        elif group and not any(each.judges or each.guessed or each.cooked for each in group):
            groups[-1:] = [([*group, remark], taster) for taster in tasters]
        else:
            groups += [([remark], taster) for taster in tasters]
    return groups


def _moves_on(remark: Remark, group: list[Remark]) -> bool:
    if remark.places and any(each.places for each in group):
        return all(each.places != remark.places for each in group)
    names_another = remark.places or (remark.clause.has("dish") and not remark.tags)
    return (
        bool(names_another)
        and any(each.places or each.is_a_title for each in group)
        and any(each.judges for each in group)
    )


def _verdict(remarks: list[Remark], whom: Whom | None, context: Context) -> Verdict:
    def anyone(phrase: str) -> bool:
        return any(each.says(phrase) for each in remarks)

    forgets, lifts, quizzed = (
        anyone("unrate") or anyone("untag"),
        any(each.lifts_a_ban for each in remarks),
        context.asked == "taste",
    )
    passes = quizzed and (anyone("skip") or anyone("stop")) and not any(each.judges for each in remarks)
    revises = anyone("revise") and not any(each.judges for each in remarks)
    eaten = any(each.cooked or each.says("past") for each in remarks) and not (
        forgets or quizzed or anyone("not_cooked")
    )
    return Verdict(
        everything=anyone("all_ratings" if forgets else "all_of_them"),
        whom=whom,
        stars=None if forgets or lifts or passes or revises else _stars(remarks, quizzed=quizzed),
        in_figures=any(each.stated for each in remarks),
        never_again=False if lifts else anyone("never_again") or None,
        tags=tuple(tag for each in remarks for tag in each.tags if not anyone("unrate")),
        days_ago=max(each.days_ago for each in remarks) if eaten else None,
        planned=next(filter(None, (each.planned for each in remarks)), None),
        cooked=any(each.cooked for each in remarks) and not quizzed,
        harm=max((each.harm for each in remarks if each.harm), default=None),
        recipe=next(filter(None, (each.clause.own_recipe for each in remarks)), None),
        forgets=forgets and not lifts,
        revises=revises,
        stops=quizzed and anyone("stop"),
    )


def _named(verdict: Verdict, marks: list[Mark]) -> Verdict:
    terms = tuple(mark.term for mark in marks if mark.role in ("dish", "food"))
    return verdict.model_copy(update={"name": key(" ".join(mark.text for mark in marks)), "terms": terms})


def _stars(remarks: list[Remark], *, quizzed: bool) -> float | None:
    """Figures overrule words, and words the classifier. What follows "but" counts double, and a gripe takes some."""
    if stated := [each.stated for each in remarks if each.stated]:
        return stated[-1]
    judged = [stars for each in remarks if each.judged for stars in [each.judged] * (1 + (each.clause.link == "but"))]
    unexplained = (each for each in remarks if not (each.tags or each.cooked or each.says("never_again")))
    judged = judged or [each.guessed for each in unexplained if each.guessed]
    judged = judged or [
        BY_ANSWER[each.clause.intent] for each in remarks if quizzed and each.clause.intent in BY_ANSWER
    ]
    if not judged:
        return None
    gripes = mean(judged) > MIDDLING_STARS and any(not tag.praise for each in remarks for tag in each.tags)
    return int(2 * mean(judged) - gripes + 0.5) / 2
