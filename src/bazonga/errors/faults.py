"""Violations, the errors that carry them, and the call that puts a phrase into a language.

These belong together, because asking for a fault in an unknown language is a fault too.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from attrs import evolve, field, frozen
from typing_extensions import Self

from bazonga._frozen_map import FrozenMap
from bazonga._words.catalogue import (
    ENGLISH,
    Catalogue,
    UntranslatedError,
    find_catalogue,
    languages,
)
from bazonga._words.phrase import Phrase, Wording, say
from bazonga._words.text import encodable, printable
from bazonga.errors.codes import Code
from bazonga.types import ViolationData


@frozen
class Violation:
    """One fault, as data for a program and as a sentence for a player.

    Two violations are equal if their codes and messages are equal.

    Example:
        >>> (violation,) = validate_hand("7h 7h 7h").violations
        >>> violation.code, violation.details
        (Code.TOO_MANY_COPIES, {'card': '7h', 'limit': 2, 'count': 3})
    """

    #: The kind of fault.
    code: Code
    #: The sentence, in English.
    message: str
    #: The player whom it is about, if it is about one.
    player: str | None = field(default=None, kw_only=True, eq=False, repr=False)
    #: The round that it is in, counting from 1, if it is in one.
    round: int | None = field(default=None, kw_only=True, eq=False, repr=False)
    #: The line of the file that it is on, counting from 1, if it is on one.
    line: int | None = field(default=None, kw_only=True, eq=False, repr=False)
    #: The other values that the sentence mentions, by name, as plain data.
    details: Mapping[str, Any] = field(default=FrozenMap(), kw_only=True, eq=False, repr=False)
    # What the message was made from, and what its translations are made from.
    _phrase: Phrase | None = field(default=None, kw_only=True, eq=False, repr=False)

    @classmethod
    def of(cls, code: Code, sentence: str | Phrase, /, **values: object) -> Violation:
        """Make a violation from a template and its values, or from a phrase and further values.

        ``player``, ``round`` and ``line`` become its fields, and the other values its details.

        :meta private:
        """
        phrase = Phrase(sentence, values) if isinstance(sentence, str) else sentence.given(**values)
        details = {name: _plain(value) for name, value in phrase.values.items()}
        where = {name: details.pop(name, None) for name in ("player", "round", "line")}
        return cls(code, str(phrase), **where, details=FrozenMap(details), phrase=phrase)

    @property
    def sentence(self) -> Phrase | str:
        """The phrase that the message was made from, or the message if an app wrote its own.

        :meta private:
        """
        if self._phrase and str(self._phrase) == self.message:
            return self._phrase
        return self.message

    def text(self, language: str = "en") -> str:
        """Return the sentence in a language.

        A message that your own code wrote stays as it is, whatever the language.

        Args:
            language: One of ``LANGUAGES``.
        """
        if catalogue_for(language) is ENGLISH:
            return self.message
        sentence = self.sentence
        return translate(sentence, language) if isinstance(sentence, Phrase) else sentence

    def at(
        self,
        place: object = None,
        *,
        player: str | None = None,
        round: int | None = None,
        line: int | None = None,
    ) -> Violation:
        """Return the same violation, with where it happened. A field that is set already stays.

        Args:
            place: Words to put in front of the message, such as ``"Line 3"``.
            player: The player whom it is about.
            round: The round that it is in.
            line: The line of the file that it is on.
        """
        given = {"player": player, "round": round, "line": line}
        changes = {name: _plain(given[name]) for name in given if getattr(self, name) is None}
        if place is None:
            return evolve(self, **changes)
        sentence = self.sentence
        if isinstance(sentence, str):
            return evolve(self, message=f"{place}: {sentence}", **changes)
        if isinstance(place, Phrase):
            # Translators: The place is such as "Line 3". {sentence:lower} goes on in lower case.
            phrase = say("{where}: {sentence}", where=place, sentence=sentence)
        else:
            # Translators: The place is a key of a file, or an app's own text.
            phrase = say("{place}: {sentence}", place=str(place), sentence=sentence)
        return evolve(self, message=str(phrase), phrase=phrase, **changes)

    def to_dict(self, language: str = "en") -> ViolationData:
        """Return the fields as plain data.

        Args:
            language: The language of the ``message``, one of ``LANGUAGES``.
        """
        details = {k: list(v) if isinstance(v, tuple) else v for k, v in self.details.items()}
        return {
            "code": self.code.value,
            "message": self.text(language),
            "player": self.player,
            "round": self.round,
            "line": self.line,
            "details": details,
        }

    def __str__(self) -> str:
        return self.message


def _plain(value: object) -> Any:
    """Turn a value of a sentence into data that a server can send."""
    if isinstance(value, Phrase):
        return str(value)
    if isinstance(value, str):
        return encodable(value)
    if isinstance(value, int) and value.bit_length() > 1_000:  # Python will not write them all out
        return translate(value, "en")
    if isinstance(value, list | tuple):
        return tuple(map(_plain, value))
    return value


def lines_of(violations: Iterable[Violation], language: str) -> str:
    """Put the sentence of each violation on a line of its own."""
    return "\n".join(violation.text(language) for violation in violations)


class BazongaError(ValueError):
    """The base class of every error that bad input raises.

    An argument of the wrong Python type raises a plain ``TypeError`` instead.

    Args:
        violations: A violation for each fault, or else a message of your own.

    Example:
        >>> try:
        ...     Rules(decks=0)
        ... except BazongaError as error:
        ...     print(error.violations[0].code, "|", error)
        bad_setting | Decks must be from 1 to 10, not 0.
    """

    __module__ = "bazonga"

    #: Each fault, as data. The error's text has a line for each.
    violations: tuple[Violation, ...]

    def __init__(self, violations: Iterable[Violation] | str = "") -> None:
        if isinstance(violations, str):
            violations = [Violation(Code.BAD_INPUT, violations)]
        self.violations = tuple(violations)
        super().__init__(self.text())

    @classmethod
    def of(cls, code: Code, sentence: str | Phrase, /, **values: object) -> Self:
        """Make the error for one fault. The arguments are those of ``Violation.of``.

        :meta private:
        """
        return cls([Violation.of(code, sentence, **values)])

    @classmethod
    def raise_if_any(
        cls, violations: Iterable[Violation], *, player: str | None = None, round: int | None = None
    ) -> None:
        """Raise this error if there are any violations, and note the player and round in each.

        :meta private:
        """
        if found := tuple(violations):
            raise cls(each.at(player=player, round=round) for each in found)

    def at(self, place: str | Phrase) -> BazongaError:
        """Make the same kind of error, with the place where it happened in front of each line.

        :meta private:
        """
        kind = RuleError if isinstance(self, RuleError) else ParseError
        return kind(violation.at(place) for violation in self.violations)

    def text(self, language: str = "en") -> str:
        """Return the message in a language, with a line for each violation.

        Args:
            language: One of ``LANGUAGES``.
        """
        return lines_of(self.violations, language)


class ParseError(BazongaError):
    """Raised for text, data or a file that cannot be read."""

    __module__ = "bazonga"


class RuleError(BazongaError):
    """Raised for input that can be read, but breaks a rule."""

    __module__ = "bazonga"


@contextmanager
def errors_at(place: str | Phrase) -> Iterator[None]:
    """Name this place in any error that the block raises."""
    try:
        yield
    except BazongaError as error:
        raise error.at(place) from None


def catalogue_for(language: str) -> Catalogue:
    """Return the catalogue of a language, or raise a ``RuleError`` if there is none."""
    if not isinstance(language, str):
        raise TypeError(f"language must be of type str, not {type(language).__name__}.")
    if catalogue := find_catalogue(language):
        return catalogue
    raise RuleError.of(
        Code.BAD_SETTING,
        "There is no language {language:quoted}: choose {choices:or}.",
        language=language,
        choices=languages(),
    )


def translate(value: object, language: str, show: Callable[[str], str] = printable) -> str:
    """Put a phrase or a plain value into a language, with each text in it made safe by ``show``.

    If any part of it has no translation, all of it is in English.
    """
    try:
        return Wording(catalogue_for(language), show).styled(value)
    except UntranslatedError:
        return Wording(ENGLISH, show).styled(value)
