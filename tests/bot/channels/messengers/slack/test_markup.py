import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.channels.messengers.slack.markup import escaped, typed, without_mention, without_quotes


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ("mac &amp; cheese, &lt; 20 min, ldl &gt; 4", "mac & cheese, < 20 min, ldl > 4"),
        ("&amp;lt; &lt;@U1&gt; &copy;", "&lt; <@U1> &copy;"),
        ("<@U1> is out, and <@U2|old> and <@U3>", "Ana is out, and *Bo* :+1: &amp; and someone"),
        ("<!here> <!subteam^S1|@cooks> see <#C1|lunch>", "@here @cooks see #lunch"),
        ("<https://example.org/_a_/:x:?b=1&amp;c=2>", "https://example.org/_a_/:x:?b=1&c=2"),
        ("<http://example.org|example.org> <mailto:a@example.org|a@example.org>", "example.org a@example.org"),
        ("save <https://example.org/dal|this dal>", "save this dal https://example.org/dal"),
        (":+1: :thumbsup::skin-tone-2: :-1: :white_check_mark: :shrug:", "👍 👍 👎 ✅ 🤷"),
        ("no :peanuts: :our-own: at 12:30:45, 1:100:3", "no 🥜 :our-own: at 12:30:45, 1:100:3"),
        ("I am *very* allergic to _*egg*_, `soy` and ~milk~.", "I am very allergic to egg, soy and milk."),
        ("~20 min or ~30, 2 * 3 * 4, snake_case_name, 5*", "~20 min or ~30, 2 * 3 * 4, snake_case_name, 5*"),
        ("```Dal\n* 1 onion\n* 2 eggs```", "Dal\n* 1 onion\n* 2 eggs"),
    ],
)
def test_markup_is_undone(sent, meant):
    assert typed(sent, {"U1": "Ana", "U2": "*Bo* :+1: &amp;"}) == meant


@given(st.text("<>&;@!#|ampltgU1"))
def test_what_is_escaped_comes_back_as_it_was(text):
    assert "<" not in escaped(text)
    assert typed(escaped(text), {}) == text


@pytest.mark.parametrize(
    ("sent", "own"), [("&gt; no allergies\nreally?", "really?"), ("she said\n&gt;&gt;&gt;one\ntwo", "she said\n")]
)
def test_a_quote_is_not_the_senders_own(sent, own):
    assert without_quotes(sent) == own


@pytest.mark.parametrize("sent", ["<@U1>, soup <@U12>", "<@U1|ladle>: soup <@U12>", "soup <@U1> <@U12>"])
def test_only_ladles_mention_is_taken_out(sent):
    assert without_mention(sent, "U1") == "soup <@U12>"
