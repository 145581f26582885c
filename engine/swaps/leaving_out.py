"""Taking a food out of a sentence or a title, and leaving good English. The food is FOOD; others are _ANY."""

import re

from engine.english import capitalised
from engine.swaps.table import ANY_FOOD, FOOD, WORDING

Clause = tuple[str, str]  # the words that join it to the one before, and its own

_OTHER = "[\ue001-\uf8ff]"
_ANY = re.compile(ANY_FOOD)

_VERBS = "|".join(sorted(WORDING.verbs))
_VERB = rf"{_VERBS}|\w{{4,}}(?<!with)(?<!ing)(?<!over)(?= (?:it|them)\b)"  # one that is not listed shows by its object
_SHARE = (
    r"(?:(?:about )?(?:half|most|some|all|each|the (?:rest|last)"
    r"|an? (?:little|few|pinch|third|quarter|squeeze|share|\w+ful)"
    r"|(?:two|three)[- ](?:thirds|quarters)|\d+(?:[ /]\d+){0,3}(?: (?:cups?|\w+spoons?|pinch|ounces?))?) (?:of )?)?"
)
_DETAIL = r"(?:(?:\w+ly|\w\w+ed|remaining|fresh|hot|cold|whole|ground|torn|more|extra|raw|beaten) )*"
_BEFORE = rf"\b{_SHARE}(?:the |an? |your )?{_DETAIL}"
_ITEM = rf"(?:{_BEFORE})?{_OTHER}"
_PART = rf"(?: (?:{'|'.join(sorted(WORDING.portions))}))?"

_PHRASE = re.compile(rf"(?:{_BEFORE})?{FOOD}(?: {FOOD})*{_PART}")
_QUALIFIER = re.compile(rf"{FOOD}[ -](?={_OTHER}|(?:{'|'.join(sorted(WORDING.heads))})\b)")
_CLAUSE = re.compile(rf"((?:[,;:] (?:and )?| and | (?=then ))(?:then )?)(?=(?:\w+ly )?(?:{_VERB})\b)", re.I)
_OPENING = re.compile(rf"\b({_VERBS})\b", re.I)
_GOES_ON = rf"(?!(?:{_VERB}|then|until|for|so|if|but|in|on|over|with|\w+ly|(?!remain)\w+ing)\b)"
_NEXT_ITEM = re.compile(rf"(?:,? and|,| or) {_GOES_ON}(?!(?:the|an?|about|half|most|some|all|two|three)\b)")
_TRIMS = [
    (re.compile(rf",? until (?:the )?{FOOD} (?:(?! and [^,;.]*{_OTHER})[^,;.])*"), ""),
    (re.compile(rf"{FOOD} for [\d-]+ (?:minutes?|seconds), then (?={_ITEM})"), ""),
    # Lists: in the middle, at the head, and at the end of a long one and of a short one.
    (re.compile(rf"({_OTHER}{_PART}|\bit), (?:the )?{FOOD},?(?= and {_GOES_ON})"), r"\1"),
    (re.compile(rf"{FOOD}(?:,? and|,| or) {_GOES_ON}(?!and )"), ""),
    (re.compile(rf"({_OTHER}{_PART}), ({_ITEM}{_PART}),? and {FOOD}"), r"\1 and \2"),
    (re.compile(rf"({_OTHER}(?: \w+)??)(?:,? and|,| or) {FOOD}"), r"\1"),
]
_WITH_OTHERS = re.compile(rf"{FOOD} (?:with|and) (?={_ITEM})")
_FRIED = re.compile(
    rf"(?:stir-)?(?:fry|soften|cook|sizzle|saute|sweat|brown|toast)(?: and stir)? {FOOD} in ({_ITEM}).*", re.I
)
_BRIEF = re.compile(r"(?:fry|cook|sizzle|saute|stir-fry|toast)\b.*(?:\b1 minute|seconds|fragrant)")
_BESIDE = re.compile(
    rf",? (?:\w+ed |along |together )?(?:with|in|into|on|over|then|and|plus|followed by|adding) {FOOD}"
    r"(?: on the side| alongside| on top| for \w+ing| to \w+ over| for the last \d+(?: minutes)?)?"
)


