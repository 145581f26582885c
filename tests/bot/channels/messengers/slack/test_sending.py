import pytest
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from bot.channels.messengers.letters import Choice, Enclosure, Letter
from bot.channels.messengers.posts import Post
from bot.channels.messengers.slack import configured
from bot.messages import now
from tests.bot.channels.messengers.slack.test_files import recipe
from tests.bot.channels.messengers.slack.web_api import BOT_TOKEN
from tests.bot.channels.messengers.slack.workspace import LADLE

MARKUP = "<!channel> <@U0BO> @here *x* _y_ &amp; https://example.org"


@pytest.fixture
def send(workspace, ana, dm):
    async def send(letter):
        await configured().send(Post(id="1", chat=dm, is_group=False, sender=ana, name=None, at=now()), letter)
        return workspace.api.shown[dm]

    return send


async def test_text_stays_text_and_only_headings_are_bold(send):
    (shown,) = await send(Letter(text := f"{MARKUP}\n\nYou need:\n- {MARKUP}\n\nThen:\n- stir"))
    assert (shown.text, shown.bold, shown.effects) == (text, ["You need:", "Then:"], [])


@pytest.mark.parametrize("word", ["lentils", "<&>", "🥣"])
async def test_a_long_reply_is_split_and_its_buttons_come_last(send, word):
    text = "\n\n".join(f"Day {day}:\n- " + f"{word} " * 40 * day for day in range(1, 15))
    pages = await send(Letter(text, choices=(Choice("More", "1.0", None),)))
    assert " ".join(page.text for page in pages).split() == text.split()
    assert len(pages) > 1 and [page.labels for page in pages] == [[]] * (len(pages) - 1) + [["More"]]


async def test_many_long_choices_and_a_long_caption_fit(send, workspace, dm):
    choices = tuple(Choice(f"{place} {'é' * 90}", f"1.{place}", None) for place in range(60))
    (shown,) = await send(Letter("Pick", choices, (Enclosure("a.png", "image/png", b"png", "word " * 300),)))
    assert [each["value"] for each in shown.buttons] == [each.key for each in choices]
    assert shown.labels[0] == f"0 {'é' * 72}…"
    assert workspace.api.shared[dm][0]["alt_txt"].endswith("…")


@pytest.mark.parametrize("status", [429, 503])
async def test_a_reply_waits_for_as_long_as_slack_asks(send, workspace, status, monkeypatch):
    monkeypatch.setattr("random.random", lambda: 0.0)
    workspace.api.troubles["chat.postMessage"].append(status)
    assert [each.text for each in await send(Letter("Soup"))] == ["Soup"]
    assert not workspace.api.faults


async def test_markup_in_a_name_pings_nobody(slack):
    (answer,) = await slack.say(slack.person("<!channel> *x*"), slack.channel(), f"{LADLE} I'm allergic to egg")
    assert "<!channel> *x*" in answer.text and not answer.effects


async def test_markup_in_a_recipe_pings_nobody(slack, ana, dm):
    (answer,) = await slack.say(ana, dm, "", files=[slack.file("dal.json", recipe("Dal @here *x* & <@U0BO>"))])
    assert "Dal @here *x* & <@U0BO>" in answer.text and not answer.effects


def button(action="a", label="Go"):
    return {"type": "button", "text": {"type": "plain_text", "text": label}, "action_id": action, "value": "v"}


def section(text):
    return {"type": "section", "text": {"type": "mrkdwn", "text": text}}


@pytest.mark.parametrize(
    ("blocks", "most"),
    [
        (lambda count: [section("a")] * count, 50),
        (lambda count: [section("a" * count)], 3000),
        (lambda count: [{"type": "actions", "elements": [button(label="a" * count)]}], 75),
        (lambda count: [{"type": "actions", "elements": [button(str(each)) for each in range(count)]}], 25),
        (lambda count: [{"type": "actions", "elements": [button()] * count}], 1),
    ],
    ids=["blocks", "section", "label", "elements", "same action id"],
)
async def test_the_stand_in_refuses_what_slack_would(workspace, dm, blocks, most):
    web = AsyncWebClient(BOT_TOKEN, str(workspace.api.url))
    await web.chat_postMessage(channel=dm, text="a", blocks=blocks(most))
    with pytest.raises(SlackApiError, match="invalid_blocks"):
        await web.chat_postMessage(channel=dm, text="a", blocks=blocks(most + 1))
