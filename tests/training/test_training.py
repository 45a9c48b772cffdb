import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from bazonga.play import Discard, advise
from tests.play.bots.views import sample_views
from training import fitting
from training.train_expert import Learner, Schedule, train


class Spy(Learner):
    """Notes the inputs of the choice that it is given."""

    def pick(self, outlook, prospects):
        self.inputs = fitting.Inputs.of(outlook, prospects)
        return 0


def inputs_for(view):
    spy = Spy(None, random.Random(1))
    spy.choose(view)
    return spy.inputs


def discard_views():
    views = [view for view in sample_views() if isinstance(view.legal_moves[0], Discard)]
    assert len(views) > 2
    return views


def test_the_sums_in_numpy_and_in_pure_python_agree():
    network = fitting.load(fitting.SHIPPED)
    for view in discard_views():
        leads = fitting.estimates(network, inputs_for(view))
        costs = sorted(fitting.UNIT * (max(leads) - lead) for lead in leads)
        assert costs == pytest.approx([each.cost for each in advise(view).options], abs=0.051)


def test_every_input_has_a_name_and_a_weight():
    names = json.loads(fitting.SHIPPED.read_text("utf-8"))["inputs"]
    scene, rank, whole = (len(names[part]) for part in ["scene", "rank", "whole"])
    for view in discard_views():
        assert [part.shape[-1] for part in inputs_for(view)] == [scene, rank, whole]
    first, second, *_ = fitting.load(fitting.SHIPPED)
    assert (len(first), len(second)) == (scene + rank + 1, scene + first.shape[1] + whole + 1)


@pytest.mark.parametrize("part", ["scene", "rank", "whole"])
def test_weights_for_other_inputs_are_refused(part, tmp_path):
    weights = json.loads(fitting.SHIPPED.read_text("utf-8"))
    weights["inputs"][part].reverse()
    (tmp_path / "other.json").write_text(json.dumps(weights))
    with pytest.raises(RuntimeError, match=f"other {part} inputs"):
        fitting.load(tmp_path / "other.json")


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
