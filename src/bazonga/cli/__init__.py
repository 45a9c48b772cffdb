"""The ``bazonga`` command: arguments in, text out."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from bazonga import BazongaError, __version__
from bazonga._text import printable
from bazonga.cli import hint, score, simulate
from bazonga.cli.console import tell

_EXAMPLES = """examples:
  bazonga score game-night.csv
  bazonga score game-night.csv --format html > results.html
  bazonga hint "6 6 8 8 8 2 K" --round 1
  bazonga simulate expert greedy greedy --games 200
"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit code: 0, or 2 for bad input."""
    parser = _Parser(
        prog="bazonga",
        description="Tools for Bazonga, the six-round contract rummy.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"bazonga {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, command in {"score": score, "hint": hint, "simulate": simulate}.items():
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
        subparser.set_defaults(run=command.run)
    if sys.stdout is None:
        tell("Standard output is closed.")
        return 1
    try:
        options = parser.parse_args(arguments)
        options.run(options)
    except BazongaError as error:
        tell(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes again as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        tell(f"Cannot finish: {error.strerror}.")
        return 1
    return 0
