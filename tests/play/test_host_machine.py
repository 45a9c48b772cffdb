"""A host under random calls, beside a plain record of who has answered about the latest discard."""

import pytest
from hypothesis import Phase as Stage
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bazonga import ROUNDS, RuleError, Rules
from bazonga.play import Buy, Draw, Game, GreedyBot, Host, Phase, RandomBot, move_from_dict
from tests.helpers import refused
from tests.play.helpers import SEATS

pytestmark = pytest.mark.slow


class Table(RuleBasedStateMachine):
    """A server that keeps its host in memory, and restarts now and then."""

    drawing = None  # the person whose draw is being submitted, which declines the discard

    @initialize(
        seed=st.integers(),
        bots=st.sets(st.sampled_from(SEATS)),
        house=st.fixed_dictionaries(
            {
                "max_buys": st.integers(0, 3),
                "buy_own_discard": st.booleans(),
                "buy_first_card": st.booleans(),
            }
        ),
        rng=st.randoms(use_true_random=True),
    )
    def sit_down(self, seed, bots, house, rng):
        self.rng, self.declined, self.said_no, self.timers = rng, set(), set(), {}
        self.bots = {name: self.new_bot() for name in bots}
        self.host = Host(
            Game(SEATS, seed, Rules(rounds=ROUNDS[:2], max_laps=2, **house)), self.bots
        )

    def new_bot(self):
        table = self

        class Noted(RandomBot):
            def wants_to_buy(self, view):
                assert not table.undecided_people() - {table.drawing}
                assert (view.version, view.player) not in table.said_no
                if not (answer := super().wants_to_buy(view)):
                    table.said_no.add((view.version, view.player))
                return answer

        return Noted(self.rng.getrandbits(32))

    def buyers(self):
        game = self.host.game
        may_buy = {name for name in SEATS if Buy() in game.legal_moves(name)}
        return {name for name in may_buy if (game.version, name) not in self.declined}

    def undecided_people(self):
        events = self.host.game.view(None).events
        return self.buyers() - self.bots.keys() - {event.player for event in events[-1:]}

    def moment(self):
        """What a timer is for: a version of the game, and either its buy window or its turn."""
        return self.host.game.version, bool(self.undecided_people())

    def request(self, call, *arguments):
        """Make a call. If it draws while the card is on offer, everyone must have answered."""
        game, buyers = self.host.game, self.buyers() & self.bots.keys()
        buyers |= self.undecided_people() - {self.drawing}
        version, moves = game.version, len(game.history)
        answer = call(self.host, *arguments)
        if game.history[moves : moves + 1] and game.history[moves][1] == Draw():
            assert all(name in self.bots and (version, name) in self.said_no for name in buyers)
        return answer

    @precondition(lambda self: self.host.waiting_for)
    @rule()
    def a_person_acts(self):
        game, player = self.host.game, self.rng.choice(self.host.waiting_for)
        moves = [m for m in game.legal_moves(player) if m != Buy() or player in self.buyers()]
        move = self.rng.choice(moves)
        if move == Draw() and self.undecided_people() - {player}:
            with refused("buy_window_open", leaving=self.host):
                self.host.submit(player, move)
            return
        self.drawing = player if move == Draw() else None
        if move in (Draw(), Buy()) or self.rng.random() < 0.5:
            self.request(Host.submit, player, move, game.version)
        else:
            self.request(Host.submit_all, player, [move], game.version)
        self.drawing = None
        assert self.host.game.history[-1][0] == player

    @precondition(lambda self: self.undecided_people())
    @rule()
    def a_person_declines(self):
        player = self.rng.choice(sorted(self.undecided_people()))
        self.request(Host.decline, player)
        self.declined.add((self.host.game.version, player))

    @rule(times=st.sampled_from([1, 1, 6]), has_key=st.booleans())
    def time_runs_out(self, times, has_key):
        for _ in range(times):
            people, awaited = self.undecided_people(), self.host.waiting_for
            declining = self.buyers() - self.bots.keys() if people else set()
            version = self.host.game.version
            self.each_moment_has_one_timer()
            key = self.host.timer_key
            made = self.request(Host.time_out, key if has_key else None)
            self.declined |= {(version, name) for name in declining}
            assert self.host.game.version == version + len(made)
            assert {player for player, *_ in made} == (set() if people else set(awaited))
            assert not made or self.host.game.view(None).phase is not Phase.PLAY

    @rule()
    def old_timers_fire_late_or_again(self):
        before, now = self.host.to_json(), self.moment()
        for key in [key for moment, key in self.timers.items() if moment != now][-4:]:
            assert self.request(Host.time_out, key) == ()
        assert self.host.to_json() == before

    @rule(times=st.sampled_from([1, 1, 9]))
    def a_bot_steps_unless_someone_is_awaited(self, times):
        for _ in range(times):
            can_step = not (self.host.waiting_for or self.host.game.is_over)
            made = self.request(Host.step)
            assert bool(made) == can_step
            assert not made or made[0] in self.bots

    @rule(player=st.sampled_from(SEATS))
    def a_seat_changes_hands(self, player):
        if self.bots.pop(player, None) is None:
            self.bots[player] = self.new_bot()
        self.said_no.discard((self.host.game.version, player))
        self.request(Host.set_bot, player, self.bots.get(player))

    @rule()
    def the_server_restarts(self):
        self.host = Host.from_json(self.host.to_json(), self.bots)

    @rule()
    def each_screen_offers_what_is_accepted(self):
        saved = self.host.to_json()

        def copy():
            return Host.from_json(saved, dict.fromkeys(self.bots, GreedyBot()))

        for player in SEATS:
            screen = self.host.to_dict(player)
            offered = list(map(move_from_dict, screen["legal_moves"]))
            assert offered or player not in screen["waiting_for"]
            assert screen["can_decline"] == (player in self.undecided_people())
            for move in offered:
                copy().submit(player, move, screen["version"])
            for move in set(self.host.game.legal_moves(player)) - set(offered):
                with pytest.raises(RuleError):
                    self.host.submit(player, move)

    @invariant()
    def the_right_people_are_awaited(self):
        awaited, turn = set(self.host.waiting_for), self.host.game.turn
        if people := self.undecided_people():
            assert awaited == people
        else:
            assert awaited <= {turn} - self.bots.keys() - {None}

    @invariant()
    def each_moment_has_one_timer(self):
        assert self.timers.setdefault(self.moment(), self.host.timer_key) == self.host.timer_key
        assert len(set(self.timers.values())) == len(self.timers)

    def teardown(self):
        """Bots and timers alone bring every game to its end."""
        for _ in range(500):
            if not hasattr(self, "host") or self.host.game.is_over:
                return
            self.a_bot_steps_unless_someone_is_awaited(1)
            self.time_runs_out(1, has_key=True)
        pytest.fail("The game does not end.")


class SavedTable(Table):
    """A server that saves its host after every call, and loads it for the next."""

    def request(self, call, *arguments):
        answer = super().request(call, *arguments)
        self.the_server_restarts()
        return answer


# Shrinking a failure would play thousands of games, which takes minutes.
SETTINGS = settings(stateful_step_count=40, phases=[Stage.generate])
TestTable = Table.TestCase
TestTable.settings = settings(SETTINGS, max_examples=16)
TestSavedTable = SavedTable.TestCase
TestSavedTable.settings = settings(SETTINGS, max_examples=10)
