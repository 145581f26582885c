"""Ladle, installed by the manual's own commands from a copy of the checkout that is then deleted."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from subprocess import check_output, run

import pytest

from engine.folders import PROJECT
from tests.manual import blocks

# The page, a word that only those commands have, and the environment that they make.
WAYS = {
    "wheel": ("README.md", ".whl", "tools/ladle"),
    "git": ("README.md", "git+", "tools/ladle"),
    "pip": ("docs/installing.md", "pip install", "ladle-env"),
}
COMMIT = "git init -q && git add . && git -c user.name=test -c user.email=test@example.org commit -qm copy"


@dataclass
class Installation:
    folder: Path
    options: dict  # for a process: an empty folder to work in, and no way back to the checkout
    files_at_first: dict

    def run(self, program, *arguments, stdin=""):
        done = run([self.folder / "bin" / program, *arguments], input=stdin, capture_output=True, **self.options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def files_changed(self):
        return {path for path, _ in _files(self.folder).items() ^ self.files_at_first.items()}


@pytest.fixture(scope="session", params=WAYS)
def installed(request, tmp_path_factory):
    page, word, environment = WAYS[request.param]
    [commands] = [block for block in blocks(page, "sh") if word in block]
    root = tmp_path_factory.mktemp(request.param)
    variables = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "LADLE_"))}
    variables |= {"UV_TOOL_DIR": root / "tools", "UV_TOOL_BIN_DIR": root / "bin", "LADLE_HOME": root / "home"}

    _copy_checkout(copy := root / "checkout")
    run(["sh", "-ec", f"{COMMIT}\n{commands}"], cwd=copy, env=variables, check=True)
    shutil.rmtree(copy)

    (elsewhere := root / "elsewhere").mkdir()
    options = {"cwd": elsewhere, "env": variables, "text": True}
    yield Installation(root / environment, options, _files(root / environment))
    shutil.rmtree(root)


def _copy_checkout(copy):
    """With what is not yet committed, which a clone would leave out."""
    names = check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=PROJECT, text=True
    )
    for name in names.split("\0"):
        if (PROJECT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, copy / name)


def _files(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}
