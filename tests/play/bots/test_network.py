import json
from hashlib import sha256
from importlib.resources import files

import pytest

from bazonga.play import ExpertBot, GreedyBot, play_game
from bazonga.play.bots.network import INPUTS, expected_leads, read_layers
from bazonga.play.bots.outlook import Outlook, scene_inputs
from bazonga.play.bots.prospects import discards
from tests.play.bots.views import sample_views

WEIGHTS = files("bazonga.play.bots").joinpath("network.json").read_text("utf-8")
# A hand, and the lead after discarding its lowest card and its highest, as 0.1.0 gave them.
PINNED = [
    ("2s 3c 3s 4h 7d Ac", 59.355127, 69.184591),
    ("2c 5c 5c 6d 8c Th Qd Qd", 54.590148, 61.109194),
    ("2h 3h 4c 5d 6d 7c 8d 8s 9h Jh Qc Ks", -10.286727, -8.126836),
    ("2c 2s 3h 4s 5d 6d 6h 7c 9s Td Th Ks", 16.871762, 40.267083),
    ("2s 3c 3h 9c", 38.324142, 54.969348),
    ("2d 3h 3s 4c 4d 4h 6c 7c 7c 7d 7h 9s", 23.424533, 40.678560),
    ("2c 2d 2h 3h 3s 4c 4d 4d 4h 6c 7s Qh", 24.855688, 42.131271),
    ("2d 2d 3c 3d 4c 4s 5c 5h 9c 9d 9d 9s", 27.862747, 31.446481),
]


@pytest.fixture(scope="module")
def views():
    return sample_views()


def leads(views):
    found = []
    for outlook in map(Outlook, views):
        endings = [ending for _, ending in discards(outlook.now)]
        found += expected_leads(outlook, [endings[0], endings[-1]])
    return found


def pinned_leads():
    return pytest.approx([lead for _, *pair in PINNED for lead in pair], abs=1e-5)


def test_the_network_gives_the_leads_that_it_gave(views):
    assert [str(view.hand) for view in views] == [hand for hand, *_ in PINNED]
    assert leads(views) == pinned_leads()


@pytest.mark.parametrize(
    "name", ["known_in_other_hands", "rivals_discarded_it", "rivals_last_discarded_lower"]
)
def test_each_input_that_tracks_the_others_counts_in_those_leads(views, name, monkeypatch):
    def blinded(outlook, holding, inputs=Outlook.rank_inputs):
        named = zip(INPUTS["rank"], inputs(outlook, holding), strict=True)
        return [0 if each == name else value for each, value in named]

    monkeypatch.setattr(Outlook, "rank_inputs", blinded)
    assert leads(views) != pinned_leads()


def test_a_seed_gives_the_expert_the_same_game_on_every_python():
    # This game has a tie that sum() broke one way up to Python 3.11, and the other way after.
    bots = {"Ann": ExpertBot(), **{name: GreedyBot() for name in ["Ben", "Cy", "Dee"]}}
    game = play_game(bots, seed=4)
    moves = repr([(player, str(move)) for player, move in game.history])
    assert game.scoreboard.totals == {"Ann": 59, "Ben": 388, "Cy": 383, "Dee": 208}
    assert sha256(moves.encode()).hexdigest()[:16] == "1ac50f91a02a15c8"


def test_every_input_has_a_name_and_a_weight(views):
    outlook = Outlook(views[0])
    scene, rank, whole = map(len, INPUTS.values())
    assert len(scene_inputs(views[0])) == scene
    assert len(outlook.rank_inputs(outlook.now.holdings()[0])) == rank
    assert len(outlook.whole_inputs(outlook.now._replace(is_down=False))) == whole
    assert len(outlook.whole_inputs(outlook.now._replace(is_down=True))) == whole
    first, second, *_ = read_layers(WEIGHTS)
    assert (len(first[0][1]), len(second[0][1])) == (scene + rank, scene + len(first) + whole)


@pytest.mark.parametrize("part", INPUTS)
def test_weights_for_other_inputs_are_refused(part):
    weights = json.loads(WEIGHTS)
    weights["inputs"][part].reverse()
    with pytest.raises(RuntimeError, match=f"other {part} inputs"):
        read_layers(json.dumps(weights))
