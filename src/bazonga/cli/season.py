"""Add up the games in some sheets, workbooks or saved boards, and show the season.

example:
  bazonga season january.xlsx february.csv --format html > season.html
"""

from __future__ import annotations

import argparse
import csv
import io
import json
from collections.abc import Iterator

from attrs import fields_dict

from bazonga import Scoreboard, Season, SeasonStanding, sheets
from bazonga._text import printable
from bazonga.cli import console, games
from bazonga.errors import blamed
from bazonga.sheets.names import write_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "files", metavar="FILE", nargs="+", help="in the order played; - for standard input"
    )
    games.add_arguments(parser)


def run(options: argparse.Namespace) -> None:
    """Read the files and write the season."""
    season = Season(_boards(options))
    lines = [line.to_dict() for line in season.standings]
    if options.format == "json":
        counts = {"games": len(season.boards), "unfinished": len(season.unfinished)}
        console.export(json.dumps({**counts, "standings": lines}, indent=2) + "\n")
    elif options.format == "csv":
        text = io.StringIO()
        writer = csv.DictWriter(text, list(fields_dict(SeasonStanding)), lineterminator="\n")
        writer.writeheader()
        writer.writerows(line | {"player": write_name(line["player"])} for line in lines)
        games.export_csv(text.getvalue(), options)
    else:
        games.show_report(season, options)


def _boards(options: argparse.Namespace) -> Iterator[Scoreboard]:
    rules = console.read_rules(options.rules)
    for path in options.files:
        content, place = games.content_of(path), printable(path)
        with blamed(place):
            readings = sheets.read_games(content, rules, running=options.running)
        for reading in readings:
            for warning in reading.warnings:
                games.warn(warning.at(place), options.language)
            yield reading.board
