"""The web example. FastAPI is no dependency, so only a nox session of its own collects this."""

import importlib
import json
import mimetypes
import re
import shutil
import sqlite3
import sys
import uuid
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

APP = ROOT / "examples" / "web_keeper"
WITHOUT_IDS = ROOT / "tests" / "data" / "released" / "0.3.0"
WITH_IDS = ROOT / "tests" / "data" / "released" / "0.4.0"


@pytest.fixture
def connect(tmp_path, monkeypatch):
    """Makes clients of the app. By default they are on the server's own computer."""
    monkeypatch.setenv("BAZONGA_DATABASE", str(tmp_path / "games.db"))
    monkeypatch.setattr(sys, "argv", ["uvicorn"])
    monkeypatch.syspath_prepend(ROOT / "examples")
    app = importlib.import_module("web_keeper").app

    def connect(host="127.0.0.1", address="127.0.0.1"):
        return TestClient(app, base_url=f"http://{host}:8000", client=(address, 50_000))

    return connect


@pytest.fixture
def phone(connect):
    client = connect()
    assert start(client, PLAYERS, dealer="Cy", rules={"out_bonus": 10}) == 1
    return client


def change(seen=None, **arguments):
    """The body of a request. ``seen`` maps each path to the value that the phone saw."""
    seen = [{"path": path, "value": value} for path, value in (seen or {}).items()]
    return {"id": uuid.uuid4().hex, "arguments": arguments, "seen": seen}


def start(phone, players, **others):
    return phone.post("/games", json=change(players=players, **others)).json()["game"]["number"]


def send(phone, action, game=1, seen=None, **arguments):
    return phone.post(f"/games/{game}/{action}", json=change(seen, **arguments))


def act(phone, action, game=1, seen=None, **arguments):
    answer = send(phone, action, game, seen, **arguments)
    assert answer.status_code == 200, answer.text
    return answer.json()["game"]


def play_a_round(phone, ann="out", ben="37", cy="85B"):
    for player, score in zip(PLAYERS, (ann, ben, cy), strict=True):
        act(phone, "enter", player=player, score=score)
    return act(phone, "finish_round")


def add_finished(phone, date, **scores):
    game = start(phone, list(scores), occasion={"date": date})
    for player, score in scores.items():
        act(phone, "enter", game, player=player, score=score)
    act(phone, "finish_round", game)
    act(phone, "end_early", game)


def code_of(answer):
    assert answer.status_code == 422, answer.text
    return answer.json()["violations"][0]["code"]


def rename(phone, old, new):
    return phone.post("/season/rename", json=change(old=old, new=new))


def restore(phone, content):
    answer = phone.post("/backup", content=content)
    assert answer.status_code == 200, answer.text
    return answer.json()["added"]


def use_database(monkeypatch, path):
    monkeypatch.setenv("BAZONGA_DATABASE", str(path))


# A game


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
    assert (rematch["number"], rematch["players"]) == (2, ["Ann", "Cy", "Dee"])
    assert "Ann, con una vittoria" in phone.get("/season/page?language=it").text
    assert "Cy held on" in phone.get("/games/1/page").text


def test_a_refusal_says_whose_box_to_mark_and_changes_nothing(phone):
    before = phone.get("/games/1").json()
    answer = phone.post("/games/1/enter?language=it", json=change(player="Ben", score="2"))
    (fault,) = answer.json()["violations"]
    assert (answer.status_code, fault["player"], fault["details"]["score"]) == (422, "Ben", 2)
    assert fault["message"].startswith("Ben non può")
    assert phone.get(f"/games/{10**30}").status_code == 404
    assert code_of(phone.post("/games", json=change(players=["Ann"]))) == "player_count"
    assert phone.get("/games/1").json() == before


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("save", {"path": "x"}),
        ("adjust", {"player": "Ben"}),
        ("record_buy", {"player": "\ud83d"}),
        ("set_occasion", {"date": "Christmas"}),
        ("set_rules", {"rules": 7}),
        ("set_rules", {"rules": {"points": []}}),
        ("enter", {"player": "Ben", "score": {"a": 1}}),
        ("enter", {"player": "Ben", "score": None}),
        ("correct_round", {"number": 1, "marks": ["Ben"]}),
        ("correct_round", {"number": -1}),
        ("correct_adjustments", {"player": ["Ben"], "points": 1}),
        ("reseat", {"players": 3}),
        ("rematch", {"date": 3}),
    ],
)
def test_arguments_of_the_wrong_kind_are_refused(phone, action, arguments):
    before = play_a_round(phone)
    body = json.dumps(change(**arguments))
    headers = {"Content-Type": "application/json"}
    assert phone.post(f"/games/1/{action}", content=body, headers=headers).status_code in (400, 422)
    assert phone.get("/games/1").json() == before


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


