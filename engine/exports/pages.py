"""A plan as one page to print or to keep on a phone. It loads nothing and runs nothing."""

from collections.abc import Sequence

from engine.exports.charts import bars
from engine.exports.labels import render
from engine.exports.sheets import PlanSheet


def page(sheet: PlanSheet, *, whose: str = "", notes: Sequence[str] = ()) -> str:
    """A recipe is printed once for each amount in which it is cooked."""
    cooked = {(plate.dish.recipe, plate.dish.cooked): plate for plate in sheet.plates if plate.dish.cooked}
    numbers = {pot: number for number, pot in enumerate(cooked, 1)}
    return render(
        "plan.html",
        sheet=sheet,
        bars=bars(sheet.account),
        recipes=[*cooked.values()],
        numbers=numbers,
        whose=whose,
        notes=notes,
    )
