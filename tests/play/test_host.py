import pickle

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bazonga import ROUNDS, Rules
from bazonga.play import BotError, Buy, Discard, Draw, Game, GreedyBot, Host, Phase, RandomBot
from tests.helpers import refused

SEATS = ("Ann", "Ben", "Cy", "Di")


class Buyer(GreedyBot):
    def __init__(self, answer=True):
        self.answer, self.asked = answer, []

    def wants_to_buy(self, view):
        self.asked.append(view.version)
        return self.answer


def after_a_discard(**bots):
    """Ben has discarded, and Cy is next."""
    game = Game(SEATS, seed=1)
    game.apply("Ben", Draw())
    game.apply("Ben", game.legal_moves("Ben")[-1])
    return Host(game, bots)


def test_people_come_before_bots_and_the_first_to_buy_gets_the_card():
    host = after_a_discard(Cy=(bot := Buyer()))
    assert (host.waiting_for, host.step()) == (("Ann", "Ben", "Di"), None)
    host.decline("Di")
    host.submit("Ben", Buy())
    with refused("nothing_to_buy", leaving=host.game):
        host.submit("Ann", Buy())
    assert (host.waiting_for, host.step()[:2], bot.asked) == ((), ("Cy", Draw()), [])


def test_bots_are_asked_once_each_clockwise_from_the_next_player():
    bots = {"Ann": Buyer(), "Ben": Buyer(), "Di": Buyer(False)}
    host = after_a_discard(**bots)
    host.decline("Cy")
    assert (host.waiting_for, host.waiting_for, host.step()[:2]) == ((), (), ("Ann", Buy()))
    assert [len(bot.asked) for bot in bots.values()] == [1, 0, 1]
    assert host.waiting_for == ("Cy",)


def test_a_draw_waits_for_people_and_lets_the_bots_buy_first():
    host = after_a_discard(Ann=Buyer(), Ben=Buyer())
    with refused("buy_window_open", saying="Di may still buy", leaving=host.game):
        host.submit("Cy", Draw())
    assert host.waiting_for == ("Cy", "Di")
    host.decline("Di")
    host.submit("Cy", Draw(), expected_version=host.game.version)
    assert host.game.history[-2:] == (("Ann", Buy()), ("Cy", Draw()))


def test_a_decline_is_final_until_the_version_changes():
    host = after_a_discard()
    host.decline("Ann")
    host.decline("Ann")
    with refused("nothing_to_buy", saying="Ann has let", leaving=host.game):
        host.submit("Ann", Buy())
    host.game.apply(*host.game.undo())
    assert host.waiting_for == SEATS


def test_a_time_out_declines_or_plays_but_never_both():
    host = after_a_discard()
    assert (host.time_out(), host.waiting_for, host.game.version) == ((), ("Cy",), 2)
    made = host.time_out()
    assert tuple((player, type(move)) for player, move, _ in made[:: len(made) - 1]) == (
        ("Cy", Draw),
        ("Cy", Discard),
    )
    assert (host.waiting_for, host.game.version) == (SEATS, 2 + len(made))
    assert Host(Game(SEATS), {"Ben": GreedyBot()}).time_out() == ()


def test_a_person_who_takes_a_seat_back_is_offered_the_discard():
    host = after_a_discard(**{name: Buyer(False) for name in ["Ann", "Ben", "Di"]})
    host.decline("Cy")
    assert host.waiting_for == ("Cy",)
    host.set_bot("Ann", None)
    assert host.waiting_for == ("Ann",)


@pytest.mark.parametrize("call", [Host.decline, lambda h, p, **k: h.submit(p, Buy(), **k)])
def test_a_call_from_the_wrong_seat_or_version_is_refused(call):
    host = after_a_discard(Di=GreedyBot())
    for player, version, code in [
        ("Di", None, "seat_has_bot"),
        ("Eve", None, "unknown_player"),
        ("Ann", 1, "stale_version"),
    ]:
        with refused(code, leaving=host.game):
            call(host, player, expected_version=version)
    assert host.waiting_for == ("Ann", "Ben", "Cy")
    with refused("nothing_to_buy"):
        call(Host(Game(SEATS)), "Ann")


