"""The buttons under a reply."""

import calendar
from collections.abc import Iterator
from itertools import count, product
from typing import get_args

from actions.groups.turn import RoomTurn
from actions.meals.references import on_show as listed_rows
from actions.plans.choosing import on_show
from actions.questions import YES_OR_NO
from actions.reply import Button, DecisionView, MealView, Reply, View
from actions.taps import standing
from actions.taps.kinds import Answer, Open, Rate, Say, Settle, Tap, Vote
from actions.turn import Turn
from actions.wording import capitalised, words
from engine.asks import Follows
from engine.diary import resolutions

MOST_BUTTONS = 14  # three meals, six answers to a question, and the critiques
LONGEST_SAY = 500
STARS, SERVINGS, DIETS = (5, 3, 1), (2, 4, 6), ("vegetarian", "vegan")
ASKING_A_FIGURE = ("stars", "taste", "servings", "line", "value", "age", "left")
WEEKDAYS = tuple(calendar.day_name)


def buttons(turn: Turn, reply: Reply) -> list[Button]:
    drawn, answers = {each.view for each in reply.blocks or ()}, _answers(turn, reply)
    found = [*_answering(turn, answers), *_repairs(turn, reply)]
    if isinstance(turn, RoomTurn) and reply.decision:
        found += [*_concessions(turn, reply), *_decision(reply.decision)]
    elif "recipe" in drawn and reply.meals:
        found += _recipe(turn, reply.meals[0])
    else:
        found += _meals(turn, reply, "meals" if "meals" in drawn else None)
    found += _advice(reply)
    others = (each for each in dict.fromkeys(reply.suggestions or ()) if each not in answers and not each.isdigit())
    critiques_last = sorted(others, key=lambda each: _is_a_critique(reply, each))  # and so the first to be cut
    found += [Button(label=capitalised(each), tap=_suggested(turn, reply, each)) for each in critiques_last]
    return _numbered(turn, found[:MOST_BUTTONS])


def _answers(turn: Turn, reply: Reply) -> list[str]:
    """The lab form's are only among the suggestions, where they come first."""
    question, suggestions, skip = turn.dialogue.question, reply.suggestions or [], words("labs.skip")
    if question and question.gaps and skip in suggestions:
        return suggestions[: suggestions.index(skip) + 1]
    return list(question.answers) if question else []


def _answering(turn: Turn, answers: list[str]) -> Iterator[Button]:
    """A unit keeps its case, and the answers to "which meal?" are its places."""
    name, digest = turn.dialogue.question and turn.dialogue.question.name, standing.question(turn)
    rows = listed_rows(turn) if name == "which" else []
    titles = {str(place): turn.catalogue.recipes[row].title for place, row in enumerate(rows, 1)}
    for text in answers:
        label = titles.get(text, text if name == "unit" else capitalised(text))
        yield Button(label=label, tap=Say(text=text, answers=digest), number=int(text) if text in titles else None)


def _repairs(turn: Turn, reply: Reply) -> Iterator[Button]:
    offered = zip(reply.repairs or (), [] if reply.decision else standing.repairs(turn), strict=False)
    for number, (repair, digest) in enumerate(offered, 1):
        tap = Say(text=repair.text[:LONGEST_SAY], answers=digest)
        yield Button(label=repair.text, tap=tap, view="repairs", number=number)


def _advice(reply: Reply) -> Iterator[Button]:
    for each, answer in product(reply.advice or (), get_args(resolutions.Answer)):
        label = words(f"advice.button_{answer}", title=each.title)
        yield Button(label=label, tap=Answer(advice=each.key, answer=answer), view="advice")


def _concessions(turn: RoomTurn, reply: Reply) -> Iterator[Button]:
    for number, (digest, offer) in enumerate(standing.concessions(turn).items(), 1):
        title = turn.title(offer.position.subject.recipe or "")
        yield Button(
            label=words("taps.accepts", who=turn.name(offer.seat), title=title),
            tap=Say(text=words("taps.concede", title=title)[:LONGEST_SAY], answers=digest),
            view="repairs" if reply.repairs else None,
            number=None if reply.decision and reply.decision.candidates else number,
        )


