"""Diaries of food, exercise and weight. `files` reads them, `settling` clears doubts, and `merging` stores them."""
