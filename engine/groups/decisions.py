"""One meal that a group is settling, and what each member has said of it."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import Literal

from pydantic import AwareDatetime, BaseModel, Field

from engine.asks import Ask, Term, Unseen, With
from engine.datafiles import Record
from engine.food.catalogue import Catalogue, Mask, all_of, narrowed
from engine.plans.brief import Mealtime
from engine.plans.sittings import Sitting
from engine.requirements import Requirement

MOST_POSITIONS = 2000
MAINLY = 0.5  # on the scale of `With.pleases`: in the title, or over half a helping


class Subject(Record):
    """What is spoken of: one recipe, or all that meet some asks."""

    recipe: str | None = None
    asks: tuple[Ask, ...] = ()

    def mask(self, catalogue: Catalogue) -> Mask:
        """Whoever says "fish" does not mean the anchovy in a dressing."""
        if not self.asks:
            return ~Unseen(recipes=(self.recipe or "",)).allows(catalogue)
        rows = all_of(ask.allows(catalogue) for ask in self.asks)
        for ask in self.asks:
            if isinstance(ask, With) and "non-veg" in catalogue.vocabulary.kinds(ask.any_of[0].topic):
                rows = narrowed(rows, ask.pleases(catalogue) >= MAINLY)
        return rows


class Promise(Record):
    """Made to a member, in return for a meal that they gave way on."""

    to: int
    subject: Subject  # an empty one leaves the choice to them
    made: Sitting  # that meal
    day: date | None = None  # None for the next time that the group settles this mealtime
    mealtime: Mealtime = "dinner"

    def is_due(self, slot: Sitting) -> bool:
        """One that was missed on its day is still owed."""
        return slot != self.made and slot.mealtime == self.mealtime and slot.day >= (self.day or self.made.day)


class Position(Record):
    """`wants` proposes, `backs` votes, `objects` is a vote against, and `insists` is a veto or a limit."""

    seat: int
    kind: Literal["wants", "backs", "concedes", "objects", "insists", "easy", "follows"]
    subject: Subject = Subject()
    requirement: Requirement | None = None  # that is insisted on
    provided: tuple[Ask, ...] = ()  # of the same meal
    promise: Promise | None = None
    terms: str = ""  # any other condition, in their words
    reason: str = ""  # in their words
    leader: int | None = None  # who is followed


class Candidate(Record):
    recipe: str
    side: Term | None = None  # a food that is cooked apart, for those who want it
    side_for: tuple[int, ...] = ()

    def without(self, seat: int) -> "Candidate":
        others = tuple(each for each in self.side_for if each != seat)
        return Candidate(recipe=self.recipe, side=self.side if others else None, side_for=others)


class Concession(Record):
    """A way towards agreement, which only the member who would make it can accept."""

    position: Position
    despite: tuple[Requirement, ...] = ()  # of theirs

    @property
    def seat(self) -> int:
        return self.position.seat


class Outcome(Record):
    candidate: Candidate
    by: Literal["consensus", "word", "silence"] = "consensus"
    gave_way: tuple[int, ...] = ()
    had_their_way: tuple[int, ...] = ()
    shortfalls: dict[int, float] = Field(default_factory=dict)  # in stars, by seat. Private tastes go into it
    promises: tuple[Promise, ...] = ()  # that were made
    kept: tuple[Promise, ...] = ()  # earlier ones

    def without(self, seat: int) -> "Outcome":
        return Outcome(
            candidate=self.candidate.without(seat),
            by=self.by,
            gave_way=tuple(each for each in self.gave_way if each != seat),
            had_their_way=tuple(each for each in self.had_their_way if each != seat),
            shortfalls={each: stars for each, stars in self.shortfalls.items() if each != seat},
            promises=tuple(each for each in self.promises if each.to != seat),
            kept=tuple(each for each in self.kept if each.to != seat),
        )


class Decision(BaseModel):
    slot: Sitting
    stirred: AwareDatetime  # when the candidates last changed
    positions: list[Position] = []  # oldest first
    forgone: list[Position] = []  # choices that were given up for others
    servings: int | None = None  # in place of the head count
    supposed: list[str] = []  # conditions that are nobody's: "a diabetic-friendly dinner"
    candidates: list[Candidate] = []
    focus: str | None = None  # the recipe that a bare "+1" is for
    passed_over: list[str] = []
    concessions: list[Concession] = []  # on offer
    declined: list[Position] = []  # concessions that were offered and passed over
    likely: Outcome | None = None  # all would eat it, so it is the outcome if nobody says more
    released: list[Promise] = []
    cook: int | None = None
    outcome: Outcome | None = None

    def of(self, seat: int, *kinds: str) -> list[Position]:
        return [each for each in self.positions if each.seat == seat and (each.kind in kinds or not kinds)]

    def drop(self, positions: Collection[Position]) -> None:
        self.positions = [each for each in self.positions if each not in positions]

    def take(self, new: Sequence[Position], *, besides: bool = False) -> None:
        """What one message says, in place of what its speaker no longer means. `besides` keeps their other choices."""
        old = [each for each in self.positions if any(_ends(position, each, besides=besides) for position in new)]
        moved = (each for each in old if each.kind in ("wants", "backs") and each not in new)
        was_pressed = any(each.seat == position.seat for each in self.concessions for position in new)
        self.forgone += [*moved] * (was_pressed or any(each.kind in ("backs", "follows") for each in new))
        speakers = {each.seat for each in new}
        self.declined += [
            e.position for e in self.concessions if e.despite and e.seat in speakers and e.position not in new
        ]
        self.positions = [*(each for each in self.positions if each not in old), *new][-MOST_POSITIONS:]

    def welcomed_by(self, seat: int) -> tuple[Subject, ...]:
        return tuple(each.subject for each in self.of(seat, "wants", "backs", "concedes"))

    def settle(self, outcome: Outcome) -> None:
        self.outcome, self.candidates, self.focus = outcome, [outcome.candidate], outcome.candidate.recipe
        self.concessions, self.likely = [], None

    def move_to(self, slot: Sitting) -> None:
        """Its promises go with it, and whoever was to cook it has not offered for that day."""

        def moved(promise: Promise) -> Promise:
            return promise.model_copy(update={"made": slot})

        self.slot, self.cook, self.likely, self.concessions = slot, None, None, []
        self.positions = [
            each.model_copy(update={"promise": each.promise and moved(each.promise)}) for each in self.positions
        ]
        self.released = [*map(moved, self.released)]
        if self.outcome:
            self.outcome = self.outcome.model_copy(update={"promises": tuple(map(moved, self.outcome.promises))})

    def forget(self, seat: int) -> None:
        """Of someone who leaves."""
        self.positions = [each for each in self.positions if seat not in (each.seat, each.leader)]
        self.forgone = [each for each in self.forgone if each.seat != seat]
        self.declined = [each for each in self.declined if each.seat != seat]
        self.likely = None
        self.concessions = [each for each in self.concessions if each.seat != seat]
        self.released = [each for each in self.released if each.to != seat]
        self.candidates = [each.without(seat) for each in self.candidates]
        self.cook = None if self.cook == seat else self.cook
        self.outcome = self.outcome and self.outcome.without(seat)

    def in_brief(self) -> "Decision":
        """Once the meal is past, who said what is not kept."""
        kept = ("slot", "stirred", "candidates", "released", "cook", "outcome")
        return Decision(**{name: getattr(self, name) for name in kept})


def _ends(new: Position, old: Position, *, besides: bool) -> bool:
    if new.seat != old.seat:
        return False
    if new.requirement or old.requirement:
        one, other = new.requirement, old.requirement
        return bool(one and other and (one == other or one.subject == other.subject != ("unseen",)))
    if new.kind == "follows" or old.kind == "follows":
        return "objects" not in (new.kind, old.kind)
    if new.subject == old.subject:
        return old.kind != "wants" or new.kind in ("wants", "objects")
    return new.kind == old.kind and new.kind in ("wants", "backs") and not besides
