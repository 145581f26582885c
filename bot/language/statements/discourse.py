"""Reading a clause in the light of what came before: "and milk", "I meant mustard", "no peanuts, I'm allergic"."""

from collections.abc import Sequence
from itertools import product, takewhile

from actions.statements import ALLERGY, STANDING, About, Context, Stance
from actions.whom import Whom
from bot.language.blame import is_an_allergen
from bot.language.clauses import ASKING, PADDING, PEOPLE, SEPARATORS, Clause, first, sentences
from bot.language.lists import Listed, is_offered
from bot.language.marks import TOPICS, roles
from bot.language.statements.diners import mentioned, subjects
from bot.language.statements.people import gives_an_order, is_wary, phrasing, sex_of, wonders
from bot.language.statements.stances import barred, negated, stance_of_cue
from engine.food.diets import DIETS
from engine.food.vocabulary import vocabulary

_BARE = TOPICS | SEPARATORS | roles("too yes correction oops negation to hedge")
_REFERRING = roles("allergic allergy reaction discomfort cannot dislike like never")


def is_bare(clause: Clause) -> bool:
    """Little more than a list, which takes its stance from elsewhere."""
    return clause.is_only(
        _BARE | roles("it be") if clause.marks[0].role in ("it", "yes", "be") and not clause.asks else _BARE
    )


def says_likewise(clause: Clause) -> bool:
    """As in "and so do I" and "my son too"."""
    likewise = clause.link == "because" or clause.has("also", "too") or clause.says("same")
    return likewise and clause.has(*PEOPLE) and clause.is_only(PEOPLE | roles("be have too similar for"))


