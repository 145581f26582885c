"""What the language pipeline is told of the conversation."""

from actions.advice.statements import AdviceAtHand
from actions.diary.context import diary_context
from actions.groups.memberships import choosing
from actions.health.care import is_critical, whom_of
from actions.health.statements import Named
from actions.leftovers.context import leftovers_context
from actions.meals.references import on_show, referred
from actions.plans.choosing import days_meant, is_at_a_planned_meal, is_planning
from actions.profile.exposure import may_yet_react
from actions.profile.refiling import Facts, last_told
from actions.recipes.gaps import lacks, own_lines, unread_lines
from actions.statements import Context
from actions.taste.rated import rows_like
from actions.turn import Turn
from actions.whom import Whom
from engine.food.shelves import Shelf
from engine.food.vocabulary import vocabulary
from engine.importers.labs.typed import find_results
from engine.labs.results import Told

MOST_TITLES, FEW_TITLES = 20, 5


def context_of(turn: Turn, text: str) -> Context:
    catalogue, dialogue, question = turn.catalogue, turn.dialogue, turn.dialogue.question
    focus = catalogue.recipes[rows[0]] if len(rows := referred(turn)) == 1 else None
    just_told = last_told(turn)
    return Context(
        asked=question.name if question else None,
        asked_of=question.whom if question else None,
        alarmed=dialogue.alarmed and dialogue.last_intent == "emergency",
        exposed=may_yet_react(turn),
        just_warned=dialogue.alarmed,
        last_measures=dialogue.last_measures,
        requesting=dialogue.request.open,
        titles=tuple(catalogue.recipes[row].title for row in on_show(turn)),
        diners=tuple(diner.name for diner in turn.profile.diners if diner.name),
        relatives=tuple(Whom(name=each.name, relation=each.relation) for each in turn.table if each.relation),
        last=dialogue.last,
        allergy_talk=dialogue.allergy_talk,
        had_none=dialogue.had_none,
        just_charted=dialogue.form.live,
        last_medicine=_only_medicine(turn, just_told) if dialogue.form.live else None,
        just_told=len(just_told),
        last_limit=dialogue.last_limit,
        last_whom=dialogue.last_whom,
        scaled=dialogue.on_show.servings is not None or (focus is not None and not dialogue.request.open),
        just_opened=dialogue.last_intent in ("choose", "show_recipe") and dialogue.on_show.servings is not None,
        focused=focus is not None,
        focus_foods=frozenset(kind for food in (focus.foods if focus else ()) for kind in vocabulary().kinds(food)),
        adapted=bool(focus and dialogue.on_show.version(focus.id)),
        delivered=turn.delivery is not None and not turn.delivery.is_only_reports,
        brings_diary=bool(turn.delivery and turn.delivery.diary),
        import_waits=dialogue.import_waits,
        own_titles={} if turn.delivery else _titles_like(turn.own_shelves, text),
        unread=() if turn.delivery else tuple(unread_lines(turn)),
        own_lines=() if turn.delivery else tuple(own_lines(turn)),
        last_out=dialogue.last_out,
        lacks=() if turn.delivery else tuple(lacks(turn)),
        familiar=tuple(catalogue.title_key(catalogue.rows[each]) for each in turn.familiar[:MOST_TITLES]),
        like_titles=tuple(map(catalogue.title_key, rows_like(catalogue, text, FEW_TITLES))),
        rated=bool(dialogue.rated) or dialogue.last_intent == "show_ratings",
        today=turn.calendar_day,
        last_result=_last_result(turn, text),
        just_measured=dialogue.form.last_series if dialogue.form.just_measured else None,
        critical=is_critical(turn),
        groups=choosing(turn),
        charted=bool(turn.profile.charts),
        plan_days=days_meant(turn),
        has_plans=bool(turn.kitchen.plans),
        courses=tuple(name for name, _ in dialogue.on_show.plan.served) if dialogue.on_show.plan else (),
        at_a_planned_meal=is_at_a_planned_meal(turn),
        listing=bool(dialogue.on_show.plan and dialogue.on_show.plan.what == "list"),
        planning=is_planning(turn),
        diary=diary_context(turn, text),
        leftovers=leftovers_context(turn),
        advice=AdviceAtHand(
            items=tuple(piece.item for each in turn.resolutions.values() for piece in each.pieces),
            is_on_show=bool(dialogue.on_show.advice),
            is_fresh=bool(dialogue.on_show.advice) and dialogue.last_intent == "ask_advice",
            last_intent=dialogue.last_intent,
        ),
    )


def _last_result(turn: Turn, text: str) -> Told | None:
    """Of several, it is the one that the message names, so that any line of a report can be corrected."""
    form = turn.dialogue.form
    if form.pending:
        return form.pending[0].told
    if not (form.last and form.live):
        return None
    named = {span.told.test for span in find_results(text, turn.calendar_day)}
    return [form.last[-1], *(each for each in form.last if each.test in named)][-1]


def _titles_like(shelves: list[Shelf], text: str) -> dict[str, str]:
    return {
        each.ids[row]: each.titles[row] for each in filter(len, shelves) for row in rows_like(each, text, MOST_TITLES)
    }


def _only_medicine(turn: Turn, just_told: dict[int | None, Facts]) -> Named | None:
    told = [(owner, key) for owner, facts in just_told.items() for key in facts.change.added.medicines]
    if len(told) != 1:
        return None
    owner, key = told[0]
    return Named(kind="medicine", key=key, whom=whom_of(turn, owner))
