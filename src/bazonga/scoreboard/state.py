"""A board at one moment. It is frozen, so history and the referee can share it at no cost."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from bazonga._checks import require_type
from bazonga._frozen_map import FrozenMap
from bazonga.buys import checked_buys_left, remaining_buys
from bazonga.errors import RuleError, enforce, refusal
from bazonga.players import find_player, player_violations, require_names
from bazonga.rules import Rules, round_after
from bazonga.scoreboard.entries import Entry
from bazonga.scoreboard.results import RoundResult
from bazonga.scoreboard.seats import Seats
from bazonga.verdict import Code, fault

if TYPE_CHECKING:
    from bazonga.scoreboard.people import Adjustment

GAME_OVER = fault(Code.GAME_OVER, "The game is over: all its rounds have been played.")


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
