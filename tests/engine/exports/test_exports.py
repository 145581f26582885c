import csv
import io
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from bs4 import BeautifulSoup
from icalendar import Calendar

from engine.exports.calendars import calendar
from engine.exports.charts import bars
from engine.exports.pages import page
from engine.exports.sheets import sheet_of
from engine.exports.spreadsheets import csv_text
from engine.exports.tables import shopping_table, table
from engine.food.catalogue import Catalogue
from engine.food.drafts import Draft
from engine.food.entries import recipe_of
from engine.food.vocabulary import vocabulary
from engine.health.targets import Bound, Target
from engine.plans.brief import Brief, When
from engine.plans.plan import Dish, Plan
from engine.shopping.conversions import in_measures

MONDAY, TUESDAY, WEDNESDAY, THURSDAY = (date(2027, 3, day) for day in (1, 2, 3, 4))
MADE = datetime(2027, 2, 28, 18, tzinfo=UTC)
TARGETS = {"protein_g": Target(aim=500), "sodium_mg": Target(ceiling=Bound(daily=2000)), "fat_g": Target()}
AWKWARD = '=1+1 <img src=x onerror="go()"> {{ 7 }}; "crème", \\\r\nEND:VEVENT\rBEGIN:VALARM\x1b' + "é" * 80


def recipe(name, title, *lines):
    draft = Draft(title="Supper", ingredients=lines, steps=(f"Cook {title}.",), servings=2, minutes=20)
    return replace(recipe_of(name, draft), title=title)


def sheet(title="Leek pasta", *, lines=("200 g pasta", "1 leek"), key="ann", made=MADE, **options):
    dishes = (
        Dish(day=MONDAY, mealtime="dinner", recipe="a", portion=1.5, cooked=5),
        Dish(day=MONDAY, mealtime="dinner", recipe="b", role="side"),
        Dish(day=TUESDAY, mealtime="dinner", recipe="a", cooked=0, leftover_of=MONDAY),
    )
    brief = Brief(start=MONDAY, days=4, mealtimes=("dinner",), eating_out=(When(days=(WEDNESDAY,)),))
    catalogue = Catalogue([recipe("a", title, *lines), recipe("b", "Peas", "200 g peas")], vocabulary())
    return sheet_of(Plan(brief=brief, dishes=dishes), catalogue, TARGETS, key=key, made=made, **options)


def events(of):
    return Calendar.from_ical(calendar(of)).walk("VEVENT")


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def test_the_calendar_has_each_meal_at_a_floating_time():
    assert [(each["summary"], each["status"]) for each in events(sheet())] == [
        ("Dinner: Leek pasta + Peas", "CONFIRMED"),
        ("Dinner: Leek pasta (leftovers)", "CONFIRMED"),
        ("Dinner: eating out", "CONFIRMED"),
        ("Dinner: nothing planned", "CANCELLED"),
    ]
    assert {"DTSTART:20270301T190000", "DTSTAMP:20270228T180000Z", "VERSION:2.0"} <= {*calendar(sheet()).split("\r\n")}
    assert "500 g pasta" in events(sheet())[0]["description"]


def test_a_later_export_updates_the_same_events_and_nobody_elses():
    first, later = events(sheet()), events(sheet("Other", made=MADE + timedelta(seconds=5)))
    assert [each["uid"] for each in first] == [each["uid"] for each in later]
    assert first[0]["sequence"] < later[0]["sequence"] < 2**31
    assert len({each["uid"] for each in first + events(sheet(key="bob"))}) == 8


def test_peoples_text_adds_no_line_to_the_calendar():
    awkward = sheet(AWKWARD, lines=("1 leek", AWKWARD))
    lines = calendar(awkward).split("\r\n")
    assert all(len(line.encode()) <= 75 and line.isprintable() and "<" not in line for line in lines)
    assert [line for line in lines if line.startswith("BEGIN")] == ["BEGIN:VCALENDAR", *["BEGIN:VEVENT"] * 4]
    assert '; "crème", \\' in events(awkward)[0]["summary"]


