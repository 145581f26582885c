"""Turning the clauses of one message into statements, each clause in the light of those before it."""

from collections.abc import Iterable, Iterator

from actions.statements import About, Asks, Context, Forget, NoAllergies, SomeAllergy, Stance, Statement, Whom
from bot.language.amounts import Amounts, measure_of, read_amounts
from bot.language.clauses import PADDING, PEOPLE, SEPARATORS, Clause
from bot.language.diners import mark_names, read_presence, subjects
from bot.language.lists import Listed, find_lists, mark_unknown_foods
from bot.language.marks import TOPICS, Mark
from bot.language.qualities import read_measures, read_qualities
from bot.language.stances import ALLERGY, allergy_stance, negated, stance_of_cue, stance_on
from engine.asks import Term
from engine.food.vocabulary import vocabulary

QUESTIONS = frozenset({"ask_ingredients", "ask_nutrition", "ask_why", "ask_why_not", "compare", "ask_cooking"})
ABOUT_A_MEAL = QUESTIONS | {"choose", "show_recipe", "scale_recipe"}
STANDING = (*ALLERGY, Stance.NEVER, Stance.DISLIKES, Stance.LIKES, Stance.FOLLOWS)
_BY_INTENT = {
    "state_allergy": Stance.MAYBE_ALLERGIC,
    "state_dislike": Stance.DISLIKES,
    "state_like": Stance.LIKES,
    "forget": Stance.FORGETS,
}
_BARE = TOPICS | SEPARATORS | {"too", "yes", "correction", "negation", "word", "it", "be"}
SURE = 0.6


