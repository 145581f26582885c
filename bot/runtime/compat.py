"""Adapting Rasa 3.6 to current libraries, without TensorFlow. `adapt()` must run before Rasa is imported."""

import logging
import os
import sys
import warnings
from functools import cache
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any

# Rasa imports these whatever the pipeline, and they import TensorFlow.
TENSORFLOW_MODULES = [
    "rasa.core.policies.ted_policy",
    "rasa.core.policies.unexpected_intent_policy",
    "rasa.nlu.classifiers.diet_classifier",
    "rasa.nlu.featurizers.dense_featurizer.convert_featurizer",
    "rasa.nlu.featurizers.dense_featurizer.lm_featurizer",
    "rasa.nlu.selectors.response_selector",
    "rasa.utils.tensorflow.callback",
    "rasa.utils.tensorflow.data_generator",
]
# And these, for features that Ladle has no use for. With all that they import, they take over a second and 100 MB.
CONNECTORS = (
    "botframework callback console facebook hangouts mattermost rasa_chat rest rocketchat slack socketio telegram "
    "twilio twilio_voice webexteams"
)
UNUSED_MODULES = [
    *(f"rasa.core.channels.{name}" for name in CONNECTORS.split()),
    "aiormq",
    "boto3.dynamodb.conditions",
    "jwt",
    "portalocker.redis",
    "pymongo.collection",
    "rasa.core.brokers.pika",
    "rasa.core.jobs",
    "rasa.nlu.extractors.crf_entity_extractor",
    "rasa.utils.tensorflow.model_data",
    "rasa_sdk.endpoint",
    "sanic",  # Rasa's HTTP server
    "sanic.exceptions",
    "sanic.request",
    "sanic.response",
    "spacy.cli.info",  # spaCy's own command line
]
# And these, which only training and `ladle rasa test` use.
POSTPONED_MODULES = ["dask", "rasa.utils.plotting", "requests"]


@cache
def adapt() -> None:
    switch_off_telemetry()
    hide_the_warning_about_slots()
    restore_removed_names()
    stand_in_for_tensorflow()
    stand_in_for_unused_features()
    postpone_what_serving_never_uses()
    keep_messages_out_of_logs()
    wrap_graph_inputs()
    trust_own_actions()
    skip_copies_for_the_log()
    remember_event_types()


def switch_off_telemetry() -> None:
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"


def restore_removed_names() -> None:
    import numpy
    import packaging.version

    vars(packaging.version)["LegacyVersion"] = type("LegacyVersion", (), {})
    vars(numpy)["VisibleDeprecationWarning"] = numpy.exceptions.VisibleDeprecationWarning


def stand_in_for_tensorflow() -> None:
    sys.modules.update({name: _StandIn(name) for name in TENSORFLOW_MODULES})


def stand_in_for_unused_features() -> None:
    sys.modules.update({name: _StandIn(name) for name in UNUSED_MODULES})


class _StandIn(ModuleType):
    """Has an empty class of any name, which is all that Rasa's imports, annotations and lists need."""

    def __getattr__(self, member: str) -> type:
        if member.startswith("__"):
            raise AttributeError(member)
        made = vars(self)[member] = type(member, (), {"name": staticmethod(lambda: member)})
        return made


def postpone_what_serving_never_uses() -> None:
    for name in POSTPONED_MODULES:
        sys.modules.setdefault(name, _Postponed(name))


class _Postponed(ModuleType):
    """Imports the real module when one of its members or submodules is first asked for."""

    def __getattr__(self, member: str) -> Any:
        if member.startswith("__") and member != "__path__":  # these set off the standard library's LazyLoader
            raise AttributeError(member)
        if sys.modules[self.__name__] is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), member)


def keep_messages_out_of_logs() -> None:
    """Left alone, Rasa's structured log prints every message and slot on standard output."""
    import structlog

    structlog.configure(
        wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING),
        logger_factory=structlog.stdlib.LoggerFactory(),
        cache_logger_on_first_use=True,
    )


def hide_the_warning_about_slots() -> None:
    """It is given for any domain that has slots, and nobody can act on it."""
    warnings.filterwarnings("ignore", message="Slot auto-fill has been removed")


def wrap_graph_inputs() -> None:
    """Current Dask reads Rasa's `(name, value)` input as a task that depends on itself."""
    from rasa.engine.runner.dask import DaskGraphRunner

    def add_inputs(inputs: dict[str, Any], graph: dict[str, Any]) -> None:
        from dask.task_spec import DataNode

        graph.update({name: DataNode(name, (name, value)) for name, value in inputs.items()})

    DaskGraphRunner._add_inputs_to_graph = staticmethod(add_inputs)


def trust_own_actions() -> None:
    """Rasa checks each action's events against a JSON schema, which takes longer than the rest of a turn.

    That guards against a foreign action server. Ours run in this process and build events with rasa-sdk.
    """
    from rasa.core.actions.action import RemoteAction

    RemoteAction._validate_action_result = staticmethod(lambda _result: True)


def skip_copies_for_the_log() -> None:
    """These copy every event and state for a debug line, even one that is not written, and copy for nothing else."""
    for name in ("processor", "actions.forms", "policies.rule_policy"):
        vars(import_module(f"rasa.core.{name}"))["copy"] = SimpleNamespace(deepcopy=lambda value: value)


def remember_event_types() -> None:
    """Rasa walks all the subclasses of `Event` for each event that it reads."""
    from rasa.shared.core.events import Event

    Event.resolve_by_type = staticmethod(cache(Event.resolve_by_type))
