"""Foods in a text as single characters, and their new names put back.

While a text is worked on, each food that it names is one private-use character, so that no pattern can cut a name in
two and no new name is taken for an old one.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engine.food.ingredients import Ingredient
from engine.swaps.naming import Mention, names_of
from engine.swaps.roles import Dish, held_by
from engine.swaps.swap import Swap, called, plural
from engine.swaps.table import ANY_FOOD, FOOD, KITCHEN, WORDING

_SINGULAR = {many: one for one, many in WORDING.agreement.items()}
_TWICE = re.compile(rf"{FOOD}(?:(?:,| and| or| with)?(?: the)?[ -]{FOOD})+")
_ARTICLE = re.compile(rf"\b[Aa]n? (?=(?:\w+ed )?{FOOD})")
_VERB = re.compile(rf"((?<!{ANY_FOOD} and )(?<!they and )\b(?:the|until) {FOOD} )(\w+)")
_IT = re.compile(rf"(^(?:(?!{ANY_FOOD}).)*{FOOD}[^;]*?\b(?:{'|'.join(sorted(WORDING.takes_it))})) it\b")


@dataclass(frozen=True)
class Meaning:
    """What a name in the text stands for, before and after."""

    was: str
    lines: tuple[Ingredient, ...]  # none when it is left out
    words: str = ""  # the old ones, where they are still true: "the pasta"
    stays: bool = False
    ratio: float = 1


class Marks:
    def __init__(self, dish: Dish, swaps: Iterable[Swap], changed: Mapping[int, Ingredient | None]) -> None:
        self._dish, self._vocabulary, self._changed = dish, dish.vocabulary, changed
        self._ratios = {swap.line: swap.ratio for swap in swaps}
        self._marks: dict[Meaning, str] = {}

    def mark(self, text: str) -> str:
        text = re.sub(ANY_FOOD, "", text)  # word processors leave such characters for their bullets
        for mention in reversed(self._dish.naming.mentions(text)):
            meaning = self._meaning(mention, text[mention.start : mention.end])
            text = text[: mention.start] + self.of(meaning) + text[mention.end :]
        return text

    def of(self, meaning: Meaning) -> str:
        return self._marks.setdefault(meaning, chr(ord(FOOD) + 1 + len(self._marks)))

    def found_in(self, text: str) -> dict[str, Meaning]:
        return {mark: meaning for meaning, mark in self._marks.items() if mark in text}

    def changes_in(self, text: str) -> dict[str, Meaning]:
        return {mark: meaning for mark, meaning in self.found_in(text).items() if not meaning.stays}

    def unmark(self, text: str, qualified: re.Pattern[str]) -> str:
        """A name is singular where `qualified` matches it: chickpeas, but chickpea curry."""
        for mark, meaning in self.changes_in(text).items():
            if not meaning.words:
                text = self._name(text, mark, meaning, qualified)
        for mark, meaning in self.found_in(text).items():
            text = text.replace(mark, meaning.words)
        return re.sub(r" +(?=[ ,;]|\.(?!\d))", "", text).strip(" ,")

    def _meaning(self, mention: Mention, words: str) -> Meaning:
        """Words that also mean a line which stays are left alone, as "the oil" is when only one oil goes."""
        places = sorted(mention.lines)
        old = [self._dish.recipe.ingredients[place] for place in places]
        was = old[0].food or ""
        if not mention.lines <= self._changed.keys():
            return Meaning(was, (), words, stays=True)
        if extra := self._extra(mention.name, old):
            return Meaning(extra, ())
        new = {line.food or "": line for place in places if (line := self._changed[place])}
        is_true = bool(new) and all(self._goes_by(mention.name, was, food) for food in new)
        return Meaning(was, tuple(new.values()), words if is_true else "", ratio=self._ratios[places[0]])

    def _extra(self, name: str, lines: list[Ingredient]) -> str | None:
        """The jam of "butter and jam" goes when the line does; the margarine of "butter or margarine" is swapped."""
        extras = (other for line in lines if " or " not in line.text for other in line.others)
        held = held_by((line.food or "" for line in lines), self._vocabulary)
        return next((each for each in extras if each not in held and name in names_of([each], self._vocabulary)), None)

    def _goes_by(self, name: str, was: str, food: str) -> bool:
        """Penne is still "the pasta". But flour must be called gluten-free, and milk soured."""
        as_safe = self._vocabulary.allergens_in(was) <= self._vocabulary.allergens_in(food)
        is_so_called = name in names_of(self._vocabulary.kinds(food), self._vocabulary)
        return is_so_called and (food == was or (as_safe and food not in KITCHEN.notes))

    def _name(self, text: str, mark: str, meaning: Meaning, qualified: re.Pattern[str]) -> str:
        one = " and ".join(WORDING.short.get(line.food or "", line.food or "") for line in meaning.lines)
        some = " and ".join(map(_in_prose, meaning.lines))
        # "The cod fillets" are one food, and "the oil and butter" are not to become "the oil and oil".
        same = [mark, *(other for other, each in self.found_in(text).items() if each.words == some)]
        text = _TWICE.sub(FOOD, text.translate(dict.fromkeys(map(ord, same), FOOD)))
        return _agreeing(qualified.sub(one, text), is_plural=some != one).replace(FOOD, some)


def _in_prose(line: Ingredient) -> str:
    food = line.food or ""
    if food in WORDING.short:
        return called(WORDING.short[food])
    return plural(food) if not line.unit and (line.amount or 0) > 1 else called(food)


def _agreeing(text: str, *, is_plural: bool) -> str:
    """Articles, verbs and pronouns, made to suit the number of the new food."""
    verbs = WORDING.agreement if is_plural else _SINGULAR
    text = _VERB.sub(lambda said: said[1] + verbs.get(said[2], said[2]), _ARTICLE.sub("", text))
    return _IT.sub(r"\1 them", text) if is_plural else text
