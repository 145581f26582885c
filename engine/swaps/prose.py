"""Rewriting a recipe's title, description and steps for its swapped lines.

While a text is worked on, each food that it names is one private-use character, so that no pattern can cut a name in
two and no new name is taken for an old one.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.food.ingredients import Ingredient
from engine.food.names import key
from engine.swaps.leaving_out import ANY_FOOD, capitalised, out_of_sentence, out_of_title, without_clauses
from engine.swaps.naming import Mention, names_of, sentences
from engine.swaps.roles import Dish
from engine.swaps.swap import called, plural
from engine.swaps.table import FOOD, KITCHEN, WORDING, Doneness, Rewording

_HEAD = re.compile(rf" (?:{'|'.join(sorted(WORDING.heads | WORDING.portions))})\b")
_JOINING = "with|and|in|on|a|à|al|alla|en|au|of|for|over|ii+"
_TITLE_HEAD = re.compile(rf"(?:(?:,| and) (?:\w+|[\ue001-\uf8ff]))*[ -](?!(?:{_JOINING})\b)[\w\ue001-\uf8ff]", re.I)
_OBJECT_OF = "brown|turn|turning|lift|cook|fry|toss|coat|chop|slice|cut|return|set|dry|stir|tip"
_TIME = re.compile(r"minute|hour")
_BOILED = re.compile(rf"\b(boil|cook|simmer|steam|soak)\b[^,;]*{FOOD}|{FOOD}.*\b(boil|cook|simmer) (it|them)\b", re.I)
_AGREEMENT = {"is": "are", "has": "have", "reaches": "reach", "begins": "begin", "starts": "start", "melts": "melt"}


@dataclass(frozen=True)
class Change:
    """What a name in the text turns into."""

    was: str
    lines: tuple[Ingredient, ...]  # none when it is left out
    words: str = ""  # the old ones, where they are still true: "the pasta"


class Rewriter:
    def __init__(self, dish: Dish, changed: Mapping[int, Ingredient | None]) -> None:
        self._dish, self._vocabulary, self._changed = dish, dish.vocabulary, changed
        self._marks: dict[Change | str, str] = {}

    def title(self) -> str:
        old = self._dish.recipe.title
        title = self._mark(old)
        for mark, change in self._changes_in(title):
            if not change.lines:
                title = out_of_title(title.replace(mark, FOOD))
        title = self._unmark(title, _TITLE_HEAD) or old
        if old.istitle() or sum(word[0].isupper() for word in old.split()) > len(old.split()) * 2 / 3:
            title = re.sub(
                r"(?<![\w'’])(?!(?:and|with|in|on|an?|the|of)\b)[a-z]", lambda first: first[0].upper(), title
            )
        return capitalised(title)

    def about(self) -> str:
        """None at all is better than one that praises what is no longer there."""
        about = self._mark(self._dish.recipe.about)
        if any(not change.lines for _, change in self._changes_in(about)):
            return ""
        return capitalised(self._without_adjectives(self._unmark(about, _HEAD)))

    def steps(self) -> tuple[str, ...]:
        steps = [[self._mark(sentence) for sentence in sentences(step)] for step in self._dish.recipe.steps]
        self._mend_doneness(steps)
        written = ([self._sentence(sentence) for sentence in step] for step in steps)
        return tuple(step for parts in written if (step := " ".join(filter(None, parts))))

    def _sentence(self, sentence: str) -> str:
        changes = self._changes_in(sentence)
        for mark, change in changes:
            sentence = self._reworded(sentence.replace(mark, FOOD), change).replace(FOOD, mark)
        sentence = self._unmark(sentence, _HEAD)
        return capitalised(self._without_adjectives(sentence)) if changes else sentence

    def _reworded(self, sentence: str, change: Change) -> str:
        if not change.lines:
            return out_of_sentence(sentence)
        food = change.lines[0].food or ""
        if food in KITCHEN.cooking and _BOILED.search(sentence):
            others = [self._plain(mark) for mark in ANY_FOOD.findall(sentence) if mark != FOOD]
            if set(others) <= {"water", "salt"}:
                return KITCHEN.cooking[food].replace("@", FOOD)
        old, new = self._vocabulary.kinds(change.was), self._vocabulary.kinds(food)
        return _reword(sentence, [each for each in WORDING.rewordings if _applies(each, old, new)])

    def _mend_doneness(self, steps: list[list[str]]) -> None:
        """Tofu has no safe temperature, and chicken needs a higher one than the pork did."""
        lines = self._dish.recipe.ingredients
        kept = [self._doneness(line.food) for place, line in enumerate(lines) if place not in self._changed]
        for place, new in self._changed.items():
            before, after = self._doneness(lines[place].food), self._doneness(new and new.food)
            if before == after:
                continue
            marks = [mark for change, mark in self._marks.items() if _is_of(change, lines[place].food)]
            mended = _without_doneness(steps, marks, everywhere=not any(kept)) if before else []
            if before and not after:
                _without_butchery(steps, marks)
            if new and after and steps:
                check = after.step.replace("@", self._mark_for(Change(new.food or "", (new,))))
                step = (mended or _cooking(steps, marks) or _cooking(steps, [""]) or steps)[-1]
                step += [] if check in step else [check]

    def _doneness(self, food: str | None) -> Doneness | None:
        kinds = self._vocabulary.kinds(food or "")
        doneness = next((each for each in KITCHEN.doneness if each.for_ & kinds), None)
        return doneness if doneness and doneness.step else None

    def _mark(self, text: str) -> str:
        for mention in reversed(self._dish.naming.mentions(text)):
            words = text[mention.start : mention.end]
            text = text[: mention.start] + self._mark_for(self._change(mention, words) or words) + text[mention.end :]
        return text

    def _mark_for(self, meaning: Change | str) -> str:
        return self._marks.setdefault(meaning, chr(ord(FOOD) + 1 + len(self._marks)))

    def _change(self, mention: Mention, words: str) -> Change | None:
        """Words that also mean a line which stays are left alone, as "the oil" is when only one oil goes."""
        if not mention.lines <= self._changed.keys():
            return None
        old = [self._dish.recipe.ingredients[place] for place in sorted(mention.lines)]
        if any(mention.name in names_of(line.others, self._vocabulary) and " or " not in line.text for line in old):
            other = self._vocabulary.find(mention.name)
            if other and all(other.name not in self._vocabulary.traces(line.food or "") for line in old):
                return Change(other.name, ())
        new = {line.food: line for place in sorted(mention.lines) if (line := self._changed[place])}
        is_true = bool(new) and all(self._goes_by(mention.name, old[0].food or "", food or "") for food in new)
        return Change(old[0].food or "", tuple(new.values()), words if is_true else "")

    def _goes_by(self, name: str, was: str, food: str) -> bool:
        """Penne is still "the pasta". But "the flour" must say that it is gluten-free, and soured milk that it is soured."""
        as_safe = self._vocabulary.allergens_in(was) <= self._vocabulary.allergens_in(food)
        is_so_called = name in names_of(self._vocabulary.kinds(food), self._vocabulary)
        return is_so_called and (food == was or (as_safe and food not in KITCHEN.notes))

    def _changes_in(self, text: str) -> list[tuple[str, Change]]:
        return [(mark, change) for change, mark in self._marks.items() if isinstance(change, Change) and mark in text]

    def _plain(self, mark: str) -> str:
        return next((key(words) for words, own in self._marks.items() if own == mark and isinstance(words, str)), "")

    def _unmark(self, text: str, head: re.Pattern[str]) -> str:
        for mark, change in self._changes_in(text):
            text = re.sub(rf"{mark}(?:(?:,| and| or)?(?: the)?[ -]{mark})+", mark, text)  # "cod fillets" is one food
            text = text.replace(mark, change.words) if change.words else self._name(text, mark, change, head)
        words = {mark: meaning for meaning, mark in self._marks.items() if isinstance(meaning, str)}
        text = ANY_FOOD.sub(lambda mark: words.get(mark[0], ""), text)
        text = re.sub(r"\b(\w+(?: \w+)?)(?:,| and)? \1\b(?=[,. ])", _once, text)
        return re.sub(r" +(?=[ ,.;])", "", text).strip(" ,")

    def _name(self, text: str, mark: str, change: Change, head: re.Pattern[str]) -> str:
        """With the number that the new food has, and the words around it made to agree."""
        foods = [WORDING.short.get(line.food or "", line.food or "") for line in change.lines]
        counted = [not line.unit and (line.amount or 0) > 1 and line.food in foods for line in change.lines]
        one = " and ".join(foods)
        some = " and ".join(plural(food) if many else called(food) for food, many in zip(foods, counted, strict=True))
        text = re.sub(rf"{mark}(?={head.pattern})", one, text, flags=head.flags)
        text = re.sub(rf"\b([Aa])n? (?=(?:\w+ )?{mark})", "", text)
        for singular, many in _AGREEMENT.items():
            wrong, right = (singular, many) if some != one else (many, singular)
            text = re.sub(rf"((?<![\ue000-\uf8ff] and )(?<!they and )\bthe {mark}) {wrong}\b", rf"\1 {right}", text)
        if some != one:
            text = re.sub(rf"(^[^\ue000-\uf8ff]*{mark}[^;]*?\b(?:{_OBJECT_OF})) it\b", r"\1 them", text)
        return text.replace(mark, some)

    def _without_adjectives(self, text: str) -> str:
        lines = self._dish.recipe.ingredients
        before = frozenset().union(*(self._vocabulary.kinds(lines[place].food or "") for place in self._changed))
        after = (self._changed.get(place, line) for place, line in enumerate(lines))
        gone = before.difference(*(self._vocabulary.kinds(line.food or "") for line in after if line))
        words = "|".join(word for kind in sorted(gone) for word in WORDING.adjectives.get(kind, ()))
        if not words or not re.search(words, text, re.I):
            return text
        text = re.sub(rf"(?:,| and) (?:{words})\b|\b(?:{words})\b(?:,| and)? ?", "", text, flags=re.I)
        return re.sub(r"\b([Aa])n? (?=(\w))", lambda a: a[1] + ("n " if a[2] in "aeiou" else " "), text)


def _once(repeat: re.Match[str]) -> str:
    return repeat[1] if repeat[1].split()[-1] in ("oil", "water", "salt", "stock", "sauce", "butter") else repeat[0]


def _is_of(change: Change | str, food: str | None) -> bool:
    return isinstance(change, Change) and change.was == food


def _cooking(steps: list[list[str]], marks: Sequence[str]) -> list[list[str]]:
    """The steps that give a time for one of these foods."""
    return [step for step in steps if any(_TIME.search(each) and mark in each for each in step for mark in marks)]


def _without_doneness(steps: list[list[str]], marks: Sequence[str], *, everywhere: bool) -> list[list[str]]:
    """Mends the steps in place, and gives those that it changed."""
    mended = []
    for step in steps:
        before = list(step)
        for place, sentence in enumerate(step):
            mark = next((mark for mark in marks if mark in sentence), None)
            if mark or everywhere:
                marked = sentence.replace(mark, FOOD) if mark else sentence
                step[place] = _reword(marked, WORDING.doneness).replace(FOOD, mark or "")
        mended += [step] if step != before else []
    return mended


def _without_butchery(steps: list[list[str]], marks: Sequence[str]) -> None:
    """Only in the steps that name the meat, since tomatoes have skins too."""
    for step in steps:
        if any(mark in "".join(step) for mark in marks):
            step[:] = [without_clauses(sentence, WORDING.butchery) for sentence in step]


def _applies(rewording: Rewording, old: frozenset[str], new: frozenset[str]) -> bool:
    suits = (not rewording.from_ or rewording.from_ & old) and (not rewording.to or rewording.to & new)
    return bool(suits) and rewording.but.isdisjoint(new)


def _reword(sentence: str, rewordings: Sequence[Rewording]) -> str:
    for rewording in rewordings:
        sentence = rewording.find.sub(rewording.put.replace("@", FOOD), sentence)
    return sentence
