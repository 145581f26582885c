import re

import pytest
from playwright.async_api import expect

from tests.live.browser.person import PHONE


@pytest.fixture
async def ana(visit):
    ana = await visit()
    await ana.say("No allergies. Plan my dinners for the week")
    await expect(ana.log.locator(".week > li")).to_have_count(7)
    return ana


async def test_a_meal_is_swapped_and_pinned_in_the_grid(ana):
    await ana.go_to("Week")
    mains = ana.panel.locator(".dish:not(.side)")
    await expect(mains).to_have_count(7)
    before, third = await mains.all_inner_texts(), ana.panel.locator(".week > li").nth(2)
    await ana.press(re.compile("^Swap dinner"), third)
    await expect(mains.nth(2)).not_to_have_text(before[2])
    after = await mains.all_inner_texts()
    assert after[:2] + after[3:] == before[:2] + before[3:]
    await expect(ana.log.locator(".dish:not(.side)")).to_have_text(after)
    await ana.press(re.compile("^Pin dinner"), third)
    await expect(third.get_by_role("button", name="Unpin dinner")).to_be_focused()
    await mains.nth(2).click()
    await expect(ana.sees.get_by_role("dialog", name=after[2]).locator(".steps li").first).to_be_visible()


async def test_on_a_phone_a_swap_stays_in_the_week_and_can_be_undone_there(ana):
    await ana.page.set_viewport_size(PHONE["viewport"])
    await ana.go_to("Week")
    main = ana.panel.locator(".dish").first
    before = await main.inner_text()
    await ana.press(re.compile("^Swap dinner"), ana.panel)
    await expect(main).not_to_have_text(before)
    await ana.press("Undo", ana.sees.locator("#toast"))
    await expect(main).to_have_text(before)
    await ana.page.reload()
    await expect(main).to_be_visible()


async def test_ticks_are_kept_and_leave_no_messages(ana):
    await ana.go_to("List")
    boxes = ana.panel.get_by_role("checkbox")
    await boxes.nth(0).check()
    await boxes.nth(3).check()
    await boxes.nth(0).uncheck()
    await ana.say("thanks")
    await ana.page.reload()
    await ana.go_to("List")
    await expect(boxes.nth(3)).to_be_checked()
    await expect(ana.panel).to_contain_text(re.compile(r"(?<!\d)(\d+) items.*(?<!\d)1 of \1 ticked off", re.S))
    await expect(ana.exchanges).to_have_count(2)


async def test_the_plan_downloads_for_a_calendar(ana):
    await ana.go_to("Week")
    await ana.press("Add the plan to my calendar")
    async with ana.page.expect_download() as download:
        await ana.last.get_by_role("button", name=".ics").click()
    assert (await (await download.value).path()).read_text().count("BEGIN:VEVENT") == 7
