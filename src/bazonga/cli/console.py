"""What the commands share: their house rules, and the standard output and error."""

from __future__ import annotations

import errno
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import IO, AnyStr, cast

from bazonga._storage import document, files
from bazonga._words.phrase import say
from bazonga.errors import Violation, errors_at, translate
from bazonga.rules.house_rules import STANDARD, Rules
from bazonga.sheets.cures import with_flags

BYTE_ORDER_MARK = "\ufeff"


def read_rules(path: str | None) -> Rules:
    """Read the house rules in a JSON file. What the file leaves out is standard."""
    if path is None:
        return STANDARD
    text = files.read_text(path)
    with errors_at("--rules"):
        return Rules.from_dict(cast("Mapping[str, object]", document.parse(text).value))


def encoding() -> str:
    """Return the encoding of standard output, which limits what it can show."""
    return sys.stdout.encoding or "utf-8"


def show(text: str) -> None:
    """Write text for a person. A character that their console lacks is written as an escape."""
    _write(sys.stdout, text.encode(encoding(), "backslashreplace").decode(encoding()))


def export(text: str) -> None:
    """Write a document. Into a file or a pipe it goes as UTF-8, so that no name is lost."""
    if sys.stdout.isatty():
        show(text.removeprefix(BYTE_ORDER_MARK))
    elif not hasattr(sys.stdout, "buffer"):
        show(text)
    else:
        _write(sys.stdout.buffer, text.encode())


def _write(stream: IO[AnyStr], data: AnyStr) -> None:
    try:
        stream.write(data)
        stream.flush()
    except OSError as error:
        if error.errno == errno.EINVAL:  # this is how Windows reports a closed pipe
            raise BrokenPipeError(errno.EPIPE, error.strerror) from error
        raise


def aside(line: str) -> None:
    """Write a line to standard error. If that is closed, the line is dropped."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(line, file=sys.stderr)


def tell(message: str) -> None:
    """Write a fault or a warning to standard error."""
    for line in message.split("\n"):
        aside(f"bazonga: {line}")


def warn(violation: Violation, language: str) -> None:
    """Write a warning to standard error."""
    sentence = with_flags(violation).text(language)
    tell(translate(say("warning: {sentence}", sentence=sentence), language))
