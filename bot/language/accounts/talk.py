"""Telling talk of an account from the rest of a message, which is still read for whatever lasts."""

from copy import deepcopy

from actions.accounts.statements import AccountTalk, Ask
from actions.statements import ALLERGY, Context, Reading
from bot.language.accounts.phrases import as_typed, said
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.health.telling import tells
from bot.language.remainders import Reader, joined, lasts
from bot.language.requests import UNSURE

INTENT = "manage_account"
OWN_INTENTS: dict[Ask, str] = {"export": "export_data", "delete": "delete_data"}
QUESTIONS = ("linking", "unlinking")
LIKELY = 0.5  # that it is about an account at all


def read_with_accounts(clauses: list[Clause], whole: Clause, context: Context, read: Reader) -> tuple[str, Reading]:
    if context.asked in QUESTIONS and not context.has_code and said().agreeing.fullmatch(as_typed(whole)):
        return "affirm", Reading(answer=True, answer_is_plain=True)
    if not (talk := AccountTalk(ask="code") if context.has_code else _talk(clauses, whole)):
        intent, reading = read(clauses, whole, context)
        if intent in (OFF_TOPIC, UNSURE) and _may_be_meant(whole, reading, context):
            return INTENT, reading.model_copy(update={"account": AccountTalk(ask="unclear")})
        is_half_a_yes = intent == "affirm" and context.asked in QUESTIONS  # "yes, but not now"
        return "inform" if is_half_a_yes else intent, reading
    context = context.model_copy(update={"asked": None, "last": None})  # or "my phone" could be taken for an allergen
    rest = deepcopy([each for each in clauses if not _ask(each)])
    intent, reading = read(clauses, whole, context)
    if intent in ("emergency", "exposure"):
        return intent, reading
    aside = Reading()
    if rest and (context.has_code or len(clauses) > 1):
        _, aside = read(rest, joined(rest, whole), context)
    allergies = [*reading.about(*ALLERGY)]
    return OWN_INTENTS.get(talk.ask, INTENT), Reading(
        account=None if talk.ask in OWN_INTENTS else talk,
        statements=tuple(dict.fromkeys([*allergies, *filter(lasts, aside.statements)])),
        health=next((each.health for each in (aside, reading) if tells(each.health)), Reading().health),
        swallowing=reading.swallowing,
        infant=reading.infant,
    )


def _may_be_meant(whole: Clause, reading: Reading, context: Context) -> bool:
    if not whole.account_asks or context.speaker or context.asked or reading.statements or tells(reading.health):
        return False
    text = as_typed(whole)
    return bool(said().own.search(text)) and not (said().elsewhere.search(text) or said().declining.search(text))


def _talk(clauses: list[Clause], whole: Clause) -> AccountTalk | None:
    if not whole.account_asks or said().elsewhere.search(text := as_typed(whole)):
        return None
    is_hungry = any(each.sounds_like("request_meal", "request_plan") and each.has("meal") for each in clauses)
    if not (ask := next(filter(None, map(_plain_ask if is_hungry else _ask, [whole, *clauses])), None)):
        return None
    wants_a_code = bool(said().a_code.search(text)) and not said().wondering.search(text)
    channels = tuple(name for name, phrase in said().channels.items() if phrase.search(text))
    if said().others.search(text) and "web" not in channels:  # "everywhere but Telegram" is not about Telegram
        return AccountTalk(ask=ask, wants_a_code=wants_a_code)
    here = bool(said().here.search(text)) and {*channels} <= {"web"}  # and not "get Slack out of this profile"
    return AccountTalk(ask=ask, channels=channels, here=here, wants_a_code=wants_a_code)


def _plain_ask(clause: Clause) -> Ask | None:
    text = said().courtesy.sub("", as_typed(clause)).strip()
    asks = (ask for ask, phrase in said().plain.items() if phrase.search(text))
    return None if said().declining.search(text) else next(asks, None)


def _ask(clause: Clause) -> Ask | None:
    """Plain words decide first. The classifier counts only beside a word that its answer needs."""
    text, chances = as_typed(clause), clause.account_asks
    if (plain := _plain_ask(clause)) or not chances or said().declining.search(text):
        return plain
    possible = [ask for ask, phrase in said().needs.items() if phrase.search(text)]
    is_likely = sum(chances[ask] for ask in possible) > LIKELY
    return max(possible, key=chances.__getitem__) if is_likely else None
