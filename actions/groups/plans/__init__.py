"""A room's plans. The actions are those of a private chat, at a desk of the room's own."""

from actions.groups.plans.checking import keep_in_step
from actions.groups.plans.cooking import cook_of, traded
from actions.groups.plans.routing import with_groups, with_plans
from actions.groups.plans.settling import enter, minding_decisions, planned_for, withdraw

__all__ = [
    "cook_of",
    "enter",
    "keep_in_step",
    "minding_decisions",
    "planned_for",
    "traded",
    "with_groups",
    "with_plans",
    "withdraw",
]
