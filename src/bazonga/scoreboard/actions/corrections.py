"""The changes to a round that is finished."""

from collections.abc import Mapping

from attrs import evolve, frozen

from bazonga._frozen_map import FrozenMap
from bazonga._words.phrase import Phrase, say
from bazonga.cards.hand import Hand
from bazonga.errors import Code, RuleError
from bazonga.rules.buys import checked_buys_left
from bazonga.scoreboard.actions.action import ActionKind, Change
from bazonga.scoreboard.results import Entry, checked_result, extras_of, points_of
from bazonga.scoreboard.rounds import finished_round
from bazonga.scoreboard.state import BoardState, Seats


@frozen
class CorrectRound(Change):
    """Replace all the scores and marks of a finished round. It keeps its seats and its dealer."""

    kind = ActionKind.CORRECT_ROUND
    goes_through_every_score = True
    number: int
    scores: Mapping[str, int | Hand]
    bazongas: tuple[str, ...]
    blocked: bool
    buys: Mapping[str, int] | None  # all the buys of the round, or None to keep them

    def apply(self, state: BoardState) -> BoardState:
        old = finished_round(state, self.number, [*self.scores, *self.bazongas, *(self.buys or ())])
        seats = Seats(tuple(old.points), old.dealer)
        for name, count in (self.buys or {}).items():
            seats.check_seated(name)
            checked_buys_left(name, count, state.rules, self.number)
        results = list(state.results)
        results[self.number - 1] = checked_result(
            self.number,
            seats.seated,
            seats.dealer,
            state.rules,
            scores=self.scores,
            bazongas=self.bazongas,
            blocked=self.blocked,
            buys=old.buys if self.buys is None else self.buys,
            buys_left=state.buys_left,
        )
        state = state._replace(results=tuple(results))
        return state if self.buys is None else _with_buys_recounted(state)

    def sentence(self, before: BoardState) -> Phrase:
        return say("Round {number} was corrected.", number=self.number)


def _with_buys_recounted(state: BoardState) -> BoardState:
    """Count the buys left again, and the bonus that they earn in the last round."""
    state = state.with_buys(state.buys)
    *earlier, last = state.results
    extras = extras_of(last.number, last.went_out, last.buys, state.buys_left, state.rules)
    return state._replace(results=(*earlier, evolve(last, extras=extras)))


@frozen
class CorrectScore(Change):
    """Change one score of a finished round."""

    kind = ActionKind.CORRECT_SCORE
    number: int
    player: str
    score: int | Hand
    bazonga: bool | None  # None keeps the mark as it is

    def apply(self, state: BoardState) -> BoardState:
        old = finished_round(state, self.number, [self.player])
        is_bazonga = self.player in old.bazongas if self.bazonga is None else self.bazonga
        bazongas = tuple(name for name in old.bazongas if name != self.player)
        if is_bazonga:
            bazongas += (self.player,)
        scores = {**old.points, self.player: self.score}
        return CorrectRound(self.number, scores, bazongas, old.blocked, None).apply(state)

    def sentence(self, before: BoardState) -> Phrase:
        if self.bazonga:
            sentence = say(
                "The score of {player} in round {number} was corrected to {points}, as Bazonga."
            )
        else:
            sentence = say("The score of {player} in round {number} was corrected to {points}.")
        points = points_of(self.score, before.rules)
        return sentence.given(player=self.player, number=self.number, points=points)


@frozen
class UndoRound(Change):
    """Reopen the last round, with its buys and any made since."""

    kind = ActionKind.UNDO_ROUND
    keep_scores: bool = False

    def apply(self, state: BoardState) -> BoardState:
        if not state.results:
            raise RuleError.of(
                Code.NOTHING_TO_UNDO, "No round has been recorded, so none can be undone."
            )
        last = state.results[-1]
        if tuple(last.points) != state.seats.seated or _has_had_a_guest(state):
            raise RuleError.of(
                Code.SEATS_CHANGED,
                "Round {round} cannot be reopened, because someone has since joined, left or "
                "moved. Undo that change first, or correct the scores of the round.",
                round=last.number,
            )
        buys = {name: count + last.buys.get(name, 0) for name, count in state.buys.items()}
        entries = {}
        if self.keep_scores:
            entries = {name: Entry(n, name in last.bazongas) for name, n in last.points.items()}
        return state._replace(
            seats=state.seats._replace(dealer=last.dealer),
            results=state.results[:-1],
            buys=FrozenMap(buys),
            entries=FrozenMap(entries),
            ended_early=False,
        )

    def sentence(self, before: BoardState) -> Phrase:
        return say("Round {last} was reopened.", last=len(before.results))


def _has_had_a_guest(state: BoardState) -> bool:
    """Whether someone joined and left since the last round. Only their adjustment shows it."""
    finished = len(state.results)
    pairs = zip(state.adjusted, state.amounts, strict=True)
    started = {player for player, amount in pairs if amount.round > finished}
    return bool(started.difference(*(result.points for result in state.results)))
