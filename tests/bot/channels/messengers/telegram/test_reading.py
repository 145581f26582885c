import pytest
from telegram import Message, User

from bot.channels.messengers.telegram.reading import Reader
from tests.bot.channels.messengers.telegram.bot_api import ME
from tests.bot.channels.messengers.telegram.people import LADLE, person

CODE = "LADLE-7K2M-9QXA-B3CD-0RST"


@pytest.fixture
def read():
    reader = Reader(User.de_json(ME))
    return lambda message: reader.post([Message.de_json(message)])


@pytest.mark.parametrize(
    ("typed", "text", "addressed"),
    [
        (f"{LADLE} soup", "soup", True),
        (f"{LADLE.upper()}, soup", "soup", True),
        (f"👩‍👩‍👧🍲 hey {LADLE}: soup 🍲 for @sam_k?", "👩‍👩‍👧🍲 hey soup 🍲 for sam_k?", True),
        (f"<b>🍲 {LADLE}</b> <i>no</i> nuts &lt;3", "🍲 no nuts <3", True),
        (LADLE, "", True),
        (f"{LADLE}_2 soup", "our_ladle_bot_2 soup", False),
        (f"<code>{LADLE}</code> is its name", f"{LADLE} is its name", False),
        (f"<blockquote>🥜 {LADLE} I love nuts</blockquote>\nnot me", "not me", False),
        ("/help", "help", True),
        (f"/ladle{LADLE} soup", "soup", True),
        (f"/plan{LADLE} our week", "plan our week", True),
        ("soup /help", "soup /help", False),
    ],
)
def test_a_group_message_is_read_as_typed(read, flat, ana, typed, text, addressed):
    post = read(flat.write(ana, typed))
    assert (post.text, post.addressed) == (text, addressed)


@pytest.mark.parametrize(
    ("typed", "text"),
    [(f"/start {CODE}", CODE), ("/start yes", ""), (CODE, CODE), ("/plan my week", "plan my week")],
)
def test_a_link_may_carry_a_code_and_no_other_words(read, chat, ana, typed, text):
    assert read(chat.write(ana, typed)).text == text


def test_members_are_mentioned_by_their_names(read, flat, chat, ana, bo):
    read(flat.write(bo, "morning"))
    mentions = [
        {"type": "text_mention", "offset": 0, "length": 5, "user": person("Cy")},
        {"type": "mention", "offset": 10, "length": 8},
    ]
    assert read(flat.write(ana, "Cyril and @XX_1987 are out", entities=mentions)).text == "Cy and Bo are out"
    assert read(chat.write(ana, "who is @xx_1987")).text == "who is xx_1987"


def test_a_mention_in_a_caption_counts(read, flat, ana):
    post = read(flat.write(ana, f"🍲 {LADLE} add this", document=flat.document("a.txt", b"")))
    assert (post.text, post.addressed, post.attachments[0].name) == ("🍲 add this", True, "a.txt")


def test_what_is_not_a_members_own_word_to_ladle_is_dropped(read, flat, ana):
    forwarded = {"type": "hidden_user", "date": 1, "sender_user_name": "Di"}
    messages = [
        flat.write(ana, "/help@other_bot"),
        flat.write(ana, "/roll 2d6"),
        flat.write(ana, f"{LADLE} soup", forward_origin=forwarded),
        flat.write(ana, f"{LADLE} soup", sender_chat=flat.chat),
        flat.write(person("Dice", is_bot=True), f"{LADLE} soup"),
        flat.write(ana, new_chat_title="Home"),
    ]
    assert [*map(read, messages)] == [None] * len(messages)


def test_a_topic_that_ladle_opened_makes_no_message_a_reply(read, flat, ana):
    opening = flat.write(ME, forum_topic_created={"name": "Food", "icon_color": 0})
    assert not read(flat.write(ana, "soup", reply_to_message=opening)).addressed
    assert read(flat.write(ana, "soup", reply_to_message=flat.write(ME, "Which?"))).addressed
