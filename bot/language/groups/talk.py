"""A message in a room: its acts are taken out, and what is left is read as it would be in private."""

from actions.groups.statements import GroupTalk, Move, Pointer
from actions.health.statements import HealthTalk
from actions.statements import Context, NoAllergies, Reading, Stance
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.groups.acts import LONGEST, sayings_in
from bot.language.groups.attendance import coming_in, guests_in, mark_likewise, take_same_absence, when_of
from bot.language.groups.house import binds, with_owners
from bot.language.groups.kinds import MOVES, PRESENCE
from bot.language.groups.moves import join_moves, mark_unsaid, moves_in, take_reasons
from bot.language.groups.people import kin_in, with_subjects_joined
from bot.language.groups.phrases import said
from bot.language.groups.proposals import take_later_proposals
from bot.language.groups.remainder import URGENT, Reader, read_all, read_as_told, read_rest
from bot.language.groups.sayings import WONDERS, Saying, is_of_safety, on_the_board
from bot.language.groups.settings import settings_in
from bot.language.groups.wondering import answer_in, wondered
from bot.language.health.telling import TELLING, tells
from bot.language.intents import SMALL_TALK
from bot.language.plans.days import Calendar
from bot.language.requests import FOR_MEALS, UNSURE
from engine.plans.brief import When

# Where a message asks several, the first of these is answered.
QUESTIONS = (
    "leave_group",
    "show_profile",
    "ask_portion",
    "ask_fairness",
    "ask_method",
    "ask_cook",
    "roll_call",
    "show_decision",
)

_OF_CANDIDATES = ("compare", "adapt_recipe", "ask_ingredients", "ask_nutrition")  # "which is quicker, 1 or 2"
# What chatter may sound like
_MISHEARD = (UNSURE, "request_meal", "critique", "choose", "inform", "rate_meal", "ask_cooking", *SMALL_TALK)
_NO_REQUEST = (OFF_TOPIC, UNSURE, "inform", "help", "ask_cooking", "undo", "start_over", "choose", *SMALL_TALK)


def read_in_room(clauses: list[Clause], whole: Clause, context: Context, read: Reader) -> tuple[str, Reading]:
    clauses = with_subjects_joined(clauses) if len(whole.marks) <= LONGEST else clauses
    sayings = sayings_in(clauses, whole, context) if len(whole.marks) <= LONGEST else []
    intent, reading = read_all(sayings, clauses, whole, read)
    if any(each.act == WONDERS for each in sayings):
        heard, as_told = read_as_told(clauses, whole, read)
        intent, reading = (heard, as_told) if heard in URGENT else (intent, reading)
        asked = wondered(as_told, reading, sayings, context)
    else:
        asked = None
    if intent in URGENT:
        return intent, with_owners(reading, sayings, context, kin={})
    answers = answer_in(sayings, asked or context.heard.wondered, context)
    mark_unsaid(sayings, reading, context)
    _leave_as_read(sayings, intent, reading, context)
    mark_likewise(sayings)
    join_moves(sayings)
    talk = _talk(sayings, context, discreet=any(map(is_of_safety, clauses)) or reading.health != HealthTalk())
    if intent == "request_meal":
        talk = talk.model_copy(update={"proposals": take_later_proposals(sayings, context)})
    if any(each.act for each in sayings):
        intent, reading = read_rest(sayings, whole, reading, read)
    reading = with_owners(reading, sayings, context, kin_in(clauses, whole))
    reading = reading.model_copy(update={"statements": (*answers, *reading.statements), "wondered": asked})
    talk = talk.model_copy(update={"coming": (*talk.coming, *guests_in(reading, sayings, context))})
    if intent == "choose" and whole.has("food") and whole.says("have", "has", "got") and clauses[-1].asks:
        intent = "ask_ingredients"  # "number 2 have shrimp?" is no vote
    talk = _without_echoes(_with_choice(talk, intent, reading, context), reading)
    intent = _intent(intent, reading, talk, sayings, context)
    if intent in (*FOR_MEALS, "negotiate", *QUESTIONS) or talk.heads:
        talk = talk.model_copy(update={"when": _meal_at_hand(sayings, context)})
    is_plain = not (whole.has("hedge", "but") or whole.says("👍") or any(each.asks for each in clauses))
    may_agree = intent == "affirm" or (intent == OFF_TOPIC and whole.has("hedge"))
    if may_agree and context.asked == "sharing" and not (is_plain and whole.has("yes", "ok")):
        intent = UNSURE  # allergies that were shared cannot be untold
    update = {"servings": talk.heads or reading.servings, "answer_is_plain": reading.answer_is_plain and is_plain}
    return intent, reading.model_copy(update=update | {"group": talk})


