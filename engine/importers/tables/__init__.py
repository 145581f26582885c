"""Food composition tables. `foods` is the way in."""
