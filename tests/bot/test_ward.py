import csv
import json
import os
import socket
import sys
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen, run

import pytest
from distributed import Client
from typer.testing import CliRunner

from bot.cli import app
from bot.commands.ward import tasks
from bot.commands.ward.crews import batches
from engine.datafiles import DataError
from engine.folders import PROJECT

BIN = Path(sys.executable).parent
START = ("--start", "2027-03-01")
HEADER = "Name,Age,Sex,kcal,Allergies,Diet,Conditions,Sodium max (mg),Potassium (mmol/L)\n"
MIXED = HEADER + (
    "Ana,40,F,1600,egg; milk,,,,\n"
    "Bo,30,M,2800,,vegan,,,\n"
    "Cy,70,M,1900,nuts,,hypertension,1500,4.1\n"
    "Di,25,F,2100,,,coeliac,,\n"
)
NOT_FOR = {"Ana": {"egg", "milk"}, "Bo": {"egg", "milk", "fish"}, "Cy": {"peanut", "tree nuts"}}
KCAL = [1600, 2800, 1900, 2100]


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("LADLE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


def plan(people, *options):
    Path("ward.csv").write_text(people)
    arguments = ["plan", "--people", "ward.csv", *START, "--days", "2", *options]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def lines(folder):
    return [*map(json.loads, Path(folder, "plans.jsonl").read_text(encoding="utf-8").splitlines())]


def rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return [*csv.DictReader(file)]


def total(day, nutrient):
    return sum(meal["servings"] * meal["nutrients"][nutrient] for meal in day["meals"])


def assert_within_limits(plans):
    for each, kcal in zip(plans, KCAL, strict=True):
        assert [day["date"] for day in each["plan"]["days"]] == ["2027-03-01", "2027-03-02"]
        for day in each["plan"]["days"]:
            assert {meal["slot"] for meal in day["meals"]} >= {"breakfast", "lunch", "dinner"}
            assert total(day, "energy_kcal") == pytest.approx(kcal, rel=0.05)
            assert each["name"] != "Cy" or total(day, "sodium_mg") <= 1500
            held = {allergen for meal in day["meals"] for allergen in meal["allergens"]}
            assert not held & NOT_FOR.get(each["name"], {"gluten"})


def test_each_person_gets_a_plan_and_a_second_run_overwrites_nothing():
    first, second = plan(MIXED), plan(MIXED)
    assert (first.exit_code, second.exit_code) == (0, 0)
    assert str(Path("plans-2027-03-01-2").resolve()) in second.stdout
    assert_within_limits(lines("plans-2027-03-01"))
    assert lines("plans-2027-03-01") == lines("plans-2027-03-01-2")
    report = rows("plans-2027-03-01/report.csv")
    assert [each["allergies"] for each in report] == ["egg; milk", "", "peanut; tree nuts", ""]
    assert "Meal plan for Ana" in Path("plans-2027-03-01", report[0]["page"]).read_text(encoding="utf-8")
    assert Path("plans-2027-03-01").stat().st_mode & 0o077 == 0
    with pytest.raises(DataError, match="never overwritten"):
        plan(MIXED, "--out", "plans-2027-03-01")


@pytest.mark.parametrize("options", [(), ("--kitchen",)])
def test_a_bad_row_is_reported_and_the_others_go_on(options):
    causes = {
        "Bo,30,M,,zorblix,,,,": "zorblix",
        "Cy,70,M,,,,,,7.1": "clinician now",
        "Di,50,F,,,nil by mouth,,,": "by mouth",
        "Ed,50,M,600,,,,,": "600 kcal a day is not advised",
        "Flo,4 months,F,,,,,,": "under a year",
        "Gil,50,M,,,,chest pain,,": "chest pain",
        "Hal,30,F,,,keto,pregnant,,": "keto is not advised",
        "Io,50,F,,,,addisons disease,1500,": "against a guideline",
        'Kit,50,F,,"vegetables, fruit, grains, eggs, milk",,,,': "no plan",
    }
    result = plan(HEADER + "\n".join([*causes, "Ana,40,F,,,,,,"]), "--out", "out", "--workers", "1", *options)
    assert result.exit_code == 3
    assert [each["name"] for each in lines("out")] == ["Ana"]
    for number, (cause, reported) in enumerate(zip(causes.values(), rows("out/report.csv"), strict=False), 2):
        assert (reported["planned"], cause in reported["cause"]) == ("no", True), reported
        assert f"ward.csv, row {number} ({reported['name']})" in result.stderr
    if options:
        assert "Di; " in Path("out/trays.html").read_text(encoding="utf-8")


def test_a_plan_under_an_unknown_diagnosis_is_marked_for_a_dietitian():
    result = plan(
        HEADER + "Ana,80,F,,,regular,fractured hip; sarcoidosis,,\nBo,80,M,,,,fractured hip; UTI,,", "--out", "out"
    )
    assert (result.exit_code, "should check 1 plan" in result.stdout) == (0, True)
    ana, bo = rows("out/report.csv")
    assert (ana["notes"].startswith("To check"), "To check" in bo["notes"]) == (True, False)
    assert "sarcoidosis" in Path("out", ana["page"]).read_text(encoding="utf-8")


def test_a_failure_on_one_row_is_its_own(monkeypatch):
    def failing(sheet, *, whose, notes):
        return {"Ana": "", "Cy": ""}[whose]

    monkeypatch.setattr(tasks, "page", failing)
    result = plan(MIXED, "--json")
    assert result.exit_code == 3
    assert [json.loads(line)["name"] for line in result.stdout.splitlines()] == ["Ana", "Cy"]
    assert "(Bo): Ladle failed on this row (KeyError)" in result.stderr
    assert not [*Path().glob("plans-*")]


def test_a_run_that_is_cut_short_says_who_was_not_reached_and_orders_nothing(monkeypatch):
    monkeypatch.setattr(tasks, "Service", None)
    with pytest.raises(DataError, match="the run stopped"):
        plan(MIXED, "--kitchen", "--out", "out")
    assert [each["cause"] for each in rows("out/report.csv")] == ["the run stopped before this row"] * 4
    assert not Path("out/order.csv").exists()


def test_one_kitchen_serves_everyone_from_few_dishes():
    assert plan(MIXED, "--kitchen", "--out", "out").exit_code == 0
    assert_within_limits(plans := lines("out"))
    servings, allergens = Counter(), {}
    for day in (day for each in plans for day in each["plan"]["days"]):
        for meal in day["meals"]:
            servings[day["date"], meal["slot"], meal["title"]] += meal["servings"]
            allergens[meal["title"]] = set(meal["allergens"])
    menu = rows("out/menu.csv")
    assert {(row["date"], row["meal"], row["recipe"]): float(row["servings to cook"]) for row in menu} == servings
    variants = Counter((row["date"], row["meal"]) for row in menu if row["role"] == "main" and row["meal"] != "snack")
    assert sum(variants.values()) <= len(variants) + 2
    matrix = {row["recipe"]: {name for name in row if row[name] == "contains"} for row in rows("out/allergens.csv")}
    assert matrix == allergens
    assert {title for row in rows("out/order.csv") for title in row["for"].split("; ")} == set(allergens)
    flags = {row["name"]: (row["allergies"], row["diet"]) for row in rows("out/trays.csv")}
    assert flags == {
        "Ana": ("egg, milk", ""),
        "Bo": ("", "vegan"),
        "Cy": ("peanut, tree nuts", ""),
        "Di": ("", "no gluten"),
    }
    cards = Path("out/trays.html").read_text(encoding="utf-8")
    assert "ALLERGY: egg, milk" in cards
    assert "coeliac" not in cards


def test_peoples_text_stays_text():
    plan("Name,Age\n@SUM(A1) <svg onload=x> ../../x,40\n", "--kitchen", "--out", "out", "--meals", "lunch")
    [page] = Path("out/people").glob("*.html")
    for path in (page, Path("out/trays.html")):
        assert "&lt;svg onload=x&gt;" in path.read_text(encoding="utf-8")
    assert [rows(f"out/{name}.csv")[0]["name"][:2] for name in ("report", "trays")] == ["'@", "'@"]


def test_work_goes_out_in_batches_that_shrink_to_one():
    sent = [*batches(range(100), 2)]
    assert [item for batch in sent for item in batch] == [*range(100)]
    assert (len(sent) < 25, len(sent[0]), len(sent[-4])) == (True, 8, 1)


def test_a_scheduler_that_is_not_there_is_told_of_and_nothing_is_written():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(DataError, match="no Dask scheduler answers"):
            plan(MIXED, "--scheduler", f"tcp://127.0.0.1:{unused.getsockname()[1]}")
    assert not [*Path().glob("plans-*")]


@pytest.fixture
def cluster(tmp_path):
    """A scheduler and two workers, which have neither the operator's home nor their currency."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("LADLE_")}
    environment |= {"LADLE_HOME": str(tmp_path / "elsewhere"), "DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
    environment["DASK_CONFIG"] = str(PROJECT / "examples/dask.yml")
    common = ["--scheduler-file", "scheduler.json", "--host", "127.0.0.1", "--no-dashboard"]
    common += ["--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:

        def start(*arguments):
            process = stack.enter_context(Popen([BIN / "dask", *arguments, *common], env=environment, stderr=DEVNULL))
            stack.callback(process.kill)
            return process

        start("scheduler", "--port", "0")
        workers = [start("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
        client = stack.enter_context(Client(scheduler_file="scheduler.json", timeout=120, set_as_default=False))
        client.wait_for_workers(2, timeout=120)
        yield client, workers


def test_a_cluster_gives_the_same_plans_though_a_worker_is_killed(cluster, monkeypatch):
    client, workers = cluster
    recipe = {
        "@type": "Recipe",
        "identifier": "wallaby",
        "name": "Wallaby Pilaf",
        "recipeCategory": "dinner",
        "recipeYield": "2",
        "totalTime": "PT20M",
        "recipeIngredient": ["1 cup rice", "300 g kohlrabi", "200 g chickpeas", "2 tbsp olive oil"],
        "recipeInstructions": ["Simmer in a saucepan."],
    }
    Path("recipe.json").write_text(json.dumps(recipe))
    Path("prices.csv").write_text("food,price per kg\nrice,900\n")
    for name, value in {"CURRENCY": "JPY", "CURRENCY_RATE": "150", "PRICES": "prices.csv"}.items():
        monkeypatch.setenv(f"LADLE_{name}", value)
    run([BIN / "ladle", "import", "recipes", "recipe.json"], check=True, capture_output=True)
    Path("ward.csv").write_text("id,age,likes\n" + "".join(f"{n},{20 + n},kohlrabi\n" for n in range(24)))
    Path("one.csv").write_text("id,age\n1,40\n")
    here = [BIN / "ladle", "plan", *START, "--days", "3", "--json"]
    there = [*here, "--scheduler", client.scheduler.address]

    with Popen([*there, "--people", "ward.csv", "--out", "out"], stdout=PIPE) as planning:
        first = planning.stdout.readline()
        busy = {address for address, keys in client.processing().items() if keys}
        pid = next(iter(client.run(os.getpid, workers=[*busy][:1]).values()))
        next(each for each in workers if each.pid == pid).kill()
        shared = first + planning.stdout.read()
    assert (planning.returncode, len(client.nthreads())) == (0, 1)
    assert [each["id"] for each in lines("out")] == [str(n) for n in range(24)]
    assert shared == run([*here, "--people", "ward.csv", "--workers", "2"], check=True, capture_output=True).stdout
    assert b'"id":"wallaby"' in shared
    assert lines("out")[0]["plan"]["cost"] > 1000

    searches = [run([*each, "--people", "one.csv", "--colonies", "4"], capture_output=True) for each in (here, there)]
    assert [each.returncode for each in searches] == [0, 0]
    assert searches[0].stdout == searches[1].stdout

    monkeypatch.setenv("LADLE_CURRENCY_RATE", "140")
    stale = run([*there, "--people", "one.csv"], capture_output=True)
    assert (stale.returncode, stale.stdout, b"restart the workers" in stale.stderr) == (1, b"", True)
