import gzip
import json
import socket
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.food.drafts import Draft
from engine.importers import limits
from engine.importers.faults import Fault, Refused
from engine.importers.recipes.files import read_recipes

DAL = {"@type": "Recipe", "name": "Dal", "recipeIngredient": ["½ cup lentils", "1 tbsp ghee"]}
PHOTO = b"\xff\xd8\xff\xe0" + bytes(50)


def as_bytes(content: object) -> bytes:
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content)).encode()


def read(content: object) -> list[Draft | Fault]:
    return list(read_recipes("mine", as_bytes(content)))


def only(content: object) -> Draft:
    [result] = read(content)
    assert isinstance(result, Draft), result
    return result


def outline(content: object) -> list[str]:
    return [one.title if isinstance(one, Draft) else f"{one.place}: {one.cause}" for one in read(content)]


def zipped(files: dict[str, object]) -> bytes:
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return buffer.getvalue()


def page(head: str, body: str = "") -> str:
    return f"<!DOCTYPE html><html><head>{head}</head><body>{body}</body></html>"


def test_every_field_of_schema_org_is_read() -> None:
    section = {"@type": "HowToSection", "name": "Dal", "itemListElement": [{"name": "Boil", "text": "1. Boil it."}]}
    recipe = DAL | {
        "identifier": 17,
        "name": "Dal &amp;amp; rice",
        "description": "<p>Soft &#38; <b>warm</b></p>",
        "recipeInstructions": [section, "Fry.<br>Serve."],
        "recipeYield": ["4", "4 servings"],
        "prepTime": "PT10M",
        "cookTime": "PT20M",
        "recipeCuisine": ["Indian"],
        "keywords": "cheap, Indian",
        "author": {"@type": "Person", "name": "Una"},
    }
    assert only(recipe) == Draft(
        title="Dal & rice",
        ingredients=("½ cup lentils", "1 tbsp ghee"),
        steps=("Dal:", "Boil it.", "Fry.", "Serve."),
        identifier="17",
        about="Soft & warm",
        servings=4,
        minutes=30,
        keywords=("Indian", "cheap"),
        source="Una",
    )


