"""A person's own recipes and foods: taking them in, listing them and deleting them."""

from collections.abc import Sequence

from actions.delivery import Delivery
from actions.dialogue import OnShow
from actions.meals import reasons
from actions.meals.references import referred
from actions.questions import ask_to_discard
from actions.recipes.gaps import ask_about_gaps, present
from actions.recipes.opening import objections
from actions.statements import Stance
from actions.turn import Turn
from actions.wording import bulleted, counted, listed, quoted, some_of, words
from engine.advice.meals import serve
from engine.advice.search import Search
from engine.food.diets import DIETS
from engine.food.entries import OWN, draft_of, entries_of, id_of
from engine.importers.faults import Fault
from engine.library import MOST_OWN_FOODS, add_own
from engine.requirements import diet

MOST_LISTED = 10


def take_delivery(turn: Turn, delivery: Delivery) -> None:
    found = add_own(turn.account.recipes, delivery.entries)
    turn.drafts_before |= dict.fromkeys(found.new)
    turn.reshelve()
    titles = [draft.title for draft in found.new.values()]
    if len(titles) == 1:
        turn.say("own.saved", title=titles[0])
    elif titles:
        turn.say("own.saved_many", recipes=counted(len(titles), "recipe"), titles=listed(some_of(titles, MOST_LISTED)))
    if found.known:
        name = "own.known" if len(delivery.entries) == 1 else "own.known_many"
        turn.say(name, title=delivery.entries[0].draft.title, recipes=f"{len(found.known):,}")
    _report(turn, [*delivery.faults, *found.faults, *_take_foods(turn, delivery)])
    if ids := [*found.new, *found.known][:MOST_LISTED]:
        turn.dialogue.on_show = OnShow(recipes=ids, focus=ids[0] if len(ids) == 1 else None)
    else:
        turn.dialogue.on_show.focus = None  # or "make this vegan" would be taken for the recipe before


def save_recipe(turn: Turn) -> None:
    """What came with the message is in already. Otherwise, an adapted recipe can be kept."""
    if turn.reading.importing and not (turn.delivery and turn.delivery.entries):
        return
    if turn.delivery is None and (rows := _singled_out(turn)):
        recipe = turn.catalogue.recipes[rows[0]]
        if not turn.dialogue.on_show.version(recipe.id):
            turn.say("own.known" if recipe.id.startswith(OWN) else "own.not_needed", title=recipe.title)
            return
        draft = draft_of(recipe).model_copy(
            update={"title": turn.reading.title or words("own.adapted", title=recipe.title)}
        )
        take_delivery(turn, Delivery(entries=entries_of([(id_of(draft, own=True), draft)])))
        if turn.dialogue.on_show.focus:
            present(turn, turn.catalogue.rows[turn.dialogue.on_show.focus])
    elif turn.delivery is None:
        turn.say("own.how")
    elif len(entries := turn.delivery.entries) == 1 and turn.dialogue.on_show.focus:
        present(turn, turn.catalogue.rows[turn.dialogue.on_show.focus])
    elif entries:
        gapped = [each.card.id for each in entries if each.unread and each.card.id in turn.catalogue.rows]
        ask_about_gaps(turn, [turn.catalogue.rows[recipe] for recipe in dict.fromkeys(gapped)])
    elif not turn.delivery.foods:
        turn.attach(understood=False)


def list_recipes(turn: Turn) -> None:
    """Those that need correcting come first."""
    if not (ids := list(turn.own_shelf.rows)[::-1]):
        turn.utter(f"{words('own.none')} {words('own.how')}")
        return
    catalogue, search = turn.catalogue, turn.search()
    diets = [term.topic for term in turn.reading.terms(Stance.MENTIONS) if term.topic in DIETS]
    fits = Search(catalogue, list(map(diet, diets))).fits
    if not (ids := [each for each in ids if fits[catalogue.rows[each]]]):
        turn.say("own.none_such", diets=listed(diets))
        return
    rows = sorted((catalogue.rows[each] for each in ids), key=lambda row: catalogue.understood[row])[:MOST_LISTED]
    turn.dialogue.on_show = OnShow(recipes=[catalogue.recipes[row].id for row in rows])
    heading = words(
        "own.listing" if len(rows) == len(ids) else "own.listing_some",
        recipes=counted(len(ids), " ".join([*diets, "recipe"])),
    )
    entries = [
        words("own.entry", number=number, title=catalogue.recipes[row].title, note=_note(turn, search, row))
        for number, row in enumerate(rows, 1)
    ]
    turn.utter("\n".join([heading, *entries]))
    turn.utter(words("own.pick"), view="buttons")
    turn.attach(suggestions=[str(number) for number in range(1, len(rows) + 1)])


def delete_recipe(turn: Turn) -> None:
    own, rows = list(turn.own_shelf.rows), _singled_out(turn)
    recipes = [turn.catalogue.recipes[row] for row in rows]
    if not own:
        turn.say("own.none")
    elif turn.reading.excepting and turn.reading.recipe in own and len(own) > 1:
        rest = [each for each in own if each != turn.reading.recipe]
        ask_to_discard(turn, rest, words("own.all_but", recipes=counted(len(rest), "recipe"), title=recipes[0].title))
    elif turn.reading.excepting:
        turn.puzzle("own.which")
    elif turn.reading.everything and not (turn.reading.recipe or turn.reading.positions):
        ask_to_discard(turn, own, words("own.all_of_them", recipes=counted(len(own), "recipe")))
    elif not recipes:
        turn.puzzle("own.which")
    elif others := [recipe.title for recipe in recipes if recipe.id not in own]:
        turn.say("own.not_yours", title=others[0])
    else:
        ask_to_discard(turn, [recipe.id for recipe in recipes], listed(recipe.title for recipe in recipes))


def _singled_out(turn: Turn) -> list[int]:
    rows, adapted = referred(turn, by_name=True), turn.dialogue.on_show.focus_is_adapted
    is_the_one = len(rows) == 1 and (turn.reading.refers or adapted or turn.intent != "save_recipe")
    return rows if turn.reading.positions or is_the_one else []


def _take_foods(turn: Turn, delivery: Delivery) -> list[Fault]:
    if not delivery.foods:
        return []
    if len({food.identity for food in (*turn.account.foods.all(), *delivery.foods)}) > MOST_OWN_FOODS:
        return [Fault(place=delivery.foods[0].table, cause=words("own.many_foods", most=MOST_OWN_FOODS))]
    known = turn.account.foods.table_names()
    turn.tables = {food.table: food.table not in known for food in delivery.foods}
    turn.say("own.foods", foods=counted(len(delivery.foods), "food"), new=turn.account.foods.merge(delivery.foods)[0])
    return []


def _report(turn: Turn, faults: Sequence[Fault]) -> None:
    if faults:
        lines = some_of([f"{fault.place}: {fault.cause}" for fault in faults], 2 * MOST_LISTED)
        turn.utter(bulleted(words("own.faults"), lines))


def _note(turn: Turn, search: Search, row: int) -> str:
    if unread := search.catalogue.recipes[row].unread:
        return words("own.entry_unread", lines=quoted(line.text for line in unread))
    if why := objections(turn, search, row):
        return words("own.entry_withheld", why=why)
    figures = reasons.figures(serve(search, row), "minutes", "energy_kcal", "protein_g")
    return words("own.entry_figures", figures=figures) if figures else ""
