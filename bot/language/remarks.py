"""What one clause says of a meal that someone has had, if it says anything."""

import re
from dataclasses import dataclass

from actions.statements import Context
from bot.language.clauses import Clause
from bot.language.diners import mark_names
from bot.language.marks import Mark, roles
from bot.language.stars import BY_LABEL, VERDICTS, figured, judged_stars, says, stated_stars
from bot.language.tags import read_tags
from engine.food.names import key
from engine.taste.opinions import Tag

RATE = "rate_meal"
SURE_OF_STARS = 0.5  # short of this, Ladle asks for them
A_WHILE_AGO = 4  # days

_EDIBLE = roles("food dish cuisine")
_POINTING = re.compile(r"\b(?:the|that|this|those|these|your|ur|nights?|yesterdays?|tonights?)\b")


@dataclass
class Remark:
    clause: Clause
    text: str
    stated: float | None  # stars, in figures
    judged: float | None  # stars, in words
    tags: list[Tag]
    place: int | None  # in the list on show
    naming: list[Mark]  # what may name a recipe
    strange: bool  # it has words that are in no title and no phrase, so it may be about anything

    @staticmethod
    def of(clause: Clause, context: Context) -> "Remark":
        text = figured(clause)
        stated, judged = (
            stated_stars(text, bare=context.rating or (context.rated and len(clause.marks) > 1)),
            judged_stars(text),
        )
        tags = list(read_tags(text))
        spent = [words for _, words in filter(None, (stated, judged))] + [tag.words for tag in tags]
        spent += [found[0] for phrase in VERDICTS.phrases.values() for found in phrase.finditer(text)]
        read = set(" ".join([*spent, "rate give star rating"]).split())
        left = [mark for mark in clause.marks if mark.role in _EDIBLE | {"word", "mood"} and mark.text not in read]
        titled = set(key(" ".join([*context.titles, *context.familiar])).split())
        return Remark(
            clause,
            text,
            stated and stated[0],
            judged and judged[0],
            tags,
            _place(clause, text.replace(stated[1], "", 1) if stated and text.count(stated[1]) == 1 else text),
            left,
            strange=any(mark.role == "word" and mark.english and key(mark.text) not in titled for mark in left),
        )

    def says(self, phrase: str) -> bool:
        return says(phrase, self.text)

    @property
    def cooked(self) -> bool:
        return self.says("cooked") and not self.says("not_cooked")

    @property
    def days_ago(self) -> int:
        return 1 if self.says("yesterday") else A_WHILE_AGO if self.says("earlier") else 0

    @property
    def guessed(self) -> float | None:
        """Stars, by the classifier."""
        sure = self.clause.intent == RATE and self.clause.detail_chance > SURE_OF_STARS
        return BY_LABEL.get(self.clause.detail) if sure else None

    @property
    def judges(self) -> bool:
        return bool(self.stated or self.judged or self.tags or self.says("never_again"))

    @property
    def names_a_food(self) -> bool:
        return any(mark.role in _EDIBLE for mark in self.naming)

    @property
    def is_general(self) -> bool:
        """Of a kind of food ("I loved mushrooms"), and not of one meal ("I loved the mushroom risotto")."""
        first = next((mark for mark in self.naming if mark.role in _EDIBLE), None)
        if first is None or self.place or self.stated:
            return False
        before = " ".join(mark.text for mark in self.clause.marks[: self.clause.marks.index(first)])
        was_a_dish = (self.clause.has("dish") or len(self.naming) > 1) and self.clause.says(
            "was", "wasnt", "turned", "came"
        )
        return not (_POINTING.search(before) or was_a_dish or self.clause.says("it", "that", "this"))


def name_tasters(clause: Clause) -> None:
    """As in "Leo hated it"."""
    mark_names(clause)
    first = clause.marks[0]
    judges = re.match(
        r"(?:\w+ly )?(?:loved|liked|hated|enjoyed|didnt|gave|gives|rates|rated|says|said|thought|found)\b",
        Clause(clause.marks[1:]).text,
    )
    if (
        first.role == "word"
        and judges
        and (first.is_capitalised or not first.english)
        and not first.text.endswith(("ly", "one", "body"))
    ):
        first.role = "name"


def _place(clause: Clause, text: str) -> int | None:
    """`text` is without the stars."""
    if says("the_last_eaten", text):
        return None
    if position := next((mark for mark in clause.marks if mark.role == "position"), None):
        return int(position.value)
    lead = r"^|number |option |# |no |recipe |meal |made |cooked |tried |had |loved |liked |hated |rate |give "
    numbered = re.search(
        rf"(?:{lead})([1-9]|10)\b(?![./]| (?:of|min\w*|hours?|times?|helpings?|bowls?|more|bit))", text
    )
    return int(numbered[1]) if numbered else None