class Discourse:
    def __init__(
        self, context: Context, clauses: list[Clause], *, suspicious: bool = False, warned: bool = False
    ) -> None:
        self.context = context
        self.said: list[About] = []  # in this message
        self.denied: About | None = None  # the latest thing that someone was said not to be
        self.subject: list[Whom | None] = [context.asked_of or carried_over(clauses, context)]
        self.others: list[Whom | None] = [context.last_whom] if context.last_whom else []  # whom "she" would mean
        self.allergen_is_awaited = context.asked_about_allergies
        self.allergies_were_denied = False
        self._suspicious = suspicious  # the message tells of an allergy, and no cue says to what
        self._warned = warned  # in so many words, so that even "with kiwi" may name the cause
        self._alarmed = {clause.sentence: clause for clause in clauses if tells_of_a_reaction(clause)}
        self._owners = {clause.sentence: clause for clause in clauses if _only_names_the_owner(clause)}
        self._allergen_is_named = any(
            clause.has("diagnosis") or (clause.has("allergic", "allergy") and clause.has("food")) for clause in clauses
        )
        self._outgrowing = any(clause.says("grow", "outgrow") for clause in clauses)  # "…but I never did"
        self._sentences = sentences(clauses)
        self._heading: Clause | None = None  # "allergies:", for as long as it governs
        self._wondering = any(map(wonders, clauses))
        self._correcting = any(clause.has("correction") or self._rejects_last(clause) for clause in clauses)

    @property
    def last(self) -> About | None:
        return self.said[-1] if self.said else self.context.last

    @property
    def _just_said(self) -> Stance | None:
        return self.said[-1].stance if self.said else None

    def people(self, clause: Clause, place: int) -> list[Whom | None]:
        if clause.marks[0].role == "who" and self.others:
            return self.others
        reacts = self._alarmed.get(clause.sentence)  # "that has sesame, it would put my daughter in hospital"
        if reacts and reacts.has("reaction") and not clause.has("my", *PEOPLE) and self.subject == [None]:
            clause, place = reacts, len(reacts.marks)
        elif not clause.has("my", *PEOPLE) and (owner := self._owners.get(clause.sentence)):
            clause, place = owner, len(owner.marks)
        people = subjects(clause, place, self.meant_by_pronoun(clause) if clause.has("pronoun") else self.subject)
        nobody_in_particular = people == [Whom()] and clause.says("they") and not clause.has("be")  # "they say it's…"
        return [None] if nobody_in_particular else people

    def meant_by_pronoun(self, clause: Clause) -> list[Whom | None]:
        """The last person spoken of, unless "she" follows a son and there is one woman whom it could mean."""
        sex = sex_of(next((mark.text for mark in clause.marks if mark.role == "pronoun"), None))
        sexes = [sex_of(whom.relation or whom.name) if whom else None for whom in self.others]
        if not sex or (sexes and {*sexes} <= {sex, None}):
            return self.others
        spoken_of = [whom for each in self._sentences.values() for whom in mentioned(each, [])]
        circles: list[Sequence[Whom | None]] = [self.others, spoken_of, self.context.relatives]
        for wanted, known in product((sex, None), circles):
            if len(fitting := {whom for whom in known if whom and sex_of(whom.relation or whom.name) == wanted}) == 1:
                return [*fitting]
        return self.others

    def is_prescribed(self, clause: Clause) -> bool:
        return gives_an_order(self._sentences[clause.sentence])

    def is_wary_of(self, clause: Clause, listed: Listed) -> bool:
        """A food with next to nothing beside it goes by its sentence: "eggs and I don't get along"."""
        stands_alone = clause.is_only(_BARE | {"about"}) and not clause.has("please")
        return listed.role == "food" and is_wary(self._sentences[clause.sentence] if stands_alone else clause)

    def grades_an_allergy(self, clause: Clause) -> bool:
        """ "Kiwi (mild)" asks for no mild meal."""
        return self._just_said in ALLERGY and bool(phrasing().severity.fullmatch(clause.text))

    def mind_heading(self, clause: Clause, *, tells_of_an_allergy: bool) -> None:
        """Once the clause has been read. A heading governs until another comes, or a meal is asked for."""
        if clause.says(":") or clause.has(*ASKING):
            self._heading = clause if tells_of_an_allergy and not clause.has(*ASKING) else None

    def opening_stance(self, clause: Clause) -> Stance | None:
        """What an "except" or a "not to" at the start of a clause goes on from."""
        if self.allergies_were_denied or (self.allergen_is_awaited and clause.has("except")):
            return Stance.NOT_ALLERGIC
        return self._just_said if clause.marks[0].role == "except" or clause.text.startswith("not to") else None

    def stance_on(self, clause: Clause, listed: Listed, cued: Stance | None) -> Stance | None:
        """The stance that the cues gave, changed or supplied by what came before."""
        if cued is Stance.NEVER and clause.has("except") and clause.says("can eat", "can have"):
            return Stance.MAYBE_ALLERGIC if any(map(is_an_allergen, listed.marks)) else cued  # "anything except nuts"
        asked_for = clause.has("meal", "dish", "want", "question", "like") and not tells_of_a_reaction(clause)
        harmless = cued in (Stance.WANTS, Stance.HAS, Stance.LIKES, Stance.ALLOWS) and listed.role == "food"
        if harmless and self._warned and not (asked_for or clause.has("meal", "ok")):
            return Stance.MAYBE_ALLERGIC
        if cued is Stance.LIKES and clause.says("prefer") and self.context.requesting:
            return Stance.WANTS
        if cued and self._just_said is Stance.NOT_ALLERGIC and clause.link == "but" and clause.marks[-1].text == "one":
            return Stance.ALLERGIC  # "I outgrew my egg allergy, but not the peanut one"
        if cued is Stance.AVOIDS and self._just_said is Stance.FOLLOWS and is_bare(clause) and not clause.has("please"):
            return Stance.NEVER if listed.role == "food" and clause.link else cued  # "pure veg, no onion"
        if cued in (None, Stance.AVOIDS) and self._is_tolerated_in_part(clause, listed):
            return Stance.MAYBE_ALLERGIC
        if cued:
            return self._on_a_bare_refusal(clause, listed) if cued is Stance.AVOIDS and is_bare(clause) else cued
        if listed.role == "food" and self._tells_of_supplements(clause):
            return Stance.MENTIONS
        if self._heading and phrasing().tolerated.search(clause.text) and not clause.has("negation", "except"):
            return Stance.ALLOWS
        if self._allergen_is_named and is_offered(clause, listed.start, listed.end):
            return Stance.WANTS
        stance = self._on_a_bare_list(clause, listed) if is_bare(clause) else None
        if not stance and listed.role == "diet":
            under_way = self.context.requesting or self.context.focused
            passing = clause.has("want") or clause.says("instead", "option", "options")
            refining = under_way and (passing or not self.context.asked_about_allergies) and not self.said
            return Stance.WANTS if refining else Stance.FOLLOWS
        if not stance and (self._is_one_more_allergy(clause, listed) or self._is_the_next_persons(clause, listed)):
            return Stance.MAYBE_ALLERGIC
        return stance or (self._on_a_food_beside_an_allergy(clause, listed) if listed.role == "food" else None)

    def corrected(self, clause: Clause, new: About) -> About | None:
        """After "I meant", what was said before is taken back."""
        last = self.last
        replaces = last and new.stance is last.stance and new.terms != last.terms and len(last.terms) == 1
        if not (last and replaces and self._correcting and is_bare(clause)):
            return None
        self._correcting = False
        return last.model_copy(update={"stance": Stance.FORGETS})

    def about_the_last_thing(self, clause: Clause) -> list[About]:
        """As in "no peanuts, I'm allergic" and "I'm not allergic to olives, I just hate them"."""
        last = self.last
        if clause.says("allergens", "allergen") and not clause.has("my"):
            return []  # "what allergens are in it?"
        if not last or clause.has(*TOPICS, "not_food") or not (self.said or clause.has("it")):
            return []
        terms = tuple(term for term in last.terms if vocabulary().facet(term.topic) == "food")
        for place, cue in clause.each(*_REFERRING) if terms else ():
            harmless = cue.role in ("reaction", "discomfort") and negated(clause, place)
            stance = None if harmless else stance_of_cue(clause, place, [term.topic for term in terms])
            if stance and self._refers_back(clause, place, stance, last):
                names_someone = clause.has(*(PEOPLE - {"pronoun"})) or last.stance not in STANDING
                sufferer = len(clause.marks) if cue.role in ("reaction", "discomfort") else place
                people = self.people(clause, sufferer) if names_someone else [last.whom]
                they_are_foods = sufferer != place and not (self.others or names_someone)  # "they give me hives"
                return [About(stance=stance, terms=terms, whom=None if they_are_foods else whom) for whom in people]
        return []

    def about_the_next_person(self, clause: Clause) -> list[About]:
        last, denied = self.last, self.denied
        if denied and clause.link != "and" and clause.has(*PEOPLE) and clause.is_only(PEOPLE | {"be", "have"}):
            stance = Stance.ALLERGIC if denied.stance is Stance.NOT_ALLERGIC else Stance.FOLLOWS  # "…but my wife is"
            return [About(stance=stance, terms=denied.terms, whom=whom) for whom in self.people(clause, 0)]
        is_eaten = last and last.stance in (*STANDING, Stance.ALLOWS) and _role_of(last) == "food"
        if last and is_eaten and (self.said or clause.has("also")) and _only_cannot(clause):
            stance = barred([term.topic for term in last.terms])
            return [About(stance=stance, terms=last.terms, whom=whom) for whom in self.people(clause, 0)]
        if not last or last.stance not in STANDING or not says_likewise(clause):
            return []
        return [last.model_copy(update={"whom": whom}) for whom in self.people(clause, len(clause.marks))]

    def misattributed(self, clause: Clause) -> list[About]:
        """As in "it's my daughter's allergy, not mine"."""
        last, before = self.last, self.context.last
        moved = last and before and last.whom and not before.whom and _topics(last) == _topics(before)
        disowned = clause.marks[-1].role == "self" and clause.before(len(clause.marks) - 1).role == "negation"
        return [About(stance=Stance.FORGETS, terms=last.terms)] if last and moved and disowned else []

    def disowns(self, clause: Clause) -> bool:
        """As in "people think I'm gluten intolerant, but I'm not" and "I had an egg allergy but grew out of it"."""
        if self._just_said not in (*ALLERGY, Stance.FOLLOWS) or clause.link != "but" or clause.has(*TOPICS):
            return False
        denies = clause.has("self") and clause.has("negation") and clause.is_only(roles("self be negation"))
        denies = denies and not self._outgrowing
        same_person = not clause.has(*PEOPLE) or self.people(clause, 0) == [self.said[-1].whom]
        return same_person and (denies or clause.has("ceased"))

    def _tells_of_supplements(self, clause: Clause) -> bool:
        """As in "I take creatine and whey"."""
        sentence = self._sentences[clause.sentence]
        said = sentence if clause.link == "and" and clause.is_only({"food"}) else clause
        return bool(phrasing().taken.search(said.text)) and not sentence.has("negation", "habit", *_REFERRING)

    def _is_tolerated_in_part(self, clause: Clause, listed: Listed) -> bool:
        """As in "fine with baked egg, but not raw egg"."""
        allowed = {term.topic for each in self.said if each.stance is Stance.ALLOWS for term in each.terms}
        named = {word.stem for mark in listed.marks for word in mark.words}
        is_refused = clause.has("negation") and not clause.has("today")
        return is_refused and bool(allowed & named & vocabulary().allergens.keys())

    def _on_a_bare_refusal(self, clause: Clause, listed: Listed) -> Stance:
        if first(clause.marks, {"correction", "oops"}).text != "not":
            return Stance.AVOIDS
        if self._was_just_said(listed.topics[0]):
            return Stance.FORGETS  # "mustard, not celery"
        if self._just_said in ALLERGY and clause.has("comma") and not listed.either:
            return Stance.MAYBE_ALLERGIC  # in "walnuts, not peanuts, sesame and egg" the list may go on
        return Stance.NOT_ALLERGIC if self.last and self.last.stance in ALLERGY else Stance.AVOIDS

    def _on_a_bare_list(self, clause: Clause, listed: Listed) -> Stance | None:
        last, is_food = self.last, listed.role == "food"
        if is_food and clause.has("dish", "meal"):
            return None
        despite_denial = self.allergies_were_denied and (clause.has("only") or clause.link == "but")
        answers = self.allergen_is_awaited and not clause.says("please") and not self._correcting
        completes = clause.marks[0].text == "to" and self._sentences[clause.sentence].has("allergic")  # "…is, to nuts"
        if is_food and (despite_denial or answers or completes):
            # With meals on show, "chicken" may be a request as well as an answer.
            unlikely = self.context.titles and not all(map(vocabulary().allergens_in, listed.topics))
            return Stance.MAYBE_ALLERGIC if unlikely and self.context.asked == "allergies" else Stance.ALLERGIC
        is_the_one = clause.marks[0].text == "its" or (clause.has("only") and self._just_said is Stance.NOT_ALLERGIC)
        if is_food and is_the_one and self._just_said in (Stance.ALLOWS, Stance.NOT_ALLERGIC):
            return Stance.MAYBE_ALLERGIC  # "he's fine with milk now, it's soya", "not allergic to milk, just soya"
        goes_on = (
            clause.link == "and" or (clause.link == "because" and clause.has("be")) or clause.has("also", "too", "oops")
        )
        if not last or _role_of(last) != listed.role or last.stance is Stance.MENTIONS:
            afterthought = (goes_on or clause.text.startswith("actually yes")) and not self.said  # "oh, and sesame"
            return Stance.MAYBE_ALLERGIC if afterthought and all(map(is_an_allergen, listed.marks)) else None
        still_listing = self._just_said in ALLERGY and not clause.has("please", "today")
        corrects = self._correcting and (last.stance in STANDING or not self.said)
        return last.stance if goes_on or still_listing or corrects else None

    def _is_one_more_allergy(self, clause: Clause, listed: Listed) -> bool:
        """Under a heading, or added to an allergy, it takes a cue to make a wish of a food."""
        if listed.role not in ("food", "dish") or clause.has(*ASKING, *PEOPLE) or clause.says(":"):
            return False
        if self._heading and self._heading.sentence == clause.sentence:
            return True
        goes_on = self._heading or (self._just_said in ALLERGY and clause.has("also", "too"))
        return (
            bool(goes_on)
            and not clause.has("dish")
            and not (clause.sounds_like("request_meal") and not is_bare(clause))
        )

    def _is_the_next_persons(self, clause: Clause, listed: Listed) -> bool:
        """As in "and his sister is dairy", "my son eggs" and "mine is fish", in talk of allergies."""
        in_talk = self.context.allergy_talk or self._just_said in ALLERGY or self.allergen_is_awaited
        is_theirs = clause.before(listed.start, PADDING).role == "be" and clause.has(*PEOPLE)
        is_theirs = is_theirs or clause.before(listed.start).role in ("household", "guest", "name")
        return bool(in_talk) and is_theirs and clause.is_only(PEOPLE | SEPARATORS | {"be", "food"})

    def _on_a_food_beside_an_allergy(self, clause: Clause, listed: Listed) -> Stance | None:
        """A food with no cue of its own is held as a possible allergy wherever it could be the one that is meant."""
        if self._just_said in ALLERGY and clause.before(listed.start, PADDING).role == "to":
            return self._just_said  # "Ava is allergic to soy and Ben to peanuts"
        replaces_one = self._correcting and self.last and self.last.stance in ALLERGY
        asked_for = clause.has("meal", "dish", "today") or clause.says("please")
        something_else = clause.sounds_like("request_meal", "deny_allergy") and not clause.has("habit")
        beside_one = clause.sentence in self._alarmed and not something_else and not is_bare(clause)
        return Stance.MAYBE_ALLERGIC if replaces_one or beside_one or (self._suspicious and not asked_for) else None

    def _refers_back(self, clause: Clause, place: int, stance: Stance, last: About) -> bool:
        pointed = clause.has("it", "pronoun")
        if not pointed and clause.after(place, PADDING | {"to", "please"}).role:
            return False
        if stance in ALLERGY:
            weaker = stance is Stance.MAYBE_ALLERGIC and last.stance is Stance.ALLERGIC
            if self._wondering and self._just_said is Stance.MAYBE_ALLERGIC:
                return False  # a symptom is the ground for the doubt, and does not settle it
            return not weaker and (pointed or last.stance not in (Stance.WANTS, Stance.HAS, Stance.NOT_ALLERGIC))
        if stance is Stance.NOT_ALLERGIC:
            return clause.marks[place].role == "allergic" and pointed and last.stance is not Stance.DISLIKES
        return bool(self.said) and last.stance not in ALLERGY

    def _rejects_last(self, clause: Clause) -> bool:
        opening = first(clause.marks, {"oops", "no"})
        if opening.text != "not" or not is_bare(clause):
            return False
        return self._was_just_said(clause.after(clause.marks.index(opening), PADDING).value)

    def _was_just_said(self, topic: str) -> bool:
        said = (each for each in (self.context.last, *self.said) if each and each.stance in STANDING)
        return any(term.topic == topic for each in said for term in each.terms)


