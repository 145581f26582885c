"""Telegram, Slack and Matrix. An adapter speaks its platform's protocol, and the relay does all that they share."""
