"""Intrapersonal Retrospective Recommendation: advice from a person's own past. docs/methods.md describes it."""
