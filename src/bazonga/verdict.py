"""What a check answers: a verdict, with a violation for each broken rule."""

from __future__ import annotations

from enum import Enum

from attrs import field, frozen


class Code(str, Enum):
    """The rule that was broken. A member equals its name in lower case, for use in JSON."""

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

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return f"Code.{self.name}"


@frozen
class Violation:
    """One broken rule: a ``code`` for programs and a ``message`` fit to show a player."""

    code: Code
    message: str

    def __str__(self) -> str:
        return self.message

    def at(self, place: str) -> Violation:
        """The same violation, with the place where it happened before its message."""
        return Violation(self.code, f"{place}: {self.message}")


@frozen
class Verdict:
    """A validator's answer: true when legal, and otherwise every broken rule.

    >>> verdict = validate_meld("6h 6s 9c")
    >>> bool(verdict), verdict.violations[0].code
    (False, Code.MIXED_RANKS)
    """

    violations: tuple[Violation, ...] = field(default=(), converter=tuple[Violation, ...])

    def __bool__(self) -> bool:
        return not self.violations

    def __str__(self) -> str:
        return "\n".join(map(str, self.violations)) or "Legal."
