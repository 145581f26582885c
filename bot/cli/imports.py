"""The commands that add data from files, and take it out again."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli.verbs import importing, removing


@importing.command("recipes")
def import_recipes(files: list[Path]) -> None:
    """Files or folders of schema.org JSON, saved pages, text, or Mealie, Tandoor, Paprika and Nextcloud exports."""
    from bot.commands import imports

    raise typer.Exit(0 if imports.import_recipes(files) else 1)


@importing.command("foods")
def import_foods(files: list[Path]) -> None:
    """CoFID as published, or any table of foods and their nutrients in 100 g, as xlsx or CSV."""
    from bot.commands import imports

    raise typer.Exit(0 if imports.import_foods(files) else 1)


@importing.command("ratings")
def import_ratings(file: Path) -> None:
    """A CSV or xlsx table of user and recipe_id, and optionally rating (1 to 5) and date."""
    from bot.commands import imports

    imports.import_ratings(file)


@importing.command("labs")
def import_labs(files: list[Path], user: Annotated[str, typer.Option(help="Whose results they are.")]) -> None:
    """One person's lab reports, as text, CSV, xlsx, FHIR JSON, or PDF with a text layer."""
    from bot.commands import lab_import

    raise typer.Exit(0 if lab_import.import_labs(files, user) else 1)


@importing.command("diary")
def import_diary(
    files: list[Path],
    user: Annotated[str, typer.Option(help="Whose diary it is.")],
    weight_unit: Annotated[Literal["kg", "lb", "stone"] | None, typer.Option(help="Where a file gives none.")] = None,
    waist_unit: Annotated[Literal["cm", "in"] | None, typer.Option(help="Where a file gives none.")] = None,
    dates: Annotated[Literal["dmy", "mdy", "ymd"] | None, typer.Option(help="How to read 03/04/2026.")] = None,
) -> None:
    """Files, zips or folders of food, exercise and weights: from MyFitnessPal, Cronometer, or any CSV or xlsx."""
    from bot.commands import diary_import

    done = diary_import.import_diary(files, user, {"weight": weight_unit, "waist": waist_unit, "dates": dates})
    raise typer.Exit(0 if done else 1)


@removing.command("recipes")
def remove_recipes(ids: list[str]) -> None:
    """Imported recipes, by the ids that `ladle export recipes` gives."""
    from bot.commands import imports

    imports.remove_recipes(ids)


@removing.command("foods")
def remove_foods(tables: list[str]) -> None:
    """Imported food tables, by name: CoFID, or a file's name without its ending."""
    from bot.commands import imports

    imports.remove_foods(tables)
