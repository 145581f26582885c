"""The ways in which the database can let a transaction down."""


class Unavailable(OSError):
    """It is out of reach, full or damaged. Nothing of the transaction was stored."""


class Busy(Unavailable):
    """Another transaction has what this one needs, so it is worth trying again."""


class InDoubt(Unavailable):
    """It failed during the commit, so the transaction was stored either whole or not at all."""
