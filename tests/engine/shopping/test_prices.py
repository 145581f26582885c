import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from engine.datafiles import DataError
from engine.food.catalogue import Catalogue
from engine.food.drafts import Draft
from engine.food.entries import recipe_of
from engine.food.vocabulary import vocabulary
from engine.importers.prices import read_prices
from engine.money import currency, money
from engine.shopping.prices import supplied_prices

PRICES = Path(__file__).with_name("prices.csv")


@pytest.fixture
def configure(monkeypatch):
    def configure(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"LADLE_{name.upper()}", str(value))
        currency.cache_clear()
        supplied_prices.cache_clear()

    yield configure
    monkeypatch.undo()
    configure()


def cost(*lines):
    recipe = recipe_of("a", Draft(title="Supper", ingredients=lines, steps=(), servings=1))
    return Catalogue([recipe], vocabulary()).measures["cost"][0]


@pytest.mark.parametrize(
    ("code", "written"), [("", "$1,234.60"), ("eur", "€1,234.60"), ("JPY", "¥1,235"), ("CHF", "CHF 1,234.60")]
)
def test_how_money_is_written(configure, code, written):
    configure(currency=code, currency_rate=2)
    assert money(1234.6) == written


@pytest.mark.parametrize(
    ("code", "rate"),
    [("EUR", ""), ("EUR", "0"), ("EUR", "-1"), ("EUR", "nan"), ("EUR", "0,92"), ("€", "1"), ("euro", "1")],
)
def test_dollars_are_never_shown_under_another_sign(configure, code, rate):
    configure(currency=code, currency_rate=rate)
    with pytest.raises(DataError, match="LADLE_CURRENCY"):
        money(1)


def test_supplied_prices_come_first_and_the_rest_are_converted(configure):
    leeks = cost("1 kg leeks")
    configure(currency="EUR", currency_rate=0.5, prices=PRICES)
    assert cost("1 kg leeks") == leeks / 2
    assert [cost(line) for line in ("500 g onions", "4 eggs", "1 can chickpeas", "45 g lemon juice")] == [
        0.6,
        1.1,
        0.6,
        0.45,
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Food;Price;Amount\nOnions;0,60 €;0,5 kg",
        "Our prices\n\nitem\tquantity\tunit\tcost (EUR)\nonion\t500\tg\tEUR 0.60",
        "ingredient,price per kg\nonion,1.2",
        "food,price,amount\nVegetables,,\nonion,1.2,1 kg\nTotal,1.2,",
        "name,price/100g\nbrown onions,€0.12",
        "food,amount (g),price\nonion,250,0.30",
        "food,price,size\nonion,2.40,4 x 500g",
        "food,price,size\nonion,0.60,1/2 kg",
        "food,price,per\nonion,0.18,each\nonion,1.20,kg",
    ],
)
def test_ways_of_writing_a_price(configure, text):
    configure(currency="EUR", currency_rate=1)
    assert read_prices("prices.csv", text.encode()) == ({"onion": pytest.approx(1.2)}, [])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("zorp,1,1 kg", "not an amount of one food"),
        ("leek,free,1 kg", "not a number"),
        ("leek,-1,1 kg", "above 0"),
        ("leek,1,", "how much"),
        ("leek,3,500", "check the unit"),
        ("leek,1,0 kg", "cannot weigh"),
        ("leek,£1,1 kg", "in £"),
        ("leek,99p,1 kg", "not a number"),
        ("onion,2,1 kg", "another price for onion"),
    ],
)
def test_a_bad_row_stops_the_start_and_is_named(configure, tmp_path, row, cause):
    (path := tmp_path / "prices.csv").write_text(f"food,price,amount\nonion,1,1 kg\n{row}", encoding="utf-8")
    configure(prices=path)
    with pytest.raises(DataError, match=f"prices.csv, row 3: .*{cause}"):
        supplied_prices()


def test_cached_recipes_limits_and_sentences_follow_the_currency(catalogue):
    script = """
import json
from actions.phrases import describe
from engine.asks import Leans
from engine.food.catalogue import shipped_catalogue
cheap = Leans(measure="cost", direction="less").as_limit()
print(json.dumps([shipped_catalogue().measures["cost"].tolist(), describe(cheap)]))
"""
    settings = os.environ | {"LADLE_CURRENCY": "JPY", "LADLE_CURRENCY_RATE": "150"}
    costs, cheap = json.loads(subprocess.check_output([sys.executable, "-c", script], env=settings))
    assert costs == pytest.approx(150 * catalogue.measures["cost"], abs=1.3)
    assert "¥300" in cheap
