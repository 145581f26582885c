"""Someone with a diary to be advised on. The diaries are model-written."""

from datetime import date, timedelta
from random import Random
from uuid import uuid4

from bot.messages import Message
from engine.diary.entries import Entry
from engine.health.chart import Body, Chart
from engine.store.accounts import Account
from engine.store.directory import named

TODAY = date(2027, 3, 1)  # a Monday
WHY = "why have I stopped losing weight?"
MEALS = {"breakfast": ("porridge", 400), "lunch": ("soup", 600), "dinner": ("pasta", 800)}


def eaten(days, treat="beer", a_week=1, *, named=True):
    random = Random(str(days[0]))
    for day in days:
        for meal, (item, kcal) in MEALS.items():
            yield Entry(day, "food", item * named, item, kcal * random.uniform(0.93, 1.07), meal)
        if day.weekday() >= 7 - a_week:
            yield Entry(day, "food", treat * named, treat, 150 if named else 600, "dinner", place="the pub")


def days_from(first, count):
    return [TODAY + timedelta(days=first + each) for each in range(count)]


class Person:
    def __init__(self, assistant):
        self.assistant, self.key = assistant, uuid4().hex

    async def say(self, text, days=0, **fields):
        message = Message(text=text, at=f"{TODAY + timedelta(days=days)}T19:00:00+01:00", **fields)
        reply = (await self.assistant.handle(named(self.key), message)).as_json()
        assert reply.get("error") != "failed", text
        return reply

    async def text(self, text, days=0, **fields):
        return (await self.say(text, days, **fields))["text"]

    async def tap(self, kind, days=0, **fields):
        return await self.say("", days, tap={"kind": kind, **fields})

    async def facts(self):
        return {each["text"]: each["key"] for each in (await self.tap("look", at="profile")).get("facts", ())}

    def log(self, entries, weights=(), owner=None, unit="kg"):
        with self.assistant.database.transaction() as connection:
            account = Account.open(connection, named(self.key))
            account.diary.add([each._replace(owner=owner) for each in entries])
            profile = account.profile()
            profile.allergy_question = "answered"
            if weights:
                body = Body(weight_kg=weights[-1][1], weight_unit=unit)
                profile.file(Chart(owner=owner, weigh_ins=tuple(weights), body=body))
            account.save_profile(profile)
        return self

    def plateau(self, treat="beer", now=5, *, loss=0.06, named=True, **whose):
        """Twelve weeks of losing, and then eight of not."""
        then, since, random = days_from(-140, 84), days_from(-56, 56), Random(1)
        weights = [(day, 90 - loss * min(n, 84) + random.gauss(0, 0.2)) for n, day in enumerate([*then, *since])]
        return self.log([*eaten(then, treat, named=named), *eaten(since, treat, now, named=named)], weights, **whose)
