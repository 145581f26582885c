"""Rewriting a recipe's title, description and steps for its swapped lines."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

from engine.english import capitalised
from engine.food.ingredients import Ingredient
from engine.food.lines.quantities import quantity_at
from engine.food.scaling import Quantity
from engine.swaps.doneness import Doneness
from engine.swaps.leaving_out import out_of_sentence, out_of_title
from engine.swaps.marks import Marks, Meaning
from engine.swaps.naming import sentences
from engine.swaps.roles import Dish
from engine.swaps.swap import Swap, rounded
from engine.swaps.table import ANY_FOOD, FOOD, KITCHEN, WORDING, reword

_JOINING = r"(?:with|and|in|on|an?|the|à|al|alla|en|au|of|for|over|ii+)\b"
_QUALIFIED = re.compile(rf"(?<=\beach ){FOOD}|{FOOD}(?= (?:{'|'.join(sorted(WORDING.heads | WORDING.portions))})\b)")
_QUALIFIED_IN_A_TITLE = re.compile(
    rf"{FOOD}(?=(?:(?:,| and) (?:\w+|{ANY_FOOD}))*[ -](?!{_JOINING})(?:\w|{ANY_FOOD}))", re.I
)
_AMOUNT = re.compile(
    rf"(?<![\w/.-])(?P<quantity>\d[\d/ .]{{0,12}}(?:[a-z]+ )??)(?:(?:of )?(?:the )?(?:\w+ed )?){FOOD}", re.I
)
_BOILED = re.compile(rf"\b(boil|cook|simmer|steam|soak)\b[^,;]*{FOOD}|{FOOD}.*\b(boil|cook|simmer) (it|them)\b", re.I)
_BOILED_WITH = {"water", "salt"}


class Rewriter:
    def __init__(self, dish: Dish, swaps: Iterable[Swap], changed: Mapping[int, Ingredient | None]) -> None:
        self._recipe, self._vocabulary = dish.recipe, dish.vocabulary
        self._marks = Marks(dish, swaps, changed)
        self._doneness = Doneness(dish, changed, self._marks)
        before = [line.food or "" for line in dish.recipe.ingredients]
        after = [line.food or "" for line in {**dict(enumerate(dish.recipe.ingredients)), **changed}.values() if line]
        gone = frozenset().union(*map(dish.vocabulary.kinds, before)).difference(*map(dish.vocabulary.kinds, after))
        self._untrue = "|".join(word for kind in sorted(gone) for word in WORDING.adjectives.get(kind, ()))

    def title(self) -> str:
        title = self._marks.mark(self._recipe.title)
        for mark, meaning in self._marks.changes_in(title).items():
            kinds = (self._vocabulary.kinds(line.food or "") for line in meaning.lines)
            if not meaning.words and all(WORDING.unsung & each for each in kinds):
                title = out_of_title(title.replace(mark, FOOD))
        title = self._without_adjectives(self._marks.unmark(title, _QUALIFIED_IN_A_TITLE))
        return _cased_like(self._recipe.title, title) if title else self._recipe.title

    def about(self) -> str:
        """None at all is better than one that praises what is no longer there."""
        about = self._marks.mark(self._recipe.about)
        if not all(meaning.words for meaning in self._marks.changes_in(about).values()):
            return ""
        return capitalised(self._without_adjectives(self._marks.unmark(about, _QUALIFIED)))

    def steps(self) -> tuple[str, ...]:
        steps = [[self._marks.mark(sentence) for sentence in sentences(step)] for step in self._recipe.steps]
        written = (" ".join(filter(None, map(self._sentence, step))) for step in self._doneness.mended(steps))
        return tuple(filter(None, written))

    def _sentence(self, sentence: str) -> str:
        changes = self._marks.changes_in(sentence)
        for mark, meaning in changes.items():
            sentence = self._reworded(sentence.replace(mark, FOOD), meaning).replace(FOOD, mark)
        sentence = self._without_adjectives(self._marks.unmark(sentence, _QUALIFIED))
        return capitalised(sentence) if changes else sentence

    def _reworded(self, sentence: str, meaning: Meaning) -> str:
        if not meaning.lines:
            return out_of_sentence(sentence)
        food = meaning.lines[0].food or ""
        company = {other.was for other in self._marks.found_in(sentence).values()}
        if food in KITCHEN.cooking and company <= _BOILED_WITH and ("water" in company or _BOILED.search(sentence)):
            return KITCHEN.cooking[food].replace("@", FOOD)
        old, new = self._vocabulary.kinds(meaning.was), self._vocabulary.kinds(food)
        sentence = _AMOUNT.sub(lambda said: self._amount(said, meaning), sentence)
        return reword(sentence, [rewording for rewording in WORDING.rewordings if rewording.suits(old, new)])

    def _amount(self, said: re.Match[str], meaning: Meaning) -> str:
        """A step's "1 teaspoon salt" is halved with the line's, and "2 eggs" do not become "2 apple sauce"."""
        quantity, end = quantity_at(said["quantity"], 0) or (None, 0)
        if quantity is None or said["quantity"][end:].strip():
            return said[0]
        if quantity.unit and meaning.ratio != 1:
            unit, amount = rounded(quantity.unit, float(quantity.amount) * meaning.ratio)
            return Quantity.of(Fraction(amount), unit).written + said[0][end:]
        if quantity.unit or not meaning.lines[0].unit:
            return said[0]
        is_all = any(line.food == meaning.was and line.amount == quantity.amount for line in self._recipe.ingredients)
        return f"the {FOOD}" if is_all else f"some of the {FOOD}"

    def _without_adjectives(self, text: str) -> str:
        if not self._untrue or not re.search(self._untrue, text, re.I):
            return text
        text = re.sub(rf"(?:,| and) (?:{self._untrue})\b|\b(?:{self._untrue})\b(?:,| and)? ?", "", text, flags=re.I)
        return re.sub(r"\b([Aa])n? (?=(\w))", lambda said: said[1] + ("n " if said[2] in "aeiou" else " "), text)


def _cased_like(model: str, title: str) -> str:
    words = [word for word in model.split() if word[0].isalpha() and not re.match(_JOINING, word)]
    if len(words) > 1 and all(word[0].isupper() for word in words):
        title = re.sub(rf"(?<![\w'’])(?!{_JOINING})[a-z]", lambda first: first[0].upper(), title)
    return capitalised(title)
