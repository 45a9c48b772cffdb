"""The web example. FastAPI is no dependency, so only a nox session of its own collects this."""

import importlib
import re
import sqlite3
import warnings
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from bazonga import Rules, Season
from bazonga.sheets import read_games
from tests.helpers import PLAYERS, ROOT, played

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # what FastAPI's own dependencies deprecate is not ours
    from fastapi.testclient import TestClient


@pytest.fixture
def phone(tmp_path, monkeypatch):
    monkeypatch.setenv("BAZONGA_DATABASE", str(tmp_path / "games.db"))
    monkeypatch.syspath_prepend(ROOT / "examples")
    client = TestClient(importlib.import_module("web_keeper").app)
    game = {"players": PLAYERS, "dealer": "Cy", "rules": {"out_bonus": 10}}
    assert client.post("/games", json=game).json()["id"] == 1
    return client


def act(phone, action, **arguments):
    answer = phone.post(f"/games/1/{action}", json=arguments)
    assert answer.status_code == 200, answer.text
    return answer.json()


def test_a_night_is_kept_through_the_routes(phone):
    act(phone, "enter", player="Cy", score="85B")
    assert act(phone, "enter", player="Ben", score="K+7+2")["waiting_for"] == ["Ann"]
    act(phone, "enter", player="Ann", score="out")
    assert act(phone, "finish_round")["dealer"] == "Ann"
    act(phone, "join", player="Dee")
    act(phone, "record_buy", player="Dee")
    assert act(phone, "undo")["redo"]["text"] == "Dee bought in round 2."
    act(phone, "correct_score", number=1, player="Cy", score="95B")
    act(phone, "leave", player="Ben")
    screen = act(phone, "end_early")
    assert screen["totals"] == {"Ann": -10, "Cy": 95, "Dee": 85, "Ben": 37}
    assert (screen["winners"], phone.get("/games/1").json()) == (["Ann"], screen)
    rematch = act(phone, "rematch")
    assert (rematch["id"], rematch["players"]) == (2, ["Ann", "Cy", "Dee"])
    assert "Ann, con una vittoria" in phone.get("/season?language=it").text
    assert "Cy held on" in phone.get("/games/1/page").text


def test_a_refusal_says_whose_box_to_mark_and_changes_nothing(phone):
    before = phone.get("/games/1").json()
    answer = phone.post("/games/1/enter?language=it", json={"player": "Ben", "score": "2"})
    (fault,) = answer.json()
    assert (answer.status_code, fault["player"], fault["details"]["score"]) == (422, "Ben", 2)
    assert fault["message"].startswith("Ben non può")
    assert phone.post("/games/1/adjust", json={"player": "Ben"}).status_code == 400
    assert phone.post("/games/1/save", json={"path": "x"}).status_code == 404
    assert phone.get(f"/games/{10**30}").status_code == 404
    assert phone.post("/games", json={"players": ["Ann"]}).json()[0]["code"] == "player_count"
    assert phone.get("/games/1").json() == before


def play_a_round(phone, ann="out", ben="37", cy="85B"):
    for player, score in zip(PLAYERS, (ann, ben, cy), strict=True):
        act(phone, "enter", player=player, score=score)
    return act(phone, "finish_round")


def code_of(answer):
    assert answer.status_code == 422, answer.text
    return answer.json()[0]["code"]


def test_a_corrected_score_stays_a_bazonga_unless_told_otherwise(phone):
    play_a_round(phone)
    (result,) = act(phone, "correct_score", number=1, player="Cy", score="95")["results"]
    assert (result["points"]["Cy"], result["bazongas"]) == (95, ["Cy"])
    screen = act(phone, "correct_score", number=1, player="Cy", score="95", bazonga=False)
    assert screen["results"][0]["bazongas"] == []


def test_a_tapped_two_is_a_card_and_not_two_points(phone):
    assert act(phone, "enter", player="Ben", score=["2"])["entered"]["Ben"]["points"] == 20
    act(phone, "set_rules", rules={"points": {"A": 11}})
    assert phone.get("/games/1/count", params={"cards": "A T 2"}).json() == {"points": 41}


def test_what_comes_twice_late_or_from_an_old_screen_is_refused(phone):
    seen = {"stamp": phone.get("/games/1").json()["stamp"]}
    buy = {"params": seen, "json": {"player": "Ben"}}
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda _: phone.post("/games/1/record_buy", **buy), range(8))
        assert sorted(answer.status_code for answer in answers) == [200] + [422] * 7
    screen = play_a_round(phone)
    late = phone.post("/games/1/enter?round=1", json={"player": "Ben", "score": "5"})
    undo, delete = phone.post("/games/1/undo", params=seen), phone.delete("/games/1", params=seen)
    assert [code_of(answer) for answer in (late, undo, delete)] == ["stale_version"] * 3
    assert (screen["buys_left"]["Ben"], phone.get("/games/1").json()) == (5, screen)