class StatementReader:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.statements: list[Statement] = []
        self._whom: list[Whom | None] = [None]
        self._others: list[Whom | None] = []  # the last people other than the speaker, for "she" and "they"
        self._last = context.last  # the latest stance, which a bare list may continue or correct
        self._last_is_ours = False
        self._allergy_is_open = context.asked in ("allergies", "allergen")
        self._denied_allergies = False
        self._correcting = False
        self._sentence = 0

    def read(self, clause: Clause) -> tuple[list[Statement], Amounts]:
        if clause.sentence != self._sentence and not self._allergy_is_open:
            self._whom = [None]
        self._sentence = clause.sentence
        mark_names(clause)
        if clause.intent == "off_topic" and not self._is_about_food(clause):
            return [], Amounts()
        mark_unknown_foods(clause, about_allergies=self._allergy_is_open)
        self._correcting |= clause.has("correction")

        amounts = read_amounts(clause, asked=self.context.asked)
        found: list[Statement] = []
        if clause.intent == "forget" or clause.has("forget") and clause.intent not in ("critique", "request_meal"):
            found += self._forgetting(clause, amounts)
        elif clause.intent not in ABOUT_A_MEAL - {"choose", "show_recipe"}:
            found += [Asks(ask=limit, standing=clause.has("always", "daily")) for limit in amounts.limits]
            found += read_qualities(clause)
            found = [self._owned(each, clause) for each in found]
        elif clause.intent in ("ask_nutrition", "compare"):
            amounts.measures = read_measures(clause)
        found += self._stances(clause)
        found += self._allergies_unnamed(clause, found)
        found += read_presence(clause, self._others)

        self._whom = self._subjects(clause, len(clause.marks))
        self._others = [whom for whom in self._whom if whom] or self._others
        self.statements += found
        return found, amounts

    def _is_about_food(self, clause: Clause) -> bool:
        """The classifier's "off topic" yields to an allergy, and to a clause whose every word is understood."""
        if clause.has("diagnosis") or (
            clause.has("allergic", "allergy")
            and (clause.has("food", "not_food") or not all(mark.english for mark in clause.marks))
        ):
            return True
        if clause.has("food") and clause.has("reaction", "cannot", "symptom"):
            return True
        if self._allergy_is_open and clause.is_only(_BARE) and not all(mark.english for mark in clause.marks):
            return True
        named = clause.has("food", "dish", "meal", "diet", "mood", "allergy", "allergic", "away", "critique")
        named = named or clause.is_only(_BARE | {"quality", "number", "unit", "duration", "bound", "for"})
        return named and not clause.has("word", "small", "idiom", "question")

    def _subjects(self, clause: Clause, place: int) -> list[Whom | None]:
        return subjects(clause, place, self._others if clause.has("pronoun") else self._whom)

    def _owned(self, statement: Statement, clause: Clause) -> Statement:
        if isinstance(statement, Asks) and statement.standing:
            return statement.model_copy(update={"whom": self._subjects(clause, len(clause.marks))[0]})
        return statement

    def _stances(self, clause: Clause) -> list[Statement]:
        found: list[About] = []
        lists = find_lists(clause)
        continues = self._last_is_ours and self._last and clause.marks[0].role == "except"
        previous = self._last.stance if continues and self._last else None
        previous = (
            Stance.NOT_ALLERGIC
            if self._denied_allergies or self._allergy_is_open and clause.has("except")
            else previous
        )
        for place, mark in clause.each("diagnosis"):
            found += self._about(clause, place, allergy_stance(clause, place), (Term.of(mark.value),))
        for place, mark in clause.each("refusal"):
            found += self._about(clause, place, Stance.AVOIDS, (Term.of(mark.value),))
        for number, listed in enumerate(lists):
            if listed.role == "equipment" and clause.has("only"):
                found.append(About(stance=Stance.AVOIDS, terms=_other_appliances(listed)))
                continue
            before = lists[number - 1] if number else None
            stance = stance_on(clause, listed, before.end + 1 if before else 0, previous)
            if before and found and _is_one_dish(before, listed, previous):
                found[-1] = _as_one_dish(found[-1], before, listed)
                continue
            if (
                before
                and previous is Stance.AVOIDS
                and stance is Stance.WANTS
                and _is_dish_with(clause, before, listed)
            ):
                found.pop()  # "I don't want a soup with mushrooms" is about the mushrooms
                stance = previous
            stance = self._settle(clause, listed, stance)
            if stance is Stance.ALLOWS and previous in (Stance.AVOIDS, Stance.NEVER, Stance.DISLIKES) and found:
                found[-1] = found[-1].model_copy(update={"unless": listed.terms})
            elif stance:
                found += self._about(clause, listed.start, stance, listed.terms, either=listed.either)
            previous = stance if listed.role != "meal" else previous
        found = found or list(self._about_the_last_thing(clause))
        if found and self._correcting and self._last and found[0].stance is self._last.stance:
            found.insert(0, self._last.model_copy(update={"stance": Stance.FORGETS}))
            self._correcting = False
        for statement in found:
            if statement.stance is not Stance.FORGETS:
                self._last, self._last_is_ours = statement, True
        self._denied_allergies &= not found
        return [*found]

    def _about(
        self, clause: Clause, place: int, stance: Stance, terms: tuple[Term, ...], *, either: bool = False
    ) -> list[About]:
        if stance is Stance.ALLERGIC and any(term.topic not in vocabulary() for term in terms):
            doubtful = {
                mark.term
                for mark in clause.marks
                if mark.role == "food" and mark.english and mark.value not in vocabulary()
            }
            sure, unsure = (tuple(term for term in terms if (term in doubtful) is side) for side in (False, True))
            parts = [(stance, sure), (Stance.MAYBE_ALLERGIC, unsure)]
        else:
            parts = [(stance, terms)]
        inherited = self._last and not clause.has(*PEOPLE) and stance is self._last.stance and clause.is_only(_BARE)
        people = [self._last.whom] if inherited and self._last else self._subjects(clause, _cue_place(clause, place))
        return [
            About(stance=each, terms=some, either=either, today=clause.has("today"), whom=whom)
            for each, some in parts
            for whom in (people if each in (*STANDING, Stance.NOT_ALLERGIC, Stance.FORGETS, Stance.ALLOWS) else [None])
            if some
        ]

    def _settle(self, clause: Clause, listed: Listed, stance: Stance | None) -> Stance | None:
        """The stance once the clause's intent and the conversation are taken into account."""
        last = self._last
        if stance in (*ALLERGY, Stance.NOT_ALLERGIC):
            return (
                stance
                if clause.has("allergic", "allergy", "reaction") or clause.intent not in QUESTIONS
                else Stance.MENTIONS
            )
        if clause.intent in QUESTIONS or (clause.intent in ABOUT_A_MEAL and stance in (None, Stance.WANTS)):
            return Stance.MENTIONS
        if clause.intent == "forget" or (clause.has("forget") and stance in STANDING):
            return Stance.FORGETS
        if stance is Stance.FORGETS and listed.role != "diet" and clause.intent in ("critique", "request_meal"):
            return Stance.AVOIDS  # "remove the onions"
        bare = clause.is_only(_BARE) and not any(
            mark.role == "word" and mark.english and mark.text not in ("oops", "sorry") for mark in clause.marks
        )
        if stance is Stance.AVOIDS and bare and clause.marks[0].text == "not" and self._was_just_said(listed):
            return Stance.FORGETS  # "mustard, not celery"
        if (
            stance is Stance.AVOIDS
            and not clause.has("today", "meal", "dish")
            and clause.intent == "state_dislike"
            and clause.confidence > SURE
            and not bare
        ):
            return Stance.DISLIKES
        if stance is Stance.HAS and clause.intent == "state_allergy" and clause.confidence > SURE:
            return Stance.MAYBE_ALLERGIC
        if stance is Stance.HAS and any(mark.text == "had" for mark in clause.marks):
            return None  # eaten already
        if stance is not None:
            return stance
        if bare and listed.role == "food" and not clause.has("dish", "meal"):
            if self._allergy_is_open or (self._denied_allergies and (clause.has("only") or clause.link == "but")):
                return Stance.ALLERGIC
        goes_on = clause.link == "and" or clause.has("also", "too") or self._correcting
        goes_on = goes_on or (self._last_is_ours and last and last.stance in ALLERGY and not clause.has("please"))
        if bare and last and goes_on and last.stance is not Stance.MENTIONS:
            if (
                vocabulary().facet(last.terms[0].topic) == listed.role
                and not clause.has("meal", "dish")
                or self._correcting
            ):
                return last.stance
        if listed.role == "diet":
            refining = self.context.requesting and self.context.asked != "allergies" and not self.statements
            return Stance.WANTS if refining else Stance.FOLLOWS
        if clause.intent in _BY_INTENT and listed.role != "meal" and not bare:
            return _BY_INTENT[clause.intent] if clause.confidence > SURE or clause.intent == "state_allergy" else None
        if (
            clause.intent in ("deny_allergy", "state_diet", "state_condition", "state_presence", "emergency")
            and not bare
        ):
            return None if listed.role == "food" or clause.intent == "state_presence" else Stance.WANTS
        return Stance.WANTS

    def _was_just_said(self, listed: Listed) -> bool:
        said = [
            each
            for each in (self.context.last, *self.statements)
            if isinstance(each, About) and each.stance in STANDING
        ]
        return any(term.topic == listed.marks[0].value for each in said for term in each.terms)

    def _about_the_last_thing(self, clause: Clause) -> Iterator[About]:
        """ "No peanuts, I'm allergic" and "I'm not allergic to olives, I just hate them"."""
        last = self._last
        if not last or clause.has(*TOPICS, "not_food") or not (self._last_is_ours or clause.has("it")):
            return
        foods = tuple(term for term in last.terms if vocabulary().facet(term.topic) == "food")
        for place, cue in clause.each("allergic", "allergy", "reaction", "discomfort", "cannot", "dislike", "like"):
            refers = clause.has("it", "pronoun") or clause.after(place, PADDING | {"to", "please"}).role == ""
            refusal = last.stance not in (Stance.WANTS, Stance.HAS) or clause.has("it", "pronoun")
            if cue.role in ("like", "dislike"):
                refers = refers and self._last_is_ours and last.stance in (Stance.NOT_ALLERGIC, Stance.AVOIDS)
            listed = Listed([Mark("food", term.topic, []) for term in foods], place, place)
            stance = stance_of_cue(clause, place, listed) if foods and refers and refusal else None
            if stance is Stance.NOT_ALLERGIC and (
                cue.role == "allergy" or self._last_is_ours and last.stance in ALLERGY
            ):
                return
            if stance and not (stance is Stance.MAYBE_ALLERGIC and last.stance is Stance.ALLERGIC):
                own = clause.has("self", "household", "guest", "name") or last.stance not in STANDING
                people = self._subjects(clause, place) if own else [last.whom]
                yield from (
                    About(stance=stance, terms=foods, whom=None if whom == Whom() and not self._others else whom)
                    for whom in people
                )
                return

    def _allergies_unnamed(self, clause: Clause, found: list[Statement]) -> Iterable[Statement]:
        """ "No allergies", "I have an allergy" and "I'm allergic to cats"."""
        stances = {each.stance for each in found if isinstance(each, About)}
        cue = next(clause.each("allergic", "allergy"), None)
        people = self._subjects(clause, cue[0] if cue else len(clause.marks))
        if clause.intent in QUESTIONS | {"show_profile", "forget", "help"} or clause.has("forget"):
            return []
        if cue and clause.has("not_food") and allergy_stance(clause, cue[0]) in ALLERGY:
            return [SomeAllergy(to=mark.text) for _, mark in clause.each("not_food")]
        if stances & {*ALLERGY, Stance.NOT_ALLERGIC}:
            return []
        if cue:
            after = clause.after(cue[0], PADDING | {"to", "be"})
            denied = negated(clause, cue[0], unknown_words=2) or after.role in ("negation", "no", "free")
            denied = denied or (clause.intent == "deny_allergy" and clause.confidence > SURE)
        elif not (denied := clause.intent == "deny_allergy" and clause.confidence > SURE and not stances):
            return []
        known = any(isinstance(each, About) and each.stance in ALLERGY for each in self.statements)
        if denied:
            self._denied_allergies, self._allergy_is_open = True, False
            others = known or not cue or any(mark.text in ("other", "else", "no more") for mark in clause.marks)
            return [NoAllergies(others=others, whom=whom) for whom in people]
        self._allergy_is_open = not known
        return [] if known else [SomeAllergy(whom=whom) for whom in people]

    def _forgetting(self, clause: Clause, amounts: Amounts) -> list[Statement]:
        measures = [limit.measure for limit in amounts.limits]
        measures += [mark.value for mark in clause.marks if mark.role == "measure" and measure_of(mark)]
        lists = {"allergy": Stance.ALLERGIC, "dislike": Stance.DISLIKES, "like": Stance.LIKES}
        stances = [lists[mark.role] for mark in clause.marks if mark.role in lists]
        stances += [Stance.FOLLOWS for mark in clause.marks if mark.text == "diet"]
        whom = self._subjects(clause, len(clause.marks))[0] if clause.has(*PEOPLE) else None
        if clause.has(*TOPICS, "diagnosis") or not (measures or stances or whom):
            return []
        return [Forget(measures=tuple(measures), stances=tuple(stances), whom=whom)]


