from contextlib import closing
from datetime import date

from engine.store.database import Database
from engine.store.directory import Directory
from engine.store.opinions import Opinions
from engine.taste.opinions import Opinion, Tag

DAYS = date(2026, 4, 3), date(2026, 5, 6)
FULL = Opinion("007", 2, 4.5, True, (Tag("too greasy", False, ("fat_g", "less")),), 1, 2, 3, 4, *DAYS)


def test_an_opinion_comes_back_whole_and_is_replaced_or_emptied_by_its_own_key(tmp_path):
    with closing(Database(tmp_path)) as database, database.transaction() as connection:
        ana, bo = Directory(connection).add(["ana", "bo"]).values()
        opinions = Opinions(connection)
        opinions.put([(ana, Opinion("007", stars=1)), (ana, FULL), (bo, FULL)])
        opinions.put([(ana, Opinion("007", cooked=1)), (bo, Opinion("007", owner=2))])
        assert opinions.by_person() == {ana: [FULL, Opinion("007", cooked=1)]}
