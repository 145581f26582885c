import json
import re

from playwright.async_api import expect

from tests.live.browser.person import PHONE

REPORT = b"Test,Result,Units,Reference range\nFerritin,9,ng/mL,15-150\nSodium,140,mmol/L,135-145\n"


async def test_an_uploaded_report_is_shown_on_its_ranges_and_weight_as_a_chart(visit):
    ana = await visit()
    await ana.sees.locator("#files").set_input_files({"name": "labs.csv", "mimeType": "text/csv", "buffer": REPORT})
    await ana.press("Send")
    await ana.answer_to("labs.csv")
    await ana.say("I weighed 84 kg last Monday")
    await ana.say("I weigh 82.4 kg")
    await ana.go_to("Health")
    await expect(ana.panel.locator(".labs > li")).to_contain_text([re.compile("9 ng/mL Low"), "140 mmol/L In range"])
    for row, is_inside in zip(await ana.panel.locator(".scale").all(), (False, True), strict=True):
        scale, mark = await row.bounding_box(), await row.locator("i").bounding_box()
        assert (0.25 < (mark["x"] + mark["width"] / 2 - scale["x"]) / scale["width"] < 0.75) == is_inside
    await expect(ana.panel.get_by_role("img", name=re.compile("82.4")).locator("circle")).to_have_count(2)


async def test_a_photo_with_no_food_is_answered_and_its_caption_counts(visit):
    ana = await visit()
    photo = {"name": "plate.png", "mimeType": "image/png", "buffer": await ana.page.screenshot()}
    await ana.sees.locator("#files").set_input_files(photo)
    reply = await ana.say("I'm allergic to celery")
    await expect(reply).to_contain_text("photo")
    await expect(reply).to_contain_text("celery")


async def test_the_panel_edits_exports_and_deletes(visit):
    ana = await visit()
    await ana.say("I can't stand olives")
    await ana.go_to("You")
    await ana.panel.get_by_label("What to add").fill("sesame")
    await ana.press("Add")
    await expect(ana.panel.locator(".fact")).to_have_text([re.compile("sesame", re.I), re.compile("olive", re.I)])
    await ana.press(re.compile("^Forget.*olive", re.I))
    await expect(ana.panel.locator(".fact")).to_have_count(1)
    await ana.press(re.compile("^Forget.*sesame", re.I))
    await expect(ana.last).to_contain_text("Shall I remove")
    await ana.press("Export my data")
    async with ana.page.expect_download() as download:
        await ana.last.get_by_role("button", name="ladle.json").click()
    assert "sesame" in str(json.loads((await (await download.value).path()).read_text())["profile"])
    await ana.page.set_viewport_size(PHONE["viewport"])
    await ana.press("Delete my data")
    await expect(ana.last.get_by_role("button", name="Yes")).to_be_in_viewport()
    await ana.press("Yes", await ana.answer_to("Delete my data"))
    await expect(ana.log).not_to_contain_text("sesame")
    await expect(await ana.say("what do you know about me?")).not_to_contain_text("sesame")


async def test_a_recovery_code_brings_the_profile_back_where_strangers_are_not_let_in(visit):
    old = await visit()
    await old.say("I'm allergic to celery")
    await old.go_to("You")
    await old.press("Give me a recovery code")
    code = await old.last.locator("code").inner_text()
    new = await visit(extra_http_headers={"X-Forwarded-For": "203.0.113.9"})
    await expect(new.sees.get_by_role("dialog")).to_contain_text("by invitation")
    await new.sees.get_by_label("Code").fill(code)
    await new.press("Go in")
    await expect(new.log).to_contain_text("I'm allergic to celery")
    await expect(new.log).not_to_contain_text(code)


async def test_a_panel_that_fails_to_load_does_not_pass_for_an_empty_profile(visit):
    ana = await visit()
    await ana.say("I'm allergic to celery")
    failure = {"text": "Something went wrong.", "error": "failed"}
    await ana.page.route("**/web/messages", lambda route: route.fulfill(status=500, json=failure))
    await ana.go_to("You")
    await expect(ana.panel).to_contain_text("could not be loaded")
    await ana.page.unroute("**/web/messages")
    await ana.press("Try again")
    await expect(ana.panel.locator(".fact")).to_contain_text("celery")
