"""What the classifier of talk about accounts learns from. It is kept apart, so that the gate lets no "password" in."""

from collections.abc import Sequence
from random import Random

from bot.language.classifier import OFF_TOPIC, Classifier
from bot.language.clauses import Clause
from bot.language.groups.examples import drawn
from bot.language.marks import lexicon

OTHERS = 2500  # examples of all other talk


def fit_account_talk(clauses: Sequence[Clause], intents: Sequence[str]) -> Classifier:
    random = Random(0)
    examples = [(Clause(lexicon().mark(text)), ask) for text, ask in dict.fromkeys(drawn("accounts.yml", random))]
    others = [
        (clause, "other.idle" if intent == OFF_TOPIC else "other.food")
        for clause, intent in zip(clauses, intents, strict=True)
    ]
    return Classifier.fit(*zip(*examples, *random.sample(others, OTHERS), strict=True))
