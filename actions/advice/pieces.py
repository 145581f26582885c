"""From what a review found to pieces of advice that can be shown, answered and kept to."""

from typing import Literal, NamedTuple

from actions.advice import evidence
from actions.advice.keeping import Diarist
from actions.digests import digest
from actions.reply import AdviceView
from actions.wording import capitalised, words
from engine.asks import Ask, Leans, Term, With, Without
from engine.diary.resolutions import Piece
from engine.diary.retrospect.results import Change, Gap
from engine.food.measures import MEASURES, Direction
from engine.food.names import key
from engine.food.vocabulary import vocabulary
from engine.health.targets import ENERGY
from engine.plans.brief import Rule, When
from engine.requirements import Requirement, Strength

MOST_REMEMBERED = 12
GAP_ASKS: dict[str, Ask] = {
    "alcohol": Without(term=Term.of("alcohol")),
    "fruit and vegetables": With(any_of=(Term.of("vegetable"),)),
}

_CHANGES: dict[str, Literal["less", "more", "swap"]] = {"less": "less", "swap": "swap"}


class Advised(NamedTuple):
    piece: Piece
    evidence: str


def of_change(diarist: Diarist, change: Change, earlier: str, foods: tuple[str, ...] | None) -> Advised:
    worded = _in_own_words(diarist, change)
    title, item = evidence.title(worded), evidence.subject(worded) or "exercise"
    piece = Piece(
        key=change.key,
        item=item,
        change=_CHANGES.get(change.action, "more"),
        title=title,
        foods=foods,
        cuts=change.measure == ENERGY and change.effect > 0,
        rules=tuple(Rule(when=when, requirement=_wish(diarist, ask, title)) for ask, when in _asks(change)),
    )
    return Advised(piece, evidence.evidence(diarist, worded, earlier))


def of_gap(diarist: Diarist, gap: Gap) -> Advised:
    title = evidence.gap_title(gap)
    ask = Leans(measure=gap.topic, direction=gap.action) if gap.topic in MEASURES else GAP_ASKS.get(gap.topic)
    piece = Piece(
        key=gap.key,
        item=evidence.gap_subject(gap),
        change=gap.action,
        title=title,
        cuts=(gap.topic, gap.action) in ((ENERGY, "less"), ("fat_g", "less"), ("activity", "more")),
        rules=(Rule(requirement=_wish(diarist, ask, title)),) if ask else (),
    )
    return Advised(piece, evidence.gap_evidence(diarist, gap))


def offer(diarist: Diarist, advised: list[Advised]) -> None:
    pieces, turn = [each.piece for each in advised], diarist.turn
    older = [each for each in diarist.resolutions.offered if each.key not in {piece.key for piece in pieces}]
    diarist.note(offered=[*pieces, *older][:MOST_REMEMBERED])
    turn.fields["advice"] = views = [_view(diarist, each) for each in advised]
    lines = [f"{place}. {each.text}" for place, each in enumerate(views, 1)] if len(views) > 1 else [views[0].text]
    turn.utter("\n".join(lines), view="advice")


def tap_key(owner: int | None, piece: Piece) -> str:
    return digest("advice", owner, piece.key)


def is_about(piece: Piece, item: str) -> bool:
    """Whoever says "chocolate" means their milk chocolate too."""
    return bool(item) and set(key(item).split()) <= set(key(piece.item).split())


def _in_own_words(diarist: Diarist, change: Change) -> Change:
    replaced = change.replaced and change.replaced._replace(item=diarist.word_for(change.replaced.item))
    return change._replace(item=diarist.word_for(change.item), replaced=replaced)


def _view(diarist: Diarist, advised: Advised) -> AdviceView:
    piece, title = advised.piece, capitalised(advised.piece.title)
    return AdviceView(
        key=tap_key(diarist.owner, piece),
        item=piece.item,
        change=piece.change,
        text=words("advice.piece", title=title, evidence=advised.evidence),
        title=title,
        evidence=advised.evidence,
        who=None if diarist.owner is None else diarist.who,
    )


def _asks(change: Change) -> list[tuple[Ask, When]]:
    """More of a food is wished for only at the meal where it was eaten, or every dinner would have apples in it."""
    meal = change.setting.meal
    if change.subject == "meal":
        direction: Direction = "less" if change.action == "less" else "more"
        when = When.model_validate({"weekdays": change.setting.weekdays, "mealtimes": [*filter(None, [change.item])]})
        return [(Leans(measure=change.measure, direction=direction), when)]
    if change.subject != "food":
        return []
    less = _term(change.item) if change.action != "more" else None
    more = _term(change.replaced.item) if change.replaced else None if change.action != "more" else _term(change.item)
    if less and more and less.topic in vocabulary().traces(more.topic):  # whole milk and skimmed
        return []
    asks: list[tuple[Ask, When]] = [(Without(term=less), When())] if less else []
    return [*asks, (With(any_of=(more,)), When(mealtimes=(meal,)))] if more and meal else asks


def _term(item: str) -> Term | None:
    topic = vocabulary().find(item)
    return Term(topic=topic.name, said=item) if topic and topic.facet in ("food", "dish") else None


def _wish(diarist: Diarist, ask: Ask, title: str) -> Requirement:
    return Requirement(ask=ask, strength=Strength.WISH, owner=diarist.owner, source="diary", cause=title)
