"""Looking back over one person's diary: the goal to judge it by, the review, and the advice that may be given."""

from datetime import timedelta
from functools import cached_property

from actions.advice import foods, pieces, trends
from actions.advice.keeping import Diarist
from actions.advice.pieces import Advised
from engine.diary.entries import Entry
from engine.diary.goals import BODY_MEASURES, WEIGHT, Aim, Goal, Way
from engine.diary.restraints import lowest_target
from engine.diary.retrospect.guidelines import gaps
from engine.diary.retrospect.log import Log
from engine.diary.retrospect.results import Change, Review
from engine.diary.retrospect.review import review
from engine.diary.retrospect.safeguards import above_floor, safeguards
from engine.food.measures import NUTRIENTS
from engine.health.chart import Chart
from engine.health.targets import ENERGY

MOST_ADVICE = 3
OVERWEIGHT_BMI, LEAN_BMI = 25, 22
NOTABLE_LOSS = 0.03  # of the highest weight
RECENT = timedelta(days=60)


class LookBack:
    def __init__(self, diarist: Diarist, implied: Way | None = None) -> None:
        """A question on weight is answered by weight, whatever else they aim for."""
        self.diarist, stated = diarist, diarist.goal or Goal(aims=())
        if implied and all(each.measure != WEIGHT for each in stated.aims):
            stated = Goal(aims=(Aim(measure=WEIGHT, way=implied),))
        self.refusals = [*dict.fromkeys(filter(None, map(diarist.refusal, stated.aims)))]
        self.is_assumed = not stated.aims
        aims = stated.aims or (Aim(measure=WEIGHT, way=_likely_way(diarist.chart)),)
        allowed = (
            _from_here(each, diarist.chart)
            for each in aims
            if not (diarist.refusal(each) or _counts_a_child(diarist, each))
        )
        self.goal = stated.model_copy(update={"aims": tuple(allowed)})

    @cached_property
    def review(self) -> Review:
        diarist, chart = self.diarist, self.diarist.chart
        if not self.goal.aims:
            return Review("barred")
        nutrients = [each.measure for each in self.goal.aims if each.measure in NUTRIENTS and each.measure != ENERGY]
        log = diarist.turn.account.diary.log(diarist.owner, nutrients, chart.weigh_ins, chart.waists)
        resting = [each.key for each in diarist.resolutions.answers if each.is_resting(diarist.today)]
        return review(log, self.goal, chart.supposing(diarist.symptoms), diarist.today, ignored=resting)

    @cached_property
    def advice(self) -> list[Advised]:
        earlier = trends.earlier(self.diarist, self.goal, self.review)
        changes = filter(None, map(self._suiting, self.review.advice))
        daily_kcal = (self.review.now and self.review.now.daily_kcal) or 0
        allowed = above_floor(changes, daily_kcal, safeguards(self.diarist.chart, self.diarist.today))
        return self._fit([pieces.of_change(self.diarist, each, earlier, self._foods(each)) for each in allowed])

    @cached_property
    def eaten_then(self) -> list[Entry]:
        return foods.eaten_in(self.diarist, self.review.then)

    @cached_property
    def eaten_now(self) -> list[Entry]:
        return foods.eaten_in(self.diarist, self.review.now)

    def _foods(self, change: Change) -> tuple[str, ...] | None:
        return foods.held_in(item, self.eaten_then) if (item := foods.brought_in(change)) else None

    def _suiting(self, change: Change) -> Change | None:
        """No food that they must or would rather not eat is advised, though they once ate it."""
        if (item := foods.brought_in(change)) and not foods.is_theirs_to_eat(self.diarist, item, self.eaten_then):
            return foods.without_the_swap(change) if change.replaced else None
        is_of_several = change.subject == "food" and len(self.goal.aims) > 1
        is_crossed = is_of_several and foods.crosses_another_aim(change, self.goal, self.eaten_then, self.eaten_now)
        return None if is_crossed else change

    @cached_property
    def by_guidelines(self) -> list[Advised]:
        diarist = self.diarist
        last = self.review.now.last if self.review.now else diarist.today
        log = Log.of(diarist.turn.account.diary.between(diarist.owner, last - RECENT, last))
        return self._fit([pieces.of_gap(diarist, each) for each in gaps(log, diarist.chart, diarist.today)])

    def _fit(self, found: list[Advised]) -> list[Advised]:
        diarist = self.diarist
        resting = [each.item for each in diarist.resolutions.answers if each.is_resting(diarist.today)]
        fresh = [each for each in found if not any(pieces.is_about(each.piece, item) for item in resting)]
        fitting = diarist.fitting([each.piece for each in fresh])
        return [each for each in fresh if each.piece in fitting][:MOST_ADVICE]


def _likely_way(chart: Chart) -> Way:
    """Someone who is heavy, or has lost weight and is not lean, is likely to be losing it on purpose."""
    kgs, bmi = [kg for _, kg in chart.weigh_ins], chart.body.bmi
    has_lost = bool(kgs) and min(kgs[kgs.index(max(kgs)) :]) < (1 - NOTABLE_LOSS) * max(kgs)
    is_lean = bmi < LEAN_BMI if bmi else bool(kgs) and kgs[-1] < lowest_target(WEIGHT, chart)
    return "lower" if (bmi or 0) >= OVERWEIGHT_BMI or (has_lost and not is_lean) else "keep"


def _counts_a_child(diarist: Diarist, aim: Aim) -> bool:
    return aim.measure in (*BODY_MEASURES, ENERGY) and diarist.is_uncounted


def _from_here(aim: Aim, chart: Chart) -> Aim:
    """Nobody is advised on past their target."""
    return Aim(measure=WEIGHT, way="keep") if trends.is_reached(aim, chart.body.weight_kg) else aim
