"""A player's options, ranked, each with what it costs and why."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from attrs import field, frozen

from bazonga._checks import require_type
from bazonga._words.phrase import say
from bazonga.errors import RuleError, refusal
from bazonga.play.bots.prospects import pass_or_buy
from bazonga.play.coach.buy_reasons import reasons_to_buy, reasons_to_pass
from bazonga.play.coach.descriptions import Narrator
from bazonga.play.coach.reasons import CLOSE, CLOSE_TO_BEST, CLOSE_TO_NEXT, ESTIMATE, Reason
from bazonga.play.coach.turn_reasons import reasons_against, reasons_for
from bazonga.play.coach.turns import Analysis, Turn
from bazonga.play.moves import BUY, Move
from bazonga.play.referee.position import Phase
from bazonga.play.referee.view import View
from bazonga.scoreboard.state import GAME_OVER
from bazonga.verdict import Code

_OPTIONS_TOLD = 4


@frozen
class Option:
    """One way to play."""

    #: The rest of the turn, without suits. For a discard on offer, ``(Buy(),)`` or ``()``.
    moves: tuple[Move, ...]
    #: The points that it can be expected to lose against the best option, counted as the
    #: player's lead over the average rival. It is 0 for the best, and never negative.
    cost: float
    #: What speaks for it if it is the best, and otherwise what speaks against it.
    reasons: tuple[Reason, ...]

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The fields as plain data, with the reasons in this language."""
        return {
            "moves": [move.to_dict() for move in self.moves],
            "cost": self.cost,
            "reasons": [reason.to_dict(language) for reason in self.reasons],
        }


@frozen
class Advice:
    """What a player can sensibly do now. ``advise`` makes it."""

    #: The options, best first.
    options: tuple[Option, ...]
    _narrator: Narrator = field(default=Narrator(), eq=False, repr=False)

    @property
    def best(self) -> Option:
        """The first option, which is what ``ExpertBot`` would do."""
        return self.options[0]

    def text(self, language: str = "en") -> str:
        """The best option and the next three, with their reasons, in one of ``LANGUAGES``."""
        best, *others = self.options[:_OPTIONS_TOLD]
        moves = self._narrator.paragraph(best.moves, language)
        lines = [say("Best: {moves}", moves=moves).text(language)]
        lines += [f"  {reason.text(language)}" for reason in best.reasons]
        told = {*best.reasons, CLOSE_TO_BEST}
        for option in others:
            moves = self._narrator.paragraph(option.moves, language)
            heading = say("{cost:.1f} points behind: {moves}", cost=option.cost, moves=moves)
            lines.append(heading.text(language))
            lines += [f"  {each.text(language)}" for each in option.reasons if each not in told]
        return "\n".join(lines)

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The ``options`` as plain data, and the ``text``, in this language."""
        options = [option.to_dict(language) for option in self.options]
        return {"options": options, "text": self.text(language)}

    def __str__(self) -> str:
        return self.text()


def advise(view: View) -> Advice:
    """The options of a player who may buy, or who has drawn, judged by their view alone.

    >>> game = Game(["Ann", "Ben"], seed=7)
    >>> _ = game.apply("Ben", Draw())
    >>> view = game.view("Ben")
    >>> advise(view).best.moves[0] == ExpertBot().choose(view)
    True

    Raises ``RuleError`` for anyone else, who has nothing to decide.
    """
    if require_type(view, View, "view").phase is Phase.OVER:
        raise RuleError([GAME_OVER])
    if view.can_buy:
        return Advice(_buy_options(Analysis(view)), Narrator.of(view))
    if view.player != view.turn:
        sentence = say("There is nothing to advise on: it is the turn of {player}.")
        raise refusal(Code.NOT_YOUR_TURN, sentence, player=view.turn)
    if view.phase is Phase.DRAW:
        sentence = say("There is nothing to advise on until {player} has drawn.")
        raise refusal(Code.MUST_DRAW, sentence, player=view.turn)
    return Advice(_turn_options(Analysis(view)), Narrator.of(view))


def _turn_options(analysis: Analysis) -> tuple[Option, ...]:
    outlook, turns = analysis.outlook, analysis.sensible_turns()
    ranked = sorted(zip(turns, analysis.costs(turns), strict=True), key=lambda pair: pair[1])
    best, *others = (turn.ending for turn, _ in ranked)
    reasons = [reasons_for(outlook, best, others), *reasons_against(outlook, best, others)]
    return _options(ranked, reasons)


def _buy_options(analysis: Analysis) -> tuple[Option, ...]:
    outlook = analysis.outlook
    rank = outlook.view.discards[-1].rank
    passed, bought = pass_or_buy(outlook.now, rank)
    if analysis.wants_to_buy():
        turns, reasons = [Turn((BUY,), bought), Turn((), passed)], reasons_to_buy(outlook, rank)
    else:
        turns, reasons = [Turn((), passed), Turn((BUY,), bought)], reasons_to_pass(outlook, rank)
    # With only two options, what speaks for the one speaks against the other.
    return _options(list(zip(turns, analysis.costs(turns), strict=True)), [list(reasons)] * 2)


def _options(
    ranked: Sequence[tuple[Turn, float]], reasons: Iterable[list[Reason]]
) -> tuple[Option, ...]:
    """The options for turns and their costs, best first, with the close calls marked."""
    close = [CLOSE_TO_BEST for _, cost in ranked[1:] if cost < CLOSE]
    marks = [CLOSE_TO_NEXT, *close] if close else []
    return tuple(
        Option(turn.moves, cost, (*marks[place : place + 1], *facts) or (ESTIMATE,))
        for place, ((turn, cost), facts) in enumerate(zip(ranked, reasons, strict=True))
    )
