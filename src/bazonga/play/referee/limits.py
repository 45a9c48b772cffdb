"""How large the JSON of a game or a view may be. Whatever is written is within it, so it loads."""

from __future__ import annotations

from collections.abc import Mapping

from bazonga._storage import document
from bazonga._storage.files import MEGABYTE, checked_text
from bazonga.errors import BazongaError, ParseError, error_of
from bazonga.verdict import Code, fault

# Long names fill bytes and cost little, whereas each value costs time and memory to load.
MAX_RECORD_BYTES = 8 * MEGABYTE
MAX_VALUES = 750_000  # a move in a game is three, and an event in a view five


def to_text(members: Mapping[str, object]) -> str:
    """A document as JSON. Raises ``BazongaError`` if it would be too large to load again."""
    return _within_limit(document.dump(members, limit=MAX_RECORD_BYTES), BazongaError)


def from_text(text: str) -> document.Node:
    """The document in a JSON text. Raises ``ParseError`` if it is damaged or too large."""
    text = _within_limit(checked_text(text, MAX_RECORD_BYTES), ParseError)
    return document.parse(text, MAX_RECORD_BYTES)


def _within_limit(text: str, kind: type[BazongaError]) -> str:
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        violation = fault(
            Code.TOO_LARGE,
            "The JSON is too large: the limit for a game or a view is {limit} values.",
            limit=MAX_VALUES,
        )
        raise error_of(kind, [violation])
    return text
