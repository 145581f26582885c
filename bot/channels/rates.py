"""How often someone may do a thing."""

from collections.abc import Hashable, Iterator
from itertools import count

from cachetools import TTLCache

MOST_MESSAGES_A_MINUTE = 60
MOST_COUNTED = 100_000


class Rate:
    """Counted over a span that begins with their first go."""

    def __init__(self, most: int, seconds: float = 60) -> None:
        self.most, self.seconds = most, seconds
        self._counts: TTLCache[Hashable, Iterator[int]] = TTLCache(MOST_COUNTED, seconds)

    def excess(self, who: Hashable) -> int:
        """Count one more go. Returns 0 within the limit, 1 for the first that is past it, and so on."""
        return max(0, next(self._counts.setdefault(who, count(1))) - self.most)
