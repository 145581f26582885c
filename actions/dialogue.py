"""Where a conversation stands. It lives in a Rasa slot; what lasts is in the person's profile."""

from datetime import date, datetime, timedelta
from typing import get_args

from pydantic import AwareDatetime, BaseModel, Field

from actions.accounts.statements import Pending
from actions.diary.state import AtHand, DiaryChange
from actions.groups.notes import GroupNotes
from actions.health.form_state import LabForm
from actions.health.statements import Gap
from actions.leftovers.state import Leftovers
from actions.plans.shown import PlanOnShow
from actions.statements import About, AllergyTalk, Line, Verdict
from actions.whom import Whom
from engine.advice.repair import Repair
from engine.asks import Limit, Term, With
from engine.datafiles import Record
from engine.food.drafts import Draft
from engine.health.changes import Change
from engine.people import Diner
from engine.plans.brief import Mealtime
from engine.requirements import Requirement
from engine.swaps import Version
from engine.taste.opinions import Opinion
from engine.taste.palate import OFFERED_REST_DAYS

SLOT = "dialogue"
MOST_UNDO_STEPS = 5
DAY_STARTS = timedelta(hours=4)  # so that "tonight" outlasts midnight
STILL_TALKING = timedelta(hours=1)
# These need a plain yes.
OF_CONSEQUENCE = ("removal", "deletion", "discarding", "unrating", "linking", "unlinking", "erasing")


def day_of(moment: datetime) -> date:
    return (moment - DAY_STARTS).date()


class Request(BaseModel):
    """What holds just now."""

    open: bool = False
    requirements: list[Requirement] = []
    waived: list[Requirement] = []  # standing ones, set aside by an accepted repair
    excused: list[Requirement] = []  # standing ones that are "fine tonight"
    adapting: list[Requirement] = []  # asked of one recipe, so they give way to another
    servings: int | None = None
    for_a_menu: bool = False  # the servings are, and so go with it
    away: list[int] = []
    away_for: str | None = None  # one meal, or else the whole day
    joining: list[int] = []
    asked: list[str] = []
    dial: int | None = None  # between taste and health, for today
    alarm_raised: bool = False  # and not yet recalled before a meal
    symptoms: list[str] = []
    supposed: list[str] = []  # nobody's conditions, as in "a diabetic-friendly dinner"

    @property
    def mealtime(self) -> Mealtime | None:
        """That is asked for."""
        topics = {term.topic for each in self.requirements if isinstance(each.ask, With) for term in each.ask.any_of}
        return "snack" if "dessert" in topics else next((each for each in get_args(Mealtime) if each in topics), None)

    @property
    def set_aside(self) -> list[Requirement]:
        return [*self.waived, *self.excused]


class OnShow(BaseModel):
    recipes: list[str] = []
    focus: str | None = None  # the one last opened, which "it" means
    servings: int | None = None  # that the focus was shown for
    steps: dict[str, int] = {}  # the one last read out, by recipe
    repairs: list[Repair] = []
    versions: list[Version] = []  # the adapted recipes, each after the one it is made from
    food_sets: int = 0  # how many have been offered in a row, if a day's foods are on show
    foods_for: int | None = None  # a diner
    plan: PlanOnShow | None = None
    advice: list[str] = []  # by key
    advice_for: int | None = None  # a diner

    @property
    def focus_is_adapted(self) -> bool:
        return any(version.id == self.focus for version in self.versions)

    def version(self, recipe_id: str) -> Version | None:
        return next((version for version in self.versions if version.id == recipe_id), None)

    def original(self, recipe_id: str) -> str:
        while version := self.version(recipe_id):
            recipe_id = version.recipe
        return recipe_id

    def next_day(self) -> "OnShow":
        """A shopping list is still being ticked off, but a stray "cheaper" no longer changes a plan."""
        if self.plan and self.plan.what != "list":
            kept = self.focus or self.plan.what == "menu"
            return self.model_copy(update={"plan": None}) if kept else OnShow()
        return self.model_copy(update={"repairs": []})

    def replaced_by(self, recipes: list[str]) -> "OnShow":
        """An adapted recipe lasts for as long as it is on show."""
        return OnShow(recipes=recipes, versions=self.versions if any(map(self.version, recipes)) else [])


