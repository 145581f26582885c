"""The command, and the verbs that group what it does."""

import typer

app = typer.Typer(
    help="A chat bot that tells people what to eat.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
exporting = typer.Typer(help="Write data to standard output.", no_args_is_help=True)
app.add_typer(exporting, name="export")
importing = typer.Typer(help="Add data from files.", no_args_is_help=True)
app.add_typer(importing, name="import")
removing = typer.Typer(help="Take out what was imported or trained.", no_args_is_help=True)
app.add_typer(removing, name="remove")
training = typer.Typer()
app.add_typer(training, name="train")
evaluating = typer.Typer(help="Measure a model against what is known to be true.", no_args_is_help=True)
app.add_typer(evaluating, name="evaluate")
