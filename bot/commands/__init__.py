"""What each command does. Its options are declared in `bot.cli`."""