@pytest.mark.parametrize(
    "document",
    [
        [DAL],
        {"@graph": [{"@type": "WebSite", "name": "Blog"}, DAL]},
        {"@type": "WebPage", "mainEntity": DAL},
        {"@type": "ItemList", "itemListElement": [{"@type": "ListItem", "item": DAL}]},
        {"recipes": [DAL]},
        DAL | {"identifier": float("nan")},
        f"// exported today\n{json.dumps(DAL)}",
        f"```json\n{json.dumps(DAL)}\n```\n",
        gzip.compress(as_bytes(DAL)),
        *(json.dumps(DAL, ensure_ascii=False).encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
    ],
)
def test_a_recipe_is_found_however_it_is_wrapped(document: object) -> None:
    assert only(document) == only(DAL)


def test_bad_records_are_placed_and_the_good_go_on() -> None:
    records = [DAL | {"name": " "}, DAL | {"recipeIngredient": []}, DAL | {"recipeIngredient": ["rice", 3]}, 7, DAL]
    assert outline(records) == [
        "mine, recipe 1: it has no title",
        "mine, recipe 2 (Dal): it has no ingredients",
        "mine, recipe 3 (Dal): an ingredient is 3, not text",
        "mine, recipe 4: it is 7, not a recipe",
        "Dal",
    ]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_broken_line_costs_only_itself(end: str) -> None:
    first, second, third = outline(end.join([json.dumps(DAL), "", '{"name": "Cut sho', json.dumps(DAL), ""]))
    assert first == third == "Dal"
    assert second.startswith("mine, line 3: it is not valid JSON")


@pytest.mark.parametrize(
    "change",
    [
        {"name": "a" * 301},
        {"recipeIngredient": ["rice"] * 201},
        {"recipeIngredient": ["a" * 1001]},
        {"recipeInstructions": ["Stir."] * 201},
        {"description": "a" * 100_001},
    ],
)
def test_an_absurd_recipe_is_a_fault(change: dict[str, object]) -> None:
    [fault] = read(DAL | change)
    assert isinstance(fault, Fault)
    assert len(fault.place) < 100


def test_text_is_made_safe_to_print_and_loses_no_food() -> None:
    draft = only(
        DAL | {"name": "\x1b[31mD\x00a\ud800l\x1b]0;x\x07", "recipeIngredient": ["1 cup pea\u200bnuts <or pecans>"]}
    )
    assert (draft.title, draft.ingredients) == ("Dal", ("1 cup peanuts <or pecans>",))


def test_ladles_own_export_keeps_its_id() -> None:
    meal = {"id": "dal", "title": "Dal", "serves": 2, "minutes": 30, "steps": ["Boil."], "missing_nutrients": []}
    draft = only(meal | {"ingredients": [{"text": "200 g lentils", "food": "lentil", "grams": 200}]})
    assert draft == Draft(
        title="Dal", ingredients=("200 g lentils",), steps=("Boil.",), identifier="dal", servings=2, minutes=30
    )


def test_mealies_lines_are_put_together() -> None:
    lines = [
        {"title": "Base", "quantity": 1, "food": None, "unit": None, "note": "2 eggs", "disable_amount": True},
        {"quantity": 0.5, "unit": {"name": "cup"}, "food": {"name": "milk"}, "note": "or almond milk"},
        {"quantity": 0, "unit": None, "food": {"name": "salt"}, "note": ""},
        {"quantity": 1, "food": None, "note": ""},
        {"quantity": 1, "referencedRecipe": {"name": "Pesto", "recipeIngredient": [{"note": "pine nuts"}]}},
    ]
    recipe = {"id": 4, "name": "Flan", "recipe_ingredient": lines, "recipe_servings": 3.0, "perform_time": "1 Hour"}
    draft = only(zipped({"recipes/flan/flan.json": recipe, "recipes/flan/a.webp": PHOTO, "users.json": [{"id": 1}]}))
    assert draft.ingredients == ("Base:", "2 eggs", "0.5 cup milk, or almond milk", "salt", "Pesto:", "pine nuts")
    assert (draft.identifier, draft.servings, draft.minutes) == (None, 3, 60)


def test_mealies_database_is_joined() -> None:
    tables = {
        "recipes": [{"id": "a", "name": "Rice"}, {"id": "b", "name": "Loop"}],
        "ingredient_foods": [{"id": "f", "name": "rice"}],
        "ingredient_units": [{"id": "u", "name": "g"}],
        "recipes_ingredients": [
            {"recipe_id": "a", "position": 1, "note": "salt"},
            {"recipe_id": "a", "position": 0, "quantity": 200.0, "unit_id": "u", "food_id": "f"},
            {"recipe_id": "b", "referenced_recipe_id": "b"},
        ],
        "recipe_instructions": [{"recipe_id": "a", "position": 0, "summary": "Pot", "text": "Boil."}],
        "categories": [{"id": "c", "name": "Side"}],
        "recipes_to_categories": [{"recipe_id": "a", "category_id": "c"}],
    }
    rice, loop = read(zipped({"database.json": tables}))
    assert rice == Draft(title="Rice", ingredients=("200 g rice", "salt"), steps=("Pot:", "Boil."), keywords=("Side",))
    assert isinstance(loop, Fault)


def test_tandoor_loses_no_ingredient_of_a_step() -> None:
    rice = {"food": {"name": "rice"}, "unit": {"name": "g"}, "amount": "200.000", "note": None}
    header = {"food": None, "amount": 0, "note": "Top", "is_header": True}
    steps = [
        {"instruction": "Boil {{ ingredients[0] }}.", "ingredients": [rice, header, rice | {"no_amount": True}]},
        {"instruction": "", "ingredients": [], "step_recipe_data": {"name": "Satay", "ingredients": ["peanuts"]}},
        {"name": "Pickle", "instruction": "", "ingredients": []},
    ]
    recipe = {"name": "Bowl", "steps": steps, "working_time": 10, "waiting_time": 15, "servings": 2}
    draft = only(zipped({"1.zip": zipped({"recipe.json": recipe, "image.jpg": PHOTO})}))
    assert draft.ingredients == (
        "200 g rice", "Top:", "rice", "Satay:", "peanuts", "Pickle:", "a linked recipe that the export leaves out",
    )  # fmt: skip
    assert (draft.steps[0], draft.servings, draft.minutes) == ("Boil 200 g rice.", 2, 25)


def test_tandoors_templates_are_filled_in() -> None:
    text = "Rinse the {{ingredients[0].food}}, add {{ scale(300) }} ml."
    step = {"instruction": text, "ingredients": [{"food": {"name": "rice"}, "amount": 1}]}
    assert only({"name": "Rice", "steps": [step]}).steps == ("Rinse the rice, add 300 ml.",)


def test_paprika_is_read_alone_or_zipped() -> None:
    recipe = {"name": "Toast", "ingredients": "Base:\n1 slice bread\n\nbutter", "directions": "Toast.", "notes": "Hot."}
    packed = gzip.compress(as_bytes(recipe))
    assert only(packed) == only(zipped({"Toast.paprikarecipe": packed, "__MACOSX/._Toast": b"\0\5"}))
    assert only(packed).ingredients == ("Base:", "1 slice bread", "butter")
    assert only(packed).steps == ("Toast.", "Note: Hot.")


def test_nextclouds_headings_end_in_a_colon() -> None:
    assert only(DAL | {"recipeIngredient": ["## Dough", "flour"]}).ingredients == ("Dough:", "flour")


@pytest.mark.parametrize("site", ["https://blog.test/dal", "https://www.bbc.co.uk/food/dal"])
def test_a_page_is_read_without_the_network(site: str, monkeypatch: pytest.MonkeyPatch) -> None:
    reached: list[object] = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *target, **_: reached.append(target))
    monkeypatch.setattr(socket.socket, "connect", lambda _, target: reached.append(target))
    markup = json.dumps(DAL | {"@context": "https://schema.org", "recipeYield": "2"})
    draft = only(page(f'<link rel="canonical" href="{site}"><script type="application/ld+json">{markup}</script>'))
    assert (draft.ingredients, draft.servings, draft.source) == (only(DAL).ingredients, 2, site)
    assert reached == []


