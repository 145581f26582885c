"""Short names for values, by which a button can say what it was for."""

from hashlib import blake2s

from pydantic_core import to_json


def digest(*values: object) -> str:
    return blake2s(to_json(values), digest_size=8).hexdigest()
