"""The reply that every channel renders. docs/interface.md describes the fields."""

from base64 import b64decode, b64encode
from datetime import date
from typing import Any, Literal

from pydantic import BaseModel, Field, PrivateAttr, model_validator

from actions.meals.unread import unread_caution
from actions.taps.kinds import Tap
from engine.advice.meals import Meal
from engine.food.lights import Light, fsa_score, lights
from engine.food.measures import NUTRIENTS
from engine.labs.results import Flag
from engine.leftovers.estimates import Box
from engine.money import currency
from engine.plans.brief import Mealtime
from engine.taste.health import USUAL_DIAL


class IngredientView(BaseModel):
    text: str
    food: str | None
    grams: float | None
    section: str | None = None


class MealView(BaseModel):
    id: str
    title: str
    about: str
    serves: int | float | None
    minutes: int | None
    difficulty: str
    cost: float | None
    ingredients: list[IngredientView]
    steps: list[str]
    allergens: list[str]
    nutrients: dict[str, float]
    missing_nutrients: list[str]
    fsa_score: int | None
    lights: dict[str, Light]
    why: list[str]
    reason: str = ""  # the part of `why` that sets it apart, which a list has room for
    notes: list[str] = []  # which must be shown with it

    @staticmethod
    def of(meal: Meal, why: list[str], *notes: str, reason: str = "") -> "MealView":
        recipe = meal.recipe
        return MealView(
            id=recipe.id,
            title=recipe.title,
            about=recipe.about,
            serves=recipe.servings if recipe.servings_known else None,
            minutes=recipe.minutes,
            difficulty=recipe.difficulty,
            cost=meal.figures.get("cost"),
            ingredients=[
                IngredientView(
                    text=line.text,
                    food=line.food,
                    grams=line.grams and round(line.grams, 2),
                    section=line.section or None,
                )
                for line in recipe.ingredients
            ],
            steps=list(recipe.steps),
            allergens=meal.allergens,
            nutrients={name: meal.figures[name] for name in NUTRIENTS if name in meal.figures},
            missing_nutrients=[name for name in NUTRIENTS if name not in meal.figures],
            fsa_score=fsa_score(meal.figures),
            lights=lights(meal.figures),
            why=why,
            reason=reason,
            notes=[*filter(None, [*notes, unread_caution(meal)])],
        )


class DishView(MealView):
    """Its ingredients are for `serves`, which is what is cooked or, of leftovers, what is eaten."""

    slot: Mealtime
    role: Literal["main", "side"]
    servings: float  # that the sender eats
    cook_servings: float
    leftovers_of: date | None
    pinned: bool
    cook: str | None = None  # in a group's plan


class DayView(BaseModel):
    date: date
    meals: list[DishView]
    totals: dict[str, float]
    missing_nutrients: list[str]  # for which a dish has no figure, so that the total is only a least
    share: float  # of a whole day's food
    cost: float
    notes: dict[Mealtime, str] = Field(default_factory=dict)  # why a meal has no main dish


class RangeView(BaseModel):
    min: float | None
    max: float | None


class PlanView(BaseModel):
    days: list[DayView]
    targets: dict[str, RangeView]
    people: int
    cost: float
    short: list[str]
    over: list[str]
    whole: bool = True  # the reply is about all of it, and not just some meals
    _source: object = PrivateAttr(None)  # the plan that it shows


class ItemView(BaseModel):
    food: str
    text: str
    aisle: str | None  # None for what is only to be checked for
    amount: str
    needed: str
    grams: float
    cost: float
    recipes: list[str]
    ticked: bool


class ShoppingView(BaseModel):
    items: list[ItemView]
    extras: list[str]
    at_home: list[str]
    unread: list[str]
    cost: float


class FileView(BaseModel):
    name: str
    media_type: str
    content: str


class RepairView(BaseModel):
    text: str
    count: int
    example: str | None = None  # the title of a meal that it opens


class RatingView(BaseModel):
    id: str
    title: str
    who: str | None  # a diner; None for the sender
    stars: float | None
    never_again: bool
    cooked: int
    tags: list[str]


class FoodView(BaseModel):
    name: str
    grams: float
    portion: str
    gives: list[str]


class LabView(BaseModel):
    name: str
    value: float | None  # None for a finding
    unit: str
    flag: Flag
    bound: str | None
    finding: str | None
    low: float | None = None  # the ends of the usual range, in the same unit
    high: float | None = None
    critical: bool
    date: date
    home: bool
    note: str = ""  # what the flag depends on
    who: str | None = None  # a diner; None for the sender


class ProfileView(BaseModel):
    allergies: list[str] = []
    diets: list[str] = []
    likes: list[str] = []
    dislikes: list[str] = []
    limits: list[str] = []
    conditions: list[str] = []
    medicines: list[str] = []
    labs: list[LabView] = []
    dial: int = USUAL_DIAL + 1


class CandidateView(BaseModel):
    id: str
    title: str
    side: str | None  # a food that is cooked apart,
    side_for: list[str]  # for these
    backers: list[str]
    willing: list[str]
    against: list[str]
    remarks: list[str] = []  # each with who made it


class ConcessionView(BaseModel):
    by: str
    text: str


