"""Reading talk of one's own account: linking, recovery, signing out, and starting a group."""
