"""The folder that a run writes. It holds health data, so only its owner may open it."""

from collections.abc import Iterable
from pathlib import Path

from actions.wording import words
from bot.commands.ward.tasks import Written
from engine.exports.spreadsheets import csv_text
from engine.food.names import slug
from engine.ward.people import Unplanned, Who

LONGEST_NAME = 50  # letters, of up to four bytes each


class Folder:
    def __init__(self, path: Path, everyone: Iterable[Who]) -> None:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        (path / "people").mkdir(mode=0o700)  # of two runs that chose one folder, the second stops here
        self.path = path
        self._numbers = {who: number for number, who in enumerate(everyone, 1)}
        unreached: list[object] = [words("ward.unplanned"), words("ward.unreached")]
        self._report = dict.fromkeys(self._numbers, unreached)
        self.write("plans.jsonl", "")

    def add(self, result: Written | Unplanned) -> None:
        if isinstance(result, Unplanned):
            self._report[result.who] = [words("ward.unplanned"), result.cause]
            return
        cover = result.cover
        name = (
            f"people/{self._numbers[cover.who]:0{len(str(len(self._numbers)))}}-{slug(cover.who.label)[:LONGEST_NAME]}"
        )
        self.write(f"{name}.html", result.page)
        self.write(f"{name}.csv", result.table)
        self.write("plans.jsonl", result.line + "\n")
        read = map("; ".join, (cover.allergies, cover.diets, result.dislikes, result.health))
        self._report[cover.who] = [
            words("ward.planned"),
            "",
            f"{name}.html",
            round(result.kcal),
            *read,
            " ".join(result.notes),
        ]

    def close(self) -> None:
        header = words("ward.report_columns").split(", ")
        rows = [[who.row, who.name, who.id, who.bed, *self._report[who]] for who in self._numbers]
        self.write("report.csv", csv_text([header, *(row + [""] * (len(header) - len(row)) for row in rows)]))

    def write(self, name: str, text: str) -> None:
        """After what is there already."""
        (self.path / name).touch(mode=0o600)
        with (self.path / name).open("ab") as file:
            file.write(text.encode())
