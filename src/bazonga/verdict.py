"""What a check answers: a verdict, with a violation for each broken rule."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Any

from attrs import asdict, evolve, field, frozen

from bazonga._frozen_map import FrozenMap
from bazonga._words.catalogue import ENGLISH, catalogue_for
from bazonga._words.phrase import Phrase, placed, say
from bazonga.types import VerdictData, ViolationData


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
        return self.message if is_english or not phrase else phrase.text(language)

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


@frozen
class Verdict:
    """A validator's answer. It is true if the play is legal, and otherwise lists the reasons.

    Example:
        >>> verdict = validate_meld("6h 6s 9c")
        >>> bool(verdict), verdict.violations[0].code
        (False, Code.MIXED_RANKS)
    """

    #: A violation for each rule that was broken.
    violations: tuple[Violation, ...] = field(default=(), converter=tuple[Violation, ...])

    def __bool__(self) -> bool:
        return not self.violations

    def text(self, language: str = "en") -> str:
        """Return a line for each violation, or a word that says that the play is legal.

        Args:
            language: One of ``LANGUAGES``.
        """
        return lines_of(self.violations, language) or say("Legal.").text(language)

    def to_dict(self, language: str = "en") -> VerdictData:
        """Return the verdict as plain data.

        Args:
            language: The language of the messages, one of ``LANGUAGES``.

        Example:
            >>> validate_meld("6h 6s 2c").to_dict()
            {'ok': True, 'violations': []}
        """
        catalogue_for(language)  # an unknown language is refused even when there is nothing to say
        return {"ok": bool(self), "violations": [v.to_dict(language) for v in self.violations]}

    def __str__(self) -> str:
        return self.text()


def fault(code: Code, sentence: str | Phrase, /, **values: object) -> Violation:
    """Make a violation from a template and its values, or from a phrase and any further values.

    ``player``, ``round`` and ``line`` become its fields, and the other values its details.
    """
    phrase = Phrase(sentence, values) if isinstance(sentence, str) else sentence.given(**values)
    details = {name: _plain(value) for name, value in phrase.values.items()}
    where = {name: details.pop(name, None) for name in ("player", "round", "line")}
    return with_phrase(Violation(code, phrase.text(), **where, details=FrozenMap(details)), phrase)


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
        return value.text()
    return tuple(map(_plain, value)) if isinstance(value, list | tuple) else value
