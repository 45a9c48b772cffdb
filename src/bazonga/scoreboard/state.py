"""A board at one moment. It is frozen, so history and the referee can share it at no cost."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from attrs import asdict, frozen

from bazonga._checks import require_type
from bazonga._frozen_map import FrozenMap
from bazonga.buys import checked_buys_left, remaining_buys
from bazonga.errors import RuleError, enforce, refusal
from bazonga.players import (
    MAX_NAME,
    find_player,
    name_key,
    player_violations,
    require_names,
    stranger_violations,
)
from bazonga.rules import Rules, round_after
from bazonga.scoreboard.results import Entry, RoundResult
from bazonga.verdict import Code, fault

GAME_OVER = fault(Code.GAME_OVER, "The game is over: all its rounds have been played.")


class Seats(NamedTuple):
    """The table in the round in play."""

    seated: tuple[str, ...]
    dealer: str  # once the game is over, whoever would deal next
    left: tuple[str, ...] = ()  # in the order of leaving

    @property
    def players(self) -> tuple[str, ...]:
        """The seated, and then those who left."""
        return self.seated + self.left

    def after(self, player: str) -> str:
        """Whoever sits next, clockwise."""
        return self.seated[(self.seated.index(player) + 1) % len(self.seated)]

    def with_next_dealer(self) -> Seats:
        """The same seats, with the deal passed on."""
        return Seats(self.seated, self.after(self.dealer), self.left)

    def with_player(self, player: str, after: str | None) -> Seats:
        """The seats with a newcomer, or someone who returns, after this player or last."""
        place = len(self.seated) if after is None else self.seated.index(after) + 1
        seated = (*self.seated[:place], player, *self.seated[place:])
        return Seats(seated, self.dealer, _without(self.left, player))

    def without(self, player: str) -> Seats:
        """The seats once a player has left. A dealer who leaves passes the deal on."""
        dealer = self.after(player) if player == self.dealer else self.dealer
        return Seats(_without(self.seated, player), dealer, (*self.left, player))

    def spelling_of(self, name: str) -> str:
        """The name as it was spelt before, if it is that of someone who left."""
        if len(require_type(name, str, "A player's name")) > MAX_NAME:
            return find_player(name, self.left)
        key = name_key(name)
        return next((each for each in self.left if name_key(each) == key), name)

    def check_known(self, names: Iterable[str]) -> None:
        """Raise ``RuleError`` for anyone who has never been at the table."""
        enforce(stranger_violations(names, self.players))

    def check_seated(self, *names: str) -> None:
        """Raise ``RuleError`` for anyone who is not at the table."""
        seated = set(self.seated) if len(names) > 1 else self.seated
        for name in names:
            if name not in seated:
                self.check_known([name])
                raise refusal(Code.UNKNOWN_PLAYER, "{player} has left the table.", player=name)


def _without(names: tuple[str, ...], player: str) -> tuple[str, ...]:
    return tuple(name for name in names if name != player)


@frozen
class Adjustment:
    """Points that were added to a total outside the rounds, or taken off it."""

    #: The round that was in play, or the last one if the game was over.
    round: int
    #: Whose total it changes.
    player: str
    #: What it adds, which may be negative.
    points: int
    #: Why, in the score keeper's own words; empty if none were given, as for a late joiner.
    reason: str = ""

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain data."""
        return asdict(self)


class BoardState(NamedTuple):
    """All that a board is, but for its history."""

    rules: Rules
    seats: Seats
    results: tuple[RoundResult, ...]
    buys: Mapping[str, int]  # of every player, in the round in play
    buys_left: Mapping[str, int]  # it follows from the rest, but the referee asks at every move
    entries: Mapping[str, Entry] = FrozenMap()
    adjustments: tuple[Adjustment, ...] = ()
    ended_early: bool = False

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
        return totals_after(self.results, self.seats.players, self.adjustments)

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """The seated who have no entry for the round in play."""
        seated = () if self.is_over else self.seats.seated
        return tuple(name for name in seated if name not in self.entries)

    def check_not_over(self) -> None:
        """Raise ``RuleError`` if no round is in play."""
        if self.ended_early:
            raise refusal(Code.GAME_OVER, "The game is over: it was ended early.")
        if self.is_over:
            raise RuleError([GAME_OVER])

    def with_buys(self, buys: Mapping[str, int]) -> BoardState:
        """With these buys in the round in play. Raises ``RuleError`` if anyone has too many."""
        in_play = {name: buys.get(name, 0) for name in self.seats.players}
        used = dict(in_play)
        for result in self.results:
            for name, count in result.buys.items():
                used[name] += count
        left = {name: checked_buys_left(name, count, self.rules) for name, count in used.items()}
        return self._replace(buys=FrozenMap(in_play), buys_left=FrozenMap(left))

    def with_adjustments(self, adjustments: Iterable[Adjustment]) -> BoardState:
        """The state with these adjustments in place of its own. They are not checked."""
        return self._replace(adjustments=tuple(adjustments))


def new_state(players: Iterable[str], rules: Rules, dealer: str | None = None) -> BoardState:
    """The state before round 1. The first player named deals, unless another is given."""
    require_type(rules, Rules, "rules")
    seated = tuple(require_names(players, "players"))
    enforce(player_violations(seated, rules))
    seats = Seats(seated, seated[0] if dealer is None else find_player(dealer, seated))
    seats.check_seated(seats.dealer)
    none, every = dict.fromkeys(seated, 0), dict.fromkeys(seated, remaining_buys(0, rules))
    return BoardState(rules, seats, (), FrozenMap(none), FrozenMap(every))


def totals_after(
    results: Iterable[RoundResult], players: Iterable[str], adjustments: Iterable[Adjustment] = ()
) -> Mapping[str, int]:
    """Each player's total after these rounds and adjustments."""
    totals = dict.fromkeys(players, 0)
    for result in results:
        for name, score in result.scores.items():
            totals[name] += score
    for adjustment in adjustments:
        totals[adjustment.player] += adjustment.points
    return FrozenMap(totals)