def test_the_screen_and_the_message_mock_alike(phone):
    play_a_round(phone, ben="90B")
    taunts = [line for result in play_a_round(phone)["results"] for line in result["taunts"]]
    message = phone.get("/games/1/message").json()["text"]
    assert len(set(taunts)) == 3
    assert [line for line in taunts if line in message] == taunts


def test_two_phones_start_one_rematch(phone):
    first, second = (act(phone, "rematch", date="2026-12-26") for _ in range(2))
    assert first == second
    assert (first["occasion"]["date"], first["can_undo"]) == ("2026-12-26", False)
    assert phone.get("/games/1").json()["rematch"] == {"number": 2, "is_over": False}
    act(phone, "delete", 2)
    assert (phone.get("/games/2").status_code, act(phone, "rematch")["number"]) == (404, 3)


@pytest.mark.parametrize(("language", "heading"), [("en", "Total"), ("it", "Totale")])
@pytest.mark.parametrize("path", ["/games/1/sheet", "/season/sheet"])
def test_a_spreadsheet_is_in_its_language_and_reads_back(phone, tmp_path, path, language, heading):
    play_a_round(phone)
    totals = act(phone, "end_early")["totals"]
    answer = phone.get(path, params={"language": language})
    assert re.search(rf"\b{heading}\b", answer.text)
    (tmp_path / "sheet.csv").write_bytes(answer.content)
    (reading,) = read_games(tmp_path / "sheet.csv", rules=Rules(out_bonus=10))
    assert reading.board.totals == totals


# Several phones


@pytest.mark.parametrize(
    ("path", "arguments"),
    [
        ("/games/1/record_buy", {"player": "Ben"}),
        ("/games/1/adjust", {"player": "Ben", "points": 5}),
        ("/games", {"players": ["Eva", "Ugo"]}),
        ("/season/rename", {"old": "Ben", "new": "Benny"}),
    ],
)
def test_a_repeat_is_answered_but_not_applied_again(phone, path, arguments):
    body = change(**arguments)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: phone.post(path, json=body), range(8)))
    assert {(answer.status_code, answer.text) for answer in answers} == {(200, answers[0].text)}
    games = phone.get("/games").json()["in_play"]
    assert len(games) + len(phone.get("/games/1/history").json()["actions"]) == 2


def test_a_change_that_was_refused_stays_refused(phone):
    act(phone, "enter", player="Ann", score="0")
    body = change(player="Ben", score="0")
    assert code_of(phone.post("/games/1/enter", json=body)) == "several_went_out"
    act(phone, "clear_entry", player="Ann")
    assert phone.post("/games/1/trial/enter", json=body).status_code == 200
    assert code_of(phone.post("/games/1/enter", json=body)) == "several_went_out"
    assert phone.get("/games/1").json()["entered"] == {}


def test_every_phone_can_enter_a_score_and_buy_at_once(phone):
    def enter_and_buy(player, score):
        seen = {("round_number",): 1, ("entered", player): None}
        act(phone, "enter", seen=seen, player=player, score=score)
        act(phone, "record_buy", seen={("buys_left", player): 6}, player=player)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(enter_and_buy, PLAYERS, ["0", "37", "85"]))
    screen = act(phone, "finish_round")
    assert screen["totals"] == {"Ann": -10, "Ben": 37, "Cy": 85}
    assert screen["buys_left"] == dict.fromkeys(PLAYERS, 5)