def test_the_table_adds_up_to_the_days_totals():
    monday, account = rows(table(sheet()))[:2], sheet().account
    assert [(row["recipe"], float(row["servings to cook"])) for row in monday] == [("Leek pasta", 5), ("Peas", 1)]
    eaten = sum(float(row["energy (kcal)"]) for row in monday)
    assert eaten == pytest.approx(account.days[0].totals["energy_kcal"], abs=1)
    assert sum(float(row["cost (USD)"]) for row in monday) == pytest.approx(account.cost, abs=0.011)


def test_an_unknown_figure_is_an_empty_cell():
    row = rows(table(sheet(lines=("1 leek", "some zorp"))))[0]
    assert row["energy (kcal)"] == row["cost (USD)"] == ""


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "soup;=1+1", "soup\n=1"])
def test_no_cell_is_a_formula_however_it_is_split(text):
    written = csv_text([[text, -1.5]]).removeprefix("\ufeff")
    assert written.endswith(",-1.5\r\n")
    for separator in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(written, newline=""), delimiter=separator) for cell in row]
        assert not any(cell.strip().startswith(tuple("=+-@")) for cell in cells if cell != "-1.5")


def test_peoples_text_is_defused_in_both_tables():
    awkward = sheet(AWKWARD, lines=("1 leek", "=zorp()"), ticked={"leek"})
    assert rows(table(awkward))[0]["recipe"] == f"'{AWKWARD}"
    assert [(row["food"], row["ticked"]) for row in rows(shopping_table(awkward))] == [
        ("leeks", "x"),
        ("peas", ""),
        ("'=zorp()", ""),
    ]


def test_the_page_holds_the_plan_the_list_and_each_recipe_once():
    soup = BeautifulSoup(page(sheet(ticked={"pea"})), "lxml")
    assert [heading.text for heading in soup.select("article h3")] == ["Leek pasta", "Peas"]
    assert "500 g pasta" in soup.article.text
    assert [box.parent.text for box in soup.select("input[checked]")] == ["500 g bag peas (need 100 g)"]
    assert all(soup.find(id=link["href"].removeprefix("#")) for link in soup.select("[href]"))
    assert "(short), target" in soup.select_one("svg[role=img] desc").text


def test_peoples_text_is_no_markup_on_the_page():
    soup = BeautifulSoup(page(sheet(AWKWARD, lines=("1 leek", "<script>zorp</script>"))), "lxml")
    assert not soup.select("img, script, [onerror], [src]")
    assert '<img src=x onerror="go()"> {{ 7 }}' in soup.select_one("article h3").text


def test_the_chart_shows_what_has_a_target_and_says_what_is_not_known():
    protein, sodium = bars(sheet().account)
    assert protein.place(protein.amount) < protein.place(protein.least) == sodium.place(sodium.most) == 0.5
    assert (protein.partial, bars(sheet(lines=("some zorp",)).account)[0].partial) == (False, True)


@pytest.mark.parametrize(
    ("line", "measures", "expected"),
    [
        ("450 g potatoes, peeled", "us", "1 lb potatoes, peeled"),
        ("240 ml milk", "us", "1 cup milk"),
        ("100-200 g leeks", "us", "3 1/2 oz to 7 oz leeks"),
        ("2 tbsp oil", "us", "2 tbsp oil"),
        ("225 g (8 oz) flour", "us", "225 g (8 oz) flour"),
        ("1 lb beef mince", "metric", "455 g beef mince"),
        ("450 g potatoes", "metric", "450 g potatoes"),
    ],
)
def test_recipes_are_shown_in_the_measures_asked_for(line, measures, expected):
    assert in_measures(recipe("a", "Supper", line), measures).ingredients[0].text == expected
