"""What an imported food counts as from day to day, and what its eater calls that."""

import html
import re
from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache

from engine.diary.foods.everyday import Everyday, everyday, names_in, spellings
from engine.diary.foods.kinds import kinds
from engine.diary.foods.words import Words, harmless, not_foods, present, stems, wording, words_of

NAMING_CLAUSES = 2  # a maker and a product. What follows is a flavour or a state
CUTS = ("slice", "piece", "fillet", "patty", "stick", "chunk", "strip")  # which leave a food what it is

_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_AFTER_NAME = re.compile(r" (?:with|without|in|on|by|from|-) ")
_AND = re.compile(r" (?:and|&|\+) ")


@lru_cache(maxsize=5000)
def item_of(name: str) -> str:
    """Beer, for "Beer, regular, all". Advice on a wrong food is worse than a long name, so in doubt it is the name."""
    tidied = " ".join(html.unescape(name).lower().split())
    clauses = [each.strip() for each in _ASIDE.sub("", tidied).split(",")]
    own = [each for each in clauses if each not in wording().makers] if clauses[1:] else clauses
    return next(filter(None, map(_item_in, own[: NAMING_CLAUSES - len(clauses) + len(own)])), tidied)


def has_other_words(item: str) -> bool:
    return item in wording().dialects


def own_word(item: str, names: Mapping[str, int]) -> str:
    """The one of an item's names in English that is most used in `names`, which are counted."""
    uses = Counter({item: 0})
    for name, count in names.items():
        said = set(stems(name))
        uses.update({word: count for word in (item, *wording().dialects.get(item, ())) if said.issuperset(stems(word))})
    return uses.most_common(1)[0][0]


def _item_in(clause: str) -> str | None:
    if whole := _by_every_word().get(stems(clause)):
        return _item(whole, clause)
    head, *beside = _AFTER_NAME.split(clause)
    *others, last = _AND.split(head)
    if not (food := everyday().get(words_of(head)) or _ending(present(words_of(last)))):
        return None
    kind = kinds()[food.kind]
    is_filled = kind.form == "mixed" or (kind.form and words_of(last) not in everyday())  # "ham and egg sandwich"
    if others and words_of(head) not in everyday() and not is_filled:
        return None
    return _item(food, head) if kind.form or not any(map(_is_a_helping, beside)) else None


@cache
def _by_every_word() -> dict[Words, Everyday]:
    """The small words too, or "chicken with gravy" would be a gravy."""
    return {stems(name): food for name, food in spellings().items()}


def _ending(words: Words) -> Everyday | None:
    """English puts the noun last, so there is no olive in "Olive Garden"."""
    name = next(names_in(words), None)
    if not name or not all(word in harmless() or word in CUTS for word in words[name.end :]):
        return None
    return None if not_foods().issuperset(words) else name.food


def _is_a_helping(text: str) -> bool:
    food = _ending(present(words_of(text)))
    return food is not None and (kinds()[food.kind].cooked or food.kind in ("vegetable", "fries", "dish", "egg"))


def _item(food: Everyday, text: str) -> str:
    """The vocabulary lets a lychee stand in for a rambutan, which is no reason to call it one."""
    return text if food.loose and not set(words_of(food.item)) <= set(words_of(text)) else food.item
