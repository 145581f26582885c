"""The questions Ladle asks. Rasa's form holds the open one."""

from collections.abc import Sequence

from actions import phrases
from actions.accounts.places import places
from actions.dialogue import Question
from actions.statements import ALLERGY
from actions.turn import Turn
from actions.whom import Whom
from actions.wording import listed, words
from engine.advice.narrowing import narrowing_question
from engine.advice.search import Search
from engine.health.changes import Change
from engine.requirements import Requirement

YES_OR_NO = ("Yes", "No")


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


def ask_about_allergen(turn: Turn, whom: Whom | None = None) -> None:
    if not turn.reading.about(*ALLERGY) and not (turn.answered and turn.answered.requirements):
        turn.ask(Question(name="allergen", text=words("questions.allergen"), whom=whom))


def ask_about_suspicion(turn: Turn, suspected: list[Requirement]) -> None:
    if suspected:
        foods = listed(phrases.kind_of_fact(each)[1] for each in suspected)
        text = words("questions.suspicion", foods=foods)
        turn.ask(Question(name="suspicion", text=text, answers=YES_OR_NO, requirements=tuple(suspected)))


def ask_to_remove(turn: Turn, requirements: Sequence[Requirement], changes: Sequence[Change] = ()) -> None:
    if not (requirements or changes):
        return
    if (earlier := turn.dialogue.question) and earlier.name == "removal":
        requirements, changes = [*earlier.requirements, *requirements], [*earlier.changes, *changes]
    turn.dialogue.question = Question(
        name="removal",
        text=words("questions.removal", facts=at_stake(turn, requirements, changes)),
        answers=YES_OR_NO,
        requirements=tuple(requirements),
        changes=tuple(changes),
    )


def at_stake(turn: Turn, requirements: Sequence[Requirement], changes: Sequence[Change]) -> str:
    facts = [phrases.fact(each, turn.profile) for each in requirements]
    return listed([*facts, *(phrases.removed(each, turn.profile, turn.calendar_day) for each in changes)])


def ask_to_delete(turn: Turn) -> None:
    if len(identities := turn.account.identities()) > 1:
        turn.say("accounts.deleted_everywhere", places=places(identities))
    turn.dialogue.question = Question(name="deletion", text=words("questions.deletion"), answers=YES_OR_NO)


def ask_to_discard(turn: Turn, recipes: list[str], what: str) -> None:
    turn.ask(
        Question(
            name="discarding", text=words("questions.discarding", what=what), answers=YES_OR_NO, recipes=tuple(recipes)
        )
    )


def ask_to_unrate(turn: Turn) -> None:
    turn.ask(Question(name="unrating", text=words("taste.unrating"), answers=YES_OR_NO))


def ask_to_narrow(turn: Turn, search: Search) -> None:
    request = turn.dialogue.request
    if not turn.dialogue.question and (narrowing := narrowing_question(search, request.asked)):
        request.asked.append(narrowing.name)
        answers = [phrases.describe(ask) for ask in narrowing.answers]
        text = words(f"questions.narrow_{narrowing.name}", answers=listed(answers, "or"))
        turn.ask(Question(name=narrowing.name, text=text, answers=tuple(answers)))