def test_only_a_change_to_what_is_overwritten_refuses(phone):
    stamp = {("stamp",): phone.get("/games/1").json()["stamp"]}
    no_entry = {("round_number",): 1, ("entered", "Ben"): None}
    act(phone, "enter", player="Ben", score="85B")
    act(phone, "enter", seen=no_entry, player="Ben", score="85B")  # the very same does no harm
    answer = send(phone, "enter", seen=no_entry, player="Ben", score="73")
    assert answer.json()["violations"][0]["message"] == "Ben already has 85B."
    assert answer.json()["values"] == [1, {"score": 85, "bazonga": True, "points": 85}]

    screen = play_a_round(phone)
    late = send(phone, "clear_entry", seen=no_entry, player="Ben")
    answers = [late, send(phone, "undo", seen=stamp), send(phone, "delete", seen=stamp)]
    assert [code_of(answer) for answer in answers] == ["stale_version"] * 3
    assert phone.get("/games/1").json() == screen


# The lists and the season


def test_games_are_listed_by_date_and_none_in_play_drops_out(phone):
    for day in [*range(10, 22), 5, 25]:
        add_finished(phone, f"2026-01-{day:02}", Ann=0, Ben=9)
    add_finished(phone, None, Ann=0, Ben=9)
    start(phone, PLAYERS)
    games = phone.get("/games?count=3").json()
    assert [game["number"] for game in games["in_play"]] == [17, 1]
    assert [game["number"] for game in games["past"]] == [16, 15, 13]
    assert games["has_more"]
    assert phone.get("/games?count=15").json()["past"][-1]["occasion"]["date"] == "2026-01-05"


def test_an_old_game_makes_no_false_streak_and_a_year_has_its_own_season(phone):
    add_finished(phone, "2025-12-01", Ann=0, Ben=9)
    add_finished(phone, "2026-01-03", Ann=0, Ben=9)
    add_finished(phone, "2025-12-02", Ann=9, Ben=0)
    season = phone.get("/season").json()
    streaks = [each["value"] for each in season["records"] if each["kind"] == "winning_streak"]
    assert (streaks, season["years"], season["players"]) == ([1], [2026, 2025], [*PLAYERS])
    assert phone.get("/season?year=2025").json()["games"] == 2
    assert len(Season.from_json(phone.get("/season/file?year=2026").text).boards) == 1


def test_the_season_is_worked_out_again_only_after_a_change_that_it_shows(phone):
    screen = sys.modules["web_keeper.season"].screen
    add_finished(phone, "2026-01-03", Ann=0, Ben=9)

    def is_worked_out_after(action, game=1, **arguments):
        phone.get("/season")
        act(phone, action, game, **arguments)
        misses = screen.cache_info().misses
        season = phone.get("/season").json()
        was_worked_out = screen.cache_info().misses > misses
        screen.cache_clear()
        assert season == phone.get("/season").json()
        return was_worked_out

    assert not is_worked_out_after("record_buy", player="Ann")
    for player, score in zip(PLAYERS, ["0", "37", "85B"], strict=True):
        assert not is_worked_out_after("enter", player=player, score=score)
    assert not is_worked_out_after("finish_round")
    assert not is_worked_out_after("set_rules", rules={"bazonga_penalty": 25})
    assert not is_worked_out_after("adjust", player="Ben", points=5)
    assert is_worked_out_after("join", player="Dee")
    assert is_worked_out_after("rename", old="Ann", new="Anna")
    assert is_worked_out_after("set_occasion", date="2025-05-05")
    assert is_worked_out_after("end_early")
    assert is_worked_out_after("undo")
    assert is_worked_out_after("adjust", 2, player="Ann", points=20)
    assert is_worked_out_after("rematch", 2)
    assert is_worked_out_after("delete")


