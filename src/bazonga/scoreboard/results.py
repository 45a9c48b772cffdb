"""A round's scores: one player's entry, the finished round, and the checks that it is possible."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from attrs import frozen

from bazonga._frozen_map import FrozenMap
from bazonga._words.phrase import say, say_counted
from bazonga.cards.hand import Hand, joined
from bazonga.errors import Code, RuleError, Violation, translate
from bazonga.rules.house_rules import Rules
from bazonga.rules.players import stranger_violations
from bazonga.rules.round_spec import RoundSpec
from bazonga.rules.scorers import ScoresWithRulePoints, penalty, score_hand, score_violations
from bazonga.rules.validators import copy_violations
from bazonga.types import RoundResultData


class Entry(NamedTuple):
    """One player's score for a round. ``parse_score`` makes one from text such as ``85B``.

    Args:
        score: The points, or the cards left in the hand.
        bazonga: Whether the player never went down.

    Example:
        >>> board = Scoreboard(["Ann", "Ben"])
        >>> board.record_round({"Ann": 0, "Ben": Entry(85, bazonga=True)}).bazongas
        ('Ben',)
    """

    #: The points, or the cards left in the hand.
    score: int | Hand
    #: Whether the player never went down.
    bazonga: bool = False


def points_of(score: int | Hand, rules: Rules) -> int:
    """Count the points of a score."""
    return score_hand(score, rules=rules) if isinstance(score, Hand) else score


class _FrozenScoresWithRulePoints(FrozenMap[str, int], ScoresWithRulePoints):
    __slots__ = ()


@frozen
class RoundResult:
    """One finished round, as a ``Scoreboard`` returns it.

    Each mapping has the players of that round, in seat order.

    Args:
        number: The round, counting from 1.
        spec: Its contract.
        dealer: Who dealt.
        points: The points of each hand, without any penalty.
        penalties: The points added to each player for being Bazonga.
        buys: How often each player bought in this round.
        bazongas: Who never went down.
        went_out: Who went out, or ``None`` if the round was blocked.
        extras: The points that the house rules on going out and on buys add.

    Example:
        >>> result = Scoreboard(["Ann", "Ben"]).record_round({"Ann": 0, "Ben": 37})
        >>> result.went_out, result.scores
        ('Ann', {'Ann': 0, 'Ben': 37})
    """

    #: The round, counting from 1.
    number: int
    #: Its contract.
    spec: RoundSpec
    #: Who dealt.
    dealer: str
    #: The points of each hand, without any penalty.
    points: Mapping[str, int]
    #: The points added to each player for being Bazonga.
    penalties: Mapping[str, int]
    #: How often each player bought in this round.
    buys: Mapping[str, int]
    #: Who never went down, in seat order.
    bazongas: tuple[str, ...]
    #: Who went out; ``None`` if the round was blocked.
    went_out: str | None
    #: The points that ``out_bonus``, ``buy_cost`` and ``unused_buy_bonus`` add to each player.
    extras: Mapping[str, int]

    @property
    def blocked(self) -> bool:
        """Whether the round ended with nobody out."""
        return self.went_out is None

    @property
    def scores(self) -> Mapping[str, int]:
        """What the round adds to each total: the points, the penalty and the extras."""
        scores = {
            name: points + self.penalties[name] + self.extras[name]
            for name, points in self.points.items()
        }
        return self.points if scores == self.points else _FrozenScoresWithRulePoints(scores)

    def text(self, language: str = "en") -> str:
        """Say who went out, or that the round was blocked, and who was Bazonga.

        Args:
            language: One of ``LANGUAGES``.

        Returns:
            One sentence, or two if there was a Bazonga.

        Raises:
            RuleError: If there is no such language.

        Example:
            >>> Scoreboard(["Ann", "Ben"]).record_round({"Ann": 0, "Ben": 85}, ["Ben"]).text()
            'Ann went out in round 1. Ben was Bazonga.'
        """
        if self.blocked:
            ending = say("Round {round} was blocked: nobody went out.")
        else:
            ending = say("{player} went out in round {round}.", player=self.went_out)
        sentences = [ending.given(round=self.number)]
        if names := self.bazongas:
            marked = say_counted("{players} was Bazonga.", "{players} were Bazonga.", len(names))
            sentences.append(marked.given(players=names))
        return " ".join(translate(sentence, language) for sentence in sentences)

    def to_dict(self) -> RoundResultData:
        """Give the fields and properties as plain data.

        Returns:
            A dictionary that ``json.dumps`` accepts. Its ``spec`` is the sizes of the sets.
        """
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
    """Make the result of a round, or raise ``RuleError`` with everything that is impossible."""
    marked = dict.fromkeys(bazongas)  # in order, and quick to look in
    RuleError.raise_if_any(round_violations(scores, marked, blocked, players, rules), round=number)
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
    """Work out a round's points for going out, for buys, and in the last round for unused buys."""
    extras = {name: rules.buy_cost * count for name, count in buys.items()}
    if went_out is not None:
        extras[went_out] -= rules.out_bonus
    if number == len(rules.rounds):
        for name in extras:
            extras[name] -= rules.unused_buy_bonus * buys_left[name]
    return FrozenMap(extras)


def round_violations(
    scores: Mapping[str, int | Hand],
    bazongas: Collection[str],
    blocked: bool,
    players: Sequence[str],
    rules: Rules,
) -> Iterator[Violation]:
    """Check that every player has a possible score, and that the scores end a round."""
    yield from stranger_violations(dict.fromkeys([*scores, *bazongas]), players)
    for name in players:
        if name in scores:
            yield from score_violations(name, scores[name], name in bazongas, rules)
        else:
            yield Violation.of(Code.MISSING_SCORE, "{player} has no score.", player=name)
    yield from ending_violations(scores, blocked, players, rules)


def ending_violations(
    scores: Mapping[str, int | Hand], blocked: bool, players: Sequence[str], rules: Rules
) -> Iterator[Violation]:
    """Check that the scores fit together, and that someone went out unless it was blocked."""
    yield from clashing_violations(scores, blocked, rules)
    if not blocked and all(scores.values()) and all(name in scores for name in players):
        yield Violation.of(
            Code.NOBODY_WENT_OUT,
            "Nobody went out: one player must score 0, unless the round is marked blocked.",
        )


def clashing_violations(
    scores: Mapping[str, int | Hand], blocked: bool, rules: Rules
) -> Iterator[Violation]:
    """Check that the decks hold all the hands together, and that not too many players scored 0."""
    if hands := [score for score in scores.values() if isinstance(score, Hand)]:
        yield from copy_violations(joined(hands), rules)
    out = [name for name, score in scores.items() if not score]
    if blocked and out:
        sentence = say_counted(
            "Nobody goes out in a blocked round, but {players} did.",
            "Nobody goes out in a blocked round, but {players} did.",
            len(out),
        )
        player = out[0] if len(out) == 1 else None
        yield Violation.of(Code.BLOCKED_BUT_OUT, sentence, players=out, player=player)
    elif len(out) > 1:
        yield Violation.of(
            Code.SEVERAL_WENT_OUT,
            "Only one player can go out, but {players} scored 0.",
            players=out,
        )
