"""The kinds of fault."""

from __future__ import annotations

from enum import Enum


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
    SCORES_ENTERED = "scores_entered"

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
