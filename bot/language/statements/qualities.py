"""Reading words of degree: "cheap" sets a level, and "cheaper" or "too pricey" critiques the meal on show."""

from collections.abc import Iterator
from itertools import dropwhile
from typing import cast

from actions.statements import Asks, Critique
from bot.language.clauses import SEPARATORS, Clause, first
from bot.language.marks import Mark, lexicon
from bot.language.statements.amounts import measure_of
from bot.language.statements.stances import refuses, shared_refusal
from engine.asks import Leans, Limit
from engine.food.measures import MEASURES, NUTRIENTS, Direction, opposite

_BETWEEN_NEGATION_AND_QUALITY = {"filler", "article", "want", "be", "it", "small", "too", "to", "like", "make", "with"}


def mark_critiques(clause: Clause) -> None:
    """The words "cheaper than" bound a figure, but before a meal ("the top one") they are a critique."""
    for place, mark in clause.each("bound"):
        if mark.text.endswith(" than") and clause.after(place, {"filler"}).role in ("position", "numbered"):
            alone = lexicon().mark(mark.words[0].text)[0]
            mark.role, mark.value = alone.role, alone.value


def mark_more_time(clause: Clause) -> None:
    """ "I have more time" lifts a limit, and asks for nothing slower."""
    for place, mark in clause.each("comparative"):
        if mark.text == "more" and clause.after(place).text == "time" and not clause.has("negation", "number"):
            mark.role, mark.value = "unlimited", "minutes"


def read_qualities(clause: Clause, *, standing: bool) -> list[Asks | Critique]:
    found = [] if clause.is_settled else list(_by_their_words(clause))
    if standing:  # "always less salt" is a level, and no critique
        leans = [each.lean for each in found if isinstance(each, Critique)]
        asks = [each.ask for each in found if isinstance(each, Asks)] + [lean.as_limit() for lean in leans]
        limits = [ask for ask in asks if isinstance(ask, Limit)]
        return [Asks(ask=ask, standing=True) for ask in limits or asks]
    if (
        not found
        and clause.intent == "critique"
        and clause.confidence > 0.5
        and clause.detail
        and (clause.is_settled or not clause.has("comparative"))
    ):  # "I'm not made of money"
        measure, _, direction = clause.detail.rpartition("_")
        return [Critique(lean=Leans(measure=measure, direction=cast(Direction, direction)))]
    return found


def _by_their_words(clause: Clause) -> Iterator[Asks | Critique]:
    for place, mark in clause.each("critique", "quality", "complaint", "ambiguous", "healthy"):
        yield from _quality(clause, place, mark)
    for place, mark in clause.each("measure", "food"):
        if measure := measure_of(mark):
            yield from _degree_of_measure(clause, place, measure)


def read_measures(clause: Clause) -> list[str]:
    """The measures that a question is about. Sugar is one in "how much sugar", and a food in "calories in sugar"."""
    measures = []
    for place, mark in clause.each("critique", "quality", "complaint", "healthy", "asks_measure", "measure", "food"):
        if mark.role == "asks_measure":
            measures.append(mark.value)
        elif mark.role not in ("measure", "food"):
            measures += [lean.measure for lean in leans_in(mark)]
        elif (measure := measure_of(mark)) and (
            mark.role == "measure" or not measures or clause.before(place).role == "and"
        ):
            measures.append(measure)
            mark.used = True
    return measures


def leans_in(mark: Mark) -> list[Leans]:
    pairs = (pair.split() for pair in mark.value.split(", "))
    return [Leans(measure=measure, direction=cast(Direction, direction)) for measure, direction in pairs]


def is_a_virtue(mark: Mark) -> bool:
    """Nobody refuses what is cheap or quick."""
    return mark.role == "quality" and all(MEASURES[each.measure].better == each.direction for each in leans_in(mark))


