"""The arguments that a refusal offers as its cure, as Python and as flags of a command."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable

from attrs import evolve

from bazonga._words.phrase import Phrase
from bazonga.errors import Violation


class Argument(str):
    """An argument as it is written in Python, which also knows its form on the command line."""

    __slots__ = ("flags",)

    flags: str


def _argument(python: str, flags: str) -> Argument:
    argument = Argument(python)
    argument.flags = flags
    return argument


def ignore_argument(lines: Iterable[int]) -> Argument:
    """The argument that leaves these lines out."""
    numbers = sorted(set(lines))
    flags = " ".join(f"--ignore-line {number}" for number in numbers)
    return _argument(f"ignore_lines={numbers}", flags)


def players_argument(names: Iterable[str]) -> Argument:
    """The argument that says who plays."""
    players = list(names)
    words = [name if re.fullmatch(r"\w+", name) else _in_quotes(name) for name in players]
    return _argument(f"players={_in_quotes(players)}", " ".join(["--player", *words]))


def running_argument(is_running: bool) -> Argument:
    """The argument that says whether the cells are running totals."""
    return _argument(f"running={is_running}", "--running" if is_running else "--no-running")


def encoding_argument(encoding: str) -> Argument:
    """The argument that names the encoding of a file."""
    return _argument(f'encoding="{encoding}"', f"--encoding {encoding}")


def _in_quotes(value: str | list[str]) -> str:
    return json.dumps(value, ensure_ascii=False)


def with_flags(violation: Violation) -> Violation:
    """Return the violation as a command shows it, with flags in place of Python's arguments."""
    sentence = violation.sentence
    if isinstance(sentence, str):
        return violation
    phrase = _flagged(sentence)
    return evolve(violation, message=str(phrase), phrase=phrase)


def _flagged(phrase: Phrase) -> Phrase:
    changes: dict[str, object] = {}
    for name, value in phrase.values.items():
        if isinstance(value, Argument):
            changes[name] = value.flags
        elif isinstance(value, Phrase):
            changes[name] = _flagged(value)
    return phrase.given(**changes)
