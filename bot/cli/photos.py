"""The commands that estimate leftovers, and make a site's model for that."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli.verbs import app, evaluating, removing, training

Weighings = Annotated[Path, typer.Argument(help="CSV or xlsx, a row for each dish in each photo. See docs/canteen.md.")]
PhotoFolder = Annotated[
    Path | None,
    typer.Option(exists=True, file_okay=False, help="Where the photos are. The default is the table's folder."),
]


@app.command()
def leftovers(
    first: Annotated[Path, typer.Argument(metavar="BEFORE", help="Or a folder; or, with a site's model, AFTER alone.")],
    after: Annotated[Path | None, typer.Argument(metavar="[AFTER]")] = None,
    as_json: Annotated[bool, typer.Option("--json", help='{"left", "dishes"}, a line for each tray.')] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="A row for each dish.")] = False,
    dish: Annotated[list[str] | None, typer.Option(help="A dish on the menu. May be repeated.")] = None,
    menu: Annotated[Path | None, typer.Option(help='A dish on each line, or a table with a column "dish".')] = None,
    marked: Annotated[Path | None, typer.Option(help="A new JPEG with each dish marked, or a folder for them.")] = None,
    shipped: Annotated[bool, typer.Option("--shipped", help="Do without the site's model.")] = False,
) -> None:
    """What is left of each dish, from 0 to 10 (untouched). The exit code is 3 if a folder's photo got no number."""
    if as_json and as_csv:
        raise typer.BadParameter("choose --json or --csv, and not both")
    from bot.commands.leftovers.batches import estimate_folder
    from bot.commands.leftovers.estimating import Options, estimate_tray, menu_of

    form: Literal["text", "json", "csv"] = "json" if as_json else "csv" if as_csv else "text"
    options = Options(form=form, menu=menu_of(dish or (), menu), marked=marked, shipped=shipped)
    if not after and first.is_dir():
        raise typer.Exit(0 if estimate_folder(first, options) else 3)
    estimate_tray(first if after else None, after or first, options)


@training.command("leftovers")
def train_leftovers(table: Weighings, photos: PhotoFolder = None) -> None:
    """Train this site's own model on its weighed photos. The exit code is 3 if any row went unused."""
    from bot.commands.leftovers.training import train

    raise typer.Exit(0 if train(table, photos) else 3)


@evaluating.command("leftovers")
def evaluate_leftovers(
    table: Weighings,
    photos: PhotoFolder = None,
    model: Annotated[Literal["site", "shipped"] | None, typer.Option(help="The default is each that can be.")] = None,
    out: Annotated[Path | None, typer.Option(help="A new or empty folder. The default is evaluation-DATE.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="The statistics, and no folder without --out.")] = False,
) -> None:
    """Set estimates from photos against weighing. The exit code is 3 if any row could not be read."""
    from bot.commands.leftovers.evaluating import evaluate

    raise typer.Exit(0 if evaluate(table, photos, model, out, as_json=as_json) else 3)


@removing.command("site-model")
def remove_site_model() -> None:
    """What `ladle train leftovers` made."""
    from bot.commands.leftovers.training import remove

    remove()
