"""Where a conversation stands. It lives in a Rasa slot; what lasts is in the person's profile."""

from datetime import timedelta

from pydantic import AwareDatetime, BaseModel, Field

from actions.statements import About, Context, Whom
from engine.advice.repair import Repair
from engine.asks import Limit
from engine.datafiles import Record
from engine.food.catalogue import Catalogue
from engine.people import Diner, Profile
from engine.requirements import Requirement

SLOT = "dialogue"
MOST_UNDO_STEPS = 5
OVERNIGHT = timedelta(hours=4)  # a pause this long, across midnight, ends "tonight"


class Request(BaseModel):
    """What holds just now."""

    open: bool = False
    requirements: list[Requirement] = Field(default_factory=list)
    waived: list[Requirement] = Field(default_factory=list)  # standing ones, set aside by an accepted repair
    servings: int | None = None
    away: list[int] = Field(default_factory=list)
    joining: list[int] = Field(default_factory=list)
    asked: list[str] = Field(default_factory=list)


class OnShow(BaseModel):
    recipes: list[str] = Field(default_factory=list)
    focus: str | None = None  # the one last opened, which "it" means
    servings: int | None = None  # that the focus was shown for
    repairs: list[Repair] = Field(default_factory=list)


class Question(Record):
    name: str
    text: str
    answers: tuple[str, ...] = ()
    requirements: tuple[Requirement, ...] = ()  # what a yes or a no decides on


class Step(Record):
    """What one turn changed, so that it can be undone."""

    added: tuple[Requirement, ...]
    removed: tuple[Requirement, ...]
    diners: tuple[Diner, ...]
    answered: bool  # the allergy question
    request: Request
    on_show: OnShow


class Dialogue(BaseModel):
    at: AwareDatetime | None = None
    request: Request = Field(default_factory=Request)
    on_show: OnShow = Field(default_factory=OnShow)
    question: Question | None = None
    history: list[Step] = Field(default_factory=list)
    last: About | None = None
    last_limit: Limit | None = None
    last_whom: Whom | None = None

    def as_of(self, now: AwareDatetime) -> "Dialogue":
        """On a new day the request has lapsed, though yesterday's meals can still be asked about."""
        then = (self.at or now).astimezone(now.tzinfo)
        if then.date() == now.date() or abs(now - then) < OVERNIGHT:
            return self.model_copy(update={"at": now})
        lapsed = {"request": Request(), "on_show": self.on_show.model_copy(update={"repairs": []})}
        history = [step.model_copy(update=lapsed) for step in self.history if step.added or step.removed]
        return Dialogue(at=now, history=history).model_copy(update=lapsed)

    def context(self, profile: Profile, catalogue: Catalogue) -> Context:
        rows = [catalogue.rows[recipe] for recipe in self.on_show.recipes if recipe in catalogue.rows]
        return Context(
            asked=self.question.name if self.question else None,
            requesting=self.request.open,
            titles=tuple(catalogue.recipes[row].title for row in rows),
            diners=tuple(diner.name for diner in profile.diners if diner.name),
            last=self.last,
            last_limit=self.last_limit,
            last_whom=self.last_whom,
            scaled=self.on_show.servings is not None,
        )
