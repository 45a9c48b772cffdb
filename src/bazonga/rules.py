"""The house rules: everything that one table may play differently from another."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import field, fields, frozen

from bazonga._checks import require_between, require_int, require_list, require_type, wrong_type
from bazonga._frozen_map import FrozenMap
from bazonga._old_pickles import gained_fields
from bazonga._words.phrase import say
from bazonga.card import DECK, WILD, Rank
from bazonga.errors import blamed, refusal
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
    "out_bonus": (0, 1_000_000),
    "buy_cost": (0, 1_000_000),
    "unused_buy_bonus": (0, 1_000_000),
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
    if missing := [str(rank) for rank in Rank if rank not in points]:
        raise refusal(
            Code.BAD_SETTING,
            "points has nothing for {ranks:ranks}. To change some ranks only, write {example}.",
            ranks=missing,
            example="{**Rules().points, Rank.ACE: 11}",
        )
    # No card is free, since a score of 0 means that the player went out.
    return FrozenMap(
        (
            rank,
            require_between(
                points[rank], 1, 1_000, say("The points for {rank:ranks}", rank=str(rank))
            ),
        )
        for rank in Rank
    )


@gained_fields
@frozen(kw_only=True, repr=False, cache_hash=True)
class Rules:
    """The rules in use. ``Rules()`` is the standard game, and each keyword is a house rule.

    >>> Rules(decks=3).max_players
    14

    A value out of its range raises ``RuleError``.
    """

    #: The contract of each round, in order.
    rounds: tuple[RoundSpec, ...] = field(default=ROUNDS, converter=_rounds)
    #: What a card of each rank costs when it is left in a hand.
    points: Mapping[Rank, int] = field(default=FrozenMap(_POINTS), converter=_points)
    #: How many 52-card decks are shuffled together.
    decks: int = 2
    #: How many cards each player is dealt.
    hand_size: int = 11
    #: How often each player may buy in a whole game.
    max_buys: int = 6
    #: Whether extra sets and lay-offs may follow in the turn of going down.
    extras_on_going_down: bool = True
    #: Whether a contract's set may be bigger than asked.
    oversize_contract: bool = True
    #: Whether a contract's sets must differ in rank.
    distinct_contract_ranks: bool = False
    #: How many cards of a new set must be natural.
    min_naturals: int = 0
    #: Whether a player may buy the card that they have just discarded.
    buy_own_discard: bool = True
    #: Whether the card turned up at the deal may be bought.
    buy_first_card: bool = False
    #: The points added for being Bazonga.
    bazonga_penalty: int = 0
    #: How many turns each player has before a round ends blocked; ``None`` for no limit.
    max_laps: int | None = 40
    #: The points taken off for going out.
    out_bonus: int = 0
    #: The points added for each buy, in the round of the buy.
    buy_cost: int = 0
    #: The points taken off in the last round for each buy that was not used.
    unused_buy_bonus: int = 0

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
                "With {decks:decks}, a hand_size of {hand_size} "
                "leaves too few cards for two players.",
                decks=self.decks,
                hand_size=self.hand_size,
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
                "There is no round {round}: the game has {rounds:rounds}.",
                round=number,
                rounds=len(self.rounds),
            )
        return self.rounds[number - 1]

    def to_dict(self) -> dict[str, Any]:
        """Every rule as plain data, with the keys of a ``--rules`` file."""
        from bazonga._rules_data import LATEST_RULES, write_rules  # loaded on first use

        return write_rules(self, LATEST_RULES)

    @staticmethod
    def from_dict(data: Mapping[str, object]) -> Rules:
        """The rules in plain data. Whatever it leaves out is standard, even within ``points``.

        >>> Rules.from_dict({"bazonga_penalty": 25})
        Rules(bazonga_penalty=25)

        Raises ``ParseError`` for an unknown key or a value of the wrong kind, and ``RuleError``
        for a value out of its range.
        """
        from bazonga._rules_data import read_house_rules  # loaded on first use

        settings = read_house_rules(data)
        settings["points"] = _POINTS | settings.get("points", {})
        with blamed("rules"):
            return Rules(**settings)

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
