"""Courses that use the foods someone wants, and that go together (Tran et al., 2018, section 3.1)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.advice.ranking import suitability
from engine.advice.search import Search
from engine.asks import Term, With
from engine.food.catalogue import Column, Mask, any_of
from engine.food.shelves import Rows
from engine.food.vocabulary import Vocabulary
from engine.plans.appeal import best
from engine.plans.courses import CourseName, can_be, kept_apart, menu_rules, shared_limits
from engine.plans.customs import customs
from engine.plans.natures import NONE, has_any, is_positive, main_ingredients, styles
from engine.plans.pairings import Pairings, Table, pairings
from engine.shopping.sorts import lineage

SHORTLIST, FOR_EACH_NEED = 24, 6  # recipes for a course, and more for each wanted food and for staying within limits
BEAM = 200  # unfinished menus that are carried on
USED_WEIGHT, FEATURED_WEIGHT = 10, 3  # for using a wanted food at all, and for making much of it
MAIN_WEIGHT = 1.5  # more, for doing so in the main course
FEATURED = 0.5  # the score of a dish that has more than a touch of the food
HARMONY_WEIGHT, CUISINE_WEIGHT, CHANCE_WEIGHT = 12, 1.2, 0.4
KCAL_WEIGHT = 1 / 300  # against each that is more than ample
HELPING_G = 50  # of one course's main ingredient, that another course may not have


# The courses of an earlier menu, each with the row that stays if it still fits, or None.
Revision = Mapping[CourseName, int | None]


@dataclass(frozen=True)
class Course:
    name: CourseName
    row: int
    wanted: tuple[Term, ...]  # those that it has


@dataclass(frozen=True)
class Link:
    """An edge of the ingredient graph, from a course to the main one."""

    course: CourseName
    food: str
    other_course: CourseName
    other_food: str
    recipes: int  # of those counted, that have both


@dataclass(frozen=True)
class Menu:
    courses: list[Course]  # in the order of eating
    links: list[Link]
    cuisine: str | None  # the narrowest that all the courses share
    unmet: tuple[Term, ...]  # wanted, and in no course
    lacking: tuple[CourseName, ...]  # for which nothing was found


def compose_menu(
    search: Search, wanted: Sequence[Term], courses: int = 3, *, seed: int = 0, revising: Revision | None = None
) -> Menu | None:
    """None if no main course fits.

    Every course keeps the search's binding requirements and what it rules out, and together they keep its limits.
    Foods that it asks for count as wanted, and whatever else it asks for is for the main course to meet.
    """
    menu = _composed(search, wanted, courses, seed, revising or {})
    if menu and revising and menu.lacking:  # the courses that stay may leave no room for one
        afresh = _composed(search, wanted, courses, seed, dict.fromkeys(revising))
        return afresh if afresh and len(afresh.lacking) < len(menu.lacking) else menu
    return menu


def _composed(search: Search, wanted: Sequence[Term], courses: int, seed: int, revising: Revision) -> Menu | None:
    table, layouts = _Candidates(search, wanted, seed, revising), menu_rules().layouts
    if not len(table.places["main"]):
        return None
    usual = layouts[min(max(courses, 1), max(layouts))]
    menus = [table.menu(layout) for layout in ([tuple(revising)] if revising else usual)]
    return min(menus, key=lambda menu: (len(menu.unmet), len(menu.lacking), -table.featured(menu)))


class _Candidates:
    """A few dozen recipes for each course, and how well each goes with each. A place is an index of `rows`."""

    def __init__(self, search: Search, wanted: Sequence[Term], seed: int, revising: Revision) -> None:
        catalogue, vocabulary = search.catalogue, search.catalogue.vocabulary
        asked = {
            each: each.ask
            for each in search.constraints
            if isinstance(each.ask, With) and each.ask.facet(vocabulary) == "food" and not each.binding
        }
        wishes = [*(With(any_of=(term,)) for term in wanted), *asked.values()]
        self.wishes = list({tuple(term.topic for term in ask.any_of): ask for ask in wishes}.values())
        search = search.only([each for each in search.requirements if each not in asked])
        pleased = [ask.pleases(catalogue) for ask in self.wishes]
        merit = suitability(search) + CHANCE_WEIGHT * np.random.default_rng(seed).random(len(catalogue))
        shortlists = _shortlists(search, merit, pleased, revising)

        self.rows = rows = np.unique(np.concatenate([*shortlists.values()]))
        self.places = {course: np.searchsorted(rows, shortlist) for course, shortlist in shortlists.items()}
        self.merit, self.pleased = merit[rows], _columns(pleased, rows)
        self.kcal = np.nan_to_num(catalogue.measures["energy_kcal"][rows])
        limits = list(shared_limits(search))
        self.amounts = _columns([catalogue.measures[limit.measure] for limit in limits], rows)
        self.most = np.array([limit.value for limit in limits])
        self.cuisine_names = _cuisines(vocabulary)
        self.cuisines = _columns([catalogue.tagged(name) for name in self.cuisine_names], rows)
        self.graph = pairings(catalogue, rows)
        self.remarkable = np.array(
            [menu_rules().unremarkable.isdisjoint(vocabulary.kinds(food)) for food in self.graph.foods], dtype=bool
        )
        kinship = self.cuisines / np.maximum(np.linalg.norm(self.cuisines, axis=1, keepdims=True), 1)
        accord = HARMONY_WEIGHT * self.graph.harmony() + CUISINE_WEIGHT * kinship @ kinship.T
        self.accord = np.where(_clashes(search, rows, self.graph), -np.inf, accord)
        groups = _columns([has_any(catalogue, group) for group in customs().not_twice_in_a_meal], rows)
        self.alike = groups @ groups.T > 0  # too much so for one plate, as potatoes and rice are

    def menu(self, layout: Sequence[CourseName]) -> Menu:
        """A beam search that starts from the main course, and passes over a course that nothing can fill."""
        beam, filled = self.places["main"][:, None], list[CourseName](["main"])
        for course in (name for name in layout if name != "main"):
            places = self.places[course]
            menus = np.c_[beam.repeat(len(places), axis=0), np.tile(places, len(beam))]
            if len(longer := self._best(menus[~self.alike[menus[:, 0], menus[:, -1]]] if course == "side" else menus)):
                beam, filled = longer, [*filled, course]
        chosen = dict(zip(filled, self._best(beam)[0].tolist(), strict=True))
        places = np.array([*chosen.values()])
        shared = np.flatnonzero(self.cuisines[places].all(axis=0))
        edges = {
            course: self.graph.strongest(place, chosen["main"], self.remarkable) for course, place in chosen.items()
        }
        return Menu(
            courses=[
                Course(name, int(self.rows[chosen[name]]), self._terms(self.pleased[chosen[name]] > 0))
                for name in layout
                if name in chosen
            ],
            links=[Link(course, edge[0], "main", *edge[1:]) for course, edge in edges.items() if edge],
            cuisine=self.cuisine_names[shared[0]] if len(shared) else None,
            unmet=self._terms(self.pleased[places].sum(axis=0) == 0),
            lacking=tuple(name for name in layout if name not in chosen),
        )

    def featured(self, menu: Menu) -> int:
        """How many of the wanted foods it makes much of."""
        places = np.searchsorted(self.rows, [course.row for course in menu.courses])
        return int((self.pleased[places] >= FEATURED).any(axis=0).sum())

    def _best(self, menus: NDArray[np.intp]) -> NDArray[np.intp]:
        """Of rows of places, those that are allowed, the best first."""
        pleased, (ones, others) = self.pleased[menus].max(axis=1), np.triu_indices(menus.shape[1], 1)
        scores = self.merit[menus].sum(axis=1) + (USED_WEIGHT * (pleased > 0) + FEATURED_WEIGHT * pleased).sum(axis=1)
        scores += MAIN_WEIGHT * self.pleased[menus[:, 0]].sum(axis=1)
        scores += self.accord[menus[:, ones], menus[:, others]].sum(axis=1)
        scores -= KCAL_WEIGHT * np.maximum(self.kcal[menus].sum(axis=1) - menu_rules().ample_kcal, 0)
        allowed = np.isfinite(scores) & (self.amounts[menus].sum(axis=1) <= self.most).all(axis=1)
        return np.asarray(menus[allowed][np.argsort(-scores[allowed])[:BEAM]])

    def _terms(self, wishes: Mask) -> tuple[Term, ...]:
        return tuple(self.wishes[index].any_of[0] for index in np.flatnonzero(wishes))


def _shortlists(search: Search, merit: Column, pleased: Sequence[Column], revising: Revision) -> dict[CourseName, Rows]:
    catalogue = search.catalogue
    burdens = [catalogue.measures[limit.measure] / (limit.value or 1) for limit in shared_limits(search)]

    def shortlist(course: CourseName, fits: Mask, scores: Column) -> Rows:
        rows = np.flatnonzero(fits & can_be(course, catalogue))
        lists = [best(rows, scores[rows], SHORTLIST)]
        for column in pleased:
            having = rows[column[rows] > 0]
            lists.append(best(having, scores[having] + FEATURED_WEIGHT * column[having], FOR_EACH_NEED))
        lists += [best(rows, -_columns(burdens, rows).max(axis=1), FOR_EACH_NEED)] if burdens else []
        return np.unique(np.concatenate(lists))

    promise = merit + FEATURED_WEIGHT * sum(pleased)
    mains = shortlist("main", search.fits, promise)
    likeliest = best(mains, promise[mains], FOR_EACH_NEED)
    cuisines = [mask for name in _cuisines(catalogue.vocabulary) if (mask := catalogue.tagged(name))[likeliest].any()]
    akin = merit + CUISINE_WEIGHT / 2 * any_of([catalogue.mask([]), *cuisines])
    fits = search.meeting(each for each in search.constraints if each.binding or not is_positive(each.ask))
    lists = {course: mains if course == "main" else shortlist(course, fits, akin) for course in menu_rules().courses}
    return lists | {course: np.array([row]) for course, row in revising.items() if row is not None and fits[row]}


def _clashes(search: Search, rows: Rows, graph: Pairings) -> Mask:
    """By place and place: the same main ingredient or style, or foods that a diet keeps apart."""
    catalogue = search.catalogue
    families = np.array([min(lineage(food), key=lambda kind: (len(lineage(kind)), kind)) for food in graph.foods])
    grams = graph.grams @ (families[:, None] == families)
    clashes = np.eye(len(rows), dtype=bool)
    if graph.foods:
        clashes |= grams[:, grams.argmax(axis=1)] >= HELPING_G
    for nature in (main_ingredients, styles):
        marks = catalogue.derived(nature)[rows]
        clashes |= (marks[:, None] == marks) & (marks != NONE)
    for one, other in kept_apart(search):
        clashes |= np.outer(catalogue.holding(one)[rows], catalogue.holding(other)[rows])
    return clashes | clashes.T


def _columns(columns: Sequence[Column | Mask], rows: Rows) -> Table:
    return np.array([column[rows] for column in columns], dtype=float).reshape(len(columns), len(rows)).T


@cache
def _cuisines(vocabulary: Vocabulary) -> list[str]:
    """The narrowest first."""
    names = (name for name, topic in vocabulary.items() if topic.facet == "cuisine")
    return sorted(names, key=lambda name: -len(vocabulary.kinds(name)))
