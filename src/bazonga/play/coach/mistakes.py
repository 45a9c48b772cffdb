"""The review of a game: where a player lost points."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import TypeAlias

from attrs import field, frozen

from bazonga._words.phrase import say
from bazonga.errors import Code, RuleError, translate
from bazonga.errors.checks import require_type
from bazonga.play.bots.expert import is_worth_weighing
from bazonga.play.coach.advice import advise
from bazonga.play.coach.descriptions import Narrator
from bazonga.play.coach.reasons import Reason
from bazonga.play.coach.turn_reasons import reasons_against, risks_of_waiting
from bazonga.play.coach.turns import Analysis
from bazonga.play.moves import (
    BUY,
    DRAW,
    Buy,
    Discard,
    Draw,
    GoDown,
    LayMeld,
    LayOff,
    Move,
    melds_of,
)
from bazonga.play.referee.game import Game, name_in
from bazonga.play.referee.view import View
from bazonga.types import MistakeData

LEAST_COST = 5  # a loss of fewer points does not count as a mistake

# These bound the time of a review. A standard game has at most 240 turns for each player.
MAX_MOVES = 5_000
MAX_TURNS = 250
MAX_CHOICES = 10_000  # cards in hand and legal moves, in all the views that are judged
# For missed buys: the discards that are weighed, and the moves before one of them in its round.
MAX_OFFERS = 500
MAX_MOVES_IN_ROUND = 1_000

_PastMoves: TypeAlias = Sequence[tuple[str, Move]]


@frozen
class Mistake:
    """A turn, a buy or a missed buy that lost points. ``review`` finds them."""

    #: The place in ``Game.history`` where the player first left the best play. For a missed buy,
    #: it is the place of the draw that ended the chance to buy.
    index: int
    #: What they did from there to the end of the turn. It is ``(Buy(),)`` for a bad buy, and ``()``
    #: for a missed one.
    played: tuple[Move, ...]
    #: What ``advise`` puts first there. It is ``()`` if the player should not have bought.
    better: tuple[Move, ...]
    #: The expected points lost, as in ``Option.cost``.
    cost: float
    #: The round that it was made in, counting from 1.
    round: int = field(kw_only=True)
    #: What speaks against the play, and then any risks of the better one.
    reasons: tuple[Reason, ...] = field(kw_only=True)
    _narrator: Narrator = field(kw_only=True, eq=False, repr=False)

    def text(self, language: str = "en") -> str:
        """Put the mistake into words for the player.

        Args:
            language: One of ``LANGUAGES``.

        Returns:
            Lines with the points lost, what was played, why that is worse, the better play, and
            any risks of that.

        Raises:
            RuleError: If there is no such language.
        """
        heading = say("Round {round}: {cost:.1f} points lost.", round=self.round, cost=self.cost)
        played = say("You did not buy.")
        if self.played:
            # Translators: {moves} names an option, as "Discard {card}" does.
            played = say("Played: {moves}.", moves=self._narrator.option(self.played, language))
        better = say("Better: {moves}.", moves=self._narrator.option(self.better, language))
        objections = list(takewhile(lambda each: each.kind != "risk", self.reasons))
        risks = self.reasons[len(objections) :]
        lines = [
            translate(heading, language),
            translate(played, language),
            *(each.text(language) for each in objections),
            translate(better, language),
            *(each.text(language) for each in risks),
        ]
        return "\n  ".join(lines)

    def to_dict(self, language: str = "en") -> MistakeData:
        """Give the mistake as plain data.

        Args:
            language: The language of the sentences, one of ``LANGUAGES``.

        Returns:
            The fields and the ``text``, ready for JSON.

        Raises:
            RuleError: If there is no such language.
        """
        return {
            "index": self.index,
            "played": [move.to_dict() for move in self.played],
            "better": [move.to_dict() for move in self.better],
            "cost": self.cost,
            "round": self.round,
            "reasons": [reason.to_dict(language) for reason in self.reasons],
            "text": self.text(language),
        }

    def __str__(self) -> str:
        return self.text()


def review(game: Game, player: str, *, passed_buys: bool = False) -> tuple[Mistake, ...]:
    """Find where a player lost points in a game.

    A mistake is a turn or a buy that cost 5 points or more, or any missed chance to go out. Each
    is judged by what the player could see at the time.

    Args:
        game: The game. It need not be over.
        player: The name of the player whose play is reviewed.
        passed_buys: Whether to list the buys that the player should have made, too. A discard that
            someone else bought is left out, since the player may have had no chance to buy it.

    Returns:
        The mistakes, the most costly first.

    Raises:
        RuleError: If the player is not in the game, or if the game is too long. The limits are
            5,000 moves, 250 turns of the player's, and 10,000 cards and legal moves in those
            turns. With ``passed_buys`` they are also 1,000 moves in a round, and 500 possible
            buys: twos, and cards of a rank that the player held or that was on the table.

    Example:
        >>> game = play_game({"Ann": ExpertBot(), "Ben": GreedyBot()}, seed=1)
        >>> review(game, "Ann"), len(review(game, "Ben")) > 0
        ((), True)
    """
    require_type(game, Game, "game")
    require_type(passed_buys, bool, "passed_buys")
    player = name_in(game, require_type(player, str, "player"))
    history = game.history
    _check_length(history, player)
    found = _missed_buys(game, history, player) if passed_buys else []
    found += _bad_moves(game, history, player)
    return tuple(sorted(found, key=lambda mistake: (-mistake.cost, mistake.index)))


def _bad_moves(game: Game, history: _PastMoves, player: str) -> Iterator[Mistake]:
    replay = game.at(0)
    judged = 0  # the moves before this index need no further look
    choices = 0
    for index, (mover, move) in enumerate(history):
        if mover == player and index >= judged and not isinstance(move, Draw):
            view = replay.view(player)
            choices += len(view.hand) + len(view.legal_moves)
            _check_choices(choices)
            if isinstance(move, Buy):
                yield from _judge_buy(index, view, (BUY,))
            else:
                analysis = Analysis(view)
                if _without_suits(move) != _without_suits(analysis.choose(view)):
                    played = _rest_of_turn(history, index)
                    judged = index + len(played)
                    yield from _judge_turn(index, analysis, played)
        replay.apply(mover, move)


def _missed_buys(game: Game, history: _PastMoves, player: str) -> list[Mistake]:
    """Judge each discard that the player could have bought, and that nobody did."""
    replay = game.at(0)
    offers = []
    for index, (mover, move) in enumerate(history):
        if isinstance(move, Draw) and replay.validate(player, BUY):
            view = replay.view(player)
            if is_worth_weighing(view):
                offers.append((index, view))
                _check_offers(len(offers), len(view.events))
        replay.apply(mover, move)
    return [mistake for index, view in offers for mistake in _judge_buy(index, view, ())]


def _check_length(history: _PastMoves, player: str) -> None:
    if len(history) > MAX_MOVES or history.count((player, DRAW)) > MAX_TURNS:
        raise RuleError.of(
            Code.TOO_LARGE,
            "The game is too long to review: the limit is {limit} moves, and {most} turns "
            "for the player.",
            limit=MAX_MOVES,
            most=MAX_TURNS,
        )


def _check_choices(choices: int) -> None:
    if choices > MAX_CHOICES:
        raise RuleError.of(
            Code.TOO_LARGE,
            "The game has too many choices to review: the limit is {limit} cards and legal moves "
            "in all of the player's turns.",
            limit=MAX_CHOICES,
        )


def _check_offers(offers: int, moves_in_round: int) -> None:
    if offers > MAX_OFFERS or moves_in_round > MAX_MOVES_IN_ROUND:
        raise RuleError.of(
            Code.TOO_LARGE,
            "The game is too long to look for missed buys: the limit is {limit} possible buys, "
            "and {most} moves in a round.",
            limit=MAX_OFFERS,
            most=MAX_MOVES_IN_ROUND,
        )


def _judge_buy(index: int, view: View, played: tuple[Move, ...]) -> Iterator[Mistake]:
    """With only two options, what speaks for the better one speaks against the one played."""
    best, other = advise(view).options
    if other.moves == played and other.cost >= LEAST_COST:
        yield _mistake(index, view, played, best.moves, other.cost, best.reasons)


def _judge_turn(index: int, analysis: Analysis, played: tuple[Move, ...]) -> Iterator[Mistake]:
    """If the turn is not finished yet, assume that the player finishes it as well as possible."""
    view = analysis.outlook.view
    best = analysis.finished_turn()
    actual = analysis.finished_turn(played)
    _, cost = analysis.costs([best, actual])
    if actual.goes_out or (cost < LEAST_COST and not best.goes_out):
        return
    risks: list[Reason] = []
    if not best.ending.is_down and isinstance(view.legal_moves[0], GoDown):
        turns = [turn for turn, _ in analysis.ranked_turns()]
        best = turns[0]
        if not best.ending.is_down:
            laid = next(turn for turn in [actual, *turns] if turn.ending.is_down)
            risks = risks_of_waiting(analysis, best, laid)
    (objections,) = reasons_against(analysis, best, [actual])
    reasons = (*(each for each in objections if each not in risks), *risks)
    yield _mistake(index, view, played, best.moves, cost, reasons)


def _mistake(
    index: int,
    view: View,
    played: tuple[Move, ...],
    better: tuple[Move, ...],
    cost: float,
    reasons: tuple[Reason, ...],
) -> Mistake:
    return Mistake(
        index,
        played,
        better,
        cost,
        round=view.round_number,
        reasons=reasons,
        narrator=Narrator.of(view),
    )


def _rest_of_turn(history: _PastMoves, start: int) -> tuple[Move, ...]:
    """The moves from an index up to the discard, or as far as the history goes."""
    end = start
    while end < len(history) and not isinstance(history[end][1], Discard):
        end += 1
    return tuple(move for _, move in history[start : end + 1])


def _without_suits(move: Move) -> object:
    """A value that is equal for moves that differ only in their suits."""
    if isinstance(move, GoDown | LayMeld):
        return [(meld.rank, len(meld), meld.wild_count) for meld in melds_of(move)]
    if isinstance(move, LayOff):
        return move.card.rank, move.target, move.take_two
    return move.card.rank if isinstance(move, Discard) else move
