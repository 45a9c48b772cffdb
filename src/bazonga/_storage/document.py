"""Versioned JSON documents, read strictly: each fault is a ``ParseError`` that names its place."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeVar

from bazonga._storage.files import MAX_BYTES, checked_text
from bazonga._text import figure, listed, printable, quoted
from bazonga.errors import BazongaError, ParseError, blamed

T = TypeVar("T")

MAX_DEPTH = 20


class Node(NamedTuple):
    """A value in a document, and the path that leads to it."""

    value: object
    path: str = ""

    def fault(self, problem: str) -> ParseError:
        """The error for something wrong at this place."""
        return ParseError(f"{self.path or 'The JSON'} {problem}.")

    def _typed(self, kind: type[T], name: str) -> T:
        if type(self.value) is not kind:
            raise self.fault(f"must be {name}")
        return self.value

    def text(self) -> str:
        """The value, which must be a string."""
        return self._typed(str, "text")

    def flag(self) -> bool:
        """The value, which must be true or false."""
        return self._typed(bool, "true or false")

    def integer(self) -> int:
        """The value, which must be a whole number. To JSON, 37.0 is one."""
        if isinstance(self.value, float) and self.value.is_integer() and abs(self.value) < 2**53:
            return int(self.value)
        return self._typed(int, "a whole number")

    def natural(self) -> int:
        """The value, which must be a whole number that is not negative."""
        if (number := self.integer()) < 0:
            raise self.fault("must not be negative")
        return number

    def one_of(self, choices: Sequence[str]) -> str:
        """The value, which must be one of these strings."""
        if self.text() not in choices:
            raise self.fault(f"must be {listed(map(quoted, choices), 'or')}")
        return self.text()

    def parsed(self, parse: Callable[[str], T]) -> T:
        """What ``parse`` makes of the value, which must be a string."""
        text = self.text()
        with blamed(self.path):
            return parse(text)

    def optional(self, read: Callable[[Node], T]) -> T | None:
        """What ``read`` makes of the value, unless it is null."""
        return None if self.value is None else read(self)

    def items(self, length: int | None = None) -> list[Node]:
        """The items of the value, which must be a list, and of this length if one is given."""
        values = self._typed(list, "a list")
        if length not in {None, len(values)}:
            raise self.fault(f"must have {length} items")
        return [Node(value, f"{self.path}[{index}]") for index, value in enumerate(values)]

    def members(self) -> dict[str, Node]:
        """The members of the value, which must be an object."""
        return {
            key: Node(value, f"{self.path}.{quoted(key)[1:-1]}".lstrip("."))
            for key, value in self._typed(dict, "an object").items()
        }

    def integers(self) -> dict[str, int]:
        """The value, which must be an object of whole numbers."""
        return {key: node.integer() for key, node in self.members().items()}

    def record(self, *names: str, partial: bool = False) -> dict[str, Node]:
        """The members, which must be exactly those named, or with ``partial`` some of them."""
        members = self.members()
        for key in members:
            if key not in names:
                raise self.fault(
                    f"has the unknown key {quoted(key)}; it takes {printable(listed(names))}"
                )
        if not partial and (missing := [name for name in names if name not in members]):
            raise self.fault(f"lacks {listed(map(quoted, missing))}")
        return members

    def document(self, kind: str, keys: Mapping[int, Sequence[str]]) -> dict[str, Node]:
        """The members of a document of this kind, given the keys of each version of its format."""
        members, version = self.members(), max(keys)
        if "format" not in members or members["format"].value != kind:
            raise self.fault(f'is not a {kind} document: it needs "format": "{kind}"')
        found = members.get("version", Node(None, "version")).integer()
        if found > version:
            raise self.fault(
                f"has format version {figure(found)}, which is later than the version "
                f"{version} that this release reads: upgrade bazonga"
            )
        if found < 1:
            raise self.fault(f"has format version {figure(found)}, which does not exist")
        return self.record("format", "version", *keys[found])


def parse(text: str) -> Node:
    """The top of a JSON text."""
    import json  # only those who save pay for loading it

    text = checked_text(text)
    # Measured before parsing, since the parser recurses.
    brackets = re.sub(r'"(?:[^"\\]+|\\.)*"?|[^"\[\]{}]+', "", text, flags=re.DOTALL)
    if max(accumulate(1 if char in "[{" else -1 for char in brackets), default=0) > MAX_DEPTH:
        raise ParseError(f"The JSON is nested too deep: the limit is {MAX_DEPTH} levels.")
    try:
        return Node(json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_int))
    except json.JSONDecodeError as error:
        raise ParseError(
            f"The JSON is damaged at line {error.lineno}, column {error.colno}: {error.msg}."
        ) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members: dict[str, object] = {}
    for key, value in pairs:
        if key in members:
            raise ParseError(f"The JSON has the key {quoted(key)} twice in one object.")
        members[key] = value
    return members


def _short_int(digits: str) -> int:
    if len(digits) > 18:
        raise ParseError(f"The JSON has a number that is too long: {quoted(digits)}.")
    return int(digits)


def dump(document: Mapping[str, object], indent: int | None = None) -> str:
    """A document as JSON in ASCII. One that would be too large to load again is refused."""
    import json

    text = json.dumps(document, indent=indent, separators=None if indent else (",", ":"))
    if len(text) >= MAX_BYTES:
        raise BazongaError("The JSON would be too large to load again: the size limit is 1 MB.")
    return text
