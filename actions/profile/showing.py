"""Showing and exporting what Ladle knows about a person."""

from datetime import date

from actions import phrases
from actions.accounts import places
from actions.advice.known import resolved_lines
from actions.diary import context as diary
from actions.groups import memberships
from actions.health import phrases as health
from actions.health.views import lab_view
from actions.plans.keeping import known
from actions.profile.known import fact_view, facts
from actions.reply import ProfileView, RatingView
from actions.turn import Turn
from actions.wording import capitalised, counted, listed, words
from engine.asks import Without
from engine.food.vocabulary import vocabulary
from engine.health.regimen import regimen
from engine.people import Profile
from engine.requirements import Requirement, Strength
from engine.taste.health import USUAL_DIAL

MOST_TITLES = 5


def show_profile(turn: Turn) -> None:
    profile, request = turn.profile, turn.dialogue.request
    owners = dict.fromkeys(each.owner for each in profile.requirements)
    lines = [
        phrases.summary((each for each in profile.requirements if each.owner == owner), profile) for owner in owners
    ]
    has_none = not profile_view(profile, turn.calendar_day).allergies and profile.allergy_question == "answered"
    lines += [
        words(
            "health.chart",
            whose=phrases.possessive(chart.owner, profile),
            facts=", ".join(health.contents(chart, turn.calendar_day)),
        )
        for chart in profile.charts
    ]
    lines += resolved_lines(turn)
    held, lines = lines, []
    if away := [diner for diner in profile.diners if diner not in turn.table]:
        lines.append(words("profile.away", names=listed(map(phrases.who, away))))
    if asked := phrases.describe_all(each for each in request.requirements if each.strength is not Strength.WISH):
        lines.append(words("profile.request", asks=asked))
    if recipes := turn.own_shelf.recipes:
        titles = (
            [recipe.title for recipe in recipes] if len(recipes) <= MOST_TITLES else [counted(len(recipes), "recipe")]
        )
        lines.append(words("profile.own", things=listed(titles)))
    if foods := len(turn.account.foods):
        lines.append(words("profile.own", things=counted(foods, "food")))
    lines += [*known(turn), *diary.known(turn), *memberships.known(turn), *places.known(turn)]
    if tried := set(turn.opinions.tried):
        lines.append(words("taste.count", recipes=counted(len(tried), "recipe")))
    if has_none or held or lines or profile.dial != USUAL_DIAL:
        lines.append(words("taste.dial_known", setting=phrases.dial(profile.dial)))
    if turn.dial != profile.dial:
        lines.append(words("taste.dial_known_today", setting=phrases.dial(turn.dial)))
    if lines:
        turn.utter("\n".join([words("profile.heading"), *_bullets([words("profile.no_allergies")] * has_none)]))
        if held:
            turn.utter("\n".join(_bullets(held)), view="facts")
        turn.utter("\n".join(_bullets(lines)))
    turn.say("profile.transcript" if lines else "profile.empty")
    turn.fields["facts"] = [fact_view(turn, each) for each in facts(turn)]


def _bullets(lines: list[str]) -> list[str]:
    return [f"- {capitalised(line)}." for line in lines]


def profile_view(profile: Profile, today: date) -> ProfileView:
    chart = profile.chart()
    view = ProfileView(
        dial=profile.dial + 1,
        conditions=[name.lower() for name in health.condition_names(chart)],
        medicines=[name.lower() for name in health.medicine_names(chart)],
        limits=health.daily_limits(chart.limits),
        labs=[*map(lab_view, regimen(chart, today).assessments if chart.results else ())],
    )
    lists = {
        "never": view.dislikes,
        "dislike": view.dislikes,
        "like": view.likes,
        "diet": view.diets,
        "rule": view.limits,
    }
    for requirement in (each for each in profile.requirements if each.owner is None):
        kind, name = phrases.kind_of_fact(requirement)
        if isinstance(requirement.ask, Without) and requirement.is_allergy:
            view.allergies += [each for each in phrases.allergy_names(requirement.ask) if each not in view.allergies]
        elif kind in lists:
            lists[kind].append(name.lower())
    return view


def ratings_view(turn: Turn) -> list[RatingView]:
    """The opinions that this turn changed, as they now stand."""
    return [
        RatingView(
            id=each.recipe,
            title=turn.title(each.recipe),
            who=None if each.owner is None else phrases.who(turn.profile.diner(each.owner)),
            stars=each.stars,
            never_again=each.never_again,
            cooked=each.cooked,
            tags=[tag.words for tag in each.tags],
        )
        for each in turn.opinions.revised
        if each.tried and each.recipe in turn.catalogue.rows
    ]


def excluded(requirements: list[Requirement]) -> list[str]:
    """The foods that are ruled out, by Ladle's names and the person's own."""
    names = []
    for ask in (each.ask for each in requirements if each.strength is not Strength.WISH):
        topics = [topic for topic in ask.ruled_out(vocabulary()) if vocabulary().facet(topic) in ("food", "dish")]
        names += [vocabulary().allergens.get(topic, topic) for topic in topics]
        names += [ask.term.said] if topics and isinstance(ask, Without) else []
    return list(dict.fromkeys(names))
