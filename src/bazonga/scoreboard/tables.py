"""Moved to ``standings``."""

from bazonga.scoreboard.standings import (
    ABSENT,
    BAZONGAS,
    EXTRAS,
    PLACE,
    PLAYER,
    ROUND,
    ROUNDS_WON,
    TOTAL,
    ReportCell,
    ReportTable,
    added_points,
    adjusted_points,
    standings_table,
)

Cell = ReportCell
Table = ReportTable

__all__ = [
    "ABSENT",
    "BAZONGAS",
    "EXTRAS",
    "PLACE",
    "PLAYER",
    "ROUND",
    "ROUNDS_WON",
    "TOTAL",
    "Cell",
    "ReportCell",
    "ReportTable",
    "Table",
    "added_points",
    "adjusted_points",
    "standings_table",
]
