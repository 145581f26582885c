"""The act that a saying sounds like to the classifier, where no phrase shows one."""

from actions.statements import Context
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.groups.kinds import PRESENCE, STANCES, is_definite, may_be
from bot.language.groups.phrases import said
from bot.language.groups.sayings import Saying, is_of_safety, on_the_board
from bot.language.intents import SMALL_TALK
from bot.language.marks import TOPICS, roles

LIKELY = 0.3
SURE = 0.5
VERY_SURE = 0.7
BEYOND_DOUBT = 0.85

_WEIGHTY = ("in", "out", "follows", "closes", "leave_group", "vetoes")
_ALIKE = (("backs", "concedes"), ("objects", "vetoes"))
# What an act may sound like in private. Where a clause is surer to be anything else, it is that.
_IN_PRIVATE = (
    *SMALL_TALK, OFF_TOPIC, "choose", "more_meals", "undo", "start_over", "delete_data", "state_presence",
    "state_like", "state_dislike", "help", "change_plan", "show_plan",
)  # fmt: skip
_ANSWERS = roles("yes no ok negation oops")
_WITHOUT_FOOD = (*PRESENCE, "easy", "follows", "leave_group", "strategy", "weighting", "roll_call", "show_decision")


def by_sound(saying: Saying, context: Context, *, alone: bool) -> str:
    """It has to be surer of an act that is costly if wrong, and of a scrap of a longer message."""
    clause, chances = saying.clause, saying.clause.acts
    if not chances or is_of_safety(clause) or clause.is_only(_ANSWERS):
        return ""
    act = max(chances, key=lambda each: chances[each])
    kind = act.partition(".")[0]
    chance = sum(chances[each] for each in next((pair for pair in _ALIKE if act in pair), [act]))
    if kind == "other":
        return "idle" if act == "other.idle" and chance > SURE and not (context.asked or _may_ask(clause)) else ""
    doubts = (kind in _WEIGHTY) + (not (alone or saying.pointers))
    is_other_talk = clause.intent not in _IN_PRIVATE and clause.confidence > max(chance, VERY_SURE)
    is_sure = chance >= (SURE, VERY_SURE, BEYOND_DOUBT)[doubts] and not is_other_talk
    return act if is_sure and _is_borne_out(kind, saying, context) and may_be(act, saying, context) else ""


def _may_ask(clause: Clause) -> bool:
    is_understood = clause.confidence > VERY_SURE and clause.intent != OFF_TOPIC
    return is_understood or clause.has(*TOPICS - {"equipment", "mood"}, "bound", "correction", "similar")


def _is_borne_out(kind: str, saying: Saying, context: Context) -> bool:
    """Embeddings are poor at negation, and at who does what."""
    clause, outline = saying.clause, saying.outline
    if kind in _WITHOUT_FOOD and saying.pointers:
        return False
    match kind:
        case "out":
            return clause.has("negation", "name", "household", "pronoun") or clause.says("i", "im", "ive")
        case "follows":
            return not clause.has("negation", "or", "number")
        case "closes" | "in":
            return not clause.has("negation") and not clause.says("see", "show", "look", "view", "check")
        case "backs" if clause.has("negation") and clause.says("vote"):
            return False
        case "leave_group":
            return outline.says(said().a_group)
        case "backs" | "concedes" if clause.asks or (clause.has("negation") and clause.has("diet")):
            return False
        case _ if kind in STANCES:
            is_shown = all(on_the_board(each, context) for each in saying.pointers)
            is_general = outline.says(said().general) and not is_definite(saying, context)
            return is_shown and not is_general and not outline.says(said().no_stance)
    return True
