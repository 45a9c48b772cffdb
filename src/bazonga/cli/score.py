"""Check a score sheet or a saved board, and show the results.

example:
  bazonga score game-night.csv --format html > results.html
"""

from __future__ import annotations

import argparse

from bazonga import Scoreboard, sheets
from bazonga._words.phrase import say_counted
from bazonga.cli import console, games
from bazonga.errors import Code, ParseError, translate
from bazonga.sheets.writing.summary import mockery


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("file", metavar="FILE", help="the sheet or board; - for standard input")
    games.add_arguments(parser)
    parser.add_argument(
        "--player",
        metavar="NAME",
        nargs="+",
        action="extend",
        help="these and no others are the players; found out if left out",
    )
    parser.add_argument("--taunt", action="store_true", help="mock each Bazonga")


def run(options: argparse.Namespace) -> None:
    """Read the file and write the results."""
    board, taunts = _read(options), options.language if options.taunt else None
    if options.format == "csv":
        games.export_csv(sheets.to_csv(board, delimiter=options.delimiter), options)
    elif options.format == "json":
        console.export(board.to_json() + "\n")
    else:
        games.show_report(board, options, taunts)
        return
    # CSV and JSON have no place for taunts, so they go to standard error.
    for line in mockery(board) if taunts else ():
        console.aside(translate(line, options.language))


def _read(options: argparse.Namespace) -> Scoreboard:
    rules, content = console.read_rules(options.rules), games.content_of(options.file)
    if games.is_saved_season(content):
        raise ParseError.of(
            Code.SEVERAL_GAMES,
            "This file is a saved season, and score shows one game. Use: bazonga season",
        )
    reading, *others = sheets.read_games(
        content, rules, running=options.running, players=options.player
    )
    if others:
        sentence = say_counted(
            "This file holds one game, and score shows one. Use: bazonga season",
            "This file holds {count} games, and score shows one. Use: bazonga season",
            1 + len(others),
        )
        raise ParseError.of(Code.SEVERAL_GAMES, sentence)
    for warning in reading.warnings:
        games.warn(warning, options.language)
    return reading.board
