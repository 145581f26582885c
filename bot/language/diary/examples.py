"""What the classifier of talk about the diary learns from. It is kept apart, so that the gate lets no sport in."""

from collections.abc import Sequence
from random import Random

from bot.language.classifier import OFF_TOPIC, Classifier
from bot.language.clauses import Clause
from bot.language.groups.examples import drawn
from bot.language.marks import lexicon

OTHERS = 3000  # examples of all other talk

_ALIKE = ("exposure", "rate_meal.cooked")  # which tell of eating too


def fit_diary_talk(clauses: Sequence[Clause], intents: Sequence[str]) -> Classifier:
    random = Random(0)
    examples = [(Clause(lexicon().mark(text)), ask) for text, ask in dict.fromkeys(drawn("diary.yml", random))]
    others = [
        (clause, "other.idle" if intent == OFF_TOPIC else "other.food")
        for clause, intent in zip(clauses, intents, strict=True)
        if intent not in _ALIKE
    ]
    return Classifier.fit(*zip(*examples, *random.sample(others, OTHERS), strict=True))
