"""After a yes, the account behind a code becomes the sender's own."""

from collections.abc import Mapping

from actions import phrases
from actions.accounts.places import places
from actions.dialogue import SLOT, Dialogue, Request
from actions.health.care import must_wait
from actions.health.phrases import contents
from actions.plans.checking import checked
from actions.turn import Turn
from actions.wording import bulleted, capitalised, words
from engine.kitchen import Kitchen
from engine.renumbering import OF_DINERS, renumbered
from engine.store.accounts import Account
from engine.store.codes import Codes
from engine.store.merging import merge
from engine.store.transcripts import PRIVATE


def link(turn: Turn, digest: str) -> None:
    """The code is looked up again, since it may have been cancelled or used while the question was open."""
    grant = Codes(turn.connection).find(digest)
    other = grant and Account.numbered(turn.connection, grant.person_id)
    if not other or other.id == turn.account.id:
        turn.say("accounts.no_such_code")
        return
    request, clash = _request_of(other, turn), _share_days(turn, turn.kitchen, other.kitchens.latest()[1])
    ids = merge(turn.connection, kept=turn.account, gone=other, today=turn.calendar_day)
    turn.dialogue.history, turn.leaves_no_step = [], True
    _carry_over(turn.dialogue.request, request, ids)
    turn.relinked = [turn.account.id, other.id]
    turn.reload()
    turn.say("accounts.linked", places=places(turn.account.identities()))
    _read_back(turn)
    _recheck_plans(turn, clash=clash)
    turn.table_changed = True


def _request_of(account: Account, turn: Turn) -> Request:
    stored = account.conversation(PRIVATE).get("slots", {}).get(SLOT, "{}")
    return Dialogue.model_validate_json(stored).as_of(turn.at).request


def _carry_over(ours: Request, theirs: Request, ids: Mapping[int, int]) -> None:
    """What makes today stricter: a guest, a "nut-free", a symptom. Whatever was set aside holds again."""
    theirs = renumbered(theirs, OF_DINERS, ids)
    ours.requirements += [each for each in theirs.requirements if each.binding and each not in ours.requirements]
    ours.joining = sorted({*ours.joining, *theirs.joining})
    ours.symptoms = [*dict.fromkeys([*ours.symptoms, *theirs.symptoms])]
    ours.supposed = [*dict.fromkeys([*ours.supposed, *theirs.supposed])]
    ours.alarm_raised |= theirs.alarm_raised
    ours.waived, ours.excused = [], []


def _share_days(turn: Turn, *kitchens: Kitchen) -> bool:
    ours, theirs = ({day for e in each.ahead(turn.calendar_day) for day in e.brief.dates} for each in kitchens)
    return not ours.isdisjoint(theirs)


def _read_back(turn: Turn) -> None:
    profile = turn.profile
    owners = dict.fromkeys(each.owner for each in profile.requirements)
    lines = [phrases.summary((e for e in profile.requirements if e.owner == owner), profile) for owner in owners]
    for chart in profile.charts:
        facts = ", ".join(contents(chart, turn.calendar_day))
        lines.append(words("health.chart", whose=phrases.possessive(chart.owner, profile), facts=facts))
    if lines:
        turn.utter(bulleted(words("accounts.holds"), (f"{capitalised(line)}." for line in lines)))


def _recheck_plans(turn: Turn, *, clash: bool) -> None:
    if ahead := turn.kitchen.ahead(turn.calendar_day):
        turn.say("accounts.plan_from_here" if clash else "accounts.plan_kept")
    for planned in ahead if ahead and not must_wait(turn) else ():
        checked(turn, planned)
