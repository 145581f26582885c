"""Reading a correction, a move or a removal."""

import re
from collections.abc import Sequence

from actions.diary.statements import Amendment, Moment, Target
from actions.statements import Context
from bot.language.diary.exercising import take_extent
from bot.language.diary.foods import ALL, MOSTLY, food_share, food_words
from bot.language.diary.moments import take_meal_too
from bot.language.diary.phrases import number, said
from bot.language.diary.pieces import Piece, is_about_the_diary, person
from engine.diary.exercise import Extent
from engine.diary.foods import find_foods, is_an_amount, read_amount, resolve
from engine.diary.foods.kinds import kinds
from engine.food.names import key

TEA = "tea"  # a drink, sooner than a meal


def read_amendment(piece: Piece, context: Context, *, corrects: bool) -> Amendment | None:
    """`corrects` if the message opens with "sorry" or the like."""
    text = piece.plain
    if context.diary.fresh and (told := said().scales.match(text)):
        return Amendment(share=2 if told["double"] else 1 if told["all"] else number(told["share"] or "half"))
    if context.asked == "food" and (answer := _answer(piece, context)):
        return answer
    if removal := next(filter(None, (each.match(text) for each in said().removes)), None):
        target = _target(removal["what"], context) or _absent(piece, removal["what"], context)
        some = said().some_of.match(removal["what"])
        return Amendment(target=target, removes=True, count=some and number(some["count"])) if target else None
    if piece.asks and not said().bids.match(piece.text):
        return None
    if told := next(filter(None, (each.match(text) for each in said().amends)), None):
        target = _target(told["what"], context)
        if target or not said().that.match(told["what"]):
            return _change(told["to"], target, context) if target and not said().no_entry.search(told["to"]) else None
        return _restated(told["to"], context) if is_about_the_diary(context) else None
    if context.diary.fresh and said().bare_amount.match(text) and not said().adding.search(piece.text):
        return _change(text, Target(), context)
    if corrects and is_about_the_diary(context) and not said().adding.search(piece.text):
        return _restated(said().restated.sub("", text), context)
    return None


def read_erasing(piece: Piece, context: Context) -> Target | None:
    if not (told := said().erases.match(piece.plain)):
        return None
    whom = person(told["other"], context) if told["other"] else None
    return Target(whom=whom) if whom or not told["other"] else None


def _answer(piece: Piece, context: Context) -> Amendment | None:
    """To "what is that?"."""
    target = Target(unknown=True)
    if said().skips.match(piece.text):
        return Amendment(target=target, removes=True)
    if any(each.match(said().subject.sub("", piece.plain)) for each in (said().had, said().ate, said().logs)):
        return None
    change = _change(said().explains.sub("", piece.plain), target, context)
    return change if change and (change.foods or change.extent) and change.to == Moment() else None


def _restated(text: str, context: Context) -> Amendment | None:
    """ "Actually I had three eggs" puts the eggs right, and "actually I had a pear" logs a pear."""
    if said().no_entry.search(text) or not (change := _change(text, Target(), context)):
        return None
    if not context.diary.fresh:  # so only a food's name can tell which entry is meant
        named = change.target.words or tuple(each for each in food_words(change.foods) if each in context.diary.today)
        is_today = change.to.day in (None, context.diary.day)
        return change.model_copy(update={"target": Target(words=named)}) if named and is_today else None
    is_other_food = change.foods and {*key(change.foods).split()}.isdisjoint(context.diary.words)
    return None if is_other_food and not said().contrast.search(text) else change


