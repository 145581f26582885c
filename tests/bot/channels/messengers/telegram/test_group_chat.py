import json

import pytest

from actions.wording import words
from engine.store.codes import CODE
from tests.bot.channels.messengers.telegram.bot_api import ME
from tests.bot.channels.messengers.telegram.people import LADLE, group, person

pytestmark = pytest.mark.usefixtures("ladle")


async def counted(chat, asker):
    [answer] = await chat.say(asker, f"{LADLE} roll call")
    return answer.text


async def test_three_members_decide_by_mention_reply_button_and_a_bare_vote(api, flat, ana, bo):
    cy = person("Cy")
    await flat.say(bo, "Ladle, I'm allergic to peanuts")
    [welcome] = await flat.say(cy, f"{LADLE} no allergies")
    [offer] = await flat.say(ana, "how about tacos?", reply_to_message=welcome.message)
    assert "Bo" in (await flat.press(bo, offer.message, offer.buttons[0]["callback_data"]))[0].text
    [outcome] = await flat.say(cy, "+1")
    assert "Agreed" in outcome.text
    assert not (api.refused or api.unanswered)


async def test_chatter_is_neither_answered_nor_kept(api, flat, ana, bo, stored):
    assert not await flat.say(bo, "+1 to the zeppelin")
    await flat.say(ana, f"{LADLE} how about tacos?")
    assert not await flat.say(bo, "did anyone see my zeppelin keys")
    assert not await flat.say(bo, "zeppelin", document=flat.document("zeppelin.pdf", b"%PDF"))
    assert not await flat.say(bo, voice=flat.document("", b"", duration=3))
    assert "zeppelin" not in stored()
    assert str(bo["id"]) not in stored()
    assert "getFile" not in api.calls


async def test_an_allergy_is_taken_up_while_a_decision_is_open(flat, ana, bo):
    await flat.say(ana, f"{LADLE} how about tacos?")
    said = flat.write(bo, "I'm allergic to sesame")
    [answer] = await flat.answers()
    assert "sesame" in answer.text
    assert json.loads(answer.fields["reply_parameters"])["message_id"] == said["message_id"]


async def test_in_privacy_mode_a_command_or_a_reply_still_gets_through(api, flat, ana, bo):
    api.privacy_mode = True
    [offer] = await flat.say(ana, f"/ladle{LADLE} how about tacos?")
    assert "taco" in offer.text.lower()
    assert "Bo" in (await flat.say(bo, "+1", reply_to_message=offer.message))[0].text


async def test_what_is_private_gets_a_link_to_the_private_chat(flat, ana):
    [answer] = await flat.say(ana, f"{LADLE} export my data")
    assert answer.buttons[-1] == {
        "text": words("channels.private_link"),
        "url": "https://t.me/our_ladle_bot?start=group",
    }


async def test_a_name_stays_text_and_pings_nobody(flat):
    text = await counted(flat, person("<i>@all_of_you"))
    assert "@all_of_you" in text
    assert flat.sent[-1].kinds <= {"bold", "code"}


async def test_being_added_to_a_group_is_greeted(flat, ana, bo):
    assert not await flat.say(ana, new_chat_members=[bo])
    assert await flat.say(ana, new_chat_members=[ME])


async def test_an_answer_goes_to_its_topic_and_a_thread_of_replies_is_no_topic(api, ana):
    forum = group(api, is_forum=True)
    api.topics.add((forum.id, 77))
    [offer] = await forum.say(ana, f"{LADLE} how about tacos?", message_thread_id=77, is_topic_message=True)
    [vote] = await forum.press(ana, offer.message, offer.buttons[0]["callback_data"])
    assert offer.message["message_thread_id"] == vote.message["message_thread_id"] == 77
    assert await forum.say(ana, f"{LADLE} roll call", message_thread_id=5)


@pytest.mark.parametrize("status", [None, {"status": "left"}, {"status": "kicked", "until_date": 0}])
async def test_whoever_leaves_no_longer_counts(api, flat, ana, bo, status):
    await flat.say(bo, f"{LADLE} no allergies")
    assert "Bo" in await counted(flat, ana)
    if status:
        change = {"old_chat_member": {"status": "member", "user": bo}, "new_chat_member": status | {"user": bo}}
        api.deliver("chat_member", {"chat": flat.chat, "from": ana, "date": 1, **change})
    else:
        flat.write(ana, left_chat_member=bo)
    assert "Bo" not in await counted(flat, ana)


@pytest.mark.parametrize("told_in", ["old", "new", "old new", "new old"])
async def test_a_group_that_becomes_a_supergroup_keeps_its_members(api, ana, bo, told_in):
    old, new = group(api, "group"), group(api)
    await old.say(bo, f"{LADLE} hello", message_id=50)
    for side in told_in.split():
        if side == "old":
            await old.say(ana, migrate_to_chat_id=new.id)
        else:
            await new.say(ana, migrate_from_chat_id=old.id, sender_chat=new.chat)
    assert "Bo" in await counted(new, ana)
    [answer] = await new.say(bo, f"{LADLE} I'm allergic to sesame", message_id=50)  # numbers come round again
    assert "sesame" in answer.text


async def test_an_answer_follows_a_group_that_has_just_moved(api, ana):
    old, new = group(api, "group"), group(api)
    api.moved[old.id] = new.id
    old.write(ana, f"{LADLE} hello")
    assert await new.answers()


@pytest.mark.parametrize("how", ["forwarded", "quoted", "from another chat", "anonymously", "for another bot"])
async def test_a_code_is_cancelled_even_in_words_that_are_left_out(chat, flat, ana, how):
    code = CODE.search((await chat.say(ana, "give me a recovery code"))[0].text)[0]
    text, fields = {
        "forwarded": (code, {"forward_origin": {"type": "user", "date": 1, "sender_user": ME}}),
        "quoted": (f"<blockquote>{code}</blockquote> look", {}),
        "from another chat": ("look", {"quote": {"text": code, "position": 0}}),
        "anonymously": (code, {"sender_chat": flat.chat}),
        "for another bot": (f"/note@other_bot {code}", {}),
    }[how]
    [notice] = await flat.say(ana, text, **fields)
    assert "cancelled" in notice.text
    assert "no recovery code" in (await chat.say(ana, "where am I signed in?"))[0].text
