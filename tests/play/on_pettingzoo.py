"""The PettingZoo example, which needs that package: pytest tests/play/on_pettingzoo.py."""

import random
import runpy

import pytest
from pettingzoo.test import api_test, seed_test

from tests.helpers import ROOT

EXAMPLE = runpy.run_path(str(ROOT / "examples" / "pettingzoo_env.py"))
ACTIONS, BazongaEnv = EXAMPLE["ACTIONS"], EXAMPLE["BazongaEnv"]

# PettingZoo warns about any observation with a mask, except in its own games.
pytestmark = pytest.mark.filterwarnings("ignore:Observation.*:UserWarning")


@pytest.mark.parametrize("players", [2, 4])
def test_the_environment_keeps_to_the_api(players):
    api_test(BazongaEnv(players), num_cycles=5_000)


def test_a_seed_repeats_a_game():
    seed_test(BazongaEnv, num_cycles=500)


def test_a_seed_also_repeats_the_games_after_it():
    def deals():
        env = BazongaEnv()
        for seed in [1, None, None]:
            env.reset(seed=seed)
            yield env.host.game.view("player_0").hand

    assert list(deals()) == list(deals())
    assert len(set(deals())) == 3


def test_masked_actions_play_a_whole_game_whose_rewards_add_up_to_the_score():
    env, rng, rewards = BazongaEnv(3), random.Random(1), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        observation, reward, is_over, _, _ = env.last()
        rewards[agent] = rewards.get(agent, 0) + reward
        env.step(None if is_over else rng.choice(observation["action_mask"].nonzero()[0]))
    game = env.host.game
    totals = game.scoreboard.totals
    average = sum(totals.values()) / 3
    assert rewards == pytest.approx({name: (average - n) / 100 for name, n in totals.items()})
    assert len({move.to_dict()["kind"] for _, move in game.history}) == 6
    assert (game.is_over, len(ACTIONS)) == (True, 135)


def test_an_action_outside_the_mask_is_refused():
    with pytest.raises(ValueError, match="mask"):
        BazongaEnv().step(1)
