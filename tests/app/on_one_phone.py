"""What the web example must get right on a single small screen."""

import pytest
from playwright.sync_api import expect

from tests.app.phones import NAME_ON_THE_NETWORK, Table, at_a_game

PLAYERS = ["Ann", "Ben", "Dee"]
IN_SIGHT = """(element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return isOnTop(top + 2) && isOnTop(bottom - 2);
}"""


@pytest.fixture
def phone(new_phone):
    return new_phone()


def is_in_sight(locator):
    """Whether an element is on the screen, with nothing over it."""
    return locator.evaluate(IN_SIGHT)


def double_tap(phone, target, gap, in_between):
    """Tap one spot twice. The second tap lands once the first has had its effect."""
    box = target.bounding_box()
    spot = (box["x"] + box["width"] * 0.8, box["y"] + box["height"] / 2)
    phone.page.touchscreen.tap(*spot)
    expect(in_between).to_be_visible()
    phone.page.evaluate(f"tapGap = {gap}")
    phone.page.touchscreen.tap(*spot)
    phone.page.evaluate("tapGap = 1000")
    phone.is_settled()


@pytest.mark.parametrize("gap", [120, 250])
def test_the_second_of_two_quick_taps_does_nothing(phone, gap):
    table = at_a_game([*PLAYERS, "Eva", "Ugo"], phone, rules={"rounds": [[3, 3]]})
    ben = phone.row("Ben")
    double_tap(phone, ben.locator(".buy"), gap, ben.get_by_text("5 left"))
    assert table.state["buys"]["Ben"] == 1

    for player in "Ann", "Eva":  # the pad's backdrop comes under one, and a key under the other
        double_tap(phone, phone.row(player).locator(".score"), gap, phone.dialog)
        expect(phone.box("Points")).to_have_value("")
        phone.confirm("Close")

    phone.open_score("Ben")
    double_tap(phone, phone.dialog.locator(".toggle"), gap, phone.dialog.locator(":checked"))
    expect(phone.box("Bazonga")).to_be_checked()
    double_tap(phone, phone.button("Menu"), gap, phone.page.locator("body:not(:has(dialog))"))
    phone.has_no_dialog()  # the first tap fell on the backdrop

    for player in table.state["players"]:
        table.act("enter", player=player, score="9")
    double_tap(phone, phone.button("Finish the round"), gap, phone.button("Finish as blocked"))
    assert table.state["results"] == []

    table.act("enter", player="Ann", score="0")
    double_tap(phone, phone.button("Finish the round"), gap, phone.button("Rematch"))
    phone.sees("Winner: Ann")
    assert table.state["rematch"] is None


def test_quick_taps_that_are_meant_all_count(phone):
    table = at_a_game(PLAYERS, phone)
    phone.page.evaluate("tapGap = 120")
    phone.buy("Ann")
    phone.buy("Ben")
    phone.page.evaluate("tapGap = 1000")
    phone.open_score("Dee")
    phone.choose("7")
    phone.page.evaluate("tapGap = 120")
    phone.box("Bazonga").tap()
    phone.confirm("Erase", "7", "7", "Save")
    assert table.state["buys"] == {"Ann": 1, "Ben": 1, "Dee": 0}
    assert table.state["entered"]["Dee"] == {"score": 77, "points": 77, "bazonga": True}


def test_a_cell_points_to_the_round_to_swap_who_went_out(phone):
    table = at_a_game(PLAYERS, phone)
    table.play(Ann=0, Ben=37, Dee=9)
    for player, keys in [("Ann", [*"37", "Save"]), ("Ben", ["Went out"])]:
        phone.cell(1, player).tap()
        phone.choose(*keys)
        expect(phone.faults).to_contain_text("To change who went out, tap “Whole round”.")
        phone.confirm("Close")
    phone.cell(1, "Ben").tap()
    phone.choose("Whole round")
    phone.box("Points: Ann").fill("37")
    phone.box("Points: Ben").fill("0")
    phone.confirm("Save")
    phone.sees("Ben went out in round 1.")


def test_a_cell_has_the_hand_and_rows_have_what_the_rules_add(phone):
    table = at_a_game(PLAYERS, phone, rules={"bazonga_penalty": 25, "out_bonus": 10})
    table.play(Ann=0, Ben="85B", Dee=9)
    expect(phone.cell(1, "Ben")).to_contain_text("85B")
    for label, cells in {"Bazonga penalties": ["", "+25", ""], "Extras": ["-10", "", ""]}.items():
        expect(phone.page.get_by_role("row", name=label).get_by_role("cell")).to_have_text(cells)
    phone.sees_totals({"Ann": -10, "Ben": 110, "Dee": 9})


