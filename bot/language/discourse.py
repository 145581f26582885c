"""Reading a clause in the light of what came before: "and milk", "I meant mustard", "no peanuts, I'm allergic"."""

from actions.statements import About, Context, Stance, Whom
from bot.language.clauses import PADDING, PEOPLE, SEPARATORS, Clause, first
from bot.language.diners import subjects
from bot.language.lists import Listed
from bot.language.marks import TOPICS
from bot.language.stances import ALLERGY, negated, stance_of_cue
from engine.food.vocabulary import vocabulary

STANDING = (*ALLERGY, Stance.NEVER, Stance.DISLIKES, Stance.LIKES, Stance.FOLLOWS)
_BARE = TOPICS | SEPARATORS | {"too", "yes", "correction", "oops", "negation", "to", "hedge"}
_REFERRING = ("allergic", "allergy", "reaction", "discomfort", "cannot", "dislike", "like", "never")


def is_bare(clause: Clause) -> bool:
    """Little more than a list, which takes its stance from elsewhere."""
    return clause.is_only(_BARE | ({"it", "be"} if clause.marks[0].role in ("it", "yes") else set()))


def _tells_of_a_reaction(clause: Clause) -> bool:
    return any(
        not negated(clause, place, unknown_words=2) for place, _ in clause.each("reaction", "allergy", "allergic")
    )


