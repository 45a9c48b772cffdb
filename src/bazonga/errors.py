"""The errors that bad input raises."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from bazonga._words import catalogue
from bazonga._words.phrase import Phrase
from bazonga.verdict import Code, Violation, fault, lines_of, located


class BazongaError(ValueError):
    """The base class of every error that bad input raises.

    An argument of the wrong Python type raises a plain ``TypeError`` instead.

    Args:
        *args: The message, as for any ``ValueError``.

    Example:
        >>> try:
        ...     Rules(decks=0)
        ... except BazongaError as error:
        ...     print(error.violations[0].code, "|", error)
        bad_setting | decks must be from 1 to 10, not 0.
    """

    #: Each fault, as data. The error's text has a line for each.
    violations: tuple[Violation, ...] = ()

    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        self.violations = (Violation(Code.BAD_INPUT, ValueError.__str__(self)),)

    def text(self, language: str = "en") -> str:
        """Return the message in a language, with a line for each violation.

        Args:
            language: One of ``LANGUAGES``.
        """
        return lines_of(self.violations, language)


class ParseError(BazongaError):
    """Raised for text, data or a file that cannot be read."""


class RuleError(BazongaError):
    """Raised for input that can be read, but breaks a rule.

    Args:
        violations: A violation for each rule that was broken.
    """

    #: Each fault, as data. The error's text has a line for each.
    violations: tuple[Violation, ...]

    def __init__(self, violations: Iterable[Violation]) -> None:
        self.violations = tuple(violations)
        ValueError.__init__(self, self.violations)

    def __str__(self) -> str:
        return "\n".join(map(str, self.violations))


E = TypeVar("E", bound=BazongaError)


def error_of(kind: type[E], violations: Iterable[Violation]) -> E:
    """Make an error with these violations. A ``RuleError`` does not need this to be given them."""
    found = tuple(violations)
    error = kind(lines_of(found, "en"))
    error.violations = found
    return error


def refusal(code: Code, sentence: str | Phrase, /, **values: object) -> RuleError:
    """Make the error for one broken rule. The arguments are those of ``fault``."""
    return RuleError([fault(code, sentence, **values)])


def unreadable(code: Code, sentence: str | Phrase, /, **values: object) -> ParseError:
    """Make the error for one thing that cannot be read. The arguments are those of ``fault``."""
    return error_of(ParseError, [fault(code, sentence, **values)])


def enforce(
    violations: Iterable[Violation], *, player: str | None = None, round: int | None = None
) -> None:
    """Raise a ``RuleError`` if there are any violations, and note the player and round in each."""
    if found := tuple(violations):
        raise RuleError(located(each, player=player, round=round) for each in found)


def relocated(error: BazongaError, place: str | Phrase) -> BazongaError:
    """Make the same kind of error, with the place where it happened in front of each line."""
    moved = [located(violation, place) for violation in error.violations]
    return RuleError(moved) if isinstance(error, RuleError) else error_of(ParseError, moved)


@contextmanager
def blamed(place: str | Phrase) -> Iterator[None]:
    """Name this place in any error that the block raises."""
    try:
        yield
    except BazongaError as error:
        raise relocated(error, place) from None


def _unknown_language(language: object) -> Exception:
    if not isinstance(language, str):
        return TypeError(f"language must be of type str, not {type(language).__name__}.")
    return refusal(
        Code.BAD_SETTING,
        "There is no language {language:quoted}: choose {choices:or}.",
        language=language,
        choices=catalogue.languages(),
    )


catalogue.unknown_language = _unknown_language
