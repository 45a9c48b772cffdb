"""Moved to ``state``."""

from bazonga.scoreboard.state import Seats

__all__ = ["Seats"]
