"""What one clause says of a meal that someone has had, if it says anything."""

import re
from dataclasses import dataclass

from actions.statements import Context, Harm
from bot.language.clauses import Clause
from bot.language.marks import Mark, roles
from bot.language.plans.days import meal_by_day
from bot.language.statements.diners import mark_names
from bot.language.statements.discourse import tells_of_a_reaction
from bot.language.statements.stances import negated
from bot.language.taste.stars import BY_LABEL, VERDICTS, figured, judged_stars, says, stated_stars
from bot.language.taste.tags import read_tags
from engine.food.names import key
from engine.plans.brief import When
from engine.taste.opinions import Tag

RATE = "rate_meal"
SURE_OF_STARS = 0.5  # short of this, Ladle asks for them
A_WHILE_AGO = 4  # days

_EDIBLE = roles("food dish cuisine diet")
_OF_HARM = roles("diagnosis discomfort dysphagia clinician")
_COUNTED = _EDIBLE | roles("unit duration household guest of comparative")


@dataclass
class Remark:
    clause: Clause
    text: str
    stated: float | None  # stars, in figures
    judged: float | None  # stars, in words
    tags: list[Tag]
    places: list[int]  # in the list on show
    naming: list[Mark]  # what may name a recipe
    is_a_title: bool  # several of those are in one title, or one that is no common food
    strange: bool  # it has words that are in no title and no phrase, so it may be about anything
    planned: When | None  # the meal of a plan that it names by its day

    @staticmethod
    def of(clause: Clause, context: Context) -> "Remark":
        text = figured(clause.marks)
        stated = stated_stars(clause.marks, bare=context.rating or (context.rated and not text.isdigit()))
        judged, tags = judged_stars(VERDICTS.phrases["no_judgement"].sub("", text)), list(read_tags(text))
        judging = " ".join([judged[1] if judged else "", *(tag.words for tag in tags)]).split()
        left = [mark for mark in clause.marks if mark.text not in judging and mark not in (stated[1] if stated else ())]
        planned, day = meal_by_day(clause.marks, context.today) if context.has_plans else (None, [])
        naming, titled = _naming([mark for mark in left if mark not in day], text, context)
        is_a_title = len(_words(titled)) > 1 or any(mark.role == "dish" for mark in naming) or bool(clause.own_recipe)
        unknown = (mark for mark in naming if mark.role == "word" and mark.english)
        return Remark(
            clause,
            text,
            stated and stated[0],
            judged and judged[0],
            tags,
            [] if says("the_last_eaten", text) else _places(Clause(left), len(context.titles)),
            naming,
            is_a_title,
            strange=any(not (is_a_title and mark in titled) for mark in unknown),
            planned=planned,
        )

    def says(self, phrase: str) -> bool:
        return says(phrase, self.text)

    @property
    def cooked(self) -> bool:
        sounds_so = self.clause.sounds_like(RATE) and self.clause.detail == "cooked"
        return (sounds_so or self.says("cooked") or (self.says("made") and self.is_a_title)) and not self.says(
            "not_cooked"
        )

    @property
    def days_ago(self) -> int:
        return 1 if self.says("yesterday") else A_WHILE_AGO if self.says("earlier") else 0

    @property
    def guessed(self) -> float | None:
        """Stars, by the classifier."""
        sure = self.clause.intent == RATE and self.clause.detail_chance > SURE_OF_STARS and not self.says("not_cooked")
        return BY_LABEL.get(self.clause.detail) if sure else None

    @property
    def judges(self) -> bool:
        return bool(self.stated or self.judged or self.tags or self.says("never_again"))

    @property
    def lifts_a_ban(self) -> bool:
        return self.says("welcome_back") and not self.says("refusal")

    @property
    def echoes(self) -> bool:
        """As in "I didn't" and "me too", after someone else's verdict."""
        return self.says("echo")

    @property
    def tells_of_harm(self) -> bool:
        clause = self.clause
        was_eaten = clause.has("food", "dish") and (clause.has("ate") or clause.intent == "exposure")
        refused = clause.has("food") and clause.has("cannot", "allergic", "allergy")
        return was_eaten or refused or tells_of_a_reaction(clause) or clause.has(*_OF_HARM)

    @property
    def harm(self) -> Harm | None:
        """What a meal did to someone, where no food is blamed: "it gave me a rash"."""
        clause = self.clause
        happened = self.says("happened") or clause.has("symptom", "now")
        if (clause.has("food") and not clause.has("dish")) or clause.has("habit") or not happened:
            return None
        if tells_of_a_reaction(clause) and (clause.has("reaction", "symptom") or self.says("attack")):
            return "reaction"
        upset = any(not negated(clause, place, unknown_words=2) for place, _ in clause.each("discomfort"))
        return "illness" if upset and not self.says("mere_trouble") else None

    @property
    def points(self) -> bool:
        """Whether it says which meal."""
        return bool(self.places or self.is_a_title or self._first_food or self.planned)

    @property
    def is_general(self) -> bool:
        """Of a kind of food ("I loved mushrooms"), and not of one meal ("I loved the mushroom risotto")."""
        if (
            not (first := self._first_food)
            or self.places
            or self.stated
            or self.clause.says("it", "that", "this", "recipe")
        ):
            return False
        is_one_meal = self.clause.says("was", "wasnt", "were", "turned", "came") or (
            len(self.naming) > 1 and self.says("past")
        )
        is_banned = self.says("never_again") and len(_words(self.naming)) > 1
        if says("any_such", before := figured(self.clause.marks[: self.clause.marks.index(first)])):
            return True
        pointed = says("pointing", before)
        return not (pointed or (self.is_a_title and (is_one_meal or is_banned or self.says("made"))))

    @property
    def _first_food(self) -> Mark | None:
        return next((mark for mark in self.naming if mark.role in _EDIBLE), None)


