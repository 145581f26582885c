"""Photos of a meal on the page, through the real vision model."""

import re

from playwright.async_api import expect

from tests.live.browser.person import PHONE
from tests.trays import CAPTION, LUNCH


async def test_a_meal_is_photographed_marked_and_corrected_on_a_phone(visit):
    ana = await visit(**PHONE)
    await ana.sees.locator("#files").set_input_files(LUNCH[0])
    await expect(await ana.say(CAPTION)).to_contain_text("before photo")
    await ana.sees.locator("#files").set_input_files(LUNCH[1])
    reply = await ana.say("all done")
    marked = reply.get_by_role("img", name=re.compile("each dish marked"))
    assert await marked.evaluate("async (image) => (await image.decode(), image.naturalWidth)") > 0
    await expect(reply.locator(".leftovers li")).to_have_count(3)
    await expect(reply).to_contain_text("Logged")
    assert await ana.faults() == []

    reply = await ana.say("the salad was about half")
    await expect(reply.locator(".leftovers li", has_text="Salad")).to_contain_text("5 of 10 left")

    await ana.page.reload()
    await expect(ana.log.locator(".leftovers")).to_have_count(2)
    await expect(ana.log.locator("img")).to_have_count(0)
    await expect(ana.log).not_to_contain_text(LUNCH[0].stem)