def out_of_sentence(sentence: str) -> str:
    """Out of its list or its phrase if it can be, and else with its whole clause."""
    sentence = _QUALIFIER.sub("", sentence)
    sentence = _PHRASE.sub(_bare, sentence)
    for pattern, put in _TRIMS:
        sentence = pattern.sub(put, sentence)
    sentence = _PHRASE.sub(FOOD, sentence)
    return _rejoined(sentence, _kept_clauses(_clauses(sentence))) if FOOD in sentence else sentence


def without_clauses(sentence: str, words: re.Pattern[str]) -> str:
    """Without the clauses that have these words, unless they bring in a further food."""
    clauses = _clauses(sentence)
    kept = [each for each in clauses if not words.search(each[1]) or len(_ANY.findall(each[1])) > 1]
    return sentence if kept == clauses else _rejoined(sentence, kept)


def out_of_title(title: str) -> str:
    item = rf"(?:an? )?(?:(?!with |and )[\w-]+ ){{0,2}}{FOOD}"
    for pattern, put in [
        (rf"{FOOD}[ -](?!(?:with|and|in|on)\b)", ""),
        (rf"(?<=with ){item}(?:,| and) ", ""),
        (rf", ([^,]+) and {item}$", r" and \1"),
        (rf"(?:,| and| with| in| on) {item}", ""),
        (rf"{FOOD}(?:,| and)? ?", ""),
    ]:
        title = re.sub(pattern, put, title, flags=re.I)
    return title


def _bare(phrase: re.Match[str]) -> str:
    """The food alone; but at the head of a list, "half the remaining" serves the next item too."""
    opening = re.match(r".*\bthe (?:remaining )?", phrase[0])
    return opening[0] + FOOD if opening and _NEXT_ITEM.match(phrase.string, phrase.end()) else FOOD


def _clauses(sentence: str) -> list[Clause]:
    parts = ["", *_CLAUSE.split(sentence.rstrip(".!"))]
    return list(zip(parts[::2], parts[1::2], strict=True))


def _rejoined(sentence: str, kept: list[Clause]) -> str:
    """Nothing, if all that is left is "Meanwhile"."""
    if not any(_OPENING.search(clause) or _ANY.search(clause) for _, clause in kept):
        return ""
    joints = ["", *(joint for joint, _ in kept[1:])]
    if joints[-1] == ", " and " and " in _clauses(sentence)[-1][0]:
        joints[-1] = " and "
    if len(kept) > 1 and not _OPENING.search(kept[0][1]):
        joints[1] = ", "
    return capitalised("".join(joint + clause for joint, (_, clause) in zip(joints, kept, strict=True))) + "."


def _kept_clauses(clauses: list[Clause]) -> list[Clause]:
    """When "boil the eggs" goes, so does "cool, peel and halve"; but "cover and simmer" outlives "add the garlic"."""
    kept: list[Clause] = []
    lost = None  # the verb of the clause that has just gone
    for joint, clause in clauses:
        verb = opening[1].lower() if (opening := _OPENING.search(clause)) else ""
        if FOOD in clause:
            clause = _shortened(clause, verb)
            lost = None if clause else verb
            if (
                lost
                and lost not in WORDING.adding
                and joint == " and "
                and kept
                and kept[-1][1].lower() in WORDING.verbs
            ):
                kept.pop()  # the "peel" of "peel and quarter the eggs"
        elif lost is not None and not _ANY.search(clause) and (lost not in WORDING.adding or _BRIEF.match(clause)):
            continue
        else:
            lost = None
        kept += [(joint, clause)] if clause else []
    return kept


def _shortened(clause: str, verb: str) -> str:
    """Empty if the clause was about the food alone."""
    if verb in WORDING.finishing and re.search(rf"with {FOOD}", clause):
        return ""
    clause = _BESIDE.sub("", _FRIED.sub(r"heat \1", _WITH_OTHERS.sub("", clause)))
    is_bare = clause.lower().strip() == verb and verb != "serve"
    return "" if FOOD in clause or is_bare else clause
