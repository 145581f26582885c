"""Figures that the words around them do not explain: a day's energy that is asked about, and a bare weigh-in."""

import re

from actions.advice.statements import AdviceTalk
from actions.diary.statements import DiaryTalk, Showing
from actions.health.statements import Build, HealthTalk
from actions.statements import Context, Reading
from actions.whom import Whom
from bot.language.advice.phrases import said
from bot.language.health.telling import TELLING
from bot.language.remainders import lasts
from engine.health.targets import ENERGY


def low_intake_in(text: str) -> float | None:
    """As in "can I eat 800 calories a day?" and "what about a five-day fast?"."""
    if not said().supposing.search(text) or said().no_intake.search(text) or said().not_of_theirs.search(text):
        return None
    if not (found := said().intake.search(text)):
        return 0 if said().fasting.search(text) else None
    is_of_a_day = found["a_day"] or (said().of_a_day.search(text) and not said().of_a_meal.search(text))
    kcal = float(re.sub(r"\D", "", found["kcal"]))
    return kcal if kcal < said().low_kcal and is_of_a_day else None


def asking_of_intake(kcal: float, whom: Whom | None, reading: Reading) -> tuple[str, Reading]:
    """A question sets no limit."""
    limits = tuple(each for each in reading.health.limits if each.limit.nutrient != ENERGY)
    return "show_targets", Reading(
        advice=AdviceTalk(kcal_a_day=kcal, whom=whom),
        statements=tuple(each for each in reading.statements if lasts(each) and each.kind != "asks"),
        health=reading.health.model_copy(update={"limits": limits, "nutrients": (ENERGY,), "whom": whom}),
        swallowing=reading.swallowing,
        infant=reading.infant,
    )


def read_follow_up(text: str, context: Context) -> tuple[str, Reading] | None:
    """ "87.1 now" and "chart please" are of what was last talked of."""
    if context.speaker or context.last_result:
        return None
    series = context.diary.series
    if context.diary.weighs and (dated := said().dated_weigh_in.search(text)):
        return TELLING, Reading(health=HealthTalk(builds=(Build(bare_weight=float(dated["figure"])),)))
    if said().charting.search(text):
        if series:
            return "show_labs", Reading(health=HealthTalk(series=(series,)))
        is_of_the_diary = context.diary.fresh and not context.diary.of_another
        return ("show_diary", Reading(diary=DiaryTalk(showing=Showing(week=True)))) if is_of_the_diary else None
    if not (series and (told := said().weigh_in.match(text))) or (context.asked and not told["decimal"]):
        return None
    build = Build.model_validate({f"bare_{series}": told["figure"]})
    return (TELLING, Reading(health=HealthTalk(builds=(build,)))) if told["lead"] or told["tail"] else None
