"""Ladle beside stock Rasa, trained on the same data."""

import bot.runtime  # noqa: F401  (adapts Rasa, before any module here imports it)
