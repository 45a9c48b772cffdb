"""What the commands share: their input files and their output."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import cast

from bazonga._storage import document, files
from bazonga.errors import blamed
from bazonga.rules import STANDARD, Rules


def read_rules(path: str | None) -> Rules:
    """The house rules in a JSON file. What it leaves out is standard."""
    if path is None:
        return STANDARD
    text = files.read_text(path)
    with blamed("--rules"):
        return Rules.from_dict(cast("Mapping[str, object]", document.parse(text).value))


def encoding() -> str:
    """What standard output can show."""
    return sys.stdout.encoding or "utf-8"


def show(text: str) -> None:
    """Write text for a person, whatever their console can show of it."""
    sys.stdout.write(text.encode(encoding(), "backslashreplace").decode(encoding()))
    sys.stdout.flush()


def export(text: str) -> None:
    """Write a document. Into a file or a pipe it goes as UTF-8, so that no name is lost."""
    if sys.stdout.isatty() or not hasattr(sys.stdout, "buffer"):
        show(text)
    else:
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()


def aside(line: str) -> None:
    """Write a line to standard error. If that is closed the line is dropped, not mixed in."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(line, file=sys.stderr)


def tell(message: str) -> None:
    """Write a fault or a warning to standard error."""
    for line in message.split("\n"):
        aside(f"bazonga: {line}")
