"""What the language pipeline hands to the actions, which never parse text themselves."""

from datetime import date
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from actions.accounts.statements import AccountTalk
from actions.advice.statements import AdviceAtHand, AdviceTalk
from actions.diary.import_statements import ImportTalk
from actions.diary.statements import DiaryContext, DiaryTalk
from actions.groups.statements import Coming, GroupTalk, Move
from actions.health.statements import HealthTalk, Named
from actions.leftovers.statements import LeftoversContext, LeftoversTalk
from actions.plans.statements import PlanTalk
from actions.whom import Refiling, Whom
from engine.asks import Evokes, Leans, Limit, Term
from engine.datafiles import Record
from engine.food.diets import DIETS
from engine.labs.results import Told
from engine.plans.brief import When
from engine.taste.opinions import Tag


class Stance(StrEnum):
    # Standing
    ALLERGIC = "allergic"
    MAYBE_ALLERGIC = "maybe_allergic"
    NOT_ALLERGIC = "not_allergic"
    NEVER = "never"
    DISLIKES = "dislikes"
    LIKES = "likes"
    FOLLOWS = "follows"
    # For this request
    WANTS = "wants"
    HAS = "has"
    AVOIDS = "avoids"
    FORBIDS = "forbids"  # "nut-free" may well be for an allergy, so it is never offered for relaxing
    # Taking something back
    ALLOWS = "allows"
    FORGETS = "forgets"
    # Named in a question
    MENTIONS = "mentions"
    # "I just ate peanuts"
    ATE = "ate"


ALLERGY = (Stance.ALLERGIC, Stance.MAYBE_ALLERGIC)
STANDING = (*ALLERGY, Stance.NEVER, Stance.DISLIKES, Stance.LIKES, Stance.FOLLOWS)


class About(Record):
    """A stance on foods, dishes, cuisines or diets."""

    kind: Literal["about"] = "about"
    stance: Stance
    terms: tuple[Term, ...]
    either: bool = False  # "chicken or fish"
    unless: tuple[Term, ...] = ()
    today: bool = False
    whom: Whom | None = None


class NoAllergies(Record):
    kind: Literal["no_allergies"] = "no_allergies"
    others: bool = False  # "no other allergies" denies none that are stored
    whom: Whom | None = None


class SomeAllergy(Record):
    """An allergy to something unnamed, or to something that is no food."""

    kind: Literal["some_allergy"] = "some_allergy"
    to: str | None = None
    whom: Whom | None = None


class Asks(Record):
    kind: Literal["asks"] = "asks"
    ask: Annotated[Limit | Leans | Evokes, Field(discriminator="kind")]
    standing: bool = False
    whom: Whom | None = None


class Critique(Record):
    kind: Literal["critique"] = "critique"
    lean: Leans


class Presence(Record):
    kind: Literal["presence"] = "presence"
    present: bool
    lasting: bool = False  # "she lives abroad"
    meal: str | None = None  # "away for lunch"
    whom: Whom | None = None  # None for everyone but the speaker


class Forget(Record):
    """Forgetting something that is not a topic: a limit, a whole list or a person."""

    kind: Literal["forget"] = "forget"
    measures: tuple[str, ...] = ()
    stances: tuple[Stance, ...] = ()
    quietly: bool = False  # "no rush" needs no answer when there was none
    fact: str | None = None  # the key of one that was tapped
    whom: Whom | None = None


Statement = Annotated[
    About | NoAllergies | SomeAllergy | Asks | Critique | Presence | Forget, Field(discriminator="kind")
]


class Swapping(Record):
    """What is to change in a recipe, beyond what the table's requirements call for."""

    out: tuple[Term, ...] = ()
    instead: tuple[Term, ...] = ()
    dishes: tuple[str, ...] = ()  # that may name the recipe
    back: bool = False  # to the recipe as it was written
    omits: bool = False  # "leave it out": nothing is to come in, if the dish can do without
    asks: bool = False  # for the choices, with or without a recipe


class Line(Record):
    """A line of a stored recipe."""

    recipe: str
    text: str


class Correction(Record):
    line: Line
    words: str  # a food, a whole line, or nothing to take the line out. With an empty `line`, they are a new one


ByTaste = Literal["alike", "new", "favourite", "suiting"]
Harm = Literal["illness", "reaction"]  # the second may be an allergy


