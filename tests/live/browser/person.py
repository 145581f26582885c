"""What a person does on the page, by the names that a screen reader gives things."""

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

DESKTOP = {"viewport": {"width": 1360, "height": 860}}
PHONE = {"viewport": {"width": 375, "height": 740}, "is_mobile": True, "has_touch": True}


class Person:
    def __init__(self, page, frame=None):
        self.page, self.sees = page, frame or page
        self.log = self.sees.get_by_role("log")
        self.panel = self.sees.locator("#panel")
        self.exchanges = self.sees.locator("article")
        self.last = self.exchanges.last

    async def write(self, text):
        await self.sees.get_by_label("Message", exact=True).fill(text)
        await self.sees.get_by_label("Message", exact=True).press("Enter")

    async def say(self, text):
        await self.write(text)
        return await self.answer_to(text)

    async def answer_to(self, text):
        own = self.sees.locator("article.own").last
        await expect(own.locator(".bubble")).to_contain_text(text)
        await expect(own.locator(".reply")).to_be_attached()
        return own.locator(".reply")

    async def press(self, name, within=None):
        await (within or self.sees).get_by_role("button", name=name, exact=isinstance(name, str)).first.click()

    async def go_to(self, tab):
        await self.press(tab, self.sees.get_by_role("navigation", name="Sections"))

    async def found(self, title, name):
        """Returns a link to the new group."""
        await self.press("New group")
        await self.sees.get_by_label("The group's name").fill(title)
        await self.sees.get_by_label("Your name in it").fill(name)
        await self.press("Start the group")
        await self.press("Invite")
        link = await self.sees.get_by_role("dialog").locator("code").inner_text()
        await self.page.keyboard.press("Escape")
        return link

    async def join(self, name):
        await self.sees.get_by_label("Your name in it").fill(name)
        await self.press("Join")
        await self.answer_to("Hello!")

    async def faults(self):
        """All that axe finds serious or worse, and whether the page is wider than the window."""
        found = (await Axe().run(self.page)).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        boxes = self.sees.locator("html, #scroller, #panel, dialog")
        overflows = await boxes.evaluate_all("(all) => all.some((box) => box.scrollWidth > box.clientWidth)")
        return [(each["id"], each["nodes"][0]["html"][:200]) for each in serious] + ["too wide"] * overflows
