"""What foods cost here: the operator's prices, or else the shipped estimates at the currency's rate."""

import os
from functools import cache
from pathlib import Path

from engine.datafiles import DataError
from engine.food.vocabulary import Topic
from engine.money import currency
from engine.shopping.goods import bought_as


def price_per_kg(food: Topic) -> float:
    """In the installation's currency. A price for lemons is one for their juice too."""
    supplied, (source, takes) = supplied_prices(), bought_as(food.name)
    if food.name in supplied:
        return supplied[food.name]
    return supplied[source] * takes if source in supplied else (food.price or 0) * currency().rate


@cache
def supplied_prices() -> dict[str, float]:
    """A fault stops Ladle, since budgets would otherwise be kept by prices that the operator did not mean."""
    if not (path := os.environ.get("LADLE_PRICES")):
        return {}
    from engine.importers.faults import Refused
    from engine.importers.prices import read_prices  # which few installations need

    try:
        prices, faults = read_prices(Path(path).name, Path(path).expanduser().read_bytes())
    except (Refused, OSError) as error:
        raise DataError(f"LADLE_PRICES, {path}: {error}") from error
    if faults:
        raise DataError("\n".join(f"LADLE_PRICES, {fault.place}: {fault.cause}" for fault in faults))
    return prices
