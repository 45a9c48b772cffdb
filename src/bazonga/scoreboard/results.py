"""A finished round, and the checks that it can have happened."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import SupportsIndex, TypeAlias

from attrs import frozen

from bazonga._checks import require_int, require_type, wrong_type
from bazonga._frozen_map import FrozenMap
from bazonga._text import listed, printable
from bazonga.errors import enforce
from bazonga.hand import Hand
from bazonga.players import dealer_seat, require_names, stranger_violations
from bazonga.round_spec import RoundSpec
from bazonga.rules import Rules
from bazonga.scorers import penalty, score_hand, score_violations
from bazonga.validators import copy_violations
from bazonga.verdict import Code, Violation

Score: TypeAlias = SupportsIndex | Hand


@frozen
class RoundResult:
    """One finished round. The mappings hold every player, in seat order."""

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

    @property
    def blocked(self) -> bool:
        """Whether the round ended with nobody out."""
        return self.went_out is None

    @property
    def scores(self) -> Mapping[str, int]:
        """What the round adds to each total: the points and the penalty."""
        return FrozenMap((name, self.points[name] + self.penalties[name]) for name in self.points)


def checked_result(
    number: int,
    players: Sequence[str],
    rules: Rules,
    *,
    scores: Mapping[str, Score],
    bazongas: Iterable[str],
    blocked: bool,
    buys: Mapping[str, int],
) -> RoundResult:
    """The result of a round. Raises ``RuleError`` with all that cannot have happened."""
    if not isinstance(scores, Mapping):
        raise wrong_type("scores", "a mapping from player to score", scores)
    held = {name: _score(name, score) for name, score in scores.items()}
    marked = require_names(bazongas, "bazongas")
    enforce(round_violations(held, marked, require_type(blocked, bool, "blocked"), players, rules))
    points = {name: points_of(held[name], rules) for name in players}
    return RoundResult(
        number=number,
        spec=rules.round(number),
        dealer=players[dealer_seat(number, len(players))],
        points=FrozenMap(points),
        penalties=FrozenMap((name, penalty(name in marked, rules)) for name in players),
        buys=FrozenMap((name, buys.get(name, 0)) for name in players),
        bazongas=tuple(name for name in players if name in marked),
        went_out=next((name for name in players if not points[name]), None),
    )


def points_of(score: int | Hand, rules: Rules) -> int:
    """A score as points."""
    return score_hand(score, rules=rules) if isinstance(score, Hand) else score


def _score(player: str, score: object) -> int | Hand:
    if isinstance(score, Hand):
        return score
    what = f"The score of {printable(str(player))}"
    if isinstance(score, str):
        raise TypeError(
            f"{what} is text, which could mean points or cards: "
            "pass an int for points, or Hand.parse(text) for the cards left."
        )
    if not hasattr(score, "__index__"):
        raise wrong_type(what, "an int or a Hand", score)
    return require_int(score, what)


def round_violations(
    scores: Mapping[str, int | Hand],
    bazongas: Sequence[str],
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
            yield Violation(Code.MISSING_SCORE, f"{printable(name)} has no score.")
    yield from ending_violations(scores, blocked, players, rules)


def ending_violations(
    scores: Mapping[str, int | Hand], blocked: bool, players: Sequence[str], rules: Rules
) -> Iterator[Violation]:
    """The hands fit the decks together, and one player went out unless the round was blocked."""
    hands = [score for score in scores.values() if isinstance(score, Hand)]
    yield from copy_violations(sum(hands, Hand()), rules)

    out = [printable(name) for name, score in scores.items() if not score]
    if blocked and out:
        yield Violation(
            Code.BLOCKED_BUT_OUT, f"Nobody goes out in a blocked round, but {listed(out)} did."
        )
    elif len(out) > 1:
        yield Violation(
            Code.SEVERAL_WENT_OUT, f"Only one player can go out, but {listed(out)} scored 0."
        )
    elif not out and not blocked and all(name in scores for name in players):
        yield Violation(
            Code.NOBODY_WENT_OUT,
            "Nobody went out: one player must score 0, unless the round is marked blocked.",
        )
