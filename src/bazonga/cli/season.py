"""Add up the games in some sheets, workbooks, saved boards or saved seasons.

examples:
  bazonga season january.xlsx february.csv --output season.html
  bazonga season backup.json --from 2026-01-01 --to 2026-12-31
"""

from __future__ import annotations

import argparse
import datetime
import json
from collections.abc import Iterable, Iterator, Sequence

from bazonga import Rules, Scoreboard, Season, sheets
from bazonga._storage.files import decode
from bazonga._words.phrase import say_counted
from bazonga._words.text import printable
from bazonga.cli import console, output, reading
from bazonga.errors import Code, ParseError, RuleError, Violation, errors_at, translate
from bazonga.rules.house_rules import STANDARD
from bazonga.rules.players import name_key
from bazonga.season import limits
from bazonga.season.saved import boards_in
from bazonga.season.statistics import HEADINGS
from bazonga.sheets.names import write_name
from bazonga.sheets.reading.readers import read_some_games
from bazonga.sheets.writing.spreadsheet import csv_text
from bazonga.types import SeasonStandingData


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help="in the order played, unless the games have dates; - for standard input",
    )
    parser.add_argument(
        "--from", dest="first", metavar="DATE", help="the first day to count, such as 2026-01-01"
    )
    parser.add_argument("--to", dest="last", metavar="DATE", help="the last day to count")
    reading.add_arguments(parser)
    output.add_arguments(parser)


def run(options: argparse.Namespace) -> None:
    """Read the files and write the season."""
    results = output.Output.chosen_by(options, options.files)
    season = _read(options)
    if results.format == "csv":
        results.write_csv(_standings_csv(season, results.delimiter, options.language))
    elif results.format == "json":
        data = season.to_dict()
        summary = {
            "games": data["games"],
            "unfinished": data["unfinished"],
            "standings": data["standings"],
        }
        results.write(json.dumps(summary, indent=2) + "\n")
    else:
        results.write_report(season)


def _read(options: argparse.Namespace) -> Season:
    first = _date(options.first, "--from")
    last = _date(options.last, "--to")
    if options.ignore_line and len(options.files) > 1:
        raise RuleError.of(
            Code.BAD_SETTING, "--ignore-line needs a single file, since each has its own lines."
        )
    boards = list(_boards(options))
    _check_all_play(options.player or [], boards)
    if first is None and last is None:
        return Season(boards)
    season = Season(boards).between(first, last)
    if undated := sum(board.occasion.date is None for board in boards):
        sentence = say_counted(
            "One game has no date, and is left out.",
            "{count} games have no date, and are left out.",
            undated,
        )
        console.warn(Violation.of(Code.BAD_SETTING, sentence), options.language)
    if not season.boards and not season.unfinished:
        raise RuleError.of(
            Code.BAD_SETTING, "No game has a date in the range that --from and --to give."
        )
    return season


def _date(text: str | None, flag: str) -> datetime.date | None:
    if text is None:
        return None
    try:
        return datetime.datetime.strptime(text, "%Y-%m-%d").date()
    except ValueError:
        raise ParseError.of(
            Code.BAD_SETTING,
            "{flag} needs a date as year-month-day, such as 2026-12-25, not {text:quoted}.",
            flag=flag,
            text=text,
        ) from None


def _boards(options: argparse.Namespace) -> Iterator[Scoreboard]:
    rules = console.read_rules(options.rules)
    for path in options.files:
        content = reading.content_of(path, limits.MAX_BYTES)
        place = printable(path)
        with errors_at(place):
            if reading.is_saved_season(content):
                games = _saved_games(content, rules, options.player)
            else:
                games = read_some_games(
                    content,
                    rules,
                    running=options.running,
                    players=options.player,
                    encoding=options.encoding,
                    ignore_lines=options.ignore_line,
                )
        for game in games:
            for warning in game.warnings:
                console.warn(warning.at(place), options.language)
            yield game.board


def _saved_games(
    content: bytes, rules: Rules, players: Sequence[str] | None
) -> tuple[sheets.Reading, ...]:
    boards = boards_in(decode(content))
    if any(rules not in (STANDARD, board.rules) for board in boards):
        raise ParseError.of(
            Code.BAD_SETTING,
            "This is a saved season. Its games have their own rules, and those given differ.",
        )
    if players and not _name_keys(boards) <= set(map(name_key, players)):
        raise ParseError.of(
            Code.BAD_SETTING,
            "This is a saved season. Its games have their own players, and those given differ.",
        )
    return tuple(map(sheets.Reading, boards))


def _check_all_play(players: Sequence[str], boards: Sequence[Scoreboard]) -> None:
    """A player may miss the games of one file, but a name that is in no file is a mistake."""
    keys = _name_keys(boards)
    for name in players:
        if name_key(name) not in keys:
            raise RuleError.of(
                Code.UNKNOWN_PLAYER, "{player:quoted} is in no game of this season.", player=name
            )


def _name_keys(boards: Iterable[Scoreboard]) -> set[str]:
    return {name_key(name) for board in boards for name in board.players}


def _standings_csv(season: Season, delimiter: str, language: str) -> str:
    """The standings. In English the headings are the keys that the JSON has, for programs."""
    headings = list(SeasonStandingData.__annotations__)
    if language != "en":
        headings = [translate(HEADINGS[key], language) for key in headings]
    rows = [
        [_cell(value, delimiter) for value in line.to_dict().values()] for line in season.standings
    ]
    return csv_text([headings, *rows], delimiter)


def _cell(value: object, delimiter: str) -> object:
    if isinstance(value, str):
        return write_name(value)
    if isinstance(value, float) and delimiter == ";":  # such a spreadsheet has a decimal comma
        return str(value).replace(".", ",")
    return value
