"""Diets, foods and wishes that a condition or a medicine speaks against."""

from collections.abc import Callable

from actions.health import phrases
from actions.health.guidance import say_guidance
from actions.statements import Stance
from actions.turn import Turn
from actions.wording import capitalised, words
from engine.asks import Ask, Follows, Leans, Limit
from engine.food.diets import DIETS
from engine.food.vocabulary import vocabulary


def mind_diets(turn: Turn) -> None:
    """When either is first told. A diet that is refused is not applied."""
    if not turn.profile.charts or turn.health.warning or turn.intent == "ask_may_eat":
        return
    request, applied = turn.dialogue.request, turn.regimen(None).applied
    diets = [
        term.topic for term in turn.reading.terms(Stance.WANTS, Stance.FOLLOWS, Stance.LIKES) if term.topic in DIETS
    ]
    if turn.health.told:
        diets += [
            each.ask.diet for each in turn.profile.requirements if isinstance(each.ask, Follows) and not each.owner
        ]
    for diet in dict.fromkeys(diets):
        if _is_refused(turn, diet, "foods.not_applied", turn.health.warning.append):
            request.requirements = [each for each in request.requirements if each.ask not in _asks_of(diet)]
    earlier = turn.dialogue_before.request.requirements
    request.requirements = [each for each in request.requirements if each in earlier or not _is_barred(turn, each.ask)]
    for term in turn.reading.terms(Stance.WANTS):
        if against := [each for each in applied if vocabulary().traces(term.topic) & {*each.rule.limit}]:
            turn.say("foods.kept_low", food=capitalised(term.said), causes=phrases.causes(against))
            say_guidance(turn, None, [each for each in against if each.rule.care])


def is_unwise(turn: Turn, ask: Ask) -> bool:
    """For a plan, as keto is with some medicines. If so, the person is told why."""
    diets = (diet for diet in DIETS if ask in _asks_of(diet))
    return any(_is_refused(turn, diet, "plans.not_applied", turn.utter) for diet in diets) or _is_barred(turn, ask)


def _asks_of(diet: str) -> list[Ask]:
    return [Follows(diet=diet), *Follows(diet=diet).limits]


def _is_refused(turn: Turn, diet: str, refusal: str, tell: Callable[[str], None]) -> bool:
    """One that is only warned of is not."""
    applied = turn.regimen(None).applied
    if refusing := [each for each in applied if diet in each.rule.refuses]:
        tell(words(refusal, diet=capitalised(diet), causes=phrases.causes(refusing)))
    warning = [] if refusing else [each for each in applied if diet in each.rule.warns]
    if warning:
        turn.say("foods.warned", diet=capitalised(diet), causes=phrases.causes(warning))
    say_guidance(turn, None, refusing or warning)
    return bool(refusing)


def _is_barred(turn: Turn, ask: Ask) -> bool:
    """More iron with a high ferritin, say, or fewer calories with an eating disorder."""
    if not isinstance(ask, Leans | Limit):
        return False
    if against := [each for each in turn.regimen(None).applied if ask.direction in each.rule.bars.get(ask.measure, ())]:
        nutrient = phrases.nutrient_names([ask.measure])
        turn.say("foods.set_aside", nutrient=nutrient, way=ask.direction, causes=phrases.causes(against))
        say_guidance(turn, None, against)
    return bool(against)