def name_tasters(clause: Clause) -> None:
    """As in "Leo hated it"."""
    mark_names(clause)
    first = clause.marks[0]
    may_be_a_name = (first.is_capitalised or not first.english) and not re.search(r"(?:ly|one|body)$", first.text)
    if first.role == "word" and may_be_a_name and VERDICTS.phrases["tasting"].match(Clause(clause.marks[1:]).text):
        first.role = "name"


def _naming(marks: list[Mark], text: str, context: Context) -> tuple[list[Mark], list[Mark]]:
    """The marks that may name a recipe, and the most of them that one known title holds."""
    phrased = " ".join(found for phrase in VERDICTS.phrases.values() for found in phrase.findall(text)).split()
    naming = [
        mark for mark in marks if mark.role in _EDIBLE or (mark.role in ("word", "mood") and mark.text not in phrased)
    ]
    titles = (set(title.split()) for title in (*map(key, context.titles), *context.familiar, *context.like_titles))
    telling = [mark for mark in marks if mark in naming or mark.role in ("number", "unit", "quality", "ambiguous")]
    titled = max(([mark for mark in telling if title >= _words([mark])] for title in titles), key=len, default=[])
    titled = titled if any(mark in naming for mark in titled) else []
    return [mark for mark in marks if mark in naming or mark in titled], titled


def _words(marks: list[Mark]) -> set[str]:
    return set(key(" ".join(mark.text for mark in marks)).split())


def _places(clause: Clause, listed: int) -> list[int]:
    """A number is a place, unless it counts something or is the "one" of "that one"."""

    def is_a_place(at: int, mark: Mark) -> bool:
        if clause.before(at).role == "numbered" or clause.before(at).text in ("option", "recipe", "no"):
            return mark.value.endswith(".0") or mark.value.isdigit()
        counts = clause.after(at).role in _COUNTED or says("counted", clause.after(at).text)
        counts = counts or clause.before(at).text == "from"
        return mark.text in map(str, range(1, listed + 1)) and not counts

    if several := re.search(r"\b(first|last) (two|three|2|3)\b", clause.text):
        return [place * (1 if several[1] == "first" else -1) for place in range(1, 3 + (several[2] in ("three", "3")))]
    return [
        int(float(mark.value))
        for at, mark in clause.each("position", "number")
        if (is_a_place(at, mark) if mark.role == "number" else not says("when", clause.after(at).text))
    ]
