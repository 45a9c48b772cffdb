"""How the score and season commands read their files."""

from __future__ import annotations

import argparse
import re
import sys

from bazonga._storage import files
from bazonga.errors import Code, ParseError
from bazonga.season.saved import SEASON

STANDARD_INPUT = "-"

_SEASON_MARK = re.compile(rf'[{{,]\s*"format"\s*:\s*"{SEASON.name}"'.encode())


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the options for reading sheets."""
    group = parser.add_argument_group("reading sheets")
    group.add_argument(
        "--player",
        metavar="NAME",
        nargs="+",
        action="extend",
        help="these and no others are the players; found out if left out",
    )
    group.add_argument(
        "--running",
        action=argparse.BooleanOptionalAction,
        help="whether the cells are running totals; found out if left out",
    )
    group.add_argument(
        "--ignore-line",
        metavar="N",
        type=int,
        action="append",
        default=[],
        help="leave out this line, numbered as in messages; may be repeated",
    )
    group.add_argument(
        "--encoding",
        metavar="NAME",
        default="utf-8-sig",
        help="of the sheets, such as cp1252 or utf-16; UTF-8 if left out",
    )


def content_of(path: str, limit: int = files.MAX_BYTES) -> bytes:
    """The bytes of a file, or for ``-`` of standard input."""
    if path != STANDARD_INPUT:
        return files.read_bytes(path, limit)
    if sys.stdin is None:
        raise ParseError.of(Code.UNREADABLE_FILE, "Standard input is closed.")
    return files.read_stream(sys.stdin.buffer, limit)


def is_saved_season(content: bytes) -> bool:
    """Whether a file claims to be a saved season."""
    return bool(_SEASON_MARK.search(content))
