"""One message on its way through the actions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cache, cached_property, partial, reduce
from itertools import islice
from typing import Any

from rasa_sdk.executor import CollectingDispatcher
from sqlalchemy import Connection

from actions.delivery import Delivery
from actions.dialogue import Dialogue, Question, day_of
from actions.diary.state import DiaryChange
from actions.errands import Errands
from actions.health.notes import HealthNotes
from actions.opinions import HeldOpinions
from actions.reply import PhotoView, View
from actions.statements import Reading
from actions.wording import words
from engine.advice.search import Search
from engine.advice.versions import with_versions
from engine.asks import Unseen
from engine.diary.resolutions import Piece, Resolutions
from engine.diary.restraints import still_fitting
from engine.food.catalogue import Catalogue
from engine.food.drafts import Draft
from engine.food.shelves import Shelf
from engine.health.regimen import Regimen, regimen
from engine.importers.diaries.merging import forget_origins
from engine.importers.labs.reports import LabReport
from engine.kitchen import Kitchen, Planned
from engine.learner import Learner
from engine.library import Library
from engine.people import Diner, Profile
from engine.plans.brief import Rule, When
from engine.requirements import Requirement, firm
from engine.staples.pantry import Staples
from engine.store.accounts import Account, Identity
from engine.store.foods import FoodBox
from engine.store.kitchens import Kitchens
from engine.store.opinions import Opinions
from engine.store.rooms import RoomBox, Rooms
from engine.swaps import Version
from engine.taste.opinions import Opinion
from engine.taste.palate import Palate

MOST_FAMILIAR = 50


@dataclass
class Turn:
    """What an action works on. Its changes are stored together when the turn ends, or not at all."""

    connection: Connection
    account: Account
    library: Library
    learner: Learner
    at: datetime
    profile: Profile
    dialogue: Dialogue
    errands: Errands
    delivery: Delivery | None = None
    identity: Identity = field(kw_only=True)  # of the sender, in the channel that the message came by
    message_id: str | None = field(default=None, kw_only=True)
    intent: str = ""
    reading: Reading = field(default_factory=Reading)
    dispatcher: CollectingDispatcher = field(default_factory=CollectingDispatcher)
    answered: Question | None = None  # the question that was open when the message came
    table_changed: bool = False  # the meals on show may no longer be the right ones
    spoken: bool = False
    leaves_no_step: bool = False  # for a later undo
    is_aside: bool = False  # a glance or a tick, whose reply is no part of the conversation
    erased: bool = False
    signed_out: bool = False  # of the very chat that the message came by
    codes: list[str] = field(default_factory=list)  # the digests of those that the message held
    relinked: list[int] = field(default_factory=list)  # the accounts that it joined, or took a way in from
    drafts_before: dict[str, Draft | None] = field(default_factory=dict)  # of the own recipes that it changed
    tables: dict[str, bool] = field(default_factory=dict)  # the food tables that it added to, and whether each is new
    health: HealthNotes = field(default_factory=HealthNotes)
    fields: dict[str, Any] = field(default_factory=dict)  # of the reply, too large to go through Rasa's tracker
    drawn: dict[str, View] = field(default_factory=dict)  # the paragraphs that a view can stand in for
    afterword: list[str] = field(default_factory=list)  # which ends the reply
    plans_checked: list[Planned] = field(default_factory=list)
    kitchen_edited: bool = False  # at their word, and not just to keep a plan in step with their needs
    exposed: bool = False  # someone has eaten what they are allergic to
    diary_change: DiaryChange = field(default_factory=DiaryChange)
    marking: Callable[[], PhotoView] | None = None  # draws the photo that goes with the reply

    def __post_init__(self) -> None:
        self.profile_before = self.profile.model_copy(deep=True)
        self.dialogue_before = Dialogue.model_validate_json(self.dialogue.model_dump_json())  # the quickest deep copy
        self.opinions = HeldOpinions(self._stored_opinions(), lambda recipe: self.dialogue.on_show.original(recipe))
        self.kitchen_edition, self.kitchen = self.kitchens.latest()
        self.kitchen_before = self.kitchen
        self.reshelve()

    def reload(self) -> None:
        """After the account has been changed in the store, and before the turn has changed anything else."""
        self.profile = self.account.profile()
        vars(self).pop("rooms", None)
        self.reread_resolutions()
        self.__post_init__()

    @property
    def is_over(self) -> bool:
        """The sender no longer has the profile that the turn began with."""
        return self.erased or self.signed_out

    @property
    def has_a_diary(self) -> bool:
        return True

    @property
    def kitchens(self) -> Kitchens:
        return self.account.kitchens

    def _stored_opinions(self) -> list[Opinion]:
        return Opinions(self.connection).of(self.account.id)

    def _others_shelves(self) -> list[Shelf]:
        return []

    def reshelve(self) -> None:
        """After a change to the person's own recipes."""
        self.own_shelf = self.library.own(self.account.recipes)
        self.own_shelves = [self.own_shelf, *self._others_shelves()]
        self._learnt = self.learner.learnt(shared := self.library.shared(self.connection))
        self._stored = reduce(Catalogue.plus, self.own_shelves, shared)
        self._with_versions = cache(partial(with_versions, self._stored))

    @cached_property
    def rooms(self) -> list[RoomBox]:
        """That the sender is in."""
        return Rooms(self.connection).of(self.account.id)

    @property
    def catalogue(self) -> Catalogue:
        """Everyone's recipes, then the person's own, then the adapted ones on show."""
        return self.catalogue_with(self.dialogue.on_show.versions)

    def catalogue_with(self, versions: Iterable[Version]) -> Catalogue:
        return self._with_versions(tuple(versions))

    @property
    def table(self) -> list[Diner]:
        return self.profile.table(away=self.dialogue.request.away, joining=self.dialogue.request.joining)

    @property
    def standing(self) -> list[Requirement]:
        supposing = self.regimen(None) if self.dialogue.request.supposed else None
        needs = [*self.needs_of(self.table, supposing), *self._advised_for_this_meal()]
        return [each for each in needs if each not in self.dialogue.request.set_aside]

    def needs_of(self, table: list[Diner], own: Regimen | None) -> list[Requirement]:
        banned = tuple(each.recipe for each in self.opinions.at(table) if each.never_again)
        stated = self.profile.requirements_of(table, self.calendar_day, own)
        advised = [each.requirement for each in self.advised(table) if each.when == When()]
        return stated + advised + [firm(Unseen(recipes=banned), "rating")] * bool(banned)

    @cached_property
    def resolutions(self) -> dict[int | None, Resolutions]:
        return self._stored_resolutions()

    def _stored_resolutions(self) -> dict[int | None, Resolutions]:
        return {owner: Resolutions.of(notes) for owner, notes in self.account.diary.all_notes().items()}

    def reread_resolutions(self) -> None:
        vars(self).pop("resolutions", None)

    def followed(self, owner: int | None) -> list[Piece]:
        """As much of it as their health now allows."""
        pieces = self.resolutions[owner].answered("follow") if owner in self.resolutions else []
        return still_fitting(pieces, self.profile, owner, self.calendar_day, self.symptoms(owner))

    def advised(self, table: list[Diner]) -> list[Rule]:
        """The wishes that come of followed advice."""
        owners = [each for each in (None, *(diner.id for diner in table)) if each in self.resolutions]
        return [rule for owner in owners for piece in self.followed(owner) for rule in piece.rules]

    def _advised_for_this_meal(self) -> list[Requirement]:
        meal = self.dialogue.request.mealtime or "dinner"
        return [
            each.requirement
            for each in self.advised(self.table)
            if When() != each.when and each.when.holds(self.today, meal)
        ]

    def symptoms(self, owner: int | None) -> list[str]:
        """Of today."""
        return [*self.health.symptoms.get(owner, ()), *(self.dialogue.request.symptoms if owner is None else ())]

    def regimen(self, owner: int | None) -> Regimen:
        """With today's symptoms, and whatever is only supposed."""
        request, chart = self.dialogue.request, self.profile.chart(owner)
        symptoms = self.symptoms(owner)
        supposed = request.supposed if owner is None else []
        return regimen(chart.supposing([*supposed, *self.health.supposed.get(owner, ())]), self.calendar_day, symptoms)

    def regimen_before(self, owner: int | None) -> Regimen:
        symptoms = self.dialogue_before.request.symptoms if owner is None else ()
        return regimen(self.profile_before.chart(owner), self.calendar_day, symptoms)

    def staples(self) -> Staples:
        return self.library.staples(self.account.foods, FoodBox(self.connection))

    @property
    def reports(self) -> list[LabReport]:
        return self.delivery.reports if self.delivery else []

    @property
    def filled_a_gap(self) -> bool:
        return bool(self.answered and self.answered.gaps)

    @property
    def calendar_day(self) -> date:
        """Results are dated by this, and not by `today`, which outlasts midnight."""
        return self.at.date()

    @property
    def requirements(self) -> list[Requirement]:
        return [*self.dialogue.request.requirements, *self.standing]

    @property
    def seed(self) -> int:
        """Among meals that suit alike, the order holds for a day and then changes."""
        return self.at.date().toordinal()

    @property
    def today(self) -> date:
        return day_of(self.at)

    @property
    def dial(self) -> int:
        return self.profile.dial if self.dialogue.request.dial is None else self.dialogue.request.dial

    @property
    def quizzing(self) -> bool:
        return self.answered is not None and self.answered.name == "taste"

    @property
    def familiar(self) -> list[str]:
        """The recipes that they last opened, cooked or rated, the latest first."""
        known = (each.recipe for each in reversed([*self.opinions]) if each.tried or each.chosen)
        return [*islice((each for each in dict.fromkeys(known) if each in self.catalogue.rows), MOST_FAMILIAR)]

    def title(self, recipe_id: str) -> str:
        return self.catalogue.recipes[self.catalogue.rows[recipe_id]].title

    def search(self) -> Search:
        return Search(self.catalogue, self.requirements, palate=self.palate(self.catalogue))

    def palate(self, catalogue: Catalogue) -> Palate:
        passed_over = [recipe for recipe, day in self.dialogue.offered.items() if day != self.today]
        opinions = self.opinions.at(self.table)
        return Palate(catalogue, self._learnt, opinions, self.today, self.dial, passed_over, self.account.id, self.fans)

    def fans(self, *recipe_ids: str) -> dict[str, int]:
        """This week."""
        first = self.today - timedelta(days=6)
        return Opinions(self.connection).fans(first=first, last=self.today, but=self.account.id, recipes=recipe_ids)

    def edit_kitchen(self, kitchen: Kitchen) -> None:
        self.kitchen, self.kitchen_edited = kitchen, self.kitchen_edited or kitchen != self.kitchen

    def removable(self, requirements: list[Requirement]) -> list[Requirement]:
        """Those that are the speaker's to remove."""
        return requirements

    def save(self) -> None:
        if self.profile != self.profile_before:
            self.account.save_profile(self.profile)
            for chart in (each for each in self.profile_before.charts if each not in self.profile.charts):
                forget_origins(self.account.diary, self.profile.chart(chart.owner))
        if revised := self.opinions.revised:
            Opinions(self.connection).put([(self.account.id, each) for each in revised])
        self._save_kitchen([step.kitchen for step in self.dialogue.history if step.kitchen])
        if (undoable := self.dialogue.undoable_imports) != self.dialogue_before.undoable_imports:
            self.account.diary.imports.keep_undoable(undoable)

    def _save_kitchen(self, keeping: list[int]) -> None:
        if self.kitchen != self.kitchen_before:
            self.kitchens.put(self.kitchen_edition + 1, self.kitchen, keeping=keeping)

    def say(self, name: str, /, **values: object) -> None:
        self.utter(words(name, **values))

    def utter(self, text: str, *, view: View | None = None) -> None:
        """With a `view`, that field of the reply holds all that the text says."""
        self.drawn |= {text: view} if view else {}
        self.dispatcher.utter_message(text=text)
        self.spoken = True

    def attach(self, **fields: Any) -> None:
        """Set fields of the reply."""
        self.dispatcher.utter_message(json_message=fields)

    def puzzle(self, name: str, /, **values: object) -> None:
        """Say that the message was not understood. Beside a photo, what was said of that is the whole answer."""
        if not (self.spoken and self.delivery and self.delivery.photos):
            self.say(name, **values)
        self.attach(understood=False)

    def ask(self, question: Question) -> None:
        """A turn asks one question at most: the first that is raised."""
        self.dialogue.question = self.dialogue.question or question
