"""Loose wishes: the words of a request that are no food, dish or figure, and still say what is wanted or not."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, groupby

from actions.statements import About, Asks, Stance, Statement
from bot.language.clauses import PADDING, Clause
from bot.language.intents import ABOUT_A_MEAL
from bot.language.marks import TOPICS, Mark, roles
from bot.language.phrasing import AnyPhrase
from bot.language.statements.parts import Part
from bot.language.statements.stances import shared_refusal
from engine.asks import Evokes, Term
from engine.datafiles import read
from engine.folders import DATA
from engine.food.catalogue import shipped_catalogue
from engine.food.names import key
from engine.food.traits import TRAITS

_MOODS = read(DATA / "dialogue" / "phrasing" / "wishes.yml", dict[str, AnyPhrase])
_OF_HARM = ("allergic", "allergy", "reaction", "symptom", "discomfort")
_POINTING = roles("it position number numbered")
_REFUSING = roles("negation dislike never cannot except too")
_WITHIN_A_REFUSAL = PADDING | roles("word ambiguous mood small or be it to want like make")


def mark_moods(clause: Clause) -> None:
    """Everyday words become the mood they mean, and take a stance like any topic.

    One that describes a food is left as it is, so that "no roasted peanuts" stays about the peanuts.
    """
    of_it = clause.asks and clause.has("it") and not clause.has("food", "dish")  # and not "a soup that is cold?"
    about_one = of_it or (clause.intent in ABOUT_A_MEAL and clause.is_worded_as_question)
    if not (about_one or clause.has(*_OF_HARM)):
        for mood in _MOODS:
            for start, end in reversed(list(_spans(clause, mood))):
                if not (mood in TRAITS and _described(clause, start, end)):
                    _mark(clause, mood, start, end)


def mark_method_question(clause: Clause) -> None:
    """ "Is it fried?" and "is the second one served cold?" ask about the recipe, whatever they sound like."""
    for trait in TRAITS.keys() & _MOODS.keys() if clause.marks[0].text in ("is", "are") else ():
        for start, end in list(_spans(clause, trait))[-1:]:
            subject = Clause([mark for mark in clause.marks[1:start] if mark.text != "served"])
            if end == len(clause.marks) and subject.has(*_POINTING) and subject.is_only(_POINTING):
                _mark(clause, trait, start, end)
                clause.intent, clause.detail, clause.confidence = "ask_ingredients", "", 1.0


def _mark(clause: Clause, mood: str, start: int, end: int) -> None:
    clause.marks[start:end] = [Mark("mood", mood, [word for mark in clause.marks[start:end] for word in mark.words])]


def read_wishes(parts: list[Part], asking: list[Part]) -> Iterator[Statement]:
    """`asking` are the parts that ask for meals. A refusal counts in any part: "potatoes, not mashed"."""
    traits = sorted({trait for part in asking for trait in _traits_of_wanted_foods(part).values()})
    yield from (About(stance=Stance.WANTS, terms=(Term.of(trait),)) for trait in traits)
    if wanted := [aspect for part in asking for aspect in _wanted(part)]:
        yield Asks(ask=Evokes(text=", ".join(dict.fromkeys(wanted))))
    if refused := [word for part in parts for word in _refused(part.clause)]:
        yield Asks(ask=Evokes(text=", ".join(dict.fromkeys(refused)), wanted=False))


def _spans(clause: Clause, mood: str) -> Iterator[tuple[int, int]]:
    """The runs of whole marks that say it, and name nothing else: "baked beans" are not baked."""
    offsets = [0, *accumulate(len(mark.text) + 1 for mark in clause.marks)]
    for found in _MOODS[mood].finditer(clause.text):
        if found.start() in offsets and found.end() + 1 in offsets:
            start, end = offsets.index(found.start()), offsets.index(found.end() + 1)
            if not Clause(clause.marks[start:end]).has(*TOPICS):
                yield start, end


def _described(clause: Clause, start: int, end: int) -> str | None:
    """The food or dish beside these words: "fried onions", "my onions fried"."""
    neighbours = (clause.after(end - 1, {"word", "filler"}), clause.before(start))
    return next((mark.value for mark in neighbours if mark.role in ("food", "dish")), None)


def _topics_wanted(part: Part) -> set[str]:
    stated = (each for each in part.statements if isinstance(each, About))
    return {term.topic for each in stated if each.stance in (Stance.WANTS, Stance.HAS) for term in each.terms}


def _traits_of_wanted_foods(part: Part) -> dict[int, str]:
    """By the place of their words, as in "grilled fish". What is left over was cooked that way already."""
    clause = part.clause
    return {
        place: trait
        for trait in ([] if clause.has("have") or clause.says("leftover") else TRAITS.keys() & _MOODS.keys())
        for start, end in _spans(clause, trait)
        if _described(clause, start, end) in _topics_wanted(part)
        for place in range(start, end)
    }


def _wanted(part: Part) -> Iterator[str]:
    """Each mood, and each run of other words that describes what is wanted, if some mean more than the statements."""
    clause, topics, traits = part.clause, _topics_wanted(part), _traits_of_wanted_foods(part)

    def describes(place: int) -> bool:
        mark = clause.marks[place]
        if mark.role in ("word", "ambiguous"):
            return not _is_refused(clause, place)
        return place in traits or (mark.role in TOPICS - {"meal", "diet", "mood"} and mark.value in topics)

    runs = [[clause.marks[at] for at in run] for kept, run in groupby(range(len(clause.marks)), describes) if kept]
    moods = [mark.value for _, mark in clause.each("mood") if mark.value in topics - TRAITS.keys()]
    loose = clause.intent == "request_meal" and any(Clause(run).has("word", "ambiguous") for run in runs)
    if moods or traits or loose:
        yield from moods  # by their names, since a cold day calls for nothing cold
        yield from (Clause(run).text for run in runs)


def _refused(clause: Clause) -> Iterator[str]:
    """Only words that are ever said of a dish count, which leaves out "not convinced" and "no rush"."""
    for place, mark in clause.each("word"):
        if _is_refused(clause, place) and not _described(clause, place, place + 1) and _is_said_of_dishes(mark.text):
            yield mark.text


def _is_refused(clause: Clause, place: int) -> bool:
    is_reached = clause.before(place, _WITHIN_A_REFUSAL).role in _REFUSING or bool(shared_refusal(clause, place))
    return is_reached and clause.after(place).text != "enough"


def _is_said_of_dishes(word: str) -> bool:
    return key(word) in _words_for_dishes()


@cache
def _words_for_dishes() -> frozenset[str]:
    return frozenset(word for each in shipped_catalogue().recipes for word in key(f"{each.title} {each.about}").split())
