"""One house rule: how it is declared, how it is written as plain data, and how it is shown."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, cast

from attrs import asdict, evolve, field, frozen

from bazonga._frozen_map import FrozenMap
from bazonga._storage.document import Node
from bazonga._words.phrase import Phrase, say
from bazonga._words.text import shortened
from bazonga.cards.card import CARDS, Card, Rank
from bazonga.errors import Violation, errors_at
from bazonga.errors.checks import require_int, require_type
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
    """What each field of ``Rules`` declares. ``house_rule`` describes the parts."""

    label: Phrase
    help: Phrase
    read: Callable[[Node], Any]
    limits: tuple[int, int] | None = None
    for_scoring: bool = False
    explain: Callable[[Any], Phrase] | None = None

    def of_right_type(self, value: object, key: str) -> object:
        """Check the type of a switch or a number, and turn NumPy's integers into plain ones."""
        if self.read is Node.flag:
            return require_type(value, bool, key)
        if self.read is Node.integer or (self.read is read_optional_number and value is not None):
            return require_int(value, key)
        return value


def house_rule(
    default: int,
    label: Phrase,
    help: Phrase,
    *,
    limits: tuple[int, int] | None = None,
    for_scoring: bool = False,
    explain: Callable[[Any], Phrase] | None = None,
    read: Callable[[Node], Any] | None = None,
) -> Any:
    """Declare a field of ``Rules`` that is a switch or a number.

    Args:
        default: The value in the standard game, which a saved game that lacks the rule gets too.
        label: A short name, for a settings screen and for refusals.
        help: A sentence or two that explain the rule to a player.
        limits: The lowest and the highest value of a number.
        for_scoring: Whether a score keeper needs the rule. If not, only the referee does.
        explain: Given a value that is not the default, it returns a sentence for the end of
            ``Rules.text``. A rule that ``how_to_play`` tells in its proper place needs none.
        read: How to read the value from plain data, if not as a switch or a whole number.
    """
    if read is None:
        read = Node.flag if isinstance(default, bool) else Node.integer
    rule = HouseRule(label, help, read, limits, for_scoring, explain)
    return field(default=default, metadata=rule._asdict())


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