def test_a_merge_reaches_the_right_games_and_keeps_their_history(phone):
    add_finished(phone, "2020-01-01", Gigi=0, Eva=9)
    act(phone, "record_buy", player="Ann")
    before = phone.get("/games/1").json()
    assert rename(phone, "gigi", "Ann").status_code == 200
    assert phone.get("/games/2").json()["players"] == ["Ann", "Eva"]
    assert len(phone.get("/games/2/history").json()["actions"]) == 5
    assert code_of(rename(phone, "Ben", "Cy")) == "duplicate_name"
    assert phone.get("/games/1").json() == before


# Backups


def test_a_backup_adds_only_the_games_that_are_missing(phone):
    play_a_round(phone)
    act(phone, "rematch")
    for _ in range(2):
        add_finished(phone, "2026-01-01", Gigi=0, Eva=9)
    backup = phone.get("/backup").content
    act(phone, "set_occasion", title="Natale")
    act(phone, "record_buy", player="Ann")
    rename(phone, "Gigi", "Ann")
    assert restore(phone, backup) == 0

    rematch = phone.get("/games/2").json()
    for game in 2, 3:
        act(phone, "delete", game)
    assert [restore(phone, b"\xef\xbb\xbf" + backup) for _ in range(2)] == [2, 0]
    assert phone.get("/games/2").json()["stamp"] == rematch["stamp"]
    first = phone.get("/games/1").json()
    assert (first["occasion"]["title"], first["rematch"]["number"]) == ("Natale", 2)


def test_a_backup_moves_games_whole_to_another_database(phone, tmp_path, monkeypatch):
    play_a_round(phone)
    act(phone, "undo")
    act(phone, "rematch")
    backup = phone.get("/backup")
    history = phone.get("/games/1/history").json()
    use_database(monkeypatch, tmp_path / "other.db")
    start(phone, ["Eva", "Ugo"])
    assert restore(phone, backup.content) == 2
    moved = phone.get("/games/2").json()
    assert (moved["can_redo"], moved["rematch"]["number"]) == (True, 3)
    assert phone.get("/games/2/history").json() == history
    assert phone.get("/backup").json()["games"][1:] == backup.json()["games"]


@pytest.mark.parametrize(
    "content",
    [b"", b"Round,Ann\n1,0\n", b"\x89PNG\r\n\x1a\n\0", b"[]", b"{}", b"[" * 100_000, b"9" * 5_000],
    ids=lambda content: ascii(content[:5]),
)
def test_another_kind_of_file_is_not_a_backup(phone, content):
    answer = phone.post("/backup", content=content)
    detail = "This is not a Bazonga backup. Nothing was changed."
    assert (answer.status_code, answer.json()) == (400, {"detail": detail})


def test_a_damaged_or_oversized_backup_changes_nothing(phone):
    start(phone, ["Eva", "Ugo"])
    backup = phone.get("/backup").json()
    for game in 1, 2:
        act(phone, "delete", game)
    assert "later version" in phone.post("/backup", json={**backup, "version": 2}).text
    assert "damaged" in phone.post("/backup", content=json.dumps(backup)[:-9]).text
    padded = json.dumps(backup).encode() + b" " * 50_000_000
    assert phone.post("/backup", content=padded).status_code == 413
    assert phone.post("/backup", content=iter([json.dumps(backup).encode()])).status_code == 413
    assert phone.post("/games", json=change(players=["A" * 10**6, "B"])).status_code == 413
    backup["games"][1]["board"]["players"] = ["Eva", "Eva"]
    assert phone.post("/backup", json=backup).status_code == 422
    assert phone.get("/games").json()["in_play"] == []


def test_a_saved_season_is_matched_by_content(phone):
    twins = Season([played(), played(), played(2)]).to_json()
    assert [restore(phone, twins) for _ in range(2)] == [3, 0]
    act(phone, "delete", 3)
    assert restore(phone, twins) == 1


# What the releases saved


