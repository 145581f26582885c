"""Reading what each clause tells of health, and of whom. Those words then play no part in a request for meals."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import groupby, pairwise, takewhile

from actions.health.statements import Build, Daily, HealthTalk, Measured, Named
from actions.statements import Context
from actions.whom import Whom
from bot.language.clauses import PEOPLE, Clause
from bot.language.health.body import read_lifestyle
from bot.language.health.limits import read_limits
from bot.language.health.names import OF_HARM, mark_unknown
from bot.language.health.outline import HEALTH, SAID, Outline, Results, after, before, literally, retire, tests_in
from bot.language.health.owners import mark_owners, owners
from bot.language.health.stances import is_a_pregnancy, mark_drug_allergies, recast, stance_on, weeks_pregnant
from bot.language.health.unheard import with_unheard
from bot.language.health.weighing import day_in, series_in
from bot.language.marks import TOPICS, Mark, roles
from bot.language.statements.amounts import measure_of
from bot.language.statements.diners import mentioned
from bot.language.statements.discourse import Discourse, carried_over, says_likewise

TELLING = "state_condition"

_OTHER_TALK = TOPICS | roles("allergic allergy question position critique quality away present")
_OF_A_RULE = ("allergic", "allergy", "cannot", "never", "negation", *OF_HARM)
_LISTS = ("named", "measured", "builds", "limits", "unread", "forgets", "tests", "nutrients", "series")


def read_telling(clauses: list[Clause], whole: Clause, context: Context, *, asked: str | None) -> HealthTalk:
    """`asked` is the question on health that the message puts. A clause that only tells of it gets that intent."""
    speaks_of_oneself = whole.as_first_marked().has("self", "my")
    reader, talks = _Reader(clauses, whole, context, asked=asked), []
    for _, sentence in groupby(clauses, key=lambda clause: clause.sentence):
        talks += reader.read_sentence(list(sentence))
    lists = {name: tuple(each for talk in talks for each in getattr(talk, name)) for name in _LISTS}
    lists |= {"named": tuple(dict.fromkeys(lists["named"])), "builds": tuple(_one_each(lists["builds"]))}
    whom = next((talk.whom for talk in talks if talk.whom), None)
    day = next((talk.day for talk in talks if talk.day), None)
    bereaved = Outline(whole.marks, literally).says(SAID.bereaved) and any(
        each.stance == "denies" for each in lists["named"]
    )
    talk = HealthTalk(**lists, bereaved=bereaved, seen=any(talk.seen for talk in talks), whom=whom, day=day)
    talk = with_unheard(talk, whole, sounds_so=whole.sounds_like(TELLING))
    is_told = bool(talk.measured or talk.named or talk.limits)
    return talk.model_copy(update={"unowned": is_told and not speaks_of_oneself})


def tells(talk: HealthTalk) -> bool:
    stated = any(each.stance != "mentions" for each in talk.named)
    return stated or talk.seen or any((talk.measured, talk.builds, talk.limits, talk.unread, talk.forgets))


class _Reader:
    def __init__(self, clauses: list[Clause], whole: Clause, context: Context, *, asked: str | None) -> None:
        self._whole = whole
        self._context = context
        self._asked = asked
        self._discourse = Discourse(context, clauses)
        self._discourse.subject = [carried_over(clauses, context)]
        self._of_health = bool(asked) or whole.sounds_like(TELLING) or whole.has(*HEALTH)
        self._of_health |= context.charted and len(clauses) == 1 and not whole.has(*_OTHER_TALK, "want")
        self._prescribed = whole.has("number") and Outline(whole.marks, literally).says(SAID.clinician)
        self._corrects = whole.has("result") and Outline(whole.marks, literally).says(SAID.corrects)
        self._sentence = Clause([])
        self._supposing = False  # of the last result, which "and LDL under 70" goes on from
        self._named: list[Named] = []  # in this sentence

    def read_sentence(self, clauses: list[Clause]) -> list[HealthTalk]:
        self._sentence = replace(self._whole, marks=[mark for clause in clauses for mark in clause.marks])
        self._named, outline = [], Outline(self._sentence.marks)
        if outline.says(SAID.pets):
            return []
        talks: list[HealthTalk] = []
        for last, clause in pairwise([clauses[0], *clauses]):
            if talks and clause.link == "and" and last.marks[0].role == "self" and not talks[-1].owners:
                self._discourse.subject = [None]  # "I have two kids and gout"
            talks.append(self._read(clause))
        if outline.says(SAID.strangers):
            return [HealthTalk(measured=tuple(map(_supposed, talk.measured))) for talk in talks]
        if not any(map(tells, talks)) and not outline.says(SAID.forgets["results"]):
            self._discourse.subject = [None]  # "My dad is 70. Potassium 5.1" goes on about him, and other talk does not
        return talks

    def _read(self, clause: Clause) -> HealthTalk:
        discourse = self._discourse
        self._prepare(clause)
        outline = Outline(clause.marks)
        talk = HealthTalk(
            named=self._renamed(clause) or (*self._names(clause), *self._echoes(clause)),
            measured=tuple(self._measured(clause)),
            unread=tuple(said for mark in clause.marks for said in _unread(mark)),
            builds=tuple(self._builds(clause)),
            limits=tuple(self._limits(clause)),
            seen=(self._context.charted or self._of_health) and outline.says(SAID.seen) and not clause.asks,
        )
        if outline.says(SAID.forgetting):
            talk = self._forgetting(clause, outline, talk)
        discourse.subject = list(dict.fromkeys(talk.owners)) or owners(clause, len(clause.marks), discourse)
        spoken_of = [*filter(None, discourse.subject)] or mentioned(clause, discourse.others)[-1:]
        discourse.others = [*(spoken_of or discourse.others)]
        if any(mark.fact for mark in clause.marks) or (self._context.charted and outline.says(SAID.the_chart)):
            retire([mark for _, mark in clause.each("word") if SAID.tying.fullmatch(mark.text)], "filler")
            retire([mark for start, end, _ in outline.find(SAID.year) for mark in clause.marks[start:end]], "small")
        introduces = clause.intent == "enter_labs" and self._whole.has("result")  # "my results came: …"
        if (tells(talk) or introduces) and not _says_more(clause):
            clause.intent, clause.detail, clause.confidence = TELLING, "", 1.0
        is_someones = (talk.seen or talk.forgets) and discourse.subject[0] != Whom() and not outline.says(SAID.misfiled)
        return talk.model_copy(update={"whom": discourse.subject[0]}) if is_someones else talk

    def _prepare(self, clause: Clause) -> None:
        mark_unknown(clause, sounds_so=clause.sounds_like(TELLING))
        mark_drug_allergies(clause, self._context)
        mark_owners(clause)
        if clause.has("pronoun"):  # "my dad's doctor wants him on less salt"
            opening = Clause([*takewhile(lambda mark: mark.role != "pronoun", clause.marks)])
            self._discourse.others = [*mentioned(opening, self._discourse.others)[-1:]] or self._discourse.others
        if self._asked and (clause.is_worded_as_question or clause.sounds_like("ask_may_eat", "advise_foods")):
            retire([mark for _, mark in clause.each("cannot") if SAID.wondering.match(mark.text)], "word")
            for place, mark in clause.each("diet"):  # nobody follows the one in "is keto ok for me?"
                mark.used = clause.before(place, {"article", "be"}).text not in ("im", "i", "as")
        if (
            self._asked == "ask_may_eat"
            and (clause.asks or clause.is_worded_as_question)
            and not clause.has(*_OF_A_RULE)
        ):
            for _, mark in clause.each("food"):  # nor is it an answer to an open question on allergies
                mark.used = True

    def _names(self, clause: Clause) -> Iterator[Named]:
        for place, mark in enumerate(clause.marks):
            if not isinstance(named := mark.fact, Named):
                continue
            stance = stance_on(clause, place, self._sentence, self._named[-1].stance if self._named else None)
            if not recast(clause, place, stance, self._sentence, asking=bool(self._asked), fed=self._whole.has("food")):
                continue
            weeks = weeks_pregnant(self._whole) if is_a_pregnancy(named) and stance == "has" else None
            for whom in owners(clause, place, self._discourse):
                self._named.append(named.model_copy(update={"stance": stance, "weeks": weeks, "whom": whom}))
                yield self._named[-1]
                if stance == "has" and named.key in SAID.instead_of and Outline(clause.marks).says(SAID.corrects):
                    yield Named(kind="condition", key=SAID.instead_of[named.key], stance="denies", whom=whom)

    def _renamed(self, clause: Clause) -> tuple[Named, ...]:
        """As in "sorry, it's rosuvastatin"."""
        last = self._context.last_medicine
        named = next((mark.fact for mark in clause.marks if isinstance(mark.fact, Named)), None)
        if not (last and named and named.key != last.key and Outline(self._whole.marks).says(SAID.renames)):
            return ()
        return named.model_copy(update={"whom": last.whom}), last.model_copy(update={"stance": "denies"})

    def _echoes(self, clause: Clause) -> Iterator[Named]:
        """As in "I'm not diabetic but my wife is", "…but I'm not" and "so does my son"."""
        is_short = clause.has(*PEOPLE) and clause.is_only(PEOPLE | roles("be have negation it"))
        last = self._named[-1] if self._named else None
        contrasts = last and is_short and (clause.has("negation") or last.stance != "has")
        if last and (says_likewise(clause) or contrasts):
            stance = "denies" if clause.has("negation") else last.stance if says_likewise(clause) else "has"
            for whom in owners(clause, len(clause.marks), self._discourse):
                yield last.model_copy(update={"stance": stance, "whom": whom, "weeks": None})

    def _measured(self, clause: Clause) -> Iterator[Measured]:
        for place, mark in enumerate(clause.marks):
            if not isinstance(results := mark.fact, Results):
                continue
            last, whom = self._context.last_result, owners(clause, place, self._discourse)[0]
            corrects = last and (self._context.asked in ("value", "unit") or self._corrects)
            cued = SAID.supposed.search(before(clause.marks, place)) or SAID.supposed_after.match(
                after(clause.marks, place)
            )
            self._supposing = bool(cued) or (self._supposing and clause.link == "and" and len(clause.marks) == 1)
            for told in (told for told in results.told if told.test or results.amends):
                amends = results.amends or bool(last and corrects and last.test == told.test)
                yield Measured(told=told, amends=amends, follows=results.follows, supposed=self._supposing, whom=whom)

    def _builds(self, clause: Clause) -> Iterator[Build]:
        figures = [(place, mark.fact) for place, mark in enumerate(clause.marks) if isinstance(mark.fact, Build)]
        for place, build in (*figures, *read_lifestyle(clause, of_health=self._of_health)):
            people = owners(clause, place, self._discourse)
            is_of_one = build.age_years and not clause.says("both", "all", "are")  # "my wife and Ivy, who's 3"
            yield from (build.model_copy(update={"whom": whom}) for whom in (people[-1:] if is_of_one else people))

    def _limits(self, clause: Clause) -> Iterator[Daily]:
        if clause.has("number"):
            people = owners(clause, len(clause.marks), self._discourse)
            for limit in read_limits(clause, self._sentence, prescribed=self._prescribed):
                yield from (Daily(limit=limit, whom=whom) for whom in people)

    def _forgetting(self, clause: Clause, outline: Outline, talk: HealthTalk) -> HealthTalk:
        forgets = tuple(kind for kind, phrase in SAID.forgets.items() if outline.says(phrase))
        if talk.named or not forgets or (forgets == ("limits",) and not self._context.charted):
            return talk
        day = day_in(clause.marks, self._context.today) if {"weight", "waist", "weigh_in"} & {*forgets} else None
        if day or "weigh_in" in forgets:
            retire(clause.marks, "limit")
            return HealthTalk(forgets=("weigh_in",), day=day, series=series_in(clause.marks) or ("weight",))
        tests = tests_in(clause.marks)
        tests += tuple(each.told.test for each in talk.measured if each.told.test)
        if outline.says(SAID.last_result) and not tests:
            return talk  # one is meant, and all would go
        nutrients = tuple(filter(None, map(measure_of, clause.marks))) if forgets == ("limits",) else ()
        retire(clause.marks, "limit")
        return HealthTalk(forgets=forgets, tests=tests, nutrients=nutrients)


def _supposed(measured: Measured) -> Measured:
    return measured.model_copy(update={"supposed": True})


def _unread(mark: Mark) -> list[str]:
    """Among results that were read, only the figure is quoted."""
    told = mark.fact.told if isinstance(mark.fact, Results) and not mark.fact.amends else ()
    strays = [each for each in told if not each.test]
    if len(strays) < len(told) and all(each.value is not None for each in strays):
        return [f"{each.value:g} {each.unit or ''}".strip() for each in strays]
    return [mark.value] * bool(strays)


def _says_more(clause: Clause) -> bool:
    requests = clause.sounds_like("request_meal") and (clause.has("want") or clause.says("eat", "ideas"))
    requests = requests or (Outline(clause.marks).says(SAID.for_meals) and clause.intent == "request_meal")
    return requests or clause.has(*OF_HARM) or any(mark.role in _OTHER_TALK and not mark.fact for mark in clause.marks)


def _one_each(builds: tuple[Build, ...]) -> Iterator[Build]:
    """And one more for each day's weight."""
    fields: dict[tuple[Whom | None, date | None, bool], dict[str, object]] = {}
    for build in builds:
        fields.setdefault((build.whom, build.day, build.past), {}).update(build.model_dump(exclude_defaults=True))
    return map(Build.model_validate, fields.values())
