import json
import pickle
import re

import attrs
import pytest

from bazonga import ROUNDS, Card, Hand, Meld, Rank, Rules, Scoreboard
from bazonga.play import (
    Buy,
    Discard,
    ExpertBot,
    Game,
    GoDown,
    GreedyBot,
    Host,
    View,
    advise,
    play_game,
)
from tests.helpers import refused
from tests.play.coach.helpers import decisions, house_game
from tests.play.helpers import play, stacked


def after_draw(*cards, **rules):
    game = stacked(*cards, **rules)
    play(game, "draw")
    return game.view("Ben")


def kinds(option):
    return [reason.kind for reason in option.reasons]


def experts_choice(game, view):
    if view.can_buy:
        return (Buy(),) if ExpertBot().wants_to_buy(view) else ()
    game, moves = game.copy(), []
    while not moves or not isinstance(moves[-1], Discard):
        moves.append(ExpertBot().choose(game.view(view.player)))
        game.apply(view.player, moves[-1])
    return tuple(moves)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_the_best_option_is_the_experts_and_the_rest_are_legal_and_ranked(seed):
    for game, view in decisions(house_game(seed), seed):
        advice = advise(view)
        experts = next(each for each in advice.options if each.moves == experts_choice(game, view))
        assert advice.best.cost == experts.cost == 0
        assert advice.best is experts or isinstance(advice.best.moves[0], GoDown)
        costs = [option.cost for option in advice.options]
        assert costs == sorted(costs)
        assert len({option.moves for option in advice.options}) == len(costs)
        for option in advice.options:
            trial = game.copy()
            for move in option.moves:
                trial.apply(view.player, move)
            assert view.can_buy or isinstance(option.moves[-1], Discard)
            assert option.reasons
            assert all(reason.text("it") != reason.text() for reason in option.reasons)


def test_advice_depends_on_the_view_alone():
    views = [after_draw(ann, "7 7 7 2 9 K", "J Q") for ann in ["3h 4h 5h 6h 8h Th", "A A A K K 9"]]
    assert advise(views[0]) == advise(views[1]) == advise(View.from_json(views[0].to_json()))
    assert advise(views[0]) == advise(Game.from_view(views[0], seed=5).view("Ben"))


def test_going_out_has_no_rival():
    advice = advise(after_draw("3 4 5", "7 7 7", "J Q"))
    assert advice.text().splitlines() == [
        "Best: Go down with 7 7 7. Discard Q.",
        "  You go out, which ends the round.",
    ]


def test_it_says_why_it_throws_a_two_in_a_hopeless_fifth_round():
    ann, ben = "3 4 5 6 7 8 9 T J Q 2", "K K K K K A A A A A 9"
    game = stacked(ann, ben, "J 3 4", sets=ROUNDS[4].sets, max_buys=0)
    play(game, "draw; go down K K K K K / A A A A A; discard 9; draw")
    best = advise(game.view("Ann")).best
    assert best.moves == (Discard("2"),)
    assert best.reasons[0].text() == (
        "Even with the two you are six cards short of the contract, "
        "and it costs 20 points if you are caught with it."
    )
    assert best.reasons[-1].text() == "Ben is down with only one card left, and may soon go out."


def test_close_options_are_marked_and_grouped_and_only_those():
    twins = advise(after_draw("3 3 4 4 5", "7 7 8 8 K", "9 Q", sets=(4,)))
    assert [option.moves for option in twins.options[:2]] == [(Discard("Q"),), (Discard("K"),)]
    assert ["close" in kinds(option) for option in twins.options] == [True, True, False, False]
    assert (
        "  Discarding a king instead of a queen makes little difference."
        in twins.text().splitlines()
    )
    assert "Discard K" not in twins.text()
    clear = advise(after_draw("3 3 4 4 5 5", "7 7 7 8 8 8", "9 K", sets=(4,)))
    assert clear.options[1].cost > 1
    assert "close" not in kinds(clear.best)


def test_a_buy_is_weighed_against_letting_it_go():
    def advice(card):
        game = stacked("K K K K K 5 6", f"{card} 7 7 8 8 T T", "J Q", sets=(6,))
        play(game, f"draw; discard {card}")
        return advise(game.view("Ann"))

    assert [option.moves for option in advice("K").options] == [(Buy(),), ()]
    assert advice("K").text().startswith("Best: Buy K")
    assert advice("K").best.reasons[0].text() == "The card completes your contract."
    assert [option.moves for option in advice("A").options] == [(), (Buy(),)]
    assert advice("A").text("it").startswith("Mossa migliore: non comprare.")


def test_costs_are_in_the_points_of_the_house():
    def dearest(times):
        points = {rank: times * Rules().points[rank] for rank in Rank}
        view = after_draw("3 4 5 6", "Q Q Q K", "K J", sets=(6,), points=points)
        return advise(view).options[-1].cost

    assert dearest(10) == pytest.approx(10 * dearest(1), abs=0.6)
    assert dearest(1) > 1


