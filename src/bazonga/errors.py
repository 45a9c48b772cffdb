"""Faults as data, the errors that carry them, and the call that words a phrase in a language.

These belong together, because wording a fault in an unknown language is a fault too.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from typing import Any, TypeVar

from attrs import asdict, evolve, field, frozen

from bazonga._frozen_map import FrozenMap
from bazonga._text import printable
from bazonga._words.catalogue import (
    ENGLISH,
    Catalogue,
    UntranslatedError,
    find_catalogue,
    languages,
)
from bazonga._words.phrase import Phrase, Wording, placed
from bazonga.types import ViolationData


class Code(str, Enum):
    """The kind of a fault, for a program to act on.

    Each member equals its own name in lower case, so it can go straight into JSON.
    """

    # Cards and sets
    TOO_MANY_COPIES = "too_many_copies"
    CARD_NOT_HELD = "card_not_held"
    SET_TOO_SMALL = "set_too_small"
    SET_TOO_BIG = "set_too_big"
    MIXED_RANKS = "mixed_ranks"
    RANK_NOT_DECLARED = "rank_not_declared"
    SET_OF_TWOS = "set_of_twos"
    TOO_FEW_NATURALS = "too_few_naturals"
    WRONG_SET_COUNT = "wrong_set_count"
    REPEATED_RANK = "repeated_rank"
    NO_DISCARD_LEFT = "no_discard_left"
    WRONG_RANK = "wrong_rank"
    NO_TWO_TO_TAKE = "no_two_to_take"
    TWO_FOR_TWO = "two_for_two"

    # Players and scores
    BAD_SETTING = "bad_setting"
    PLAYER_COUNT = "player_count"
    BAD_NAME = "bad_name"
    DUPLICATE_NAME = "duplicate_name"
    UNKNOWN_PLAYER = "unknown_player"
    MISSING_SCORE = "missing_score"
    IMPOSSIBLE_SCORE = "impossible_score"
    IMPOSSIBLE_BAZONGA = "impossible_bazonga"
    SEVERAL_WENT_OUT = "several_went_out"
    NOBODY_WENT_OUT = "nobody_went_out"
    BLOCKED_BUT_OUT = "blocked_but_out"
    BUY_LIMIT = "buy_limit"
    NO_SUCH_ROUND = "no_such_round"
    NOTHING_TO_UNDO = "nothing_to_undo"
    GAME_OVER = "game_over"
    WRONG_TOTAL = "wrong_total"
    NOTHING_TO_REDO = "nothing_to_redo"
    SEATS_CHANGED = "seats_changed"
    NO_ROUND_FINISHED = "no_round_finished"

    # Play
    NOT_YOUR_TURN = "not_your_turn"
    MUST_DRAW = "must_draw"
    ALREADY_DRAWN = "already_drawn"
    NOT_DOWN = "not_down"
    ALREADY_DOWN = "already_down"
    JUST_WENT_DOWN = "just_went_down"
    NO_SUCH_SET = "no_such_set"
    NOTHING_TO_BUY = "nothing_to_buy"
    OWN_DISCARD = "own_discard"
    PILES_TOO_LOW = "piles_too_low"
    STALE_VERSION = "stale_version"
    IMPOSSIBLE_POSITION = "impossible_position"
    BOT_FAILED = "bot_failed"
    BUY_WINDOW_OPEN = "buy_window_open"
    SEAT_HAS_BOT = "seat_has_bot"
    ROUND_ENDED = "round_ended"

    # Text and files
    BAD_INPUT = "bad_input"
    TOO_LARGE = "too_large"
    UNREADABLE_CARDS = "unreadable_cards"
    UNREADABLE_MOVE = "unreadable_move"
    UNREADABLE_FILE = "unreadable_file"
    NOT_TEXT = "not_text"
    DAMAGED_DATA = "damaged_data"
    LATER_FORMAT = "later_format"

    # Sheets
    UNKNOWN_LAYOUT = "unknown_layout"
    SEVERAL_GAMES = "several_games"
    UNREADABLE_CELL = "unreadable_cell"
    STRAY_SCORE = "stray_score"
    REPEATED_ROW = "repeated_row"
    MISSING_ROUND = "missing_round"
    NOT_COUNTED = "not_counted"
    DOUBTFUL_PLAYER = "doubtful_player"
    ASSUMED = "assumed"
    DISAGREEMENT = "disagreement"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return f"Code.{self.name}"


class _Translatable:
    """Holds a violation's phrase outside its attrs fields, so that ``attrs.asdict`` skips it."""

    __slots__ = ("_phrase",)