def _leave_as_read(sayings: list[Saying], intent: str, reading: Reading, context: Context) -> None:
    """Where the reading of the whole message explains a saying, it is no act."""
    is_all_acts = all(each.act for each in sayings)
    for place, saying in enumerate(sayings):
        match saying.kind:
            case "bare":  # "which is quicker, 1 or 2", "number 2, never again"
                is_rated = any(each.in_figures or each.never_again for each in reading.verdicts)
                is_explained = is_rated or (intent in _OF_CANDIDATES and not is_all_acts)
            case "out":
                is_explained = bool(reading.plan.eating_out) and saying.outline.says(said().everyone)
            case "idle":
                is_explained = intent not in _MISHEARD and all(each.act in ("", "idle") for each in sayings)
            case "retracts" if saying.dated.says(said().unsaying):
                is_explained = bool(reading.about(Stance.FORGETS) or reading.verdicts)
            case "objects" if saying.detail == "had":
                is_explained = any(each.stars for each in reading.verdicts)
            case "objects" if intent == "more_meals" and not saying.found:
                is_explained = all(each.everything for each in saying.pointers)
            case _:
                is_loose = saying.kind in MOVES and not (saying.pointers or saying.condition)
                is_explained = is_loose and _goes_on(saying, sayings[:place], intent, reading, context)
        saying.act = "" if is_explained else saying.act


def _goes_on(saying: Saying, before: list[Saying], intent: str, reading: Reading, context: Context) -> bool:
    """From a question, or from an allergy or a diet: "me too", "scratch that"."""
    after_a_fact = is_of_safety(before[-1].clause) if before else context.last is not None and binds(context.last)
    repeats = after_a_fact and saying.dated.says(said().likewise) and any(map(binds, reading.statements))
    undoes = saying.kind == "retracts" and intent == "undo" and (after_a_fact or saying.clause.says("undo"))
    answers = context.asked not in (None, "sharing") and intent in ("affirm", "deny", "no_preference")
    is_plain = saying.clause.has("yes", "no") and not saying.clause.says("👍", "👎")
    return repeats or undoes or (answers and (is_plain or not context.asked_about_allergies))


def _talk(sayings: list[Saying], context: Context, *, discreet: bool) -> GroupTalk:
    """Reasons and terms are repeated in the room, so they are left out beside any talk of health."""
    same, reason = take_same_absence(sayings, context), take_reasons(sayings)
    moves, coming = [*moves_in(sayings, context)], same or coming_in(sayings, context)
    if discreet:
        reason, moves = "", [each.model_copy(update={"reason": "", "terms": ""}) for each in moves]
    fields = settings_in(sayings, context)
    if coming or fields["cooking"] or {"shares", "reopens", "drops"} & set(fields):  # "scratch that, I'll be there"
        moves = [each for each in moves if each != Move(kind="retracts")]
    closing = [each for each in sayings if each.kind in ("closes", "settles")]
    closes = next((pointer for each in closing for pointer in each.pointers), Pointer() if closing else None)
    return GroupTalk(moves=tuple(dict.fromkeys(moves)), coming=coming, reason=reason, closes=closes, **fields)


