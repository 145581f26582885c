"""Groups: who is at the table, what each has said of a meal, and what would be fair to all.

A `Decision` stores only positions and a `Board` works out the rest, so taking a position back is deleting it. A
concession lifts its maker's own veto, and only for the recipes conceded.
"""
