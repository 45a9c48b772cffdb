"""The ``bazonga`` command: arguments in, text out."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from bazonga import LANGUAGES, BazongaError, __version__
from bazonga._storage.files import cause_of
from bazonga._words.phrase import say
from bazonga._words.text import printable
from bazonga.cli import hint, review, score, season, simulate
from bazonga.cli.console import tell
from bazonga.errors import catalogue_for, lines_of, translate
from bazonga.sheets.cures import with_flags

_COMMANDS = {"score": score, "season": season, "hint": hint, "review": review, "simulate": simulate}
_EXAMPLES = """examples:
  bazonga score game-night.csv
  bazonga score game-night.csv --output results.html
  bazonga season january.xlsx february.csv --language it
  bazonga hint "6 6 8 8 8 2 K" --round 1
  bazonga simulate expert greedy greedy --games 200
"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _language(tag: str) -> str:
    try:
        return catalogue_for(tag).language
    except BazongaError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _parser() -> _Parser:
    parser = _Parser(
        prog="bazonga",
        description="Tools for Bazonga, the six-round contract rummy.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"bazonga {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, command in _COMMANDS.items():
        summary, _, example = (command.__doc__ or "").partition("\n\n")
        subparser = commands.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=example,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        command.add_arguments(subparser)
        subparser.add_argument("--rules", metavar="FILE", help="house rules, as JSON")
        subparser.add_argument(
            "--language",
            type=_language,
            default="en",
            metavar="TAG",
            help=f"of the output and the messages: {', '.join(LANGUAGES)}; en if left out",
        )
        subparser.set_defaults(run=command.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit code: 0, 2 for bad input, or 1 if writing failed."""
    options = _parser().parse_args(arguments)
    if sys.stdout is None:
        tell(translate(say("Standard output is closed."), options.language))
        return 1
    try:
        options.run(options)
    except BazongaError as error:
        tell(lines_of(map(with_flags, error.violations), options.language))
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        return _report_failure(error, options.language)
    return 0


def _report_failure(error: OSError, language: str) -> int:
    """Say why the system stopped a command, and return the exit code."""
    if error.filename is not None:
        sentence = say("Cannot write {path}: {cause}.", path=error.filename)
    else:
        sentence = say("Cannot finish: {cause}.")
        # Python flushes again as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if isinstance(error, BrokenPipeError):
        return 0
    tell(translate(sentence.given(cause=cause_of(error)), language))
    return 1
