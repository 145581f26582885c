"""The assistant, and the ways to reach it."""
