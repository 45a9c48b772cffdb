"""The ways to play the rest of a turn, and what each costs against ``ExpertBot``'s."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bazonga.play.bots.expert import decide_buy, index_of_greatest, move_by_rule
from bazonga.play.bots.network import lead_estimator
from bazonga.play.bots.outlook import Outlook
from bazonga.play.bots.prospects import Prospect, discards, layings, moves_to_weigh
from bazonga.play.hints.leftovers import values_of
from bazonga.play.moves import Discard, Move
from bazonga.play.referee.game import Game
from bazonga.play.referee.view import View

# Roughly the share of turns that are a player's last of the round. The network knows nothing of
# house rules that punish being caught, so they are charged at this chance.
_CHANCE_OF_LAST_TURN = 0.2


class Turn(NamedTuple):
    """The rest of a turn, or the answer to a discard on offer, and where it leaves the player."""

    moves: tuple[Move, ...]
    ending: Prospect

    @property
    def goes_out(self) -> bool:
        """Whether it leaves no card."""
        return not any(self.ending.counts)


class Analysis:
    """``ExpertBot``'s thinking about one view.

    Laying cards tells the player nothing new. So a prospect has the same lead all through a turn,
    and is put to the network only once, however many lines of play come to it.
    """

    outlook: Outlook

    def __init__(self, view: View) -> None:
        self.outlook = Outlook(view)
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
        """These legal moves, and then ``ExpertBot``'s up to the discard."""
        return self._play_on(self.outlook.view, opening)[0]

    def sensible_turns(self) -> list[Turn]:
        """``ExpertBot``'s turn, and then the others that it weighs. None rivals going out.

        They part from it at its discard or at its first free choice, and each has its own ending.
        """
        best, views = self._play_on(self.outlook.view, ())
        if best.goes_out:
            return [best]
        last = len(views) - 1
        first = next((step for step in range(last) if not move_by_rule(views[step])), last)
        turns = [best]
        for step in dict.fromkeys([last, first]):
            endings = discards(Prospect.of(views[step]))
            turns += [Turn((*best.moves[:step], move), ending) for move, ending in endings]
        if not move_by_rule(fork := views[first]):
            for move, _ in layings(fork, Prospect.of(fork), self.outlook.chance):
                if move != best.moves[first]:
                    rest, _ = self._play_on(fork, [move])
                    turns.append(Turn(best.moves[:first] + rest.moves, rest.ending))
        seen = [turn.ending for turn in turns]
        return [turn for place, turn in enumerate(turns) if seen.index(turn.ending) == place]

    def costs(self, turns: Sequence[Turn]) -> list[float]:
        """The expected points that each turn loses against the first, to a tenth.

        None is negative: ``ExpertBot`` makes some moves by rule, where the network was never
        taught the alternative and may think too well of it. For the same reason, passing up going
        out costs at least the risk of being caught with the cards kept.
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
        given, game = iter(opening), None
        moves: list[Move] = []
        views = [view]
        while not isinstance(move := next(given, None) or self.choose(views[-1]), Discard):
            # No card is drawn in the rest of a turn, so any guess at the hidden ones will do.
            game = game or Game.from_view(view, seed=0)
            game.apply(view.player or "", move)
            moves.append(move)
            views.append(game.view(view.player))
        return Turn((*moves, move), Prospect.of(views[-1]).after_discard(move.card.rank)), views

    def _best(self, prospects: Sequence[Prospect]) -> int:
        return index_of_greatest(list(map(self._lead, prospects)))

    def _lead(self, prospect: Prospect) -> float:
        key = (*prospect.holdings(), prospect.buys_left)
        if key not in self._leads:
            self._leads[key] = self._estimate(prospect)
        return self._leads[key]