def test_a_starting_total_is_shown_before_and_can_be_mended_after(phone):
    table = at_a_game(["Ann", "Ben"], phone)
    table.play(Ann=0, Ben=185)
    phone.tap("Menu", "Add a player")
    expect(phone.dialog).to_contain_text("They start on 185")
    phone.box("Name").fill("Dee")
    phone.confirm("Add")
    phone.sees("Dee joined in round 2: +185")
    for total in "85", "58":
        phone.page.get_by_role("button", name="Starting totals and adjustments, Dee").tap()
        phone.box("In all, this should be").fill(total)
        phone.confirm("Save")
        phone.sees_totals({"Ann": 0, "Ben": 185, "Dee": total})

    table.act("leave", player="Ann")
    phone.page.locator(".sheet .left button").tap()
    phone.choose("Return to the table")
    expect(phone.dialog).to_contain_text("They start on 0")


def test_ending_a_game_asks_first_and_names_what_is_dropped(phone):
    table = at_a_game(PLAYERS, phone)
    table.play(Ann=0, Ben=37, Dee=9)
    table.act("enter", player="Ben", score="0")
    expect(phone.last_action).to_contain_text("in round 2")
    phone.tap("Menu", "End the game now")
    expect(phone.dialog).to_contain_text("These scores will be dropped: Ben.")
    table.act("enter", player="Dee", score="5")
    phone.choose("End the game")
    expect(phone.faults).to_contain_text("Scores entered: Ben, Dee.")
    assert not table.state["is_over"]
    phone.confirm("End the game")
    expect(phone.button("Rematch")).to_be_visible()


def test_a_bad_box_is_unfolded_and_an_empty_one_is_explained(phone):
    phone.tap("New game")
    for seat, name in enumerate(["Ann", "Ben"]):
        phone.box("Name").nth(seat).fill(name)
    rules = phone.page.get_by_text("House rules", exact=True)
    rules.tap()
    phone.setting("out_bonus").fill("ten")
    rules.tap()
    phone.tap("Start the game")
    expect(phone.faults).to_have_text("“ten” will not do: type a whole number.")
    assert is_in_sight(phone.faults)
    phone.setting("out_bonus").fill("10")
    phone.tap("Start the game")

    phone.open_score("Ann")
    phone.choose("Save")
    expect(phone.faults).to_contain_text("Give the score first")
    phone.confirm("Close")
    phone.open_player("Ann")
    phone.choose("Adjust the total", "Save")
    expect(phone.faults).to_have_text("Fill in the empty box.")


def test_long_names_are_shown_whole(phone):
    names = ["Alessandro", "Alessandra", "Massimiliano", "Mariagrazia", "Gianfrancesco"]
    table = at_a_game(names, phone)
    table.play(**dict(zip(names, [0, 100, 110, 120, 130], strict=True)))
    expect(phone.page.locator(".name")).to_have_count(10)
    is_cut = "(e) => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 2"
    for element in phone.page.locator(".name, .sheet").all():
        assert not element.evaluate(is_cut), element.text_content()


def test_back_closes_a_dialog_and_only_then_leaves_the_game(phone):
    at_a_game(PLAYERS, phone)
    phone.open_score("Ann")
    phone.confirm("Close")
    phone.tap("Menu", "Add a player")
    phone.page.go_back()
    phone.has_no_dialog()
    phone.open_score("Ann")
    phone.page.go_back()
    phone.has_no_dialog()
    expect(phone.row("Ann")).to_be_visible()
    phone.page.go_back()
    expect(phone.button("New game")).to_be_visible()


def test_the_notice_of_a_lost_link_covers_and_moves_nothing(phone):
    at_a_game(PLAYERS, phone)
    before = phone.row("Ann").bounding_box()
    with phone.offline():
        expect(phone.link).to_have_text("No connection")
        assert phone.row("Ann").bounding_box() == before
        for element in phone.link, phone.page.get_by_text("Round 1 of 6"), phone.button("Menu"):
            assert is_in_sight(element)
        phone.open_score("Ann")
        phone.choose("Cards", "king", "7")
    expect(phone.dialog.locator("output")).to_have_text("17")


