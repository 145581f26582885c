"""The language pipeline as Rasa graph components: split into clauses, classify each, merge."""

# Rasa reads these annotations at run time, and understands only the names from `typing`.
# ruff: noqa: UP006, UP035
import re
from functools import cache
from typing import Any, Dict, List

import numpy as np
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from actions.statements import Context
from bot.language.accounts.examples import fit_account_talk
from bot.language.accounts.phrases import may_be_of_accounts
from bot.language.classifier import OFF_TOPIC, Classifier, Meanings
from bot.language.clauses import Clause
from bot.language.diary.examples import fit_diary_talk
from bot.language.gate import Gate
from bot.language.groups.examples import fit_acts
from bot.language.groups.members import mark_in_room
from bot.language.health.marking import mark_with_health
from bot.language.layout import as_sentences
from bot.language.marks import lexicon
from bot.language.patterns import with_drawn_examples
from bot.language.receiving import read
from bot.language.splitting import split_clauses
from bot.language.titles import with_titles

MOST_CLASSIFIED = 60  # clauses; any after these are still read for allergies and emergencies


class _Component(GraphComponent):  # type: ignore[misc]
    def __init__(self, model_storage: ModelStorage, resource: Resource) -> None:
        self._storage = model_storage
        self._resource = resource

    @classmethod
    def create(
        cls,
        config: Dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> GraphComponent:
        return cls(model_storage, resource)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class ClauseSplitter(_Component):
    def process(self, messages: List[Message]) -> List[Message]:
        for message in messages:
            # Rasa would go on to take "/restart" or "/inform{...}" for a command. People's text never is one.
            message.set("text", re.sub(r"^[\s/]+", "", message.get("text")))
            context = _context(message)
            marks = (mark_in_room if context.speaker else mark_with_health)(as_sentences(message.get("text")), context)
            marks = with_titles(marks, context.own_titles, context.titles)
            message.set("clauses", split_clauses(marks))
            message.set("whole", Clause([mark for mark in marks if mark.role != "stop"]))
        return messages


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class ClauseClassifier(_Component):
    _classifier: Classifier
    _acts: Classifier
    _accounts: Classifier
    _diary: Classifier
    _gate: Gate

    @classmethod
    def load(
        cls,
        config: Dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> GraphComponent:
        component = cls(model_storage, resource)
        with model_storage.read_from(resource) as folder:
            component._classifier = Classifier(**np.load(folder / "classifier.npz"))
            component._acts = Classifier(**np.load(folder / "acts.npz"))
            component._accounts = Classifier(**np.load(folder / "accounts.npz"))
            component._diary = Classifier(**np.load(folder / "diary.npz"))
            component._gate = Gate(**np.load(folder / "gate.npz"))
        return component

    def train(self, training_data: TrainingData) -> Resource:
        written = [(example.get("text"), example.get("intent")) for example in training_data.intent_examples]
        texts, intents = zip(*with_drawn_examples(written), strict=True)
        clauses = [Clause(lexicon().mark(text)) for text in texts]
        classifier = Classifier.fit(clauses, intents)
        gate = Gate.fit([clause.spelt for clause in clauses], [intent == OFF_TOPIC for intent in intents])
        with self._storage.write_to(self._resource) as folder:
            np.savez(folder / "classifier.npz", **vars(classifier))
            np.savez(folder / "acts.npz", **vars(fit_acts(clauses, intents)))
            np.savez(folder / "accounts.npz", **vars(fit_account_talk(clauses, intents)))
            np.savez(folder / "diary.npz", **vars(fit_diary_talk(clauses, intents)))
            np.savez(folder / "gate.npz", **vars(gate))
        return self._resource

    def process(self, messages: List[Message]) -> List[Message]:
        for message in messages:
            self._judge(message.get("whole"), message.get("clauses")[:MOST_CLASSIFIED], _context(message))
        return messages

    def _judge(self, whole: Clause, clauses: List[Clause], context: Context) -> None:
        meanings, text = Meanings(), whole.spelt
        whole.gauge = cache(lambda: self._gate.distance(*meanings.of([text])))
        whole.diary_asks = lambda clause: next(self._diary.chances([clause], meanings))[1]
        self._classifier.classify(whole, clauses, meanings)
        for clause, acts in self._acts.chances([whole, *clauses], meanings) if context.speaker else ():
            clause.acts = acts
        for clause, asks in self._accounts.chances([whole, *clauses], meanings) if may_be_of_accounts(whole) else ():
            clause.account_asks = asks


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=False)
class StatementMerger(_Component):
    def process(self, messages: List[Message]) -> List[Message]:
        for message in messages:
            clauses, whole = message.data.pop("clauses"), message.data.pop("whole")
            intent, reading = read(message.get("text"), clauses, whole, _context(message))
            confidence = max(clause.confidence for clause in (whole, *clauses))
            message.set("intent", {"name": intent, "confidence": confidence}, add_to_output=True)
            message.set("reading", reading.model_dump_json(), add_to_output=True)
        return messages


def _context(message: Message) -> Context:
    """Rasa's command line gives none."""
    return (message.get("metadata") or {}).get("context") or Context()
