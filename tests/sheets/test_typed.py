"""Names and scores round by round, as in a chat or a phone note, and other typed lines."""

import pytest

from tests.helpers import codes, played
from tests.sheets.helpers import buys_of, read, read_all, refusal

R1, R2 = "Ann 0, Ben 37, Cy 85B", "Ann 24, Ben 0, Cy 14"
BLOCKS = "Round 1|Ann - 0|Ben - 37|Cy - 85B||Round 2|Ann - 24|Ben - 0|Cy - 14"


@pytest.mark.parametrize(
    "text",
    [
        f"Round 1: {R1}|Round 2: {R2}|Total: Ann 24, Ben 37, Cy 99",
        "1) Ann 0 Ben 37 Cy 85 B|2) Ann 24 Ben 0 Cy 14",
        "1. Ann: out; Ben: K 7 2; Cy: 85 (Bazonga)|2. cy: 10+4; ann: 24 pts and Ben: X",
        BLOCKS,
        BLOCKS.replace(" - ", ",") + "||Round 3||Round 4",
        "Prima mano|Ann 0|Ben 37|Cy 85*||Seconda mano|Ann 24|Ben 0|Cy 14|"
        "|Totale|Ann 24|Ben 37|Cy 99",
        f"3+3: {R1}|4: {R2}",
        f"2 da 3: {R1}|1 da 4: {R2}",
        f"Two 3s: {R1}|One 4: {R2}",
        f"M1 {R1}|M2 {R2}",
        f"1\ufe0f\u20e3 {R1}|2\ufe0f\u20e3 {R2}",
        f"Due tris: {R1}|Un poker: {R2}",
        f"- *Round 1* (Ann deals): {R1} 😂|- *Round 2* - {R2}, close one",
        f"R1 {R1}|Total Ann 0, Ben 37, Cy 85|R2 {R2}|Total Ann 24, Ben 37, Cy 99",
        f"03/01/2026, 20:05 - Ann: R1 {R1}|03/01/2026, 20:14 - Ann: R2 {R2}",
        f"1/3/26, 8:05\u202fPM - Ann: R1 {R1}|1/3/26, 8:06\u202fPM - Cy: ugh|"
        f"1/3/26, 8:14\u202fPM - R2: {R2}",
        f"[03/01/26, 20:05:14] Ann: Mano 1: {R1}|\u200e[03/01/26, 20:14:02] Ann: Mano 2: {R2}",
        f"[20:10, 03/01/2026] Ann: {BLOCKS}|[20:31, 03/01/2026] Ben: next game at 8",
        "[20:10, 03/01/2026] Ann: Ann: 0, 24|Ben: 37, 0|Cy: 85B, 14",
        f"03/01/2026, 20:05 - Ann: R1 {R1}|R2 {R2}".replace(" ", "\xa0"),
        "Ann 0+24 = 24|Ben 37+0 = 37|Cy: 85B + 14=99",
        "Ann: 0, 24 = *24* 🏆|Ben: 37, 0 = 37|Cy: 85B, 14 = 99!",
        "Ann - 0, 24 (24)|Ben - 37, 0 (37)|Cy - 85B, 14 (99)",
        "*Ann*: 0 24 → 24|*Ben*: 37 0 -> 37|*Cy*: 85B 14 => 99",
        "Ann: 0, 24|Ben: 37, 0|*Cy: 85B, 14*",
        "🥇 Ann: 0, 24|🥈 Ben: 37, 0|🥉 Cy: 85B, 14",
        "Mano Ann Ben Cy|2 da 3 0 37 85B|1 da 4 24 0 14",
        "Mano,Ann,Ben,Cy|1a,0,37,85B|2a,24,0,14|=,24,37,99",
        "Ann: 0, 24 (24) 🏆|Ben: 37, 0 (37)|Cy: 85B, 14 (99)",
        "Ann / Ben / Cy|0 / 37 / 85B|24 / 0 / 14|Total: 24 / 37 / 99",
        "Round 1|Ann.... 0|Ben.... 37|Cy..... 85B|Round 2|Ann… 24|Ben… 0|Cy… 14",
        "Player,H1,H2,Total 🏆,Hands won|Ann,0,24,24,1|Ben,37,0,37,1|Cy,85B,14,99,0",
        "1. Ann 0,24|2. Ben 37,0|3. Cy 85B,14",
        "Mano,Ann,Ben,Cy|due tris,0,37,85B|un poker,24,0,14",
        "Contratto,Ann,Ben,Cy|due tris,0,37,85B|pokerissimo,24,0,14",
    ],
    ids=lambda text: text[:50],
)
def test_a_typed_game_reads_without_a_warning(text):
    reading = read(text)
    assert (reading.board, reading.warnings) == (played(2), ())


def test_an_initial_is_no_mark_and_no_label():
    assert read("R1 A 0 B 37 R 5|R2|A 24|B 0|R 6").board.totals == {"A": 24, "B": 37, "R": 11}


def test_a_group_may_give_the_buys_or_be_blocked():
    board = read(f"R1 {R1}|R2 (blocked): Ann 5, Ben 9, Cy 4|Buys: Ann II, Ben 1").board
    assert (buys_of(board), board.results[1].blocked) == ([2, 1, 0], True)


def test_a_total_after_an_equals_sign_is_no_round():
    assert read("Ann: 0, 0 = 0|Ben: 83, 193 = 193").board.totals["Ben"] == 193


@pytest.mark.parametrize(
    "line", ["[20:20, 03/01/2026] Ben: sorry, I had 27", "R3 Ann 0 Ben", "|Dee 5", "Ann 25"]
)
def test_any_other_number_among_the_groups_brings_a_warning(line):
    reading = read(f"{BLOCKS}|{line}")
    assert (reading.board, [each.code for each in reading.warnings]) == (played(2), ["not_counted"])


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ("Total: Ann 24, Ben 73, Cy 99", "wrong_total"),
        (f"R2 {R2}", "repeated_row"),
        (f"R4 {R2}", "missing_round"),
        ("R3 Ann 0, Ben 5", "missing_score"),
    ],
)
def test_the_groups_are_checked(more, code):
    assert codes(refusal(f"R1 {R1}|R2 {R2}|{more}")) == [code]


@pytest.mark.parametrize(("between", "warns"), [("oops", True), ("Game 2", False)])
def test_the_first_round_again_starts_another_game(between, warns):
    first, second = read_all(f"R1 {R1}|R2 {R2}|{between}|R1 {R1}")
    assert (first.board, second.board, bool(second.warnings)) == (played(2), played(1), warns)
