"""Every feature through every interface, on small and ten-times inputs, timed from outside the process.

    python -m benchmarks.speed [PART ...] [--tune] [--size small|large] [--postgres URL]

The parts are commands, features, bystander and conversations. It needs two idle cores. With --tune the reporting seed
and the held-out conversations are never used. The exit code is 1 if any message did not get the reply that it was for.
"""

import asyncio
import compileall
import sys
from argparse import ArgumentParser, RawTextHelpFormatter
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import bystander, commands, conversations, features
from benchmarks.speed.homes import Home
from benchmarks.speed.inputs import Inputs
from benchmarks.speed.sizes import LARGE, LEAST, SMALL, Size
from engine.folders import PROJECT

TUNING_SEED, REPORTING_SEED = 1, 2
PARTS = ("commands", "features", "bystander", "conversations")
SIZES = {"small": SMALL, "large": LARGE}


async def measure(parts: Sequence[str], sizes: Sequence[Size], seed: int, postgres: str | None, scratch: Path) -> bool:
    least, *homes = (Inputs(size, seed, scratch / size.name) for size in (LEAST, *sizes))
    await Home(scratch / "first").run("train")
    print("\n".join(f"- {size}" for size in sizes))
    if "commands" in parts:
        await commands.report([least, *homes], postgres)
    else:
        for inputs in homes:
            await commands.stock(inputs)
    misses = await features.report(homes) if "features" in parts else []
    if "conversations" in parts and seed == REPORTING_SEED:
        await conversations.report(homes[0].home)
    misses += await bystander.report(homes) if "bystander" in parts else []  # last, since it imports more
    for miss in misses:
        print(f"Not timed: {miss}", file=sys.stderr)
    return not misses


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--tune", action="store_true")
    parser.add_argument("--size", choices=SIZES)
    parser.add_argument("--postgres", metavar="URL", help="an empty database, for `ladle move` to fill")
    options = parser.parse_args()
    if set(options.parts) - set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    for package in ("actions", "bot", "engine"):  # as installing does, whatever PYTHONDONTWRITEBYTECODE says
        compileall.compile_dir(PROJECT / package, quiet=1)
    sizes = [SIZES[options.size]] if options.size else [*SIZES.values()]
    seed = TUNING_SEED if options.tune else REPORTING_SEED
    with TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(measure(options.parts or PARTS, sizes, seed, options.postgres, Path(scratch))))


if __name__ == "__main__":
    main()
