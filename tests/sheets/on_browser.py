"""The page of results in Chromium, which must be on the path."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from bazonga import ROUNDS, Rules, Scoreboard, Season
from bazonga.sheets import to_html
from tests.helpers import night, played

WIDTHS = [320, 340, 360, 375, 390, 412, 448, 449, 480, 540, 600, 1280]

# Each text with a digit that is cut off, spills out of its cell, or has something drawn over it.
HIDDEN_NUMBERS = """() => {
  const hidden = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const owner = node.parentElement, range = document.createRange();
    if (!/\\d/.test(node.data) || owner.closest("title, [style*=clip-path]")) continue;
    range.selectNodeContents(node);
    for (const box of range.getClientRects()) {
      const frames = [document.body, ...["td, th", ".table", "svg"].map(s => owner.closest(s))];
      const isCut = frames.filter(Boolean).map(frame => frame.getBoundingClientRect())
        .some(frame => box.left < frame.left - 0.5 || box.right > frame.right + 0.5);
      const isCovered = owner.closest("td") && [box.left + 1, box.right - 1].some(x =>
        !owner.closest("td").contains(document.elementFromPoint(x, (box.top + box.bottom) / 2)));
      if (isCut || isCovered) hidden.push(node.data);
    }
  }
  const scrolling = [document.documentElement, ...document.querySelectorAll(".table")]
    .filter(each => each.scrollWidth > each.clientWidth);
  return [...hidden, ...scrolling.map(each => `${each.tagName} scrolls`)];
}"""


def big_scores():
    board = Scoreboard(["Annamaria", "Benedetto", "Cy"], Rules(out_bonus=10))
    board.record_round({"Annamaria": 0, "Benedetto": 185, "Cy": 140}, ["Benedetto"])
    board.join("Dee")
    while not board.is_over:
        scores = dict(zip(board.seated, [125, 0, 167, 110], strict=True))
        board.record_round(scores, ["Annamaria", "Cy"])
    return board


def vast_scores():
    board = night(out_bonus=1_000_000, buy_cost=999_999, bazonga_penalty=25)
    for _ in range(12):
        board.adjust("Ben", -1_000_000_000)
    board.rename("Ann", "Wolfeschlegelsteinhausenbergerdorff")
    return board


def many_rounds():
    board = Scoreboard(["Ann", "Ben"], Rules(rounds=ROUNDS * 4))
    while not board.is_over:
        board.record_round({"Ann": 101, "Ben": 99}, blocked=True)
    return board


SUBJECTS = {
    "plain": played(),
    "untidy": night(out_bonus=10),
    "big": big_scores(),
    "vast": vast_scores(),
    "long": many_rounds(),
    "season": Season([big_scores(), played(), played(out_bonus=100_000)] * 40),
}


@pytest.fixture(scope="module")
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_page()
        browser.close()


@pytest.mark.parametrize(("language", "scheme"), [("en", "light"), ("it", "dark")])
@pytest.mark.parametrize("name", SUBJECTS)
def test_no_number_is_partly_hidden(page, name, language, scheme):
    page.emulate_media(color_scheme=scheme)
    page.set_content(to_html(SUBJECTS[name], language=language, taunts=language))
    for width in WIDTHS:
        page.set_viewport_size({"width": width, "height": 4_000})
        assert page.evaluate(HIDDEN_NUMBERS) == [], width


def test_a_table_is_stacked_only_where_it_does_not_fit(page):
    def headings_shown(board, width):
        page.set_viewport_size({"width": width, "height": 800})
        page.set_content(to_html(board))
        return [head.is_visible() for head in page.locator("thead").all()]

    assert headings_shown(played(), 360) == [True, True]
    assert headings_shown(big_scores(), 360) == [True, False]
    assert headings_shown(big_scores(), 1280) == [True, True]
