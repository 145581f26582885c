"""What in a diary is a matter for a doctor, whatever the goal."""

from collections import Counter
from datetime import timedelta
from statistics import median

from actions.advice import trends
from actions.advice.answering import set_aside
from actions.advice.looking import LookBack
from engine.diary.goals import WEIGHT

LATELY, FEWEST_DAYS = timedelta(days=28), 7
SCANT_KCAL, SCANT_SHARE = 1100, 0.6  # the second is of what is needed, and decides for a small child
HALF_A_YEAR, NOTABLE_LOSS = timedelta(days=183), 0.05  # as in NICE CG32


def raise_concern(look: LookBack) -> bool:
    """Returns whether one is grave enough that no advice may follow."""
    diarist = look.diarist
    if look.review.outcome == "too fast":
        diarist.say("too_fast")
        set_aside(diarist, [each for each in diarist.resolutions.answered("follow") if each.cuts])
        return True
    if is_scant := _is_scant(look):
        diarist.say("scant")
    if diarist.must_not_diet and _has_lost_much(look):
        diarist.say("wasting")
    elif _may_be_unintended(look):
        diarist.say("unintended")
    return is_scant


def _is_scant(look: LookBack) -> bool:
    diarist, now = look.diarist, look.review.now
    last, kcal = now.last if now else diarist.today, Counter[object]()
    for entry in diarist.turn.account.diary.between(diarist.owner, last - LATELY, last):
        if entry.kind == "food" and entry.energy_kcal:
            kcal[entry.day] += round(entry.energy_kcal)
    least = min(SCANT_KCAL, SCANT_SHARE * diarist.turn.regimen(diarist.owner).energy.kcal)
    return len(kcal) >= FEWEST_DAYS and median(kcal.values()) < least


def _has_lost_much(look: LookBack) -> bool:
    today = look.diarist.today
    kgs = [
        kg
        for _, kg in trends.by_week([e for e in look.diarist.chart.weigh_ins if today - HALF_A_YEAR <= e[0] <= today])
    ]
    return bool(kgs) and kgs[-1] < (1 - NOTABLE_LOSS) * max(kgs)


def _may_be_unintended(look: LookBack) -> bool:
    diarist, now = look.diarist, look.review.now
    if diarist.chart.body.goal == "lose" or diarist.turn.reading.advice.implied == "lower":
        return False
    is_falling = now and now.verdict != "unknown" and now.trends.get(WEIGHT, 0) <= -trends.STEADY_A_WEEK
    return bool(is_falling) or _has_lost_much(look)
