"""What the operator has set."""

import os

EVERYONE = "*"


def listed_in(variable: str) -> frozenset[str]:
    """Between commas or spaces."""
    return frozenset(os.environ.get(variable, "").replace(",", " ").split())