def test_only_a_player_with_something_to_decide_gets_advice():
    game = stacked("3", "4", "J")
    for player, code in ("Ben", "must_draw"), ("Ann", "not_your_turn"), (None, "not_your_turn"):
        with refused(code, saying="Ben"):
            advise(game.view(player))
    over = play_game({"Ann": GreedyBot(), "Ben": GreedyBot()}, 1, Rules(rounds=ROUNDS[:1]))
    with refused("game_over"):
        advise(over.view("Ann"))
    with pytest.raises(TypeError):
        advise(game)


def test_advice_is_a_value_with_plain_data_in_each_language():
    advice = advise(after_draw("3 4 5 6 8 T", "7 7 7 2 9 K", "J Q"))
    copy = pickle.loads(pickle.dumps(advice))
    assert (copy, hash(copy), str(copy)) == (advice, hash(advice), advice.text())
    data = advice.to_dict(language="it")
    assert json.loads(json.dumps(data)) == data
    assert data["text"] == advice.text("it")
    last, reason = advice.options[-1], advice.options[-1].reasons[0]
    assert data["options"][-1]["moves"] == [move.to_dict() for move in last.moves]
    assert data["options"][-1]["cost"] == last.cost
    assert data["options"][-1]["reasons"][0] == {
        "kind": reason.kind,
        "details": reason.details,
        "text": reason.text("it"),
    }


def test_a_view_without_suits_gets_the_same_advice():
    def bare(cards):
        return Hand(Card(card.rank) for card in cards)

    game = stacked("3 4 5 6 8 T J Q", "7 7 7 2 9 9 9 K", "J Q")
    for script in "draw", "go down 7 7 2":
        play(game, script)
        view = game.view("Ben")
        table = tuple(Meld(bare(meld), meld.rank) for meld in view.table)
        advice = advise(attrs.evolve(view, hand=bare(view.hand), table=table))
        assert advice == advise(view)
        assert any(len(option.moves) > 1 for option in advice.options)


def among_experts(seed, players, move, player):
    bots = dict.fromkeys("ABCD"[:players], ExpertBot())
    host = Host(Game(bots, seed), bots)
    for _ in range(move):
        host.step()
    return advise(host.game.view(player)).text()


def test_it_says_what_going_down_would_cost_and_shows_that_option():
    lines = among_experts(100, 2, 54, "B").splitlines()
    assert lines[:6] == [
        "Best: Discard Q.",
        "  You could go down now, but on average waiting is 15.7 points better.",
        "  While you wait, the others cannot lay off their cards on your sets.",
        "  You keep two twos in your hand, and twos are wild.",
        "  Waiting leaves 96 points in your hand, against 44 if you go down.",
        "  If the round ends before you go down, you are Bazonga and your whole hand counts.",
    ]
    assert [line for line in lines if "behind" in line or "Discarding" in line] == [
        "2.1 points behind the best: Discard J.",
        "9.2 points behind the best: Discard 6.",
        "  Discarding an 8, a 5 or a 4 costs about as much as discarding a 6.",
        "15.7 points behind the best: Go down with 2 2 6 6. Discard Q.",
    ]


def test_it_says_what_laying_a_set_would_cost_and_never_keeps_aces_that_it_lays():
    text = among_experts(100, 2, 76, "A")
    assert text.startswith(
        "Best: Go down with 2 A A A. Discard 10.\n"
        "  You could also lay the set 7 7 7, but on average keeping it is 6.5 points better.\n"
    )
    assert "behind the best: Go down with 2 A A A. Lay the set 7 7 7. Discard 10." in text
    assert "aces" not in text


def test_a_buy_has_a_reason_about_this_card_and_this_hand():
    passed, bought = among_experts(101, 3, 185, "B"), among_experts(104, 2, 279, "A")
    assert "The card helps, but you would still be two cards short of the contract." in passed
    assert "You have only one buy left" in passed
    assert "The card makes a pair with your 4." in bought
    assert "15 of the 82 unseen cards would bring you nearer to the contract." in bought


def test_no_reason_speaks_of_a_discard_that_is_not_shown():
    assert not re.search(r"threes|a 3\b|\bB\b", among_experts(101, 3, 141, "A"))


def test_going_out_of_the_last_round_tells_the_gap_to_the_leader():
    view = after_draw("3 4 5", "7 7 7", "J Q")

    def advice(ann, ben):
        result = Scoreboard(["Ann", "Ben"], view.rules).record_round({"Ann": ann, "Ben": ben})
        return advise(attrs.evolve(view, results=(result,)))

    assert advice(0, 30).best.moves == advise(view).best.moves
    assert advice(0, 30).best.reasons[1].text() == (
        "The game ends too. Before this round is scored, Ann leads you by 30 points."
    )
    assert kinds(advice(30, 0).best) == ["out"]
