"""The house rules: everything that one table may play differently from another."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from attrs import field, fields, frozen

from bazonga._checks import require_between, require_int, require_list, require_type, wrong_type
from bazonga._frozen_map import FrozenMap
from bazonga._text import counted, figure, listed
from bazonga.card import DECK, WILD, Rank, plural
from bazonga.errors import refusal
from bazonga.meld import MIN_SET
from bazonga.round_spec import ROUNDS, RoundSpec
from bazonga.verdict import Code

MAX_ROUNDS = 100
PILE_RESERVE = 2  # the piles keep a card to turn up and a card to draw

_POINTS = {rank: min(int(rank), 10) for rank in Rank} | {WILD: 20, Rank.ACE: 15}
_RANGES = {
    "decks": (1, 10),
    "hand_size": (1, 100),
    "max_buys": (0, 1_000),
    "min_naturals": (0, MIN_SET),
    "bazonga_penalty": (0, 1_000_000),
    "max_laps": (1, 1_000_000),
}


def _rounds(rounds: Iterable[RoundSpec]) -> tuple[RoundSpec, ...]:
    specs = require_list(rounds, MAX_ROUNDS, "rounds")
    if not specs:
        raise refusal(Code.BAD_SETTING, "rounds must hold at least one contract.")
    return tuple(require_type(spec, RoundSpec, "Each of rounds") for spec in specs)


def _points(points: Mapping[Rank, int]) -> Mapping[Rank, int]:
    if not isinstance(points, Mapping):
        raise wrong_type("points", "a mapping from Rank to int", points)
    for rank in points:
        require_type(rank, Rank, "Each key of points")
    if missing := [plural(rank) for rank in Rank if rank not in points]:
        raise refusal(
            Code.BAD_SETTING,
            f"points has nothing for {listed(missing)}. "
            "To change some ranks only, write {**Rules().points, Rank.ACE: 11}.",
        )
    # No card is free, since a score of 0 means that the player went out.
    return FrozenMap(
        (rank, require_between(points[rank], 1, 1_000, f"The points for {plural(rank)}"))
        for rank in Rank
    )


@frozen(kw_only=True, repr=False, cache_hash=True)
class Rules:
    """The rules in use. ``Rules()`` is the standard game, and each keyword is a house rule.

    >>> Rules(decks=3).max_players
    14

    A value out of its range raises ``RuleError``.
    """

    rounds: tuple[RoundSpec, ...] = field(default=ROUNDS, converter=_rounds)
    points: Mapping[Rank, int] = field(default=FrozenMap(_POINTS), converter=_points)
    decks: int = 2
    hand_size: int = 11
    max_buys: int = 6
    extras_on_going_down: bool = True
    oversize_contract: bool = True
    distinct_contract_ranks: bool = False
    min_naturals: int = 0
    buy_own_discard: bool = True
    buy_first_card: bool = False
    bazonga_penalty: int = 0
    max_laps: int | None = 40

    def __attrs_post_init__(self) -> None:
        for setting in fields(Rules):
            name, value = setting.name, getattr(self, setting.name)
            if isinstance(setting.default, bool):
                require_type(value, bool, name)
            elif name in _RANGES and not (name == "max_laps" and value is None):
                object.__setattr__(self, name, require_between(value, *_RANGES[name], name))
        if self.max_players < 2:
            raise refusal(
                Code.BAD_SETTING,
                f"With {counted(self.decks, 'deck')}, a hand_size of {self.hand_size} "
                "leaves too few cards for two players.",
            )

    @property
    def max_players(self) -> int:
        """The most players that leave a card to turn up and one to draw."""
        return (self.decks * len(DECK) - PILE_RESERVE) // self.hand_size

    def round(self, number: int) -> RoundSpec:
        """The contract of a round, counting from 1. Raises ``RuleError`` if there is none."""
        number = require_int(number, "A round's number")
        if not 1 <= number <= len(self.rounds):
            raise refusal(
                Code.NO_SUCH_ROUND,
                f"There is no round {figure(number)}: "
                f"the game has {counted(len(self.rounds), 'round')}.",
            )
        return self.rounds[number - 1]

    def __repr__(self) -> str:
        changes = (
            f"{setting.name}={getattr(self, setting.name)!r}"
            for setting in fields(Rules)
            if getattr(self, setting.name) != setting.default
        )
        return f"Rules({', '.join(changes)})"


STANDARD = Rules()


def copies_of_rank(rules: Rules) -> int:
    """How many cards of each rank the decks hold."""
    return rules.decks * len(DECK) // len(Rank)


def turn_limit(rules: Rules, players: int) -> int | None:
    """The number of turns after which a round ends blocked, if there is one."""
    return None if rules.max_laps is None else rules.max_laps * players


def round_after(finished: int, rules: Rules) -> int:
    """The round in play after so many are finished; once all are, the last one."""
    return min(finished + 1, len(rules.rounds))
