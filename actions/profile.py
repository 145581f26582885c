"""Showing, exporting and undoing what Ladle knows about a person."""

from dataclasses import asdict

from actions import phrases
from actions.questions import ask_to_remove
from actions.recommend import offer_meals
from actions.reply import ProfileView
from actions.turn import Turn
from actions.wording import capitalised, listed, words
from engine.asks import Without
from engine.food.vocabulary import vocabulary
from engine.people import Profile
from engine.requirements import Requirement, Strength
from engine.store.accounts import PRIVATE


def show_profile(turn: Turn) -> None:
    profile, request = turn.profile, turn.dialogue.request
    owners = dict.fromkeys(each.owner for each in profile.requirements)
    lines = [
        phrases.summary((each for each in profile.requirements if each.owner == owner), profile) for owner in owners
    ]
    if not profile_view(profile).allergies and profile.allergy_question == "answered":
        lines.insert(0, words("profile.no_allergies"))
    if away := [diner for diner in profile.diners if diner not in turn.table]:
        lines.append(words("profile.away", names=listed(map(phrases.who, away))))
    if asked := phrases.describe_all(each for each in request.requirements if each.strength is not Strength.WISH):
        lines.append(words("profile.request", asks=asked))
    if lines:
        turn.utter("\n".join([words("profile.heading"), *(f"- {capitalised(line)}." for line in lines)]))
    turn.say("profile.transcript" if lines else "profile.empty")


def export_data(turn: Turn) -> None:
    messages = [asdict(exchange) | {"reply": exchange.reply["text"]} for exchange in turn.account.exchanges(PRIVATE)]
    show_profile(turn)
    turn.say("profile.exported")
    turn.attach(
        export={
            "profile": turn.profile.model_dump(mode="json"),
            "dialogue": turn.dialogue.model_dump(mode="json"),
            "messages": messages,
        }
    )


def undo(turn: Turn) -> None:
    dialogue, profile = turn.dialogue, turn.profile
    if not dialogue.history:
        turn.say("profile.nothing_to_undo")
        return
    turn.undoing = True
    step = dialogue.history.pop()
    added = [each for each in step.added if each in profile.requirements]
    restored = {(each.owner, each.subject) for each in step.removed if each.strength is Strength.SAFETY}
    allergies = [
        each for each in added if each.strength is Strength.SAFETY and (each.owner, each.subject) not in restored
    ]
    undone = [each for each in added if each not in allergies]
    lines = [words("facts.forgotten", facts=listed(phrases.fact(each, profile) for each in undone))] if undone else []
    profile.drop(undone)
    profile.diners += [diner for diner in step.diners if diner.id not in {each.id for each in profile.diners}]
    for requirement in step.removed:
        profile.keep(requirement)
    lines += [words("profile.restored", facts=phrases.summary(step.removed, profile))] if step.removed else []
    if step.answered and not allergies:
        profile.allergy_question = "asked"
        lines.append(words("profile.unanswered"))
    step.request.joining += [
        diner for diner in dialogue.request.joining if any(each.owner == diner for each in allergies)
    ]
    dialogue.request, dialogue.on_show = step.request, step.on_show
    ask_to_remove(turn, allergies)
    if lines or not allergies:
        turn.utter(" ".join([words("profile.undone"), *lines]))
    if dialogue.request.open and not allergies:
        offer_meals(turn)


def profile_view(profile: Profile) -> ProfileView:
    view = ProfileView()
    lists = {"never": view.dislikes, "dislike": view.dislikes, "like": view.likes, "diet": view.diets}
    for requirement in (each for each in profile.requirements if each.owner is None):
        kind, name = phrases.kind_of_fact(requirement)
        if isinstance(requirement.ask, Without) and requirement.strength is Strength.SAFETY:
            view.allergies += [each for each in phrases.allergy_names(requirement.ask) if each not in view.allergies]
        elif kind in lists:
            lists[kind].append(name.lower())
    return view


def excluded(requirements: list[Requirement]) -> list[str]:
    """The foods that are ruled out, by Ladle's names and the person's own."""
    names = []
    for ask in (each.ask for each in requirements if each.strength is not Strength.WISH):
        topics = [topic for topic in ask.ruled_out(vocabulary()) if vocabulary().facet(topic) in ("food", "dish")]
        names += [vocabulary().allergens.get(topic, topic) for topic in topics]
        names += [ask.term.said] if topics and isinstance(ask, Without) else []
    return list(dict.fromkeys(names))
