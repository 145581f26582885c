"""What one turn has gathered of health, between its actions."""

from dataclasses import dataclass, field

from engine.health.chart import Chart

Owner = int | None


@dataclass
class HealthNotes:
    told: dict[Owner, Chart] = field(default_factory=dict)  # what the message said of each, whether new or not
    symptoms: dict[Owner, list[str]] = field(default_factory=dict)
    supposed: dict[Owner, list[str]] = field(default_factory=dict)  # conditions and medicines that are asked about
    unread: list[str] = field(default_factory=list)
    warning: list[str] = field(default_factory=list)  # which opens the reply, and keeps all food out of it
    urgent: bool = False
    said: set[tuple[Owner, str]] = field(default_factory=set)  # the guidelines in the reply so far
