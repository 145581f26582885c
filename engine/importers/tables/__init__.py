"""Tables of foods and of ratings. `foods` and `ratings` are the ways in."""
