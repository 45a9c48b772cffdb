import copy
import pickle

import attrs
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bazonga.play import Game, View
from tests import strategies
from tests.helpers import codes, refused
from tests.play.helpers import all_cards_are_there, check_listing, random_move

pytestmark = pytest.mark.slow

rngs = st.randoms(use_true_random=True)


class Table(RuleBasedStateMachine):
    @initialize(seats=st.integers(2, 9), seed=st.integers(), rules=strategies.rules, rng=rngs)
    def sit_down(self, seats, seed, rules, rng):
        self.game, self.rng = Game([*"ABCDEFGHI"[:seats]], seed, rules), rng
        self.past, self.versions = [], {self.game.version}

    def views(self):
        return [attrs.evolve(self.game.view(name), version=0) for name in self.game.players]

    def apply(self, player, move):
        self.past.append(self.views())
        self.game.apply(player, move, expected_version=self.game.version)
        self.count_version()

    def count_version(self):
        assert self.game.version not in self.versions
        self.versions.add(self.game.version)

    @rule(moves=st.sampled_from([1, 2, 7, 40]))
    def play_legal_moves(self, moves):
        for _ in range(moves):
            if not self.game.is_over:
                self.apply(*random_move(self.game, self.rng))

    @rule(move=strategies.moves)
    def try_any_move(self, move):
        player = self.rng.choice([*self.game.players, *[self.game.turn or "A"] * 9])
        if verdict := self.game.validate(player, move):
            self.apply(player, move)
        else:
            with refused(*codes(verdict), saying=str(verdict), leaving=self.game):
                self.game.apply(player, move)

    @precondition(lambda self: self.past)
    @rule(moves=st.sampled_from([1, 15]))
    def undo(self, moves):
        for _ in range(min(moves, len(self.past))):
            self.game.undo()
            self.count_version()
            assert self.views() == self.past.pop()

    @rule(
        clone=st.sampled_from(
            [
                Game.copy,
                copy.deepcopy,
                lambda game: pickle.loads(pickle.dumps(game)),
                lambda game: Game.from_json(game.to_json()),
            ]
        )
    )
    def go_on_with_a_copy(self, clone):
        original, views = self.game, self.views()
        self.game = clone(original)
        assert (self.views(), self.game.to_json()) == (views, original.to_json())
        if not original.is_over:
            move = random_move(original, self.rng)
            original.apply(*move)
            assert self.views() == views
            self.apply(*move)
            assert self.game.to_json() == original.to_json()

    @invariant()
    def every_card_and_move_is_accounted_for(self):
        assert all_cards_are_there(self.game)
        assert len(self.game.history) == len(self.past)

    @invariant()
    def the_moves_listed_are_the_moves_accepted(self):
        for player in {self.game.turn or "A", self.rng.choice(self.game.players)}:
            check_listing(self.game, player)

    @invariant()
    def a_view_is_the_same_whatever_it_hides(self):
        view = self.game.view(self.rng.choice([None, *self.game.players]))
        twin = Game.from_view(view, self.rng.getrandbits(32)).view(view.player)
        assert (repr(twin), twin.to_json()) == (repr(view), view.to_json())
        assert View.from_json(view.to_json()) == view


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=30, stateful_step_count=25)
