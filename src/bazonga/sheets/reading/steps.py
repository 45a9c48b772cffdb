"""The former name of ``readers``."""

from bazonga.sheets.reading.readers import parse_sheet, read_games, read_sheet

__all__ = ["parse_sheet", "read_games", "read_sheet"]
