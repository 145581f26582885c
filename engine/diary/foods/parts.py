"""A part of a sentence: an amount, the person's own figures, and the words after them."""

import re
from dataclasses import dataclass, field

from engine.diary.foods.amounts import Amount
from engine.diary.foods.words import Joint, Word

KJ_IN_A_KCAL = 4.184
FIGURE = re.compile(
    r"(?P<value>\d{1,2},\d{3}|\d{1,5}(?:\.\d+)?) ?-?(?:(?P<energy_kcal>k?cals?|(?:kilo)?calories?)|(?P<kj>kj)"
    r"|g(?:rams?)? (?:of )?(?:(?P<protein_g>protein)|(?P<fat_g>fat)|(?P<carbohydrate_g>carb(?:ohydrate)?s?))"
    r"(?! ?-?(?:bar|powder|shake|free|yog)))\b"
    r"(?P<per>(?: per | ?/ ?)100 ?(?:g|grams|ml)\b| each| apiece| per [a-z]+)?",
    re.I,
)


@dataclass
class Part:
    joint: Joint  # to the part before
    start: int
    end: int
    amount: Amount = field(default_factory=Amount)
    each: Amount | None = None  # "two 8 oz steaks"
    figures: dict[str, float] = field(default_factory=dict)
    per: str = ""  # what the figures are of, if not of the whole
    words: list[Word] = field(default_factory=list)
    absent: bool = False
    closed: bool = False  # by a weight after its words

    @property
    def has_amount(self) -> bool:
        return self.amount.is_said or bool(self.figures)

    @property
    def weight(self) -> Amount | None:
        """Of the whole, when one was given beside a count."""
        return self.each and Amount(self.each.times * self.amount.times, self.each.unit)

    def figures_of(self, grams: float | None) -> dict[str, float]:
        """For the whole. Those of a label say nothing until it is known how much was eaten."""
        times = (grams or 0) / 100 if "100" in self.per else self.amount.times if self.per else 1
        return {name: value * times for name, value in self.figures.items() if times}

    def add_figure(self, found: re.Match[str]) -> None:
        name, value = next(name for name, said in found.groupdict().items() if said and name != "value"), found["value"]
        figure = float(value.replace(",", ""))
        self.figures |= {"energy_kcal": figure / KJ_IN_A_KCAL} if name == "kj" else {name: figure}
        self.per = found["per"] or self.per

    def add(self, amount: Amount) -> None:
        """Amounts in a row are one: "half a large bowl", "two 330 ml cans"."""
        old = self.amount
        if old.is_measured and amount.unit and (amount.unit == "cup" or not amount.is_measured):
            self.each, self.amount = old, Amount(1, amount.unit, old.size)
        elif amount.is_measured and old.count and (old.count > 1 or old.unit):
            self.each = amount
        else:
            count = None if old.count is None and amount.count is None else old.times * amount.times
            unit = old.unit if amount.unit in ("", "serving") and old.unit else amount.unit
            self.amount = Amount(count, unit, amount.size or old.size)
