"""Giving a person all that is stored of them."""

from collections.abc import Iterable

from pydantic_core import to_json, to_jsonable_python

from actions.accounts import places
from actions.groups import memberships
from actions.profile.showing import show_profile
from actions.reply import FileView
from actions.turn import Turn
from engine.diary.entries import Entry
from engine.store.transcripts import PRIVATE

MOST_ENTRIES_INSIDE = 3000  # a reply's fields are encoded several times while other people wait, but a file's once
DIARY_FILE = "ladle-diary.json"


def export_data(turn: Turn) -> None:
    account, diary = turn.account, turn.account.diary
    messages = [each.exported() for each in account.transcript(PRIVATE).all_own()]
    show_profile(turn)
    turn.say("profile.exported")
    if is_long := (stamp := diary.stamp()).entries > MOST_ENTRIES_INSIDE:
        turn.attach(files=[turn.errands.result_from((DIARY_FILE, stamp), diary.all_as_read, _as_file)])
    turn.attach(
        export={
            "profile": turn.profile.model_dump(mode="json"),
            "dialogue": turn.dialogue.model_dump(mode="json"),
            "kitchen": turn.kitchen.model_dump(mode="json"),
            "messages": messages,
            "recipes": [draft.model_dump(mode="json") for draft in account.recipes.drafts().values()],
            "opinions": to_jsonable_python([each._asdict() for each in turn.opinions]),
            "foods": [food.model_dump(mode="json") for food in account.foods.all()],
            "diary": DIARY_FILE if is_long else to_jsonable_python([each._asdict() for each in diary.all()]),
            "diary_notes": [{"owner": owner, **notes} for owner, notes in diary.all_notes().items()],
            "diary_imports": diary.imports.all(),
            "sightings": account.sightings.exported(),
            "channels": places.exported(turn),
            **memberships.exported(turn),
        }
    )


def _as_file(entries: Iterable[Entry]) -> FileView:
    lines = ",\n".join(to_json(each._asdict()).decode() for each in entries)
    return FileView(name=DIARY_FILE, media_type="application/json", content=f"[\n{lines}\n]\n")