def _quality(clause: Clause, place: int, mark: Mark) -> Iterator[Asks | Critique]:
    leans, degree = leans_in(mark), clause.before(place, {"filler"})
    shared = None if is_a_virtue(mark) or mark.role == "critique" else shared_refusal(clause, place)
    stance = shared or clause.before(place, _BETWEEN_NEGATION_AND_QUALITY)
    is_a_proviso = stance.role == "except" and (is_a_virtue(mark) or mark.role in ("healthy", "critique"))
    refused = bool(shared) or (refuses(clause, stance) and not (stance.used or is_a_proviso))
    if mark.role == "critique":
        yield from () if refused else _critique(leans)
    elif refused and (clause.after(place).text == "enough" or _falls_short(clause, mark)):
        yield from _critique(leans)
    elif refused:
        stance.used = stance.used or not shared  # a food before it in the list has yet to be read
        standing = stance.role in ("dislike", "cannot", "never") or clause.has("like")
        read = _critique(_reversed(leans)) if degree.text == "as" else _level(_reversed(leans), standing=standing)
        yield from read
    elif degree.role == "too" or (degree.role == "comparative" and degree.value == "less"):
        yield from _critique(_reversed(leans))
    elif degree.role == "comparative":
        yield from _critique(leans)
    elif mark.role == "complaint":
        yield from _critique(_reversed(leans)) if clause.sounds_like("critique") else ()
    elif mark.role == "healthy" or (mark.role == "quality" and clause.has("like") and clause.intent == "state_like"):
        yield from (Asks(ask=lean, standing=clause.has("like")) for lean in leans)
    elif mark.role == "quality":
        yield from _level(leans)


def _falls_short(clause: Clause, mark: Mark) -> bool:
    """As in "those aren't quick", where "something that isn't spicy" is a wish."""
    is_said_of_them = clause.marks[0].role == "it" and clause.marks[-1] is mark and not clause.asks
    return is_said_of_them and mark.role in ("quality", "healthy") and not clause.has("too", "want", "never", "dislike")


def _degree_of_measure(clause: Clause, place: int, measure: str) -> Iterator[Asks | Critique]:
    mark = clause.marks[place]
    lead = {"filler", "of", "my", "and", "or", "comma", "measure"}
    degree = first([*dropwhile(lambda each: each.role in lead or _is_a_read_food(each), clause.marks[:place][::-1])])
    if degree.role not in ("comparative", "level", "negation", "dislike") and clause.after(place).role == "level":
        degree = clause.after(place)  # "iron rich"
    if mark.value == "chilli" and degree.role != "comparative":
        return
    if mark.role == "measure" and measure in NUTRIENTS and clause.after(place).role == "free":
        yield from _level([Leans(measure=measure, direction="less")])
    elif degree.role in ("comparative", "level"):
        leans = [Leans(measure=measure, direction=cast(Direction, degree.value))]
        refusal = clause.before(clause.marks.index(degree), _BETWEEN_NEGATION_AND_QUALITY)
        is_listed = clause.before(place).role in SEPARATORS  # "not high in salt or sugar"
        if refusal.role in ("negation", "cannot", "never", "dislike") and (is_listed or not refusal.used):
            refusal.used = True
            yield from _level([Leans(measure=measure, direction="less")])
        else:
            yield from (_critique(leans) if degree.role == "comparative" else _level(leans))
    elif (
        degree.role in ("negation", "dislike", "cannot")
        and clause.intent != "critique"
        and (mark.role == "measure" or mark.value in ("spice", "salt"))
    ):
        if clause.has("allergic", "allergy"):
            return
        yield from _level([Leans(measure=measure, direction="less")], standing=degree.role != "negation")
    elif (
        mark.role == "measure"
        and clause.intent in ("critique", "request_meal")
        and (better := MEASURES[measure].better)
    ):
        lean = Leans(measure=measure, direction=better)
        if clause.intent == "critique":
            yield Critique(lean=lean)
        elif measure != "minutes":  # "dinner time" is no hurry
            yield Asks(ask=lean)
    else:
        return
    mark.used = True


def _is_a_read_food(mark: Mark) -> bool:
    """As salt is by the time that the sugar of "less salt and sugar" is read."""
    return mark.role == "food" and mark.used


def _reversed(leans: list[Leans]) -> list[Leans]:
    return [Leans(measure=lean.measure, direction=opposite(lean.direction)) for lean in leans]


def _critique(leans: list[Leans]) -> Iterator[Asks | Critique]:
    yield Critique(lean=leans[0])
    yield from (Asks(ask=lean) for lean in leans[1:])


def _level(leans: list[Leans], *, standing: bool = False) -> Iterator[Asks]:
    lean = leans[0]
    yield Asks(ask=lean.as_limit(), standing=standing)
    yield from () if standing else (Asks(ask=each) for each in leans)
