"""The web example's server, and phones that use its page in Chromium."""

import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.helpers import ROOT

BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
EXPECTED_STATUSES = (200, 304, 404, 422)
expect.set_options(timeout=30_000)  # a wait ends as soon as it is met, so a long one costs nothing


@contextmanager
def served(database):
    """The address of the app, started on a free port."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        # The socket listens already, so a request waits for the server and needs no retry.
        command = [sys.executable, "-m", "uvicorn", "--app-dir", "examples", "web_keeper:app"]
        server = subprocess.Popen(
            [*command, "--fd", str(listener.fileno()), "--log-level", "warning"],
            cwd=ROOT,
            env={**os.environ, "BAZONGA_DATABASE": str(database)},
            pass_fds=[listener.fileno()],
        )
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    try:
        yield address
    finally:
        server.kill()
        server.wait()


@contextmanager
def launched():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    assert path, f"None of {BROWSERS} is on the path."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


class Phone:
    """One player's phone. Its methods use the English labels."""

    def __init__(self, browser, address, **options):
        options = {"viewport": {"width": 360, "height": 740}, "locale": "en-GB", **options}
        self.context = browser.new_context(
            base_url=address, has_touch=True, is_mobile=True, reduced_motion="reduce", **options
        )
        self.page = self.context.new_page()
        self.dialog = self.page.get_by_role("dialog")
        self.last_action = self.page.locator("footer [role=status]")
        self.mishaps = []  # errors in the scripts or the server, and requests for outside files
        self.page.on("pageerror", lambda error: self.mishaps.append(error))
        self.page.on("request", lambda r: self.check(r.url.startswith(address), r))
        self.page.on("response", lambda r: self.check(r.status in EXPECTED_STATUSES, r))
        self.page.on("console", lambda m: self.check("Security Policy" not in m.text, m))
        self.page.goto("/")

    def check(self, is_fine, event):
        if not is_fine:
            self.mishaps.append(event)

    def tap(self, *labels):
        for label in labels:
            button, link = (
                self.page.get_by_role(role, name=label, exact=True) for role in ("button", "link")
            )
            button.or_(link).tap()

    def choose(self, *labels):
        """Tap buttons in the dialog."""
        for label in labels:
            self.dialog.get_by_role("button", name=label, exact=True).tap()

    def confirm(self, *labels):
        """Tap buttons in the dialog, and wait until it has done its work and closed."""
        self.choose(*labels)
        expect(self.dialog).to_have_count(0)

    def box(self, label):
        return self.page.get_by_label(label, exact=True)

    def row(self, player):
        name = self.page.locator(".name").get_by_text(player, exact=True)
        return self.page.locator(".players > li, .standings > li").filter(has=name)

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

    def enter_all(self, scores):
        """Enter scores one after another, as whoever keeps the score for the table does."""
        self.tap("Enter the scores")
        for player, points in scores.items():
            self.sees_dialog(player)
            self.choose(*(["Points", *str(points), "Save"] if points else ["Went out"]))
        expect(self.dialog).to_have_count(0)

    @contextmanager
    def out_of_date(self):
        """Keep the phone from hearing of what the others do. Its own taps still get through."""
        game = re.compile(r"/games/\d+\?")
        self.page.route(game, lambda route: route.abort())
        self.sees("No connection")
        yield
        self.page.unroute(game)
        expect(self.page.locator(".trouble")).to_be_empty()
