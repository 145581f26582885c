"""Loading at the start whatever a turn would otherwise load while someone waits."""

from datetime import date

from bot.language.diary.phrases import said as said_to_the_diary
from bot.language.follow_ups import said as said_of_the_last_reply
from bot.language.groups.phrases import said as said_in_rooms
from bot.language.leftovers.phrases import said as said_of_leftovers
from bot.language.marks import lexicon
from bot.language.plans.phrases import said
from engine import colony
from engine.food.catalogue import Catalogue
from engine.health.guidelines import guidelines
from engine.importers.labs.typed import find_results
from engine.meaning import embed


def warm_up(catalogue: Catalogue) -> None:
    embed(["ready"])
    _ = catalogue.meaning(0), lexicon(), guidelines(), said(), said_in_rooms(), said_to_the_diary()
    _ = said_of_leftovers(), said_of_the_last_reply()
    find_results("ferritin 9", date.min)
    colony.compile_once()
