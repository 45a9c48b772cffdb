"""The errors that bad input raises."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from bazonga.verdict import Code, Violation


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


@contextmanager
def blamed(place: str) -> Iterator[None]:
    """Name this place in any error that the block raises."""
    try:
        yield
    except BazongaError as error:
        raise relocated(error, place) from None
