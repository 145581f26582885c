"""Intrapersonal Retrospective Recommendation: advice from a person's own past. docs/retrospect.md describes it."""
