"""What a message says of plans, the pantry and shopping, as the language pipeline hands it over."""

from datetime import date
from typing import Literal

from actions.whom import Whom
from engine.asks import Leans, Term
from engine.datafiles import Record
from engine.plans.brief import Batch, Mealtime, Quota, Rule, Weather, When
from engine.plans.courses import CourseName
from engine.shopping.pantry import Stock, Use

Edit = Literal["accept", "another", "pin", "unpin", "exchange", "eat_in", "drop_rule"]
File = Literal["ics", "csv", "html"]


class Company(Record):
    """Who eats some meals: so many in all, or so many more (or, below nought, fewer) than usual."""

    when: When
    people: int
    joining: bool = False


class PlanTalk(Record):
    """What is None or empty was not said."""

    start: date | None = None
    days: int | None = None  # not yet checked
    mealtimes: tuple[Mealtime, ...] = ()
    without_mealtimes: tuple[Mealtime, ...] = ()  # "I skip breakfast"
    with_mealtimes: tuple[Mealtime, ...] = ()  # "add snacks"
    people: int | None = None
    whom: Whom | None = None  # "a plan for my mum"
    company: tuple[Company, ...] = ()
    kcal: float | None = None  # for a day of this plan
    budget: float | None = None
    budget_for: Literal["plan", "week", "day"] = "plan"
    lifted: tuple[Literal["budget", "kcal"], ...] = ()  # "forget the budget"
    rules: tuple[Rule, ...] = ()  # with no `when`, for the whole plan
    quotas: tuple[Quota, ...] = ()
    batches: tuple[Batch, ...] = ()
    eating_out: tuple[When, ...] = ()
    may_repeat: tuple[Mealtime, ...] = ()
    weather: Weather | None = None
    southern: bool | None = None
    measures: Literal["metric", "us"] | None = None
    lasting: bool = False  # "every Monday", "always": for later plans too
    passing: tuple[Rule, ...] = ()  # those of `rules` that are for this plan alone, though others last
    unread: tuple[str, ...] = ()  # figures that nothing was made of
    unheeded: tuple[str, ...] = ()  # likewise, words
    same_again: bool = False  # "same as last week", or the menu that is on show
    likewise: bool = False  # "the same sort of thing": other meals, to the last plan's brief
    with_list: bool = False  # the shopping list is asked for too

    # For a plan that stands
    when: tuple[When, ...] = ()  # the meals that the message is about; two, to exchange them
    edit: Edit | None = None
    but_these: bool = False  # the edit is for every meal but those meant
    shift: int | None = None  # days by which the rest of it is put off
    file: File | None = None
    whole_plan: bool = False  # the shopping list is to be for it, whatever is on show
    sought: tuple[Term, ...] = ()  # "is there any fish in my plan?"
    extreme: Leans | None = None  # "which is the quickest dinner?"
    in_full: bool = False  # the recipe is asked for

    stocked: tuple[Stock, ...] = ()
    used: tuple[Use, ...] = ()
    used_up: tuple[Term, ...] = ()
    empties_pantry: bool = False
    ticked: tuple[Term, ...] = ()  # on the shopping list
    unticked: tuple[Term, ...] = ()
    unavailable: tuple[Term, ...] = ()  # at the shop
    ticks_all: bool = False
    item: tuple[str, bool] | None = None  # exactly one, by its `food`, and whether it is to be ticked
    courses: int | None = None  # of a menu
    changing_courses: tuple[CourseName, ...] = ()  # of the menu on show, whose other courses stay
    dropped_courses: tuple[CourseName, ...] = ()

    @property
    def is_ticking(self) -> bool:
        return bool(self.ticked or self.unticked or self.ticks_all or self.unavailable or self.item)
