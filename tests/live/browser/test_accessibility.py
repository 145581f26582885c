import pytest
from playwright.async_api import expect

from tests.live.browser.person import DESKTOP, PHONE

MESSAGES = [
    "I'm allergic to sesame and I love curry. Dinner with eggs in 30 minutes",
    "1",
    "start over: risotto in 5 minutes",
    "start over. Plan 2 days",
    "shopping list",
    "ferritin 9, sodium 140. I weighed 84 kg last Monday",
    "I weigh 82 kg",
    "which foods should I eat?",
    "I had two eggs and toast for breakfast",
    "give me a recovery code",
    "my throat is swelling and I can't breathe",
]


@pytest.mark.parametrize(("screen", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"])
async def test_axe_finds_nothing_serious_in_any_view(visit, screen, scheme):
    ana = await visit(**screen, color_scheme=scheme)

    async def check(ready):
        await expect(ana.sees.locator(ready).first).to_be_visible()
        assert await ana.faults() == [], ready

    await check(".welcome")
    for text in MESSAGES:
        await ana.say(text)
    for view in (".meal", ".recipe", ".repair", ".week", ".shopping", ".labs", ".code"):
        await expect(ana.log.locator(view).first).to_be_attached()
    await check(".urgent")
    for tab, view in {
        "List": ".shopping",
        "Diary": ".diary",
        "Health": ".chart",
        "You": ".fact",
        "Week": ".week",
    }.items():
        await ana.go_to(tab)
        await check(f"#panel {view}")
    await ana.panel.locator(".dish").first.click()
    await check("dialog .recipe")
    await ana.page.keyboard.press("Escape")
    if screen is PHONE:
        await ana.press("Your chats")
        await check("#chats")
    await ana.found("Flat 3", "Ana")
    await ana.say("what shall we have for dinner?")
    await check(".board")
    await ana.press("Invite")
    await check("dialog code")
