"""From a message to an intent and typed statements."""
