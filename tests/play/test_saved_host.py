import json

import pytest

from bazonga import ROUNDS, BazongaError, ParseError, RuleError, Rules
from bazonga.play import CasualBot, Draw, ExpertBot, Game, GreedyBot, Host, RandomBot
from tests.helpers import DATA, edited, paths, refused
from tests.play.helpers import SEATS, Buyer, after_a_discard

SAVED = (DATA / "host-format-1.json").read_text()


def reloaded(host, bots=None):
    return Host.from_json(host.to_json(), bots)


def test_format_1_opens_for_good():
    host = Host.from_json(SAVED)
    assert (host.waiting_for, host.timer_key) == (("Ben",), "16-buy")
    assert Host.from_json(host.to_json()).to_json() == host.to_json()
    assert {
        name: (bot["kind"], bot["seed"]) for name, bot in json.loads(SAVED)["bots"].items()
    } == {
        "Cy": ("random", "2a"),
        "Di": ("casual", "-7"),
        "Eve": ("expert", None),
        "Flo": ("greedy", None),
    }


def test_declines_add_up_across_saves():
    host = after_a_discard()
    for name in ["Ann", "Ben", "Di"]:
        host.decline(name)
        host = reloaded(host)
    host.submit("Cy", Draw())
    assert json.loads(host.to_json())["declined"] == []


def test_a_game_that_is_saved_at_every_step_is_the_game_that_is_never_saved():
    def history(between_steps):
        bots = {"A": RandomBot(3), "B": CasualBot(-(2**70)), "C": ExpertBot(), "D": GreedyBot()}
        host = Host(Game([*bots, "Eve"], 1, Rules(rounds=ROUNDS[:2], max_laps=3)), bots)
        while not host.game.is_over:
            host = between_steps(host)
            if host.waiting_for:
                host = between_steps(host)
                host.time_out()
            else:
                host.step()
        return host.game.history

    assert history(reloaded) == history(lambda host: host)


def test_a_random_bot_without_a_seed_goes_on_where_it_was():
    bots = {name: RandomBot() for name in SEATS}
    host = Host(Game(SEATS, 1), bots)
    copy = reloaded(host)
    assert [host.step() for _ in range(30)] == [copy.step() for _ in range(30)]


@pytest.mark.parametrize("kind", [RandomBot, GreedyBot, CasualBot, ExpertBot])
def test_any_other_bot_must_be_given_again(kind):
    bot = type("Mine", (kind,), {})()
    text = after_a_discard(Ann=bot, Ben=kind(), Di=bot).to_json()
    with pytest.raises(RuleError, match=r"^Only the library's .* the bot of Ann and Di again"):
        Host.from_json(text)
    assert Host.from_json(text, {"Ann": bot, "Di": bot}).to_json() == text


def test_a_given_bot_replaces_a_saved_one_but_never_a_person():
    host = after_a_discard(Ann=GreedyBot(), Ben=GreedyBot(), Di=GreedyBot())
    loaded = reloaded(host, {"Ann": Buyer(), "Cy": Buyer()})
    assert loaded.waiting_for == ("Cy",)
    loaded.decline("Cy")
    assert loaded.step()[0] == "Ann"
    with refused("unknown_player"):
        reloaded(host, {"Eve": Buyer()})


def test_a_bot_is_not_asked_again_after_a_load():
    bots = {"Ann": Buyer(), "Ben": Buyer(), "Di": Buyer(False)}
    host = after_a_discard(**bots)
    host.decline("Cy")
    assert host.waiting_for == ()
    assert reloaded(host, bots).step()[0] == "Ann"
    assert [len(bot.asked) for bot in bots.values()] == [1, 0, 1]


@pytest.mark.parametrize(
    ("path", "value", "error", "words"),
    [
        (["version"], 2, ParseError, "later"),
        (["format"], "bazonga-game", ParseError, "not a bazonga-host"),
        (["game", "key"], "x", ParseError, "game.key must be"),
        (["game", "moves", 0, 1], "buy", RuleError, "Move 1"),
        (["declined", 0], "Zed", ParseError, r"^declined\[0\] must be a player who could buy"),
        (["declined"], ["Ann"] * 1_001, ParseError, "1000 items at most"),
        (["bots", "Zed"], {}, ParseError, "unknown key 'Zed'"),
        (["bots", "Di", "kind"], "os.system", ParseError, "bots.Di.kind must be 'random'"),
        (["bots", "Di", "seed"], "0x7", ParseError, "^bots.Di.seed must be a whole number in"),
        (["bots", "Di", "state"], [], ParseError, "^bots.Di.state must be null"),
        (["bots", "Di", "wants_to_buy"], 1, ParseError, "true or false"),
        (["bots", "Cy", "state"], [1], ParseError, "625 items"),
        (["bots", "Cy", "state", 0], 2**32, ParseError, "^bots.Cy.state is not the state"),
        (["bots", "Cy", "state", 624], 625, ParseError, "^bots.Cy.state is not the state"),
    ],
)
def test_a_damaged_host_is_refused_where_it_is_wrong(path, value, error, words):
    with pytest.raises(error, match=words):
        Host.from_json(edited(SAVED, path, value))


def test_whatever_loads_after_an_edit_plays_on():
    loaded = 0
    for path in [path for path in paths(SAVED) if len(path) < 4 and "game" not in path[:-1]]:
        for value in [None, True, "", "Ben", "random", "f" * 5_000, [], ["Cy"], {}]:
            try:
                host = Host.from_json(edited(SAVED, path, value))
            except BazongaError:
                continue
            host.time_out()
            assert reloaded(host).step() == host.step()
            loaded += 1
    assert loaded > 10


@pytest.mark.parametrize("text", [" " * 8_000_001, "[" + "0," * 600_000 + "0]"], ids=range(2))
def test_a_text_beyond_the_limits_of_a_game_is_refused(text):
    with pytest.raises(ParseError, match="limit"):
        Host.from_json(text)