def _with_choice(talk: GroupTalk, intent: str, reading: Reading, context: Context) -> GroupTalk:
    """What would choose a meal in private is a vote for it."""
    if intent != "choose" or not context.deciding or talk.closes or tells(reading.health):
        return talk
    pointers = [Pointer(place=place) for place in reading.positions] or [Pointer(name=name) for name in reading.names]
    pointers = [each for each in pointers if on_the_board(each, context)] or [Pointer()] * reading.pronoun
    return talk.model_copy(update={"moves": (*talk.moves, *(Move(kind="backs", at=each) for each in pointers))})


def _without_echoes(talk: GroupTalk, reading: Reading) -> GroupTalk:
    """In "no way, no fish for me" and "ok fine, let's have tacos" the opening is not about the candidate at hand."""
    refuses = reading.about(Stance.AVOIDS, Stance.FORBIDS)
    wants = reading.about(Stance.WANTS) or any(each.kind in ("easy", "follows") for each in talk.moves)
    echoed = (*(("objects", "vetoes") if refuses else ()), *(("backs", "concedes") if wants else ()))
    moves = (each for each in talk.moves if not (each.kind in echoed and each == Move(kind=each.kind)))
    return talk.model_copy(update={"moves": tuple(moves)})


def _intent(rest: str, reading: Reading, talk: GroupTalk, sayings: list[Saying], context: Context) -> str:
    """`rest` is the intent of what is no act."""
    acts = {each.kind for each in sayings} - {""}
    if rest in FOR_MEALS and not _asks_for_meals(rest, reading, sayings):
        rest = "inform"
    if rest == "show_recipe" and reading.recipe and any(each.dated.says(said().proposing) for each in sayings):
        return "request_meal"
    if acts == {"hearsay"} and not reading.statements:
        return UNSURE
    asked = next((each for each in QUESTIONS if each in acts), None)
    if asked == "leave_group" or (asked and rest in _NO_REQUEST):
        return asked
    if acts == {"likewise"} and not (reading.statements or talk.moves):  # "none for me either" is no vote
        return "deny" if context.asked_about_allergies else OFF_TOPIC
    if rest not in _NO_REQUEST and not (talk.drops or talk.moved_to):
        return rest
    if talk.moves or talk.closes or talk.reopens or talk.drops or talk.moved_to:
        return "negotiate"
    if acts and tells(reading.health):
        return TELLING
    is_told = talk != GroupTalk() or (reading.statements and (acts or rest in (OFF_TOPIC, UNSURE)))
    return "inform" if is_told else OFF_TOPIC if acts and rest == UNSURE else rest


def _asks_for_meals(intent: str, reading: Reading, sayings: list[Saying]) -> bool:
    """Beside an act or a rule of the house, a clause that only sounds like a request is none."""
    facts = [each for each in reading.statements if isinstance(each, NoAllergies) or binds(each)]
    facts += reading.about(Stance.DISLIKES)
    rest = [each.clause for each in sayings if not each.act]
    if intent == "more_meals" or len(facts) < len(reading.statements) or (len(rest) == len(sayings) and not facts):
        return True
    is_answered = any(each.kind in QUESTIONS for each in sayings)
    return not is_answered and any(_sounds_hungry(each) for each in rest)


def _sounds_hungry(clause: Clause) -> bool:
    is_a_request = clause.sounds_like("request_meal") and not clause.has("food", "diet")
    return is_a_request or clause.asks or clause.has("question", "want", "meal")


def _meal_at_hand(sayings: list[Saying], context: Context) -> When:
    for saying in (each for each in sayings if each.kind == "postpones"):  # its last day is the new one
        return next(iter(Calendar(context.today).whens(saying.dated.marks)[:-1]), When())
    about_it = (each for each in sayings if each.kind not in (*PRESENCE, "cooks", "idle", "reason"))
    named = (when_of(each, context) for each in about_it if not each.dated.says(said().past))
    return next((each for each in named if each != When()), When())
