"""A round's scores: one player's entry, the finished round, and the checks that it is possible."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, SupportsIndex, TypeAlias

from attrs import field, frozen

from bazonga._checks import require_int, wrong_type
from bazonga._frozen_map import FrozenMap
from bazonga._old_pickles import gained_fields
from bazonga._text import printable
from bazonga._words.phrase import say_counted
from bazonga.card import Card
from bazonga.errors import enforce
from bazonga.hand import Hand, joined
from bazonga.players import stranger_violations
from bazonga.round_spec import RoundSpec
from bazonga.rules import Rules
from bazonga.scorers import penalty, score_hand, score_violations
from bazonga.validators import copy_violations
from bazonga.verdict import Code, Violation, fault

#: A score: the points of a hand, or its cards as a ``Hand`` or a list.
Score: TypeAlias = SupportsIndex | Hand | list[str] | list[Card] | tuple[Card | str, ...]


class Entry(NamedTuple):
    """What was entered for one player in a round."""

    #: The points, or the cards left.
    score: int | Hand
    #: Whether the player never went down.
    bazonga: bool = False


def as_score(player: str, score: object) -> int | Hand:
    """A score as an ``int`` or a ``Hand``. Raises ``TypeError`` if it could be either."""
    if type(score) is int or isinstance(score, Hand):
        return score
    if isinstance(score, list | tuple) and not isinstance(score, Entry):
        return Hand(score)
    what = f"The score of {printable(str(player))}"
    if isinstance(score, str):
        raise TypeError(
            f"{what} is text, which could mean points or cards: "
            "pass an int for points, or Hand.parse(text) for the cards left."
        )
    if not hasattr(score, "__index__"):
        raise wrong_type(what, "an int or a Hand", score)
    return require_int(score, what)


def points_of(score: int | Hand, rules: Rules) -> int:
    """A score as points."""
    return score_hand(score, rules=rules) if isinstance(score, Hand) else score


@gained_fields
@frozen
class RoundResult:
    """One finished round. The mappings hold those who played it, in seat order."""

    #: The round, counting from 1.
    number: int
    #: Its contract.
    spec: RoundSpec
    #: Who dealt.
    dealer: str
    #: The points of each hand, without any penalty.
    points: Mapping[str, int]
    #: What each player had added for being Bazonga.
    penalties: Mapping[str, int]
    #: How often each player bought in this round.
    buys: Mapping[str, int]
    #: Who never went down, in seat order.
    bazongas: tuple[str, ...]
    #: Who went out; ``None`` if the round was blocked.
    went_out: str | None
    #: What ``out_bonus``, ``buy_cost`` and ``unused_buy_bonus`` add; 0 each if left out.
    extras: Mapping[str, int] = field()

    @extras.default
    def _no_extras(self) -> Mapping[str, int]:
        return FrozenMap(dict.fromkeys(self.points, 0))

    @property
    def blocked(self) -> bool:
        """Whether the round ended with nobody out."""
        return self.went_out is None

    @property
    def scores(self) -> Mapping[str, int]:
        """What the round adds to each total: the points, the penalty and the extras."""
        penalties, extras = self.penalties, self.extras
        return FrozenMap(
            {name: n + penalties[name] + extras[name] for name, n in self.points.items()}
        )

    def to_dict(self) -> dict[str, Any]:
        """The fields and properties as plain data, with the ``spec`` as the sizes of its sets."""
        return {
            "number": self.number,
            "spec": list(self.spec.sets),
            "dealer": self.dealer,
            "points": dict(self.points),
            "penalties": dict(self.penalties),
            "buys": dict(self.buys),
            "bazongas": list(self.bazongas),
            "went_out": self.went_out,
            "extras": dict(self.extras),
            "blocked": self.blocked,
            "scores": dict(self.scores),
        }


def checked_result(
    number: int,
    players: Sequence[str],
    dealer: str,
    rules: Rules,
    *,
    scores: Mapping[str, int | Hand],
    bazongas: Sequence[str],
    blocked: bool,
    buys: Mapping[str, int],
    buys_left: Mapping[str, int],
) -> RoundResult:
    """The result of a round. Raises ``RuleError`` with all that cannot have happened."""
    marked = dict.fromkeys(bazongas)  # in order, and quick to look in
    enforce(round_violations(scores, marked, blocked, players, rules), round=number)
    points = {name: points_of(scores[name], rules) for name in players}
    bought = {name: buys.get(name, 0) for name in players}
    went_out = None if blocked else min(points, key=points.__getitem__)
    return RoundResult(
        number=number,
        spec=rules.round(number),
        dealer=dealer,
        points=FrozenMap(points),
        penalties=FrozenMap({name: penalty(name in marked, rules) for name in players}),
        buys=FrozenMap(bought),
        bazongas=tuple([name for name in players if name in marked]),
        went_out=went_out,
        extras=extras_of(number, went_out, bought, buys_left, rules),
    )


def extras_of(
    number: int,
    went_out: str | None,
    buys: Mapping[str, int],
    buys_left: Mapping[str, int],
    rules: Rules,
) -> Mapping[str, int]:
    """What the house adds in a round for going out, for its buys, and at the end for those left."""
    extras = {name: rules.buy_cost * count for name, count in buys.items()}
    if went_out is not None:
        extras[went_out] -= rules.out_bonus
    for name in extras if number == len(rules.rounds) else ():
        extras[name] -= rules.unused_buy_bonus * buys_left[name]
    return FrozenMap(extras)


def round_violations(
    scores: Mapping[str, int | Hand],
    bazongas: Collection[str],
    blocked: bool,
    players: Sequence[str],
    rules: Rules,
) -> Iterator[Violation]:
    """Every player has a possible score, and the scores end a round."""
    yield from stranger_violations(dict.fromkeys([*scores, *bazongas]), players)
    for name in players:
        if name in scores:
            yield from score_violations(name, scores[name], name in bazongas, rules)
        else:
            yield fault(Code.MISSING_SCORE, "{player} has no score.", player=name)
    yield from ending_violations(scores, blocked, players, rules)


def ending_violations(
    scores: Mapping[str, int | Hand], blocked: bool, players: Sequence[str], rules: Rules
) -> Iterator[Violation]:
    """The scores fit together, and one player went out unless the round was blocked."""
    yield from clashing_violations(scores, blocked, rules)
    if not blocked and all(scores.values()) and all(name in scores for name in players):
        yield fault(
            Code.NOBODY_WENT_OUT,
            "Nobody went out: one player must score 0, unless the round is marked blocked.",
        )


def clashing_violations(
    scores: Mapping[str, int | Hand], blocked: bool, rules: Rules
) -> Iterator[Violation]:
    """The hands fit the decks together, and no more players went out than can have."""
    if hands := [score for score in scores.values() if isinstance(score, Hand)]:
        yield from copy_violations(joined(hands), rules)
    out = [name for name, score in scores.items() if not score]
    if blocked and out:
        sentence = say_counted(
            "Nobody goes out in a blocked round, but {players} did.",
            "Nobody goes out in a blocked round, but {players} did.",
            len(out),
        )
        yield fault(Code.BLOCKED_BUT_OUT, sentence, players=out, player=None if out[1:] else out[0])
    elif len(out) > 1:
        yield fault(
            Code.SEVERAL_WENT_OUT,
            "Only one player can go out, but {players} scored 0.",
            players=out,
        )
