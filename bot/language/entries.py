"""What the entries beside a name mean, as sentences: "dairy, vegan" is "might be allergic to dairy" and "is vegan"."""

import re

from bot.language.blame import is_an_allergen
from bot.language.clauses import SEPARATORS, Clause
from bot.language.health.names import with_names
from bot.language.marks import lexicon, roles
from bot.language.statements.people import phrasing
from engine.food.names import fold

ALLERGIC, SUSPECTED, CANNOT = "is allergic to", "might be allergic to", "cant have"
LONGEST_ENTRY = 60  # characters

_ENTRY_END = re.compile(r"[,;|\t]| [-–—] ")
_OWN_VERB = roles("like dislike cannot never be have")
_PLAIN_FOODS = SEPARATORS | {"food", "not_food"}


def verb_for(label: str) -> str | None:
    """What joins a person to the entries under this label. It is empty where each entry brings its own."""
    return next((verb for verb, said in phrasing().columns.items() if said.search(fold(label))), None)


def of_field(who: str, verb: str, entries: str) -> list[str]:
    if verb != ALLERGIC and phrasing().blank.fullmatch(fold(entries.strip())):
        return []
    return as_said_of(who, entries, verb or SUSPECTED, stated=bool(verb))


def as_said_of(who: str, entries: str, verb: str, *, stated: bool) -> list[str]:
    """`verb` is for the entries that bring none. Unless it was `stated`, it is only for foods."""
    by_verb: dict[str, list[str]] = {}
    for entry in filter(None, map(str.strip, _ENTRY_END.split(entries))):
        if phrasing().blank.fullmatch(fold(entry)):
            by_verb |= {"has": ["no allergies"]} if verb in (ALLERGIC, SUSPECTED) else {}
        elif not phrasing().severity.fullmatch(fold(entry)):
            chosen, rest = (verb, entry) if stated and verb != ALLERGIC else _predicate(entry, verb)
            by_verb.setdefault(chosen, []).append(rest)
    return [sentence(who, each, ", ".join(said)) for each, said in by_verb.items()]


def _predicate(entry: str, otherwise: str) -> tuple[str, str]:
    own = _verb_of(said := _marked(entry))
    if own == CANNOT:
        return own, Clause(said.marks[1:]).spelt
    if own is None and otherwise == SUSPECTED and (said.has("level") or not said.has("food", "not_food")):
        return "is on a", f"{entry.removesuffix(' diet')} diet"  # "soft", "low salt"
    return otherwise if own is None else own, entry


def sentence(who: str, verb: str, rest: str) -> str:
    if who.lower() in ("me", "myself"):
        return f"I {re.sub('^is', 'am', verb)} {rest}"
    return f"{who if who.lower().startswith('my ') else who.title()} {verb} {rest}"


def _verb_of(entry: Clause) -> str | None:
    """None for an entry that does not show what it is."""
    if entry.has("allergic", "diet", "free") and not entry.has(*_OWN_VERB):
        return "is"
    if entry.marks and entry.marks[0].role in _OWN_VERB:
        return ""
    if entry.text.startswith("no ") and Clause(entry.marks[1:]).is_only(_PLAIN_FOODS):
        return CANNOT
    is_had = entry.has("allergy") or (any(mark.fact for mark in entry.marks) and not entry.has("food", "not_food"))
    return "has" if is_had else None


def are_plain(entries: str, *, bare: bool) -> bool:
    """Each is a food or a need. A `bare` row has nothing after its name, so it could be an ordinary sentence."""

    def is_plain(entry: str) -> bool:
        said = _marked(entry)
        if phrasing().blank.fullmatch(said.text) or phrasing().severity.fullmatch(said.text):
            return True
        is_short = len(entry) <= LONGEST_ENTRY and not said.has("want", "question", "meal", "dish", "self", "please")
        foods = Clause([mark for mark in said.marks if not phrasing().severity.fullmatch(mark.text)])
        return is_short and (foods.is_only(_PLAIN_FOODS) or (_verb_of(said) is not None and not bare))

    return all(map(is_plain, _ENTRY_END.split(entries)))


def are_needs(entries: str) -> bool:
    """With no word of allergies, "chicken, rice" are wishes, and "dairy, soya" are not."""
    if entries.lower() == "none" or any(_verb_of(_marked(entry)) is not None for entry in _ENTRY_END.split(entries)):
        return True
    foods = [mark for _, mark in _marked(entries).each("food")]
    return bool(foods) and 2 * sum(map(is_an_allergen, foods)) >= len(foods)


def _marked(text: str) -> Clause:
    return Clause(with_names(lexicon().mark(text)))
