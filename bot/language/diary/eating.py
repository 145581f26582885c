"""Telling what was eaten from what is wished for, planned, usual or in the cupboard."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from actions.diary.statements import Helping, Moment
from actions.statements import Context
from bot.language.diary.foods import ALL, MOSTLY, SOME, food_name, food_share
from bot.language.diary.helpings import helpings_in, read_earlier_meal
from bot.language.diary.moments import by_meal, meal_in, take_moment
from bot.language.diary.phrases import said
from bot.language.diary.pieces import Deed, person
from engine.diary.foods import find_foods

UNLIKELY, LIKELY, SURE = 0.1, 0.5, 0.8
STARTS_AT_HOUR = {"breakfast": 5, "lunch": 12, "dinner": 19, "snack": 0}
EARLY_DINNER_HOUR = 16
SHORT_WORDS = 3  # half of some brand is asked about, though no word of it is known

_VERBS = ("logs", "ate", "had", "having", "got", "was")


@dataclass(frozen=True)
class Eating:
    deed: Deed
    context: Context
    own_foods: Collection[str]
    goes_on: bool  # the piece before told of eating
    chance: Callable[[], float]  # the classifier's, that it tells of eating

    def helpings(self) -> list[Helping]:
        deed = self.deed
        verb, rest = _take_verb(deed.predicate)
        if said().adds_to.match(deed.piece.plain):
            verb, rest = "logs", rest.partition(" ")[2]
        if verb == "logs" and (named := said().for_whom.search(rest)):
            whom = person(named["other"], self.context, known=True)
            if whom:
                at = deed.at.over(Moment(meal=meal_in(named[0])))
                deed, rest = replace(deed, eaters=(whom,), at=at), rest.replace(named[0], "")
        is_placed = deed.at.day or (self.context.diary.fresh and said().adding.search(deed.piece.text))
        if not verb and is_placed and deed.has_subject and deed.at.hour != said().hours["tonight"]:
            verb, rest = ("ate", rest[eat.end() :]) if (eat := said().eat.match(rest)) else (verb, rest)
        if not verb and (foods := self._after_another_verb(rest)):
            verb, rest = "ate", foods
        found = self._earlier_meal(verb) or replace(self, deed=deed)._by_meal(verb, rest)
        told = {"we": deed.we, "in_all": verb == "was"}
        return [each.model_copy(update={"whom": whom, **told}) for whom in deed.eaters for each in found]

    def _after_another_verb(self, text: str) -> str:
        """Any past deed done to an amount of food may be eating it, if the classifier thinks so too."""
        if not (verb := said().other_verb.match(text)) or said().not_eating.match(text) or said().no_meal.search(text):
            return ""
        foods = said().company.sub(" ", text[verb.end() :]).strip()
        return foods if self.chance() > LIKELY and food_share(foods) >= MOSTLY else ""

    def _earlier_meal(self, verb: str) -> list[Helping]:
        text = self.deed.piece.plain
        start = text.lower().find("same") if verb or self.deed.predicate.lower().startswith(("same", "the same")) else 0
        besides = said().besides.search(text, max(text.lower().find(" as "), 0) + len(" as "))
        text = text[: besides.start()] if besides else text
        if verb in ("having", "got") or not (same := read_earlier_meal(text[max(start, 0) :], self.context)):
            return []
        before = take_moment(text[: max(start, 0)], self.context.diary)[0]
        same = same.model_copy(update={"at": same.at.over(before)})
        if besides and besides["less"]:
            return [same.model_copy(update={"uneaten": ((food_name(besides["foods"]), 0),)})]
        more = helpings_in(besides["foods"], self.own_foods) if besides else []
        return [same, *(each.model_copy(update={"at": same.at}) for each in more)]

    def _by_meal(self, verb: str, rest: str) -> list[Helping]:
        rest = said().company.sub(" ", rest).strip()
        found = helpings_in(rest, self.own_foods)
        if self.context.plan_days and rest.lower().startswith("the ") and said().a_meal.match(rest):
            found = [Helping(kind="planned", foods=rest, name=rest, at=Moment(meal=meal_in(rest)))]
        if not all(self._was_eaten(verb, each) for each in found):
            return []
        if len(parts := by_meal(self.deed.piece.plain)) == 1:
            return [each.model_copy(update={"at": each.at.over(self.deed.at)}) for each in found]
        return [each for part in parts for each in self._of_one_meal(part)]

    def _of_one_meal(self, text: str) -> list[Helping]:
        at, rest = take_moment(text, self.context.diary)
        rest = said().opening.sub("", rest, count=1)
        rest = _take_verb(said().adverbs.sub("", said().subject.sub("", rest)))[1]
        at = at.over(Moment(day=self.deed.at.day))
        found = helpings_in(said().company.sub(" ", rest), self.own_foods)
        return [each.model_copy(update={"at": each.at.over(at)}) for each in found]

    def _was_eaten(self, verb: str, helping: Helping) -> bool:
        match helping.kind:
            case "foods":
                return self._names_foods(verb, helping.foods)
            case "shown":
                is_one = self.context.focused or helping.position or helping.foods != helping.name or verb == "logs"
                return verb in _VERBS[:3] and bool(self.context.titles and is_one) and not self.context.rating
            case "again":
                is_told = verb in _VERBS[:3] or (not verb and ("another" in helping.foods or "more" in helping.foods))
                is_recent = "more" in helping.foods and bool(self.context.diary.at_hand)
                return is_told and (self.context.diary.fresh or self.goes_on or is_recent)
            case "planned":
                return verb in (*_VERBS[:3], "was")
        return verb not in ("having", "got") and (bool(verb) or not self.deed.has_subject)

    def _names_foods(self, verb: str, text: str) -> bool:
        at = self.deed.at
        if said().vague.match(text):
            return verb in ("logs", "ate", "had") and not text.strip() and bool(at.day and at.meal)
        if said().no_meal.search(text) and (verb != "ate" or not food_share(text)):
            return False
        match verb:
            case "logs" | "ate":
                is_an_amount = verb == "ate" and said().portion.match(text) and len(text.split()) <= SHORT_WORDS
                is_food = at.meal or food_share(text) or is_an_amount or said().energy.match(text)
                return bool(is_food) or self.chance() > LIKELY
            case "had":
                share = food_share(text.removeprefix("some "))
                is_likely = any(not each.known for each in find_foods(text)[:1]) or (
                    (share or at.meal) and self.chance() > LIKELY
                )
                return share >= MOSTLY or bool(at.meal and (share or len(text.split()) < 4)) or bool(is_likely)
            case "having":
                is_today = at.day in (None, self.context.diary.day) and at.hour != said().hours["tonight"]
                return is_today and self._is_now(text) and food_share(text) > SOME
            case "got" if said().a_batch.match(text):
                return False
            case "got":
                is_for_a_meal = self.goes_on or (
                    (at.meal or at.hour) and not text.lower().startswith(("the ", "your "))
                )
                is_a_snack = self.context.diary.today and self.deed.predicate.lower().startswith("grabbed")
                return (
                    bool(is_for_a_meal or self.chance() > (UNLIKELY if is_a_snack else SURE))
                    and self._is_past()
                    and food_share(text) > (SOME if is_for_a_meal else MOSTLY)
                )
            case "was" if at.meal:
                is_told = self.deed.predicate[0].isalpha() and not self.deed.predicate.lower().startswith("is")
                if is_told and said().portion.match(text) and said().energy.search(text):
                    return True
                return (is_told or not said().requesting.search(text)) and food_share(text) > (SOME if is_told else 0.4)
        return self._is_told_without_a_verb(text)

    def _is_past(self) -> bool:
        """Of "I got", which may as well mean "I have"."""
        is_ahead = "ve " in self.deed.piece.text[:12] or bool(self.deed.at.meal and not self._has_come())
        return not (self.deed.predicate.lower().startswith(("got", "picked")) and is_ahead)

    def _is_now(self, text: str) -> bool:
        """Of "I'm having", which may as well be a plan."""
        is_one = not self.deed.at.meal and bool(self.context.diary.words and said().portion.match(text))
        return self.goes_on or self._has_come() or is_one

    def _has_come(self) -> bool:
        at, diary = self.deed.at, self.context.diary
        return diary.hour >= STARTS_AT_HOUR[at.meal] if at.meal else at.day is not None

    def _is_told_without_a_verb(self, text: str) -> bool:
        """Or with one that is not listed. "Pasta for dinner" asks for it, and "two eggs for breakfast" does not."""
        at, diary, piece = self.deed.at, self.context.diary, self.deed.piece
        is_dated = at.day is not None and (at.day < diary.day or (at.hour or 24) < min(diary.hour + 1, 19))
        follows = self.goes_on or diary.fresh or (bool(diary.words) and not at.meal and self.chance() > SURE)
        if self.deed.has_subject or text.split()[0].lower().endswith("ed"):
            is_past = text.split()[0].lower().endswith(("ed", "put", "went", "threw")) and food_share(text) > SOME
            is_past = is_past and bool(at.meal or not said().not_eating.match(text))
            if is_past and (self.goes_on or self.chance() > (LIKELY if at.meal else SURE)):
                return True
        if (done := said().not_eating.match(text)) and said().portion.match(text[done.end() :]) and not at.meal:
            return False  # "used 4 eggs"
        text = said().but_no.sub("", text) if is_dated else text
        is_asked_for = bool(said().requesting.search(text) or said().polite.search(piece.text))
        is_asked_for = is_asked_for or bool(said().ahead.search(piece.text) and not self.goes_on)
        opens_with_a_count = bool(said().a_count.match(text))
        is_dated &= bool(at.meal or opens_with_a_count or follows or not said().any_week.search(piece.text))
        is_dated |= opens_with_a_count and at.day is None and at.hour is not None and at.hour <= diary.hour
        if self.deed.has_subject or not (at.meal or is_dated or follows) or is_asked_for:
            return False
        if not (is_dated or follows or diary.words or opens_with_a_count or self.chance() > UNLIKELY):
            return False  # before the table of foods is loaded, which most requests for a meal never need
        if food_share(text) < (MOSTLY if at.meal or is_dated else ALL):
            return False
        foods = find_foods(text)
        is_counted = any(each.amount.unit or each.amount.count not in (None, 1) for each in foods)
        if is_dated or self.goes_on or (follows and said().adding.search(piece.text)):
            return True
        if not at.meal:
            return is_counted or any(each.amount.count for each in foods)
        is_light = at.meal != "dinner" and (len(foods) > 1 or foods[0].amount.count) and not self.context.requesting
        is_likely = (bool(diary.words) and self._has_come()) or (
            bool(is_light) and (self.chance() > SURE or (len(foods) > 2 and self._has_come()))
        )
        return is_likely or (is_counted and (at.meal != "dinner" or self._is_dinner_over(text)))

    def _is_dinner_over(self, text: str) -> bool:
        """Until then, "two chicken breasts for dinner" are still to be cooked."""
        is_early = self.context.diary.hour < EARLY_DINNER_HOUR
        return self._has_come() or bool(said().plated.search(text)) or (not is_early and self.chance() > LIKELY)


def _take_verb(predicate: str) -> tuple[str, str]:
    for name in _VERBS:
        if verb := getattr(said(), name).match(predicate):
            return name, predicate[verb.end() :].strip()
    return "", predicate
