"""The web example on two phones at once, with requests delayed and answers lost."""

import pytest
from playwright.sync_api import expect

from tests.app.phones import Table, at_a_game

PLAYERS = ["Ann", "Ben", "Dee"]


@pytest.fixture
def a(new_phone):
    return new_phone()


@pytest.fixture
def b(new_phone):
    return new_phone()


def test_a_score_is_not_overwritten_unseen(a, b):
    table = at_a_game(PLAYERS, a, b)
    a.open_score("Ben")
    b.open_score("Ben")
    b.box("Bazonga").check()
    b.confirm(*"85", "Save")
    a.choose(*"73", "Save")
    expect(a.faults).to_have_text("Ben already has 85B. Replace it?")
    assert table.state["entered"]["Ben"]["points"] == 85
    table.act("enter", player="Ben", score="90")
    expect(a.faults).to_have_text("Ben already has 90. Replace it?")
    a.confirm("Replace")
    expect(b.row("Ben").locator(".score")).to_contain_text("73")


def test_a_score_for_a_round_that_is_over_never_goes_into_the_next(a):
    table = at_a_game(PLAYERS, a)
    a.open_score("Ben")
    a.choose(*"25")
    table.play(Ann=0, Ben=20, Dee=30)
    for _ in range(2):
        a.choose("Save")
        expect(a.faults).to_have_text("Round 1 is not in play now.")
    assert table.state["entered"] == {}


def test_the_form_of_a_round_sends_only_what_was_edited(a):
    table = at_a_game(PLAYERS, a)
    table.play(Ann=0, Ben=20, Dee=70)
    a.tap("Correct round 1")
    table.act("correct_round", number=1, points={"Dee": 80}, buys={"Dee": 1}, marks={"Dee": True})
    a.box("Points: Ben").fill("60")
    a.box("Buys: Ann").fill("2")
    a.box("Bazonga: Ben").check()
    a.confirm("Save")
    (result,) = table.state["results"]
    assert result["points"] == {"Ann": 0, "Ben": 60, "Dee": 80}
    assert result["buys"] == {"Ann": 2, "Ben": 0, "Dee": 1}
    assert result["bazongas"] == ["Ben", "Dee"]

    a.tap("Correct round 1")
    table.act("correct_round", number=1, points={"Ben": 61, "Dee": 81})
    a.box("Points: Ben").fill("62")
    a.choose("Save")
    expect(a.faults).to_have_text("Changed on another phone. Points of Ben: 61. Replace it?")
    a.box("Points: Dee").fill("82")  # she has been told of Ben's points, but not of these
    a.choose("Replace")
    expect(a.faults).to_have_text("Changed on another phone. Points of Dee: 81. Replace it?")
    a.confirm("Replace")
    a.sees_totals({"Ann": 0, "Ben": 62, "Dee": 82})


def test_the_house_rules_and_the_occasion_send_only_what_was_edited(a):
    table = at_a_game(PLAYERS, a)
    a.tap("Menu", "House rules")
    a.setting("out_bonus").fill("10")
    a.page.get_by_text("Card points", exact=True).tap()
    a.box("A").fill("11")
    table.act("set_rules", rules={"buy_cost": 5, "out_bonus": 20, "points": {"K": 13}})
    a.choose("Save")
    expect(a.page.locator("[data-about='setting:out_bonus']")).to_contain_text(": 20. Replace it?")
    a.confirm("Replace")
    rules = table.state["rules"]
    assert (rules["buy_cost"], rules["out_bonus"]) == (5, 10)
    assert (rules["points"]["K"], rules["points"]["A"]) == (13, 11)

    a.tap("Menu", "Title and date")
    table.act("set_occasion", date="2026-12-25")
    a.box("Title").fill("Natale")
    a.confirm("Save")
    assert table.state["occasion"] == {"title": "Natale", "date": "2026-12-25"}


def test_taps_on_a_slow_link_all_count_in_their_order(a):
    table = at_a_game(PLAYERS, a)
    with a.delaying("POST"):
        a.buy("Ann")
        a.buy("Ben")
        expect(a.link).to_have_text("Waiting to send: 2")
        expect(a.row("Ben")).to_contain_text("waiting")
    a.is_settled()
    assert table.history == ["Ann bought in round 1.", "Ben bought in round 1."]


