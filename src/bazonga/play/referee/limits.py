"""The size limits on the JSON of a game or a view. Writing checks them too, so all of it loads."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from bazonga._storage import document
from bazonga._storage.document import Node
from bazonga._storage.files import MEGABYTE, checked_text
from bazonga.errors import BazongaError, Code, ParseError, Violation
from bazonga.errors.checks import require_between

T = TypeVar("T")

# There are three limits, because bytes alone do not measure the cost of loading. Long names take
# many bytes and little time. Each value takes time and memory, and parsing a move or cards that
# have not been read before takes the most.
MAX_RECORD_BYTES = 8 * MEGABYTE
MAX_VALUES = 600_000  # a move in a game is three, and an event in a view five
MAX_NOTATION = 1_000_000  # characters, in all the different texts
_MAX_VERSION = 10**18 - 1  # the longest number that a document may hold


def check_count(items: int, version: int) -> None:
    """Refuse to write too many moves or events, before any work goes into their document."""
    require_between(version, 0, _MAX_VERSION, "version")
    if 3 * items > MAX_VALUES:
        raise _too_large(BazongaError)


def to_text(members: Mapping[str, object]) -> str:
    """A document as JSON. Raises ``BazongaError`` if it would be too large to load again."""
    # A name is shared in memory but repeated in the text, which could take gigabytes to build.
    texts = _texts_in(members)
    if sum(map(len, texts)) > MAX_RECORD_BYTES:
        raise _too_large(BazongaError)
    if sum(map(len, set(texts))) > MAX_NOTATION:
        raise _too_varied(BazongaError)
    return _counted(document.dump(members, limit=MAX_RECORD_BYTES), BazongaError)


def from_text(text: str) -> Node:
    """The document in a JSON text. Raises ``ParseError`` if it is damaged or too large."""
    text = _counted(checked_text(text, MAX_RECORD_BYTES), ParseError)
    return document.parse(text, MAX_RECORD_BYTES)


class NotationReader:
    """Parses the moves and cards in one document, each different text only once."""

    def __init__(self, *, is_limited: bool = True) -> None:
        self._is_limited = is_limited
        self._known: dict[str, dict[object, Any]] = {}
        self._characters = 0

    def parse(self, parse: Callable[[str], T], text: str) -> T:
        """What ``parse`` makes of a text. Raises ``ParseError`` once too much has been read."""
        if text not in self._known:
            self._characters += len(text)
            if self._is_limited and self._characters > MAX_NOTATION:
                raise _too_varied(ParseError)
            self._known[text] = {}
        values = self._known[text]
        if parse not in values:
            values[parse] = parse(text)
        value: T = values[parse]
        return value

    def read(self, parse: Callable[[str], T], node: Node) -> T:
        """Parse a node's text in the same way. Any error names the node's place."""
        return node.parsed(lambda text: self.parse(parse, text))


def _texts_in(members: Mapping[str, object]) -> list[str]:
    texts = []
    pending: list[Any] = [[members]]
    for values in pending:
        for value in values:
            if type(value) is str:
                texts.append(value)
            elif type(value) is list:
                pending.append(value)
            elif type(value) is dict:
                pending += value.keys(), value.values()
    return texts


def _counted(text: str, kind: type[BazongaError]) -> str:
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        raise _too_large(kind)
    return text


def _too_large(kind: type[BazongaError]) -> BazongaError:
    violation = Violation.of(
        Code.TOO_LARGE,
        "The JSON is too large: the limit for a game or a view is {megabytes} MB "
        "and {limit} values.",
        megabytes=MAX_RECORD_BYTES // MEGABYTE,
        limit=MAX_VALUES,
    )
    return kind([violation])


def _too_varied(kind: type[BazongaError]) -> BazongaError:
    violation = Violation.of(
        Code.TOO_LARGE,
        "The JSON is too large: the limit for its different moves and cards is {limit} characters.",
        limit=MAX_NOTATION,
    )
    return kind([violation])
