"""A plan as files: a calendar, a table and a page to print."""

from collections.abc import Sequence
from dataclasses import replace

from actions.health.figures import hides_energy
from actions.plans import phrases
from actions.plans.desk import Desk
from actions.plans.habits import keep_habits
from actions.plans.shopping import ticked
from actions.plans.showing import at_hand
from actions.plans.statements import PlanTalk
from actions.plans.writing import put_on_show
from actions.reply import FileView
from actions.turn import Turn
from actions.wording import listed, words
from engine.kitchen import Planned

FORMATS = {"html": "text/html", "ics": "text/calendar", "csv": "text/csv"}


def export_plan(turn: Turn) -> None:
    talk = turn.reading.plan
    keep_habits(turn, PlanTalk(measures=talk.measures))
    if found := at_hand(turn):
        desk, planned = found
        endings = [talk.file] if talk.file else list(FORMATS)
        turn.fields["files"] = files = files_of(desk, planned, endings)
        named = (words(f"plans.file_{ending}", name=file.name) for ending, file in zip(endings, files, strict=True))
        turn.say("plans.exported", span=phrases.span(planned.brief.dates), files=listed(named))
        put_on_show(desk, planned.plan)


def files_of(desk: Desk, planned: Planned, endings: Sequence[str]) -> list[FileView]:
    turn, kitchen, plan = desk.turn, desk.turn.kitchen, desk.fit_to_show(planned.plan)
    targets, person, at = desk.planner.aims(plan.brief).targets, desk.owner, turn.at
    hidden = hides_energy(turn)

    def write() -> list[FileView]:
        from engine.exports import calendars, pages, sheets, tables  # slow to load, and seldom needed

        pantry, measures = kitchen.stocks(desk.today), kitchen.habits.measures
        sheet = sheets.sheet_of(
            plan, desk.catalogue, targets, key=person, made=at, pantry=pantry, measures=measures, from_day=desk.today
        )
        sheet = replace(sheet, ticked=frozenset(ticked(kitchen, planned.key, sheet.shopping)))
        sheet = sheet.without_energy() if hidden else sheet
        writers = {"html": pages.page, "ics": calendars.calendar, "csv": tables.table}
        return [
            FileView(
                name=f"meal-plan-{planned.brief.start}.{each}", media_type=FORMATS[each], content=writers[each](sheet)
            )
            for each in endings
        ]

    return turn.errands.result((plan, kitchen, targets, endings), write)
