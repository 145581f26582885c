"""What was left of a meal, from photos or from words, and so what was eaten."""