class Verdict(Record):
    """What is said of a meal that someone has had. With no place or name, it is about the one at hand."""

    place: int | None = None
    recipe: str | None = None  # the id of one of their own
    name: str = ""  # words that may be in its title, as keys
    terms: tuple[Term, ...] = ()  # the dishes and foods among them
    everything: bool = False  # all that are on show, or with `forgets` all ratings
    whom: Whom | None = None
    stars: float | None = None  # above 5, they are on some other scale
    in_figures: bool = False
    never_again: bool | None = None  # False takes it back
    tags: tuple[Tag, ...] = ()
    days_ago: int | None = None  # that it was eaten
    planned: When | None = None  # "Tuesday's dinner"
    cooked: bool = False  # said outright
    harm: Harm | None = None
    forgets: bool = False
    revises: bool = False  # "change my rating", with no word of what to
    corrects: bool = False  # the last verdict was meant for this meal
    stops: bool = False  # the quick start

    @property
    def judges(self) -> bool:
        return bool(self.stars or self.never_again or self.tags)

    def of_meal(self, other: "Verdict") -> "Verdict":
        """The same verdict, on the meal that the other points at."""
        return self.model_copy(
            update={name: getattr(other, name) for name in ("place", "recipe", "name", "terms", "planned")}
        )


class DialMove(Record):
    steps: int = 0  # towards health
    to: int | None = None
    today: bool = False


class FollowUp(Record):
    """What a clause that leans on the last reply asks, within its intent."""

    kind: str = ""  # as data/dialogue/phrasing/follow_ups.yml names it
    step: int | None = None


class Reading(Record):
    """All that one message says, apart from its intent."""

    statements: tuple[Statement, ...] = ()
    answer: bool | None = None
    answer_is_plain: bool = False  # it opens with "yes", so it can be trusted with more said after it
    positions: tuple[int, ...] = ()  # in the list on show, from 1; -1 is the last
    names: tuple[str, ...] = ()  # words that may name a recipe
    refers: bool = False  # "it", "the soup": about a meal on show, rather than a food
    pronoun: bool = False
    asks_within: bool = False  # "any nuts?" asks what a meal holds; "are nuts ok?" does not
    measures: tuple[str, ...] = ()  # those asked about
    amount: float | None = None  # of a food that is asked about
    unit: str = ""
    servings: int | None = None
    factor: float | None = None
    similar: bool = False  # "like that, but..."
    adds: bool = False  # "also", "with": what is wanted adds to the request instead of replacing it
    follow_up: FollowUp = FollowUp()
    mentioned: tuple[Whom, ...] = ()
    introduced: tuple[Whom, ...] = ()  # "my kids are Mia and Tom"
    last_whom: Whom | None = None
    refiling: Refiling | None = None
    swallowing: bool = False  # someone has trouble with it
    infant: bool = False  # a baby is spoken of
    recipe: str | None = None  # the id of one of the person's own, named by its title
    everything: bool = False  # "all my recipes"
    excepting: bool = False  # "all but the curry"
    swapping: Swapping = Swapping()
    corrections: tuple[Correction, ...] = ()
    minutes: int | None = None  # that a recipe takes
    title: str | None = None  # that it is to have
    verdicts: tuple[Verdict, ...] = ()
    dial: DialMove | None = None
    by_taste: ByTaste | None = None
    health: HealthTalk = HealthTalk()
    plan: PlanTalk = PlanTalk()
    group: GroupTalk = GroupTalk()
    account: AccountTalk | None = None
    diary: DiaryTalk = DiaryTalk()
    leftovers: LeftoversTalk | None = None
    advice: AdviceTalk = AdviceTalk()
    importing: ImportTalk | None = None
    anew: bool = False  # "what can I make with…?" is a request of its own
    recipe_for: str = ""  # the words after "the recipe for"
    unkept_diets: tuple[str, ...] = ()  # named, and not among those that Ladle can keep
    of_ladle: str | None = None  # the name of the sentence that answers "are you a person?" and the like
    for_groups: tuple[str, ...] = ()  # it was said in private, and was meant for one of these
    wondered: About | None = None  # asked in a room, and so not told: "is anyone allergic to nuts?"
    is_chatter: bool = False  # it was only overheard, and is not for Ladle
    kept: str | None = None  # the words that were taken up, where the rest of an overheard message was chatter

    @property
    def names_a_texture(self) -> bool:
        return any(DIETS[term.topic].only for term in self.terms(*Stance) if term.topic in DIETS)

    def about(self, *stances: Stance) -> list[About]:
        return [each for each in self.statements if isinstance(each, About) and each.stance in stances]

    def terms(self, *stances: Stance) -> list[Term]:
        return [term for statement in self.about(*stances) for term in statement.terms]


class Meaning(Record):
    """Of a tap, which needs no reading. No text of a person's ever becomes one."""

    intent: str
    reading: Reading = Reading()


class Heard(Record):
    """What a room's last message leaves for the next to answer or to repeat, whoever sends it."""

    wondered: About | None = None
    allergies: Literal["", "some", "none"] = ""  # what it told of them, if it asked for nothing
    moves: tuple[Move, ...] = ()
    of_cooking: bool = False  # it asked or said who cooks
    coming: tuple[Coming, ...] = ()

    @staticmethod
    def of(intent: str, reading: Reading) -> "Heard":
        has_some = intent == "inform" and reading.about(*ALLERGY)
        has_none = intent in ("inform", "deny") and any(isinstance(each, NoAllergies) for each in reading.statements)
        allergies: Literal["", "some", "none"] = "some" if has_some else "none" if has_none else ""
        talk = reading.group
        of_cooking = intent == "ask_cook" or bool(talk.cooking)
        return Heard(
            wondered=reading.wondered, allergies=allergies, moves=talk.moves, of_cooking=of_cooking, coming=talk.coming
        )


