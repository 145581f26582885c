"""The published faults that docs/dependencies.md lists are in code that Ladle never runs."""

import json
import os
import sys
from subprocess import run

from engine.folders import PROJECT

CHAT_WITHOUT_THEM = """
import sys, joblib, jsonpickle
sys.modules["setuptools"] = None  # which makes importing it fail
del joblib.load, jsonpickle.decode, jsonpickle.loads
from bot.cli import main
try:
    main()
finally:
    import bot.channels.web.server
"""


def test_ladle_chats_without_the_faulty_code(tmp_path):
    texts = ["I'm allergic to sesame", "soup please", "plan tomorrow"]
    done = run(
        [sys.executable, "-c", CHAT_WITHOUT_THEM, "chat", "--json"],
        input="\n".join(json.dumps({"user": "ana", "text": text}) for text in texts),
        env=os.environ | {"LADLE_HOME": tmp_path},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    told, asked, planned = map(json.loads, done.stdout.splitlines())
    assert told["profile"]["allergies"] and asked["meals"] and planned["plan"]


def test_the_actions_load_without_the_bot():
    program = "import sys, actions.registry; assert 'bot' not in sys.modules"
    done = run([sys.executable, "-c", program], cwd=PROJECT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
