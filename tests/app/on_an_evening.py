"""An evening on the web example. This needs Playwright, FastAPI, uvicorn and Chromium."""

import datetime

from playwright.sync_api import expect

from bazonga import Occasion, Rules, Season, taunt
from bazonga.sheets import to_message
from tests.app.phones import at_a_game

ANN = "<b>Ann"


def test_an_untidy_evening_on_two_phones(new_phone):
    ann = new_phone()
    ben = new_phone(permissions=["clipboard-read", "clipboard-write"])
    set_up_with_house_rules(ann, ben)
    enter_scores_on_both_phones_at_once(ann, ben)
    change_the_seats_and_buy_too_often(ann, ben)
    reload_and_correct(ann, ben)
    block_a_round_and_change_the_rules(ann, ben)
    finish_and_share(ann, ben)
    play_a_short_rematch(ann, ben)
    look_at_the_season(ben)


def set_up_with_house_rules(ann, ben):
    ann.tap("New game")
    for seat, name in enumerate([ANN, "Ben", "ben"]):
        ann.box("Name").nth(seat).fill(name)
    ann.box("Title").fill("<i>Natale")
    ann.box("Date").fill("2026-12-25")
    ann.page.get_by_text("House rules", exact=True).tap()
    ann.setting("out_bonus").fill("10")
    ann.setting("decks").fill("0")
    ann.tap("Start the game")
    expect(ann.page.locator("[data-about='setting:decks'] .fault")).to_be_visible()
    ann.setting("decks").fill("2")
    ann.tap("Start the game")
    expect(ann.page.locator(".new-players li").nth(2).locator(".fault")).to_contain_text("ben")
    ann.box("Name").nth(2).fill("Cy")
    ann.box("Dealer").nth(2).check()
    ann.tap("Start the game")
    expect(ann.row("Cy")).to_contain_text("Dealer")

    ben.page.get_by_role("link", name="<i>Natale").tap()  # it appears by itself
    expect(ben.row("Cy")).to_be_visible()
    ben.tap("How to play")
    for paragraph in Rules(out_bonus=10).text().split("\n\n"):
        ben.sees(paragraph)
    ben.tap("Back")


def enter_scores_on_both_phones_at_once(ann, ben):
    ben.buy("Ben")
    for phone in ann, ben:
        expect(phone.row("Ben")).to_contain_text("5 left")
    ben.open_score("Ben")
    ben.choose("Cards", "king", "7", "ace", "Erase")
    expect(ben.dialog.locator("output")).to_have_text("17")

    ann.open_score("Cy")
    ann.confirm("Went out")  # the wrong row, which blocks the true winner until it is cleared
    ann.open_score(ANN)
    ann.choose("Went out")
    expect(ann.dialog.locator(".fault")).to_contain_text(ANN)
    ann.confirm("Close")
    ann.open_score("Cy")
    ann.confirm("Clear")
    ann.open_score(ANN)
    ann.confirm("Went out")
    ann.open_score("Cy")
    ann.choose("2", "Save")
    expect(ann.dialog.locator(".fault")).to_contain_text("Cy cannot score 2")
    ann.choose("Erase", *"80+5")
    ann.dialog.get_by_label("Bazonga").check()
    ann.confirm("Save")

    expect(ben.row("Cy").locator(".score")).to_contain_text("85B")
    ben.choose("2")  # the cards that he tapped before all that are still there
    expect(ben.dialog.locator("output")).to_have_text("37")
    ben.confirm("Save")
    ann.tap("Finish the round")
    for phone in ann, ben:
        phone.sees(taunt("Cy"))
        phone.sees_totals({ANN: -10, "Ben": 37, "Cy": 85})
        expect(phone.page.locator("b:not([class]), h1 i")).to_have_count(0)


def change_the_seats_and_buy_too_often(ann, ben):
    for name in "Dee", "Oops":
        ann.tap("Menu", "Add a player")
        ann.box("Name").fill(name)
        ann.confirm("Add")
    ann.open_player("Oops")
    ann.confirm("Remove: added by mistake")
    ann.open_player("Dee")
    ann.choose("Rename")
    ann.box("New name").fill("Di")
    ann.confirm("Save")
    ann.tap("Menu", "Change seats")
    ann.confirm("Move Di up", "Save")
    ann.open_player("Di")
    ann.confirm("Make dealer")
    expect(ben.row("Di")).to_contain_text("Dealer")
    ben.sees_totals({ANN: -10, "Ben": 37, "Di": 85, "Cy": 85})

    for left in range(4, -1, -1):
        ben.buy("Ben")
        expect(ben.row("Ben")).to_contain_text(f"{left} left")
    ben.buy("Ben")
    expect(ben.row("Ben").locator(".fault")).to_contain_text("Ben")
    expect(ben.page.locator(".fault")).to_have_count(1)
    ben.open_player("Ben")
    ben.confirm("Take back a buy")
    ben.enter_all({ANN: 20, "Ben": 0, "Di": 30, "Cy": 40})
    ben.tap("Finish the round")
    for phone in ann, ben:
        phone.sees_totals({ANN: 10, "Ben": 27, "Di": 115, "Cy": 125})


