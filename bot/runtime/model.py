"""The trained Rasa model, which is made again whenever what it learns from has changed."""

import os
import sys
from importlib.metadata import version
from pathlib import Path
from subprocess import run

from bot.language import marks
from engine import folders
from engine.datafiles import DataError
from engine.folders import DATA, PROJECT
from engine.meaning import embed

CONFIG = PROJECT / "config.yml"
DOMAIN = PROJECT / "bot" / "domain.yml"
EXAMPLES = DATA / "dialogue" / "nlu"
RULES = DATA / "dialogue" / "rules.yml"
SOURCES = (
    "config.yml",
    "bot/domain.yml",
    *(f"bot/language/{name}.py" for name in ("classifier", "components", "gate", "patterns")),
    "bot/language/*/examples.py",
    "engine/meaning.py",
    "data/dialogue/nlu/*.yml",
    *marks.SOURCES,  # since the classifier sees words through the lexicon
)


def model_path() -> Path:
    digest = folders.digest(SOURCES, salt=f"{version('rasa')} {version('scikit-learn')}")
    return folders.cache() / f"dialogue-{digest}.tar.gz"


def trained_model() -> Path:
    """Training gets a process of its own, so that a server keeps none of its memory.

    `-P` keeps the working folder off its path, where another project's `actions` would hide ours.
    """
    path = model_path()
    if not path.exists():
        from rich.console import Console  # which is slow to load
        from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

        console = Console(stderr=True)
        console.print("Setting up the dialogue model, which happens only when its data has changed.")
        with Progress(SpinnerColumn(), "{task.description}", TimeElapsedColumn(), console=console) as progress:
            task = progress.add_task("Fetching the sentence model (23 MB)")
            embed(["ready"])
            progress.update(task, description="Training (about a minute)")
            training = run([sys.executable, "-P", "-m", __name__, str(path)], capture_output=True, text=True)
        if training.returncode:
            raise DataError(f"training failed:\n{training.stderr[-3000:]}")
    return path


def _train(path: Path) -> None:
    os.environ["RASA_MAX_CACHE_SIZE"] = "0"  # its cache would not notice a change in the cues
    from rasa.model_training import train

    with folders.replacing(path) as draft:
        name = path.name.removesuffix(".tar.gz")
        train(str(DOMAIN), str(CONFIG), [str(EXAMPLES), str(RULES)], output=str(draft.parent), fixed_model_name=name)


if __name__ == "__main__":
    _train(Path(sys.argv[1]))
