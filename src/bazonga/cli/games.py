"""What the score and season commands share: reading games from files, and writing results."""

from __future__ import annotations

import argparse
import re
import sys

from bazonga import Scoreboard, Season, sheets
from bazonga._storage import files
from bazonga._words.phrase import say
from bazonga.cli import console
from bazonga.errors import Code, ParseError, Violation, translate
from bazonga.rules.formats import SEASON
from bazonga.sheets.writing.spreadsheet import DELIMITERS

_SEASON_MARK = re.compile(rf'[{{,]\s*"format"\s*:\s*"{SEASON.name}"'.encode())


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the options for reading sheets and writing results."""
    parser.add_argument(
        "--format", choices=["text", "json", "csv", "markdown", "html"], default="text"
    )
    parser.add_argument(
        "--bom", action="store_true", help="start CSV with the byte order mark that Excel needs"
    )
    parser.add_argument(
        "--delimiter",
        type=lambda text: "\t" if text in {"tab", "\\t"} else text,
        choices=DELIMITERS,
        default=",",
        metavar="CHARACTER",
        help="between the cells of CSV output: a comma, ';' for Excel in Italy, or tab",
    )
    parser.add_argument(
        "--running",
        action=argparse.BooleanOptionalAction,
        help="whether the cells are running totals; found out if left out",
    )


def content_of(path: str, limit: int = files.MAX_BYTES) -> bytes:
    """The bytes of a file, or for ``-`` of standard input."""
    if path != "-":
        return files.read_bytes(path, limit)
    if sys.stdin is None:
        raise ParseError.of(Code.UNREADABLE_FILE, "Standard input is closed.")
    return files.read_stream(sys.stdin.buffer, limit)


def is_saved_season(content: bytes) -> bool:
    """Whether a file claims to be a saved season. Dropping the zero bytes lets UTF-16 match too."""
    return bool(_SEASON_MARK.search(content.replace(b"\0", b"")))


def warn(violation: Violation, language: str) -> None:
    """Pass on a warning of the sheet reader."""
    console.tell(translate(say("warning: {sentence}", sentence=violation.text(language)), language))


def show_report(
    subject: Scoreboard | Season, options: argparse.Namespace, taunts: str | None = None
) -> None:
    """Write results in a format for people: text, Markdown or HTML."""
    language = options.language
    if options.format == "text":
        encoding = console.encoding()
        console.show(sheets.to_text(subject, taunts=taunts, encoding=encoding, language=language))
    else:
        write = sheets.to_markdown if options.format == "markdown" else sheets.to_html
        console.export(write(subject, taunts=taunts, language=language))


def export_csv(text: str, options: argparse.Namespace) -> None:
    """Write CSV, after a byte order mark if one was asked for."""
    console.export("\ufeff" + text if options.bom else text)