def reload_and_correct(ann, ben):
    ann.page.reload()
    ann.tap("Undo")
    for phone in ann, ben:
        phone.sees("Round 2 of 6")
    ben.tap("Redo")
    ann.sees("Round 3 of 6")

    ann.page.get_by_role("button", name="Round 1, Cy").tap()
    ann.confirm(*"95", "Save")
    expect(ben.page.get_by_role("button", name="Round 1, Cy")).to_contain_text("95B")
    ben.tap("Correct round 2")
    ben.box("Points: Di").fill("1")
    ben.choose("Save")
    line = ben.dialog.get_by_role("listitem").filter(has=ben.box("Points: Di"))
    expect(line).to_contain_text("Di cannot score 1")
    for player, points in {ANN: "0", "Ben": "20", "Di": "30"}.items():
        ben.box(f"Points: {player}").fill(points)
    ben.box("Buys: Ben").fill("1")
    ben.confirm("Save")
    ann.sees("Round 2 was corrected.")
    expect(ann.row("Ben")).to_contain_text("4 left")

    ann.tap("Menu")
    ann.confirm("Reopen the last round")
    expect(ann.row("Cy").locator(".score")).to_contain_text("40")
    ann.tap("Finish the round")
    ann.sees("Round 3 of 6")
    ann.open_player("Cy")
    ann.choose("Adjust the total")
    ann.dialog.get_by_role("combobox").select_option(label="Take off")
    ann.box("Points").fill("5")
    ann.box("Reason (optional)").fill("<u>made the coffee")
    ann.confirm("Save")
    ben.sees("Cy, round 3: -5 (<u>made the coffee)")
    ben.sees_totals({ANN: -20, "Ben": 57, "Di": 115, "Cy": 130})


def block_a_round_and_change_the_rules(ann, ben):
    ben.open_player("Di")
    ben.confirm("Leave the table")
    ben.enter_all({ANN: 5, "Ben": 6, "Cy": 7})
    ben.tap("Finish the round", "Finish as blocked")
    ann.sees("Round 4 of 6")
    expect(ann.page.locator(".sheet thead .tag")).to_have_text("Left")
    ann.page.locator(".sheet").get_by_role("button", name="Di", exact=True).tap()
    ann.confirm("Return to the table", "Add")
    ann.tap("Menu", "House rules")
    ann.setting("out_bonus").fill("0")
    ann.confirm("Save")
    ann.tap("Menu", "Title and date")
    ann.box("Title").fill("Natale")
    ann.confirm("Save")
    expect(ben.page.get_by_role("heading", level=1)).to_have_text("Natale")
    ben.sees_totals({ANN: 5, "Ben": 63, "Cy": 137, "Di": 137})
    ben.tap("Menu", "History")
    expect(ben.dialog).to_contain_text("Di left the table.")
    ben.confirm("Close")


def finish_and_share(ann, ben):
    for number, keeper in enumerate([ann, ben, ann], 4):
        keeper.enter_all({ANN: 10, "Ben": 0, "Cy": 3, "Di": 4})
        keeper.tap("Finish the round")
        for phone in ann, ben:
            expect(phone.last_action).to_have_text(f"Round {number} was finished.")
    ben.sees(f"Winner: {ANN} with 35.")
    ben.sees_totals({ANN: 35, "Ben": 63, "Cy": 146, "Di": 149})

    (board,) = Season.from_json(ben.context.request.get("/season/file").text()).boards
    assert board.occasion == Occasion("Natale", datetime.date(2026, 12, 25))
    ben.tap("Share", "Copy")
    ben.sees("Copied")
    assert ben.page.evaluate("navigator.clipboard.readText()") == to_message(board, taunts="en")
    ben.confirm("Close")