class DecisionView(BaseModel):
    date: date
    slot: Mealtime
    closed: bool
    organiser: str | None = None
    counted: list[str]
    away: list[str]
    silent: list[str]
    allergies_unknown: list[str]
    candidates: list[CandidateView]  # once it is closed, the one that was chosen
    concessions: list[ConcessionView]


FactKind = Literal["allergy", "diet", "like", "dislike", "limit", "condition", "medicine", "body", "result", "other"]


class FactView(BaseModel):
    key: str  # for a `Forget`
    who: str | None  # a diner; None for the sender
    kind: FactKind
    text: str


class AdviceView(BaseModel):
    key: str  # for an `Answer`
    item: str
    change: Literal["less", "more", "swap"]
    text: str  # the title and the evidence
    title: str
    evidence: str
    who: str | None  # a diner; None for the sender


class LoggedView(BaseModel):
    name: str
    grams: float | None
    energy_kcal: float | None  # spent, for exercise. None if it is not known, or not counted for this person
    kind: Literal["food", "exercise"]


class EntryView(LoggedView):
    id: int  # for an `Unlog`
    text: str
    meal: Mealtime | None
    amount: str
    minutes: float | None


class DiaryView(BaseModel):
    date: date
    who: str | None  # a diner; None for the sender
    entries: list[EntryView]
    totals: dict[str, float]
    targets: dict[str, RangeView]
    missing_nutrients: list[str]  # for which a food has no figure, so that the total is only a least


class PointView(BaseModel):
    date: date
    value: float


class ChartView(BaseModel):
    kind: Literal["line", "bars"]
    title: str
    unit: str
    points: list[PointView]
    low: float | None = None  # of the usual range, or the target
    high: float | None = None
    summary: str  # for one who cannot see it


class LeftoverView(BaseModel):
    number: int  # as in the text and on the photo
    name: str
    left: float | None  # 10 is untouched. None if it is not known
    box: Box | None = None  # in the pixels of the photo that is shown, upright and as large as it was sent


class LeftoversView(BaseModel):
    left: float | None  # of the whole tray
    dishes: list[LeftoverView]


class PhotoView(BaseModel):
    """The sender's own, with its dishes marked. It goes out once, and is never stored."""

    media_type: Literal["image/jpeg"] = "image/jpeg"
    content: str = Field(repr=False)  # in base64
    description: str  # for one who cannot see it

    @staticmethod
    def of(jpeg: bytes, description: str) -> "PhotoView":
        return PhotoView(content=b64encode(jpeg).decode(), description=description)

    @property
    def jpeg(self) -> bytes:
        return b64decode(self.content)


# "buttons" is for instructions that only someone without them needs.
View = Literal[
    "meals",
    "recipe",
    "repairs",
    "foods",
    "plan",
    "shopping",
    "labs",
    "decision",
    "facts",
    "diary",
    "advice",
    "leftovers",
    "buttons",
]


class Block(BaseModel):
    """A paragraph of the text. A channel may draw its view instead, once for all that name it."""

    text: str
    view: View | None = None


class Button(BaseModel):
    label: str
    tap: Tap
    view: View | None = None  # that has this control too, so a channel that draws it leaves the button out
    number: int | None = None  # that stands for it where there are no buttons; None if a number may mean more


class Reply(BaseModel):
    text: str
    understood: bool = True
    urgent: bool = False
    error: Literal["refused", "failed"] | None = None  # the message changed nothing, unless the text doubts that
    silent: bool | None = None  # there is nothing to say or to keep, and the text is empty
    blocks: list[Block] | None = None
    buttons: list[Button] | None = None
    meals: list[MealView] | None = None
    matches: int | None = None
    repairs: list[RepairView] | None = None
    foods: list[FoodView] | None = None
    plan: PlanView | None = None
    shopping: ShoppingView | None = None
    decision: DecisionView | None = None
    labs: list[LabView] | None = None
    logged: list[LoggedView] | None = None
    diary: DiaryView | None = None
    leftovers: LeftoversView | None = None
    photo: PhotoView | None = None
    charts: list[ChartView] | None = None
    facts: list[FactView] | None = None
    advice: list[AdviceView] | None = None
    points_to: Literal["private", "group"] | None = None  # the chat that the text asks them to go on in
    code: str | None = None  # a link or recovery code that the text holds, to be copied
    files: list[FileView] | None = None
    rated: list[RatingView] | None = None
    excluded: list[str] | None = None
    suggestions: list[str] | None = None
    export: dict[str, Any] | None = None
    profile: ProfileView | None = None
    currency: str | None = None  # the ISO 4217 code of its costs

    @model_validator(mode="after")
    def _name_the_currency(self) -> "Reply":
        if self.meals or self.plan or self.shopping:
            self.currency = self.currency or currency().code
        return self

    @staticmethod
    def refusing(text: str, profile: ProfileView | None = None) -> "Reply":
        return Reply(text=text, understood=False, error="refused", profile=profile)

    @staticmethod
    def failing(text: str, profile: ProfileView | None = None) -> "Reply":
        return Reply(text=text, understood=False, error="failed", profile=profile)

    @staticmethod
    def silence() -> "Reply":
        return Reply(text="", understood=False, silent=True)

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in self.model_dump(mode="json").items() if value is not None}
