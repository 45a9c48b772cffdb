"""The changes to who sits at the table, where, and under what name."""

from attrs import frozen

from bazonga._words.phrase import Phrase, say
from bazonga.errors import Code, RuleError
from bazonga.rules.players import NAME_TAKEN, count_violations, name_violations
from bazonga.scoreboard.actions.action import ActionKind, Change
from bazonga.scoreboard.people import adjust, highest_total, with_names
from bazonga.scoreboard.rounds import without_entry
from bazonga.scoreboard.state import BoardState, Seats


@frozen
class Join(Change):
    """Seat a newcomer, or someone who left."""

    kind = ActionKind.JOIN
    goes_through_every_score = True
    player: str
    total: int | None  # None is the highest total, of those at the table and the player's own
    after: str | None  # None is the last seat

    def apply(self, state: BoardState) -> BoardState:
        state.check_not_over()
        seats = state.seats
        if self.after is not None:
            seats.check_seated(self.after)
        if self.player not in seats.left:
            RuleError.raise_if_any(name_violations([*seats.players, self.player], NAME_TAKEN))
        too_many = count_violations(len(seats.seated) + 1, state.rules)
        RuleError.raise_if_any(too_many, player=self.player)

        state = state._replace(seats=seats.with_player(self.player, self.after))
        state = state.with_buys(state.buys)
        totals = state.totals
        total = self.total
        if total is None:
            total = highest_total(totals, seats, self.player)
        points = total - totals[self.player]
        return adjust(state, self.player, points, "") if points else state

    def sentence(self, before: BoardState) -> Phrase:
        return say(
            "{player} joined in round {round}.", player=self.player, round=before.round_number
        )


@frozen
class Leave(Change):
    """Move a player to those who left, and drop their entry and buys in the round in play."""

    kind = ActionKind.LEAVE
    goes_through_every_score = True
    player: str

    def apply(self, state: BoardState) -> BoardState:
        state.seats.check_seated(self.player)
        state.check_not_over()
        seats = state.seats.without(self.player)
        return _unseated(state, self.player, seats._replace(left=(*seats.left, self.player)))

    def sentence(self, before: BoardState) -> Phrase:
        return say("{player} left the table.", player=self.player)


@frozen
class Remove(Change):
    """Drop every trace of a player who has played no finished round."""

    kind = ActionKind.REMOVE
    goes_through_every_score = True
    player: str

    def apply(self, state: BoardState) -> BoardState:
        state.seats.check_known([self.player])
        state.check_not_over()
        if any(self.player in result.points for result in state.results):
            if self.player in state.seats.left:
                sentence = say("{player} has played a round, and so stays in the results.")
            else:
                sentence = say(
                    "{player} has played a round, and so can leave but cannot be removed."
                )
            raise RuleError.of(Code.BAD_SETTING, sentence, player=self.player)
        others = [each for each in state.adjustments if each.player != self.player]
        state = state.with_adjustments(others)
        return _unseated(state, self.player, state.seats.without(self.player))

    def sentence(self, before: BoardState) -> Phrase:
        return say("{player} was removed from the game.", player=self.player)

    def work(self, before: BoardState) -> int:
        return super().work(before) + 3 * len(before.amounts)  # it makes each adjustment anew


def _unseated(state: BoardState, player: str, seats: Seats) -> BoardState:
    RuleError.raise_if_any(count_violations(len(seats.seated), state.rules), player=player)
    state = without_entry(state, player)._replace(seats=seats)
    return state.with_buys({**state.buys, player: 0})


@frozen
class Reseat(Change):
    """Put the players in another order. The dealer stays the same person."""

    kind = ActionKind.RESEAT
    players: tuple[str, ...]

    def apply(self, state: BoardState) -> BoardState:
        state.seats.check_seated(*self.players)
        state.check_not_over()
        if sorted(self.players) != sorted(state.seats.seated):
            raise RuleError.of(
                Code.BAD_SETTING,
                "The new order must name each player at the table once: {players}.",
                players=state.seats.seated,
            )
        return state._replace(seats=state.seats._replace(seated=self.players))

    def sentence(self, before: BoardState) -> Phrase:
        return say("The order of the seats became {players}.", players=self.players)


@frozen
class SetDealer(Change):
    """Make someone the dealer of the round in play."""

    kind = ActionKind.SET_DEALER
    player: str

    def apply(self, state: BoardState) -> BoardState:
        state.seats.check_seated(self.player)
        state.check_not_over()
        return state._replace(seats=state.seats._replace(dealer=self.player))

    def sentence(self, before: BoardState) -> Phrase:
        return say("{player} became the dealer.", player=self.player)


@frozen
class Rename(Change):
    """Give a player another name, in past rounds too."""

    kind = ActionKind.RENAME
    goes_through_every_score = True
    player: str
    new: str

    def apply(self, state: BoardState) -> BoardState:
        state.seats.check_known([self.player])
        names = {name: name for name in state.seats.players}
        names[self.player] = self.new
        RuleError.raise_if_any(name_violations(list(names.values()), NAME_TAKEN))
        return with_names(state, names)

    def sentence(self, before: BoardState) -> Phrase:
        return say("{player} was renamed {new}.", player=self.player, new=self.new)
