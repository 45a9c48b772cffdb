"""The house rules: everything that one table may play differently from another."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, cast

from attrs import field, fields, frozen
from typing_extensions import Self

from bazonga._frozen_map import FrozenMap
from bazonga._storage.document import Node
from bazonga._storage.pydantic_schema import schema_of
from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.cards.card import DECK, WILD, Rank, as_rank
from bazonga.cards.meld import MIN_SET
from bazonga.errors import (
    BazongaError,
    Code,
    ParseError,
    RuleError,
    Violation,
    translate,
)
from bazonga.errors.checks import range_violations, require_int, wrong_type
from bazonga.rules.how_to_play import how_to_play
from bazonga.rules.round_spec import ROUNDS, RoundSpec
from bazonga.rules.setting import (
    HouseRule,
    Setting,
    about_setting,
    house_rule,
    plain_value,
    read_optional_number,
    read_points,
    read_rounds,
)
from bazonga.types import RulesData

MAX_ROUNDS = 100
PILE_RESERVE = 2  # the piles keep a card to turn up and a card to draw

_POINTS = {rank: min(int(rank), 10) for rank in Rank} | {WILD: 20, Rank.ACE: 15}
_POINTS_LIMITS = 1, 1_000  # no card is free, because a score of 0 means that a player went out
_MILLION = 1_000_000


def _as_rounds(rounds: Iterable[RoundSpec]) -> tuple[RoundSpec, ...]:
    if isinstance(rounds, str | bytes) or not isinstance(rounds, Iterable):
        raise wrong_type("rounds", "a list of RoundSpec, such as [RoundSpec(3, 3)]", rounds)
    specs = tuple(islice(rounds, MAX_ROUNDS + 1))  # enough to tell that there are too many
    for spec in specs:
        if not isinstance(spec, RoundSpec):
            expected = "a RoundSpec, such as RoundSpec(3, 3) (Rules.from_dict accepts lists)"
            raise wrong_type("Each of rounds", expected, spec)
    return specs


def _as_points(
    points: Mapping[Rank, int] | Mapping[str, int] | Mapping[Rank | str, int],
) -> Mapping[Rank, int]:
    if not isinstance(points, Mapping):
        raise wrong_type("points", "a mapping from rank to int, such as {'A': 11}", points)
    given: dict[Rank, int] = {}
    for key, value in points.items():
        rank = as_rank(key, "Each key of points")
        if rank in given:
            twice = Violation.of(Code.BAD_SETTING, "{setting} are given twice.", setting=str(rank))
            raise RuleError([about_setting(twice, f"points.{rank}", _points_for(rank))])
        given[rank] = require_int(value, _points_for(rank))
    return FrozenMap(_POINTS | given)


def _points_for(rank: Rank) -> Phrase:
    return say("The points for {rank:ranks}", rank=str(rank))


@frozen(kw_only=True, repr=False, cache_hash=True)
class Rules:
    """The rules of a game. ``Rules()`` is the standard game, and each keyword is a house rule.

    Rules cannot be changed once they are made. Each argument is also an attribute.

    Args:
        rounds: A list of the contract of each round, in order. A game has from 1 to 100 rounds.
        points: What a card of each rank costs when it is left in a hand. A rank that is left out
            keeps its standard points, so ``{"A": 11}`` changes only the aces.
        decks: How many 52-card decks are shuffled together.
        hand_size: How many cards each player is dealt.
        max_buys: How often each player may buy in a whole game.
        extras_on_going_down: Whether a player may lay more sets, and lay cards off, in the same
            turn as going down.
        oversize_contract: Whether a set of the contract may have more cards than it asks for.
        distinct_contract_ranks: Whether the sets of a contract must have different ranks.
        min_naturals: How many cards of a new set must be natural, that is, not twos.
        buy_own_discard: Whether a player may buy the card that they have just discarded.
        buy_first_card: Whether the card that is turned up at the deal may be bought.
        bazonga_penalty: The points that are added for being Bazonga.
        max_laps: How many turns each player has before a round ends blocked, with nobody out.
            ``None`` means that there is no limit.
        out_bonus: The points that are taken off for going out.
        buy_cost: The points that are added for each buy, in the round of the buy.
        unused_buy_bonus: The points that are taken off in the last round for each buy that was
            not used.

    Raises:
        RuleError: If any value is out of its range, which ``settings`` gives. There is a
            violation for each bad value, with the rule's key in ``details["setting"]``.

    Example:
        >>> Rules(decks=3).max_players
        14
    """

    rounds: tuple[RoundSpec, ...] = field(
        default=ROUNDS,
        converter=_as_rounds,
        metadata=HouseRule(
            say("Contracts"),
            say("The sets that a player must lay to go down, round by round."),
            read_rounds,
            for_scoring=True,
        )._asdict(),
    )
    points: Mapping[Rank, int] = field(
        default=FrozenMap(_POINTS),
        converter=_as_points,
        metadata=HouseRule(
            say("Card points"),
            say("What each card costs when it is still in your hand at the end of a round."),
            read_points,
            limits=_POINTS_LIMITS,
            for_scoring=True,
        )._asdict(),
    )
    decks: int = house_rule(
        2,
        say("Decks"),
        say("How many 52-card decks are used. With seven players or more, use three."),
        limits=(1, 10),
        for_scoring=True,
    )
    hand_size: int = house_rule(
        11,
        say("Cards dealt"),
        say("How many cards each player gets at the start of a round."),
        limits=(1, 100),
        for_scoring=True,
    )
    max_buys: int = house_rule(
        6,
        say("Buys in a game"),
        say("How often each player may buy a discard in the whole game."),
        limits=(0, 1_000),
        for_scoring=True,
    )
    extras_on_going_down: bool = house_rule(
        True,
        say("Play on after going down"),
        say("You may lay more sets and lay cards off in the same turn as you go down."),
    )
    oversize_contract: bool = house_rule(
        True,
        say("Bigger sets in the contract"),
        say("A set of the contract may have more cards than the round asks for."),
    )
    distinct_contract_ranks: bool = house_rule(
        False,
        say("Different ranks in the contract"),
        say("The sets of a contract must have different ranks."),
    )
    min_naturals: int = house_rule(
        0,
        say("Natural cards in a set"),
        say("How many cards of a new set must be natural, that is, not twos."),
        limits=(0, MIN_SET),
    )
    buy_own_discard: bool = house_rule(
        True,
        say("Buy your own discard"),
        say("You may buy the card that you have just discarded."),
    )
    buy_first_card: bool = house_rule(
        False,
        say("Buy the first card"),
        say("The card that is turned up at the deal may be bought."),
    )
    bazonga_penalty: int = house_rule(
        0,
        say("Bazonga penalty"),
        say("Extra points for a player who has not gone down when the round ends."),
        limits=(0, _MILLION),
        for_scoring=True,
        explain=lambda points: say_counted(
            "Being Bazonga adds one point to your score.",
            "Being Bazonga adds {count} points to your score.",
            points,
        ),
    )
    max_laps: int | None = house_rule(
        40,
        say("Turns for each player"),
        say("After this many turns each, a round ends with nobody out. Empty means no limit."),
        limits=(1, _MILLION),
        read=read_optional_number,
    )
    out_bonus: int = house_rule(
        0,
        say("Bonus for going out"),
        say("Points taken off the score of the player who goes out."),
        limits=(0, _MILLION),
        for_scoring=True,
        explain=lambda points: say_counted(
            "Going out takes one point off your score.",
            "Going out takes {count} points off your score.",
            points,
        ),
    )
    buy_cost: int = house_rule(
        0,
        say("Cost of a buy"),
        say("Points added for each buy, in the round of the buy."),
        limits=(0, _MILLION),
        for_scoring=True,
        explain=lambda points: say_counted(
            "Each buy adds one point to your score in that round.",
            "Each buy adds {count} points to your score in that round.",
            points,
        ),
    )
    unused_buy_bonus: int = house_rule(
        0,
        say("Bonus for an unused buy"),
        say("Points taken off in the last round for each buy that a player did not use."),
        limits=(0, _MILLION),
        for_scoring=True,
        explain=lambda points: say_counted(
            "Each buy that you do not use takes one point off your score in the last round.",
            "Each buy that you do not use takes {count} points off your score in the last round.",
            points,
        ),
    )

    def __attrs_post_init__(self) -> None:
        for key, rule in HOUSE_RULES.items():
            object.__setattr__(self, key, rule.of_right_type(getattr(self, key), key))
        RuleError.raise_if_any(_violations(self))

    @property
    def max_players(self) -> int:
        """The most players that the decks can serve, with a card to turn up and one to draw."""
        return (self.decks * len(DECK) - PILE_RESERVE) // self.hand_size

    def round(self, number: int) -> RoundSpec:
        """Return the contract of a round.

        Args:
            number: The round's number, counting from 1.

        Raises:
            RuleError: If the game has no such round.

        Example:
            >>> Rules().round(1)
            RoundSpec(3, 3)
        """
        number = require_int(number, "A round's number")
        if not 1 <= number <= len(self.rounds):
            raise RuleError.of(
                Code.NO_SUCH_ROUND,
                "There is no round {round}: the game has {rounds:rounds}.",
                round=number,
                rounds=len(self.rounds),
            )
        return self.rounds[number - 1]

    def settings(self, language: str = "en") -> tuple[Setting, ...]:
        """Describe each house rule, with all that a settings screen needs.

        Args:
            language: The language of the labels and the help, one of ``LANGUAGES``.

        Returns:
            A ``Setting`` for each key of ``to_dict``, in the same order.

        Example:
            >>> [each.label for each in Rules().settings("it")][:3]
            ['Contratti', 'Punti delle carte', 'Mazzi']
        """
        return tuple(
            Setting(
                key,
                translate(rule.label, language),
                translate(rule.help, language),
                value=plain_value(getattr(self, key)),
                default=plain_value(getattr(STANDARD, key)),
                least=rule.limits[0] if rule.limits else None,
                most=rule.limits[1] if rule.limits else None,
                for_scoring=rule.for_scoring,
            )
            for key, rule in HOUSE_RULES.items()
        )

    def text(self, language: str = "en") -> str:
        """Explain how to play under these rules, with all that a help screen needs.

        Args:
            language: One of ``LANGUAGES``.

        Returns:
            Paragraphs of plain text, with a blank line between them.

        Example:
            >>> "Going out takes 10 points off your score." in Rules(out_bonus=10).text()
            True
        """
        explained = [
            rule.explain(getattr(self, key))
            for key, rule in HOUSE_RULES.items()
            if rule.explain and getattr(self, key) != getattr(STANDARD, key)
        ]
        paragraphs = how_to_play(self.to_dict(), self.max_players, explained)
        return "\n\n".join(
            " ".join(translate(each, language) for each in lines) for lines in paragraphs
        )

    def to_dict(self) -> RulesData:
        """Return every rule as plain data, which ``from_dict`` and a ``--rules`` file accept."""
        return cast(RulesData, {key: plain_value(getattr(self, key)) for key in HOUSE_RULES})

    @classmethod
    def from_dict(cls, data: Mapping[str, object]) -> Self:
        """Make rules from plain data, such as that of a form or a JSON file.

        Args:
            data: Any of the keys of ``to_dict``. What it leaves out is standard, even within
                ``points``.

        Raises:
            ParseError: If a key is unknown, or a value is of the wrong kind.
            RuleError: If a value is out of its range. Either error has a violation for each bad
                setting, with its key in ``details["setting"]``.

        Example:
            >>> Rules.from_dict({"points": {"A": 11}}).points[Rank.ACE]
            11
        """
        top = Node(dict(data) if isinstance(data, Mapping) else data)
        settings: dict[str, Any] = {}
        found: list[Violation] = []
        is_readable = True
        for key, node in top.record(*HOUSE_RULES, partial=True).items():
            try:
                settings[key] = HOUSE_RULES[key].read(node)
            except BazongaError as error:
                is_readable = is_readable and not isinstance(error, ParseError)
                found += [_about_unread(violation, key) for violation in error.violations]
        try:
            rules = cls(**settings)
        except RuleError as error:
            found += error.violations
        if found:
            raise RuleError(found) if is_readable else ParseError(found)
        return rules

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        return schema_of(
            Rules,
            handler,
            plain=RulesData,
            read=lambda node: Rules.from_dict(cast("Mapping[str, object]", node.value)),
            write=Rules.to_dict,
            partial=True,
        )

    def __repr__(self) -> str:
        changed = (key for key in HOUSE_RULES if getattr(self, key) != getattr(STANDARD, key))
        return f"Rules({', '.join(f'{key}={getattr(self, key)!r}' for key in changed)})"


#: What each field of ``Rules`` declares, by its key.
HOUSE_RULES: Mapping[str, HouseRule] = {
    each.name: HouseRule(**each.metadata) for each in fields(Rules)
}


def _about_unread(violation: Violation, key: str) -> Violation:
    """Name the setting that could not be read. Each rank's points are a setting of their own."""
    sentence = violation.sentence
    place = str(sentence.values.get("place")) if isinstance(sentence, Phrase) else ""
    for rank in Rank:
        if place == f"points.{rank}":
            return about_setting(violation, place, _points_for(rank))
    if found := re.fullmatch(r"rounds\[(?P<index>\d+)\](?P<size>\[\d+\])?", place):
        if found["size"]:
            label = say("Each size in the contract of round {number}")
        else:
            label = say("The contract of round {number}")
        return about_setting(violation, key, label.given(number=int(found["index"]) + 1))
    return about_setting(violation, key, HOUSE_RULES[key].label)


