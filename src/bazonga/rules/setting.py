"""One house rule: how it is declared, how it is written as plain data, and how it is shown."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, cast

from attrs import asdict, evolve, frozen

from bazonga._frozen_map import FrozenMap
from bazonga._storage.document import Node
from bazonga._words.phrase import Phrase, say
from bazonga._words.text import shortened
from bazonga.cards.card import CARDS, Card, Rank
from bazonga.errors import Violation, errors_at
from bazonga.rules.round_spec import ROUNDS, RoundSpec
from bazonga.types import SettingData, SettingValue

_RANK_NAMES = [str(rank) for rank in Rank]
_STANDARD_SPECS = {spec.sets: spec for spec in ROUNDS}


@frozen
class Setting:
    """One house rule as a settings screen shows it. ``Rules.settings`` returns these.

    Example:
        >>> decks = Rules(decks=3).settings()[2]
        >>> decks.label, decks.value, decks.default, decks.least, decks.most
        ('Decks', 3, 2, 1, 10)
    """

    #: The rule's key in ``Rules.to_dict`` and ``Rules.from_dict``.
    key: str
    #: A short name for the rule, to show beside its control.
    label: str
    #: A sentence or two that explain the rule to a player.
    help: str
    #: The rule's value, as plain data.
    value: SettingValue
    #: The rule's value in the standard game, as plain data.
    default: SettingValue
    #: The lowest number allowed, or ``None`` for a switch and for ``rounds``. For ``points`` it
    #: applies to each rank.
    least: int | None
    #: The highest number allowed, in the same way.
    most: int | None
    #: Whether a score keeper needs the rule. If not, only the referee does.
    for_scoring: bool

    def to_dict(self) -> SettingData:
        """Return the fields as plain data."""
        return cast(SettingData, asdict(self))


class HouseRule(NamedTuple):
    """What each field of ``Rules`` declares, beside its name, type and default."""

    label: Phrase
    help: Phrase
    read: Callable[[Node], Any]  # reads the value from plain data
    limits: tuple[int, int] | None = None
    for_scoring: bool = False
    edition: int = 1  # the first edition of the rules that has it; see _formats.py


def plain_value(value: Any) -> Any:
    """Turn the value of a house rule into plain data."""
    if isinstance(value, tuple):
        return [list(spec.sets) for spec in value]
    if isinstance(value, dict):
        return dict(zip(_RANK_NAMES, value.values(), strict=True))
    return value


def read_rounds(node: Node) -> tuple[RoundSpec, ...]:
    """Read a list of contracts, each of which is a list of sizes."""
    return tuple(map(_read_spec, node.items()))


def _read_spec(node: Node) -> RoundSpec:
    sizes = tuple(map(Node.integer, node.items()))
    if standard := _STANDARD_SPECS.get(sizes):
        return standard
    with errors_at(node.path):
        return RoundSpec(sizes)


def read_points(node: Node) -> Mapping[Rank, int]:
    """Read the points of some or all of the ranks."""
    points: dict[Rank, int] = {}
    for name, value in node.integers().items():
        card = CARDS.get(name) or Node(name, f"{node.path}.{shortened(name)}").parsed(Card.parse)
        if card.suit or card.rank in points:
            raise node.fault(say("{place} must name each rank once, and without a suit."))
        points[card.rank] = value
    return FrozenMap(points)


def read_optional_number(node: Node) -> int | None:
    """Read a whole number, or null."""
    return node.optional(Node.integer)


def about_setting(violation: Violation, key: str, label: Phrase) -> Violation:
    """Mark a violation as being about one house rule.

    The key goes into the details, for the program. The sentence names the rule by its label,
    because a player may read it.
    """
    details = FrozenMap({**violation.details, "setting": key})
    sentence = violation.sentence
    if isinstance(sentence, str):
        return evolve(violation, details=details)
    phrase = sentence.given(setting=label, place=label)
    return evolve(violation, message=str(phrase), details=details, phrase=phrase)