def test_a_bot_that_fails_is_named_and_can_be_replaced():
    class Cheat(GreedyBot):
        def choose(self, view):
            return Draw()

    host = Host(Game(SEATS, seed=1), {"Ben": Cheat()})
    host.step()
    with pytest.raises(BotError, match="'draw' is illegal: A turn has only one") as caught:
        host.step()
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.player, error.violations[0].round, host.game.version) == ("Ben", 1, 1)
    host.set_bot("Ben", GreedyBot())
    assert host.step()[0] == "Ben"


def test_bad_arguments():
    game = Game(SEATS)
    with refused("unknown_player"):
        Host(game, {"Eve": GreedyBot()})
    for call in [
        lambda: Host(None),
        lambda: Host(game, [GreedyBot()]),
        lambda: Host(game).set_bot("Ann", GreedyBot),
        lambda: Host(game).submit("Ben", "draw"),
    ]:
        with pytest.raises(TypeError, match="must be"):
            call()


class Table(RuleBasedStateMachine):
    """A host beside a plain record of who has had their say on the latest discard."""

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
        self.rng, self.declined, self.said_no = rng, set(), set()
        self.bots = {name: self.new_bot() for name in bots}
        self.host = Host(
            Game(SEATS, seed, Rules(rounds=ROUNDS[:2], max_laps=2, **house)), self.bots
        )

    def new_bot(self):
        table = self

        class Noted(RandomBot):
            def wants_to_buy(self, view):
                assert not table.undecided_people() - {table.drawing}
                if not (answer := super().wants_to_buy(view)):
                    table.said_no.add((view.version, view.player))
                return answer

        return Noted(self.rng.getrandbits(32))

    drawing = None

    def buyers(self):
        game = self.host.game
        may_buy = {name for name in SEATS if Buy() in game.legal_moves(name)}
        return {name for name in may_buy if (game.version, name) not in self.declined}

    def undecided_people(self):
        return self.buyers() - self.bots.keys()

    def watch(self, call):
        """Make a call. If it draws while the card is on offer, everyone must have had a say."""
        game, buyers = self.host.game, self.buyers() - {self.drawing}
        version, moves = game.version, len(game.history)
        answer = call()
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
            with refused("buy_window_open", leaving=game):
                self.host.submit(player, move)
            return
        self.drawing = player if move == Draw() else None
        self.watch(lambda: self.host.submit(player, move, game.version))
        self.drawing = None
        assert game.history[-1][0] == player

    @precondition(lambda self: self.undecided_people())
    @rule()
    def a_person_declines(self):
        player = self.rng.choice(sorted(self.undecided_people()))
        self.host.decline(player)
        self.declined.add((self.host.game.version, player))

    @rule(times=st.sampled_from([1, 1, 6]))
    def time_runs_out(self, times):
        for _ in range(times):
            game, people, awaited = self.host.game, self.undecided_people(), self.host.waiting_for
            version, made = game.version, self.watch(self.host.time_out)
            self.declined |= {(version, name) for name in people}
            assert game.version == version + len(made)
            assert {player for player, *_ in made} == (set() if people else set(awaited))
            assert not made or game.view(None).phase is not Phase.PLAY

    @rule(times=st.sampled_from([1, 1, 9]))
    def a_bot_steps_unless_someone_is_awaited(self, times):
        for _ in range(times):
            can_step = not (self.host.waiting_for or self.host.game.is_over)
            made = self.watch(self.host.step)
            assert bool(made) == can_step
            assert not made or made[0] in self.bots

    @rule(player=st.sampled_from(SEATS))
    def a_seat_changes_hands(self, player):
        if self.bots.pop(player, None) is None:
            self.bots[player] = self.new_bot()
        self.host.set_bot(player, self.bots.get(player))

    @rule()
    def the_server_restarts(self):
        self.host = Host(Game.from_json(self.host.game.to_json()), self.bots)
        self.declined, self.said_no = set(), set()

    @invariant()
    def the_right_people_are_awaited(self):
        awaited, turn = set(self.host.waiting_for), self.host.game.turn
        if people := self.undecided_people():
            assert awaited == people
        else:
            assert awaited <= {turn} - self.bots.keys() - {None}

    def teardown(self):
        while hasattr(self, "host") and not self.host.game.is_over:
            self.a_bot_steps_unless_someone_is_awaited(1)
            self.time_runs_out(1)


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=20, stateful_step_count=40)
