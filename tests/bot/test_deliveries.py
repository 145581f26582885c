import gzip
import json
import re
from uuid import uuid4

import pytest

from bot import deliveries, progress
from bot.messages import Message
from engine.food.measures import MEASURES
from engine.importers.faults import Refused
from engine.importers.files import File
from engine.staples.pantry import usda_staples
from engine.store.directory import named
from engine.store.transcripts import Transcript

STEW = "Quokka Day Stew\nServes 2\n200 g red lentils\n2 turnips\n1 onion\nSimmer everything for 25 minutes."


def recipe(name, *lines):
    lines = lines or ("200 g rice", "2 carrots")
    return {"@type": "Recipe", "name": name, "recipeYield": 2, "recipeIngredient": lines, "recipeInstructions": "Boil."}


def file(name, content):
    return File(name, lambda: (content if isinstance(content, str) else json.dumps(content)).encode())


@pytest.fixture
def upload(assistant):
    me = uuid4().hex

    async def upload(text, *files, report=lambda _: None):
        return await assistant.handle(named(me), Message(text=text), files, report)

    return upload


async def test_a_recipe_belongs_to_whoever_added_it(say):
    await say(STEW)
    assert "Quokka" in (await say("dinner with lentils and turnips"))["text"]
    for text in ("dinner with lentils and turnips", "show my recipes", "why not quokka day stew?", "export my data"):
        assert "Quokka" not in str(await say(text, user="a stranger"))


async def test_own_recipes_are_exported_and_deleted_with_the_rest(say, home):
    await say(STEW.replace("Quokka", "Numbat"))
    assert (await say("export my data"))["export"]["recipes"][0]["ingredients"][0] == "200 g red lentils"
    await say("delete my data")
    await say("yes")
    assert not any(b"numbat" in path.read_bytes().lower() for path in home.iterdir())
    assert "haven't saved" in (await say("show my recipes"))["text"]


async def test_a_failed_turn_saves_no_recipe(say, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Transcript, "record", None)
        assert (await say(STEW))["error"] == "failed"
    await say(STEW.replace("Quokka", "Wombat"))
    listing = (await say("show my recipes"))["text"]
    assert "Wombat" in listing
    assert "Quokka" not in listing


async def test_good_records_go_in_once_and_bad_ones_are_named(upload):
    export = file("mine.json", [recipe("Pilaf"), {"@type": "Recipe", "name": "Air"}, recipe("Mash", "3 tbsp zorblix")])
    reply = await upload("I'm allergic to egg", export, file("notes.txt", "Buy milk"))
    assert reply.profile.allergies == ["egg"]
    for expected in ("2 recipes: Pilaf and Mash", "mine.json, recipe 2 (Air)", "notes.txt: no recipe", "zorblix"):
        assert expected in reply.text
    assert "2 of these already" in (await upload("", export)).text
    assert "You have 2 recipes" in (await upload("show my recipes")).text


async def test_a_correction_outlasts_a_second_import(upload):
    export = file("mine.json", [recipe("Mash", "2 potatoes", "3 tbsp zorblix")])
    await upload("", export)
    await upload("zorblix is tahini")
    assert (await upload("", export)).meals[0].allergens == ["sesame"]


async def test_a_long_import_reports_progress_and_can_be_undone(upload, monkeypatch):
    monkeypatch.setattr(progress, "PAUSE_SECONDS", 0)
    reports = []
    await upload("", file("many.json", [recipe(f"Rice {number}") for number in range(600)]), report=reports.append)
    assert (reports[0], reports[-1]) == ("Found 1 so far…", "Read 600 of 600 recipes…")
    await upload("undo")
    assert "haven't saved" in (await upload("show my recipes")).text


async def test_more_recipes_than_a_person_may_keep_are_refused_whole(upload, monkeypatch):
    monkeypatch.setattr(deliveries, "MOST_OWN_RECIPES", 2)
    reply = await upload("", file("many.json", [recipe(f"Rice {number}") for number in range(3)]))
    assert "more than 2 recipes" in reply.text
    assert not reply.understood


