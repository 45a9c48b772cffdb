"""Check a score sheet or a saved board, and show the results.

example:
  bazonga score game-night.csv --output results.html
"""

from __future__ import annotations

import argparse

from bazonga import Scoreboard, sheets
from bazonga._words.phrase import say_counted
from bazonga.cli import console, output, reading
from bazonga.errors import Code, ParseError, translate
from bazonga.sheets.writing.summary import mockery


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("file", metavar="FILE", help="the sheet or board; - for standard input")
    parser.add_argument("--taunt", action="store_true", help="mock each Bazonga")
    reading.add_arguments(parser)
    output.add_arguments(parser)


def run(options: argparse.Namespace) -> None:
    """Read the file and write the results."""
    results = output.Output.chosen_by(options, [options.file])
    board = _read(options)
    language = options.language
    if results.format == "csv":
        results.write_csv(sheets.to_csv(board, delimiter=results.delimiter, language=language))
    elif results.format == "json":
        results.write(board.to_json() + "\n")
    else:
        results.write_report(board, taunts=language if options.taunt else None)
    if options.taunt and results.format in {"csv", "json"}:  # which have no place for taunts
        for line in mockery(board):
            console.aside(translate(line, language))


def _read(options: argparse.Namespace) -> Scoreboard:
    rules = console.read_rules(options.rules)
    content = reading.content_of(options.file)
    if reading.is_saved_season(content):
        raise ParseError.of(
            Code.SEVERAL_GAMES,
            "This file is a saved season, and score shows one game. Use: bazonga season",
        )
    games = sheets.read_games(
        content,
        rules,
        running=options.running,
        players=options.player,
        encoding=options.encoding,
        ignore_lines=options.ignore_line,
    )
    if len(games) > 1:
        sentence = say_counted(
            "This file holds one game, and score shows one. Use: bazonga season",
            "This file holds {count} games, and score shows one. Use: bazonga season",
            len(games),
        )
        raise ParseError.of(Code.SEVERAL_GAMES, sentence)
    for warning in games[0].warnings:
        console.warn(warning, options.language)
    return games[0].board
