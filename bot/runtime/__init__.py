"""Rasa, embedded in this process."""

from bot.runtime.compat import adapt

adapt()
