import random

import pytest

from bazonga import LANGUAGES, ROUNDS, Rank, Rules
from bazonga.play import Buy, Draw, ExpertBot, Game, GreedyBot, Host, LayOff
from tests.helpers import english_in, refused
from tests.play.helpers import play, play_randomly, stacked


def one_round():
    game = stacked(
        "3c 4c 6c 8c Tc Jc Qc Kc Ac 3d 4d", "7h 7s 2c 7d Th Ts Td 2d 2h Ks Tc", "Jd 8h 5c 9c Kd"
    )
    play(game, "draw; go down 7h 7s 2c; lay Th Ts Td; lay 2d 2h Ks; discard 8")
    game.apply("Ann", Buy())
    play(game, "draw; discard A; draw; lay off 7 on 0 taking a two; lay off T on 1")
    play(game, "lay off 2 on 2; discard K")
    return game


def test_each_kind_of_move_is_told():
    game = one_round()
    assert list(map(str, game.narrate())) == [
        "Ben drew a card.",
        "Ben went down with a set of sevens (three cards, one of them wild).",
        "Ben laid a set of tens (three cards).",
        "Ben laid a set of kings (three cards, two of them wild).",
        "Ben discarded the 8 of hearts.",
        "Ann bought the 8 of hearts.",
        "Ann drew a card.",
        "Ann discarded the ace of clubs.",
        "Ben drew a card.",
        "Ben laid off the 7 of diamonds on the sevens, and took a two.",
        "Ben laid off the 10 of clubs on the tens.",
        "Ben laid off the 2 of clubs on the kings.",
        "Ben discarded the king of diamonds.",
        game.scoreboard.results[0].text(),
    ]
    assert [line.to_dict() for line in game.narrate(12, "it")] == [
        {"index": 12, "player": "Ben", "text": "Ben ha scartato il re di quadri."},
        {"index": 12, "player": None, "text": game.scoreboard.results[0].text("it")},
    ]


def random_game():
    game = Game([*"ABCDEFGH"], 1, Rules(rounds=ROUNDS[:3], max_laps=3))
    return play_randomly(game, random.Random(1))


def test_the_story_is_the_same_whenever_and_from_wherever_it_is_told():
    game = random_game()
    story, history = game.narrate(), game.history
    moves = [line for line in story if line.player]
    assert [(line.index, line.player) for line in moves] == [
        (index, player) for index, (player, _) in enumerate(history)
    ]
    ends = [line for line in story if not line.player]
    assert [line.text for line in ends] == [result.text() for result in game.scoreboard.results]
    for since in {1, 40, 10**6, *(line.index + n for line in ends for n in (0, 1))}:
        told = game.at(min(since, len(history))).narrate()
        assert told + game.narrate(since) == story
        assert all(line.index < since for line in told)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_line_names_its_player_in_the_language(language):
    for line in random_game().narrate(language=language) + one_round().narrate(0, language):
        assert (line.player or "") in line.text
        assert language != "it" or not english_in(line.text)


def test_a_new_draw_pile_is_told():
    game = random_game()
    lines = [line for line in game.narrate() if "shuffled into a new draw pile" in line.text]
    assert lines
    assert all(game.at(line.index + 1).view(None).events[-1].reshuffled for line in lines)


def test_a_game_from_a_view_knows_the_sets_laid_before_it():
    game = Game.from_view(one_round().at(9).view("Ben"), seed=1)
    assert game.narrate() == ()
    play(game, "lay off T on 1")
    assert [line.text for line in game.narrate()] == ["Ben laid off the 10 of clubs on the tens."]


def test_the_sets_of_a_view_are_gone_in_the_next_round():
    game = Game.from_view(one_round().at(12).view("Ben"), seed=1)
    play(game, "discard K")
    host = Host(game, dict.fromkeys(game.players, GreedyBot()))
    while made := host.step():
        if isinstance(move := made[1], LayOff):
            assert (move.target, game.view(None).table[0].rank) == (0, Rank.QUEEN)
            assert "on the queens" in game.narrate()[-1].text
            return
    pytest.fail("Nobody laid a card off.")


def test_a_buy_that_a_bot_makes_inside_a_draw_is_told():
    bots = {"Ben": ExpertBot(), "Cy": ExpertBot()}
    host = Host(Game(["Ann", *bots], seed=14), bots)
    while True:
        since = len(host.game.history)
        if host.step():
            continue
        if host.game.turn == "Ann" and Draw() in host.game.legal_moves("Ann"):
            host.submit("Ann", Draw())
            if len(lines := host.game.narrate(since)) > 1:
                break
        host.time_out()
    assert lines[0].text.startswith(f"{lines[0].player} bought the ")
    assert (lines[0].player in bots, lines[1].text) == (True, "Ann drew a card.")


def test_bad_arguments():
    game = Game(["Ann", "Ben"])
    with refused("bad_setting", saying="since must not be negative"):
        game.narrate(-1)
    with refused("bad_setting", saying="no language"):
        game.narrate(language="xx")
    with pytest.raises(TypeError, match="since must be"):
        game.narrate("it")
