"""The web example's server, and phones that use its page in Chromium.

No test here waits for the clock. A slow link is one whose requests the test holds, and the time
between two taps is whatever the test says.
"""

import os
import re
import shutil
import socket
import subprocess
import sys
import uuid
from contextlib import contextmanager
from time import monotonic

from playwright.sync_api import expect, sync_playwright

from bazonga import Rules
from tests.helpers import ROOT

BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
NAME_ON_THE_NETWORK = "table.test"  # the same server, as a phone on a home network calls it
REQUESTS = re.compile(r"/(games|season|backup|rules|cards|invitation)\b.*\?")
expect.set_options(timeout=30_000)  # a wait ends as soon as it is met, so a long one costs nothing

# Taps are a second apart unless a test says otherwise, and the page's pauses are shorter.
CLOCK = """
    window.tapGap = 1000;
    let now = 0;
    addEventListener("pointerdown", () => (now += window.tapGap), { capture: true });
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
    const later = setTimeout;
    window.setTimeout = (action, pause) => later(action, pause / 4);
"""


@contextmanager
def served(database):
    """The address of the app, started on a free port."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        # The socket listens already, so a request waits for the server and needs no retry.
        port = listener.getsockname()[1]
        command = [sys.executable, "-m", "uvicorn", "--app-dir", "examples", "web_keeper:app"]
        server = subprocess.Popen(
            [*command, "--fd", str(listener.fileno()), "--log-level", "warning"],
            cwd=ROOT,
            env={**os.environ, "BAZONGA_DATABASE": str(database)},
            pass_fds=[listener.fileno()],
            stdout=subprocess.DEVNULL,
        )
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        server.kill()
        server.wait()


@contextmanager
def launched():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    assert path, f"None of {BROWSERS} is on the path."
    with sync_playwright() as playwright:
        naming = f"--host-resolver-rules=MAP {NAME_ON_THE_NETWORK} 127.0.0.1"
        yield playwright.chromium.launch(executable_path=path, args=[naming, "--no-proxy-server"])


class Table:
    """The server's side of game 1, for a test to arrange it and to look at it."""

    def __init__(self, phone):
        self.requests = phone.context.request

    def post(self, path, **arguments):
        answer = self.requests.post(path, data={"id": uuid.uuid4().hex, "arguments": arguments})
        assert answer.ok, answer.text()
        return answer.json()["game"]

    def start(self, players, **others):
        return self.post("/games", players=players, **others)["number"]

    def act(self, action, game=1, **arguments):
        return self.post(f"/games/{game}/{action}", **arguments)

    def play(self, game=1, **scores):
        for player, score in scores.items():
            self.act("enter", game, player=player, score=str(score))
        self.act("finish_round", game)

    def add_finished(self, date=None, title="", **scores):
        game = self.start(list(scores), occasion={"title": title, "date": date})
        self.play(game, **scores)
        self.act("end_early", game)

    @property
    def state(self):
        return self.requests.get("/games/1").json()

    @property
    def history(self):
        return [each["text"] for each in self.requests.get("/games/1/history").json()["actions"]]


def at_a_game(players, *phones, **others):
    """Start game 1, and open it on each phone."""
    table = Table(phones[0])
    table.start(players, **others)
    for phone in phones:
        phone.page.goto("/#/game/1")
        expect(phone.row(players[0])).to_be_visible()
    return table


