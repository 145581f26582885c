"""Telegram, Slack and Matrix. An adapter speaks its platform's protocol, and the relay does all that they share.

A button holds only the number of an exchange and a place in it, which are looked up in the chat where it was pressed.
"""
