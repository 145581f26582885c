"""A message is tapped, addressed to Ladle, or only overheard."""

from actions.statements import Context, Reading
from bot.language.clauses import Clause
from bot.language.groups.overhearing import overhear
from bot.language.understanding import understand


def read(text: str, clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading]:
    if context.meaning:
        return context.meaning.intent, context.meaning.reading
    return (overhear if context.overheard else understand)(text, clauses, whole, context)
