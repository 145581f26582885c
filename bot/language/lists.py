"""Finding the lists of things that a clause names: "eggs, sesame and pine nuts" takes one stance."""

from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.language.clauses import PADDING, SEPARATORS, Clause
from bot.language.marks import TOPICS, Mark, lexicon
from bot.language.words import Word
from engine.asks import Term
from engine.food.lookup import names_a_food
from engine.food.vocabulary import vocabulary

_REFUSING = {"negation", "dislike", "never", "cannot", "except"}


@dataclass
class Listed:
    marks: list[Mark]
    start: int
    end: int  # the place of its last mark
    either: bool = False

    @property
    def role(self) -> str:
        return self.marks[0].role

    @property
    def topics(self) -> list[str]:
        return [mark.value for mark in self.marks]

    @property
    def terms(self) -> tuple[Term, ...]:
        return tuple(dict.fromkeys(mark.term for mark in self.marks))


def find_lists(clause: Clause) -> list[Listed]:
    lists: list[Listed] = []
    for place, mark in clause.each(*TOPICS):
        last = lists[-1] if lists else None
        between = {each.role for each in clause.marks[last.end + 1 : place]} if last else set()
        alike = last and (last.role == mark.role or ("or" in between and "meal" not in (last.role, mark.role)))
        joinable = between <= PADDING | SEPARATORS | {"word", "small", "not_food", "to"} and (
            between & SEPARATORS or between <= {"word"}
        )
        own_cue = clause.after(place).role == "free" and not between  # "chicken nut free"
        own_cue = own_cue or bool(
            last and not between and clause.has("correction") and clause.before(last.start).text == "not"
        )
        if not (last and alike and joinable) or own_cue or is_offered(clause, place, place):
            lists.append(Listed([mark], place, place))
            continue
        if between or not _qualifies(last.marks[-1], mark):
            last.marks.append(mark)
        last.end, last.either = place, last.either or "or" in between
    return lists


def is_offered(clause: Clause, start: int, end: int) -> bool:
    """As a stand-in: "use tamari", "would sunflower seeds work?"."""
    verb = clause.before(start, {"article"})
    ordered = verb.text in ("use", "try") and clause.before(start - 1).role != "negation" and not clause.says("cant")
    return ordered or (verb.text in ("would", "will") and clause.after(end).text in ("work", "do"))


def mark_unknown_foods(clause: Clause, *, about_allergies: bool) -> None:
    """Take an unknown word for a food where only a food would stand: "allergic to zorblix", "no zorblix"."""
    if about_allergies or clause.has("allergic", "allergy") or clause.intent == "state_allergy":
        for _, mark in clause.each("allergen"):
            mark.role = "food"
    for place, mark in clause.each("word"):
        if mark.text.endswith(("day", "days")):
            continue  # "a reaction to Tuesday's dinner"
        lead = clause.before(place, PADDING | SEPARATORS | {"food", "not_food", "to", "be", "want", "with", "who"}).role
        in_allergy = lead in ("allergic", "allergy", "cannot") or (about_allergies and lead in ("", "yes"))
        if mark.english:
            stands_alone = clause.after(place).role not in ("food", "not_food") and not mark.text.endswith(
                ("ly", "ing")
            )
            opens_list = clause.before(place, PADDING).role in ("to", "cannot", "who") and lead != ""
            unknown = in_allergy and stands_alone and (opens_list or names_a_food(mark.text) or bool(_misheard(mark)))
        else:
            unknown = len(mark.text) > 3 and (
                in_allergy
                or lead in _REFUSING
                or clause.before(place).text == "with"
                or (clause.before(place).text in ("in", "of") and clause.intent == "ask_nutrition")
                or clause.after(place).role == "allergy"
            )
        is_said_of_someone = clause.before(place, PADDING).role in ("self", "be")  # "I'm lactos intolerant"
        if unknown or (is_said_of_someone and clause.after(place).role == "allergic" and _misheard(mark)):
            _as_food(clause, place)


def _as_food(clause: Clause, place: int) -> None:
    mark = clause.marks[place]
    while clause.after(place).role == "word" and len(mark.words) < 2 and mark.english:
        mark.words += clause.marks.pop(place + 1).words
    mark.role, mark.value = "food", _misheard(mark) or mark.text
    if mark.value != mark.text:
        mark.words = [Word(mark.spelt, mark.value)]


def _misheard(mark: Mark) -> str | None:
    """The food behind a slip that passed for a name, or the allergen behind one that is a real word ("selfish")."""
    allergens = (topic for topic in vocabulary().values() if topic.allergen or topic.as_allergy)
    names = [name for topic in allergens for name in (topic.name, *topic.also) if name[0] == mark.text[0]]
    slips = 2 if len(mark.text) > 6 else 1 if len(mark.text) > 5 else 0
    near = process.extractOne(mark.text, names, scorer=OSA.distance, score_cutoff=slips)
    guess = near[0] if near else "" if mark.english else " ".join(lexicon().speller.nearest(mark.text) or [])
    return topic.name if (topic := vocabulary().find(guess)) else None


def _qualifies(one: Mark, other: Mark) -> bool:
    """Whether the second word only says what the first is: "cheddar cheese", "cashew nuts"."""
    return one.value != other.value and other.value in vocabulary().kinds(one.value) and len(one.words) == 1
