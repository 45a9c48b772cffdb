"""Check a score sheet or a saved board, and show the results.

example:
  bazonga score game-night.csv --format html > results.html
"""

from __future__ import annotations

import argparse
import sys
import warnings

from bazonga import ParseError, Scoreboard, sheets, taunt
from bazonga._storage import files
from bazonga.cli import console


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("file", metavar="FILE", help="the sheet or board; - for standard input")
    parser.add_argument(
        "--format", choices=["text", "json", "csv", "markdown", "html"], default="text"
    )
    parser.add_argument(
        "--running",
        action=argparse.BooleanOptionalAction,
        help="whether the cells are running totals; found out if left out",
    )
    parser.add_argument("--taunt", action="store_true", help="mock each Bazonga")


def run(options: argparse.Namespace) -> None:
    """Read the file and write the results."""
    board = _read(options)
    taunts = options.language if options.taunt else None
    if options.format == "text":
        console.show(sheets.to_text(board, taunts=taunts, encoding=console.encoding()))
    elif options.format == "markdown":
        console.export(sheets.to_markdown(board, taunts=taunts))
    elif options.format == "html":
        console.export(sheets.to_html(board, taunts=taunts))
    else:
        console.export(sheets.to_csv(board) if options.format == "csv" else board.to_json() + "\n")
        for line in board.standings:  # data has no place for mockery, so it goes beside it
            if taunts and line.bazonga_count:
                print(taunt(line.player, taunts), file=sys.stderr)


def _read(options: argparse.Namespace) -> Scoreboard:
    rules = console.read_rules(options.rules)
    if options.file != "-":
        text = files.read_text(options.file)
    elif sys.stdin is None:
        raise ParseError("Standard input is closed.")
    else:
        text = files.decode(files.read_stream(sys.stdin.buffer))
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", sheets.SheetWarning)
        board = sheets.parse_sheet(text, rules, options.running)
    for warning in caught:
        console.tell(f"warning: {warning.message}")
    return board
