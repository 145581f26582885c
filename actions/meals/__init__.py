"""Meals for a request: offering, refining, repairing and explaining them."""
