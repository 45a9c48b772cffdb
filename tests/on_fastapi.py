"""The web example. FastAPI is no dependency, so only a nox session of its own collects this."""

import runpy
import warnings

import pytest

from tests.helpers import PLAYERS, ROOT

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # what FastAPI's own dependencies deprecate is not ours
    from fastapi.testclient import TestClient


@pytest.fixture
def phone(tmp_path, monkeypatch):
    monkeypatch.setenv("BAZONGA_DATABASE", str(tmp_path / "games.db"))
    client = TestClient(runpy.run_path(ROOT / "examples" / "web_keeper.py")["app"])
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
    assert fault["message"].startswith("Ben non può fare 2")
    assert phone.post("/games/1/adjust", json={"player": "Ben"}).status_code == 400
    assert phone.post("/games/1/save", json={"path": "x"}).status_code == 404
    assert phone.get(f"/games/{10**30}").status_code == 404
    assert phone.post("/games", json={"players": ["Ann"]}).json()[0]["code"] == "player_count"
    assert phone.get("/games/1").json() == before
