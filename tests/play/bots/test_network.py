from hashlib import sha256

from bazonga.play import ExpertBot, GreedyBot, advise, play_game
from tests.play.bots.views import sample_views

# A hand, and the costs of its best options by the shipped weights.
PINNED = [
    ("2s 3c 3s 4h 7d Ac", [0.0, 2.3, 2.5, 3.4, 4.5, 4.6]),
    ("2c 5c 5c 6d 8c Th Qd Qd", [0.0, 0.1, 0.3, 0.3, 1.4, 1.8]),
    ("2h 3h 4c 5d 6d 7c 8d 8s 9h Jh Qc Ks", [0.0, 1.3, 1.4, 2.2, 3.5, 3.7]),
    ("2c 2s 3h 4s 5d 6d 6h 7c 9s Td Th Ks", [0.0, 1.4, 1.7, 1.8, 3.6, 3.8]),
    ("2s 3c 3h 9c", [0.0]),
    ("2d 3h 3s 4c 4d 4h 6c 7c 7c 7d 7h 9s", [0.0, 0.2, 6.1, 12.5, 15.8, 17.3]),
    ("2c 2d 2h 3h 3s 4c 4d 4d 4h 6c 7s Qh", [0.0, 0.0, 0.5, 10.1, 15.5, 17.7]),
    ("2d 2d 3c 3d 4c 4s 5c 5h 9c 9d 9d 9s", [0.0, 0.5, 0.5, 0.8, 2.2, 2.3]),
]


def test_the_network_gives_the_estimates_that_it_gave():
    found = [
        (str(view.hand), [option.cost for option in advise(view).options[:6]])
        for view in sample_views()
    ]
    assert found == PINNED


def test_a_seed_gives_the_expert_the_same_game_on_every_python():
    # This game has a tie that sum() broke one way up to Python 3.11, and the other way after.
    bots = {"Ann": ExpertBot(), **{name: GreedyBot() for name in ["Ben", "Cy", "Dee"]}}
    game = play_game(bots, seed=4)
    moves = repr([(player, str(move)) for player, move in game.history])
    assert game.scoreboard.totals == {"Ann": 59, "Ben": 388, "Cy": 383, "Dee": 208}
    assert sha256(moves.encode()).hexdigest()[:16] == "1ac50f91a02a15c8"