def assert_shows_the_games_without_ids(phone, numbers, keys):
    shown = json.loads((WITHOUT_IDS / "web-keeper-shown.json").read_text("utf-8"))
    standings = phone.get("/season").json()["standings"]
    for line, old in zip(standings, shown["standings"], strict=True):
        assert old.items() <= line.items()
    for number, old in zip(numbers, shown["games"].values(), strict=True):
        game = phone.get(f"/games/{number}").json()
        game["rematch"] = game["rematch"] and game["rematch"]["number"]
        actions = phone.get(f"/games/{number}/history").json()["actions"]
        game["actions"] = sum(action["kind"] != "rename" for action in actions)
        for key in ["totals", "entered", "buys_left", "occasion", *keys]:
            assert game[key] == json.loads(json.dumps(old[key]).replace("Paul A", "PaulA"))


def test_a_database_without_ids_opens_whole(connect, tmp_path):
    shutil.copy(WITHOUT_IDS / "web-keeper.sqlite", tmp_path / "games.db")
    phone = connect()
    with ThreadPoolExecutor(4) as pool:  # the first requests of several phones come at once
        assert all(answer.is_success for answer in pool.map(phone.get, ["/games"] * 4))
    keys = ["rematch", "can_redo", "actions"]
    assert_shows_the_games_without_ids(phone, [1, 2, 4, 5, 6], keys)
    assert (phone.get("/games/3").status_code, start(phone, PLAYERS)) == (404, 7)

    backup = (WITHOUT_IDS / "web-keeper-backup.json").read_bytes()
    assert restore(phone, backup) == 0
    act(phone, "set_occasion", title="Capodanno")
    act(phone, "record_buy", 6, player="Ann")
    rename(phone, "Dee", "Eva")
    act(phone, "delete", 4)
    assert restore(phone, backup) == 1


def test_a_backup_without_ids_opens_whole(connect):
    phone = connect()
    backup = (WITHOUT_IDS / "web-keeper-backup.json").read_bytes()
    assert [restore(phone, backup) for _ in range(2)] == [5, 0]
    assert_shows_the_games_without_ids(phone, [1, 2, 3, 4, 5], [])


def test_a_game_from_an_old_backup_is_known_in_a_newer_one(connect, tmp_path, monkeypatch):
    shutil.copy(WITHOUT_IDS / "web-keeper.sqlite", tmp_path / "games.db")
    phone = connect()
    act(phone, "set_occasion", title="Capodanno")
    newer = phone.get("/backup").content
    games = phone.get("/season").json()["games"]
    use_database(monkeypatch, tmp_path / "other.db")
    restore(phone, (WITHOUT_IDS / "web-keeper-backup.json").read_bytes())
    assert restore(phone, newer) == 0
    assert phone.get("/season").json()["games"] == games


def test_an_upgrade_that_fails_leaves_the_database_as_it_was(connect, tmp_path):
    path = shutil.copy(WITHOUT_IDS / "web-keeper.sqlite", tmp_path / "games.db")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE games SET board = '{' WHERE id = 6")
    before = path.read_bytes()
    with pytest.raises(ValueError, match="Game 6"), connect():
        pass
    assert path.read_bytes() == before


def assert_shows_the_games_with_ids(phone):
    shown = json.loads((WITH_IDS / "web-keeper-shown.json").read_text("utf-8"))
    standings = phone.get("/season").json()["standings"]
    for line, old in zip(standings, shown["standings"], strict=True):
        assert old.items() <= line.items()
    for number, old in shown["games"].items():
        game = phone.get(f"/games/{number}").json()
        actions = phone.get(f"/games/{number}/history").json()["actions"]
        game["actions"] = [action["kind"] for action in actions]
        assert old.pop("rules").items() <= game["rules"].items()
        assert old == {key: game[key] for key in old}


def test_a_database_with_ids_opens_whole(connect, tmp_path):
    shutil.copy(WITH_IDS / "web-keeper.sqlite", tmp_path / "games.db")
    key = json.loads((WITH_IDS / "web-keeper-shown.json").read_text("utf-8"))["key"]
    phone = connect("192.0.2.1", "192.0.2.7")
    assert phone.get("/", params={"key": key}).status_code == 200
    repeat = {"id": "a-buy", "arguments": {"player": "Ben"}}  # the database has its receipt
    assert phone.post("/games/2/record_buy", json=repeat).status_code == 200
    assert_shows_the_games_with_ids(phone)
    assert phone.get("/games/2").json()["undone"]["text"] == "Ann bought in round 2."
    assert (phone.get("/games/5").status_code, start(phone, PLAYERS)) == (404, 6)
    assert restore(phone, (WITH_IDS / "web-keeper-backup.json").read_bytes()) == 0


