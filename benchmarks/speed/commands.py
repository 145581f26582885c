"""Each command that holds no conversation, from the start of its process to its end."""

from collections.abc import Sequence

from benchmarks.speed.homes import Home
from benchmarks.speed.inputs import PHOTOS, Inputs
from benchmarks.speed.interfaces import json_lines
from benchmarks.speed.sizes import LEAST
from benchmarks.speed.tables import Table, in_seconds


async def stock(inputs: Inputs) -> dict[str, float]:
    """Fills the home with recipes and ratings. Returns the seconds that each took."""
    files = {"recipes": inputs.recipes, "ratings": inputs.ratings}
    return {f"import {kind}": await inputs.home.run("import", kind, file) for kind, file in files.items()}


async def report(homes: Sequence[Inputs], postgres: str | None) -> None:
    table = Table("Commands: from start to exit, in seconds", in_seconds)
    for inputs in homes:
        times = await stock(inputs) | await _on_data(inputs) | await _copying(inputs)
        times |= await _on_nothing(inputs) if inputs.size is LEAST else {}
        times |= await _site_model(inputs) if inputs is homes[1] else {}
        if postgres and inputs is homes[-1]:
            times["move"] = await Home(inputs.folder / "restored", {"LADLE_DATABASE_URL": postgres}).run("move")
        for command, seconds in times.items():
            table.add(f"`{command}`", inputs.size.name, seconds)
    table.show()


async def _on_data(inputs: Inputs) -> dict[str, float]:
    async with json_lines(inputs.home) as lines:  # only a chat makes someone a plan
        await lines.send({"user": "planner", "text": f"plan {inputs.size.plan_days} days"})
    arguments: dict[str, Sequence[object]] = {
        "import foods": [inputs.foods],
        "import labs": [inputs.labs, "--user", "patient"],
        "import diary": [inputs.diary, inputs.weights, "--user", "diarist"],
        "export recipes": [],
        "export plan": ["--user", "planner", "--format", "html"],
        "recommend --all-users": ["--json"],
        "plan --people": [inputs.patients, "--out", inputs.folder / "plans"],
        "leftovers": [inputs.before, inputs.after],
        "leftovers --csv": [inputs.trays],
        "remove foods": [inputs.foods.stem],
        "remove recipes": ["recipes-0"],
    }
    return {command: await inputs.home.run(*command.split(), *rest) for command, rest in arguments.items()}


async def _copying(inputs: Inputs) -> dict[str, float]:
    backup, restored = inputs.folder / "backup", Home(inputs.folder / "restored")
    return {"backup": await inputs.home.run("backup", backup), "restore": await restored.run("restore", backup)}


async def _on_nothing(inputs: Inputs) -> dict[str, float]:
    return {command: await inputs.home.run(command) for command in ("--help", "invite", "check", "train")}


async def _site_model(inputs: Inputs) -> dict[str, float]:
    """At one size, since there are only 22 weighed photos, and copies of one are not used."""
    run, photos = inputs.home.run, ("--photos", PHOTOS / "site")
    return {
        "train leftovers": await run("train", "leftovers", inputs.weighings("a"), *photos),
        "evaluate leftovers": await run("evaluate", "leftovers", inputs.weighings("b"), *photos, "--json"),
        "remove site-model": await run("remove", "site-model"),
    }
