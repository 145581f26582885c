"""Someone with a diary, in any channel. The diary is model-written."""

from datetime import timedelta
from random import Random

from bot.channels.check_ins import CheckIns
from engine.diary.resolutions import Resolutions
from engine.health.chart import Body, Chart
from engine.store.accounts import Account, Identity
from tests.bot.advice.people import eaten

OPT_IN = "check in with me every Sunday"
LOG, SHOW = "I had two eggs for breakfast", "show my diary for today"
WHY = "why have I stopped losing weight?"


def plateau(today):
    """Twelve weeks of losing with a beer a week, and then eight of not with five. The entries and the weights."""
    days, random = [today - timedelta(days=140 - each) for each in range(140)], Random(1)
    weights = tuple((day, 90 - 0.06 * min(n, 84) + random.gauss(0, 0.2)) for n, day in enumerate(days))
    return [*eaten(days[:84]), *eaten(days[84:], a_week=5)], weights


def plateau_as_csv(today):
    entries, weights = plateau(today)
    rows = [f"{each.day},{each.meal},{each.item},{each.energy_kcal:.0f}," for each in entries]
    rows += [f"{day},,,,{kg:.1f}" for day, kg in weights]
    return "\n".join(["Date,Meal,Food,Calories,Weight (kg)", *sorted(rows)]).encode()


class Diarist:
    def __init__(self, assistant, channel, key):
        self.assistant, self.identity = assistant, Identity(channel, str(key))

    @property
    def resolutions(self):
        with self.assistant.database.snapshot() as connection:
            return Resolutions.of(Account.find(connection, self.identity).diary.notes(None))

    @property
    def due(self):
        return self.resolutions.check_in.due

    def answered(self, answer):
        return [each.item for each in self.resolutions.answered(answer)]

    def check_ins(self, send):
        return CheckIns(self.assistant, self.identity.channel, send)

    def reach_a_plateau(self, today):
        entries, weights = plateau(today)
        with self.assistant.database.transaction() as connection:
            account = Account.open(connection, self.identity)
            account.diary.add(entries)
            profile = account.profile()
            profile.allergy_question = "answered"
            profile.file(Chart(weigh_ins=weights, body=Body(weight_kg=weights[-1][1], goal="lose")))
            account.save_profile(profile)
