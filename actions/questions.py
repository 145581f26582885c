"""The questions Ladle asks, and what a yes or a no does. Rasa's form holds the open one."""

from actions import phrases
from actions.dialogue import Dialogue, Question
from actions.statements import Stance
from actions.turn import Turn
from actions.wording import listed, words
from engine.advice.narrowing import narrowing_question
from engine.advice.search import Search
from engine.people import Profile
from engine.requirements import Requirement

_YES_OR_NO = ("Yes", "No")


def put_question(turn: Turn) -> None:
    if question := turn.dialogue.question:
        turn.utter(question.text)
        turn.attach(suggestions=list(question.answers))


def ask_about_allergies(turn: Turn) -> None:
    """Once, and never again."""
    if turn.profile.allergy_question == "unasked" and not turn.dialogue.question:
        turn.profile.allergy_question = "asked"
        turn.ask(
            Question(name="allergies", text=words("questions.allergies"), answers=(words("questions.no_allergies"),))
        )


def ask_about_allergen(turn: Turn) -> None:
    if not turn.reading.about(Stance.ALLERGIC, Stance.MAYBE_ALLERGIC):
        turn.ask(Question(name="allergen", text=words("questions.allergen")))


def ask_about_suspicion(turn: Turn, suspected: list[Requirement]) -> None:
    if suspected:
        foods = listed(phrases.kind_of_fact(each)[1] for each in suspected)
        text = words("questions.suspicion", foods=foods)
        turn.ask(Question(name="suspicion", text=text, answers=_YES_OR_NO, requirements=tuple(suspected)))


def ask_to_remove(turn: Turn, allergies: list[Requirement]) -> None:
    if not allergies:
        return
    earlier = turn.dialogue.question
    allergies = [*(earlier.requirements if earlier and earlier.name == "removal" else ()), *allergies]
    text = words("questions.removal", facts=listed(phrases.fact(each, turn.profile) for each in allergies))
    turn.dialogue.question = Question(name="removal", text=text, answers=_YES_OR_NO, requirements=tuple(allergies))


def ask_to_delete(turn: Turn) -> None:
    turn.dialogue.question = Question(name="deletion", text=words("questions.deletion"), answers=_YES_OR_NO)


def ask_to_narrow(turn: Turn, search: Search) -> None:
    request = turn.dialogue.request
    if not turn.dialogue.question and (narrowing := narrowing_question(search, request.asked)):
        request.asked.append(narrowing.name)
        answers = [phrases.describe(ask) for ask in narrowing.answers]
        text = words(f"questions.narrow_{narrowing.name}", answers=listed(answers, "or"))
        turn.ask(Question(name=narrowing.name, text=text, answers=tuple(answers)))


def settle(turn: Turn, question: Question, *, yes: bool) -> None:
    profile = turn.profile
    decided = [each for each in question.requirements if each in profile.requirements]
    facts = listed(phrases.fact(each, profile) for each in decided)
    whole_message = turn.intent in ("affirm", "deny")
    match question.name, yes:
        case "allergies" | "allergen", False if whole_message or not turn.reading.about(Stance.ALLERGIC):
            profile.allergy_question, turn.table_changed = "answered", True
            turn.say("facts.no_allergies")
        case "allergies" | "allergen", True if whole_message:
            ask_about_allergen(turn)
        case "suspicion", True:
            confirmed = [each.model_copy(update={"unconfirmed": False}) for each in decided]
            for requirement in confirmed:
                profile.keep(requirement)
            turn.say("facts.noted", facts=phrases.summary(confirmed, profile))
        case ("suspicion", False) | ("removal", True) if whole_message or turn.reading.answer_is_plain:
            profile.drop(decided)
            request, gone = turn.dialogue.request, {each.subject for each in decided}
            request.requirements = [each for each in request.requirements if each.subject not in gone]
            turn.table_changed = True
            turn.say("facts.forgotten", facts=facts)
        case "removal", _:
            turn.say("questions.kept", facts=facts)
        case "deletion", True if whole_message:
            turn.erased = turn.undoing = True
            turn.profile, turn.dialogue = Profile(), Dialogue()
            turn.say("profile.deleted")
        case "deletion", _:
            turn.say("profile.not_deleted")
