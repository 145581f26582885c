"""What Ladle takes up in a room without being addressed: a bare vote, veto or allergy."""

from actions.statements import Context, Reading, Stance
from bot.language.clauses import Clause
from bot.language.understanding import understand


def overhear(text: str, clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading]:
    intent, reading = understand(text, clauses, whole, context)
    if reading.about(Stance.ALLERGIC, Stance.AVOIDS) or reading.group.moves:
        return intent, reading
    return "off_topic", Reading(is_chatter=True)
