"""Something in every table."""

from datetime import date

from engine.asks import Term
from engine.diary.entries import Entry
from engine.food.drafts import Draft
from engine.food.entries import entries_of
from engine.food.tables import Food
from engine.groups.room import Room
from engine.health.chart import Chart
from engine.kitchen import Habits, Kitchen
from engine.people import Profile
from engine.requirements import allergy, diet
from engine.store.accounts import Account, Identity
from engine.store.bookmarks import Bookmarks
from engine.store.codes import Codes
from engine.store.foods import FoodBox
from engine.store.opinions import Opinions
from engine.store.receipts import Receipts
from engine.store.recipes import RecipeBox
from engine.store.rooms import Rooms
from engine.store.transcripts import PRIVATE, Exchange
from engine.taste.opinions import Opinion, Tag

ANA = Identity("name", "ana")
OPINION = Opinion(
    "dal", 1, 4.5, tags=(Tag("too greasy", False, ("fat_g", "less")),), cooked=2, eaten_on=date(2027, 3, 1)
)


def full_profile():
    profile = Profile(name="Ana", allergy_question="answered", dial=3)
    leo = profile.meet(name="Leo", relation="son", guest=False)
    profile.requirements = [allergy(Term(topic="prawn", said="shrimp"), leo.id, unconfirmed=True), diet("vegan")]
    profile.file(Chart(conditions=("hypertension",)))
    return profile


def fill(connection):
    account = Account.open(connection, ANA)
    account.save_profile(full_profile())
    account.kitchens.put(1, Kitchen(habits=Habits(people=3)), keeping=[])
    account.save_conversation(PRIVATE, {"slots": {}})
    account.recipes.put(entries_of([("my-toast", Draft(title="Toast", ingredients=["1 slice bread"]))]))
    account.foods.merge([Food(table="mine", code="", name="Bar", nutrients={"fat_g": 3})])
    Opinions(connection).put([(account.id, OPINION)])
    account.diary.add([Entry(date(2027, 3, 1), "food", "toast", "Toast", 80)])
    account.diary.note(None, offered=[])
    account.sightings.put("{}")
    account.diary.imports.put(None, "waiting", [{"place": "diary.csv"}])
    account.transcript(PRIVATE).record(Exchange("m1", "2027-03-01T18:00:00+01:00", "hello", {"text": "hi"}))
    box, room = Rooms(connection).open(Identity("name", "flat")), Room()
    room.add("Ana", person=account.id)
    box.admit(account.id)
    box.kitchens.put(1, Kitchen(habits=Habits(people=3)), keeping=[])
    box.save(room)
    Codes(connection).issue("room", account.id, box.id)
    RecipeBox(connection).put(entries_of([("toast", Draft(title="Toast", ingredients=["2 slices bread"]))]))
    FoodBox(connection).merge([Food(table="ours", code="1", name="Bar", nutrients={"fat_g": 4})])
    Bookmarks(connection).put("matrix", "s1")
    Receipts(connection).keep(PRIVATE, "telegram:1")
