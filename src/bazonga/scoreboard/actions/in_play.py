"""The changes to the round in play: its buys, its entries and its end."""

from collections.abc import Mapping

from attrs import frozen

from bazonga._words.phrase import Phrase, say
from bazonga.cards.hand import Hand
from bazonga.errors import Code, RuleError
from bazonga.scoreboard import rounds
from bazonga.scoreboard.actions.action import ActionKind, Change
from bazonga.scoreboard.results import Entry, points_of
from bazonga.scoreboard.state import BoardState


@frozen
class RecordBuy(Change):
    """Count a buy in the round in play."""

    kind = ActionKind.RECORD_BUY
    player: str

    def apply(self, state: BoardState) -> BoardState:
        return rounds.record_buy(state, self.player)

    def sentence(self, before: BoardState) -> Phrase:
        return say(
            "{player} bought in round {round}.", player=self.player, round=before.round_number
        )


@frozen
class UndoBuy(Change):
    """Take back a buy of the round in play."""

    kind = ActionKind.UNDO_BUY
    player: str

    def apply(self, state: BoardState) -> BoardState:
        state.seats.check_seated(self.player)
        if not state.buys[self.player]:
            raise RuleError.of(
                Code.NOTHING_TO_UNDO,
                "{player} has no buy to undo in this round.",
                player=self.player,
                round=state.round_number,
            )
        return rounds.with_buys_made(state, {self.player: -1})

    def sentence(self, before: BoardState) -> Phrase:
        return say("A buy by {player} was taken back.", player=self.player)


@frozen
class Enter(Change):
    """Enter one player's score, if it fits the rules and the other entries."""

    kind = ActionKind.ENTER
    player: str
    score: int | Hand
    bazonga: bool

    def apply(self, state: BoardState) -> BoardState:
        return rounds.with_entries(state, {self.player: Entry(self.score, self.bazonga)})

    def sentence(self, before: BoardState) -> Phrase:
        if self.bazonga:
            sentence = say("{player} was Bazonga in round {round}, and scored {points}.")
        else:
            sentence = say("{player} scored {points} in round {round}.")
        points = points_of(self.score, before.rules)
        return sentence.given(player=self.player, round=before.round_number, points=points)


@frozen
class ClearEntry(Change):
    """Drop a player's entry, if they have one."""

    kind = ActionKind.CLEAR_ENTRY
    player: str

    def apply(self, state: BoardState) -> BoardState:
        state.seats.check_known([self.player])
        return rounds.without_entry(state, self.player)

    def sentence(self, before: BoardState) -> Phrase:
        return say("The score entered for {player} was cleared.", player=self.player)


@frozen
class FinishRound(Change):
    """Finish the round in play with the scores that were entered."""

    kind = ActionKind.FINISH_ROUND
    blocked: bool

    def apply(self, state: BoardState) -> BoardState:
        scores = {name: entry.score for name, entry in state.entries.items()}
        return rounds.record_round(state, scores, state.entered_bazongas, self.blocked)

    def sentence(self, before: BoardState) -> Phrase:
        return say("Round {round} was finished.", round=before.round_number)


@frozen
class RecordRound(Change):
    """Finish the round in play with these scores, in place of any entries."""

    kind = ActionKind.RECORD_ROUND
    scores: Mapping[str, int | Hand]
    bazongas: tuple[str, ...]
    blocked: bool

    def apply(self, state: BoardState) -> BoardState:
        return rounds.record_round(state, self.scores, self.bazongas, self.blocked)

    def sentence(self, before: BoardState) -> Phrase:
        return say("Round {round} was finished.", round=before.round_number)