class Phone:
    """One player's phone. Its methods use the English labels."""

    def __init__(self, browser, address, **options):
        options = {"viewport": {"width": 360, "height": 740}, "locale": "en-GB", **options}
        self.context = browser.new_context(
            base_url=address, has_touch=True, is_mobile=True, reduced_motion="reduce", **options
        )
        self.context.add_init_script(CLOCK)
        self.page = self.context.new_page()
        self.dialog = self.page.get_by_role("dialog")
        self.faults = self.page.locator(".fault")
        self.link = self.page.locator("header .link")
        self.last_action = self.page.locator(".last-action p")
        self.mishaps = []  # errors in the scripts or the server, and requests for outside files
        self.page.on("pageerror", lambda error: self.mishaps.append(error))
        self.page.on("request", lambda r: self.check(r.url.startswith(address), r))
        self.page.on("response", lambda r: self.check(r.status < 500, r))
        self.page.on("console", lambda m: self.check("Security Policy" not in m.text, m))
        self.page.goto("/")

    def check(self, is_fine, event):
        if not is_fine:
            self.mishaps.append(event)

    def button(self, label):
        button = self.page.get_by_role("button", name=label, exact=True)
        return button.or_(self.page.get_by_role("link", name=label, exact=True))

    def tap(self, *labels):
        for label in labels:
            self.button(label).tap()

    def choose(self, *labels):
        """Tap buttons in the dialog."""
        for label in labels:
            self.dialog.get_by_role("button", name=label, exact=True).tap()

    def confirm(self, *labels):
        """Tap buttons in the dialog, and wait until it has done its work and closed."""
        self.choose(*labels)
        self.has_no_dialog()

    def has_no_dialog(self):
        expect(self.dialog).to_have_count(0)
        self.page.wait_for_function("() => history.state === null")

    def box(self, label):
        return self.page.get_by_label(label, exact=True)

    def setting(self, key):
        (label,) = (each.label for each in Rules().settings() if each.key == key)
        return self.page.get_by_label(re.compile(f"^{re.escape(label)}"))

    def row(self, player):
        name = self.page.locator(".name").get_by_text(player, exact=True)
        return self.page.locator(".players > li, .standings > li").filter(has=name)

    def cell(self, round, player):
        return self.page.get_by_role("button", name=f"Round {round}, {player}:")

    def open_player(self, player):
        self.row(player).get_by_role("button").first.tap()

    def open_score(self, player):
        self.row(player).locator(".score").tap()

    def buy(self, player):
        self.row(player).locator(".buy").tap()

    def sees(self, text):
        expect(self.page.locator("body")).to_contain_text(text)

    def sees_dialog(self, title):
        expect(self.dialog.get_by_role("heading")).to_have_text(re.compile(f"^{re.escape(title)}"))

    def sees_totals(self, totals):
        expect(self.page.locator(".sheet thead button")).to_have_text(list(totals))
        expect(self.page.locator(".sheet tfoot td")).to_have_text(list(map(str, totals.values())))

    def is_settled(self):
        """Wait until the link is up, and every change is answered."""
        expect(self.link).to_be_empty()

    def enter_all(self, scores):
        """Enter scores one after another, as whoever keeps the score for the table does."""
        self.tap("Enter the scores")
        for player, points in scores.items():
            self.sees_dialog(player)
            self.choose(*(["Points", *str(points), "Save"] if points else ["Went out"]))
        self.has_no_dialog()

    def restore(self, file):
        with self.page.expect_file_chooser() as chooser:
            self.tap("Restore a backup")
        chooser.value.set_files(file)

    def download(self, label):
        with self.page.expect_download() as download:
            self.tap(label)
        return download.value.path()

    # The link

    @contextmanager
    def _routed(self, handle):
        is_on = True

        def route(route):
            if not (is_on and handle(route)):
                route.fallback()

        self.page.route(REQUESTS, route)
        yield
        is_on = False

    @contextmanager
    def offline(self):
        def handle(route):
            route.abort()
            return True

        with self._routed(handle):
            yield
        self.is_settled()

    @contextmanager
    def delaying(self, method):
        """Hold back the phone's changes ("POST"), or its looks at the game ("GET")."""
        held = []

        def handle(route):
            if route.request.method == method:
                held.append(route)
            return route in held

        with self._routed(handle):
            yield held
        for route in held:
            route.continue_()

    @contextmanager
    def losing_answers(self):
        """The server gets each change, but the phone never hears back."""

        def handle(route):
            if route.request.method == "POST":
                route.fetch()
            route.abort()
            return True

        with self._routed(handle):
            yield
        self.is_settled()

    @contextmanager
    def out_of_date(self):
        """Keep the phone from hearing of what the others do. Its own taps still get through."""
        with self.delaying("GET") as held:
            # A phone looks again only when its last look was answered, so one held is enough.
            give_up = monotonic() + 30
            while not held:
                assert monotonic() < give_up
                self.page.title()  # any call lets Playwright hand over the requests that have come
            yield
