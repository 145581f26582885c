"""Saying what can stand in for a food."""

from actions import phrases
from actions.meals.cautions import minds_labels
from actions.statements import Swapping
from actions.turn import Turn
from actions.wording import bulleted, capitalised, words
from engine.asks import Term
from engine.food.lines.phrasing import PHRASING
from engine.food.recipes import Recipe
from engine.food.vocabulary import vocabulary
from engine.swaps import StandIn, stand_ins
from engine.swaps.screen import Screen

MOST_STAND_INS = 5


def advise(turn: Turn, wish: Swapping, recipe: Recipe | None = None) -> None:
    for term in wish.out:
        usual = PHRASING.usual.get(term.topic, term.topic)  # "flour" is plain flour
        food, options = phrases.name(term), stand_ins(usual, turn.requirements, vocabulary(), recipe=recipe)
        for new in wish.instead:
            turn.utter(_verdict(turn, term, new, options))
        if options:
            heading = words("swaps.options", old=options[0].old.text.partition(",")[0])
            turn.utter(bulleted(heading, (_option(each, options[0]) for each in options[:MOST_STAND_INS])))
        else:
            turn.say("swaps.none_suits" if stand_ins(usual, [], vocabulary()) else "swaps.none_known", food=food)
    if minds_labels(turn.requirements):
        turn.say("contents.varies")


def _verdict(turn: Turn, old: Term, new: Term, options: list[StandIn]) -> str:
    names = {"new": phrases.name(new), "old": phrases.name(old)}
    if broken := new.topic in vocabulary() and Screen(turn.requirements, vocabulary()).broken_by(new.topic):
        return words("swaps.verdict_no", rule=phrases.cite(broken, turn.profile), **names)
    usual = any(each.food and new.topic in vocabulary().kinds(each.food) for each in options)
    return capitalised(words("swaps.verdict_yes" if usual else "swaps.verdict_unusual", **names))


def _option(option: StandIn, first: StandIn) -> str:
    text = option.new.text if option.new else words("swaps.leave_it_out")
    role = f" ({option.role})" if option.role != first.role and option.role else ""
    return f"{capitalised(text)}{role}. {option.tip}".strip()
