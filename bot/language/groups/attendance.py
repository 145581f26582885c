"""Who is eating, and when. To count someone who is away only narrows the choice, so "out" has to be beyond doubt."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise

from actions.groups.statements import Coming
from actions.statements import Context, Reading
from actions.whom import Whom
from bot.language.groups.kinds import PRESENCE
from bot.language.groups.people import People, subjects_of
from bot.language.groups.phrases import said
from bot.language.groups.sayings import Saying
from bot.language.plans.days import Calendar, dates_from, days_in
from bot.language.plans.draft import Found
from engine.plans.brief import When
from engine.plans.sittings import WEEK


def mark_likewise(sayings: list[Saying]) -> None:
    """As in "Cy is out and so am I"."""
    for before, saying in pairwise(sayings):
        if before.kind in ("in", "out") and saying.dated.says(said().likewise):
            saying.act, saying.dated, saying.found = before.act, before.dated, Found([], {})


def take_same_absence(sayings: list[Saying], context: Context) -> tuple[Coming, ...]:
    """ "Me too", after another member's "I'm out on Friday", is no vote."""
    absences = tuple(each for each in context.heard.coming if each.whom is None and not each.present)
    is_clear = absences and not (context.heard.moves or context.last)  # or it might echo a vote or an allergy
    if not (is_clear and len(sayings) == 1 and sayings[0].dated.says(said().echoing)):
        return ()
    sayings[0].act = "joined"
    return absences


def coming_in(sayings: list[Saying], context: Context) -> tuple[Coming, ...]:
    """What is said twice, once with its day, is for that day."""
    coming = dict.fromkeys(_each_coming(sayings, context))
    dated = {(each.whom, each.present) for each in coming if each.when != When()}
    return tuple(each for each in coming if each.when != When() or (each.whom, each.present) not in dated)


def _each_coming(sayings: list[Saying], context: Context) -> Iterator[Coming]:
    listed: People = []  # "Ana, Bo and Cy are out"
    for saying, named, before in subjects_of(sayings, context):
        if saying.kind not in PRESENCE:
            is_a_list = len(named) == 1 and len(saying.clause.marks) == 1
            listed = [*listed, *named[0]] if is_a_list else []
            continue
        people = _people(saying, named, before)
        people = [*listed, *people] if len(people) > 1 and saying.clause.link == "comma" else people
        timed = telling_when(saying, sayings)
        when = when_of(timed, context)
        lasting = bool(when.weekdays) or saying.clause.has("apart", "together") or saying.dated.says(said().for_good)
        if saying.kind == "in":
            is_meant = not saying.is_a_question or saying.clause.has("want") or saying.dated.says(said().still_eating)
            people = people if is_meant else []
        elif _is_in_doubt(saying, timed, sayings, context):
            continue
        for whom in dict.fromkeys(people):
            if whom != Whom():
                only = saying.kind == "only"
                yield Coming(whom=whom, present=saying.kind != "out", only=only, when=when, lasting=lasting)


def guests_in(reading: Reading, sayings: list[Saying], context: Context) -> tuple[Coming, ...]:
    """Those who are described after "we're having the Smiths over on Saturday" come on that day."""
    whens = [when_of(each, context) for each in sayings if each.dated.says(said().hosting)]
    guests = [each for each in reading.mentioned if each.guest and each.name]
    return tuple(Coming(whom=whom, present=True, when=when) for when in whens[:1] if when.days for whom in guests)


def when_of(saying: Saying, context: Context) -> When:
    """With next week's plan on show, Thursday is next week's."""
    today, dated = context.today, saying.dated
    ahead = tuple(day for day in context.plan_days if context.planning and day >= today)
    when = Calendar(today, ahead).when(dated.marks)
    if (until := dated.first(said().until)) and (ends := Calendar(today).dates(days_in(until.marks))):
        return When(days=dates_from(today, (ends[0] - today).days))
    if length := dated.first(said().lengths):
        count = int(length.number("count") or 1) * (WEEK if length["weeks"] else 1)
        return When(days=dates_from(min(when.days, default=today), count), mealtimes=when.mealtimes)
    for weeks, phrase in said().weeks.items():
        if dated.says(phrase) and not when.days:
            week = dates_from(today + timedelta(WEEK * weeks - today.weekday()), WEEK)
            return When(days=tuple(day for day in week if day >= today), mealtimes=when.mealtimes)
    return when


def _people(saying: Saying, named: list[People], before: People) -> People:
    if saying.kind == "only":
        return [whom for people in named for whom in people] or [None]
    if saying.kind == "in":
        others: People = [whom for people in named for whom in people if whom]
        return (named[0] if len(named) == 1 else others or [None]) if named else before
    if len({tuple(people) for people in named}) > 1:  # "I heard that Cy is out", but not "I'm taking Cy out"
        return named[-1] if saying.found or saying.clause.has("away") else []
    return named[0] if named else before


def telling_when(saying: Saying, sayings: list[Saying]) -> Saying:
    """In "I've a gig on Friday, so count me out" the day is that of the excuse."""
    excuses = (each for each in sayings if each.kind in ("", "idle", *PRESENCE) and not each.is_a_question)
    timed = (each for each in (saying, *excuses) if each is saying or not each.clause.has("want"))
    return next((each for each in timed if "DAY" in each.dated.text or each.dated.says(said().other_times)), saying)


def _is_in_doubt(saying: Saying, timed: Saying, sayings: list[Saying], context: Context) -> bool:
    when = when_of(timed, context)
    if saying.is_a_question or saying.dated.says(said().doubt):
        return True
    if timed.dated.says(said().other_times) and not (when.days or when.weekdays):
        return True
    others = [each for each in sayings if each is not saying]
    returns = (each for each in others if each.dated.says(said().still_eating) and not each.clause.has("name"))
    is_back = any(when_of(each, context).days in ((), when.days) for each in returns)
    return is_back or any(each.dated.says(said().tags) for each in others)
