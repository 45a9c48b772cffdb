"""Versioned JSON documents, read strictly: each fault is a ``ParseError`` that names its place."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, islice
from typing import Any, NamedTuple, TypeVar

from bazonga._storage.files import MAX_BYTES, MEGABYTE, checked_text
from bazonga._words.phrase import Phrase, say
from bazonga._words.text import shortened
from bazonga.errors import (
    BazongaError,
    Code,
    ParseError,
    Violation,
)

T = TypeVar("T")

MAX_DEPTH = 20
_MAX_FAULTS = 20  # that are reported of one object

_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # as signed bytes, 1 and -1
_NOT_BRACKETS = bytes(set(range(128)) - set(b"[{]}"))


class Node(NamedTuple):
    """A value in a document, and the path that leads to it."""

    value: object
    path: str = ""

    def fault(self, problem: Phrase, code: Code = Code.DAMAGED_DATA) -> ParseError:
        """Make the error for a problem with this value. The path is put in for ``{place}``."""
        return ParseError.of(code, problem, place=self.path or say("The JSON"))

    def text(self) -> str:
        """Return the value, which must be a string."""
        if not isinstance(self.value, str):
            raise self.fault(say("{place} must be text."))
        return self.value

    def flag(self) -> bool:
        """Return the value, which must be true or false."""
        if not isinstance(self.value, bool):
            raise self.fault(say("{place} must be true or false."))
        return self.value

    def integer(self) -> int:
        """Return the value, which must be a whole number. In JSON, 37.0 counts as one."""
        if type(self.value) is int:
            return self.value
        if isinstance(self.value, float) and self.value.is_integer() and abs(self.value) < 2**53:
            return int(self.value)
        raise self.fault(say("{place} must be a whole number."))

    def natural(self) -> int:
        """Return the value, which must be a whole number that is not negative."""
        if (number := self.integer()) < 0:
            raise self.fault(say("{place} must not be negative."))
        return number

    def one_of(self, choices: Sequence[str]) -> str:
        """Return the value, which must be one of these strings."""
        if self.text() not in choices:
            raise self.fault(say("{place} must be {choices:quoted,or}.", choices=choices))
        return self.text()

    def parsed(self, parse: Callable[[str], T]) -> T:
        """Pass the value, which must be a string, to ``parse``."""
        text = self.text()
        try:
            return parse(text)
        except BazongaError as error:
            raise error.at(self.path) from None

    def optional(self, read: Callable[[Node], T]) -> T | None:
        """Return ``None`` if the value is null, and otherwise what ``read`` returns."""
        return None if self.value is None else read(self)

    def items(self, length: int | None = None) -> list[Node]:
        """Return the items of the value, which must be a list, of this length if one is given."""
        values = self.value
        if not isinstance(values, (list, tuple)):
            raise self.fault(say("{place} must be a list."))
        if length is not None and length != len(values):
            raise self.fault(say("{place} must have {length} items.", length=length))
        return [Node(value, f"{self.path}[{index}]") for index, value in enumerate(values)]

    def texts(self) -> list[str]:
        """Return the value, which must be a list of strings."""
        return [item.text() for item in self.items()]

    def mapping(self) -> dict[str, Any]:
        """Return the value, which must be an object."""
        if not isinstance(self.value, dict):
            raise self.fault(say("{place} must be an object."))
        if not {str}.issuperset(map(type, self.value)):
            raise self.fault(say("{place} must be an object whose keys are text."))
        return self.value

    def members(self) -> dict[str, Node]:
        """Return the members of the value, which must be an object."""
        start = self.path and f"{self.path}."
        return {key: Node(value, start + shortened(key)) for key, value in self.mapping().items()}

    def integers(self) -> dict[str, int]:
        """Return the value, which must be an object of whole numbers."""
        values = self.mapping()
        if all(type(value) is int for value in values.values()):
            return values
        numbers: dict[str, int] = {}
        faults: list[Violation] = []
        for key, node in self.members().items():
            try:
                numbers[key] = node.integer()
            except ParseError as error:
                faults += error.violations
            if len(faults) == _MAX_FAULTS:
                break
        if faults:
            raise ParseError(faults)
        return numbers

    def record(self, *names: str, partial: bool = False) -> dict[str, Node]:
        """Return the members, which must be those named. With ``partial``, some may be missing."""
        members = self.members()
        if members.keys() == set(names):
            return members
        for key in members:
            if key not in names:
                problem = say(
                    "{place} has the unknown key {key:quoted}; it takes {keys}.",
                    key=key,
                    keys=names,
                )
                raise self.fault(problem)
        if not partial:
            missing = [name for name in names if name not in members]
            raise self.fault(say("{place} lacks {keys:quoted}.", keys=missing))
        return members


def items_of(node: Node, most: int) -> list[Node]:
    """Return the items of a list. A list with too many is refused before any is read."""
    if isinstance(node.value, list | tuple) and len(node.value) > most:
        raise node.fault(say("{place} must have {most} items at most.", most=most), Code.TOO_LARGE)
    return node.items()


def parse(text: str, limit: int = MAX_BYTES) -> Node:
    """Parse a JSON text of at most ``limit`` characters, and return its top value."""
    text = checked_text(text, limit)
    _check_depth(text)
    try:
        return Node(json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_int))
    except json.JSONDecodeError as error:
        if "{" not in text:
            raise ParseError.of(Code.DAMAGED_DATA, "This is not JSON.") from None
        raise ParseError.of(
            Code.DAMAGED_DATA,
            "The JSON is damaged at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        ) from error


def _check_depth(text: str) -> None:
    """Measure the nesting before parsing, since the parser recurses."""
    unescaped = text.encode("ascii", "replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    outside_strings = b"".join(unescaped.split(b'"')[::2])
    steps = memoryview(outside_strings.translate(_STEPS, _NOT_BRACKETS)).cast("b")
    if max(accumulate(steps), default=0) > MAX_DEPTH:
        raise ParseError.of(
            Code.TOO_LARGE,
            "The JSON is nested too deep: the limit is {limit} levels.",
            limit=MAX_DEPTH,
        )


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ParseError.of(
            Code.DAMAGED_DATA, "The JSON has the key {key:quoted} twice in one object.", key=key
        )
    return members


def _short_int(digits: str) -> int:
    if len(digits) > 18:
        raise ParseError.of(
            Code.TOO_LARGE, "The JSON has a number that is too long: {text:quoted}.", text=digits
        )
    return int(digits)


def dump(document: Mapping[str, object], indent: int | None = None, limit: int = MAX_BYTES) -> str:
    """Write a document as JSON in ASCII. One that would be too large to load again is refused."""
    # The size is checked while the text is made, because a long name that is repeated as a key
    # could otherwise fill the memory first.
    separators = None if indent else (",", ":")
    encoder = json.JSONEncoder(indent=indent, separators=separators, check_circular=False)
    pieces = encoder.iterencode(document) if indent else iter([encoder.encode(document)])
    text = ""
    while len(text) < limit and (more := "".join(islice(pieces, 1_000))):
        text += more
    if len(text) >= limit:
        violation = Violation.of(
            Code.TOO_LARGE,
            "The JSON would be too large to load again: the size limit is {megabytes} MB.",
            megabytes=limit // MEGABYTE,
        )
        raise BazongaError([violation])
    return text
