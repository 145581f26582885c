"""The studio's commands. docs/methods.md describes them."""

import argparse
from pathlib import Path

from engine.leftovers.heads import WEIGHTS
from studio import samples, training

parser = argparse.ArgumentParser("python -m studio")
parser.add_argument("command", choices=["train", "samples"])
parser.add_argument("folder", type=Path, help="where the scenes are kept, or the samples written")
options = parser.parse_args()
if options.command == "train":
    training.trained(options.folder).save(WEIGHTS)
else:
    samples.write(options.folder)
