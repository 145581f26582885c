"""One person's ways in: linking them, recovering them and signing out of them. docs/channels.md tells how."""