def tells_of_a_reaction(clause: Clause) -> bool:
    places = (
        place
        for place, _ in clause.each("reaction", "symptom", "allergy", "allergic")
        if clause.after(place).role != "free"
    )
    return any(not negated(clause, place, unknown_words=2) for place in places)


def _only_cannot(clause: Clause) -> bool:
    """As in "…but my son can't"."""
    who = Clause([*takewhile(lambda mark: mark.role in PEOPLE | {"my"}, clause.marks)])
    return who.has(*PEOPLE) and bool(phrasing().unable.fullmatch(Clause(clause.marks[len(who.marks) :]).text))


def _amends_an_allergy(said: Clause, last: About) -> bool:
    """With nobody named, as in "it is not soya, it is celery"."""
    names_it = any(mark.value in _topics(last) for _, mark in said.each("food"))
    return last.stance in ALLERGY and names_it and said.has("negation") and not said.has("my", *PEOPLE, *ASKING)


def carried_over(clauses: list[Clause], context: Context) -> Whom | None:
    """After "my son is allergic to eggs", it is he who is meant in "and coeliac"."""
    if context.last and _amends_an_allergy(Clause([mark for each in clauses for mark in each.marks]), context.last):
        return context.last.whom
    if not (len(clauses) == 1 and context.last and context.last.stance in STANDING):
        return None
    clause = clauses[0]
    is_another = clause.has("allergic", "allergy", "diagnosis") and (clause.link == "and" or clause.has("also", "too"))
    return context.last.whom if is_another or (clause.link == "and" and clause.has("condition", "medicine")) else None


def _only_names_the_owner(clause: Clause) -> bool:
    """As in "nuts, but that's my son"."""
    return clause.marks[0].text == "thats" and clause.has("household", "name") and clause.is_only(PEOPLE | {"it"})


def _topics(statement: About) -> set[str]:
    return {term.topic for term in statement.terms}


def _role_of(statement: About) -> str:
    topic = statement.terms[0].topic
    return "diet" if topic in DIETS else vocabulary().facet(topic)
