"""Reading a file, within a limit on its size."""

from __future__ import annotations

import errno
import os
from typing import Any, BinaryIO, TypeAlias

from bazonga._words.phrase import Phrase, say
from bazonga.errors import Code, ParseError, Violation
from bazonga.errors.checks import require_type

MEGABYTE = 1_000_000
MAX_BYTES = MEGABYTE

FilePath: TypeAlias = str | os.PathLike[str]

_CAUSES = {
    errno.ENOENT: say("No such file or directory"),
    errno.EACCES: say("Permission denied"),
    errno.EISDIR: say("Is a directory"),
    errno.ENOTDIR: say("Not a directory"),
    errno.ENOSPC: say("No space left on device"),
}


class UnreadableFileError(ParseError, OSError):
    """A file that the system would not open or read."""

    def __str__(self) -> str:
        return self.text()  # an OSError with a filename would show only that and its errno

    def __reduce__(self) -> tuple[Any, ...]:
        system = {name: getattr(self, name) for name in ("errno", "strerror", "filename")}
        return type(self), self.args, vars(self) | system


class MissingFileError(UnreadableFileError, FileNotFoundError):
    """A file that does not exist. An app can catch this and start a new game."""


def read_bytes(path: FilePath, limit: int = MAX_BYTES) -> bytes:
    """Read a file. Raises ``ParseError`` if it is missing or too large."""
    name = os.fsdecode(path)
    try:
        with open(name, "rb") as file:
            check_size(os.fstat(file.fileno()).st_size, limit)
            return read_stream(file, limit)
    except ParseError:
        raise
    except (OSError, ValueError) as error:  # a ValueError is a name that no file can have
        raise _unreadable_file(name, error) from error


def _unreadable_file(name: str, cause: Exception) -> UnreadableFileError:
    kind = MissingFileError if isinstance(cause, FileNotFoundError) else UnreadableFileError
    violation = Violation.of(
        Code.UNREADABLE_FILE, "Cannot read {path}: {cause}.", path=name, cause=cause_of(cause)
    )
    error = kind([violation])
    error.errno = getattr(cause, "errno", errno.EINVAL)
    error.filename = name
    error.strerror = getattr(cause, "strerror", None) or str(cause)
    return error


def cause_of(error: Exception) -> Phrase | str:
    """Say why the system refused. The usual causes are phrases, so they can be translated."""
    usual = _CAUSES.get(getattr(error, "errno", 0))
    return usual or getattr(error, "strerror", None) or str(error)


def read_text(path: FilePath, limit: int = MAX_BYTES) -> str:
    """Read a text file. Raises ``ParseError`` if it is missing, too large or not text."""
    return decode(read_bytes(path, limit))


def read_stream(stream: BinaryIO, limit: int = MAX_BYTES) -> bytes:
    """Read a stream to its end, but stop with ``ParseError`` as soon as it passes the limit."""
    data = bytearray()
    # A pipe or a socket without a buffer may give less than was asked for, and then more.
    while more := stream.read(limit + 1 - len(data)):
        data += more
        check_size(len(data), limit)
    return bytes(data)


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    """Refuse input that is over the limit."""
    if size > limit:
        raise ParseError.of(
            Code.TOO_LARGE,
            "The input is too large: the size limit is {megabytes} MB.",
            megabytes=limit // MEGABYTE,
        )


def checked_text(text: str, limit: int = MAX_BYTES) -> str:
    """Check that text is within the limit, and drop any byte order mark that decoding left."""
    check_size(len(require_type(text, str, "The text")), limit)
    return text.lstrip("\ufeff")


def decode(data: bytes) -> str:
    """Decode a saved file, which is UTF-8. A byte order mark in front does no harm."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ParseError.of(
            Code.NOT_TEXT, "This file is not text in UTF-8, as JSON must be."
        ) from None
