from playwright.async_api import expect


async def test_a_plan_asked_for_as_the_connection_goes_is_shown_once_after_a_reload(visit, wire, ladle):
    ana = await visit(wire.url)
    await ana.say("I'm allergic to celery")
    direct = await ana.page.context.new_page()  # the same cookie, to tell when the server has acted
    await direct.goto(ladle.url)
    wire.is_deaf = True
    await ana.write("Plan my dinners for the week")
    await expect(direct.locator(".week")).to_be_visible()
    planned = await direct.locator(".dish").all_inner_texts()
    wire.cut()
    await expect(ana.last).to_contain_text("Waiting for the connection")
    await ana.page.goto("about:blank")
    wire.mend()
    await ana.page.goto(wire.url)
    await ana.say("thanks")
    await expect(ana.sees.locator(".bubble")).to_have_text(
        ["I'm allergic to celery", "Plan my dinners for the week", "thanks"]
    )
    await expect(ana.sees.locator(".dish")).to_have_text(planned)


async def test_what_is_written_while_offline_arrives_once_and_in_order(visit, wire):
    ana = await visit(wire.url)
    await ana.say("hello")
    wire.cut()
    await ana.write("I'm allergic to celery")
    await ana.write("and mustard")
    await expect(ana.sees.locator("#offline")).to_contain_text("Reconnecting")
    wire.mend()
    await expect(await ana.answer_to("and mustard")).to_contain_text("allergy or intolerance to mustard")
    await expect(ana.sees.locator("#offline")).to_be_empty()
    await ana.page.reload()
    await expect(ana.sees.locator(".bubble")).to_have_text(["hello", "I'm allergic to celery", "and mustard"])


async def test_offline_too_it_is_plain_which_chat_is_open_and_a_draft_stays_in_its_own(visit, wire):
    ana = await visit(wire.url)
    await ana.found("Flat 3", "Ana")
    await ana.sees.get_by_role("link", name="Just me").click()
    await ana.say("hello")
    await (box := ana.sees.get_by_label("Message", exact=True)).fill("I'm pregnant")
    wire.cut()
    await ana.sees.get_by_role("link", name="Flat 3").click()
    await expect(ana.sees.get_by_role("heading", level=1)).to_have_text("Flat 3")
    await expect(box).to_have_value("")
    await ana.sees.get_by_role("link", name="Just me").click()
    await expect(box).to_have_value("I'm pregnant")


async def test_a_member_who_was_cut_off_catches_up(visit, wire, ladle):
    ana = await visit()
    bo = await visit((await ana.found("Flat 3", "Ana")).replace(ladle.url, wire.url))
    await bo.join("Bo")
    wire.cut()
    await ana.say("how about tacos?")
    await ana.say("no mushrooms please")
    wire.mend()
    await expect(bo.sees.locator(".bubble")).to_have_text(["Hello!", "how about tacos?", "no mushrooms please"])
    await expect(bo.log.locator(".board")).to_have_count(1)
