import re
from datetime import UTC, datetime, timedelta

from playwright.async_api import expect


def plateau():
    """Twelve weeks of losing with a beer on Fridays, and then eight with a beer most nights."""
    food, weights, today = ["date,meal,food,calories"], ["date,weight_kg"], datetime.now(UTC).date()
    for number in range(140):
        day = today - timedelta(days=140 - number)
        food += [f"{day},breakfast,porridge,350", f"{day},lunch,sandwich,550", f"{day},dinner,pasta,800"]
        food += [f"{day},dinner,beer,300"] * (day.weekday() == 4 or (number >= 84 and day.weekday() > 1))
        weights.append(f"{day},{92 - 0.06 * min(number, 84) + 0.2 * (number * 7 % 5 - 2):.1f}")
    files = {"food.csv": food, "weight.csv": weights}
    return [{"name": name, "mimeType": "text/csv", "buffer": "\n".join(rows).encode()} for name, rows in files.items()]


async def test_the_diary_takes_and_drops_entries_in_its_panel(visit):
    ana = await visit()
    await ana.go_to("Diary")
    await ana.panel.get_by_label("What you had").fill("an apple and two boiled eggs")
    await ana.press("Log")
    entries = ana.panel.locator(".entries li")
    await expect(entries).to_have_text([re.compile("apple.*kcal"), re.compile("eggs.*kcal")])
    await ana.press(re.compile("^Remove.*apple"))
    await expect(entries).to_have_text([re.compile("eggs")])


async def test_an_uploaded_diary_gives_advice_with_charts_which_a_tap_answers(visit):
    ana = await visit()
    await ana.sees.locator("#files").set_input_files(plateau())
    await ana.press("Send")
    await ana.press("Why have I stopped losing weight?")
    reply = await ana.answer_to("Why have I stopped")
    await expect(reply.locator("li.card").first).to_contain_text(re.compile("beer.*once a week.*five times", re.S))
    await expect(reply.locator(".chart")).to_have_count(2)
    assert await ana.faults() == []
    await ana.press(re.compile("^Not for me"))
    await ana.answer_to("beer")
    await expect((await ana.say("any advice from my diary?")).locator("li.card")).to_have_count(0)
