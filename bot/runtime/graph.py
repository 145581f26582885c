"""Running the trained model's graph, without what Rasa would work out afresh for every prediction."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from graphlib import TopologicalSorter
from typing import Any

from cachetools import LRUCache
from rasa.core.policies.rule_policy import RulePolicy
from rasa.engine.graph import ExecutionContext, GraphNode, SchemaNode
from rasa.engine.storage.storage import ModelMetadata, ModelStorage
from rasa.graph_components.providers.domain_provider import DomainProvider
from rasa.shared.core.domain import Domain, State
from rasa.shared.core.trackers import DialogueStateTracker

HISTORIES_REMEMBERED = 4096


class OrderedRunner:
    """Runs the nodes one after another, as Rasa's runner does, in an order that is found once."""

    def __init__(self, model: ModelMetadata, storage: ModelStorage) -> None:
        self._schema = model.predict_schema
        context = ExecutionContext(self._schema, model.model_id)
        # The provider would read and check the domain's YAML once more.
        self._given = {name: model.domain for name, node in self._schema.nodes.items() if node.uses is DomainProvider}
        self._nodes = {
            name: GraphNode.from_schema_node(name, _remembering(node), storage, context)
            for name, node in self._schema.nodes.items()
            if name not in self._given
        }
        self._steps: Callable[..., list[str]] = cache(self._steps_to)

    def run(self, inputs: dict[str, Any], targets: list[str]) -> dict[str, Any]:
        values = self._given | inputs
        for name in self._steps(*targets):
            needs = self._schema.nodes[name].needs.values()
            _, values[name] = self._nodes[name](*((need, values[need]) for need in needs))
        return {target: values[target] for target in targets}

    def _steps_to(self, *targets: str) -> list[str]:
        nodes = self._schema.minimal_graph_schema(list(targets)).nodes
        order = TopologicalSorter({name: node.needs.values() for name, node in nodes.items()}).static_order()
        return [name for name in order if name in self._nodes]


class RememberingRulePolicy(RulePolicy):  # type: ignore[misc]
    """Tries every rule against a history of intents and actions only the first time that it meets it."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._fitting: LRUCache[tuple[int, str], set[str]] = LRUCache(HISTORIES_REMEMBERED)

    def _find_action_from_rules(
        self, tracker: DialogueStateTracker, domain: Domain, use_text_for_last_user_input: bool
    ) -> tuple[str | None, str | None, bool]:
        """No rule of Ladle's names a message's words, and they must not outlast its turn."""
        if use_text_for_last_user_input:
            return None, None, False
        return super()._find_action_from_rules(tracker, domain, False)  # type: ignore[no-any-return]

    def _get_possible_keys(self, lookup: dict[str, str], states: list[State]) -> set[str]:
        key = id(lookup), repr(states)
        if key not in self._fitting:
            self._fitting[key] = super()._get_possible_keys(lookup, states)
        return self._fitting[key]


def _remembering(node: SchemaNode) -> SchemaNode:
    """Swapped in here and not in config.yml, since Rasa checks the rules against the domain only for its own class."""
    return replace(node, uses=RememberingRulePolicy) if node.uses is RulePolicy else node
