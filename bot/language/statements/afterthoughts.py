"""Short messages that amend an allergy which was just told. Read alone, "kiwi too" would ask for kiwi."""

from actions.statements import ALLERGY, About, Context, Stance
from bot.language.clauses import ASKING, PEOPLE, Clause
from bot.language.marks import roles
from bot.language.phrasing import Outline
from bot.language.statements.people import phrasing
from engine.food.vocabulary import vocabulary

_OTHER_TALK = ASKING | PEOPLE - {"self"} | roles("dish ate have like dislike fine ok negation")
_CHATTER = roles("be have it yes oops correction comma now")


def read_afterthought(whole: Clause, context: Context) -> list[About]:
    added = _one_more(whole, context) or _one_after_all(whole, context)
    return added or _outgrown(whole, context.last) or _narrowed(whole, context.last)


def _one_more(whole: Clause, context: Context) -> list[About]:
    """Once something else has been said, it takes more than "too", and the food is asked about."""
    if not (talk := context.allergy_talk):
        return []
    outline, said, last = Outline(whole), phrasing(), context.last
    if talk.removed and said.both.fullmatch(whole.text):
        return [About(stance=Stance.ALLERGIC, terms=talk.removed, whom=talk.whom)]
    follows_it = not talk.messages_since and (not last or last.stance in (*ALLERGY, Stance.NOT_ALLERGIC))
    adds = said.overlooked.search(outline.text) or (follows_it and said.adding.search(outline.text))
    may_explain = follows_it and said.overlooked.search(outline.text) and not whole.has(*_OTHER_TALK)
    if not (adds and outline.foods and (may_explain or not said.around_an_addition.sub("", outline.text).strip())):
        return []
    is_sure = follows_it and last and last.stance is Stance.ALLERGIC and not whole.has("hedge")
    stance = Stance.ALLERGIC if is_sure else Stance.MAYBE_ALLERGIC
    return [About(stance=stance, terms=listed.terms, whom=talk.whom) for listed in outline.foods.values()]


def _one_after_all(whole: Clause, context: Context) -> list[About]:
    """As in "except peanuts", just after "no allergies"."""
    if not (context.had_none and whole.has("except") and whole.is_only(_CHATTER | roles("except food and filler"))):
        return []
    return [About(stance=Stance.MAYBE_ALLERGIC, terms=listed.terms) for listed in Outline(whole).foods.values()]


def _outgrown(whole: Clause, last: About | None) -> list[About]:
    """As in "he's outgrown it"."""
    if not (last and last.stance in ALLERGY and whole.has("ceased") and not whole.is_worded_as_question):
        return []
    is_theirs = whole.is_only(_CHATTER | {"ceased", "pronoun" if last.whom else "self"})
    return [last.model_copy(update={"stance": Stance.NOT_ALLERGIC})] * is_theirs


def _narrowed(whole: Clause, last: About | None) -> list[About]:
    """As in "not all nuts, just cashews"."""
    if not (last and last.stance in ALLERGY and phrasing().narrowing.fullmatch((outline := Outline(whole)).text)):
        return []
    named = [*outline.foods.values()][-1]
    wider = {topic for term in last.terms for topic in (term.topic, *vocabulary().as_allergy(term.topic))}
    if any(topic in wider or wider.isdisjoint(vocabulary().kinds(topic)) for topic in named.topics):
        return []
    return [
        About(stance=Stance.ALLERGIC, terms=named.terms, whom=last.whom),
        last.model_copy(update={"stance": Stance.NOT_ALLERGIC}),
    ]
