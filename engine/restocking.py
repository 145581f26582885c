"""Taking up a change to a very large catalogue on a thread, while turns go on with the one before."""

import logging
from threading import Thread

from engine.learner import Learner
from engine.library import Library
from engine.store.database import Database
from engine.store.recipes import RecipeBox

logger = logging.getLogger("ladle")


class Restocker:
    def __init__(self, database: Database, library: Library, learner: Learner) -> None:
        self._database, self._library, self._learner = database, library, learner
        self._thread: Thread | None = None

    def start(self) -> None:
        if not (self._thread and self._thread.is_alive()):
            self._thread = Thread(target=self._restock, daemon=True)
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _restock(self) -> None:
        try:
            with self._database.transaction() as connection:
                RecipeBox(connection).renew()  # so that the slow part needs no lock
            with self._database.snapshot() as connection:
                stock = self._library.read_shared(connection)
            self._learner.expect(stock.catalogue)
            self._library.stock = stock
        except Exception as error:
            logger.error("Taking up an import failed with %s, so the next message tries again", type(error).__name__)
