from playwright.async_api import expect

from tests.live.browser.person import PHONE, Person

MOST_BYTES = 50_000


async def opened(visit, url, **options):
    host = await visit(url, **options)
    await host.press("What shall I eat?")
    return host, Person(host.page, host.page.frame_locator("ladle-widget iframe"))


async def test_the_widget_works_on_another_site_untouched_by_its_styles_and_scripts(visit, ladle, site):
    host, ana = await opened(visit, f"http://localhost:{site}/?ladle={ladle.url}")
    reply = await ana.say("I'm allergic to celery. A quick dinner?")
    await expect(reply.locator(".meal")).to_have_count(3)
    await expect(reply).to_have_css("font-size", "16px")
    assert await host.sees.locator("iframe").evaluate("(frame) => frame.contentDocument") is None
    await host.page.keyboard.press("Escape")
    launcher = host.sees.get_by_role("button", name="What shall I eat?")
    await expect(launcher).to_be_focused()
    await expect(launcher).to_have_css("color", "rgb(255, 255, 255)")
    await host.page.reload()
    await launcher.click()
    await expect(ana.log).to_contain_text("I'm allergic to celery")


async def test_the_widget_is_small_comes_all_from_ladle_and_fills_a_phone(visit, ladle, site):
    host, fetched = await visit("about:blank", **PHONE), []
    host.page.on("requestfinished", lambda request: fetched.append(request))
    await host.page.goto(f"http://localhost:{site}/?ladle={ladle.url}")
    await host.press("What shall I eat?")
    ana = Person(host.page, host.page.frame_locator("ladle-widget iframe"))
    await expect((await ana.say("No allergies. Dinner?")).locator(".meal").first).to_be_visible()
    fetched = [each for each in fetched if not each.url.startswith(f"http://localhost:{site}/")]
    assert [each.url for each in fetched if not each.url.startswith(ladle.url)] == []
    files = {each.url: (await each.sizes())["responseBodySize"] for each in fetched if each.method == "GET"}
    assert len(files) > 10
    assert sum(files.values()) < MOST_BYTES
    assert await host.page.evaluate("innerWidth") == await ana.sees.locator("body").evaluate("() => innerWidth")


async def test_a_site_that_is_not_listed_gets_neither_the_widget_nor_a_socket(visit, ladle, site):
    host = await visit(f"http://127.0.0.1:{site}/?ladle={ladle.url}")
    async with host.page.expect_console_message(lambda line: "frame-ancestors" in line.text):
        await host.press("What shall I eat?")
    await host.press("Close")
    await expect(host.sees.locator("iframe")).to_have_count(0)
    ana = await host.page.context.new_page()  # this site is sent her cookie, since it differs from Ladle's only by port
    await ana.goto(ladle.url)
    await Person(ana).say("hello")
    opens = """(url) => new Promise((done) => Object.assign(new WebSocket(url), {
        onopen: () => done(true), onerror: () => done(false) }))"""
    feed = f"ws://127.0.0.1:{ladle.port}/web/feed"
    assert [await page.evaluate(opens, feed) for page in (ana, host.page)] == [True, False]
