"""Showing a day or a week of the diary."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from statistics import fmean

from actions import phrases as people
from actions.diary import phrases, views
from actions.diary.cautions import mind_the_day
from actions.diary.counts import say_exercise, say_how_often
from actions.diary.intake import mind_intake
from actions.diary.sizing import say_of_that, say_room_for
from actions.diary.statements import Showing
from actions.diary.telling import keep_at_hand
from actions.diary.totals import against_target, nutrients_for, standing
from actions.plans.phrases import day as long_day
from actions.plans.phrases import span
from actions.profile.table import owners
from actions.turn import Turn
from actions.wording import bulleted, capitalised, counted, words
from engine.diary.days import MEALS_IN_ORDER, WEEK, is_whole, total
from engine.diary.entries import Entry
from engine.health.targets import ENERGY


def show_diary(turn: Turn) -> None:
    asked = turn.reading.diary.showing or Showing()
    if asked.at.unclear:
        return None  # which has been asked about
    if asked.of_that:
        return say_of_that(turn, asked)
    if asked.room_for:
        return say_room_for(turn, asked.room_for)
    if not (meant := owners(turn, asked.whom)):
        return turn.say("diary.none_kept")
    owner, last = meant[0], asked.at.day or turn.today
    if last == turn.today != turn.calendar_day and turn.account.diary.between(owner, *[turn.calendar_day] * 2):
        last = turn.calendar_day  # an early breakfast has begun it
    days = [last - timedelta(ago) for ago in reversed(range(WEEK))]
    week = turn.account.diary.between(owner, days[0], last)
    entries = [each for each in week if each.day == last and asked.at.meal in (None, each.meal)]
    if not week and not turn.account.diary.count(owner):
        turn.say("diary.empty", whose=phrases.whose(turn, owner))
    elif asked.food:
        return say_how_often(turn, owner, asked.food)
    elif asked.exercise:
        when = words("diary.in_span", span=span(days)) if asked.week else phrases.when(turn, last)
        say_exercise(
            turn, owner, entries := [e for e in (week if asked.week else entries) if e.kind == "exercise"], when
        )
    elif asked.week:
        _say_week(turn, owner, days, week, asked)
    else:
        _say_day(turn, owner, last, entries, asked)
        turn.dialogue.diary.of_the_day = (owner, last, asked.at.meal) == (None, turn.today, None)
    at_hand = turn.account.diary.with_ids(turn.dialogue.diary.ids)
    keep_at_hand(turn, at_hand if asked.week or any(each in entries for each in at_hand) else entries, reversed(week))
    turn.fields["diary"] = views.day_view(turn, owner, last, [each for each in week if each.day == last])
    views.attach_days(turn, owner, week, asked.nutrients)
    mind_intake(turn, owner)
    return turn.attach(suggestions=[words("diary.ask_today" if asked.week else "diary.ask_week")] * (owner is None))


def _say_day(turn: Turn, owner: int | None, day: date, entries: Sequence[Entry], asked: Showing) -> None:
    whose, when, regimen = phrases.whose(turn, owner), phrases.when(turn, day, asked.at.meal), turn.regimen(owner)
    counting, foods = phrases.counting_for(turn, owner), [each for each in entries if each.kind == "food"]
    is_brief = bool(asked.nutrients) and counting != "uncounted" and not asked.at.meal
    if entries and not is_brief:
        meals = _by_meal(entries, counts=counting != "uncounted")
        turn.utter(bulleted(words("diary.heading", whose=whose, when=when), meals), view="diary")
    elif not entries:
        turn.say("diary.nothing_then", whose=whose, when=when)
    if asked.at.meal:
        return
    wanted = nutrients_for(turn, owner, asked.nutrients)
    if nutrients := [each for each in wanted if foods and (asked.nutrients or total(foods, each).unknown < len(foods))]:
        turn.utter(
            "\n".join(f"- {against_target(foods, each, regimen)}" for each in nutrients),
            view=None if is_brief else "diary",
        )
    mind_the_day(turn, owner, foods)
    if notes := [*filter(None, [standing(turn, owner, day), *_notes(turn, owner, entries, asked)])]:
        turn.utter(" ".join(notes))


def _notes(turn: Turn, owner: int | None, entries: Sequence[Entry], asked: Showing) -> Iterator[str]:
    energy = turn.regimen(owner).energy
    if phrases.counting_for(turn, owner) == "uncounted":
        yield words("diary.no_counting") * (ENERGY in asked.nutrients)
        return
    if all(each.kind != "food" for each in entries):
        yield words("diary.need_alone", kcal=energy.kcal)
    if unknown := [each for each in entries if each.kind == "food" and not each.nutrients]:
        yield words("diary.missing", foods=phrases.names(unknown))
    if any(each.kind == "exercise" for each in entries):
        yield words("diary.not_added")
    if {"age", "sex"} & {*energy.assumed} and not turn.dialogue_before.diary.fresh:
        yield words("diary.generic", whose=people.possessive(owner, turn.profile))


def _by_meal(entries: Sequence[Entry], *, counts: bool) -> Iterator[str]:
    for meal in (*MEALS_IN_ORDER, None):
        if foods := [each for each in entries if each.kind == "food" and each.meal == meal]:
            kcal = f" ({phrases.total(ENERGY, total(foods, ENERGY))})" * counts
            yield f"{capitalised(meal or words('diary.other'))}: {', '.join(map(phrases.portion, foods))}{kcal}"
    if uneaten := [each for each in entries if each.kind == "uneaten"]:
        yield words("diary.uneaten", foods=phrases.names(uneaten))
    for each in (each for each in entries if each.kind == "exercise"):
        yield capitalised(phrases.portion(each)) + f" ({phrases.energy(each)})" * counts


def _say_week(turn: Turn, owner: int | None, days: list[date], week: Sequence[Entry], asked: Showing) -> None:
    by_day = {day: [each for each in week if each.day == day] for day in days}
    lines = (words("diary.week_day", day=long_day(day), what=_gist(turn, each, asked)) for day, each in by_day.items())
    turn.utter(bulleted(words("diary.week", whose=phrases.whose(turn, owner), span=span(days)), lines))
    need = turn.regimen(owner).energy.kcal
    whole = [total(each, ENERGY).value for day, each in by_day.items() if day != turn.today and is_whole(each, need)]
    if len(whole) > 1 and phrases.counting_for(turn, owner) != "uncounted":
        turn.say("diary.average", days=counted(len(whole), "day"), kcal=fmean(whole), need=need)


def _gist(turn: Turn, entries: Sequence[Entry], asked: Showing) -> str:
    foods, sports = ([each for each in entries if each.kind == kind] for kind in ("food", "exercise"))
    parts = [phrases.portion(each) for each in sports]
    if foods and phrases.counting_for(turn, foods[0].owner) == "uncounted":
        parts.insert(0, phrases.names(foods))
    elif foods:
        nutrient = next(iter(asked.nutrients), ENERGY)
        eaten = phrases.total(nutrient, total(foods, nutrient))
        is_all = foods[0].day == turn.today or is_whole(foods, turn.regimen(foods[0].owner).energy.kcal)
        parts.insert(0, eaten if is_all else words("diary.partly", eaten=eaten))
    return "; ".join(parts) or words("diary.unlogged")