def test_a_round_is_kept_without_a_link_and_through_a_reload(a):
    table = at_a_game(PLAYERS, a)
    with a.offline():
        expect(a.link).to_have_text("No connection")
        a.buy("Ann")
        a.enter_all({"Ann": 0, "Ben": 73, "Dee": 9})
        a.open_score("Ben")
        a.confirm(*"37", "Save")  # which overwrites only this phone's own 73
        a.tap("Finish the round")
        a.buy("Ann")
        expect(a.link).to_have_text("No connection. Waiting: 7")
        a.page.reload()
        expect(a.link).to_have_text("No connection. Waiting: 7")
    a.sees_totals({"Ann": 0, "Ben": 37, "Dee": 9})
    assert (table.state["buys"]["Ann"], table.state["buys_left"]["Ann"]) == (1, 4)
    expect(a.faults).to_have_count(0)


def test_a_refusal_that_comes_late_is_shown_in_the_row_or_on_any_screen(a):
    table = at_a_game(PLAYERS, a)
    with a.offline():
        a.open_score("Ben")
        a.confirm(*"73", "Save")
        a.buy("Dee")
        table.act("enter", player="Ben", score="85B")
    expect(a.row("Ben")).to_contain_text("Ben already has 85B. Replace it?")
    a.tap("Back")
    expect(a.page.locator(".strays")).to_contain_text("Not done: Score · Ben · 73")
    a.tap("Open that game")
    a.row("Ben").get_by_role("button", name="Replace").tap()
    expect(a.faults).to_have_count(0)
    a.is_settled()
    assert table.state["entered"]["Ben"]["points"] == 73


def test_a_buy_whose_answer_is_lost_counts_once(a):
    table = at_a_game(PLAYERS, a)
    with a.losing_answers():
        a.buy("Ben")
        expect(a.link).to_have_text("No connection. Waiting: 1")
        a.buy("Ben")
        a.sees("The buy of Ben is already on its way")
    assert table.history == ["Ben bought in round 1."]
    expect(a.page.locator(".again")).to_have_count(0)


def test_an_adjustment_whose_answer_is_lost_counts_once(a):
    table = at_a_game(PLAYERS, a)
    with a.losing_answers():
        for _ in range(2):
            a.open_player("Ben")
            a.choose("Adjust the total")
            a.box("Points").fill("5")
            a.choose("Save")
            expect(a.dialog.get_by_text("Waiting for the server…")).to_be_visible()
            a.confirm("Close")
    assert table.state["totals"]["Ben"] == 5


def test_a_new_game_whose_answer_is_lost_starts_once(a):
    a.tap("New game")
    for seat, name in enumerate(["Ann", "Ben"]):
        a.box("Name").nth(seat).fill(name)
    with a.losing_answers():
        a.tap("Start the game")
        expect(a.link).to_have_text("No connection. Waiting: 1")
        a.page.locator(".submit").tap(force=True)
    a.sees("Round 1 of 6")
    assert len(Table(a).requests.get("/games").json()["in_play"]) == 1


def test_buys_at_the_same_moment_count_unless_they_are_the_same_buy(a, b):
    table = at_a_game(PLAYERS, a, b)
    with b.delaying("POST"):
        b.buy("Ben")
        b.buy("Dee")
        a.buy("Ann")
        a.buy("Dee")
        expect(a.row("Dee")).to_contain_text("5 left")
    expect(b.faults).to_contain_text("Buys left for Dee: 5.")
    assert table.state["buys"] == {"Ann": 1, "Ben": 1, "Dee": 1}


def test_a_late_answer_leaves_the_next_pad_alone(a):
    at_a_game(PLAYERS, a)
    with a.delaying("POST"):
        a.tap("Enter the scores")
        a.confirm("Went out", "Close")
        a.open_score("Ben")
        a.choose("Cards", "king", "7")
    expect(a.row("Ann").locator(".entered")).to_be_visible()
    a.confirm("2", "Save")
    expect(a.row("Ben").locator(".entered")).to_contain_text("37")


