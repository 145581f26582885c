"""The dialogue in a room.

No guideline's wish reaches a room, since it would show in the order of the meals.
"""
