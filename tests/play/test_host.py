import copy
import pickle
from types import SimpleNamespace

import pytest

from bazonga import LANGUAGES, ROUNDS, RuleError, Rules
from bazonga.play import (
    BotError,
    Buy,
    Discard,
    Draw,
    ExpertBot,
    Game,
    GreedyBot,
    Host,
    LayMeld,
    RandomBot,
    parse_move,
    play_game,
    review,
)
from tests.helpers import english_in, refused
from tests.play.helpers import SEATS, Buyer, after_a_discard, play, stacked


def test_people_come_before_bots_and_the_first_to_buy_gets_the_card():
    host = after_a_discard(Cy=(bot := Buyer()))
    assert (host.waiting_for, host.step()) == (("Ann", "Di"), None)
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
    assert host.waiting_for == ("Ann", "Cy", "Di")


def test_a_time_out_declines_or_plays_but_never_both():
    host = after_a_discard()
    assert (host.time_out(), host.waiting_for, host.game.version) == ((), ("Cy",), 2)
    made = host.time_out()
    assert tuple((player, type(move)) for player, move, _ in made[:: len(made) - 1]) == (
        ("Cy", Draw),
        ("Cy", Discard),
    )
    assert (host.waiting_for, host.game.version) == (("Ann", "Ben", "Di"), 2 + len(made))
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
    assert host.waiting_for == ("Ann", "Cy")
    with refused("nothing_to_buy"):
        call(Host(Game(SEATS)), "Ann")


def test_a_bot_that_fails_is_named_and_can_be_replaced():
    host = Host(Game(SEATS, seed=1), {"Ben": Cheats()})
    host.step()
    with pytest.raises(BotError) as caught:
        host.step()
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.player, error.violations[0].round, host.game.version) == ("Ben", 1, 1)
    host.set_bot("Ben", GreedyBot())
    assert host.step()[0] == "Ben"


class Crashes(GreedyBot):
    def wants_to_buy(self, view):
        raise KeyError(str(view.hand))


class Cheats(GreedyBot):
    def choose(self, view):
        return LayMeld(view.hand[:3])


def says_only_that_it_failed(error, player):
    assert [violation.to_dict() for violation in error.violations] == [
        {
            "code": "bot_failed",
            "message": f"The bot {player} failed.",
            "player": player,
            "round": 1,
            "line": None,
            "details": {},
        }
    ]
    assert str(error) == f"The bot {player} failed."
    assert not english_in(error.text("it"))


def test_a_bots_cards_are_in_the_cause_and_not_in_the_error():
    host = after_a_discard(**dict.fromkeys(SEATS, Crashes()))
    with pytest.raises(BotError) as caught:
        host.step()
    error = caught.value
    says_only_that_it_failed(error, "Cy")
    assert error.__cause__.args == (str(host.game.view("Cy").hand),)
    assert (error.players, hasattr(error, "seed")) == (SEATS, False)


def test_the_seed_that_repeats_a_failure_is_an_attribute_and_a_note():
    with pytest.raises(BotError) as caught:
        play_game({"Ann": GreedyBot(), "Ben": Cheats()}, seed=7)
    error = caught.value
    says_only_that_it_failed(error, "Ben")
    assert "2c 4h 5d mixes fours and fives" in str(error.__cause__)
    assert (error.seed, error.__notes__) == (
        7,
        ["The game has the seed 0x7 and the seats ('Ann', 'Ben')."],
    )


def test_the_cause_of_an_illegal_move_names_the_move():
    bot = SimpleNamespace(choose=lambda view: Draw(), wants_to_buy=lambda view: False)
    with pytest.raises(BotError) as caught:
        play_game({"Ann": bot, "Ben": bot}, seed=7)
    assert str(caught.value.__cause__) == "'draw' is illegal: A turn has only one draw."


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda host: host.submit("Di", Buy()), "A bot is playing for Di."),
        (lambda host: host.submit("Cy", Draw()), "Wait before drawing: Ann may still buy"),
        (
            lambda host: (host.decline("Ann"), host.submit("Ann", Buy())),
            "Ann has let this discard go.",
        ),
        (lambda host: host.submit_all("Cy", [Draw()]), "A draw or a buy must be made on its own"),
    ],
)
def test_a_refusal_says_why(call, message):
    with pytest.raises(RuleError) as caught:
        call(after_a_discard(Di=GreedyBot()))
    assert str(caught.value).startswith(message)
    assert not english_in(caught.value.text("it"))


