"""The changes to the game as a whole: its totals, its rules, its occasion and its end."""

from attrs import frozen

from bazonga._words.phrase import Phrase, say
from bazonga.errors import Code, RuleError, errors_at
from bazonga.rules.buys import largest_hand
from bazonga.rules.house_rules import Rules
from bazonga.rules.players import count_violations
from bazonga.scoreboard import people, rounds
from bazonga.scoreboard.actions.action import ActionKind, Change
from bazonga.scoreboard.results import RoundResult, checked_result
from bazonga.scoreboard.state import BoardState, Occasion


@frozen
class Adjust(Change):
    """Add points to a total."""

    kind = ActionKind.ADJUST
    player: str
    points: int
    reason: str

    def apply(self, state: BoardState) -> BoardState:
        return people.adjust(state, self.player, self.points, self.reason)

    def sentence(self, before: BoardState) -> Phrase:
        sentence = say("The total of {player} was adjusted by {points:+}.")
        return sentence.given(player=self.player, points=self.points)


@frozen
class EndEarly(Change):
    """End the game, without the round in play."""

    kind = ActionKind.END_EARLY

    def apply(self, state: BoardState) -> BoardState:
        return rounds.end_early(state)

    def sentence(self, before: BoardState) -> Phrase:
        return say("The game was ended after round {last}.", last=len(before.results))


@frozen
class SetOccasion(Change):
    """Give the game another title and date."""

    kind = ActionKind.SET_OCCASION
    occasion: Occasion

    def apply(self, state: BoardState) -> BoardState:
        return state._replace(occasion=self.occasion)

    def sentence(self, before: BoardState) -> Phrase:
        return say("The title or the date of the game was changed.")


@frozen
class SetRules(Change):
    """Score the game again under other rules, if all that has been recorded fits them."""

    kind = ActionKind.SET_RULES
    goes_through_every_score = True
    rules: Rules

    def apply(self, state: BoardState) -> BoardState:
        state = _fitted_to_rounds(state, len(self.rules.rounds))
        RuleError.raise_if_any(count_violations(len(state.seats.seated), self.rules))
        state = state._replace(rules=self.rules).with_buys(state.buys)
        results = tuple(_scored_again(result, state) for result in state.results)
        return rounds.with_entries(state._replace(results=results), state.entries)

    def sentence(self, before: BoardState) -> Phrase:
        return say("The house rules were changed.")

    def work(self, before: BoardState) -> int:
        adjustments = 3 * len(before.amounts)
        checking_again = sum(2 * len(result.points) + 20 for result in before.results)
        possible_scores = largest_hand(self.rules) * (max(self.rules.points.values()) // 2 + 15)
        return super().work(before) + adjustments + checking_again + possible_scores


def _fitted_to_rounds(state: BoardState, last: int) -> BoardState:
    """Prepare a game for rules that have so many rounds, or refuse if it has gone beyond them."""
    finished = len(state.results)
    has_begun_another = state.entries or any(state.buys.values())
    reached = finished + 1 if has_begun_another else finished
    if reached > last:
        raise RuleError.of(
            Code.NO_SUCH_ROUND,
            "The new rules have only {rounds:rounds}, but the game has reached round {round}.",
            rounds=last,
            round=reached,
        )
    if last >= len(state.rules.rounds):
        return state
    # With fewer rounds the game may now be complete, and a later adjustment goes to the last one.
    amounts = tuple(each._replace(round=min(each.round, last)) for each in state.amounts)
    return state._replace(amounts=amounts, ended_early=state.ended_early and finished < last)


def _scored_again(result: RoundResult, state: BoardState) -> RoundResult:
    with errors_at(say("round {round}", round=result.number)):
        too_many = count_violations(len(result.points), state.rules)
        RuleError.raise_if_any(too_many, round=result.number)
        return checked_result(
            result.number,
            tuple(result.points),
            result.dealer,
            state.rules,
            scores=result.points,
            bazongas=result.bazongas,
            blocked=result.blocked,
            buys=result.buys,
            buys_left=state.buys_left,
        )
