"""Undoing the last turn that changed something."""

from actions import phrases
from actions.accounts.codes import cancel_codes, holds_a_code
from actions.dialogue import OF_CONSEQUENCE, Step
from actions.diary.edits import take_back
from actions.health.phrases import contents
from actions.health.removing import apply_or_ask
from actions.leftovers.logging import restore_trays
from actions.meals.recommend import offer_meals
from actions.meals.references import referred
from actions.plans.keeping import restore_kitchen
from actions.questions import ask_to_remove
from actions.recipes.opening import open_recipe
from actions.taste.quickstart import quick_start
from actions.taste.verdicts import take_back_opinions
from actions.turn import Turn
from actions.wording import listed, some_of, words
from engine.food.entries import entries_of
from engine.requirements import Requirement, Strength

MOST_NAMED = 5


def undo(turn: Turn) -> None:
    dialogue = turn.dialogue
    turn.leaves_no_step = True
    if turn.answered and turn.answered.name in OF_CONSEQUENCE:
        return  # leaving that question unanswered was all the undoing meant
    if turn.dialogue_before.last_intent == "manage_account" and holds_a_code(turn):
        cancel_codes(turn)
        return
    if not dialogue.history:
        turn.say("profile.nothing_to_undo")
        return
    step, before = dialogue.history.pop(), turn.table
    was_adapted = step.on_show.versions != dialogue.on_show.versions and dialogue.on_show.focus and step.on_show.focus
    guarded = _guarded(turn, step)
    only_rated = (
        (step.opinions or step.diary or step.leftovers)
        and not (step.added or step.removed)
        and step.request == dialogue.request
        and step.dial is None
    )
    lines = [*_restore_profile(turn, step, guarded), *_restore_recipes(turn, step), *_remove_tables(turn, step)]
    lines += [*_restore_charts(turn, step), *take_back(turn, step.diary)]
    turn.reread_resolutions()
    lines += restore_trays(turn, step.leftovers) if step.leftovers else []
    waiting = guarded or dialogue.question
    if step.kitchen is not None and (step.kitchen_edited or not waiting):
        lines += restore_kitchen(turn, step.kitchen)

    # Whoever's allergy awaits confirmation stays at the table, or it would stop counting all the same.
    owners = {each.owner for kept in (guarded, step.changes) for each in kept if each.owner} & {
        diner.id for diner in before
    }
    dialogue.request, dialogue.on_show = step.request, step.on_show
    dialogue.request.away = [diner for diner in step.request.away if diner not in owners]
    dialogue.request.joining = sorted({*step.request.joining, *owners})
    if gone := [diner for diner in before if diner.id not in {each.id for each in turn.table}]:
        lines.append(words("facts.away", names=listed(map(phrases.who, gone))))

    ask_to_remove(turn, guarded)
    if lines or not waiting:
        turn.utter(" ".join([words("profile.undone"), *lines]))
    take_back_opinions(turn, step.opinions)
    if turn.quizzing:
        quick_start(turn)
    elif was_adapted and not waiting and (rows := referred(turn)[:1]):
        open_recipe(turn, rows[0])
    elif dialogue.request.open and not waiting and not only_rated:
        offer_meals(turn)


def _guarded(turn: Turn, step: Step) -> list[Requirement]:
    """The safety requirements that undoing would remove or loosen."""
    return [each for each in step.added if each in turn.profile.requirements and each.strength is Strength.SAFETY]


def _restore_profile(turn: Turn, step: Step, guarded: list[Requirement]) -> list[str]:
    profile, lines = turn.profile, []
    if undone := [each for each in step.added if each in profile.requirements and each not in guarded]:
        lines.append(words("facts.forgotten", facts=listed(phrases.fact(each, profile) for each in undone)))
        profile.drop(undone)
    earlier = {diner.id: diner for diner in step.diners}
    profile.diners = [earlier.get(diner.id, diner) for diner in profile.diners]
    if restored := [each for each in step.removed if not profile.keep(each)]:
        lines.append(words("profile.restored", facts=phrases.summary(restored, profile)))
    if step.dial is not None:
        profile.dial = step.dial
        lines.append(words("taste.dial_back", setting=phrases.dial(step.dial)))
    if step.answered and not guarded:
        profile.allergy_question = "asked"
        lines.append(words("profile.unanswered"))
    return lines


def _restore_charts(turn: Turn, step: Step) -> list[str]:
    lines, day = [], turn.calendar_day
    for change in apply_or_ask(turn, [each.reversed for each in step.changes]):
        if contents(change.removed, day):
            lines.append(words("facts.forgotten", facts=phrases.removed(change, turn.profile, day)))
        if restored := contents(change.added, day):
            lines.append(words("profile.restored", facts=listed(restored)))
    return lines


def _remove_tables(turn: Turn, step: Step) -> list[str]:
    turn.account.foods.remove([name for name, is_new in step.tables.items() if is_new])
    return [
        words("own.table_removed" if is_new else "own.table_kept", table=name) for name, is_new in step.tables.items()
    ]


def _restore_recipes(turn: Turn, step: Step) -> list[str]:
    """One that has since been deleted stays so."""
    box = turn.account.recipes
    stored = box.drafts(step.drafts)
    added = {recipe: draft for recipe, draft in stored.items() if step.drafts[recipe] is None}
    earlier = {recipe: draft for recipe, draft in step.drafts.items() if draft and recipe in stored}
    box.remove(added)
    box.put(entries_of([*earlier.items()]))
    turn.reshelve()
    return [
        words(name, what=listed(some_of([draft.title for draft in drafts.values()], MOST_NAMED)))
        for name, drafts in (("own.taken_back", added), ("own.put_back", earlier))
        if drafts
    ]