class Question(Record):
    name: str
    text: str
    answers: tuple[str, ...] = ()
    requirements: tuple[Requirement, ...] = ()  # what a yes or a no decides on
    whom: Whom | None = None
    recipes: tuple[str, ...] = ()  # that a yes deletes, or that the quick start has asked about
    line: Line | None = None
    verdict: Verdict | None = None  # that the answer completes
    changes: tuple[Change, ...] = ()  # that a yes makes to charts
    gaps: tuple[Gap, ...] = ()  # the slots of the lab form that are empty, if the question is that form's
    account: Pending | None = None
    owner: int | None = None  # of the diary that a yes deletes

    @property
    def form(self) -> str:
        return "lab_form" if self.gaps else "question_form"


class Step(Record):
    """What one turn changed, so that it can be undone."""

    added: tuple[Requirement, ...]
    removed: tuple[Requirement, ...]
    diners: tuple[Diner, ...]
    answered: bool  # the allergy question
    request: Request
    on_show: OnShow
    drafts: dict[str, Draft | None] = Field(default_factory=dict)  # own recipes as they were; None if they were not
    tables: dict[str, bool] = Field(default_factory=dict)  # food tables that were added to, and whether each was new
    opinions: tuple[Opinion, ...] = ()  # as they were
    dial: int | None = None  # as it was, if it was moved
    changes: tuple[Change, ...] = ()  # to charts
    kitchen: int | None = None  # the edition that it was, if it was changed
    kitchen_edited: bool = False  # and not only checked against the other changes
    diary: DiaryChange = DiaryChange()
    leftovers: Leftovers | None = None  # as they were, if they were changed

    @property
    def lasts(self) -> bool:
        """Whether there is anything to undo on a later day."""
        stored = self.added or self.removed or self.opinions or self.changes or self.diary
        return bool(stored) or {self.dial, self.kitchen} != {None}


class Dialogue(BaseModel):
    at: AwareDatetime | None = None
    day: date | None = None  # that the request is for
    request: Request = Field(default_factory=Request)
    on_show: OnShow = Field(default_factory=OnShow)
    question: Question | None = None
    history: list[Step] = []
    last: About | None = None
    allergy_talk: AllergyTalk | None = None
    had_none: bool = False  # the last message first said that they have no allergies, and named no food
    last_limit: Limit | None = None
    last_measures: tuple[str, ...] = ()
    last_whom: Whom | None = None
    last_out: tuple[Term, ...] = ()  # the foods that a stand-in was last wanted for
    rated: tuple[str, ...] = ()  # the recipe that the last message gave a verdict on
    verdict: Verdict | None = None  # that one
    last_intent: str = ""
    offered: dict[str, date] = Field(default_factory=dict)  # the recipes of the last few days' lists, and when
    alarmed: bool = False
    exposed_at: datetime | None = None  # when it was last told that an allergen had been eaten
    form: LabForm = Field(default_factory=LabForm)
    import_waits: bool = False  # part of a diary is in the store, until a question is answered
    disclaimed: bool = False  # they have been told that this is not medical advice
    group: GroupNotes = Field(default_factory=GroupNotes)
    diary: AtHand = Field(default_factory=AtHand)
    leftovers: Leftovers = Field(default_factory=Leftovers)

    @property
    def undoable_imports(self) -> list[str]:
        return [step.diary.imported for step in self.history if step.diary.imported]

    def as_of(self, now: datetime) -> "Dialogue":
        """On a new day the request has lapsed, though yesterday's meals can still be asked about."""
        today, leftovers = day_of(now), self.leftovers.as_of(now)
        if self.day in (None, today) or (self.at and abs(now - self.at) < STILL_TALKING):
            return self.model_copy(update={"at": now, "day": self.day or today, "leftovers": leftovers})
        lapsed: dict[str, object] = {"request": Request(), "on_show": self.on_show.next_day()}
        history = [step.model_copy(update=lapsed, deep=True) for step in self.history if step.lasts]
        offered = {recipe: day for recipe, day in self.offered.items() if (today - day).days < OFFERED_REST_DAYS}
        kept = Dialogue(
            at=now,
            day=today,
            on_show=self.on_show.next_day(),
            history=history,
            last_whom=None if self.last_whom and self.last_whom.guest else self.last_whom,  # for "he loved it"
            offered=offered,
            import_waits=self.import_waits,
            disclaimed=self.disclaimed,
            diary=self.diary.next_day(),
            leftovers=leftovers,
        )
        if self.question and self.question.name in ("stars", "taste"):  # an answer may come the morning after
            kept.question, kept.rated = self.question, self.rated
        return kept
