"""The commands that give recipes and plans with no conversation."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli.verbs import app, exporting


@app.command()
def recommend(
    all_users: Annotated[bool, typer.Option("--all-users", help="For everyone who has a user name.")] = False,
    user: Annotated[list[str] | None, typer.Option(help="For this user. May be repeated.")] = None,
    top: Annotated[int, typer.Option(min=1, help="How many recipes for each.")] = 10,
    as_json: Annotated[bool, typer.Option("--json", help='{"user", "recipe_ids"} a line.')] = False,
) -> None:
    """Each person's best untried recipes that they may eat, ranked by taste alone."""
    from bot.commands import shortlists

    shortlists.recommend(user or [], everyone=all_users, count=top, as_json=as_json)


@app.command()
def plan(
    people: Annotated[Path, typer.Option(help="A CSV or xlsx list, with a row for each person. See docs/ward.md.")],
    out: Annotated[Path | None, typer.Option(help="A new or empty folder. The default is plans-DATE.")] = None,
    start: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="The default is tomorrow.")] = None,
    days: Annotated[int, typer.Option(min=1, max=28)] = 7,
    meals: Annotated[str, typer.Option(help="Which to plan, between commas.")] = "breakfast,lunch,dinner,snack",
    kitchen: Annotated[bool, typer.Option("--kitchen", help="One shared menu, with tray cards and an order.")] = False,
    ignore: Annotated[list[str] | None, typer.Option(help="A column that does not matter. May be repeated.")] = None,
    us_measures: Annotated[bool, typer.Option("--us-measures", help="Cups and ounces.")] = False,
    southern: Annotated[bool, typer.Option("--southern", help="The seasons of the southern hemisphere.")] = False,
    seed: Annotated[int, typer.Option(min=0, help="Another gives other plans.")] = 0,
    colonies: Annotated[
        int, typer.Option(min=1, max=4096, help="Searches for each plan, of which the best is kept.")
    ] = 1,
    workers: Annotated[int | None, typer.Option(min=1, max=256, help="The default is one for each core.")] = None,
    scheduler: Annotated[str | None, typer.Option(help="The address of a Dask scheduler that you trust.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="A plan a line, and no folder without --out.")] = False,
) -> None:
    """Plans for a ward, a canteen or a cohort. The exit code is 3 if any row got none."""
    from bot.commands.ward.command import Options, brief_for, plan_for

    options = Options(
        brief=brief_for(start and start.date(), days, meals, southern=southern),
        out=out,
        as_json=as_json,
        kitchen=kitchen,
        ignored=ignore or (),
        measures="us" if us_measures else "metric",
        seed=seed,
        colonies=colonies,
        workers=workers,
        scheduler=scheduler,
    )
    raise typer.Exit(0 if plan_for(people, options) else 3)


@exporting.command("recipes")
def export_recipes() -> None:
    """Every recipe that is for everyone, as a Meal, one a line."""
    from bot.commands import catalogue

    catalogue.export_recipes()


@exporting.command("plan")
def export_plan(
    user: Annotated[str, typer.Option(help="Whose plan it is.")],
    ending: Annotated[Literal["ics", "csv", "html"], typer.Option("--format", help="A calendar, a table or a page.")],
) -> None:
    """Someone's latest plan, once it has been checked against what they now need."""
    from bot.commands import stored_plans

    stored_plans.export_plan(user, ending)
