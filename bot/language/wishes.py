"""Loose wishes: the words of a request that are no food, dish or figure, and still say what is wanted or not."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, groupby

from actions.statements import About, Asks, Stance, Statement
from bot.language.clauses import PADDING, Clause
from bot.language.intents import ABOUT_A_MEAL
from bot.language.marks import TOPICS, Mark, roles
from bot.language.phrasing import AnyPhrase
from bot.language.statements import Part
from engine.asks import Evokes, Term
from engine.datafiles import read
from engine.folders import DATA
from engine.food.catalogue import shipped_catalogue
from engine.food.names import key
from engine.food.traits import TRAITS

_MOODS = read(DATA / "dialogue" / "phrasing" / "wishes.yml", dict[str, AnyPhrase])
_OF_HARM = ("allergic", "allergy", "reaction", "symptom", "discomfort")
_REFUSING = roles("negation dislike never cannot except too")
_WITHIN_A_REFUSAL = PADDING | roles("word ambiguous mood small or be it to want like make")


def mark_moods(clause: Clause) -> None:
    """Everyday words become the mood they mean, and take a stance like any topic.

    One that describes a food is left as it is, so that "no raw egg" stays about the egg.
    """
    if clause.has(*_OF_HARM) or (clause.intent in ABOUT_A_MEAL and clause.is_worded_as_question):
        return
    for mood in _MOODS:
        for start, end in reversed(list(_spans(clause, mood))):
            if not (mood in TRAITS and _described(clause, end)):
                words = [word for mark in clause.marks[start:end] for word in mark.words]
                clause.marks[start:end] = [Mark("mood", mood, words)]


def read_wishes(parts: list[Part], asking: list[Part]) -> Iterator[Statement]:
    """`asking` are the parts that ask for meals. A refusal counts in any part: "potatoes, not mashed"."""
    for part in asking:
        yield from (About(stance=Stance.WANTS, terms=(Term.of(trait),)) for trait in _traits_of_wanted_foods(part))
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


def _described(clause: Clause, end: int) -> str | None:
    """The food or dish that comes next."""
    following = clause.after(end - 1, {"word", "filler"})
    return following.value if following.role in ("food", "dish") else None


def _topics_wanted(part: Part) -> set[str]:
    wants = (each for each in part.statements if isinstance(each, About) and each.stance is Stance.WANTS)
    return {term.topic for each in wants for term in each.terms}


def _traits_of_wanted_foods(part: Part) -> Iterator[str]:
    """As in "grilled fish"."""
    for trait in filter(TRAITS.__contains__, _MOODS):
        if any(_described(part.clause, end) in _topics_wanted(part) for _, end in _spans(part.clause, trait)):
            yield trait


def _wanted(part: Part) -> Iterator[str]:
    """Each run of words that describes what is wanted, when some of them mean more than the statements hold."""
    clause, topics = part.clause, _topics_wanted(part)

    def meaning(place: int) -> str:
        mark = clause.marks[place]
        if mark.role in ("word", "ambiguous"):
            return "" if _is_refused(clause, place) else mark.text
        if mark.role not in TOPICS - {"meal", "diet"} or mark.value not in topics or mark.value in TRAITS:
            return ""
        return mark.value if mark.role == "mood" else mark.text  # a cold day calls for nothing cold

    meanings = [meaning(place) for place in range(len(clause.marks))]
    found = {mark.role for mark, meant in zip(clause.marks, meanings, strict=True) if meant}
    if "mood" in found or (clause.intent == "request_meal" and found & {"word", "ambiguous"}):
        yield from (" ".join(run) for describes, run in groupby(meanings, bool) if describes)


def _refused(clause: Clause) -> Iterator[str]:
    """Only words that are ever said of a dish count, which leaves out "not convinced" and "no rush"."""
    for place, mark in clause.each("word"):
        if _is_refused(clause, place) and key(mark.text) in _words_for_dishes() and not _described(clause, place + 1):
            yield mark.text


def _is_refused(clause: Clause, place: int) -> bool:
    cue = clause.before(place, _WITHIN_A_REFUSAL)
    return cue.role in _REFUSING and not cue.used and clause.after(place).text != "enough"


@cache
def _words_for_dishes() -> frozenset[str]:
    return frozenset(word for each in shipped_catalogue().recipes for word in key(f"{each.title} {each.about}").split())