def _cue_place(clause: Clause, place: int) -> int:
    """In "eggs give my son hives" the person stands before the cue, not before the food."""
    return max([place, *(at for at, _ in clause.each("reaction", "discomfort"))])


def _other_appliances(listed: Listed) -> tuple[Term, ...]:
    """What "I only have a microwave" rules out."""
    appliances = [topic.name for topic in vocabulary().values() if "heat source" in topic.kinds]
    return tuple(Term.of(name) for name in appliances if name not in {mark.value for mark in listed.marks})


def _is_one_dish(before: Listed, listed: Listed, stance: Stance | None) -> bool:
    adjacent = before.end + 1 == listed.start and before.role in ("food", "cuisine") and listed.role == "dish"
    return adjacent and stance in (Stance.DISLIKES, Stance.LIKES, Stance.NEVER, Stance.AVOIDS)


def _as_one_dish(statement: About, before: Listed, listed: Listed) -> About:
    """Hating tomato soup is hating neither tomatoes nor soup. "No pineapple pizza" stays about the pineapple."""
    if statement.stance is Stance.AVOIDS:
        return statement
    name = f"{before.marks[-1].text} {listed.marks[0].text}"
    return statement.model_copy(update={"terms": (*statement.terms[:-1], Term.of(name), *listed.terms[1:])})


def _is_dish_with(clause: Clause, before: Listed, listed: Listed) -> bool:
    wanted = clause.before(before.start, PADDING).role == "want"
    return wanted and before.role == "dish" and clause.before(listed.start, PADDING).role == "with"
