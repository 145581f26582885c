"""Whatever someone says about food becomes a requirement."""

from enum import StrEnum
from typing import Literal

from engine.asks import Ask, Evokes, Follows, Leans, Limit, Resembles, Stocked, Term, Unseen, Unspoken, With, Without
from engine.datafiles import Record
from engine.food.catalogue import Catalogue, Mask
from engine.food.diets import DIETS


class Strength(StrEnum):
    SAFETY = "safety"  # never relaxed, and removed only after its owner confirms
    CONVICTION = "conviction"  # never relaxed
    FIRM = "firm"  # relaxed by a repair that its owner accepts
    WISH = "wish"  # traded off in the score


Source = Literal["words", "critique", "repair", "rating", "guideline", "diary"]


class Requirement(Record):
    ask: Ask
    strength: Strength
    owner: int | None = None  # a diner's id; None for the person who speaks
    source: Source = "words"
    unconfirmed: bool = False  # a possible allergy, which holds like any other until it is denied
    rule: str = ""  # the key of the guideline that it follows from. Such a one is worked out, and never stored
    cause: str = ""  # what made that guideline hold: "warfarin", "low ferritin"

    @property
    def binding(self) -> bool:
        """Whether it is beyond negotiation."""
        return self.strength in (Strength.SAFETY, Strength.CONVICTION)

    @property
    def is_allergy(self) -> bool:
        return self.strength is Strength.SAFETY and isinstance(self.ask, Without) and self.source != "guideline"

    @property
    def is_passing_over(self) -> bool:
        """Whether it only keeps out the meals that were just turned down."""
        return isinstance(self.ask, Unseen) and self.source != "rating"

    @property
    def subject(self) -> tuple[str, ...]:
        """What it is about. Of two requirements with one owner and subject, the later replaces the earlier."""
        match self.ask:
            case Without(term=term):
                return ("topic", term.topic)
            case With(any_of=terms):
                return ("topic", *(term.topic for term in terms))
            case Follows(diet=diet):
                return ("diet", diet)
            case Limit(measure=measure, direction=direction):
                return ("limit", measure, direction)
            case Leans(measure=measure):
                return ("leans", measure)
            case Evokes(wanted=False, text=text):
                return ("against", text)
            case Unseen() | Evokes() | Resembles() | Stocked() | Unspoken():
                return (self.ask.kind,)

    def owned_by(self, owner: int | None) -> "Requirement":
        return self.model_copy(update={"owner": owner})

    def allows(self, catalogue: Catalogue) -> Mask:
        """An ingredient that is not understood could be anything, so it breaks every binding requirement."""
        allowed = self.ask.allows(catalogue)
        return allowed & catalogue.understood if self.binding else allowed


def allergy(term: Term, owner: int | None = None, *, unconfirmed: bool = False) -> Requirement:
    return Requirement(
        ask=Without(term=term, family=True), strength=Strength.SAFETY, owner=owner, unconfirmed=unconfirmed
    )


def diet(name: str, owner: int | None = None) -> Requirement:
    strength = Strength.FIRM if DIETS[name].negotiable else Strength.CONVICTION
    return Requirement(ask=Follows(diet=name), strength=strength, owner=owner)


def firm(ask: Ask, source: Source = "words") -> Requirement:
    return Requirement(ask=ask, strength=Strength.FIRM, source=source)


def wish(ask: Ask, source: Source = "words") -> Requirement:
    return Requirement(ask=ask, strength=Strength.WISH, source=source)
