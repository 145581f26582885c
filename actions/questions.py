"""The questions Ladle asks, and what a yes or a no does. Rasa's form holds the open one."""

from collections.abc import Sequence

from actions import phrases
from actions.accounts.places import places
from actions.dialogue import Dialogue, OnShow, Question
from actions.statements import ALLERGY, SomeAllergy, Stance
from actions.turn import Turn
from actions.whom import Whom
from actions.wording import counted, listed, words
from engine.advice.narrowing import narrowing_question
from engine.advice.search import Search
from engine.health.changes import Change
from engine.kitchen import Kitchen
from engine.people import Profile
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
        text=words("questions.removal", facts=_at_stake(turn, requirements, changes)),
        answers=YES_OR_NO,
        requirements=tuple(requirements),
        changes=tuple(changes),
    )


def _at_stake(turn: Turn, requirements: Sequence[Requirement], changes: Sequence[Change]) -> str:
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


def settle(turn: Turn, question: Question) -> None:
    """What the message means for the question that was open. It need not answer it."""
    reading, profile = turn.reading, turn.profile
    decided = [each for each in question.requirements if each in profile.requirements]
    facts = _at_stake(turn, decided, question.changes)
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
            turn.unrate(each for each in turn.opinions.values() if each.recipe in question.recipes)
            turn.dialogue.history, turn.leaves_no_step = [], True  # or "undo" would seem to bring them back
            turn.dialogue.on_show, turn.dialogue.request.open = OnShow(), False  # or its numbers would have shifted
            turn.reshelve()
            turn.say("own.deleted", recipes=titles[0] if len(titles) == 1 else counted(len(question.recipes), "recipe"))
        case "unrating", True if only_answers:
            turn.unrate(turn.opinions.values())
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
