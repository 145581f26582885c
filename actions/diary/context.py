"""What the language pipeline is told of the diary, and what the profile says of it."""

from actions.diary import phrases
from actions.diary.lines import own_foods
from actions.diary.statements import DiaryContext
from actions.turn import Turn
from actions.wording import listed, words
from engine.food.names import key


def diary_context(turn: Turn, text: str) -> DiaryContext:
    if not turn.has_a_diary:
        return DiaryContext(day=turn.today, hour=turn.at.hour)
    hand = turn.dialogue.diary
    own = () if {"my", *hand.words}.isdisjoint(key(text).split()) else tuple(own_foods(turn))
    hour = turn.at.hour + 24 * (turn.today != turn.calendar_day)
    return DiaryContext(
        day=turn.today,
        hour=hour,
        own_foods=own,
        **hand.model_dump(exclude={"ids", "at", "ahead", "bouts", "goal_waits"}),
    )


def known(turn: Turn) -> list[str]:
    counts = {owner: turn.account.diary.count(owner) for owner in (None, *(each.id for each in turn.profile.diners))}
    lines = [
        words("diary.known", whose=phrases.whose(turn, owner), entries=phrases.entries(count))
        for owner, count in counts.items()
        if count
    ]
    return lines + [words("diary.own_known", names=listed(own)) for own in [own_foods(turn)] if own]
