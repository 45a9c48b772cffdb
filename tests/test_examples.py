from bazonga import Scoreboard, taunt
from tests.helpers import GAME, PLAYERS, ROOT, played, run_python

SCOREKEEPER = ROOT / "examples" / "scorekeeper.py"


def entries(rounds):
    return "".join(
        "score\n"
        + "".join(f"{n}{'B' * (name in marked)}\n" for name, n in zip(PLAYERS, points, strict=True))
        for points, marked in rounds
    )


def test_the_scorekeeper_keeps_a_game_across_two_runs(tmp_path):
    path = tmp_path / "game.json"
    slips = "help\nbuy Di\nbuy Cy\nunbuy Cy\nscore\n0\n0\n5\nblocked\n4\n\nK 7 2\n5\nundo\n"
    first = run_python(SCOREKEEPER, path, typed="Ann\nAnn, Ben, Cy\n" + slips + entries(GAME[:2]))
    assert (first.returncode, first.stderr, Scoreboard.load(path)) == (0, "", played(2))
    for words in ["not 1", "There is no player 'Di'", "Only one player", "(blocked)", taunt("Cy")]:
        assert words in first.stdout

    second = run_python(SCOREKEEPER, path, typed="buy Ben\n" + entries(GAME[2:]) + "quit\n")
    assert "Round 3, two sets of four, Cy deals" in second.stdout
    assert "Winner: Ann with 144." in second.stdout
    assert Scoreboard.load(path).buys_left("Ben") == 5


def test_the_scorekeeper_leaves_a_damaged_file_alone(tmp_path):
    (tmp_path / "game.json").write_text("{")
    done = run_python(SCOREKEEPER, tmp_path / "game.json", typed="Ann, Ben\n")
    assert (done.returncode, (tmp_path / "game.json").read_text()) == (2, "{")
    assert "damaged" in done.stderr


def test_the_typed_program_runs():
    done = run_python(ROOT / "tests" / "typing" / "user_program.py")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_scorekeeper_follows_a_real_table(tmp_path):
    commands = """Ann, Ben, Cy
        dealer Cy
        enter Cy, 85B
        enter Ben, K 7 2
        enter Ann, out
        finish
        join Dee
        correct 1, Cy, 95
        adjust Ann, many
        adjust Ann, -10, out in one turn
        seats Dee, Ann, Ben, Cy
        rename Dee, Di
        leave Cy
        undo
        redo
        end
        rematch
        season
    """
    done = run_python(SCOREKEEPER, tmp_path / "game.json", "--language", "it", typed=commands)
    assert (done.returncode, done.stderr) == (0, "")
    for words in ["whole numbers", "Cy ha lasciato il tavolo.", "95,0", "Ann, con una vittoria"]:
        assert words in done.stdout
    assert Scoreboard.load(tmp_path / "game.json") == Scoreboard(["Di", "Ann", "Ben"], dealer="Ann")
