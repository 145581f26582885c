"""A hospital's or a canteen's own model, trained on its weighed photos. It needs no before photo."""

from engine.leftovers.site.model import Site

__all__ = ["Site"]
