"""What is said to be at home, to be used up, or to be in the basket."""

from collections.abc import Iterator
from datetime import date, timedelta
from fractions import Fraction
from itertools import dropwhile, takewhile

from bot.language.clauses import PADDING, Clause
from bot.language.lists import find_lists
from bot.language.marks import Mark
from bot.language.plans.days import Calendar, days_in
from bot.language.plans.draft import GUARDED, Draft, Found, new_mark
from bot.language.plans.frames import Fields
from bot.language.plans.phrases import said
from engine.asks import Term
from engine.food.lines.quantities import COUNT_BY_KEY
from engine.food.lines.reading import read_line
from engine.food.vocabulary import vocabulary
from engine.plans.sittings import WEEK
from engine.shopping.pantry import Stock, Use

SOON_DAYS = 2
LONGEST_KEEPING_DAYS = 3650

_FIGURES = ("number", "factor", "unit")
_PACKS = ("bag", "pack", "packet", "box", "tub", "carton", "bottle", "punnet", "sack")  # which come in any size


def take_stocks(draft: Draft, today: date) -> Fields:
    used = [use for found in draft.take(said().used_some) for item in _items(found["what"]) for use in _uses(item)]
    gone = [term for found in draft.take(said().used_up) for term in foods_in(found.marks)]
    stocks: dict[str, Stock] = {}
    while marks := _listed(draft):
        stocks |= {each.term.topic: each for each in _stocks(marks, today, stocks)}
        draft.remove(marks, new_mark("comma", ","))
    empties = bool(draft.take(said().empties))
    return {"stocked": tuple(stocks.values()), "used": tuple(used), "used_up": tuple(gone), "empties_pantry": empties}


def take_ticks(draft: Draft) -> Fields:
    extras, struck = (
        [term for found in draft.find(phrase) for term in _other_goods(found["what"])]
        for phrase in (said().extras, said().struck)
    )
    fields: Fields = {
        name: tuple(term for found in draft.take(phrase) for term in foods_in(found.marks))
        for name, phrase in said().ticks.items()
    }
    fields |= {"ticked": (*fields["ticked"], *struck), "unticked": (*fields["unticked"], *extras)}
    return fields | {"ticks_all": bool(draft.take(said().ticks_all))}


def _other_goods(marks: list[Mark]) -> Iterator[Term]:
    for item in _items(marks):
        words = Clause([mark for mark in dropwhile(lambda each: each.role in PADDING, item) if mark.role != "please"])
        if words.has("word", "not_food") and not words.has("food", "dish", "day", "meal", "it", "position", GUARDED):
            name = " ".join(word.typed.lower() for mark in words.marks for word in mark.words)
            yield Term(topic=name, said=name)


def foods_in(marks: list[Mark]) -> list[Term]:
    return [term for each in find_lists(Clause(marks)) if each.role in ("food", "dish") for term in each.terms]


def _listed(draft: Draft) -> list[Mark]:
    """The next run of words that tells of foods at home."""
    asking = {mark for found in draft.find(said().asks_to_eat) for mark in found.marks}
    for found in (*draft.find(said().stocking), *draft.find(said().stocked)):
        following = draft.marks[draft.marks.index(found.marks[-1]) + 1 :]
        ends = {each.meant[0] for each in Draft(following).find(said().no_stock)}
        marks = [*found.marks, *takewhile(lambda mark: mark not in ends, following)]  # noqa: B023
        before = Clause(draft.marks).before(draft.marks.index(found.marks[0]))
        is_eaten = before.role in ("day", "always") or any(
            mark in asking or (mark.role in ("want", "fine") and mark.text.endswith("have")) for mark in found.marks
        )  # "on Sundays we have a roast", "can we have more veg"
        if foods_in(marks) and not (is_eaten or Clause(marks).has("free")):
            return marks
    return []


def _stocks(marks: list[Mark], today: date, known: dict[str, Stock]) -> list[Stock]:
    """A date goes with the food before it, or with all of them if it says so."""
    stocks: list[Stock] = []
    for item in _items(marks):
        draft = Draft(item)
        keeps = next(iter(draft.take(said().use_by)), None)
        terms = foods_in(draft.marks)
        grams = _grams(draft.marks, terms[0]) if terms else None
        stocks += [Stock(term=term, grams=grams if term is terms[0] else None) for term in terms]
        if keeps and stocks:
            count = len(stocks) if Clause(item).says("all", "both", "they") else 1
            stocks[-count:] = [each.model_copy(update={"use_by": _date(keeps, today)}) for each in stocks[-count:]]
    merged = dict(known)
    for stock in stocks:  # "2 eggs and milk. The eggs go off tomorrow"
        old = merged.get(stock.term.topic, stock)
        merged[stock.term.topic] = stock.model_copy(update={"grams": stock.grams or old.grams})
    return list(merged.values())


def _uses(item: list[Mark]) -> Iterator[Use]:
    """ "Half the rice" is a share of what there was, and "half an onion" an amount."""
    for term in foods_in(item)[:1]:
        figures = [mark for mark in item if mark.role in ("number", "factor")]
        is_of_it = any(word.text in ("of", "the", "my") for mark in item for word in mark.words)
        share = float(Fraction(figures[0].value)) if figures and is_of_it and not Clause(item).has("unit") else 1
        if share < 1 and not Clause(item[1:]).has("article"):
            yield Use(term=term, share=share)
        else:
            yield Use(term=term, grams=_grams(item, term))


def _items(marks: list[Mark]) -> Iterator[list[Mark]]:
    item: list[Mark] = []
    for place, mark in enumerate(marks):
        starts_another = mark.role == "number" and Clause(item).has("food") and Clause(marks[place:][:4]).has("food")
        if mark.role in ("comma", "and", "stop") or starts_another:
            yield item
            item = []
        item += [mark] * (mark.role not in ("comma", "and", "stop"))
    yield item


def _grams(item: list[Mark], term: Term) -> float | None:
    """The amount is read as a recipe's line would be."""
    place = next(at for at, mark in enumerate(item) if mark.value == term.topic)
    for words in (item[:place], item[place + 1 :]):
        start = next((at for at, mark in enumerate(words) if _counts(mark, words[at + 1 :])), None)
        if start is None:
            continue
        amount = [mark for mark in words[start:] if mark.role in _FIGURES or mark.words[0].stem in COUNT_BY_KEY]
        if any(mark.text.removesuffix("s") in _PACKS for mark in words) and not Clause(amount).has("unit"):
            return None
        text = " ".join(mark.value if mark.role in ("number", "factor") else mark.text for mark in amount)
        text = text if amount and amount[0].role in ("number", "factor") else f"1 {text}"
        return read_line(f"{text} {term.said}", vocabulary()).grams
    return None


def _counts(mark: Mark, rest: list[Mark]) -> bool:
    is_one = mark.role == "article" and not (rest and rest[0].text in ("few", "bit", "lot", "load", "ton"))
    return mark.role in ("number", "factor") or is_one


def _date(found: Found, today: date) -> date:
    if dates := Calendar(today).dates(days_in(found.marks)):
        return dates[-1] if len(dates) > 2 else dates[0]
    if found["days"] or found["weeks"]:
        days = (found.number("count") or 1) * (WEEK if found["weeks"] else 1)
        return today + timedelta(min(days, LONGEST_KEEPING_DAYS))
    return today + timedelta(SOON_DAYS)