class Discourse:
    def __init__(self, context: Context, clauses: list[Clause]) -> None:
        self.context = context
        self.said: list[About] = []  # in this message
        self.subject: list[Whom | None] = [None]
        self.others: list[Whom | None] = [context.last_whom] if context.last_whom else []  # whom "she" would mean
        self.allergen_is_awaited = context.asked_about_allergies
        self.allergies_were_denied = False
        self._alarmed = {clause.sentence for clause in clauses if _tells_of_a_reaction(clause)}
        self._correcting = any(clause.has("correction") or self._rejects_last(clause) for clause in clauses)

    @property
    def last(self) -> About | None:
        return self.said[-1] if self.said else self.context.last

    def people(self, clause: Clause, place: int) -> list[Whom | None]:
        if clause.marks[0].role == "who" and self.others:
            return self.others
        people = subjects(clause, place, self.others if clause.has("pronoun") else self.subject)
        return (
            [None] if people == [Whom()] and clause.says("they") and not clause.has("be") else people
        )  # "they say it's…"

    def opening_stance(self, clause: Clause) -> Stance | None:
        """What an "except" or a "not to" at the start of a clause goes on from."""
        if self.allergies_were_denied or (self.allergen_is_awaited and clause.has("except")):
            return Stance.NOT_ALLERGIC
        goes_on = clause.marks[0].role == "except" or clause.text.startswith("not to")
        return self.said[-1].stance if self.said and goes_on else None

    def stance_in_ellipsis(self, clause: Clause, listed: Listed) -> Stance | None:
        """As in "Ava is allergic to soy and Ben to peanuts"."""
        goes_on = self.said and self.said[-1].stance in ALLERGY and clause.before(listed.start, PADDING).role == "to"
        if goes_on and len(clause.marks) > 2 and clause.marks[0].role == "word":
            clause.marks[0].role = "name"
        return self.said[-1].stance if goes_on and listed.role == "food" else None

    def outlasts(self, clause: Clause) -> bool:
        """As in "I outgrew my egg allergy, but not the peanut one"."""
        denied = bool(self.said) and self.said[-1].stance is Stance.NOT_ALLERGIC
        return denied and clause.link == "but" and clause.marks[0].role == "negation" and clause.marks[-1].text == "one"

    @property
    def corrects_an_allergy(self) -> bool:
        """If one allergen is being taken back, any other food that is named must take its place."""
        return bool(self._correcting and self.last and self.last.stance in ALLERGY)

    def may_be_the_allergen(self, clause: Clause) -> bool:
        """Whether a food with no cue of its own could be what the sentence's reaction is about."""
        other = clause.sounds_like("request_meal", "deny_allergy", "state_like") and not clause.has("habit")
        return clause.sentence in self._alarmed and not other and not is_bare(clause)

    def stance_on_bare(self, clause: Clause, listed: Listed, stance: Stance | None) -> Stance | None:
        last = self.last
        if stance is Stance.AVOIDS and first(clause.marks, {"correction", "oops"}).text == "not":
            if self._was_just_said(listed.topics[0]):
                return Stance.FORGETS  # "mustard, not celery"
            return Stance.NOT_ALLERGIC if self.said and self.said[-1].stance in ALLERGY else stance
        if stance or clause.has("dish", "meal") and listed.role == "food":
            return stance
        despite_denial = self.allergies_were_denied and (clause.has("only") or clause.link == "but")
        if listed.role == "food" and (self.allergen_is_awaited or despite_denial):
            return Stance.ALLERGIC
        if not last or last.stance is Stance.MENTIONS or vocabulary().facet(last.terms[0].topic) != listed.role:
            return None
        still_listing = self.said and last.stance in ALLERGY and not clause.has("please")
        corrects = self._correcting and (last.stance in STANDING or not self.said)
        goes_on = clause.link == "and" or clause.has("also", "too", "oops") or corrects
        return last.stance if goes_on or still_listing else None

    def corrected(self, clause: Clause, new: About) -> About | None:
        """After "I meant", what was said before is taken back."""
        last = self.last
        if not (
            self._correcting and last and new.stance is last.stance and new.terms != last.terms and is_bare(clause)
        ):
            return None
        self._correcting = False
        return last.model_copy(update={"stance": Stance.FORGETS}) if len(last.terms) == 1 else None

    def about_the_last_thing(self, clause: Clause) -> list[About]:
        """As in "no peanuts, I'm allergic" and "I'm not allergic to olives, I just hate them"."""
        last = self.last
        if not last or clause.has(*TOPICS, "not_food") or not (self.said or clause.has("it")):
            return []
        terms = tuple(term for term in last.terms if vocabulary().facet(term.topic) == "food")
        for place, cue in clause.each(*_REFERRING) if terms else ():
            stance = stance_of_cue(clause, place, [term.topic for term in terms])
            if stance and self._refers_back(clause, place, stance, last):
                names_someone = clause.has(*(PEOPLE - {"pronoun"})) or last.stance not in STANDING
                people = self.people(clause, place) if names_someone else [last.whom]
                they_are_foods = cue.role in ("reaction", "discomfort") and not self.others  # "they give me hives"
                return [About(stance=stance, terms=terms, whom=None if they_are_foods else whom) for whom in people]
        return []

    def about_the_next_person(self, clause: Clause) -> list[About]:
        """As in "and so do I", "my son too" and "it's my daughter's allergy, not mine"."""
        last, before = self.last, self.context.last
        if not last or last.stance not in STANDING or not clause.has(*PEOPLE):
            return []
        if last.whom and clause.text.endswith(("not me", "not mine", "not myself")):
            mistaken = before and before.whom is None and before.terms == last.terms
            return [About(stance=Stance.FORGETS, terms=last.terms)] if mistaken else []
        likewise = clause.link == "because" or clause.has("also", "too") or clause.says("same", "as")
        if likewise and clause.is_only(PEOPLE | {"be", "have", "too", "similar", "for"}):
            return [last.model_copy(update={"whom": whom}) for whom in self.people(clause, len(clause.marks))]
        return []

    def _refers_back(self, clause: Clause, place: int, stance: Stance, last: About) -> bool:
        pointed = clause.has("it", "pronoun")
        if not pointed and clause.after(place, PADDING | {"to", "please"}).role:
            return False
        if stance in ALLERGY:
            weaker = stance is Stance.MAYBE_ALLERGIC and last.stance is Stance.ALLERGIC
            return not weaker and (pointed or last.stance not in (Stance.WANTS, Stance.HAS, Stance.NOT_ALLERGIC))
        if stance is Stance.NOT_ALLERGIC:
            return clause.marks[place].role == "allergic" and pointed and last.stance is not Stance.DISLIKES
        return bool(self.said) and last.stance not in ALLERGY

    def disowns_allergy(self, clause: Clause) -> bool:
        """As in "people think I'm gluten intolerant, but I'm not" and "I had an egg allergy but grew out of it"."""
        just_stated = bool(self.said) and self.said[-1].stance in ALLERGY and clause.link == "but"
        denies = clause.is_only({"self", "be", "negation"}) and clause.says("not") and clause.has("self")
        same_person = bool(self.said) and (not clause.has(*PEOPLE) or self.people(clause, 0) == [self.said[-1].whom])
        return just_stated and same_person and not clause.has(*TOPICS) and (denies or clause.has("ceased"))

    def _rejects_last(self, clause: Clause) -> bool:
        rejected = clause.after(0, PADDING)
        return clause.marks[0].text == "not" and is_bare(clause) and self._was_just_said(rejected.value)

    def _was_just_said(self, topic: str) -> bool:
        said = (each for each in (self.context.last, *self.said) if each and each.stance in STANDING)
        return any(term.topic == topic for each in said for term in each.terms)
