"""The ways to reach the assistant."""
