import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.commands import imports
from bot.messages import Message
from engine.datafiles import DataError
from engine.store.directory import named

PILAF = {
    "@type": "Recipe",
    "identifier": "17",
    "name": "Wallaby Pilaf",
    "recipeYield": "2",
    "totalTime": "PT25M",
    "recipeIngredient": ["1 cup rice", "2 parsnips, grated", "100 g kohlrabi"],
    "recipeInstructions": ["Simmer in a saucepan."],
}


@pytest.fixture
def ladle(tmp_path, monkeypatch):
    monkeypatch.setenv("LADLE_HOME", str(tmp_path))

    def ladle(*arguments, holding=None):
        files = [tmp_path / "file.json"] if holding else []
        for file in files:
            file.write_text(holding if isinstance(holding, str) else json.dumps(holding))
        return CliRunner().invoke(app, [*arguments, *map(str, files)], catch_exceptions=False)

    return ladle


def imported(ladle, catalogue):
    return [json.loads(line) for line in ladle("export", "recipes").stdout.splitlines()[len(catalogue) :]]


def test_recipes_keep_their_identifier_and_are_added_once(ladle, catalogue):
    unnamed = PILAF | {"identifier": None, "name": "Other Pilaf"}
    assert "Added 2 recipes" in ladle("import", "recipes", holding=[PILAF, unnamed]).stdout
    again = ladle("import", "recipes", holding=[PILAF, unnamed | {"name": "OTHER PILAF!"}])
    assert "Added 0 recipes; 1 updated, 1 there already" in again.stdout
    first, _ = imported(ladle, catalogue)
    assert (first["id"], first["minutes"], first["ingredients"][0]["text"]) == ("17", 25, "1 cup rice")
    assert 350 < first["nutrients"]["energy_kcal"] < 480


def test_a_bad_record_is_named_and_the_good_ones_go_in(ladle, catalogue):
    odd = PILAF | {"identifier": "18", "recipeIngredient": ["1 cup rice", "2 tbsp zorblix"]}
    result = ladle("import", "recipes", holding=[PILAF, {"name": "Air"}, odd])
    assert result.exit_code == 0
    assert "file.json, recipe 2 (Air)" in result.stderr
    assert "Wallaby Pilaf (18):\n  2 tbsp zorblix" in result.stdout
    assert [line["food"] for line in imported(ladle, catalogue)[1]["ingredients"]] == ["rice", None]


def test_an_id_is_replaced_only_by_the_same_recipe(ladle, catalogue):
    ladle("import", "recipes", holding=[PILAF])
    clash = ladle("import", "recipes", holding=[PILAF | {"name": "Plum Cake"}])
    assert (clash.exit_code, "belongs to 'Wallaby Pilaf'" in clash.stderr) == (1, True)
    assert "1 updated" in ladle("import", "recipes", holding=[PILAF | {"recipeYield": "3"}]).stdout
    assert [(meal["title"], meal["serves"]) for meal in imported(ladle, catalogue)] == [("Wallaby Pilaf", 3)]


def test_ladles_own_export_adds_nothing(ladle, catalogue):
    result = ladle("import", "recipes", holding=ladle("export", "recipes").stdout)
    assert f"Added 0 recipes; 0 updated, {len(catalogue)} there already" in result.stdout


def test_a_file_that_cannot_be_used_fails_the_command_and_not_the_other_files(ladle):
    result = ladle("import", "recipes", "missing.json", holding=[PILAF])
    assert (result.exit_code, "missing.json: it cannot be opened" in result.stderr) == (1, True)
    assert "Added 1 recipe" in result.stdout


def test_removing_is_all_or_nothing(ladle, catalogue):
    ladle("import", "recipes", holding=[PILAF])
    with pytest.raises(DataError, match="99"):
        ladle("remove", "recipes", "17", "99")
    assert "Removed 1 recipe" in ladle("remove", "recipes", "17").stdout
    assert imported(ladle, catalogue) == []


async def test_a_running_bot_serves_what_is_imported_and_corrections_stay_personal(
    assistant, home, tmp_path, monkeypatch
):
    async def say(user, text):
        return await assistant.handle(named(f"imports {user}"), Message(text=text))

    monkeypatch.setenv("LADLE_HOME", str(home))
    odd = PILAF | {"recipeIngredient": [*PILAF["recipeIngredient"], "2 tbsp zorblix"]}
    (file := tmp_path / "odd.json").write_text(json.dumps(odd))
    request = "something with parsnips and kohlrabi"
    imports.import_recipes([file])
    try:
        assert not (await say("allergic", f"I'm allergic to peanuts. {request}")).meals
        assert "couldn't read “2 tbsp zorblix”" in (await say("easy", f"no allergies. {request}")).text
        assert "own copy" in (await say("easy", "zorblix is olive oil")).text
        assert not (await say("allergic", request)).meals
    finally:
        imports.remove_recipes(["17"])


def test_the_sheets_of_a_food_table_may_come_one_at_a_time(ladle):
    assert "Added 1 food;" in ladle("import", "foods", holding="name,protein (g)\nBara brith,6").stdout
    assert "0 foods; 1 updated" in ladle("import", "foods", holding="name,iron (mg)\nBara brith,2").stdout
    assert "0 updated, 1 there already" in ladle("import", "foods", holding="name,protein (g)\nBara brith,6").stdout


def test_a_table_goes_in_beside_a_file_that_is_none_and_can_be_removed(ladle):
    result = ladle("import", "foods", "missing.csv", holding="name,protein (g)\nBara brith,6")
    assert (result.exit_code, "Added 1 food;" in result.stdout) == (1, True)
    with pytest.raises(DataError, match="The tables: file"):
        ladle("remove", "foods", "file", "CoFID")
    assert "Removed 1 food" in ladle("remove", "foods", "file").stdout
    assert "Added 1 food;" in ladle("import", "foods", holding="name,protein (g)\nBara brith,6").stdout


def test_a_folder_is_read_without_its_photos(ladle, tmp_path):
    (folder := tmp_path / "Recipes" / "Pilaf").mkdir(parents=True)
    (folder / "full.jpg").write_bytes(b"\xff\xd8")
    assert "nothing in it" in ladle("import", "recipes", str(folder.parent)).stderr
    (folder / "recipe.json").write_text(json.dumps(PILAF))
    result = ladle("import", "recipes", str(folder.parent))
    assert (result.exit_code, result.stderr, "Added 1 recipe;" in result.stdout) == (0, "", True)
