import pytest

from bazonga.play import describe, review
from tests.play.helpers import play, stacked


@pytest.fixture
def game():
    game = stacked("3 4 5 6", "7c 7d 7h 7s", "J 9d")
    play(game, "draw; go down 7c 7d 7h; discard 7s")
    return game


@pytest.fixture
def saved(game, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(game.to_json())
    return path


@pytest.mark.parametrize(
    ("language", "summary"),
    [
        ("en", "Ben made one mistake, which cost about {:.0f} points."),
        ("it", "Ben ha fatto un errore, costato circa {:.0f} punti."),
    ],
)
def test_review_sums_up_and_then_tells_each_mistake(bazonga, game, saved, language, summary):
    (mistake,) = review(game, "Ben")
    text = f"{summary.format(mistake.cost)}\n\n{mistake.text(language)}\n"
    assert bazonga("review", saved, "--player", "Ben", "--language", language) == (0, text, "")


def test_review_says_when_it_finds_nothing(bazonga, saved):
    out = bazonga("review", saved, "--player", "Ann")[1]
    assert out == "No mistake was found in the play of Ann.\n"


def test_review_lists_missed_buys_only_when_asked(bazonga, saved):
    game = stacked("K K K K K 5 6", "K 7 7 8 8 T T", "J Q", sets=(6,))
    play(game, "draw; discard K; draw")
    saved.write_text(game.to_json())
    (missed,) = review(game, "Ann", passed_buys=True)
    assert missed.text() in bazonga("review", saved, "--player", "Ann", "--passed-buys")[1]
    assert "No mistake" in bazonga("review", saved, "--player", "Ann")[1]


def test_review_refuses_bad_input_with_a_message(bazonga, saved, tmp_path):
    (other := tmp_path / "other.json").write_text('{"decks": 3}')
    for arguments, words in [
        ([saved], "--player"),
        ([saved, "--player", "Zed"], "Zed"),
        ([tmp_path / "missing.json", "--player", "Ben"], "missing.json"),
        ([other, "--player", "Ben"], "bazonga-game"),
        ([saved, "--player", "Ben", "--rules", other], "other rules"),
    ]:
        code, out, err = bazonga("review", *arguments)
        assert (code, out) == (2, "")
        assert words in err


def test_a_hint_has_the_sentences_of_describe_in_either_language(bazonga, game):
    view, moves = game.at(2).view("Ben"), review(game, "Ben")[0].better
    arguments = ["hint", "7 9", "--down", "--table", "7 7 7", "--language"]
    for language in "en", "it":
        assert bazonga(*arguments, language)[1].splitlines()[1:3] == [
            f"{number}. {describe(move, view, language)}" for number, move in enumerate(moves, 1)
        ]


def test_a_hint_and_its_faults_are_wholly_in_italian(bazonga):
    assert bazonga("hint", "6 6 8 8 2 K", "--round", 2, "--language", "it")[1].splitlines()[:4] == [
        "Il round 2 richiede un set di quattro.",
        "Non puoi ancora calare: serve un'altra carta.",
        "1. Scarta un 2.",
        "Ti restano 38 punti.",
    ]
    assert bazonga("hint", "K x", "--language", "it")[2].startswith("bazonga: La mano: ")
    assert "almeno due carte" in bazonga("hint", "K", "--language", "it")[2]
