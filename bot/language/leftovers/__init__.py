"""Reading captions, and talk of what was left of a meal."""
