"""A board at one moment. It is frozen, so the history and the referee can share it freely."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from attrs import frozen

from bazonga._frozen_map import FrozenMap
from bazonga._words.text import encodable, printable, shortened
from bazonga.errors import Code, RuleError, Violation
from bazonga.errors.checks import require_type, wrong_type
from bazonga.rules.buys import checked_buys_left, remaining_buys
from bazonga.rules.house_rules import Rules, round_after
from bazonga.rules.players import (
    player_violations,
    require_names,
    spelling_of,
    stranger_violations,
)
from bazonga.scoreboard.results import Entry, RoundResult
from bazonga.types import AdjustmentData, OccasionData

MAX_TITLE = 500
GAME_OVER = Violation.of(Code.GAME_OVER, "The game is over: all its rounds have been played.")


class Seats(NamedTuple):
    """Who sits where in the round in play, who deals it, and who has left."""

    seated: tuple[str, ...]
    dealer: str  # once the game is over, whoever would deal next
    left: tuple[str, ...] = ()  # in the order of leaving

    @property
    def players(self) -> tuple[str, ...]:
        """The players at the table, and then those who left."""
        return self.seated + self.left

    def after(self, player: str) -> str:
        """Find who sits next, clockwise."""
        return self.seated[(self.seated.index(player) + 1) % len(self.seated)]

    def with_next_dealer(self) -> Seats:
        """Pass the deal to the next seat."""
        return Seats(self.seated, self.after(self.dealer), self.left)

    def with_player(self, player: str, after: str | None) -> Seats:
        """Seat a newcomer, or someone who returns, after this player or else last."""
        place = len(self.seated) if after is None else self.seated.index(after) + 1
        seated = (*self.seated[:place], player, *self.seated[place:])
        return Seats(seated, self.dealer, _without(self.left, player))

    def without(self, player: str) -> Seats:
        """Drop a player altogether. A dealer passes the deal to the next seat."""
        dealer = self.after(player) if player == self.dealer else self.dealer
        return Seats(_without(self.seated, player), dealer, _without(self.left, player))

    def check_known(self, names: Iterable[str]) -> None:
        """Raise ``RuleError`` for anyone who has never been at the table."""
        RuleError.raise_if_any(stranger_violations(names, self.players))

    def check_seated(self, *names: str) -> None:
        """Raise ``RuleError`` for anyone who is not at the table."""
        seated = set(self.seated) if len(names) > 1 else self.seated
        for name in names:
            if name not in seated:
                self.check_known([name])
                raise RuleError.of(Code.UNKNOWN_PLAYER, "{player} has left the table.", player=name)


def _without(names: tuple[str, ...], player: str) -> tuple[str, ...]:
    return tuple(name for name in names if name != player)


@frozen
class Adjustment:
    """Points that ``Scoreboard.adjust`` or ``Scoreboard.join`` added to a total.

    Args:
        round: The round that was in play, or the last one if the game was over.
        player: Whose total it changes.
        points: The points added. A negative number takes points off.
        reason: Why, in the score keeper's own words. It is empty for a late joiner's start.

    Example:
        >>> board = Scoreboard(["Ann", "Ben"])
        >>> board.adjust("Ann", 5, "misdeal")
        >>> board.adjustments
        (Adjustment(round=1, player='Ann', points=5, reason='misdeal'),)
    """

    #: The round that was in play, or the last one if the game was over.
    round: int
    #: Whose total it changes.
    player: str
    #: The points added. A negative number takes points off.
    points: int
    #: Why, in the score keeper's own words. It is empty for a late joiner's start.
    reason: str = ""

    def to_dict(self) -> AdjustmentData:
        """Give the fields as plain data.

        Returns:
            A dictionary that ``json.dumps`` accepts.
        """
        reason = encodable(self.reason)  # a saved board may hold half a character
        return {"round": self.round, "player": self.player, "points": self.points, "reason": reason}


def require_unicode(text: str, what: str, player: str | None = None) -> str:
    """Check that a text can be encoded. Cutting an emoji in half can make one that cannot."""
    try:
        require_type(text, str, what).encode()
    except UnicodeEncodeError:
        raise RuleError.of(
            Code.BAD_SETTING,
            "The text {text:quoted} is not valid Unicode.",
            text=printable(shortened(text)),
            player=player,
        ) from None
    return text


@frozen
class Occasion:
    """What a game is called, and when it was played.

    Args:
        title: Any text of up to 500 characters.
        date: The day of the game. For a ``datetime``, pass its ``date()``.

    Raises:
        RuleError: If the title is too long, or is not valid Unicode.

    Example:
        >>> import datetime
        >>> Occasion("Natale", datetime.date(2026, 12, 25)).to_dict()
        {'title': 'Natale', 'date': '2026-12-25'}
    """

    #: What the game is called. It is empty if it has no title.
    title: str = ""
    #: The day of the game, if it is known.
    date: datetime.date | None = None

    def __attrs_post_init__(self) -> None:
        date = self.date
        if not isinstance(date, datetime.date | None) or isinstance(date, datetime.datetime):
            raise wrong_type("date", "a datetime.date or None", date)
        if len(require_unicode(self.title, "title")) > MAX_TITLE:
            raise RuleError.of(
                Code.BAD_SETTING, "A title can have {limit} characters at most.", limit=MAX_TITLE
            )

    def to_dict(self) -> OccasionData:
        """Give the fields as plain data.

        Returns:
            A dictionary that ``json.dumps`` accepts, with the date as year-month-day.
        """
        return {"title": self.title, "date": self.date.isoformat() if self.date else None}


NO_OCCASION = Occasion()


class Amount(NamedTuple):
    """An adjustment without its player."""

    round: int
    points: int
    reason: str


class BoardState(NamedTuple):
    """Everything about a board except its history."""

    rules: Rules
    seats: Seats
    results: tuple[RoundResult, ...]
    buys: Mapping[str, int]  # of every player, in the round in play
    buys_left: Mapping[str, int]  # follows from the rest; kept because the referee often asks
    entries: Mapping[str, Entry] = FrozenMap()
    # The adjustments are kept as two columns, so that a rename copies only the names. A saved
    # history can hold hundreds of renames over thousands of adjustments.
    adjusted: tuple[str, ...] = ()
    amounts: tuple[Amount, ...] = ()
    ended_early: bool = False
    occasion: Occasion = NO_OCCASION

    @property
    def is_over(self) -> bool:
        """Whether no round is in play."""
        return self.ended_early or len(self.results) == len(self.rules.rounds)

    @property
    def round_number(self) -> int:
        """The round in play; once the game is over, the last one played."""
        finished = len(self.results)
        return finished if self.ended_early else round_after(finished, self.rules)

    @property
    def totals(self) -> Mapping[str, int]:
        """Each player's total, adjustments included."""
        totals = dict(totals_after(self.results, self.seats.players))
        for player, amount in zip(self.adjusted, self.amounts, strict=True):
            totals[player] += amount.points
        return FrozenMap(totals)

    @property
    def adjustments(self) -> tuple[Adjustment, ...]:
        """The adjustments, in order. They are made anew each time."""
        pairs = zip(self.adjusted, self.amounts, strict=True)
        return tuple(Adjustment(number, who, points, why) for who, (number, points, why) in pairs)

    @property
    def entered(self) -> Mapping[str, Entry]:
        """The entries, in seat order."""
        names = [name for name in self.seats.seated if name in self.entries]
        return FrozenMap({name: self.entries[name] for name in names})

    @property
    def entered_bazongas(self) -> list[str]:
        """The players whose entry says Bazonga."""
        return [name for name, entry in self.entries.items() if entry.bazonga]

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """The players at the table who have no entry for the round in play."""
        seated = () if self.is_over else self.seats.seated
        return tuple(name for name in seated if name not in self.entries)

    def check_not_over(self) -> None:
        """Raise ``RuleError`` if no round is in play."""
        if self.ended_early:
            raise RuleError.of(Code.GAME_OVER, "The game is over: it was ended early.")
        if self.is_over:
            raise RuleError([GAME_OVER])

    def with_buys(self, buys: Mapping[str, int]) -> BoardState:
        """Set the buys of the round in play, or raise ``RuleError`` if anyone has too many."""
        in_play = {name: buys.get(name, 0) for name in self.seats.players}
        used = dict(in_play)
        for result in self.results:
            for name, count in result.buys.items():
                used[name] += count
        left = {name: checked_buys_left(name, count, self.rules) for name, count in used.items()}
        return self._replace(buys=FrozenMap(in_play), buys_left=FrozenMap(left))

    def with_adjustments(self, adjustments: Sequence[Adjustment]) -> BoardState:
        """Replace all the adjustments, without checking them."""
        return self._replace(
            adjusted=tuple(each.player for each in adjustments),
            amounts=tuple(Amount(each.round, each.points, each.reason) for each in adjustments),
        )


def new_state(players: Iterable[str], rules: Rules, dealer: str | None = None) -> BoardState:
    """Make the state before round 1. The first player named deals, unless another is given."""
    seated = tuple(require_names(players, "players"))
    require_type(rules, Rules, "rules")
    RuleError.raise_if_any(player_violations(seated, rules))
    seats = Seats(seated, seated[0] if dealer is None else spelling_of(dealer, seated))
    seats.check_seated(seats.dealer)
    buys = FrozenMap(dict.fromkeys(seated, 0))
    buys_left = FrozenMap(dict.fromkeys(seated, remaining_buys(0, rules)))
    return BoardState(rules, seats, (), buys, buys_left)


def totals_after(results: Iterable[RoundResult], players: Iterable[str]) -> Mapping[str, int]:
    """Add up each player's total after these rounds."""
    totals = dict.fromkeys(players, 0)
    for result in results:
        for name, score in result.scores.items():
            totals[name] += score
    return FrozenMap(totals)