def test_the_wait_for_several_people_is_plural_in_italian():
    with pytest.raises(RuleError) as caught:
        after_a_discard().submit("Cy", Draw())
    assert "possono" in caught.value.text("it")


NO_BOT = "The bot Ann must be an instance, like GreedyBot(), not"
NO_BOTS = "bots must be a mapping from name to bot, not list."


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda host: Host(None), "game must be of type Game"),
        (lambda host: Host(host.game, [GreedyBot()]), NO_BOTS),
        (lambda host: Host.from_json(host.to_json(), [GreedyBot()]), NO_BOTS),
        (lambda host: host.set_bot("Ann", GreedyBot), f"{NO_BOT} type."),
        (lambda host: host.set_bot("Ann", SimpleNamespace(choose=print)), NO_BOT),
        (lambda host: host.submit("Ben", "draw"), "move must be a move"),
        (lambda host: host.submit_all("Ben", "discard K"), "moves must be a list"),
        (lambda host: host.submit_all("Ben", ["discard K"]), "move must be a move"),
        (lambda host: host.time_out(0), "key must be of type str"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(call, message):
    with pytest.raises(TypeError) as caught:
        call(Host(Game(SEATS)))
    assert str(caught.value).startswith(message)


def test_only_a_seat_at_the_table_can_be_given_away():
    with refused("unknown_player"):
        Host(Game(SEATS), {"Eve": GreedyBot()})
    host = Host(Game(["Ann", "Ben"]), {"Ben": GreedyBot()})
    host.set_bot("Ann", None)
    assert repr(host) == "<Host of <Game of ['Ann', 'Ben'] in round 1> with bots for ['Ben']>"


def test_a_new_bot_is_asked_about_the_discard_afresh():
    host = after_a_discard(Ann=Buyer(False), Ben=Buyer(False), Di=Buyer(False))
    host.decline("Cy")
    assert host.waiting_for == ("Cy",)
    host.set_bot("Ann", Buyer())
    assert host.step()[:2] == ("Ann", Buy())


def test_a_draw_out_of_turn_lets_no_bot_buy():
    host = after_a_discard(Ben=(bot := Buyer()), Cy=Buyer(), Di=Buyer())
    with refused("not_your_turn", leaving=host):
        host.submit("Ann", Draw())
    assert (host.waiting_for, bot.asked) == (("Ann",), [])


def test_a_time_out_keeps_the_earlier_declines():
    host = after_a_discard()
    host.decline("Ann")
    host.time_out()
    assert host.waiting_for == ("Cy",)
    with refused("nothing_to_buy"):
        host.submit("Ann", Buy())


def test_the_timer_key_changes_with_the_version_and_with_the_last_decline():
    host = after_a_discard(Di=GreedyBot())
    keys = [host.timer_key]
    for name in ["Ann", "Ben", "Cy"]:
        host.decline(name)
        keys.append(host.timer_key)
    host.submit("Cy", Draw())
    keys.append(host.timer_key)
    host.game.undo()
    keys.append(host.timer_key)
    assert [keys.index(key) for key in keys] == [0, 0, 0, 3, 4, 5]


def test_a_timer_that_fires_twice_acts_once():
    host = after_a_discard()
    for version, awaited in [(2, ("Cy",)), (4, ("Ann", "Ben", "Di"))]:
        key = host.timer_key
        host.time_out(key)
        assert host.time_out(key) == host.time_out("") == ()
        assert (host.game.version, host.waiting_for) == (version, awaited)


def drawn_host(**bots):
    """Ben has drawn, and holds 2 7 7 7 9 K."""
    game = stacked("3c 4c 6c 8c Tc", "7h 7s 2c 7d 9c", "Jd Kd 5c Qc")
    play(game, "draw")
    return Host(game, bots)


def moves(script):
    return map(parse_move, script.split(";"))


def test_several_moves_are_made_together():
    host = drawn_host()
    host.submit_all("Ben", moves("go down 7 7 2; lay off 7 on 0 taking a two"), expected_version=1)
    assert (host.game.version, host.game.turn) == (3, "Ben")
    assert host.submit_all("Ben", moves("lay off 2 on 0; discard K")).round_result is None
    assert (host.game.version, str(host.game.view("Ben").hand)) == (5, "9c")


def test_a_list_that_goes_out_gives_the_result():
    game = stacked("3c 4c Kc", "7h 7s 2c", "Jd 7d")
    play(game, "draw")
    outcome = Host(game).submit_all("Ben", moves("go down 7 7 7; discard 2"))
    assert outcome.round_result.went_out == "Ben"


@pytest.mark.parametrize(
    ("player", "script", "version", "code"),
    [
        ("Ben", "go down 7 7 7; discard A", None, "card_not_held"),
        ("Ben", "discard K; discard 9", None, "not_your_turn"),
        ("Ben", "discard K; buy", None, "bad_setting"),
        ("Ben", "draw", None, "bad_setting"),
        ("Ben", "discard K", 0, "stale_version"),
        ("Ann", "discard 3", None, "seat_has_bot"),
        ("Eve", "discard 3", None, "unknown_player"),
    ],
)
def test_a_refused_list_changes_nothing(player, script, version, code):
    host = drawn_host(Ann=GreedyBot())
    with refused(code, leaving=host):
        host.submit_all(player, moves(script), version)


def offers(host, player):
    screen = host.to_dict(player)
    kinds = [move["kind"] for move in screen["legal_moves"]]
    assert screen["can_buy"] == screen["can_decline"] == ("buy" in kinds)
    return kinds, screen["prompt"]


def test_a_screen_offers_only_what_the_buy_window_allows():
    host = after_a_discard(Di=GreedyBot())
    card = f"the {host.game.view(None).top_discard.text()}"
    assert offers(host, "Ann") == offers(host, "Cy") == (["buy"], f"Do you want to buy {card}?")
    waiting = f"Ann and Cy are deciding whether to buy {card}."
    assert offers(host, "Di") == offers(host, None) == ([], waiting)
    host.decline("Ann")
    assert offers(host, "Ann") == ([], f"Cy is deciding whether to buy {card}.")
    both = f"It is your turn. Draw a card, or buy {card} first."
    assert offers(host, "Cy") == (["draw", "buy"], both)
    host.decline("Cy")
    assert offers(host, "Cy") == (["draw"], "It is your turn. Draw a card.")
    assert offers(host, "Ann") == ([], "It is Cy's turn.")


def test_a_screen_is_a_view_and_four_keys_more():
    host = drawn_host()
    screen = host.to_dict("Ben")
    assert screen == host.game.view("Ben").to_dict() | {
        "waiting_for": ["Ben"],
        "can_decline": False,
        "timer_key": host.timer_key,
        "prompt": "Go down with one set of three, or discard a card.",
    }
    assert offers(drawn_host(Ben=GreedyBot()), "Ben") == ([], "It is Ben's turn.")


@pytest.mark.parametrize(
    ("script", "player", "prompt"),
    [
        ("go down 7 7 2", "Ben", "Lay more cards, or discard a card to end your turn."),
        ("go down 7 7 7 2", "Ben", "Discard a card to end your turn."),
        ("go down 7 7 7", "Ben", "Lay more cards, or discard a card to end your turn."),
        ("go down 7 7 2", "Ann", "It is Ben's turn."),
        (
            "discard K; draw",
            "Ann",
            "You need one set of three to go down. Discard a card to end your turn.",
        ),
    ],
)
def test_the_prompt_says_what_can_be_done_after_the_draw(script, player, prompt):
    host = drawn_host()
    play(host.game, script)
    assert host.to_dict(player)["prompt"] == prompt


def test_each_prompt_of_a_game_is_translated_and_the_last_names_the_winner():
    host = Host(Game(["Ann", "Ben"], 1, Rules(rounds=ROUNDS[:1])), {"Ben": ExpertBot()})
    while not host.game.is_over:
        assert not english_in(host.to_dict("Ann", "it")["prompt"])
        if not host.step():
            host.time_out()
    (winner,) = host.game.scoreboard.winners
    assert offers(host, "Ann") == ([], f"The game is over. Winner: {winner} with 0.")
    assert len({host.to_dict(None, tag)["prompt"] for tag in LANGUAGES}) == len(LANGUAGES)
    with refused("bad_setting", saying="no language"):
        host.to_dict("Ann", "xx")


def test_the_discarder_is_not_asked_and_nobody_waits_for_them():
    host = after_a_discard(Di=GreedyBot())
    screen = host.to_dict("Ben")
    assert screen["prompt"].startswith("Ann and Cy are deciding")
    assert (screen["waiting_for"], screen["can_decline"]) == (["Ann", "Cy"], False)
    assert screen["legal_moves"] == [{"kind": "buy"}]
    host.decline("Ann")
    host.submit("Cy", Draw())
    assert host.game.history[-1] == ("Cy", Draw())


def test_bots_play_on_without_an_answer_from_the_discarder():
    bots = {name: Buyer(False) for name in ["Ann", "Cy", "Di"]}
    host = after_a_discard(**bots)
    assert (host.waiting_for, host.timer_key) == ((), "2-turn")
    assert host.to_dict("Ben")["prompt"] == "It is Cy's turn."
    assert host.step()[:2] == ("Cy", Draw())
    assert [bot.asked for bot in bots.values()] == [[2], [2], [2]]


def test_the_discarder_may_still_buy_or_decline():
    host = after_a_discard()
    host.submit("Ben", Buy())
    assert host.game.history[-1] == ("Ben", Buy())
    for close in [lambda host: host.decline("Ben"), Host.time_out]:
        host = after_a_discard()
        close(host)
        with refused("nothing_to_buy", leaving=host):
            host.submit("Ben", Buy())


def test_a_bot_is_asked_about_its_own_discard():
    host = after_a_discard(Ann=Buyer(False), Ben=Buyer(), Cy=Buyer(False), Di=Buyer(False))
    assert host.step()[:2] == ("Ben", Buy())


def test_everyone_is_asked_about_the_first_card():
    assert Host(Game(SEATS, rules=Rules(buy_first_card=True))).waiting_for == SEATS


def test_a_copy_is_independent_and_has_the_same_future():
    host = after_a_discard(Ben=RandomBot(), Cy=RandomBot(), Di=RandomBot())
    twin = copy.copy(host)
    before = host.to_json()
    made = [twin.step() or twin.time_out() for _ in range(40)]
    twin.set_bot("Ann", GreedyBot())
    assert host.to_json() == before
    assert [host.step() or host.time_out() for _ in range(40)] == made


def test_every_call_finds_a_name_however_it_is_typed():
    game = Game(["Ann", "Ben Hur", "Cy"], seed=7)
    host = Host(game, {"CY": GreedyBot()})
    ben = " ben  hur\u200b"
    assert game.view("ann") == game.view("Ann")
    assert game.validate(ben, Draw())
    assert game.legal_moves(ben) == (Draw(),)
    host.submit(ben, Draw())
    host.submit_all(ben, [Discard("A")])
    host.decline("ANN")
    assert host.to_dict("ann") == host.to_dict("Ann")
    assert game.validate("ann", Draw()).violations[0].player == "Ann"
    assert review(game, ben) == review(game, "Ben Hur")
    loaded = Host.from_json(host.to_json(), {"cy": Buyer()})
    assert loaded.step()[:2] == ("Cy", Buy())
    loaded.set_bot("cY", None)
    assert loaded.waiting_for == ("Cy",)
    with refused("unknown_player", saying="There is no player 'BenHur'. The players are Ann, "):
        game.view("BenHur")
    with refused("duplicate_name"):
        Host(game, {"Cy": GreedyBot(), "cy": ExpertBot()})


def test_a_subclass_loads_as_itself():
    class Table(Host):
        def __init__(self, room):
            super().__init__(Game(SEATS))
            self.room = room

    table = Table("kitchen")
    assert type(Table.from_json(table.to_json())) is Table
    assert copy.copy(table).room == "kitchen"
