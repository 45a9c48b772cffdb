"""Reading a small text file however it was saved, and replacing one atomically."""

from __future__ import annotations

import codecs
import errno
import os
import stat
from contextlib import suppress
from typing import BinaryIO, TypeAlias

from bazonga._checks import require_type
from bazonga._text import printable
from bazonga.errors import ParseError

MAX_BYTES = 1_000_000

FilePath: TypeAlias = str | os.PathLike[str]

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16's, which it begins with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf")


class UnreadableFileError(ParseError, OSError):
    """A file that the system would not open or read."""


class MissingFileError(ParseError, FileNotFoundError):
    """A file that is not there, which an app may take as its cue to start a game."""


def read_text(path: FilePath) -> str:
    """The text of a file. Raises ``ParseError`` if it is missing, too large or no text."""
    name = os.fsdecode(path)
    try:
        with open(name, "rb") as file:
            check_size(os.fstat(file.fileno()).st_size)
            return read_stream(file)
    except ParseError:
        raise
    except (OSError, ValueError) as error:  # a ValueError is a name that no file can have
        kind = MissingFileError if isinstance(error, FileNotFoundError) else UnreadableFileError
        cause = getattr(error, "strerror", None) or error
        raise kind(f"Cannot read {printable(name)}: {cause}.") from error


def read_stream(stream: BinaryIO) -> str:
    """The text of a stream, of which no more is read than the limit."""
    data = stream.read(MAX_BYTES + 1)
    check_size(len(data))
    return _decode(data)


def check_size(size: int) -> None:
    """Refuse input that is over the limit."""
    if size > MAX_BYTES:
        raise ParseError("The input is too large: the size limit is 1 MB.")


def checked_text(text: str) -> str:
    """Text that is within the limit, without the byte order mark that decoding may leave."""
    check_size(len(require_type(text, str, "The text")))
    return text.lstrip("\ufeff")


def _decode(data: bytes) -> str:
    for encoding in () if data.startswith(_NOT_TEXT) else _encodings(data):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return text
    raise ParseError(
        "This is a workbook or another binary file, or its text is damaged: "
        "if it is a score sheet, save it as CSV."
    )


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return (encoding,)
    # Without a mark, UTF-16 shows in the zero half of each digit and separator.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 8:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return "utf-8", "cp1252"


def replace_text(path: FilePath, text: str) -> None:
    """Write a file through a temporary one beside it, so that it is always whole."""
    target = os.path.realpath(path)  # a link stays a link
    mode = None
    with suppress(FileNotFoundError):
        mode = os.stat(target).st_mode
    if mode is not None and not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "Not a regular file", os.fspath(path))
    temporary = os.path.join(os.path.dirname(target), f".bazonga-{os.urandom(8).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if mode is not None:
                os.chmod(temporary, stat.S_IMODE(mode))
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error
    finally:
        with suppress(OSError):
            os.remove(temporary)