def _target(text: str, context: Context) -> Target | None:
    """None if the words may as well be about a recipe, a plan or a list."""
    diary, named = context.diary, said().in_diary.search(text)
    is_plain = bool(named and (diary.words or " " in named[0]))  # a calendar has entries too
    if that := said().that.match(text):
        return Target(last=bool(that["last"])) if diary.fresh or is_plain else None
    owner = said().whose.search(text)
    whom = person(owner["owner"], context, known=True) if owner and owner["owner"] else None
    at, rest = take_meal_too(said().in_diary.sub("", text.replace(owner[0], "") if owner and whom else text), diary)
    if food_words(text) == (TEA,) and TEA in diary.words:
        at, rest = Moment(), TEA
    words = food_words(rest)
    is_logged = bool(words) and len({*words} & {*diary.words}) * 2 >= len(words)
    is_of_a_recipe = not {*words}.isdisjoint(context.focus_foods) or not {*words} <= {*diary.today}
    is_busy = context.planning or (bool(context.titles) and is_of_a_recipe and not diary.fresh)
    is_past = (
        at.day is not None and at.day < diary.day and not (context.planning or "day" in text.replace("yesterday", ""))
    )
    if words:
        is_meant = is_logged and (is_past or not is_busy)
    else:
        is_meant = at != Moment() and (is_past or diary.fresh or bool(diary.words and not context.plan_days))
    return Target(words=words, at=at, whom=whom) if is_plain or is_meant else None


def _absent(piece: Piece, text: str, context: Context) -> Target | None:
    """Just after an entry, a food that was never logged can only be looked for in the diary."""
    is_free = context.diary.fresh and not (context.titles or context.planning or context.plan_days)
    is_free = is_free and not said().unreal.search(piece.plain[: piece.plain.find(text)])  # "didn't eat the pastry"
    return Target(words=food_words(text)) if is_free and text.startswith("the ") and food_share(text) >= ALL else None


def _change(text: str, target: Target, context: Context) -> Amendment | None:
    if contrast := said().contrast.search(text):
        text, old = text.replace(contrast[0], " "), key(contrast["old"] or contrast["first"] or "").split()
        target = target.model_copy(update={"words": target.words or tuple({*old} & {*context.diary.words})})
    to, rest = take_meal_too(said().padding.sub(" ", said().company.sub("", text)).strip(), context.diary)
    if rest == "" and text.strip().lower() == TEA:
        to, rest = Moment(), TEA
    extent, unmeasured = take_extent(rest)
    if not re.search(r"\w", rest):
        return Amendment(target=target, to=to) if to != Moment() else None
    if extent != Extent() and said().of_sport.fullmatch(unmeasured):
        return Amendment(target=target, to=to, extent=extent)
    if free := said().free_from.match(rest):
        return Amendment(target=target, to=to, sort=free["sort"])
    if whom := person(re.sub(r"^(?:for )?(?:my )?|'s$", "", rest), context, known=True):
        return Amendment(target=target, to=to, whom=whom)
    is_of_any = contrast or (not target.words and rest.endswith("ed"))  # "they were fried"
    rest = _as_a_kind(rest, context.diary.at_hand if is_of_any else target.words) or rest
    if not any(each.known for each in find_foods(rest)):
        return Amendment(target=target, to=to, amount=rest) if is_an_amount(rest) else None
    return Amendment(target=target, to=to, foods=rest) if food_share(rest) >= MOSTLY else None


def _as_a_kind(text: str, foods: Sequence[str]) -> str | None:
    """ "The coke was diet" names another food, and "the coke was lovely" does not."""
    is_a_filling = any(each.found and kinds()[each.found.food.kind].filling for each in find_foods(text))
    if len(text.split()) > 1 or (_food_in(text) and not is_a_filling) or read_amount(text):
        return None
    foods = [each for each in foods if not is_a_filling or _is_filled(each)]
    return next((both for each in foods if _food_in(both := f"{text} {each}") not in (None, _food_in(each))), None)


def _is_filled(food: str) -> bool:
    """As a sandwich is, in "the sandwich was tuna"."""
    return any(each.found and kinds()[each.found.food.kind].form == "mixed" for each in find_foods(food))


def _food_in(text: str) -> str | None:
    """The table's name for it, if all of the text is one food."""
    found = find_foods(text)
    eaten = resolve(found[0]) if len(found) == 1 and food_share(text) >= 1 else None
    return eaten.name if eaten else None