def test_every_phone_can_enter_a_score_at_once(phone):
    def enter(player, score):
        return phone.post("/games/1/enter?round=1", json={"player": player, "score": score})

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(enter, PLAYERS, ["0", "37", "85"]))
    assert act(phone, "finish_round")["totals"] == {"Ann": -10, "Ben": 37, "Cy": 85}


def test_the_screen_and_the_message_mock_alike(phone):
    play_a_round(phone, ben="90B")
    taunts = [line for result in play_a_round(phone)["results"] for line in result["taunts"]]
    message = phone.get("/games/1/message").json()["text"]
    assert len(set(taunts)) == 3
    assert [line for line in taunts if line in message] == taunts


def test_two_phones_start_one_rematch(phone):
    first, second = (act(phone, "rematch", title="Again", date="2026-12-26") for _ in range(2))
    assert first == second
    assert (first["occasion"], first["can_undo"]) == (
        {"title": "Again", "date": "2026-12-26"},
        False,
    )
    assert phone.get("/games/1").json()["rematch"] == 2
    phone.delete("/games/2")
    assert (phone.get("/games/2").status_code, act(phone, "rematch")["id"]) == (404, 3)
    assert [game["id"] for game in phone.get("/games").json()["games"]] == [3, 1]


def test_a_backup_adds_only_the_games_that_are_missing(phone):
    def restore(text):
        return phone.post("/season/restore", json={"backup": text})

    twins = Season([played(), played(), played(2)]).to_json()
    assert [restore(twins).json()["added"] for _ in range(2)] == [[2, 3, 4], []]
    backup = phone.get("/season/backup").text
    phone.delete("/games/3")
    assert code_of(restore(backup[:-20])) == "damaged_data"
    assert restore(backup).json()["added"] == [5]


def test_a_rename_reaches_the_right_rows_and_spares_the_others(phone):
    others = played(players=("Gigi", "Eva", "Ugo"))
    phone.post("/season/restore", json={"backup": Season([others, played()]).to_json()})
    act(phone, "record_buy", player="Ann")
    merge = phone.post("/season/rename", json={"old": "Gigi", "new": "Ann"})
    assert merge.json() == {"changed": [2]}
    assert phone.get("/games/2").json()["players"] == ["Ann", "Eva", "Ugo"]
    assert phone.get("/games/1").json()["can_undo"]
    assert phone.post("/season/rename", json={"old": "Ben", "new": "Cy"}).status_code == 422


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("path", ["/games/1/sheet", "/season/sheet"])
def test_a_spreadsheet_reads_back(phone, tmp_path, path, language):
    play_a_round(phone)
    totals = act(phone, "end_early")["totals"]
    (tmp_path / "sheet.csv").write_bytes(phone.get(path, params={"language": language}).content)
    (reading,) = read_games(tmp_path / "sheet.csv", rules=Rules(out_bonus=10))
    assert reading.board.totals == totals


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("set_occasion", {"date": "Christmas"}),
        ("set_rules", {"rules": 7}),
        ("enter", {"player": "Ben", "score": {"a": 1}}),
        ("enter", {"player": "Ben", "score": None}),
        ("correct_round", {"number": 1, "scores": []}),
        ("reseat", {"players": 3}),
    ],
)
def test_arguments_of_the_wrong_kind_are_refused(phone, action, arguments):
    assert phone.post(f"/games/1/{action}", json=arguments).status_code in (400, 422)


def test_the_database_of_the_last_release_opens(phone, tmp_path, monkeypatch):
    monkeypatch.setenv("BAZONGA_DATABASE", str(tmp_path / "old.db"))
    with closing(sqlite3.connect(tmp_path / "old.db")) as db, db:
        db.execute("CREATE TABLE games (id INTEGER PRIMARY KEY, board TEXT)")
        db.execute("INSERT INTO games VALUES (4, ?)", [played().to_json(history=True)])
    assert phone.post("/games/4/rematch").json()["id"] == 5


def test_each_label_of_the_page_has_its_italian_and_none_is_spare():
    folder = ROOT / "examples" / "web_keeper" / "static"
    scripts = "".join(path.read_text("utf-8") for path in folder.glob("*.js"))
    used = set(re.findall(r'\bt\(\s*"([^"]+)"', scripts))
    italian = (folder / "words.js").read_text("utf-8").partition("const ITALIAN")[2]
    assert used == set(re.findall(r'^  "([^"]+)":', italian, re.MULTILINE))
