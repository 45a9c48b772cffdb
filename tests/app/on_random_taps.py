"""Two phones tap at random, while the network delays, loses and repeats what they send."""

from random import Random
from time import monotonic

import pytest
from playwright.sync_api import expect

from bazonga import Rules, Scoreboard
from tests.app.phones import REQUESTS, at_a_game

PLAYERS = ["Ann", "Ben", "Cy"]
RULES = {"rounds": [[3]] * 60, "max_buys": 5}
STEPS = 80

# Notes each change that the page queues, each refusal that it shows, and each buy that it declines.
WITNESS = """() => {
    window.queued = new Set();
    window.shown = new Set();
    window.toldToWait = new Set();
    const store = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
        if (key.startsWith("change:")) queued.add(JSON.parse(text).id);
        store.call(this, key, text);
    };
    window.look = () => {
        for (const fault of document.querySelectorAll(".fault")) {
            const dialog = fault.closest("dialog");
            const whose = dialog?.querySelector("h2").textContent;
            const typed = dialog?.querySelector("input").value;
            if (fault.checkVisibility()) shown.add([fault.textContent, whose, typed].join(" "));
        }
        for (const line of document.querySelectorAll(".again")) toldToWait.add(line.textContent);
    };
    const everything = { subtree: true, childList: true, characterData: true };
    new MutationObserver(look).observe(document.body, everything);
}"""


class Network:
    """Holds every change until it is told to move, and then decides its fate at random."""

    def __init__(self, random, requests):
        self.random = random
        self.requests = requests
        self.fates = ["fine", "fine", "lost", "unanswered", "late", "overtaken"]
        self.held = []  # what to do for each request or answer that is on its way
        self.arrived = {}  # each change's action, body and first answer, in the order applied
        self.mischief = set()

    def carry(self, route):
        request = route.request
        if request.method == "GET" or "/trial/" in request.url:
            route.continue_()
        else:
            self.held.append(lambda: self.decide(route))

    def decide(self, route):
        fate = self.random.choice(self.fates)
        self.mischief.add(fate)
        if fate == "lost":
            route.abort()
        elif fate == "overtaken":  # the phone gives up, and the request arrives all the same
            self.held.append(lambda: self.deliver(route.request))
            route.abort()
        else:
            answer = self.deliver(route.request)
            if fate == "unanswered":
                route.abort()
            elif fate == "late":
                self.held.append(lambda: self.answer(route, answer))
            else:
                self.answer(route, answer)

    def deliver(self, request):
        body = request.post_data_json
        answer = self.requests.post(request.url, data=body).json()
        action = request.url.partition("?")[0].rpartition("/")[2]
        self.arrived.setdefault(body["id"], (action, body, answer))
        return answer

    def answer(self, route, answer):
        route.fulfill(status=422 if answer["violations"] else 200, json=answer)

    def move(self):
        if self.held:
            self.held.pop(self.random.randrange(len(self.held)))()

    def recover(self, phones):
        """Carry everything, until no phone has anything left to send."""
        self.fates = ["fine"]
        give_up = monotonic() + 120
        while self.held or any(phone.link.text_content() for phone in phones):
            assert monotonic() < give_up
            self.move()


def queued_by(phone):
    return set(phone.page.evaluate("[...queued]"))


def tap_at_random(phone, random, step):
    """Tap something. Unless it is the footer, check that the tap was queued or visibly declined."""
    before = len(queued_by(phone))
    player = random.choice(PLAYERS)
    kind = random.choices(["buy", "score", "adjust", "next", "undo"], [4, 7, 1, 4, 1])[0]
    if kind == "buy":
        phone.page.evaluate("() => { toldToWait.clear(); look(); }")
        phone.buy(player)
    elif kind == "score":
        phone.open_score(player)
        phone.choose(*(["Went out"] if player == "Ann" else [*str(10 + step), "Save"]))
    elif kind == "adjust":
        phone.open_player(player)
        phone.choose("Adjust the total")
        phone.box("Points").fill(str(1 + step))
        phone.choose("Save")
    else:  # these buttons may be disabled, or may change as the finger comes down
        selector = "footer > .row > *" if kind == "next" else "[aria-label=Undo]"
        box = phone.page.locator(selector).bounding_box()
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    phone.page.keyboard.press("Escape")
    phone.has_no_dialog()
    is_queued = len(queued_by(phone)) == before + 1
    if kind == "buy":
        assert is_queued or player in phone.page.evaluate("[...toldToWait].join()")
    elif kind in ("score", "adjust"):
        assert is_queued


def replay(action, arguments, seen, board):
    """Make an accepted change on a board of our own."""
    if action == "enter":
        player = arguments["player"]
        entry = board.to_dict()["entered"].get(player)
        is_the_same = entry and entry["points"] == int(arguments["score"])
        assert is_the_same or seen[-1] == {"path": ["entered", player], "value": entry}
        board.enter(player, int(arguments["score"]))
    else:
        getattr(board, action)(**arguments)


def was_shown(phone, action, arguments, answer):
    """Whether a phone showed a refusal, in a way that says which tap it was about."""
    words = answer["violations"][0].get("message", "Changed on another phone.")
    if action == "finish_round" and "not in play" in words:
        return True  # the other phone finished that round, so the tap has had its wish
    parts = [words, arguments.get("player", ""), arguments.get("score") or ""]
    return any(all(part in text for part in parts) for text in phone.page.evaluate("[...shown]"))


@pytest.mark.parametrize("seed", [1, 2])
def test_each_tap_counts_once_or_is_visibly_refused(new_phone, seed):
    random = Random(seed)
    phones = [new_phone(), new_phone()]
    table = at_a_game(PLAYERS, *phones, rules=RULES)
    network = Network(Random(seed), table.requests)
    for phone in phones:
        phone.page.evaluate(WITNESS)
        phone.page.route(REQUESTS, network.carry)

    for step in range(STEPS):
        tap_at_random(random.choice(phones), random, step)
        for _ in range(random.choice([0, 0, 0, 1, 2, 8])):
            network.move()
    network.recover(phones)

    assert set(network.arrived) == queued_by(phones[0]) | queued_by(phones[1])
    board = Scoreboard(PLAYERS, Rules.from_dict(RULES))
    refused = 0
    for id, (action, body, answer) in network.arrived.items():
        if not answer["violations"]:
            replay(action, body["arguments"], body["seen"], board)
            continue
        refused += 1
        (phone,) = (each for each in phones if id in queued_by(each))
        assert was_shown(phone, action, body["arguments"], answer), (action, body)

    assert table.history == [action.text() for action in board.history]
    assert table.state["stamp"] == board.stamp
    for phone in phones:
        expect(phone.last_action).to_have_text(board.history[-1].text())
        phone.sees_totals(board.totals)
        for player in PLAYERS:
            expect(phone.row(player)).to_contain_text(f"{board.buys_left(player)} left")
    first, second = (phone.page.locator(".sheet") for phone in phones)
    expect(first).to_have_text(second.text_content())
    assert refused > 0
    assert len(network.mischief) == 5
