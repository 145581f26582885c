from pathlib import Path
from uuid import uuid4

import pytest
import yaml

from actions.running import current_turn

ASKS = yaml.safe_load(Path(__file__).with_name("accounts.yml").read_text())


@pytest.mark.parametrize("ask", ASKS)
async def test_talk_of_accounts_is_told_from_other_talk(ask, say):
    misread = {}
    for text in ASKS[ask]:
        assert "error" not in await say(text, user=uuid4().hex)
        talk = current_turn.get().reading.account
        if (heard := talk.ask if talk else "none") != ask:
            misread[text] = heard
    assert not misread
