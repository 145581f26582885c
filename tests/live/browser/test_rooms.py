import json
import re

from playwright.async_api import expect

from tests.live.browser.person import PHONE

IMAGE = "<img src=x onerror=alert(1)>"
MARKUP = f"{IMAGE}<b>Bo</b>"


async def test_two_browsers_settle_a_meal_live(visit):
    ana = await visit()
    await ana.say("I'm allergic to peanuts")
    bo = await visit(await ana.found("Flat 3", "Ana"), **PHONE)
    await bo.join("Bo")
    assert "LADLE" not in bo.page.url
    await expect(ana.sees.locator("#subtitle")).to_have_text("Ana and Bo")
    await ana.say("what shall we have for dinner?")
    second = bo.log.locator(".candidate").nth(1)
    title = (await second.locator(".dish").inner_text()).removeprefix("2. ")
    await bo.press(f"Yes to {title}")
    await expect(ana.log.locator(".candidate", has_text=title)).to_contain_text("Bo is for it")
    await ana.press(f"Yes to {title}")
    for member in (ana, bo):
        await expect(member.log.locator(".board")).to_contain_text(re.compile(f"Agreed.*{re.escape(title)}"))
    await expect(bo.log).not_to_contain_text("peanut")
    await ana.sees.get_by_role("link", name="Just me").click()
    await expect(ana.exchanges).to_have_count(1)


async def test_a_tick_shows_on_another_members_list(visit):
    ana = await visit()
    bo = await visit(await ana.found("Flat 3", "Ana"))
    await bo.join("Bo")
    await ana.say("plan our dinners for 3 days")
    for member in (ana, bo):
        await member.go_to("List")
    await expect(bo.panel.get_by_role("checkbox").first).not_to_be_checked()
    await ana.panel.get_by_role("checkbox").first.check()
    await expect(bo.panel.get_by_role("checkbox").first).to_be_checked()


async def test_the_organiser_removes_a_member_after_a_warning(visit):
    ana = await visit()
    bo = await visit(await ana.found("Flat 3", "Ana"))
    await bo.join("Bo")
    await bo.press("Invite")
    await expect(bo.sees.get_by_role("dialog").get_by_role("listitem")).to_have_text(["Ana", "Bo"])
    await bo.page.keyboard.press("Escape")
    await ana.press("Invite")
    await expect(ana.sees.get_by_role("button", name="Remove Bo")).to_be_visible()
    assert not await ana.faults()
    await ana.press("Remove Bo")
    await expect(ana.sees.get_by_role("dialog", name="Remove Bo?")).to_contain_text("Bo's allergies")
    await ana.press("Remove")
    await expect(await ana.answer_to("Take Bo out")).to_contain_text("no longer count")
    await expect(ana.sees.get_by_role("dialog")).to_have_count(0)
    await expect(bo.sees.locator("#subtitle")).to_have_text("Your private chat")


async def test_the_address_of_a_room_lets_nobody_in(visit):
    ana = await visit()
    await ana.found("Flat 3", "Ana")
    eve = await visit(ana.page.url)
    await expect(eve.sees.get_by_role("heading", name="What shall we eat?")).to_be_visible()
    await expect(eve.sees.locator("body")).not_to_contain_text("Flat 3")


async def test_markup_in_names_messages_files_and_recipes_stays_text(visit):
    ana = await visit()
    title = f"Rice <<b>{IMAGE[1:]}"  # the importer strips the inner tag, which leaves the outer
    recipe = json.dumps({"name": title, "recipeIngredient": ["200 g rice"], "recipeInstructions": [title]}).encode()
    await ana.sees.locator("#files").set_input_files({"name": f"{IMAGE}.json", "mimeType": "", "buffer": recipe})
    await ana.press("Send")
    await ana.answer_to("<img")
    await expect((await ana.say("show me the recipe")).locator(".recipe h4")).to_contain_text(IMAGE)
    await expect(ana.sees.locator("main img, main b")).to_have_count(0)

    bo = await visit(await ana.found(MARKUP, "Ana"))
    await expect(bo.sees.get_by_role("dialog")).to_contain_text(f"Join {MARKUP}")
    await bo.join(MARKUP)
    await bo.say(f"how about tacos? {MARKUP}")
    await expect(ana.last.locator("h2.speaker")).to_have_text(MARKUP)
    await expect(ana.last.locator(".bubble")).to_contain_text(MARKUP)
    await expect(ana.last.locator(".board")).to_contain_text(MARKUP)
    await expect(ana.sees.get_by_role("heading", level=1)).to_have_text(MARKUP)
    await expect(ana.sees.locator("img[src=x], b")).to_have_count(0)
