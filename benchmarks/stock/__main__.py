"""Ladle at its real work, beside stock Rasa with actions that do nothing.

    python -m benchmarks.stock [--epochs 100] [--last-peer] [--repeats 3]

The first run installs Rasa for Python 3.10, with uv, and trains it, at a minute of CPU an epoch. So does any
run after the dialogue data has changed. The timed conversations are those of benchmarks/conversations.
"""

import argparse
import asyncio
import os
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.speed.conversations import FOLDER
from benchmarks.stock import intents, load, peer, project, servers
from bot.runtime.model import trained_model


def row(label: str, ours: str, theirs: str, ratio: str = "", target: str = "") -> None:
    print(f"{label:<50}{ours:>22}{theirs:>22}{ratio:>13}{target:>15}", flush=True)


async def compare_load(folder: Path, repeats: int) -> None:
    """The sides take turns, so that a slow minute of the machine's falls on both."""
    conversations = load.private_conversations(FOLDER)
    await load.measure(servers.ladle, conversations[: load.WARMING + 1])  # which fills its caches on disk
    ours, theirs = [], []
    for _ in range(repeats):
        ours.append(await load.measure(servers.ladle, conversations))
        theirs.append(await load.measure(partial(servers.stock, folder), conversations))
    turns = sum(map(len, conversations[load.WARMING :]))
    for name, label, digits, target in (
        ("turns_a_second", f"Turns a second ({turns} turns, {load.SENDERS} senders)", 1, "at least 3"),
        ("start_s", "Seconds from launch to the first reply", 1, "at most 0.2"),
        ("megabytes", "MB resident afterwards, in all processes", 0, "at most 0.5"),
    ):
        sides = [[getattr(figures, name) for figures in side] for side in (ours, theirs)]
        shown = [f"{median(each):.{digits}f} ({min(each):.{digits}f} to {max(each):.{digits}f})" for each in sides]
        row(label, shown[0], shown[1], f"{median(sides[0]) / median(sides[1]):.2f}", target)


async def compare_intents(folder: Path, examples: list[tuple[str, str]]) -> None:
    cases = intents.unseen_cases([*project.sentences(), *(text for text, _ in examples)])
    sides = await intents.by_ladle(cases), await intents.by_stock(cases, folder)
    taught = {intent for _, intent in examples}
    for label, counts in (
        ("of intents that both were taught", lambda case: case.intent in taught),
        ("those with no message before", lambda case: case.intent in taught and not case.opening),
        ("all", lambda case: True),
    ):
        total = sum(map(counts, cases))
        ours, theirs = (
            sum(counts(case) and case.intent != intent for case, intent in zip(cases, side, strict=True))
            for side in sides
        )
        shown = [f"{errors / total:.1%} ({errors})" for errors in (ours, theirs)]
        row(f"Intent errors, {total} {label}", shown[0], shown[1], f"{ours / theirs:.2f}", "at most 0.5")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "--last-peer", action="store_true", help="use the last one trained, though the data has changed"
    )
    parser.add_argument("--epochs", type=int, default=project.DEFAULT_EPOCHS, help="of the peer's intent classifier")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    # The caller's own settings may name their database or a messenger, or deny Ladle the bytecode that the peer has.
    for name in [each for each in os.environ if each.startswith("LADLE_") or each == "PYTHONDONTWRITEBYTECODE"]:
        del os.environ[name]
    peer.install()
    folder = (options.last_peer and peer.last_trained()) or peer.trained(options.epochs)
    trained_model()
    examples = project.examples_in(folder)
    lacking = set(project.examples()) - set(examples)
    print(f"The peer was trained on {len(examples):,} sentences, and lacks {len(lacking):,} of today's.")
    print(f"Its classifier had {project.epochs_in(folder)} epochs. Rasa's default is {project.DEFAULT_EPOCHS}.")
    row(f"Median of {options.repeats} (least to most)", "Ladle", "Stock Rasa", "Ladle/stock", "Target")
    asyncio.run(compare_intents(folder, examples))  # first, since it also fills the peer's caches
    asyncio.run(compare_load(folder, options.repeats))


if __name__ == "__main__":
    main()
