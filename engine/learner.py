"""Keeping the model in step with everyone's opinions, on a thread of its own, so that no turn waits for a refit."""

import logging
import time
from threading import Lock, Timer

from engine.food.catalogue import Catalogue
from engine.store.database import Database
from engine.store.opinions import Opinions
from engine.taste.learnt import Learnt

logger = logging.getLogger("ladle")

MOST_LEARNT = 1_000_000  # opinions, the latest. So no server needs more memory as the community grows
DELAY_S = 0.5  # after a turn, so that its reply goes first
SHORTEST_REST_S = 5.0
REST_TO_WORK = 20  # so refitting takes a twentieth of a core at most, however large the community


class Learner:
    def __init__(self, database: Database, catalogue: Catalogue) -> None:
        self._database = database
        self._learnt = Learnt.of((), catalogue)
        self._stamp: tuple[int, int] | None = (0, 0)  # of the opinions that it was learnt from
        self._expected: dict[Catalogue, Learnt] = {}
        self._lock = Lock()
        self._timer: Timer | None = None
        self._rested_at = 0.0

    def learnt(self, catalogue: Catalogue) -> Learnt:
        """A model knows recipes by row, so after an import it goes by content alone until the next refit."""
        with self._lock:
            if catalogue is not self._learnt.catalogue:
                ready = self._expected.pop(catalogue, None)
                self._learnt, self._stamp = ready or Learnt.of((), catalogue), None
            return self._learnt

    def expect(self, catalogue: Catalogue) -> None:
        """Get ready for one that is about to come into use."""
        self._expected = {catalogue: Learnt.of((), catalogue)}

    def refit(self) -> None:
        """Now, if any opinion has changed, in this process or another."""
        earlier = self._learnt
        with self._database.snapshot() as connection:
            opinions = Opinions(connection)
            if (stamp := opinions.stamp(after_ns := opinions.before_latest(MOST_LEARNT))) == self._stamp:
                return
            learnt = Learnt.of(opinions.in_turn(after_ns=after_ns), earlier.catalogue, earlier.model)
        with self._lock:
            if learnt.catalogue is self._learnt.catalogue:
                self._learnt, self._stamp = learnt, stamp

    def refit_soon(self) -> None:
        if not (self._timer and self._timer.is_alive()):
            self._timer = Timer(max(self._rested_at - time.monotonic(), DELAY_S), self._refit_and_rest)
            self._timer.daemon = True
            self._timer.start()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer.join()

    def _refit_and_rest(self) -> None:
        started = time.monotonic()
        try:
            self.refit()
        except Exception as error:  # its message may quote a tag
            logger.error("A refit failed with %s, so the model stays as it was", type(error).__name__)
        self._rested_at = time.monotonic() + max(REST_TO_WORK * (time.monotonic() - started), SHORTEST_REST_S)