def test_a_backup_with_ids_opens_whole(connect):
    phone = connect()
    backup = (WITH_IDS / "web-keeper-backup.json").read_bytes()
    assert [restore(phone, backup) for _ in range(2)] == [4, 0]
    assert_shows_the_games_with_ids(phone)


# Access


def test_a_phone_needs_the_key_that_the_server_prints(connect, capsys, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["uvicorn", "web_keeper:app", "--host", "0.0.0.0"])
    monkeypatch.setattr("socket.gethostname", lambda: "study")
    monkeypatch.setattr("socket.gethostbyname_ex", lambda _: ("", [], ["127.0.1.1", "192.0.2.1"]))
    with connect() as host:
        addresses = re.findall(r"http://\S+", capsys.readouterr().out)
    assert host.get("/invitation").json()["addresses"] == addresses
    address, by_name = addresses
    assert re.fullmatch(r"http://192\.0\.2\.1:8000/\?key=\w{16}", address)
    assert by_name == address.replace("192.0.2.1", "study.local")

    guest = connect("192.0.2.1", "192.0.2.7")
    for path in "/", "/games", "/backup", "/invitation", "/?key=", "/?key=è", address + "0":
        answer = guest.get(path)
        assert (answer.status_code, "table key" in answer.text) == (403, True)
    assert guest.post("/games", json=change(players=PLAYERS)).status_code == 403
    assert guest.get(address).status_code == 200
    assert guest.get("/?key=0").status_code == 403
    assert start(guest, PLAYERS) == 1
    assert guest.get("/invitation").json()["addresses"] == [address]
    with connect():  # a restart keeps the key
        assert address in capsys.readouterr().out


def test_only_a_browser_on_this_computer_needs_no_key(connect):
    assert connect("localhost").get("/games").status_code == 200
    assert connect("localhost", "::1").get("/games").status_code == 200
    assert connect("localhost", "192.0.2.7").get("/games").status_code == 403
    for host in "other.example", "localhost.other.example", "a!b.other.example", "":
        assert connect().get("/games", headers={"Host": host}).status_code == 403
    assert connect().get("/games", headers={"X-Forwarded-For": "192.0.2.7"}).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:9000"},
        {"Origin": "null"},
        {"Referer": "https://other.example/127.0.0.1:8000"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_site_may_link_to_the_app_and_no_more(phone, headers):
    assert phone.post("/games/1/delete", json=change(), headers=headers).status_code == 403
    assert phone.get("/backup", headers=headers).status_code == 403
    assert phone.get("/", headers=headers).headers["X-Frame-Options"] == "DENY"
    assert phone.get("/", headers=headers).status_code == 200
    assert phone.get("/games/1", headers={"Origin": "http://127.0.0.1:8000"}).status_code == 200


# The page


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(connect):
    mimetypes.add_type("text/plain", ".js")
    importlib.reload(sys.modules["web_keeper.server"])
    assert connect().get("/main.js").headers["Content-Type"].startswith("text/javascript")


def test_each_label_of_the_page_has_its_italian_and_none_is_spare():
    scripts = "".join(path.read_text("utf-8") for path in APP.glob("static/*.js"))
    server = "".join(path.read_text("utf-8") for path in APP.glob("*.py"))
    used = set(re.findall(r'\bt\(\s*"([^"]+)"', scripts))
    used |= set(re.findall(r'(?:\(4\d\d, |^[A-Z_]+ = )"([A-Z][^"]+\.)"', server, re.MULTILINE))
    italian = (APP / "static" / "words.js").read_text("utf-8").partition("const ITALIAN")[2]
    assert used == set(re.findall(r'^  "([^"]+)":', italian, re.MULTILINE))
