import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from bazonga.play.bots.network import expected_leads
from bazonga.play.bots.outlook import Outlook
from bazonga.play.bots.prospects import discards, pass_or_buy
from tests.play.bots.views import sample_views
from training import fitting
from training.train_expert import Schedule, train


def test_the_sums_in_numpy_and_in_pure_python_agree():
    network = fitting.load(fitting.SHIPPED)
    for outlook in map(Outlook, sample_views()):
        prospects = [ending for _, ending in discards(outlook.now)]
        prospects += pass_or_buy(outlook.now, prospects[0].discard)
        estimates = fitting.estimates(network, fitting.Inputs.of(outlook, prospects))
        in_points = [fitting.UNIT * estimate for estimate in estimates]
        assert in_points == pytest.approx(expected_leads(outlook, prospects), abs=1e-3)


def test_the_shipped_weights_are_saved_as_they_were_loaded(tmp_path):
    shipped = fitting.SHIPPED.read_text("utf-8")
    fitting.save(fitting.load(fitting.SHIPPED), tmp_path / "copy", json.loads(shipped)["made"])
    assert (tmp_path / "copy").read_text("utf-8") == shipped


def test_a_tiny_run_saves_weights_that_a_later_run_goes_on_from(tmp_path):
    shipped, path, saved = fitting.SHIPPED.read_bytes(), tmp_path / "network.json", []
    with ThreadPoolExecutor(1) as pool:
        for done in 0, 1:
            train(Schedule(generations=done + 1, done=done, games=1, steps=20), path, pool)
            saved.append(json.loads(path.read_text("utf-8")))
    assert "1 of 1 generations of 1 games" in saved[0]["made"]
    assert "resumed after generation 1" in saved[1]["made"]
    before, after = (weights["layers"][-1][0][1] for weights in saved)
    assert before != after == pytest.approx(before, abs=0.5)
    assert fitting.SHIPPED.read_bytes() == shipped
