"""What the content of a Matrix event says. The messages are model-written."""

import pytest

from bot.channels.messengers.matrix import configured
from bot.channels.messengers.matrix.privacy import is_only_for
from bot.channels.messengers.matrix.reading import Content, Relation, Said, said
from bot.channels.messengers.posts import Misconfigured

ME, ANA, BEN = "@chef:example.org", "@ana:example.org", "@ben:example.org"
NAMES = {ME: "Chef (bot)", ANA: "Ana"}
LISTED = {"m.mentions": {"user_ids": [ME]}}
REPLY = {"m.relates_to": {"m.in_reply_to": {"event_id": "$earlier"}}}
PILL = '<a href="https://matrix.to/#/%40chef%3Aexample.org?via=example.org">Cook</a>'


def heard(body, more):
    return said(Content.model_validate({"msgtype": "m.text", "body": body} | more), ME, NAMES)


@pytest.mark.parametrize(
    ("body", "more"),
    [
        ("chef (bot): soup please", {}),
        ("@Chef (bot) soup please", {}),
        ("@chef:example.org: soup please", {}),
        ("soup please, @chef:example.org", {}),
        ("[Chef (bot)](https://matrix.to/#/@chef:example.org) soup please", {}),
        ("soup Cook please", {"formatted_body": f"soup {PILL} please"}),
        ("Chef (bot) soup please", LISTED),
        ("Chef (bot) soup please", LISTED | REPLY),
        ("soup please", LISTED),
    ],
)
def test_a_mention_calls_ladle_and_is_taken_out(body, more):
    assert heard(body, more) == Said("soup please", calls_ladle=True)


@pytest.mark.parametrize(
    ("body", "more"),
    [
        ("ask the chef (bot), please", {}),
        ("Chef (bot) is slow today", {}),
        ("ask @chef:example.org.uk", {}),
        ("@chef:elsewhere.org hi", {}),
        ("write to me@chef:example.org", {}),
        ("@room dinner!", {"m.mentions": {"room": True}}),
        ("good idea", LISTED | REPLY),
        ("Cook it yourself", {"formatted_body": f"<mx-reply>{PILL}</mx-reply>Cook it yourself"}),
    ],
)
def test_other_talk_does_not_and_is_left_whole(body, more):
    assert heard(body, more) == Said(body, calls_ladle=False)


@pytest.mark.parametrize(
    ("body", "more", "text"),
    [
        (f"> <{ANA}> Ladle, I'm allergic to fish\n> 2 kinds\n\npoor you", REPLY, "poor you"),
        ("> I'm allergic to fish\n\nsays Ana", {}, "says Ana"),
        ("> 30 g protein", {}, "> 30 g protein"),
        (f"{ANA} is out tonight", {}, "Ana is out tonight"),
        (f"[Ana](https://matrix.to/#/{ANA}) is out", {}, "Ana is out"),
        ("a <b> & c", {"formatted_body": "a &lt;b&gt; &amp; c"}, "a <b> & c"),
        ("vegan.txt", {"msgtype": "m.file"}, ""),
        ("vegan.txt", {"msgtype": "m.file", "filename": "vegan.txt"}, ""),
        ("my results", {"msgtype": "m.image", "filename": "a.png"}, "my results"),
    ],
)
def test_the_text_is_the_senders_own(body, more, text):
    assert heard(body, more) == Said(text, calls_ladle=False)


def test_a_threads_fallback_is_no_reply():
    thread = {"rel_type": "m.thread", "event_id": "$root", "m.in_reply_to": {"event_id": "$last"}}
    assert Relation.model_validate(thread).answers == "$last"
    assert Relation.model_validate(thread | {"is_falling_back": True}).answers == "$root"


@pytest.mark.parametrize(("key", "approved"), [("👍", "$it"), ("👍🏽", "$it"), ("👎", None)])
def test_only_a_thumb_up_approves(key, approved):
    assert Relation.model_validate({"rel_type": "m.annotation", "event_id": "$it", "key": key}).approves == approved


def event(kind, key="", **content):
    return {"type": f"m.room.{kind}", "state_key": key, "content": content}


@pytest.mark.parametrize(
    "change",
    [
        event("member", BEN, membership="invite"),
        event("member", BEN, membership="leave"),
        event("third_party_invite", "token"),
        event("join_rules", join_rule="restricted"),
        event("history_visibility", history_visibility="world_readable"),
    ],
)
def test_a_room_that_another_may_read_is_not_private(change):
    state = [event("member", ME), event("member", ANA), event("join_rules", join_rule="invite")]
    assert is_only_for({ME, ANA}, state)
    assert not is_only_for({ME, ANA}, [change, *state])


@pytest.mark.parametrize(
    ("address", "token", "variable"),
    [
        ("", "secret", "HOMESERVER"),
        ("matrix.example.org", "secret", "HOMESERVER"),
        ("https://example.org:port", "secret", "HOMESERVER"),
        ("https://example.org", "secret\nmore", "TOKEN"),
    ],
)
def test_a_bad_setting_is_named(address, token, variable, monkeypatch):
    monkeypatch.setenv("LADLE_MATRIX_HOMESERVER", address)
    monkeypatch.setenv("LADLE_MATRIX_TOKEN", token)
    with pytest.raises(Misconfigured, match=f"LADLE_MATRIX_{variable}") as raised:
        configured()
    assert "secret" not in str(raised.value)
