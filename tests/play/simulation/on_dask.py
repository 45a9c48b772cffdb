"""Dask is no dependency, so only its own nox session collects this file."""

import pytest
from distributed import Client

from bazonga.play import BotError, ExpertBot, RandomBot, simulate
from tests.play.simulation.test_simulation import Cheat

pytestmark = pytest.mark.filterwarnings("default")


def test_a_cluster_gives_the_same_report_and_the_same_errors():
    bots = {"Ann": ExpertBot(), "Ben": RandomBot()}
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        assert simulate(bots, 30, executor=client.get_executor()) == simulate(bots, 30)
        with pytest.raises(BotError, match="Ben failed") as caught:
            simulate({**bots, "Ben": Cheat()}, 30, executor=client.get_executor())
        assert caught.value.seed == 10**9
