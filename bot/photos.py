"""Looking at the photos of a message before its turn begins, on a thread that nothing else waits for."""

import asyncio
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from actions.delivery import Delivery
from actions.wording import words
from bot.logs import log_failure
from bot.looking import shot_of
from engine.datafiles import DataError
from engine.importers.faults import Refused
from engine.importers.files import File
from engine.leftovers.photos import opened
from engine.leftovers.site import Site
from engine.leftovers.site.shots import Shot
from engine.leftovers.site.storing import Outdated, stored

MOST_PHOTOS = 2


class Eyes:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._looker = ThreadPoolExecutor(1)  # one at a time, since a photo may take hundreds of megabytes to open

    async def look(self, files: Sequence[File], delivery: Delivery, *, is_private: bool) -> Delivery:
        """Beside a recipe or a report, a photo is likelier to be of that."""
        counted = replace(delivery, photos=len(files))
        if not is_private or delivery != Delivery():
            return replace(counted, unseen=words("leftovers.not_alone" if is_private else "leftovers.in_a_room"))
        if len(files) > MOST_PHOTOS:
            return replace(counted, unseen=words("leftovers.too_many", count=len(files)))
        try:
            shots, site = await asyncio.get_running_loop().run_in_executor(self._looker, self._look, files)
        except Refused as cause:
            name = "leftovers.refused" if len(files) == 1 else "leftovers.one_refused"
            return replace(counted, unseen=words(name, cause=cause))
        except DataError as error:  # the model could not be fetched
            log_failure("Looking at a photo", error)
            return replace(counted, unseen=words("leftovers.blind"))
        return replace(counted, shots=shots, site=site)

    def close(self) -> None:
        self._looker.shutdown()

    def _look(self, files: Sequence[File]) -> tuple[list[Shot], Site | None]:
        photos, site = [opened(each.read()) for each in files], self._site()
        return [shot_of(each, site) for each in photos], site

    def _site(self) -> Site | None:
        try:
            return stored(self._home)
        except Outdated as error:
            logging.getLogger("ladle").warning("%s", error)
            return None
