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
TENSORFLOW_MODULES = {
    "rasa.core.policies.ted_policy": ["TEDPolicy"],
    "rasa.core.policies.unexpected_intent_policy": ["UnexpecTEDIntentPolicy"],
    "rasa.nlu.classifiers.diet_classifier": ["DIETClassifier"],
    "rasa.nlu.featurizers.dense_featurizer.convert_featurizer": ["ConveRTFeaturizer"],
    "rasa.nlu.featurizers.dense_featurizer.lm_featurizer": ["LanguageModelFeaturizer"],
    "rasa.nlu.selectors.response_selector": ["ResponseSelector"],
    "rasa.utils.tensorflow.callback": ["RasaModelCheckpoint", "RasaTrainingLogger"],
    "rasa.utils.tensorflow.data_generator": ["RasaBatchDataGenerator"],
}
# And these, for features that Ladle has no use for. With all that they import, they take over a second and 100 MB.
UNUSED_MODULES = {
    "boto3.dynamodb.conditions": ["Key"],
    "jwt": [],
    "portalocker.redis": ["RedisLock"],
    "pymongo.collection": ["Collection"],
    "rasa.core.channels.botframework": ["BotFrameworkInput"],
    "rasa.core.channels.console": ["CmdlineInput"],
    "rasa.core.channels.facebook": ["FacebookInput"],
    "rasa.core.channels.hangouts": ["HangoutsInput"],
    "rasa.core.channels.rasa_chat": ["RasaChatInput"],
    "rasa.core.channels.slack": ["SlackInput"],
    "rasa.core.channels.socketio": ["SocketIOInput"],
    "rasa.core.channels.telegram": ["TelegramInput"],
    "rasa.core.channels.twilio": ["TwilioInput"],
    "rasa.core.channels.twilio_voice": ["TwilioVoiceInput"],
    "rasa.core.channels.webexteams": ["WebexTeamsInput"],
    "rasa.core.jobs": [],
    "rasa.nlu.extractors.crf_entity_extractor": ["CRFEntityExtractor", "CRFEntityExtractorOptions"],
    "rasa.utils.tensorflow.model_data": ["Data", "FeatureArray", "RasaModelData", "ragged_array_to_ndarray"],
    "spacy.cli.info": ["info"],  # spaCy's own command line
}


@cache
def adapt() -> None:
    switch_off_telemetry()
    hide_warnings_about_rasa()
    restore_removed_names()
    stand_in_for_tensorflow()
    stand_in_for_unused_features()
    postpone_plotting()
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
    _stand_in_for(TENSORFLOW_MODULES)


def stand_in_for_unused_features() -> None:
    _stand_in_for(UNUSED_MODULES)


class _StandIn:
    @classmethod
    def name(cls) -> str:
        """Rasa lists its channels by this."""
        return cls.__name__


def _stand_in_for(modules: dict[str, list[str]]) -> None:
    for name, members in modules.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update({each: type(each, (_StandIn,), {}) for each in members})


def postpone_plotting() -> None:
    """Rasa's rule policy imports its plots, and with them Matplotlib, though only `ladle rasa test` draws."""
    sys.modules["rasa.utils.plotting"] = _Postponed("rasa.utils.plotting")


class _Postponed(ModuleType):
    """Imports the real module when one of its members is first asked for."""

    def __getattr__(self, member: str) -> Any:
        if member.startswith("__"):  # as by the import system, which sets off the standard library's LazyLoader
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


def hide_warnings_about_rasa() -> None:
    """They are for Rasa's makers, and nobody else can act on them."""
    import_module("sanic")  # first, since importing it turns every deprecation warning on
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="rasa|apscheduler|pkg_resources|importlib")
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