def _decision(decision: DecisionView) -> Iterator[Button]:
    if decision.closed:
        return
    for number, each in enumerate(decision.candidates, 1):
        yield Button(label=each.title, tap=Vote(recipe=each.id), view="decision", number=number)
    leader = max(decision.candidates, key=lambda each: len(each.backers), default=None)
    if leader and leader.backers:
        yield Button(label=words("taps.settle_on", title=leader.title), tap=Settle(recipe=leader.id), view="decision")


def _meals(turn: Turn, reply: Reply, view: View | None) -> Iterator[Button]:
    """Lists of ratings and of one's own recipes have only titles, since some may not be served."""
    shown, question = turn.dialogue.on_show, turn.dialogue.question
    if (shown.plan and shown.plan.start) or (question and question.name in ("which", "taste")):
        return
    is_listed = ("1" in (reply.suggestions or ()) and not reply.repairs) or turn.intent == "show_ratings"
    titles = {each.id: each.title for each in reply.meals or ()}
    titles = titles or {each: turn.title(each) for each in shown.recipes * is_listed if each in turn.catalogue.rows}
    for recipe, title in titles.items():
        number = shown.recipes.index(recipe) + 1 if recipe in shown.recipes and not shown.repairs else None
        yield Button(label=title, tap=Open(recipe=recipe), view=view, number=number)


def _recipe(turn: Turn, meal: MealView) -> Iterator[Button]:
    """A planned meal has the plan's own next steps."""

    def saying(text: str, view: View | None = None) -> Button:
        return Button(label=capitalised(text), tap=Say(text=text, recipe=meal.id), view=view)

    if not on_show(turn):
        catalogue = turn.catalogue
        sizes = [each for each in SERVINGS if meal.serves and each != meal.serves][:2]
        diets = (each for each in DIETS if not Follows(diet=each).allows(catalogue)[catalogue.rows[meal.id]])
        yield saying(words("plans.ask_list"))
        yield from (saying(words("taps.scale", servings=each), "recipe") for each in sizes)
        yield from (saying(words("taps.adapt", diet=each)) for each in [*diets][:1])
    for stars in STARS:
        yield Button(label=words(f"taps.rate_{stars}"), tap=Rate(recipe=meal.id, stars=stars), view="recipe")


def _suggested(turn: Turn, reply: Reply, text: str) -> Tap:
    """Words that lean on the conversation are tied to what they were about."""
    if reply.decision and reply.decision.closed and text == words("groups.ask_recipe"):
        return Open(recipe=reply.decision.candidates[0].id)
    shown = turn.dialogue.on_show.plan
    if text in (words("meals.other"), words("foods.other"), words("plans.ask_why")) or (shown and shown.what == "menu"):
        return Say(text=text, answers=standing.meals(turn))
    if text == words("plans.ask_undo"):
        return Say(text=text, answers=standing.change(turn))
    if text == words("groups.dont_mind"):
        return Say(text=text, answers=standing.decision(turn))
    if (planned := on_show(turn)) and any(day in text for day in WEEKDAYS):
        return Say(text=text, answers=standing.plan(planned))
    return Say(text=text, recipe=reply.meals[0].id if reply.meals and _is_a_critique(reply, text) else None)


def _is_a_critique(reply: Reply, text: str) -> bool:
    """Those of a list are quoted in its instructions."""
    return bool(reply.matches) and any(
        f"“{text}”" in each.text for each in reply.blocks or () if each.view == "buttons"
    )


def _numbered(turn: Turn, found: list[Button]) -> list[Button]:
    """A yes or a no has no number, since a stray one must not delete anything."""
    if turn.dialogue.question and turn.dialogue.question.name in ASKING_A_FIGURE:
        return [each.model_copy(update={"number": None}) for each in found]
    free = count(1 + max([_places(turn), *(each.number or 0 for each in found)]))
    for each in found:
        each.number = None if each.label in YES_OR_NO else each.number or next(free)
    return found


def _places(turn: Turn) -> int:
    """How many numbers mean something already. In a plan of several days, they mean the days."""
    shown, planned = turn.dialogue.on_show, on_show(turn)
    if planned and shown.plan and not shown.plan.when and planned.last_day > max(planned.brief.start, turn.today):
        return max(planned.brief.days, len(standing.repairs(turn)))
    return max(len(shown.recipes), len(shown.advice), len(standing.repairs(turn)), len(standing.concessions(turn)))
