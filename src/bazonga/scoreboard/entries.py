"""Moved to ``results``."""

from bazonga.scoreboard.results import Entry, Score, points_of

__all__ = ["Entry", "Score", "points_of"]