def _violations(rules: Rules) -> list[Violation]:
    """Check every setting, so that a form can show all its mistakes at once."""
    found = [
        about_setting(violation, key, rule.label)
        for key, rule in HOUSE_RULES.items()
        for violation in _setting_violations(key, getattr(rules, key), rule)
    ]
    for rank, points in rules.points.items():
        for violation in range_violations(points, *_POINTS_LIMITS, _points_for(rank)):
            found.append(about_setting(violation, f"points.{rank}", _points_for(rank)))
    bad_keys = {violation.details["setting"] for violation in found}
    if not bad_keys & {"decks", "hand_size"} and rules.max_players < 2:
        too_few = Violation.of(
            Code.BAD_SETTING,
            "{setting} is too high: with {decks:decks}, dealing {hand_size} each "
            "leaves too few cards for two players.",
            setting="hand_size",
            decks=rules.decks,
            hand_size=rules.hand_size,
        )
        found.append(about_setting(too_few, "hand_size", HOUSE_RULES["hand_size"].label))
    return found


def _setting_violations(key: str, value: Any, rule: HouseRule) -> Iterator[Violation]:
    if key == "rounds" and not value:
        yield Violation.of(
            Code.BAD_SETTING, "{setting} must hold at least one contract.", setting=key
        )
    elif key == "rounds" and len(value) > MAX_ROUNDS:
        yield Violation.of(
            Code.BAD_SETTING, "{setting} must number {most} at most.", setting=key, most=MAX_ROUNDS
        )
    elif rule.limits and isinstance(value, int):
        yield from range_violations(value, *rule.limits, key)


STANDARD = Rules()


def copies_of_rank(rules: Rules) -> int:
    """Count the cards of each rank that the decks hold."""
    return rules.decks * len(DECK) // len(Rank)


def turn_limit(rules: Rules, players: int) -> int | None:
    """Return the number of turns after which a round ends blocked, if there is a limit."""
    return None if rules.max_laps is None else rules.max_laps * players


def round_after(finished: int, rules: Rules) -> int:
    """Return the round in play after so many are finished, or the last round once all are."""
    return min(finished + 1, len(rules.rounds))
