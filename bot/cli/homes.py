"""The commands that copy all that is stored."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.verbs import app


@app.command()
def backup(folder: Annotated[Path, typer.Argument(help="A new folder.")]) -> None:
    """Copy all that is stored, as of one moment, while the servers go on answering."""
    from bot.commands import homes

    homes.back_up(folder)


@app.command()
def restore(folder: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="A backup.")]) -> None:
    """Fill an empty home or PostgreSQL database from a backup of either."""
    from bot.commands import homes

    homes.restore(folder)


@app.command()
def move() -> None:
    """Take this home's SQLite database to the empty PostgreSQL one that LADLE_DATABASE_URL names."""
    from bot.commands import homes

    homes.move()
