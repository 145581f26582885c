"""A message in outline, for the regular expressions of data/dialogue/phrasing."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from bot.language.clauses import Clause
from bot.language.lists import Listed, find_lists
from bot.language.marks import Mark

_UNSAID = frozenset({"the", "a", "an", "any", "some", "good", "please"})
_IT = frozenset({"it", "this", "that", "these", "those"})  # within a cue, such as "make it"


class Outline:
    """As in "can i use FOOD0 instead of FOOD1 in IT". `foods` are the lists that those stand for."""

    def __init__(self, whole: Clause) -> None:
        self.foods: dict[str, Listed] = {}
        lists, words, place = {each.start: each for each in find_lists(whole)}, [""], 0
        while place < len(whole.marks):
            mark, listed = whole.marks[place], lists.get(place)
            place = listed.end + 1 if listed else place + 1
            if listed and (listed.role == "diet" or whole.after(listed.end).role == "free"):
                word, place = "DIET", place + (listed.role != "diet")
            elif listed and listed.role == "food":
                word = f"FOOD{len(self.foods)}"
                self.foods[word] = listed
            else:
                word = _word(mark, words[-1])
            if word and not (word.isupper() and words[-1].endswith(word)):
                words.append(word)
        self.text = " ".join(words[1:])


def any_phrase(*patterns: str) -> re.Pattern[str]:
    either = "|".join(patterns).replace("FOOD", r"FOOD\d+").replace("IT", "(?:IT|OWN)")
    return re.compile(rf"(?<!\w)(?:{either})(?!\w)")


AnyPhrase = Annotated[re.Pattern[str], BeforeValidator(lambda patterns: any_phrase(*patterns))]


def _word(mark: Mark, before: str) -> str:
    if mark.role in ("it", "position", "numbered") or (
        mark.role == "number" and before.endswith(("IT", "make", "adapt", "delete"))
    ):
        return "OWN" if mark.role == "it" and mark.value else "IT"
    words = ("IT" if word.text in _IT else word.text for word in mark.words if word.text not in _UNSAID)
    return "DISH" if mark.role == "dish" else "with" if mark.text in ("w", "w /") else " ".join(words)
