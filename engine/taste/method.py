"""What every method of predicting taste offers."""

from collections.abc import Sequence
from typing import Protocol

from engine.food.catalogue import Catalogue, Column
from engine.food.shelves import Rows
from engine.taste.ratings import History


class Model(Protocol):
    """It knows nobody by name. A person is their history, so a new rating counts at once, with no refitting.

    `catalogue` begins with the recipes that the model was fitted on, and may go on with more, which nobody has rated
    but this person: their own, and adapted ones.
    """

    def scores(self, history: History, catalogue: Catalogue) -> Column:
        """For every recipe, finite, and the higher the likelier they are to cook and enjoy it."""

    def stars(self, history: History, catalogue: Catalogue, rows: Rows) -> Column:
        """From 1 to 5: what they would give these recipes."""


class Method(Protocol):
    def fit(self, community: Sequence[History], catalogue: Catalogue) -> Model:
        """The community may be empty."""
