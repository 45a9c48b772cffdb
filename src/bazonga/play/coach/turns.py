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
from bazonga.play.moves import Discard, GoDown, Move
from bazonga.play.referee.effects import perform
from bazonga.play.referee.events import NO_CARDS
from bazonga.play.referee.legality import violations
from bazonga.play.referee.listing import legal_moves
from bazonga.play.referee.position import Position, Shuffler, new_round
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
        self.outlook, self.is_full_view = Outlook(view), is_full_view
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

    def sensible_turns(self) -> list[Turn]:
        """``ExpertBot``'s turn, and then the others that it weighs, each with its own ending.

        They part from its turn at the discard or at its first free choice. If it goes out, there
        are no others.
        """
        best, views = self._play_on(self.outlook.view, ())
        if best.goes_out:
            return [best]
        last = len(views) - 1
        first = next((step for step in range(last) if not move_by_rule(views[step])), last)
        forks = [(views[step], best.moves[:step]) for step in dict.fromkeys([last, first])]
        turns = [best]
        for view, opening in forks:
            turns += [Turn((*opening, move), end) for move, end in discards(Prospect.of(view))]
        for view, opening in forks:
            if move_by_rule(view):
                continue
            for move, _ in layings(view, Prospect.of(view), self.outlook.chance):
                if move != best.moves[len(opening)]:
                    rest, _ = self._play_on(view, [move])
                    turns.append(Turn(opening + rest.moves, rest.ending))
        endings = [turn.ending for turn in turns]
        return [turn for place, turn in enumerate(turns) if endings.index(turn.ending) == place]

    def costs(self, turns: Sequence[Turn]) -> list[float]:
        """The expected points that each turn loses against the first, to a tenth.

        No cost is negative. ``ExpertBot`` makes some moves by rule, so the network never learned
        about the alternative and may think too well of it. For the same reason, missing a chance
        to go out costs at least the risk of being caught with the cards that are kept.
        """
        rules, leads = self.outlook.view.rules, [self._lead(turn.ending) for turn in turns]
        points, found = values_of(rules).points, []
        for place, turn in enumerate(turns):
            at_stake = rules.bazonga_penalty * (not turn.ending.is_down)
            at_stake += rules.out_bonus * (not turn.goes_out)
            leads[place] -= _CHANCE_OF_LAST_TURN * at_stake
            least = _CHANCE_OF_LAST_TURN * turn.ending.counts.total_of(points) * turns[0].goes_out
            found.append(round(max(least, leads[0] - leads[place]), 1))
        return found

    def _play_on(self, view: View, opening: Iterable[Move]) -> tuple[Turn, list[View]]:
        """``finished_turn``, with the view before each of its moves."""
        given, position, seat = iter(opening), None, view.players.index(view.player)
        moves: list[Move] = []
        views = [view]
        while not isinstance(move := next(given, None) or self.choose(views[-1]), Discard):
            position = position or position_in_sight(view)
            RuleError.raise_if_any(violations(position, seat, move))
            perform(position, seat, move)
            moves.append(move)
            views.append(_later_view(view, position, seat))
        return Turn((*moves, move), Prospect.of(views[-1]).after_discard(move.card.rank)), views

    def _best(self, prospects: Sequence[Prospect]) -> int:
        return index_of_greatest(list(map(self._lead, prospects)))

    def _lead(self, prospect: Prospect) -> float:
        key = (*prospect.holdings(), prospect.buys_left)
        if key not in self._leads:
            self._leads[key] = self._estimate(prospect)
        return self._leads[key]


def position_in_sight(view: View) -> Position:
    """The position of a player who has drawn, with no cards but their own and the table's.

    The referee needs no more for the rest of the turn. So nothing hidden has to be guessed, and
    the cards need no suits.
    """
    board, seat = board_in(view), view.players.index
    return Position(
        round=new_round(board, Shuffler(b"", {}), (), None),
        board=board,
        pile=(),
        undrawn=0,
        hands=[view.hand if name == view.player else NO_CARDS for name in view.players],
        discards=[],
        turn=seat(view.player),
        table=view.table,
        owners=tuple(map(seat, view.table_owners)),
        has_drawn=True,
        just_went_down=bool(view.events) and isinstance(view.events[-1].move, GoDown),
    )


def _later_view(view: View, position: Position, seat: int) -> View:
    """The view later in the same turn, with the fields that the choice of a move depends on."""
    return evolve(
        view,
        hand=position.hands[seat],
        table=position.table,
        table_owners=tuple(view.players[owner] for owner in position.owners),
        legal_moves=legal_moves(position, seat),
    )