@frozen
class Violation(_Translatable):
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

    def text(self, language: str = "en") -> str:
        """Return the sentence in a language.

        A violation that your own code made has only its ``message``, whatever the language.

        Args:
            language: One of ``LANGUAGES``.
        """
        is_english, phrase = catalogue_for(language) is ENGLISH, phrase_of(self)
        return self.message if is_english or not phrase else worded(phrase, language)

    def at(self, place: str) -> Violation:
        """Return the same violation, with a place in front of its message.

        Args:
            place: Where the fault is, such as ``"Line 3"``.
        """
        return located(self, place)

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

    def __getstate__(self) -> dict[str, Any]:
        return asdict(self, recurse=False) | {"_phrase": phrase_of(self)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A pickle from 0.1.0 has only the code and the message, so the rest need their defaults.
        defaults = Violation(state["code"], state["message"]).__getstate__()
        for name, value in (defaults | state).items():
            object.__setattr__(self, name, value)


def fault(code: Code, sentence: str | Phrase, /, **values: object) -> Violation:
    """Make a violation from a template and its values, or from a phrase and any further values.

    ``player``, ``round`` and ``line`` become its fields, and the other values its details.
    """
    phrase = Phrase(sentence, values) if isinstance(sentence, str) else sentence.given(**values)
    details = {name: _plain(value) for name, value in phrase.values.items()}
    where = {name: details.pop(name, None) for name in ("player", "round", "line")}
    return with_phrase(Violation(code, str(phrase), **where, details=FrozenMap(details)), phrase)


def located(
    violation: Violation,
    place: str | Phrase | None = None,
    *,
    player: str | None = None,
    round: int | None = None,
    line: int | None = None,
) -> Violation:
    """Say where a violation happened: fill in its empty fields, and put a place in front of it."""
    given = {"player": player, "round": round, "line": line}
    changes: dict[str, Any] = {k: v for k, v in given.items() if getattr(violation, k) is None}
    phrase = phrase_of(violation)
    if place is not None:
        changes["message"] = f"{place}: {violation.message}"
        phrase = phrase and placed(place, phrase)
    return with_phrase(evolve(violation, **changes), phrase)


def lines_of(violations: Iterable[Violation], language: str) -> str:
    """Put the sentence of each violation on a line of its own."""
    return "\n".join(violation.text(language) for violation in violations)


def phrase_of(violation: Violation) -> Phrase | None:
    """Return the phrase that a violation's translations come from, if the library made it."""
    phrase: Phrase | None = getattr(violation, "_phrase", None)
    return phrase


def with_phrase(violation: Violation, phrase: Phrase | None) -> Violation:
    """Give a violation that was just made its phrase, and return it."""
    object.__setattr__(violation, "_phrase", phrase)
    return violation


def _plain(value: object) -> Any:
    if isinstance(value, Phrase):
        return str(value)
    return tuple(map(_plain, value)) if isinstance(value, list | tuple) else value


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


def catalogue_for(language: str) -> Catalogue:
    """Return the catalogue of a language, or raise a ``RuleError`` if there is none."""
    if not isinstance(language, str):
        raise TypeError(f"language must be of type str, not {type(language).__name__}.")
    if catalogue := find_catalogue(language):
        return catalogue
    raise refusal(
        Code.BAD_SETTING,
        "There is no language {language:quoted}: choose {choices:or}.",
        language=language,
        choices=languages(),
    )


def worded(value: object, language: str, show: Callable[[str], str] = printable) -> str:
    """Put a phrase or a plain value into a language, with each text in it made safe by ``show``.

    If any part of it has no translation, all of it is in English.
    """
    try:
        return Wording(catalogue_for(language), show).styled(value)
    except UntranslatedError:
        return Wording(ENGLISH, show).styled(value)
