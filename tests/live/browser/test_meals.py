import re
from fractions import Fraction

from playwright.async_api import expect


async def costs(cards):
    return [float(re.search(r"\$([\d.]+)", text)[1]) for text in await cards.locator(".figures").all_inner_texts()]


async def test_a_first_message_is_suggested_and_gives_cards(visit):
    ana = await visit()
    await ana.press("Dinner in under 25 minutes")
    cards = ana.last.locator(".meal")
    await expect(cards).to_have_count(3)
    for card in await cards.all():
        assert int(re.search(r"(\d+) min", await card.locator(".figures").inner_text())[1]) <= 25
        await expect(card).to_contain_text(re.compile(r"\$\d.*kcal.*Within your 25 minutes.*Protein\d", re.S))
    await ana.press("No allergies")
    await expect(ana.last).to_contain_text("no allergies")


async def test_a_critique_and_a_repair_take_one_tap(visit):
    ana = await visit()
    reply = await ana.say("No allergies. A beef dinner")
    cost = min(await costs(card := reply.locator(".meal").nth(2)))
    await ana.press(re.compile("^Cheaper than"), card)
    assert max(await costs(await ana.answer_to("Cheaper"))) < cost
    reply = await ana.say("start over: risotto in 5 minutes")
    await reply.locator(".repair").first.click()
    await expect(ana.exchanges).to_have_count(4)
    await expect(ana.last.locator(".meal").first).to_be_visible()


async def test_an_old_card_opens_its_own_recipe_which_scales_and_takes_a_rating(visit):
    ana = await visit()
    await ana.say("No allergies. Something with lentils")
    card = ana.exchanges.first.locator(".meal").nth(1)
    title = (await card.locator("h4").inner_text()).removeprefix("2. ")
    await ana.say("start over: fish")
    await ana.press(f"Recipe for {title}")
    recipe = ana.last.locator(".recipe")
    await expect(recipe.locator("h4")).to_have_text(title)

    async def grams():
        return Fraction(re.search(r"^([\d.]+) g ", await recipe.locator(".lines").inner_text(), re.M)[1])

    serves, before = int((await recipe.locator("output").inner_text()).split()[1]), await grams()
    for _ in range(serves):
        await ana.press("More servings")
    await expect(recipe.locator("output")).to_have_text(f"Serves {2 * serves}")
    assert await grams() == 2 * before
    await ana.press("Shopping list")
    await expect(ana.last).to_contain_text(f"{title} (serves {2 * serves})")
    await ana.press("4 stars", card)
    await expect(ana.last).to_contain_text(f"{title}, 4 stars")
    await ana.page.reload()
    await expect(ana.exchanges).to_have_count(5)
    await expect(card.get_by_role("button", name="4 stars")).to_have_attribute("aria-pressed", "true")


async def test_an_old_card_does_not_get_round_a_new_allergy(visit):
    ana = await visit()
    await ana.say("No allergies. A dinner with prawns")
    await ana.say("Actually I'm allergic to prawns")
    await ana.press(re.compile("^Recipe for"), ana.exchanges.first)
    await expect(ana.exchanges.nth(2).locator(".reply")).to_contain_text("allerg")
    await expect(ana.sees.locator(".recipe")).to_have_count(0)


async def test_a_recipe_can_be_had_by_keyboard_alone_and_is_announced(visit):
    ana = await visit()
    keys = ana.page.keyboard
    await expect(ana.sees.get_by_label("Message", exact=True)).to_be_focused()
    await keys.type("No allergies. Soup\n")
    await expect(ana.sees.locator("#announcer")).to_contain_text("meals fit")
    for _ in range(30):
        await keys.press("Shift+Tab")
        if (name := await ana.sees.locator(":focus").get_attribute("aria-label") or "").startswith("Recipe for"):
            break
    await keys.press("Enter")
    await expect(ana.last.locator(".recipe h4")).to_have_text(name.removeprefix("Recipe for "))
    await expect(ana.sees.locator(":focus")).to_have_count(1)
