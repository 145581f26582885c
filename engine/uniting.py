"""Making one of two records of the same person. The stricter wins, then the newer, and then `ours`."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from engine.asks import Limit, Without
from engine.diary.resolutions import Resolutions
from engine.health.chart import Chart, DailyLimit
from engine.health.filing import filed
from engine.kitchen import Habits, Kitchen
from engine.people import Diner, Profile
from engine.renumbering import OF_DINERS, renumbered
from engine.requirements import Requirement, Strength
from engine.taste.health import USUAL_DIAL
from engine.taste.merging import added
from engine.taste.opinions import Opinion

_STRENGTHS = [*Strength]  # the strongest first
_QUESTIONS = ("unasked", "asked", "answered")


def diner_ids(ours: Profile, theirs: Profile) -> dict[int, int]:
    """The id that each of their diners gets. Two are one only if neither could be anyone else."""
    ids, last = {}, max((each.id for each in ours.diners), default=0)
    for diner in theirs.diners:
        found = _alike(ours, diner)
        is_known = len(found) == 1 and _alike(theirs, found[0]) == [diner]
        ids[diner.id] = found[0].id if is_known else (last := last + 1)
    return ids


def one_profile(ours: Profile, theirs: Profile, today: date) -> Profile:
    ids, diners = diner_ids(ours, theirs), {each.id: each for each in ours.diners}
    for diner in theirs.diners:
        diners[ids[diner.id]] = _one_diner(diners.get(ids[diner.id], diner), diner, ids[diner.id])
    profile = Profile(
        name=ours.name or theirs.name,
        allergy_question=max(ours.allergy_question, theirs.allergy_question, key=_QUESTIONS.index),
        dial=max({ours.dial, theirs.dial} - {USUAL_DIAL}, default=USUAL_DIAL),
        diners=[*diners.values()],
        requirements=_strictest([*ours.requirements, *(renumbered(e, OF_DINERS, ids) for e in theirs.requirements)]),
        charts=ours.charts,
    )
    for chart in (renumbered(each, OF_DINERS, ids) for each in theirs.charts):
        profile.file(one_chart(profile.chart(chart.owner), chart, today))
    return profile


def one_chart(ours: Chart, theirs: Chart, today: date) -> Chart:
    """Two results of one day both stay, since neither was told to correct the other."""
    results = sorted(dict.fromkeys([*theirs.results, *ours.results]), key=lambda each: each.day)
    limits = [*dict.fromkeys([*ours.limits, *theirs.limits])]
    tightest = tuple(each for each in limits if not any(_is_tighter_daily(other, each) for other in limits))
    return filed(theirs, ours, today).model_copy(update={"results": tuple(results), "limits": tightest})


def one_kitchen(ours: Kitchen, theirs: Kitchen, today: date) -> Kitchen:
    """Where both have planned a day, our plan stands."""
    kitchen = theirs
    for planned in ours.plans:
        kitchen = kitchen.with_new(planned, today)
    stocked = [(side.stocked_on[each.term.topic], each) for side in (theirs, ours) for each in side.pantry]
    latest = {each.term.topic: (day, each) for day, each in sorted(stocked, key=lambda pair: pair[0])}
    return Kitchen(
        plans=kitchen.plans,
        habits=_one_set_of_habits(ours.habits, theirs.habits),
        pantry=tuple(each for _, each in latest.values()),
        stocked_on={topic: day for topic, (day, _) in latest.items()},
        extras=tuple(dict.fromkeys([*ours.extras, *theirs.extras])),
        ticks=kitchen.ticks | ours.ticks,
    )


def their_opinions(ours: Iterable[Opinion], theirs: Iterable[Opinion], ids: Mapping[int, int]) -> list[Opinion]:
    """Each with what we know of the same recipe. "Never again" stands, whichever side said it."""
    known, united = {each[:2]: each for each in ours}, []
    for opinion in (each._replace(owner=each.owner and ids[each.owner]) for each in theirs):
        own = known.get(opinion[:2])
        united.append(
            added(opinion, own)._replace(never_again=opinion.never_again or own.never_again) if own else opinion
        )
    return united


def _alike(profile: Profile, diner: Diner) -> list[Diner]:
    return profile.find_diners(name=diner.name, relation=diner.relation)


def _one_diner(ours: Diner, theirs: Diner, diner_id: int) -> Diner:
    return Diner(
        id=diner_id,
        name=ours.name or theirs.name,
        relation=ours.relation or theirs.relation,
        guest=ours.guest and theirs.guest,
        no_allergies=ours.no_allergies or theirs.no_allergies,
    )


def _strictest(requirements: Iterable[Requirement]) -> list[Requirement]:
    kept: list[Requirement] = []
    for new in requirements:
        if not any(_makes_needless(old, new) for old in kept):
            kept = [*(old for old in kept if not _makes_needless(new, old)), new]
    return kept


def _makes_needless(one: Requirement, other: Requirement) -> bool:
    """A dislike stands beside an allergy, since it is still true if the allergy is later denied."""
    is_weaker = _STRENGTHS.index(one.strength) > _STRENGTHS.index(other.strength)
    if (one.owner, one.subject) != (other.owner, other.subject) or is_weaker or one.unconfirmed > other.unconfirmed:
        return False
    match one.ask, other.ask:
        case _ if other.strength is Strength.WISH:
            return True
        case Limit() as limit, Limit() as rival:
            return not rival.is_tighter_than(limit)
        case Without() as ban, Without() as rival_ban:
            is_as_wide = ban.family >= rival_ban.family and {*ban.unless} <= {*rival_ban.unless}
            return is_as_wide and one.is_allergy == other.is_allergy
    return one.ask == other.ask


def _is_tighter_daily(one: DailyLimit, other: DailyLimit) -> bool:
    is_alike = one.value != other.value and one == other.model_copy(update={"value": one.value})
    return is_alike and (one.value < other.value) == (one.direction == "less")


def _one_set_of_habits(ours: Habits, theirs: Habits) -> Habits:
    quotas = {each.ask: each for each in (*theirs.quotas, *ours.quotas)}
    lists = {
        name: tuple(dict.fromkeys([*getattr(theirs, name), *getattr(ours, name)])) for name in ("rules", "eating_out")
    }
    chosen = {name: value for name, value in ours if value != getattr(Habits(), name)}
    return theirs.model_copy(update=chosen | lists | {"quotas": tuple(quotas.values())})


def one_set_of_notes(ours: dict[str, Any], theirs: dict[str, Any], ids: Mapping[int, int]) -> dict[str, Any]:
    """Of a diary. Every answer to advice is kept."""
    kept, other = Resolutions.of(ours), renumbered(Resolutions.of(theirs), OF_DINERS, ids)
    united = theirs | ours
    for name in ("offered", "answers"):
        pieces = sorted([*getattr(other, name), *getattr(kept, name)], key=lambda each: each.answered or date.min)
        united[name] = [*{each.key: each for each in pieces}.values()] or None
    return united
