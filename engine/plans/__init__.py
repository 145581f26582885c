"""Meals for days on end: what is asked for, the plan that meets it, and what becomes of it.

`planning` is the way in. A `Brief` becomes places to fill, offers for each and tallies over them, which `posing` turns
into the colony's problem.
"""
