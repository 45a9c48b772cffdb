"""The review of a game: where a player lost points."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from attrs import field, frozen

from bazonga._checks import require_type
from bazonga._words.phrase import Phrase, say
from bazonga.errors import refusal
from bazonga.play.coach.advice import advise
from bazonga.play.coach.descriptions import Narrator
from bazonga.play.coach.reasons import ESTIMATE, Reason
from bazonga.play.coach.turn_reasons import reasons_against
from bazonga.play.coach.turns import Analysis
from bazonga.play.moves import DRAW, Buy, Discard, Draw, GoDown, LayMeld, LayOff, Move, melds_of
from bazonga.play.referee.game import Game, seat_of
from bazonga.play.referee.view import View
from bazonga.verdict import Code

LEAST_COST = 5  # points; a smaller loss is no mistake

# These bound the time of a review. A standard game has at most 240 turns for each player.
MAX_MOVES, MAX_TURNS = 5_000, 250
MAX_CHOICES = 10_000  # cards in hand and legal moves, in all the views that are judged


@frozen
class Mistake:
    """A turn or a buy that lost points."""

    #: Where in ``Game.history`` the player first parted from the best play.
    index: int
    #: What they did from there to the end of the turn, or ``(Buy(),)``.
    played: tuple[Move, ...]
    #: What ``advise`` puts first there. It is ``()`` if the buy was better passed up.
    better: tuple[Move, ...]
    #: The expected points lost, as in ``Option.cost``.
    cost: float
    #: The round that it was made in, counting from 1.
    round: int = field(default=1, kw_only=True)
    #: What speaks against the play.
    reasons: tuple[Reason, ...] = field(default=(), kw_only=True)
    _narrator: Narrator = field(default=Narrator(), kw_only=True, eq=False, repr=False)

    def text(self, language: str = "en") -> str:
        """A few lines on the mistake, in one of ``LANGUAGES``."""
        heading = say("Round {round}: {cost:.1f} points lost.", round=self.round, cost=self.cost)
        lines: list[Phrase | Reason] = [
            heading,
            say("Played: {moves}", moves=self._narrator.paragraph(self.played, language)),
            *self.reasons,
            say("Better: {moves}", moves=self._narrator.paragraph(self.better, language)),
        ]
        return "\n  ".join(line.text(language) for line in lines)

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The fields as plain data, and the ``text``, in this language."""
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


def review(game: Game, player: str) -> tuple[Mistake, ...]:
    """Each turn or buy that cost a player 5 points or more, and every missed going out.

    >>> game = play_game({"Ann": ExpertBot(), "Ben": GreedyBot()}, seed=1)
    >>> review(game, "Ann"), len(review(game, "Ben")) > 0
    ((), True)

    The dearest comes first. Each is judged by what the player could see at the time, and the game
    need not be over. Raises ``RuleError`` for someone who is not playing, and for a game past the
    limits: 5,000 moves, 250 turns of the player's, and in those, 10,000 cards and legal moves.
    """
    seat = seat_of(require_type(game, Game, "game"), require_type(player, str, "player"))
    return tuple(sorted(_mistakes(game, game.players[seat]), key=lambda mistake: -mistake.cost))


def _mistakes(game: Game, player: str) -> Iterator[Mistake]:
    history, replay = game.history, game.at(0)
    _check_length(history, player)
    judged = 0  # the moves before this index need no further look
    choices = 0
    for index, (mover, move) in enumerate(history):
        if mover == player and index >= judged and not isinstance(move, Draw):
            view = replay.view(player)
            _check_choices(choices := choices + len(view.hand) + len(view.legal_moves))
            if isinstance(move, Buy):
                yield from _judge_buy(index, view)
            elif _without_suits(move) != _without_suits((analysis := Analysis(view)).choose(view)):
                played = _rest_of_turn(history, index)
                judged = index + len(played)
                yield from _judge_turn(index, analysis, played)
        replay.apply(mover, move)


def _check_length(history: Sequence[tuple[str, Move]], player: str) -> None:
    if len(history) > MAX_MOVES or history.count((player, DRAW)) > MAX_TURNS:
        raise refusal(
            Code.TOO_LARGE,
            "The game is too long to review: the limit is {limit} moves, and {most} turns "
            "for the player.",
            limit=MAX_MOVES,
            most=MAX_TURNS,
        )


def _check_choices(choices: int) -> None:
    if choices > MAX_CHOICES:
        raise refusal(
            Code.TOO_LARGE,
            "The game has too many choices to review: the limit is {limit} cards and legal moves "
            "in all of the player's turns.",
            limit=MAX_CHOICES,
        )


def _judge_buy(index: int, view: View) -> Iterator[Mistake]:
    best, other = advise(view).options
    if other.moves and other.cost >= LEAST_COST:
        yield _mistake(index, view, other.moves, best.moves, other.cost, other.reasons)


def _judge_turn(index: int, analysis: Analysis, played: tuple[Move, ...]) -> Iterator[Mistake]:
    """A turn that is still in play is taken to end as well as it now can."""
    view = analysis.outlook.view
    best, actual = analysis.finished_turn(), analysis.finished_turn(played)
    _, cost = analysis.costs([best, actual])
    if not actual.goes_out and (cost >= LEAST_COST or best.goes_out):
        (reasons,) = reasons_against(analysis.outlook, best.ending, [actual.ending])
        yield _mistake(index, view, played, best.moves, cost, tuple(reasons) or (ESTIMATE,))


def _mistake(
    index: int,
    view: View,
    played: tuple[Move, ...],
    better: tuple[Move, ...],
    cost: float,
    reasons: tuple[Reason, ...],
) -> Mistake:
    number, narrator = view.round_number, Narrator.of(view)
    return Mistake(index, played, better, cost, round=number, reasons=reasons, narrator=narrator)


def _rest_of_turn(history: Sequence[tuple[str, Move]], start: int) -> tuple[Move, ...]:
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
