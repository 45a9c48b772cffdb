import json
import pickle

import pytest

from bazonga import ROUNDS, Rank, Rules
from bazonga.play import Buy, Discard, ExpertBot, Game, GreedyBot, View, advise, play_game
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


@pytest.mark.parametrize("seed", range(12))
def test_the_best_option_is_the_experts_and_the_rest_are_legal_and_ranked(seed):
    for game, view in decisions(house_game(seed), seed):
        advice = advise(view)
        assert (advice.best.moves, advice.best.cost) == (experts_choice(game, view), 0)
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


def test_it_says_when_options_are_too_close_to_call_and_only_then():
    twins = advise(after_draw("3 3 4 4 5", "7 7 8 8 K", "9 Q", sets=(4,)))
    assert [option.moves for option in twins.options[:2]] == [(Discard("Q"),), (Discard("K"),)]
    assert ["close" in kinds(option) for option in twins.options] == [True, True, False, False]
    assert "too close to call" in twins.text()
    clear = advise(after_draw("3 3 4 4 5 5", "7 7 7 8 8 8", "9 K", sets=(4,)))
    assert clear.options[1].cost > 1
    assert "too close" not in clear.text()


def test_a_buy_is_weighed_against_letting_it_go():
    def advice(card):
        game = stacked("K K K K K 5 6", f"{card} 7 7 8 8 T T", "J Q", sets=(6,))
        play(game, f"draw; discard {card}")
        return advise(game.view("Ann"))

    assert [option.moves for option in advice("K").options] == [(Buy(),), ()]
    assert advice("K").text().startswith("Best: Buy K")
    assert advice("K").best.reasons[0].text() == "The card completes your contract."
    assert [option.moves for option in advice("A").options] == [(), (Buy(),)]
    assert advice("A").text("it").startswith("La scelta migliore: Non comprare.")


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
