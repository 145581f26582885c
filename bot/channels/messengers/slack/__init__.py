"""Slack, by Socket Mode."""

from bot.channels.messengers.slack.messenger import configured

__all__ = ["configured"]
