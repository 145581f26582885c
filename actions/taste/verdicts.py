"""Storing what people say of meals that they have had, and reading it back."""

from collections.abc import Sequence
from datetime import timedelta

from actions import phrases
from actions.dialogue import Question
from actions.profile.table import eater
from actions.questions import ask_to_unrate
from actions.statements import Verdict
from actions.taste.harm import after_harm
from actions.taste.rated import candidates
from actions.turn import Turn
from actions.wording import counted, quoted, words
from engine.asks import With
from engine.requirements import Requirement, Strength
from engine.taste.opinions import BEST_STARS, LIKED_STARS, MIDDLING_STARS, MOST_TAGS, Opinion

MOST_CANDIDATES = 5
STARS = tuple(counted(stars, "star") for stars in range(5, 0, -1))


def record_verdicts(turn: Turn) -> None:
    """A verdict that names no meal is about the same one as the verdict before it."""
    recipes, turn.dialogue.rated = turn.dialogue.rated, ()
    if turn.intent != "emergency" and any(each.harm == "reaction" for each in turn.reading.verdicts):
        turn.say("taste.reaction")
    for verdict in _with_pending(turn) if turn.reading.verdicts else ():
        if verdict.forgets and verdict.everything and not (verdict.place or verdict.terms):
            ask_to_unrate(turn)
        elif len(recipes := candidates(turn, verdict, recipes)) == 1 or (verdict.everything and recipes):
            for recipe in recipes:
                _record(turn, verdict, recipe)
        elif turn.intent != "emergency":
            _ask_which(turn, verdict, recipes)
            recipes = ()


def describe(opinion: Opinion) -> str:
    """As in "2 stars, “too greasy”, never again"."""
    parts = [
        phrases.stars(opinion.stars) if opinion.stars else words("taste.cooked") if opinion.cooked else "",
        quoted(tag.words for tag in opinion.tags),
        words("taste.never_again") if opinion.never_again else "",
    ]
    return ", ".join(filter(None, parts))


def take_back_opinions(turn: Turn, earlier: Sequence[Opinion]) -> None:
    """What choosing and skipping hinted at is taken back without a word."""
    for old in earlier:
        if describe(old) != describe(turn.opinions.of(old.recipe, old.owner)) and old.recipe in turn.catalogue.rows:
            turn.say(
                "taste.restored" if describe(old) else "taste.unrated",
                title=turn.title(old.recipe),
                verdict=describe(old),
            )
        turn.opinions.revise(old)


def _with_pending(turn: Turn) -> list[Verdict]:
    """A short message completes an earlier verdict: it says which meal that was for, or how it was."""
    dialogue, question = turn.dialogue, turn.answered
    first, *rest = turn.reading.verdicts
    if first.corrects and dialogue.verdict and dialogue.history:
        take_back_opinions(turn, dialogue.history[-1].opinions)
        return [dialogue.verdict.of_meal(first)]
    if question and question.verdict and question.name == "which" and not (first.stars or first.never_again):
        return [question.verdict.of_meal(first), *rest]
    if question and question.verdict and question.name == "stars" and not (first.whom or first.place or first.terms):
        return [first.model_copy(update={"whom": question.verdict.whom}), *rest]
    return [first, *rest]


