"""Ratings, the quick start and the dial between taste and health."""