def test_typing_survives_what_another_phone_does(a):
    table = at_a_game(PLAYERS, a)
    a.tap("Menu", "Add a player")
    expect(a.box("Name")).to_be_focused()
    a.page.keyboard.type("construc")
    table.act("record_buy", player="Ann")
    expect(a.row("Ann")).to_contain_text("5 left")
    a.page.keyboard.type("tor")  # a name that every JavaScript object seems to hold
    a.confirm("Add")
    a.open_score("constructor")
    a.confirm("9", "Save")
    assert table.state["entered"]["constructor"]["points"] == 9


def test_a_message_goes_when_it_stops_being_true(a):
    table = at_a_game(PLAYERS, a, rules={"max_buys": 0})
    a.buy("Ann")
    a.enter_all({"Ann": 5, "Ben": 6, "Dee": 7})
    a.tap("Finish the round")
    expect(a.button("Finish as blocked")).to_be_visible()
    expect(a.faults).to_have_count(2)

    table.act("enter", player="Ben", score="0")
    expect(a.button("Finish the round")).to_be_visible()
    expect(a.faults).to_have_count(1)
    table.act("set_rules", rules={"max_buys": 1})
    expect(a.faults).to_have_count(0)

    a.open_score("Dee")
    a.choose("Went out")
    expect(a.faults).to_have_count(1)
    table.act("clear_entry", player="Ben")
    expect(a.faults).to_have_count(0)
    a.confirm("Close")

    with a.offline():
        a.tap("Menu", "History")
        expect(a.faults).to_have_text("No connection to the server.")
    expect(a.dialog).to_contain_text("The house rules were changed.")
    expect(a.faults).to_have_count(0)


def test_a_refusal_leads_back_to_its_game_and_goes_on_any_screen(a):
    table = at_a_game(PLAYERS, a, rules={"max_buys": 0})
    a.open_score("Ben")
    with a.offline():
        a.confirm("7", "Save")
        table.act("enter", player="Ben", score="85B")
        a.buy("Ann")
    expect(a.faults).to_have_count(2)
    a.tap("Back")
    expect(a.button("Open that game")).to_have_count(2)
    expect(a.button("Replace")).to_have_count(0)

    table.act("set_rules", rules={"max_buys": 1})
    expect(a.faults).to_have_count(1)
    a.tap("Open that game")
    expect(a.row("Ben").get_by_role("button", name="Replace")).to_be_visible()
    a.tap("Back")
    table.act("delete")
    expect(a.faults).to_have_count(0)


def test_a_change_to_a_deleted_game_is_refused_until_it_is_dismissed(a):
    table = at_a_game(PLAYERS, a)
    with a.offline():
        a.buy("Ann")
        table.act("delete")
    expect(a.button("Try again")).to_be_visible()
    a.tap("Back")
    for players in ["Eva", "Ugo"], ["Gigi", "Zoe"]:  # so the phone has looked twice
        table.start(players)
        a.sees(players[0])
    expect(a.faults).to_contain_text("Not done: Buy · Ann")
    a.tap("Dismiss")
    expect(a.faults).to_have_count(0)


def test_every_phone_is_told_what_was_undone(a, b):
    table = at_a_game(PLAYERS, a, b)
    a.buy("Ann")
    expect(b.last_action).to_have_text("Ann bought in round 1.")
    b.tap("Undo")
    for phone in a, b:
        phone.sees("Undone: Ann bought in round 1.")
    b.tap("Redo")
    expect(a.page.locator(".undone")).to_be_empty()

    with a.out_of_date():
        table.act("undo")
        table.act("record_buy", player="Dee")
    expect(a.last_action).to_have_text("Dee bought in round 1.")
    a.sees("Undone: Ann bought in round 1.")


def test_undo_does_not_take_back_what_the_phone_has_not_seen(a):
    table = at_a_game(PLAYERS, a)
    a.buy("Ann")
    expect(a.last_action).to_have_text("Ann bought in round 1.")
    with a.out_of_date():
        table.act("record_buy", player="Ben")
        a.tap("Undo")
        expect(a.faults).to_contain_text("Last action: Ben bought in round 1.")
    assert len(table.history) == 2


def test_a_game_that_another_phone_deletes_says_so(a):
    table = at_a_game(PLAYERS, a)
    backup = table.requests.get("/backup").body()
    table.act("delete")
    expect(a.faults).to_have_text("This game is not here.")
    table.requests.post("/backup", data=backup)
    expect(a.row("Ann")).to_be_visible()