def _record(turn: Turn, verdict: Verdict, recipe: str) -> None:
    dialogue = turn.dialogue
    if recipe in dialogue.on_show.recipes and recipe != dialogue.on_show.focus:
        dialogue.on_show.focus, dialogue.on_show.servings = recipe, None
    dialogue.rated, dialogue.verdict = (recipe,), verdict
    old = turn.opinions.of(recipe, eater(turn, verdict.whom))
    title = turn.title(old.recipe)
    if verdict.harm:
        turn.opinions.revise(old._replace(stars=None, never_again=True, tags=()), aloud=True)
        after_harm(turn, verdict, recipe, old.owner)
    elif verdict.forgets and verdict.tags:
        wishes = {tag.wish or tag.words for tag in verdict.tags}
        kept = tuple(tag for tag in old.tags if (tag.wish or tag.words) not in wishes)
        turn.opinions.revise(old._replace(tags=kept), aloud=True)
        turn.say("taste.untagged", tags=quoted(tag.words for tag in verdict.tags), title=title)
    elif verdict.forgets or verdict.never_again is False:
        name = "taste.not_rated" if not old.tried else "taste.unrated" if verdict.forgets else "taste.welcome_back"
        turn.say(name, title=title)
        turn.opinions.revise(
            Opinion(old.recipe, old.owner) if verdict.forgets else old._replace(never_again=False), aloud=True
        )
    elif verdict.stars and verdict.stars > BEST_STARS:
        _ask_for_stars(turn, verdict, words("taste.scale", title=title))
    else:
        new = _revised(turn, old, verdict)
        if new.tried and (verdict.stars or new != old):
            turn.opinions.revise(new, aloud=True)
            turn.say("taste.noted", title=title, verdict=describe(new), who=phrases.for_diner(new.owner, turn.profile))
        if verdict.revises or not (new.stars or new.never_again or turn.quizzing):
            _ask_for_stars(turn, verdict, words("taste.how_was_it", title=title))


def _revised(turn: Turn, old: Opinion, verdict: Verdict) -> Opinion:
    """Saying twice that it was cooked is cooking it once. A good rating lifts a ban."""
    day = None if verdict.days_ago is None else turn.today - timedelta(days=verdict.days_ago)
    is_news = day and (not old.eaten_on or (verdict.cooked and day > old.eaten_on))
    is_near = old.stars and verdict.stars and abs(old.stars - verdict.stars) <= 0.5
    echoes = is_near and not verdict.in_figures and old.rated_on == turn.today  # "lovely", after 5 stars
    forgiven = (verdict.stars or 0) > MIDDLING_STARS
    return old._replace(
        stars=old.stars if echoes else verdict.stars or old.stars,
        never_again=verdict.never_again or (old.never_again and not forgiven),
        tags=tuple(dict.fromkeys([*old.tags, *verdict.tags]))[-MOST_TAGS:],
        cooked=old.cooked + bool(is_news),
        eaten_on=day if is_news else old.eaten_on,
        rated_on=turn.today if verdict.stars or verdict.never_again else old.rated_on,
    )


def _ask_for_stars(turn: Turn, verdict: Verdict, text: str) -> None:
    if turn.intent == "rate_meal" and not any(each.harm for each in turn.reading.verdicts):
        turn.ask(Question(name="stars", text=text, answers=STARS, verdict=verdict))


def _ask_which(turn: Turn, verdict: Verdict, recipes: tuple[str, ...]) -> None:
    """A good word for a dish that Ladle never offered is a liking for that dish."""
    dishes = [term for term in verdict.terms if turn.catalogue.vocabulary.facet(term.topic) == "dish"]
    unfamiliar = not set(recipes) & set(turn.familiar)
    if unfamiliar and dishes and (verdict.stars or 0) >= LIKED_STARS and not verdict.in_figures:
        liking = Requirement(ask=With(any_of=(dishes[-1],)), strength=Strength.WISH, owner=eater(turn, verdict.whom))
        if not turn.profile.keep(liking):
            turn.say("facts.noted", facts=phrases.summary([liking], turn.profile))
            return
    if turn.intent != "rate_meal":
        turn.say("taste.unclear")
        return
    if recipes and list(recipes) != turn.dialogue.on_show.recipes:
        recipes = recipes[:MOST_CANDIDATES]
        turn.dialogue.on_show = turn.dialogue.on_show.replaced_by(list(recipes))
    lines = [words("meals.bare_entry", number=number, title=turn.title(each)) for number, each in enumerate(recipes, 1)]
    answers = tuple(str(number) for number in range(1, len(recipes) + 1))
    turn.ask(
        Question(
            name="which",
            text="\n".join([words("taste.which" if recipes else "taste.unknown"), *lines]),
            answers=answers,
            verdict=verdict,
        )
    )
    turn.attach(understood=False)
