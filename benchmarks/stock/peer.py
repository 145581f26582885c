"""Stock Rasa in an environment of its own, and its trained model. Both are kept in the user's cache."""

import hashlib
import os
import shutil
from pathlib import Path
from subprocess import run

from benchmarks.stock import project
from engine import folders

REQUIREMENT = "rasa==3.6.21"
PYTHON = "3.10"
FOLDER = folders.cache() / "stock"
PROGRAMS = FOLDER / "env" / "bin"
MODEL = Path("models", "stock.tar.gz")
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")} | {
    "RASA_TELEMETRY_ENABLED": "false",
    "SANIC_HOST": "127.0.0.1",  # of the action server, which otherwise listens everywhere
}


def install() -> None:
    """Without --no-config, uv would give the peer the overrides in Ladle's pyproject.toml."""
    if (PROGRAMS / "rasa").exists():
        return
    uv = [shutil.which("uv") or str(folders.PROJECT / ".tools" / "bin" / "uv"), "--no-config"]
    run([*uv, "venv", "--clear", "--python", PYTHON, PROGRAMS.parent], check=True)
    run([*uv, "pip", "install", "--compile-bytecode", "--python", PROGRAMS / "python", REQUIREMENT], check=True)


def trained(epochs: int) -> Path:
    """The folder of a project that was trained on today's data."""
    files = project.files(epochs)
    folder = FOLDER / f"project-{hashlib.sha256(repr(files).encode()).hexdigest()[:16]}"
    if not (folder / MODEL).exists():
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        command = [str(PROGRAMS / "rasa"), "train", "--skip-validation", "--fixed-model-name", "stock"]
        run(command, cwd=folder, env=ENVIRONMENT, check=True)
    return folder


def last_trained() -> Path | None:
    models = sorted(FOLDER.glob(f"project-*/{MODEL}"), key=lambda model: model.stat().st_mtime)
    return models[-1].parents[1] if models else None
