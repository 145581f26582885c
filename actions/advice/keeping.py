"""Reading and storing what someone has resolved, and what their health allows of it."""

from typing import Any

from actions import phrases
from actions.diary import edits
from actions.diary.phrases import counting_for
from actions.profile.table import find
from actions.turn import Turn
from actions.wording import capitalised, words
from engine.diary import restraints
from engine.diary.foods.items import has_other_words, own_word
from engine.diary.goals import Aim, Goal
from engine.diary.resolutions import Piece, Resolutions
from engine.health.chart import Chart, DailyLimit
from engine.health.filing import filed
from engine.health.regimen import regimen
from engine.health.targets import ENERGY


class Diarist:
    """The speaker, or someone they cook for."""

    def __init__(self, turn: Turn, owner: int | None) -> None:
        self.turn, self.owner, self.today = turn, owner, turn.calendar_day
        self.chart, self.symptoms = turn.profile.chart(owner), turn.symptoms(owner)
        self.who, self.whose = phrases.person(owner, turn.profile), phrases.possessive(owner, turn.profile)

    @staticmethod
    def meant(turn: Turn) -> "Diarist | None":
        """None, with a word on why, for someone whom Ladle does not know."""
        if (whom := turn.reading.advice.whom) is None:
            return Diarist(turn, None)
        if len(found := find(turn, whom)) == 1:
            return Diarist(turn, found[0].id)
        turn.say("advice.which_diner" if found else "advice.unknown_diner")
        return None

    @property
    def resolutions(self) -> Resolutions:
        return self.turn.resolutions.get(self.owner, Resolutions())

    @property
    def goal(self) -> Goal | None:
        return self.resolutions.goal_beside(self.turn.profile.chart(self.owner))

    @property
    def must_not_diet(self) -> bool:
        return restraints.against_dieting(self.chart, self.today, self.symptoms) is not None

    @property
    def is_harmed_by_figures(self) -> bool:
        """With an eating disorder, or as a child who keeps their own diary."""
        is_young = self.owner is None and restraints.is_a_child(self.chart, self.today)
        return is_young or restraints.struggles_with_eating(self.chart, self.today, self.symptoms)

    @property
    def is_uncounted(self) -> bool:
        return counting_for(self.turn, self.owner) == "uncounted"

    def energy_if_capped(self, kcal: float) -> float:
        """The day's target, were they to set themselves this limit."""
        told = Chart(owner=self.owner, limits=(DailyLimit(nutrient=ENERGY, direction="less", value=kcal),))
        return regimen(filed(self.chart, told, self.today), self.today, self.symptoms).energy.kcal

    def fitting(self, pieces: list[Piece]) -> list[Piece]:
        found = restraints.still_fitting(pieces, self.turn.profile, self.owner, self.today, self.symptoms)
        return [each for each in found if not (each.cuts and self.is_uncounted)]

    def refusal(self, aim: Aim) -> str | None:
        """Why this is no aim for them."""
        if rule := restraints.against(aim, self.chart, self.today, self.symptoms):
            is_dieting = rule.key == restraints.NO_WEIGHT_LOSS
            return rule.says if is_dieting else self.words("against_guideline", about=rule.about)
        if self.is_harmed_by_figures:
            return self.words("no_figures")
        if self.is_uncounted and restraints.is_dieting(aim):
            return self.words("needs_age")
        if restraints.is_too_low(aim, self.chart):
            return self.words("too_low" if self.chart.body.height_cm else "needs_height")
        return self.words("too_steep") if restraints.is_too_steep(aim) else None

    def word_for(self, item: str) -> str:
        """Cookie, to someone who never logs a biscuit."""
        return own_word(item, self.turn.account.diary.names(self.owner, item)) if has_other_words(item) else item

    def words(self, name: str, /, **values: object) -> str:
        were = "were" if self.owner is None else "was"
        return words(f"advice.{name}", who=self.who, whose=self.whose, were=were, **values)

    def say(self, name: str, /, **values: object) -> None:
        self.turn.utter(capitalised(self.words(name, **values)))

    def resolve(self, **parts: Any) -> None:
        """At their word, so it can be undone."""
        edits.note(self.turn, self.owner, **parts)
        self.turn.reread_resolutions()

    def note(self, **parts: Any) -> None:
        self.turn.account.diary.note(self.owner, **parts)
        self.turn.reread_resolutions()