def test_a_fetched_page_keeps_its_address() -> None:
    body = '<div itemscope itemtype="https://schema.org/Recipe"><b itemprop="name">Tea</b>'
    body += '<p itemprop="recipeIngredient">1 tea bag</p></div>'
    assert list(read_recipes("https://blog.test/tea", page("", body).encode())) == [
        Draft(title="Tea", ingredients=("1 tea bag",), source="https://blog.test/tea")
    ]


def test_a_page_without_a_recipe_says_so() -> None:
    assert "no recipe is marked up" in outline(page("<title>News</title>", "<p>Nothing to eat.</p>"))[0]


def test_a_text_file_may_hold_several_recipes() -> None:
    recipe = "# {}\n\nI love it.\n\n## Ingredients\n- 2 eggs\n- salt\n\n## Method\n1. Whisk.\n2. Fry.\n\n"
    assert read(recipe.format("Omelette") + recipe.format("Scramble")) == [
        Draft(title=title, about="I love it.", ingredients=("2 eggs", "salt"), steps=("Whisk.", "Fry."))
        for title in ("Omelette", "Scramble")
    ]


def test_an_untitled_text_is_named_after_its_file() -> None:
    [draft] = read_recipes("Fried_eggs.txt", b"Ingredients\n2 eggs\nMethod\nFry them.")
    assert draft == Draft(title="Fried eggs", ingredients=("2 eggs",), steps=("Fry them.",))


def test_a_bad_file_in_a_zip_costs_only_itself() -> None:
    results = outline(zipped({"a.json": "{", "b.pdf": b"%PDF-1.4", "c.zip": b"PK\x03\x04", "d.json": DAL}))
    assert [result.split(":")[0] for result in results] == ["mine, a.json", "mine, b.pdf", "mine, c.zip", "Dal"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b" \n", "empty"),
        (b"[]", "no recipe"),
        (b"Dear Sam,\nsee you at 8.", "no recipe"),
        (bytes(range(256)), "no recipe"),
        (zipped({"a.jpg": PHOTO}), "no recipe"),
        (zipped({"a.json": DAL})[:40], "damaged"),
        (gzip.compress(as_bytes(DAL))[:30], "damaged"),
        (json.dumps([DAL, DAL], indent=1)[:-30], r"not valid JSON.* line \d+"),
        (b"[" * 100_000, "nested too deeply"),
        (zipped({"a": zipped({"b": zipped({"c": zipped({"d": zipped({"e": DAL})})})})}), "nested more than"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_file_is_refused_at_once_with_its_cause(content: object, cause: str) -> None:
    with pytest.raises(Refused, match=cause):
        read_recipes("mine", as_bytes(content))


def test_limits_hold_for_the_whole_file(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(limits, "MOST_FILE_BYTES", 10_000)
    monkeypatch.setattr(limits, "MOST_UNZIPPED_BYTES", 20_000)
    monkeypatch.setattr(limits, "MOST_ARCHIVED_FILES", 5)
    for content, cause in (
        (bytes(10_001), "larger than"),
        (gzip.compress(bytes(10_001)), "limit for one file once unzipped"),
        (zipped({name: gzip.compress(bytes(9_000)) for name in "abc"}), "limit for an archive"),
        (zipped(dict.fromkeys("abcdef", "")), "more than 5 files"),
        ([DAL] * 4, "more than 3 recipes"),
        (zipped({"a": [DAL] * 2, "b": [DAL] * 2}), "more than 3 recipes"),
    ):
        with pytest.raises(Refused, match=cause):
            read_recipes("mine", as_bytes(content), most=3)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Scan.JPG", "a photo"), ("a.pdf", "a PDF"), ("a.docx", "office"), ("a.tar.xz", "make a zip"), ("a.csv", "foods")],
)
def test_a_kind_of_file_that_is_not_read_is_named(name: str, cause: str) -> None:
    with pytest.raises(Refused, match=cause):
        read_recipes(name, b"1 egg, 2 cups flour")


def test_a_zip_is_read_no_further_than_the_size_it_declares() -> None:
    content = zipped({"a.json": bytes(70_000), "b.json": DAL})
    lying = content.replace((70_000).to_bytes(4, "little"), (9).to_bytes(4, "little"))
    assert outline(lying) == ["mine, a.json: it is damaged", "Dal"]


FIELDS = st.sampled_from([
    "name", "identifier", "recipeIngredient", "ingredients", "steps", "recipeInstructions", "itemListElement", "text",
    "note", "food", "unit", "amount", "value", "recipeYield", "servings", "totalTime", "notes", "keywords", "@type",
    "referencedRecipe", "step_recipe_data",
])  # fmt: skip
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIELDS, inner, max_size=3),
    max_leaves=8,
)


@given(st.dictionaries(FIELDS, VALUES, max_size=4))
def test_no_record_can_stop_an_import(change: dict[str, object]) -> None:
    assert outline([DAL | change, DAL])[-1] == "Dal"
