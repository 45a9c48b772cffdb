"""The errors that bad input raises, and the checks on plain arguments."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypeVar

from bazonga._text import figure
from bazonga.verdict import Code, Violation

T = TypeVar("T")


class BazongaError(ValueError):
    """Any bad input. A wrong Python type is a ``TypeError`` instead."""


class ParseError(BazongaError):
    """Text or a file that cannot be read."""


class RuleError(BazongaError):
    """Readable input that breaks the rules. Its text has one line for each violation."""

    violations: tuple[Violation, ...]

    def __init__(self, violations: Iterable[Violation]) -> None:
        self.violations = tuple(violations)
        super().__init__(self.violations)

    def __str__(self) -> str:
        return "\n".join(map(str, self.violations))


def refusal(code: Code, message: str) -> RuleError:
    """The error for a single broken rule."""
    return RuleError([Violation(code, message)])


def enforce(violations: Iterable[Violation]) -> None:
    """Raise a ``RuleError`` if there are any violations."""
    if found := tuple(violations):
        raise RuleError(found)


def relocated(error: BazongaError, place: str) -> BazongaError:
    """The same kind of error, with the place where it happened before each line."""
    if isinstance(error, RuleError):
        return RuleError(violation.at(place) for violation in error.violations)
    return ParseError("\n".join(f"{place}: {line}" for line in str(error).split("\n")))


def wrong_type(what: str, expected: str, value: object) -> TypeError:
    """The error for an argument of the wrong Python type."""
    return TypeError(f"{what} must be {expected}, not {type(value).__name__}.")


def instance(value: object, kind: type[T], what: str) -> T:
    """The value, which must be of this class."""
    if not isinstance(value, kind):
        raise wrong_type(what, f"of type {kind.__name__}", value)
    return value


def integer(value: object, what: str) -> int:
    """The value as a plain ``int``. NumPy's integers pass; no kind of ``bool`` does."""
    if not hasattr(value, "__index__") or type(value).__name__ in {"bool", "bool_"}:
        raise wrong_type(what, "an int", value)
    return int(value.__index__())


def within(value: object, least: int, most: int, what: str) -> int:
    """The value, which must be an integer from ``least`` to ``most``."""
    number = integer(value, what)
    if not least <= number <= most:
        raise refusal(
            Code.BAD_SETTING, f"{what} must be from {least} to {most}, not {figure(number)}."
        )
    return number


def several(values: Iterable[T], most: int, what: str) -> Sequence[T]:
    """The items of a list or the like. Text is no such list, and an endless one is refused."""
    if isinstance(values, (str, bytes)) or not hasattr(values, "__iter__"):
        raise wrong_type(what, "a list", values)
    items = tuple(islice(values, most + 1))
    if len(items) > most:
        raise refusal(Code.BAD_SETTING, f"{what} must number {most} at most.")
    return items
