"""What comes with a message besides its words."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from engine.food.entries import Entry
from engine.food.tables import Food
from engine.importers.diaries.parts import Part
from engine.importers.faults import Fault
from engine.importers.labs.reports import LabReport
from engine.leftovers.site.shots import Shot

if TYPE_CHECKING:
    from engine.leftovers.site import Site


@dataclass
class Delivery:
    """Read, and ready to store."""

    entries: list[Entry] = field(default_factory=list)
    foods: list[Food] = field(default_factory=list)
    reports: list[LabReport] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    diary: list[Part] = field(default_factory=list)
    photos: int = 0
    shots: list[Shot] = field(default_factory=list)  # those photos, if they were looked at
    unseen: str = ""  # and else why not
    site: "Site | None" = None

    @property
    def is_only_reports(self) -> bool:
        """Or diaries, or photos, which may be of anything. They leave the message to be read as it stands."""
        return bool(self.reports or self.diary or self.photos) and not (self.entries or self.foods or self.faults)
