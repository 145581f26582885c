"""What a yes or a no does to the question that was open."""

from actions import phrases
from actions.dialogue import Dialogue, OnShow, Question
from actions.questions import ask_about_allergen, at_stake
from actions.statements import ALLERGY, SomeAllergy, Stance
from actions.turn import Turn
from actions.wording import counted
from engine.kitchen import Kitchen
from engine.people import Profile
from engine.requirements import Requirement


def settle(turn: Turn, question: Question) -> None:
    """What the message means for the question that was open. It need not answer it."""
    reading, profile = turn.reading, turn.profile
    decided = [each for each in question.requirements if each in profile.requirements]
    facts = at_stake(turn, decided, question.changes)
    only_answers = turn.intent in ("affirm", "deny")
    insists = any(isinstance(each, SomeAllergy) for each in reading.statements) or any(
        term.topic in each.subject for term in reading.terms(Stance.ALLERGIC) for each in decided
    )
    insists |= any(each.stance == "has" for each in reading.health.named) and bool(question.changes)
    match question.name, reading.answer:
        case "allergies", False if not any(each.whom is None for each in reading.about(*ALLERGY)):
            profile.allergy_question, turn.table_changed = "answered", True
            turn.say("facts.no_allergies")
        case "allergies" | "allergen", True if only_answers:
            ask_about_allergen(turn, question.whom)
        case "suspicion", True:
            _confirm(turn, decided)
        case ("suspicion", False) | ("removal", True) if (only_answers or reading.answer_is_plain) and not insists:
            profile.drop(decided)
            for change in question.changes:
                profile.change(change)
            turn.table_changed = True
            turn.say("facts.forgotten", facts=facts)
        case "removal", _ if not reading.about(Stance.NOT_ALLERGIC, Stance.FORGETS, Stance.ALLOWS) and not (
            reading.health.forgets or reading.health.way_out == "slip"
        ):
            turn.say("questions.kept", facts=facts)
        case "deletion", True if only_answers:
            turn.erased = turn.leaves_no_step = True
            turn.profile, turn.dialogue, turn.kitchen = Profile(), Dialogue(), Kitchen()
            turn.say("profile.deleted")
        case "discarding", True if only_answers:
            titles = [draft.title for draft in turn.account.recipes.drafts(question.recipes[:2]).values()]
            turn.account.recipes.remove(question.recipes)
            turn.opinions.unrate(each for each in turn.opinions if each.recipe in question.recipes)
            turn.dialogue.history, turn.leaves_no_step = [], True  # or "undo" would seem to bring them back
            turn.dialogue.on_show, turn.dialogue.request.open = OnShow(), False  # or its numbers would have shifted
            turn.reshelve()
            turn.say("own.deleted", recipes=titles[0] if len(titles) == 1 else counted(len(question.recipes), "recipe"))
        case "unrating", True if only_answers:
            turn.opinions.unrate(turn.opinions)
            turn.dialogue.history, turn.leaves_no_step = [], True
            turn.say("taste.all_unrated")
        case "deletion" | "discarding" | "unrating", _ if turn.intent not in ("delete_data", "delete_recipe"):
            turn.say("profile.not_deleted")


def _confirm(turn: Turn, suspected: list[Requirement]) -> None:
    confirmed = [each.model_copy(update={"unconfirmed": False}) for each in suspected]
    for requirement in confirmed:
        turn.profile.keep(requirement)
        if requirement.owner is None:
            turn.profile.allergy_question = "answered"
    turn.say("facts.noted", facts=phrases.summary(confirmed, turn.profile))
