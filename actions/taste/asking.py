"""Asking by taste: one's ratings, one's favourites and what is popular."""

from actions import phrases
from actions.dialogue import OnShow
from actions.meals.recommend import offer_meals, turn_down
from actions.recipes.opening import open_by_title
from actions.statements import Verdict
from actions.taste.rated import candidates
from actions.taste.verdicts import describe
from actions.turn import Turn
from actions.wording import counted, words
from engine.asks import Resembles
from engine.requirements import wish
from engine.taste.crowd import FEWEST_PEOPLE

MOST_LISTED = 10


def show_ratings(turn: Turn) -> None:
    """The latest, best first."""
    opinions = [each for each in turn.opinions if each.tried and each.recipe in turn.catalogue.rows]
    if not opinions:
        turn.say("taste.none")
        turn.attach(suggestions=[words("taste.learn")])
        return
    latest = list(dict.fromkeys(each.recipe for each in opinions[::-1]))
    best_first = sorted(
        (each for each in opinions if each.recipe in latest[:MOST_LISTED]), key=lambda each: -each.verdict[0]
    )
    recipes = list(dict.fromkeys(each.recipe for each in best_first))
    lines = [
        words(
            "taste.entry",
            number=number,
            title=turn.title(recipe),
            verdicts="; ".join(
                describe(each) + phrases.for_diner(each.owner, turn.profile)
                for each in sorted(best_first, key=lambda each: each.owner or 0)
                if each.recipe == recipe
            ),
        )
        for number, recipe in enumerate(recipes, 1)
    ]
    heading = words(
        "taste.listing" if len(latest) == len(recipes) else "taste.listing_some", recipes=counted(len(latest), "recipe")
    )
    turn.dialogue.on_show = OnShow(recipes=recipes)
    turn.utter("\n".join([heading, *lines]))
    turn.say("taste.pick")


def request_meal(turn: Turn) -> None:
    """Any request, which may ask for a favourite, for the like of one, or for something that they have not had."""
    catalogue, kind = turn.catalogue, turn.reading.by_taste
    if kind is None:
        if not open_by_title(turn):
            offer_meals(turn)
        return
    liked = [each.recipe for each in sorted(turn.palate(catalogue).liked.values(), key=lambda each: each.verdict[0])]
    liked = [each for each in liked if each in catalogue.rows]
    favourites = catalogue.mask(catalogue.rows[each] for each in liked)
    if kind == "favourite" and (favourites & turn.search().fits).any():
        offer_meals(turn, among=favourites)
        return
    if kind == "new":
        turn_down(turn, [*turn.opinions.tried, *turn.dialogue.on_show.recipes])
    elif kind == "alike" and (model := _named(turn) or liked[-1:]):
        turn.say("taste.alike_heading", title=turn.title(model[0]))
        turn.dialogue.request.requirements.append(wish(Resembles(recipe=model[0])))
        turn_down(turn, model)
    elif kind in ("favourite", "alike"):
        turn.say("taste.no_favourites")
    offer_meals(turn)


def _named(turn: Turn) -> list[str]:
    found = candidates(turn, Verdict(name=" ".join(turn.reading.names)), ()) if turn.reading.names else ()
    return [each for each in found if each in turn.familiar] if len(found) == 1 else []


def ask_popular(turn: Turn) -> None:
    rows = turn.catalogue.rows
    popular = turn.catalogue.mask(
        rows[each] for each, fans in turn.fans().items() if fans >= FEWEST_PEOPLE and each in rows
    )
    if (popular & turn.search().fits).any():
        turn.say("taste.popular_heading")
        offer_meals(turn, among=popular)
    else:
        turn.say("taste.none_popular" if not popular.any() else "taste.none_popular_fit")
        offer_meals(turn)
