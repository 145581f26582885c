"""How the group is run: its method, its cooks, carers and organiser, and what a member shares or goes by."""

from typing import Any

from actions.groups.statements import TABLE, Caring, Cooking, Trade
from actions.statements import Context
from actions.whom import Whom
from bot.language.groups.attendance import telling_when, when_of
from bot.language.groups.people import People, people_in, subjects_of
from bot.language.groups.phrases import said
from bot.language.groups.sayings import Saying, as_typed
from bot.language.plans.days import Calendar


def settings_in(sayings: list[Saying], context: Context) -> dict[str, Any]:
    fields: dict[str, Any] = {"cooking": [], "caring": []}
    for saying, named, before in subjects_of(sayings, context):
        people = [whom for whom in next(iter(named), before) if whom not in (TABLE, Whom())]
        match saying.kind:
            case "strategy" | "weighting":
                both = {fields.get(saying.kind), saying.detail} == {"average", "least_misery"}
                fields[saying.kind] = "average_without_misery" if both else saying.detail
            case "shares" if saying.detail == "no" or (saying.detail == "yes" and _is_plain(saying, sayings)):
                fields["shares"] = saying.detail == "yes" and fields.get("shares", True)
            case "reopens" | "drops":
                fields[saying.kind] = True
            case "trades":
                cooks = (whom for run in people_in(saying.outline.marks, [], context) for whom in run if whom != TABLE)
                fields["trade"] = Trade(
                    names=tuple(whom and whom.name for whom in cooks), days=when_of(saying, context).days
                )
            case "postpones":
                fields["moved_to"] = Calendar(context.today).whens(saying.dated.marks)[-1]
            case "cooks" if saying.detail == "cover":
                fields["cooking"].append(Cooking(when=when_of(telling_when(saying, sayings), context), cooks=False))
            case "cooks" if not saying.is_a_question or saying.clause.has("want"):
                when, will = when_of(telling_when(saying, sayings), context), saying.detail != "no"
                fields["cooking"] += [Cooking(name=whom and whom.name, when=when, cooks=will) for whom in people[:1]]
            case "carer":
                carers = _part(saying, "carer", context) or [None]
                wards = _part(saying, "ward", context) or [context.last_whom]
                fields["caring"] += [Caring(carer=one and one.name, of=of) for one in carers for of in wards if of]
            case "organiser":
                fields["organiser"] = next(iter(_part(saying, "who", context)), None) or Whom()
            case "removes" if _is_plain(saying, sayings):
                fields["leaving"] = next(iter(_part(saying, "who", context)), None)
            case "name" if saying.found:
                name = as_typed(saying.found["name"])
                fields["name"] = name.title() if name.islower() else name
            case "heads" if saying.found:
                fields["heads"] = int(saying.found.number("count") or 0) or None
    return fields


def _part(saying: Saying, name: str, context: Context) -> People:
    marks = saying.found[name] if saying.found else []
    others: People = [context.last_whom] if context.last_whom else []
    return [whom for people in people_in(marks, others, context) for whom in people if whom != Whom()]


def _is_plain(saying: Saying, sayings: list[Saying]) -> bool:
    """For what cannot be taken back."""
    is_hedged = any(each.dated.says(said().tags) or each.condition for each in sayings)
    asks = (saying.clause.asks or saying.clause.marks[0].role == "question") and not saying.outline.text.startswith(
        ("can you", "could you")
    )
    return not (is_hedged or asks or saying.dated.says(said().doubt))