class AllergyTalk(Record):
    """An allergy was told a moment ago, so another may yet be added."""

    whom: Whom | None = None
    messages_since: int = 0
    removed: tuple[Term, ...] = ()  # by the last message, since another was meant


class Context(Record):
    """What the pipeline needs to know of the conversation to read a short message."""

    meaning: Meaning | None = None
    overheard: bool = False  # in a room, it was not addressed to Ladle
    voting: bool = False  # and it was overheard while a decision is open
    just_put: Literal["", "board", "concession", "question"] = ""  # to the speaker, with nothing overheard since
    has_code: bool = False  # one was taken out of the message
    asked: str | None = None  # the open question
    asked_of: Whom | None = None  # whose allergen it asks for
    alarmed: bool = False  # the last reply said to seek care
    exposed: bool = False  # an allergen was eaten in the last few hours
    just_warned: bool = False  # of that, by the last reply
    requesting: bool = False
    titles: tuple[str, ...] = ()  # on show
    diners: tuple[str, ...] = ()
    relatives: tuple[Whom, ...] = ()  # the diners whose relation is known
    last: About | None = None  # the previous message's last stance, for "and milk" and "I meant mustard"
    allergy_talk: AllergyTalk | None = None
    had_none: bool = False  # for "except peanuts", just after "no allergies"
    just_charted: bool = False  # the last message told of someone's health
    last_medicine: Named | None = None  # the only one that it named, for "sorry, it's rosuvastatin"
    just_told: int = 0  # of how many people the last change stored a fact
    last_limit: Limit | None = None  # for "I meant 500"
    last_measures: tuple[str, ...] = ()  # for "and in 3 eggs?"
    last_whom: Whom | None = None  # for "she"
    scaled: bool = False  # a recipe is open
    just_opened: bool = False  # by the last reply
    focused: bool = False  # "it" is one recipe
    focus_foods: frozenset[str] = frozenset()  # all that its lines are
    adapted: bool = False  # it is an adapted one
    just_measured: str | None = None  # "weight" or "waist", if the last message told only that of the body
    brings_diary: bool = False  # as a file
    import_waits: bool = False  # for an answer
    delivered: bool = False  # recipes came with the message
    own_titles: dict[str, str] = Field(default_factory=dict)  # as keys, by id: those that the message may name
    unread: tuple[Line, ...] = ()  # the first is the one that an open question is about
    own_lines: tuple[Line, ...] = ()  # of the recipe that "it" means, if that is the person's own
    last_out: tuple[Term, ...] = ()  # for "would yoghurt do?"
    lacks: tuple[str, ...] = ()  # "servings" and "minutes", where the recipe that "it" means does not say
    familiar: tuple[str, ...] = ()  # the titles last opened, cooked or rated, as keys
    like_titles: tuple[str, ...] = ()  # likewise, those in the catalogue that share most words with the message
    rated: bool = False  # the last message gave a verdict
    today: date = date.min
    last_result: Told | None = None  # the one that the lab form is asking about, or else that the last message gave
    critical: bool = False  # something on a chart calls for care now
    charted: bool = False  # something is stored of their health
    plan_days: tuple[date, ...] = ()  # of the stored plan
    has_plans: bool = False  # even if they have ended
    courses: tuple[str, ...] = ()  # of the menu that is on show, or whose shopping list is
    at_a_planned_meal: bool = False  # the recipe that is open is one of the plan's
    listing: bool = False  # the last reply was about a shopping list
    planning: bool = False  # the last reply was about it, or about its shopping list
    diary: DiaryContext = DiaryContext()
    leftovers: LeftoversContext = LeftoversContext()
    groups: dict[str, bool] = Field(default_factory=dict)  # the sender's, by name, and whether each is choosing a meal
    speaker: str | None = None  # their name, if this is a room
    members: tuple[str, ...] = ()  # of the room, by name
    deciding: bool = False  # its candidates, or the meal that it has settled on, are on show
    advice: AdviceAtHand = AdviceAtHand()
    heard: Heard = Heard()
    provided: frozenset[str] = frozenset()  # the topics of the speaker's conditions in its decision
    promised: frozenset[str] = frozenset()  # those of what the room owes them

    @property
    def rating(self) -> bool:
        """Whether Ladle has asked for stars."""
        return self.asked in ("stars", "taste")

    @property
    def asked_about_allergies(self) -> bool:
        return self.asked in ("allergies", "allergen")
