"""`ladle import labs`: reports into one person's chart."""

from collections.abc import Sequence
from datetime import date, datetime
from pathlib import Path

from actions.health import phrases
from actions.health.listing import heading_of, results_under, unsure_date
from actions.wording import counted, words
from bot.commands import store
from bot.commands.inputs import check_user, read_paths
from bot.commands.outputs import complain
from bot.progress import Progress
from engine.datafiles import DataError
from engine.health.chart import Chart
from engine.health.filing import MOST_RESULTS, filed
from engine.health.regimen import regimen
from engine.importers.faults import fault
from engine.importers.labs.files import read_report
from engine.importers.labs.intake import Intake, intakes
from engine.labs.results import Result
from engine.store.accounts import Account
from engine.store.directory import named


def import_labs(paths: Sequence[Path], user: str) -> bool:
    """Whether every file gave a result. A new user is created only if one did."""
    check_user(user)
    today = datetime.now().astimezone().date()
    reports, faults, all_used = read_paths(
        paths, lambda name, content: [(name, read_report(name, content, today))], Progress(lambda _: None)
    )
    with store.transaction() as connection:
        known = Account.find(connection, named(user))
        before = chart = known.profile().chart() if known else Chart()
        has_plans = known and known.kitchens.latest()[1].ahead(today)
        told: list[Result] = []
        for (name, _), intake in zip(reports, intakes((each for _, each in reports), before, today), strict=True):
            if results := () if intake.someone_elses else intake.results:
                chart = filed(chart, Chart(body=intake.body, results=results), today)
            told, all_used = [*told, *results], all_used and bool(results)
            faults = [*faults, *(fault(name, cause) for cause in _unstored(intake, today))]
        if len(chart.results) > MOST_RESULTS:
            raise DataError(words("labs.too_many_for", user=user, most=MOST_RESULTS))
        if chart != before:
            profile = (account := Account.open(connection, named(user))).profile()
            profile.file(chart)
            account.save_profile(profile)
    complain(faults)
    _show(chart, told, today)
    for doubt in filter(None, (unsure_date(report) for _, report in reports)):
        print(doubt)
    new = len(set(chart.results) - set(before.results))
    print(words("labs.imported", results=counted(new, "result"), user=user, known=len(set(told) & set(before.results))))
    if chart != before and has_plans:
        from bot.commands.stored_plans import recheck_plans  # which loads the recipes and the planner

        recheck_plans(user)
    return all_used


def _unstored(intake: Intake, today: date) -> list[str]:
    if intake.someone_elses:
        return [words("labs.someone_elses", theirs=heading_of(intake.report.subject, today))]
    lines = [*intake.report.unread, *map(phrases.doubted, intake.doubts)]
    return [words("labs.not_stored", line=line) for line in lines]


def _show(chart: Chart, told: Sequence[Result], today: date) -> None:
    found, tests = regimen(chart, today), {each.test for each in told}
    if found.urgent:
        print(phrases.seek_care(found.urgent))
    if shown := [each for each in found.assessments if each.result.test in tests]:
        print(results_under(words("labs.newest"), shown, today))
    if referred := [each for each in found.applied if each.rule.care == "soon" and tests & {*each.tests}]:
        print(words("health.see_clinician", causes=phrases.causes(referred)))
