"""How to tell that it is cooked. Tofu has no safe temperature, and chicken needs a higher one than the pork did."""

import re
from collections.abc import Mapping

from engine.food.ingredients import Ingredient
from engine.food.vocabulary import Vocabulary
from engine.swaps.leaving_out import without_clauses
from engine.swaps.marks import Marks, Meaning
from engine.swaps.roles import Dish
from engine.swaps.table import FOOD, KITCHEN, WORDING, reword

Step = list[str]  # its sentences, with their foods marked

_TIME = re.compile(r"minute|hour")


class Doneness:
    def __init__(self, dish: Dish, changed: Mapping[int, Ingredient | None], marks: Marks) -> None:
        self._vocabulary, self._marks = dish.vocabulary, marks
        lines = [(line.food or "", changed.get(place, line)) for place, line in enumerate(dish.recipe.ingredients)]
        checks = [(was, new, check_for(was, dish.vocabulary), self._check_of(new)) for was, new in lines]
        self._still_true = {was for was, _, before, after in checks if before and before == after}
        self._untrue = {was for was, _, before, after in checks if before and before != after}
        self._meatless = {was for was, _, before, after in checks if before and not after}
        self._needed = [(was, new, after) for was, new, before, after in checks if new and after and after != before]

    def mended(self, steps: list[Step]) -> list[Step]:
        mended = [self._without_butchery([self._without_signs(sentence) for sentence in step]) for step in steps]
        had_signs = [new for old, new in zip(steps, mended, strict=True) if old != new]
        for was, new, check in self._needed if steps else ():
            timed = [step for step in mended if any(map(_TIME.search, step))]
            own = [step for step in timed if any(_TIME.search(each) and self._names(each, {was}) for each in step)]
            step = (had_signs or own or timed or mended)[-1]
            sentence = check.replace("@", self._marks.of(Meaning(new.food or "", (new,))))
            step += [] if sentence in step else [sentence]
        return mended

    def _without_signs(self, sentence: str) -> str:
        """A sign is left where it could be meant for meat that stays."""
        mark = self._names(sentence, self._untrue)
        if not self._untrue or self._names(sentence, self._still_true) or (self._still_true and not mark):
            return sentence
        return reword(sentence.replace(mark or FOOD, FOOD), WORDING.doneness).replace(FOOD, mark)

    def _without_butchery(self, step: Step) -> Step:
        """Only in the steps that name the meat, since tomatoes have skins too."""
        text = "".join(step)
        if self._names(text, self._meatless) and not self._names(text, self._still_true):
            return [without_clauses(sentence, WORDING.butchery) for sentence in step]
        return step

    def _names(self, text: str, foods: set[str]) -> str:
        """The mark of the first of these foods that the text names."""
        return next((mark for mark, meaning in self._marks.found_in(text).items() if meaning.was in foods), "")

    def _check_of(self, line: Ingredient | None) -> str:
        return check_for(line.food or "", self._vocabulary) if line else ""


def check_for(food: str, vocabulary: Vocabulary) -> str:
    """Empty for a food that is safe uncooked."""
    return next((each.step for each in KITCHEN.doneness if each.for_ & vocabulary.kinds(food)), "")