async def test_a_link_is_fetched_and_credited(say, monkeypatch):
    async def fetch(url):
        if "gone" in url:
            raise Refused("the site answered with error 404")
        return url, f'<html><script type="application/ld+json">{json.dumps(page)}</script></html>'.encode()

    page = recipe("Crêpes", "100 g flour", "2 eggs", "250 ml milk") | {"@context": "https://schema.org"}
    monkeypatch.setattr(deliveries, "fetch", fetch)
    assert "404" in (await say("https://recipes.example/gone"))["text"]
    reply = await say("can you make https://recipes.example/crepes dairy-free?")
    assert reply["meals"][0]["allergens"] == ["egg", "gluten", "wheat"]
    assert "From https://recipes.example/crepes" in reply["text"]


async def test_an_uploaded_table_answers_its_owner_alone(upload, say):
    assert "1 food" in (await upload("", file("pantry.csv", "name;protein (g);kcal\nZorblix bar;21,0;410"))).text
    question = "how much protein is in 50 g of zorblix bar?"
    assert "10 g protein. (pantry: Zorblix bar.)" in (await upload(question)).text
    assert "pantry" not in (await say(question))["text"]


@pytest.mark.parametrize(("name", "pack"), [("ratings.csv", bytes), ("ratings.csv.gz", gzip.compress)])
async def test_uploaded_ratings_are_left_to_the_operator(upload, name, pack):
    reply = await upload("", File(name, lambda: pack(b"user,recipe_id,rating\nana,17,5")))
    assert "only the operator can add, with `ladle import ratings FILE`" in reply.text


async def test_undo_takes_back_a_table_and_not_the_recipe_before_it(upload):
    await upload(STEW)
    await upload("", file("pantry.csv", "name,protein (g)\nZorblix bar,21"))
    assert "pantry" in (await upload("undo")).text
    export = (await upload("export my data")).export
    assert (len(export["recipes"]), export["foods"]) == (1, [])


async def test_a_table_that_is_named_answers_for_a_food_that_ladle_knows(upload):
    await upload("", file("larder.csv", "name,protein (g)\nCheddar mature,31"))
    assert "31 g protein" in (await upload("how much protein is in cheddar according to larder?")).text


async def test_a_food_on_several_sheets_counts_once_and_is_exported_and_deleted(upload, home):
    sheets = [file("larder.csv", f"name,{heading}\nBilby bar,2") for heading in ("protein (g)", "iron (mg)")]
    assert "read 1 food," in (await upload("", *sheets)).text
    [food] = (await upload("export my data")).export["foods"]
    assert food["nutrients"] == {"protein_g": 2, "iron_mg": 2}
    await upload("delete my data")
    await upload("yes")
    assert not any(b"bilby" in path.read_bytes().lower() for path in home.iterdir())


async def test_a_days_foods_come_from_an_uploaded_cofid_for_its_owner_alone(upload, say):
    codes = {name: each.cofid for name, each in MEASURES.items() if each.cofid}
    rows = [
        ["Food Code", "Food Name", *(f"{MEASURES[name].name} ({MEASURES[name].unit})" for name in codes)],
        ["", "", *codes.values()],
        *(
            [f"13-{number:03}", f"{food.name.capitalize()}, average", *(food.nutrients[name] for name in codes)]
            for number, food in enumerate(usda_staples().foods)
        ),
    ]
    table = "\n".join("\t".join(map(str, row)).replace("\tnan", "\tN") for row in rows)
    question = "I'm allergic to milk. Which foods should I eat?"
    await upload("", file("table.tsv", table))
    reply = await upload(question)
    assert "CoFID" in reply.text
    assert len(reply.foods) > 10
    assert all(food.name.endswith(", average") for food in reply.foods)
    assert not any(re.search("cheddar|(?<!soya )yoghurt|skimmed", food.name.lower()) for food in reply.foods)
    assert "USDA" in (await say(question))["text"]
    await upload("delete my data")
    await upload("yes")
    assert "USDA" in (await upload(question)).text
