"""The ways to play the rest of a turn, and what each costs against ``ExpertBot``'s."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from attrs import evolve

from bazonga.errors import RuleError
from bazonga.play.bots.expert import decide_buy, index_of_greatest, move_by_rule
from bazonga.play.bots.network import lead_estimator
from bazonga.play.bots.outlook import Outlook
from bazonga.play.bots.prospects import Prospect, discards, layings, moves_to_weigh
from bazonga.play.hints.leftovers import values_of
from bazonga.play.moves import Discard, LayOff, Move
from bazonga.play.referee.effects import perform
from bazonga.play.referee.fitting import visible_position
from bazonga.play.referee.legality import violations
from bazonga.play.referee.listing import legal_moves
from bazonga.play.referee.position import Position
from bazonga.play.referee.view import View, board_in

# Roughly the share of turns that are a player's last of the round. The network does not know the
# house's penalty for a Bazonga or bonus for going out, so each is counted at this chance.
_CHANCE_OF_LAST_TURN = 0.2


class Turn(NamedTuple):
    """The rest of a turn, or the answer to a discard on offer, and where it leaves the player."""

    moves: tuple[Move, ...]
    ending: Prospect

    @property
    def goes_out(self) -> bool:
        """Whether the turn leaves no card in the hand."""
        return not any(self.ending.counts)

    @property
    def twos_taken(self) -> int:
        """How many twos the turn takes from the table."""
        return sum(isinstance(move, LayOff) and move.take_two for move in self.moves)


class Analysis:
    """``ExpertBot``'s thinking about one view.

    Laying cards tells the player nothing new. So a prospect has the same lead all through a turn,
    and is put to the network only once, however many lines of play come to it.

    ``is_full_view`` is false for a view that ``advise_hand`` made up. The names in such a view,
    and the cards that went before, are not facts that a reason may give.
    """

    outlook: Outlook
    is_full_view: bool

    def __init__(self, view: View, *, is_full_view: bool = True) -> None:
        self.outlook = Outlook(view)
        self.is_full_view = is_full_view
        self._estimate = lead_estimator(self.outlook)
        self._leads: dict[object, float] = {}

    def choose(self, view: View) -> Move:
        """``ExpertBot``'s next move, in the analysed view or a later one of the same turn."""
        if move := move_by_rule(view):
            return move
        choices = moves_to_weigh(view, Prospect.of(view), self.outlook.chance)
        return choices[self._best([ending for _, ending in choices])][0]

    def wants_to_buy(self) -> bool:
        """Whether ``ExpertBot`` buys in the analysed view."""
        return decide_buy(self.outlook.view, lambda _, prospects: self._best(prospects))

    def finished_turn(self, opening: Iterable[Move] = ()) -> Turn:
        """The turn that starts with these legal moves, and that ``ExpertBot`` then finishes."""
        return self._play_on(self.outlook.view, opening)[0]

    def ranked_turns(self) -> list[tuple[Turn, float]]:
        """The sensible turns with their costs, the best first.

        The best is ``ExpertBot``'s, unless the bot waits where going down costs 0.0. Nobody should
        risk a Bazonga for a gain that is too small to show.
        """
        ranked = self._ranked_against(())
        experts, _ = ranked[0]
        if not experts.ending.is_down:
            for turn, cost in ranked:
                if turn.ending.is_down and not cost:
                    return self._ranked_against(turn.moves)
        return ranked

    def costs(self, turns: Sequence[Turn]) -> list[float]:
        """The expected points that each turn loses against the first, to a tenth.

        No cost is negative. ``ExpertBot`` makes some moves by rule, so the network never learned
        about the alternative and may think too well of it. For the same reason, missing a chance
        to go out costs at least the risk of being caught with the cards that are kept.
        """
        points = values_of(self.outlook.view.rules).points
        best_lead = self._lead_at_this_table(turns[0])
        found = []
        for turn in turns:
            least = 0.0
            if turns[0].goes_out:
                least = _CHANCE_OF_LAST_TURN * turn.ending.counts.total_of(points)
            found.append(round(max(least, best_lead - self._lead_at_this_table(turn)), 1))
        return found

    def _ranked_against(self, opening: Sequence[Move]) -> list[tuple[Turn, float]]:
        """The turn that starts so, and then the others by cost. Of equal ones, going down leads."""
        turns = self._sensible_turns(opening)
        first, *others = zip(turns, self.costs(turns), strict=True)
        others.sort(key=lambda pair: (pair[1], not pair[0].ending.is_down))
        return [first, *others]

    def _sensible_turns(self, opening: Sequence[Move]) -> list[Turn]:
        """The turn that starts so, and the others that ``ExpertBot`` weighs, each ending once.

        They part from the first at its discard or at its first free choice. If it goes out, there
        are no others.
        """
        best, views = self._play_on(self.outlook.view, opening)
        if best.goes_out:
            return [best]
        last = len(views) - 1
        first = next((step for step in range(last) if not move_by_rule(views[step])), last)
        forks = [(views[step], best.moves[:step]) for step in dict.fromkeys([last, first])]
        turns = [best]
        for view, shared in forks:
            turns += [Turn((*shared, move), end) for move, end in discards(Prospect.of(view))]
        for view, shared in forks:
            if move_by_rule(view):
                continue
            for move, _ in layings(view, Prospect.of(view), self.outlook.chance):
                if move != best.moves[len(shared)]:
                    rest, _ = self._play_on(view, [move])
                    turns.append(Turn(shared + rest.moves, rest.ending))
        endings = [turn.ending for turn in turns]
        return [turn for place, turn in enumerate(turns) if endings.index(turn.ending) == place]

    def _play_on(self, view: View, opening: Iterable[Move]) -> tuple[Turn, list[View]]:
        """``finished_turn``, with the view before each of its moves."""
        given = iter(opening)
        seat = view.players.index(view.player)
        position = None
        moves: list[Move] = []
        views = [view]
        while True:
            move = next(given, None) or self.choose(views[-1])
            moves.append(move)
            if isinstance(move, Discard):
                ending = Prospect.of(views[-1]).after_discard(move.card.rank)
                return Turn(tuple(moves), ending), views
            position = position or visible_position(view, board_in(view))
            RuleError.raise_if_any(violations(position, seat, move))
            perform(position, seat, move)
            views.append(_later_view(view, position, seat))

    def _lead_at_this_table(self, turn: Turn) -> float:
        """The network's lead, less the house's penalty and bonus that the turn leaves at stake."""
        rules = self.outlook.view.rules
        at_stake = 0
        if not turn.ending.is_down:
            at_stake += rules.bazonga_penalty
        if not turn.goes_out:
            at_stake += rules.out_bonus
        return self._lead(turn.ending) - _CHANCE_OF_LAST_TURN * at_stake

    def _best(self, prospects: Sequence[Prospect]) -> int:
        return index_of_greatest(list(map(self._lead, prospects)))

    def _lead(self, prospect: Prospect) -> float:
        key = (*prospect.holdings(), prospect.buys_left)
        if key not in self._leads:
            self._leads[key] = self._estimate(prospect)
        return self._leads[key]


def _later_view(view: View, position: Position, seat: int) -> View:
    """The view later in the same turn, with the fields that the choice of a move depends on."""
    return evolve(
        view,
        hand=position.hands[seat],
        table=position.table,
        table_owners=tuple(view.players[owner] for owner in position.owners),
        legal_moves=legal_moves(position, seat),
    )