def play_a_short_rematch(ann, ben):
    ann.tap("Rematch")
    ben.tap("Join the rematch")
    for phone in ann, ben:
        phone.sees("Round 1 of 6")
    ann.open_player("Ben")
    ann.choose("Rename")
    ann.box("New name").fill("Benny")
    ann.confirm("Save")
    ann.enter_all({ANN: 0, "Benny": 9, "Cy": 8, "Di": 7})
    ann.tap("Finish the round")
    ben.sees("Round 2 of 6")
    ben.tap("Menu")
    ben.confirm("End the game now", "End the game")
    ben.tap("Back")
    expect(ben.page.locator(".games li")).to_have_count(2)
    ben.sees("Past games")


def look_at_the_season(ben):
    ben.tap("Season")
    expect(ben.page.locator(".standings .name")).to_have_count(5)
    ben.tap("Rename or merge a player")
    ben.dialog.get_by_role("combobox").first.select_option("Benny")
    ben.box("New name").fill("Ben")
    ben.choose("Save")
    expect(ben.dialog).to_contain_text("Benny is now Ben in every game.")
    ben.confirm("Done")
    expect(ben.page.locator(".standings .name")).to_have_count(4)

    backup = ben.download("Save a backup")
    season = Season.load(ben.download("Save the season for the command line"))
    expect(ben.page.locator(".records li")).to_have_text([each.text() for each in season.records])
    ben.page.get_by_label("Against").select_option("Cy")
    ben.sees(season.head_to_head(ANN, "Cy").text())

    ben.tap("Games")
    ben.page.locator(".games a").first.tap()
    ben.tap("Menu")
    ben.choose("Delete the game")
    ben.sees_dialog("Natale")
    ben.confirm("Delete the game")
    expect(ben.page.locator(".games li")).to_have_count(1)
    ben.tap("Season")
    ben.restore(backup)
    expect(ben.dialog).to_contain_text("Games added: 1.")
    ben.confirm("Done")
    ben.sees(season.to_dict()["outcome"])


def test_each_phone_has_its_own_language(new_phone):
    ann = new_phone()
    ugo = new_phone(locale="it-IT")
    at_a_game(["Ann", "Ugo"], ann, ugo)
    ann.sees("two sets of three")
    ugo.sees("due set di tre")
    ugo.tap("Segna i punti")
    ugo.choose("2", "Salva")
    expect(ugo.dialog.locator(".fault")).to_contain_text("Ann non può")
    ugo.confirm("Chiudi")
    ugo.tap("Menu", "English")
    ugo.sees("two sets of three")
    ugo.page.reload()
    ugo.sees("Enter the scores")
    expect(ugo.page.locator("html")).to_have_attribute("lang", "en")


def test_a_message_is_copied_on_a_home_network_too(new_phone):
    phone = new_phone()
    at_a_game(["Ann", "Ben"], phone)
    phone.page.evaluate("delete Navigator.prototype.clipboard")  # as on any plain http:// page
    phone.tap("Menu", "Share", "Copy")
    phone.sees("Copied")
    message = phone.box("Message").input_value()
    phone.confirm("Close")
    phone.page.evaluate("document.body.prepend(document.createElement('textarea'))")
    phone.page.locator("textarea").press("ControlOrMeta+v")
    expect(phone.page.locator("textarea")).to_have_value(message)


def test_contracts_and_card_points_can_be_changed(new_phone):
    phone = new_phone()
    phone.tap("New game")
    for seat, name in enumerate(["Ann", "Ben"]):
        phone.box("Name").nth(seat).fill(name)
    for summary in "House rules", "Contracts", "Card points":
        phone.page.get_by_text(summary, exact=True).tap()
    phone.box("Remove this round").last.tap()
    phone.box("Sizes of the sets").first.fill("3 + 2")
    phone.box("A").fill("")
    phone.tap("Start the game")
    for key in "rounds", "points":
        expect(phone.page.locator(f"[data-about='setting:{key}'] .fault")).to_be_visible()
    phone.box("Sizes of the sets").first.fill("3 + 3 + 3")
    phone.box("A").fill("11")
    phone.tap("Start the game")
    phone.sees("Round 1 of 5")
    phone.sees("three sets of three")
    phone.open_score("Ben")
    phone.choose("Cards", "ace", "10")
    expect(phone.dialog.locator("output")).to_have_text("21")


def test_a_game_that_is_not_there_says_so(new_phone):
    phone = new_phone()
    phone.page.goto("/#/game/7")
    phone.sees("This game is not here.")
    phone.tap("Back", "New game")
    phone.sees("Players, in seat order")
