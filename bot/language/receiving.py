"""A message is tapped, addressed to Ladle, or only overheard."""

from functools import partial

from actions.statements import Context, Reading
from bot.language.accounts.talk import read_with_accounts
from bot.language.advice.talk import read_with_advice
from bot.language.clauses import Clause
from bot.language.diary.talk import read_with_diary
from bot.language.diary_import import read_with_imports
from bot.language.groups.overhearing import overhear
from bot.language.health.worries import read_with_worries
from bot.language.leftovers.talk import read_with_leftovers
from bot.language.understanding import understand


def read(text: str, clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading]:
    if context.meaning:
        return context.meaning.intent, context.meaning.reading
    if context.overheard:
        return overhear(text, clauses, whole, context)
    return read_with_leftovers(text, clauses, whole, context, _addressed)


def _addressed(text: str, clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading]:
    others = partial(read_with_accounts, read=partial(read_with_diary, text, read=partial(understand, text)))
    usual = partial(read_with_imports, read=partial(read_with_advice, text, read=others))
    return read_with_worries(text, clauses, whole, context, usual)