@pytest.mark.parametrize("locale", ["en-GB", "it-IT"])
def test_a_refusal_leaves_every_key_in_sight_on_a_short_screen(new_phone, locale):
    phone = new_phone(viewport={"width": 360, "height": 560}, locale=locale)
    at_a_game(PLAYERS, phone)
    phone.open_score("Ann")
    phone.dialog.locator(".toggle").tap()
    phone.choose("5")
    phone.dialog.locator(".submit").tap()
    expect(phone.faults).to_be_visible()
    for element in phone.dialog.locator("button:visible, .fault").all():
        assert is_in_sight(element), element.text_content()


def test_a_rematch_that_is_over_is_not_offered_to_join(phone):
    table = Table(phone)
    table.add_finished(Ann=0, Ben=9)
    table.act("rematch")
    phone.page.goto("/#/game/1")
    expect(phone.button("Join the rematch")).to_be_visible()
    table.play(2, Ann=9, Ben=0)
    table.act("end_early", 2)
    phone.tap("See the rematch")
    phone.sees("Ben went out in round 1.")


def test_a_refused_clipboard_is_explained(phone):
    at_a_game(PLAYERS, phone)
    phone.page.evaluate("""() => {
        navigator.clipboard.writeText = () => Promise.reject(new DOMException("no"));
        document.execCommand = () => false;
    }""")
    phone.tap("Menu", "Share", "Copy")
    phone.sees("The browser would not copy it.")


def test_the_season_follows_the_games_and_can_show_one_year(phone):
    table = Table(phone)
    table.add_finished("2025-12-25", Ann=0, Ben=9)
    table.start(["Ann", "Newcomer"])
    phone.tap("Season")
    phone.row("Ann").locator("summary").tap()
    for date in "2026-01-06", "2026-02-01":
        table.add_finished(date, Ann=9, Ben=0)
    phone.sees("Top of the season: Ben, with 2 wins.")
    expect(phone.page.locator(".standings [open]")).to_have_count(1)
    phone.page.get_by_label("Year").select_option("2025")
    phone.sees("Top of the season: Ann, with one win.")
    phone.tap("Share")
    assert "Ann, with one win" in phone.box("Message").input_value()
    phone.confirm("Close")
    phone.tap("Rename or merge a player")
    expect(phone.dialog.locator("select option")).to_have_text(["Ann", "Ben", "Newcomer"])


def test_a_wrong_file_is_refused_where_the_person_is_looking(phone, tmp_path):
    Table(phone).add_finished(Ann=0, Ben=9)
    phone.tap("Season")
    wrong = "This is not a Bazonga backup. Nothing was changed."
    files = {b"": wrong, b"Round,Ann\n1,0\n": wrong, b"\xff\xd8\xff\xe0": wrong}
    files[bytes(50_000_001)] = "This is too large. Nothing was changed."
    for content, message in files.items():
        (tmp_path / "file").write_bytes(content)
        phone.restore(tmp_path / "file")
        expect(phone.faults).to_have_text(message)
        assert is_in_sight(phone.faults)
        phone.confirm("Close")


def test_a_phone_needs_the_key_once(new_phone):
    host = new_phone()
    host.tap("Invite a phone")
    address = host.box("Address").input_value().replace("127.0.0.1", NAME_ON_THE_NETWORK)
    guest = new_phone(NAME_ON_THE_NETWORK)
    guest.sees("The table key is missing or wrong.")
    guest.page.goto(address + "0")
    guest.sees("The table key is missing or wrong.")
    guest.page.goto(address)
    guest.page.goto("/#/new")
    guest.page.reload()
    for seat, name in enumerate(["Ann", "Ben"]):
        guest.box("Name").nth(seat).fill(name)
    guest.tap("Start the game")
    guest.sees("Round 1 of 6")
    assert not guest.page.evaluate("isSecureContext")  # so it did without what needs https://


def test_a_regular_is_offered_once_however_the_name_was_typed(phone):
    table = Table(phone)
    for players in ["ann", "dee"], ["Dee", "Eva"], ["Ann", "Ben"]:
        table.start(players)
    phone.tap("New game")
    offers = phone.page.locator(".offers button")
    expect(offers).to_have_text(["Dee", "Eva"])
    phone.box("Name").last.fill("eva")
    expect(offers).to_have_text(["Dee"])
