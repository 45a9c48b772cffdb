"""Add up the games in some sheets, workbooks, saved boards or saved seasons.

example:
  bazonga season january.xlsx february.csv --format html > season.html
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterable, Iterator

from bazonga import Rules, Scoreboard, Season, sheets
from bazonga._storage.files import decode
from bazonga._words.text import printable
from bazonga.cli import console, games
from bazonga.errors import Code, ParseError, errors_at
from bazonga.rules.house_rules import STANDARD
from bazonga.scoreboard.board import board_of
from bazonga.season.saved import MAX_SEASON_BYTES, games_in
from bazonga.sheets.names import write_name
from bazonga.sheets.writing.spreadsheet import csv_text
from bazonga.types import SeasonStandingData


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "files", metavar="FILE", nargs="+", help="in the order played; - for standard input"
    )
    games.add_arguments(parser)


def run(options: argparse.Namespace) -> None:
    """Read the files and write the season."""
    season = Season(_boards(options))
    if options.format == "json":
        counts = {"games": len(season.boards), "unfinished": len(season.unfinished)}
        lines = [line.to_dict() for line in season.standings]
        console.export(json.dumps({**counts, "standings": lines}, indent=2) + "\n")
    elif options.format == "csv":
        games.export_csv(_standings_csv(season, options.delimiter), options)
    else:
        games.show_report(season, options)


def _standings_csv(season: Season, delimiter: str) -> str:
    """The standings. A spreadsheet that separates cells with semicolons has a decimal comma."""
    rows: list[Iterable[object]] = [SeasonStandingData.__annotations__]
    for line in season.standings:
        mean = str(line.mean_round_score).replace(".", "," if delimiter == ";" else ".")
        cells = {**line.to_dict(), "player": write_name(line.player), "mean_round_score": mean}
        rows.append(cells.values())
    return csv_text(rows, delimiter)


def _boards(options: argparse.Namespace) -> Iterator[Scoreboard]:
    rules = console.read_rules(options.rules)
    for path in options.files:
        content, place = games.content_of(path, MAX_SEASON_BYTES), printable(path)
        with errors_at(place):
            if games.is_saved_season(content):
                readings = _saved_games(content, rules)
            else:
                readings = sheets.read_games(content, rules, running=options.running)
        for reading in readings:
            for warning in reading.warnings:
                games.warn(warning.at(place), options.language)
            yield reading.board


def _saved_games(content: bytes, rules: Rules) -> tuple[sheets.Reading, ...]:
    saved = games_in(decode(content))
    if any(rules not in (STANDARD, game.rules) for game in saved):
        raise ParseError.of(
            Code.BAD_SETTING,
            "This is a saved season. Its games have their own rules, and those given differ.",
        )
    return tuple(sheets.Reading(board_of(game)) for game in saved)
