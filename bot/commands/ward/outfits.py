"""All that a worker needs of the operator's installation.

The engine reads the currency as it loads, so nothing here may import it.
"""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from uuid import uuid4

from engine import folders

SETTINGS = ("LADLE_CURRENCY", "LADLE_CURRENCY_RATE")
PRICES = "LADLE_PRICES"
SOURCES = ("actions/**/*.py", "bot/commands/ward/*.py", "engine/**/*.py", "data/**/*.yml", "data/exports/*.html")

INSTALLED: dict[str, "Outfit"] = {}  # in this process, by key


@dataclass(frozen=True, eq=False)
class Outfit:
    recipes: Sequence[tuple[Any, ...]]  # those imported for everyone, as they are stored
    money: str  # the currency and the prices, as the operator's engine has read them
    version: str = field(default_factory=lambda: folders.digest(SOURCES))
    settings: dict[str, str] = field(default_factory=lambda: {name: os.environ.get(name, "") for name in SETTINGS})
    prices: bytes = field(
        default_factory=lambda: Path(path).expanduser().read_bytes() if (path := os.environ.get(PRICES)) else b""
    )
    key: str = field(default_factory=lambda: f"ladle-{uuid4().hex}")

    def install(self) -> None:
        INSTALLED[self.key] = self

    def settle_in(self, folder: Path) -> None:
        """On a machine that has neither the operator's environment nor their files."""
        (prices := folder / f"{self.key}-prices").write_bytes(self.prices)
        os.environ.update({**self.settings, PRICES: str(prices) if self.prices else ""})
        self.install()

    def remove(self) -> None:
        INSTALLED.pop(self.key, None)
