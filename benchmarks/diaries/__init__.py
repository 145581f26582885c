"""Retrospective advice, on simulated diaries."""
