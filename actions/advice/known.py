"""What someone has resolved, one fact at a time, so that each can be shown and forgotten."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from actions.advice import phrases
from actions.phrases import possessive
from actions.turn import Turn
from actions.wording import words
from engine.diary.goals import WEIGHT
from engine.diary.resolutions import Resolutions


class Resolved(NamedTuple):
    owner: int | None
    text: str
    left: dict[str, Any]  # the notes without it


def resolved(turn: Turn) -> Iterator[Resolved]:
    for owner, resolutions in turn.resolutions.items():
        yield from _aims(turn, owner, resolutions)
        for piece in resolutions.answers:
            others = [each for each in resolutions.answers if each != piece]
            yield Resolved(owner, words(f"advice.fact_{piece.answer}", title=piece.title), {"answers": others})
        if check_in := resolutions.check_in:
            text = words("advice.fact_check_in", when=phrases.weekly_time(check_in.due))
            yield Resolved(owner, text, {"check_in": None})


def resolved_lines(turn: Turn) -> Iterator[str]:
    for owner, facts in groupby(resolved(turn), lambda each: each.owner):
        yield words("advice.known", whose=possessive(owner, turn.profile), facts="; ".join(each.text for each in facts))


def _aims(turn: Turn, owner: int | None, resolutions: Resolutions) -> Iterator[Resolved]:
    """Which way the weight is to go is a fact of the chart."""
    chart = turn.profile.chart(owner)
    if goal := resolutions.goal_beside(chart):
        for aim in (each for each in goal.aims if each.measure != WEIGHT or each.to):
            left = goal.model_copy(update={"aims": tuple(each for each in goal.aims if each != aim)})
            yield Resolved(
                owner, words("advice.fact_aim", aim=phrases.aim(aim, chart.body.weight_unit)), {"goal": left}
            )
