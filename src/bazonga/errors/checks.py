"""Checks on plain arguments. Each one returns the argument if it is good, and raises if not."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from bazonga._words.phrase import Phrase
from bazonga.errors import Code, RuleError, Violation

T = TypeVar("T")


def wrong_type(what: str | Phrase, expected: str, value: object) -> TypeError:
    """Make the error for an argument of the wrong Python type."""
    return TypeError(f"{what} must be {expected}, not {type(value).__name__}.")


def require_type(value: object, kind: type[T], what: str) -> T:
    """Return the value if it is of this class, and otherwise raise ``TypeError``."""
    if not isinstance(value, kind):
        raise wrong_type(what, f"of type {kind.__name__}", value)
    return value


def require_int(value: object, what: str | Phrase) -> int:
    """Return the value as a plain ``int``. NumPy's integers are accepted, but no ``bool`` is."""
    if type(value) is int:
        return value
    if not hasattr(value, "__index__") or type(value).__name__ in {"bool", "bool_"}:
        raise wrong_type(what, "an int", value)
    return int(value.__index__())


def require_between(value: object, least: int, most: int, what: str | Phrase) -> int:
    """Return the value, which must be an integer from ``least`` to ``most``."""
    number = require_int(value, what)
    if not least <= number <= most:
        raise RuleError(range_violations(number, least, most, what))
    return number


def range_violations(number: int, least: int, most: int, what: str | Phrase) -> Iterator[Violation]:
    """Yield a violation if a number is not from ``least`` to ``most``."""
    if not least <= number <= most:
        yield Violation.of(
            Code.BAD_SETTING,
            "{setting} must be from {least} to {most}, not {value}.",
            setting=what,
            least=least,
            most=most,
            value=number,
        )


def require_list(values: Iterable[T], most: int, what: str | Phrase) -> Sequence[T]:
    """Return the items of an iterable other than text. More than ``most`` items are refused."""
    if isinstance(values, (str, bytes)) or not hasattr(values, "__iter__"):
        raise wrong_type(what, "a list", values)
    items = tuple(islice(values, most + 1))
    if len(items) > most:
        raise RuleError.of(
            Code.BAD_SETTING, "{setting} must number {most} at most.", setting=what, most=most
        )
    return items
