"""Each adaptation is still needed: without it, the probe beside it fails."""

import os
import sys
from subprocess import run

import pytest

from engine.folders import PROJECT

RUN_A_GRAPH = """
from rasa.engine.runner.dask import DaskGraphRunner
import dask
graph = {"double": (lambda pair: pair[1] * 2, "input")}
DaskGraphRunner._add_inputs_to_graph({"input": 21}, graph)
assert dask.get(graph, "double") == 42
"""
RETURN_EVENTS = """
import jsonschema
from rasa.core.actions.action import RemoteAction
jsonschema.validate = None
RemoteAction("any", None)._validate_action_result({"events": []})
"""
LOG_A_MESSAGE = """
import contextlib, io, structlog
with contextlib.redirect_stdout(io.StringIO()) as printed:
    structlog.get_logger().debug("processor.message.parse", text="private")
assert not printed.getvalue()
"""
LOAD_RASA = """
import rasa.core.processor, rasa.graph_components.validators.default_recipe_validator
assert not {"aiogram", "boto3", "pymongo", "redis", "sanic.app", "sklearn", "socketio"} & sys.modules.keys()
"""
LOG_AN_EVENT = """
import rasa.core.processor as processor
assert processor.copy.deepcopy(event := {"event": "slot"}) is event
"""
READ_AN_EVENT = """
from rasa.shared.core.events import Event
import rasa.shared.utils.common as common
Event.resolve_by_type("slot")
common.all_subclasses = None
Event.resolve_by_type("slot")
"""
PLOT_WHEN_ASKED = """
import rasa.core.policies.rule_policy, rasa.nlu.test
assert not {"dask.base", "matplotlib", "urllib3"} & sys.modules.keys()
from dask.utils import funcname
assert rasa.nlu.test.plot_utils.plot_paired_histogram and "matplotlib" in sys.modules
"""
READ_THE_DOMAIN = f"""
from rasa.shared.core.domain import Domain
assert Domain.load({str(PROJECT / "bot/domain.yml")!r}).slots and not sys.stderr.getvalue()
"""
PROBES = {
    "postpone_what_serving_never_uses": PLOT_WHEN_ASKED,
    "hide_the_warning_about_slots": READ_THE_DOMAIN,
    "skip_copies_for_the_log": LOG_AN_EVENT,
    "remember_event_types": READ_AN_EVENT,
    "stand_in_for_unused_features": LOAD_RASA,
    "restore_removed_names": "import rasa.core.agent",
    "stand_in_for_tensorflow": "import rasa.engine.recipes.default_components",
    "switch_off_telemetry": "import os; assert os.environ['RASA_TELEMETRY_ENABLED'] == 'false'",
    "keep_messages_out_of_logs": LOG_A_MESSAGE,
    "wrap_graph_inputs": RUN_A_GRAPH,
    "trust_own_actions": RETURN_EVENTS,
}


def passes(probe, leaving_out=None):
    program = f"""
import io, runpy, sys
sys.stderr = io.StringIO()
compat = runpy.run_path({str(PROJECT / "bot/runtime/compat.py")!r})["adapt"].__wrapped__
compat.__globals__[{leaving_out!r}] = lambda: None
compat()
{probe}
"""
    environment = os.environ | {"RASA_TELEMETRY_ENABLED": "true"}
    return run([sys.executable, "-c", program], env=environment, capture_output=True).returncode == 0


def test_with_every_adaptation_every_probe_passes():
    assert passes(
        "\n".join([*PROBES.values(), "import rasa.telemetry; assert not rasa.telemetry.is_telemetry_enabled()"])
    )


@pytest.mark.parametrize("adaptation", PROBES)
def test_an_adaptation_is_still_needed(adaptation):
    assert not passes(PROBES[adaptation], leaving_out=adaptation)
