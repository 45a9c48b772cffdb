"""Who sits where, who has left, and who deals."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from bazonga._checks import require_type
from bazonga.errors import enforce, refusal
from bazonga.players import MAX_NAME, find_player, name_key, stranger_violations
from bazonga.verdict import Code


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
