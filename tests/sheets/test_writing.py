import csv
import datetime
import io
import re
import shutil
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import given

import bazonga
from bazonga import BazongaError, Occasion, Rules, Scoreboard, Season, taunt
from bazonga.sheets import parse_sheet, to_csv, to_html, to_markdown, to_message, to_text
from tests import strategies
from tests.helpers import PLAYERS, english_in, night, played, refused, run_python, scores


def kept(board):
    rounds = [(result.points, result.bazongas, result.blocked) for result in board.results]
    return board.players, rounds, board.standings


@given(strategies.boards())
def test_csv_reads_back_for_any_board(board):
    assert kept(parse_sheet(to_csv(board), board.rules)) == kept(board)


@pytest.mark.parametrize("name", strategies.AWKWARD_NAMES)
@pytest.mark.parametrize("rounds", [0, 1, 6])
def test_csv_reads_back_for_any_name_and_holds_no_formula(name, rounds):
    board = played(rounds, players=(name, name + "2", name + name + "!"))
    text = to_csv(board)
    assert kept(parse_sheet(text)) == kept(board)
    for separator in ",;":
        header = next(csv.reader(io.StringIO(text), delimiter=separator))
        assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in header)


def test_csv_reads_back_when_every_name_is_awkward():
    board = played(2, players=("1", "2", "Total"))
    assert parse_sheet(to_csv(board)) == board


@given(strategies.boards())
def test_no_format_holds_a_control_character(board):
    for text in [to_csv(board), *(w(board, taunts="en") for w in [to_text, to_markdown, to_html])]:
        assert not re.search("[\0-\t\v-\x1f\x7f-\x9f\u202a-\u202e]", text)


def test_text_lines_up_accented_and_wide_names():
    board = played(1, players=("Zoe\u0308", "李小龙", "Cy"))
    assert to_text(board).splitlines()[:2] == [
        "Round  Contract           Zoe\u0308  李小龙   Cy",
        "    1  two sets of three    0      37  85B",
    ]
    plain = to_text(board, encoding="ascii")
    assert plain.isascii()
    assert len({len(line) for line in plain.splitlines()[:4]}) == 1


@pytest.mark.parametrize("write", [to_text, to_markdown, to_html])
def test_every_format_tells_the_story(write):
    assert "No round has been played yet." in write(played(0))
    assert "Leader after round 2 of 6: Ann with 24." in write(played(2))
    assert "Each Bazonga adds 25" in write(played(2, bazonga_penalty=25))
    assert taunt("Cy", "it") in write(played(2), taunts="it")
    assert "Bazonga!" not in write(played(2))
    tied = Scoreboard(PLAYERS, Rules(rounds=Rules().rounds[:1]))
    tied.record_round(scores(80, 80, 95), blocked=True)
    for words in ["Winners: Ann and Ben with 80.", "Bazongas: none.", "blocked"]:
        assert words in write(tied)
    with pytest.raises(TypeError, match="board must be"):
        write("Round,Ann,Ben")


def test_markdown_keeps_names_as_text_and_reads_back():
    board = played(players=("**A|b**", "<i>&amp;", "[x](http://y.z)"))
    text = to_markdown(board)
    assert r"| \*\*A\|b\*\* | &lt;i&gt;&amp;amp; | \[x\](http\://y\.z) |" in text
    assert parse_sheet(text) == board


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = []
        self.texts = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text)


def test_a_name_adds_nothing_to_the_page():
    names = ("<script>alert(1)</script>", '"><img src=x>', "</svg>&lt;")
    page = Page(to_html(played(players=names), taunts="en"))
    tame = to_html(played(), taunts="en")
    assert page.tags == Page(tame).tags
    assert set(names) <= set(page.texts)
    assert not re.search(r"<script|src=|href=|url\(|@import", tame)


def test_the_chart_draws_the_running_totals_to_scale():
    lines = [found["points"] for tag, found in Page(to_html(played())).tags if tag == "polyline"]
    heights = [[float(point.split(",")[1]) for point in line.split()] for line in lines]
    floor = heights[0][0]
    unit = (heights[0][0] - heights[0][-1]) / 194
    assert [[round((floor - y) / unit) for y in line] for line in heights] == [
        [0, 37, 37, 149, 167, 167, 194],
        [0, 85, 99, 99, 142, 173, 173],
        [0, 0, 24, 33, 33, 129, 144],
    ]


def test_a_line_of_the_chart_starts_before_all_that_its_first_round_adds():
    board = Scoreboard(["Ann", "Ben"], Rules(bazonga_penalty=25, out_bonus=10))
    board.record_round({"Ann": 0, "Ben": 85}, ["Ben"])
    board.join("Cy", total=40)
    board.record_round({"Ann": 0, "Ben": 5, "Cy": 90}, ["Cy"])
    lines = [found["points"] for tag, found in Page(to_html(board)).tags if tag == "polyline"]
    heights = [[float(point.split(",")[1]) for point in line.split()] for line in lines]
    floor = heights[-1][0]
    unit = (heights[0][0] - heights[0][-1]) / 115
    assert [[round((floor - y) / unit) for y in line] for line in heights] == [
        [40, 155],
        [0, 110, 115],
        [0, -10, -20],
    ]


WRITERS = [to_text, to_markdown, to_html]


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "en",
            [
                "absent",
                "-10 (out in one turn)",
                "Cy has left",
                "Ben with 37",
                "Waiting for Ann and Dee",
                "Extras",
            ],
        ),
        (
            "it",
            [
                "assente",
                "Rettifica per Dee nel round 2: +85",
                "Cy ha lasciato",
                "Ben con 37",
                "In attesa di Ann e Dee",
            ],
        ),
    ],
)
def test_every_format_shows_a_real_table(write, language, expected):
    text = write(night(out_bonus=10), language=language)
    assert [words for words in [*expected, "-26"] if words not in text] == []


@pytest.mark.parametrize("write", WRITERS)
def test_the_mockery_has_its_own_language_and_varies_by_round(write):
    text = write(played(), taunts="en", language="it")
    assert "Vince Ann con 144." in text
    assert all(taunt(name, variant=n) in text for name, n in [("Cy", 0), ("Ben", 2), ("Ann", 4)])
    with refused("bad_setting", saying="no language 'xx'"):
        write(played(), language="xx")


@pytest.mark.parametrize("write", WRITERS)
def test_every_format_shows_a_season(write):
    season = Season([played(), played(), played(2)])
    for words in ["Ann, with 2 wins", "28.8", "One game is not over"]:
        assert words in write(season)
    assert "28,8" in write(season, language="it")
    assert "No game has been finished yet." in write(Season([]))


def test_the_page_says_its_language():
    assert '<html lang="it">' in to_html(played(), language="it_IT")
    assert '<p lang="it">Bazonga!' in to_html(played(), taunts="it")


def lines_of(page):
    lines = [found["points"] for tag, found in Page(page).tags if tag == "polyline"]
    return [[tuple(map(float, point.split(","))) for point in line.split()] for line in lines]


def test_the_chart_has_gaps_for_absences_and_room_below_zero():
    dee, ben, cy, ann = sorted(
        lines_of(to_html(night(out_bonus=10))), key=lambda line: (-line[0][0], line[-1][1])
    )
    assert [len(line) for line in (dee, ben, cy, ann)] == [3, 4, 3, 4]
    assert dee[0] == cy[1]
    assert ben[0][1] < ann[-1][1] <= 204


def test_a_season_has_a_chart_of_form():
    others = played(players=("Ann", "Ben", "Dee"))
    page = to_html(Season([played(), others, played(), played()]))
    assert sorted(map(len, lines_of(page))) == [1, 1, 2, 4, 4]


@pytest.mark.parametrize("write", [to_text, to_markdown])
def test_a_name_from_right_to_left_is_isolated(write):
    text = write(played(players=("דנה", "יוסי", "Cy")), taunts="en")
    assert text.count("דנה") == text.count("\u2068דנה\u2069") > 3
    assert "\u2068" not in to_text(played(players=("דנה", "יוסי", "Cy")), encoding="cp1255")


def test_markdown_gives_github_nothing_to_link():
    text = to_markdown(played(players=("a@b.co", "@ann #1", ":smile: GH-1")))
    assert not re.search(r"[@#]\w|GH-\d|:smile", text)
    assert r"a\@<!-- -->b\.co" in text


@pytest.mark.parametrize("write", WRITERS)
def test_a_flag_stays_a_flag_but_stray_tags_are_shown(write):
    scotland = "\U0001f3f4" + "".join(chr(0xE0000 + ord(char)) for char in "gbsct\x7f")
    text = write(played(players=(f"Catriona {scotland}!", "Ben\U000e0067", "Cy")))
    assert scotland in text
    assert "U000e0067" in text
    assert "U000e0062" not in text


@pytest.mark.parametrize("encoding", ["K", "hex", "a\0"], ids=range(3))
def test_an_unknown_encoding_is_both_kinds_of_error(encoding):
    with pytest.raises(BazongaError, match="no text encoding") as caught:
        to_text(played(), encoding=encoding)
    assert isinstance(caught.value, LookupError)


def crowd_of_bazongas():
    board = Scoreboard(["Ann", "Ben", "Cy", "Dee", "Eve"])
    while not board.is_over:
        board.record_round(dict.fromkeys(board.players, 90) | {"Ann": 0}, board.players[1:])
    return board


@pytest.mark.parametrize("write", [*WRITERS, to_message])
def test_no_taunt_is_repeated_until_all_are_used(write):
    text = write(crowd_of_bazongas(), taunts="en")
    lines = [re.sub("Ben|Cy|Dee|Eve", "X", line) for line in re.findall("Bazonga! [^<\n]*", text)]
    every = sorted(taunt("X", variant=number) for number in range(8))
    assert [sorted(lines[:8]), sorted(lines[8:16]), sorted(lines[16:])] == [every] * 3


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("2. Ben", r"2\. Ben"),
        ("12) Ben", r"12\) Ben"),
        ("2.", r"2\."),
        ("- Ann", r"\- Ann"),
        ("+", r"\+"),
        ("    Ann", "&#32;   Ann"),
        ("> Ann", "&gt; Ann"),
        ("# Ann", r"\# Ann"),
        ("2 Ann", "2 Ann"),
    ],
)
def test_a_name_that_starts_a_paragraph_of_markdown_stays_text(name, start):
    board = played(1, players=("Eve", name, "Cy"))
    board.leave(name)
    assert f"\n{start} has left the table.\n" in to_markdown(board)
    assert parse_sheet(to_markdown(board)).totals == board.totals


def test_a_message_is_a_few_plain_lines():
    assert to_message(night(), "en", "en").splitlines() == [
        "Bazonga results",
        "Leader after round 3 of 6: Ann with -6.",
        "",
        "1. Ann: -6",
        "2. Dee: 127",
        "3. Ben: 158",
        "Cy (left the table): 99",
        "",
        "Bazongas: Cy in round 1; Ben in round 3.",
        taunt("Cy"),
        taunt("Ben", variant=2),
    ]
    assert not english_in(to_message(night(), "it", "it"))
    assert "Bazonga!" not in to_message(night())
    with pytest.raises(TypeError, match="board must be"):
        to_message("Round,Ann,Ben")


def test_a_message_about_a_season():
    other = played(players=("Ben", "Ann", "Dee"))
    assert to_message(Season([played(), played(), other, played(1)]), taunts="en").splitlines() == [
        "Bazonga season",
        "Top of the season: Ann, with 2 wins.",
        "",
        "1. Ann: 2 wins (67%), 26.8 per round",
        "2. Ben: one win (33%), 29.6 per round",
        "3. Cy: 0 wins (0%), 28.8 per round",
        "3. Dee: 0 wins (0%), 28.8 per round",
        "",
        "Bazongas: Ann 3 times; Ben 3 times; Cy 2 times; Dee once.",
        "3 games count.",
        "One game is not over, and does not count.",
    ]
    assert not english_in(to_message(Season([played(), other]), "it"))
    assert to_message(Season([])).endswith("finished yet.\n\nBazongas: none.\n")


def test_a_message_escapes_nothing():
    text = to_message(played(players=("*Ann* <3 'x'", "=1+1", "Cy\n\x1b[2J")), taunts="en")
    assert "1. *Ann* <3 'x': 144\n2. Cy  [2J: 173\n3. =1+1: 194\n" in text
    assert "\\" not in text


def on(occasion, board=None):
    board = board or played()
    board.set_occasion(occasion)
    return board


CHRISTMAS = Occasion("Natale", datetime.date(2026, 12, 25))


@pytest.mark.parametrize("write", [*WRITERS, to_message])
def test_every_format_shows_the_occasion(write):
    assert "Natale, 2026-12-25" in write(on(CHRISTMAS))
    assert "Natale, 25/12/2026" in write(on(CHRISTMAS), language="it")
    for part, words in (
        (Occasion("Natale"), "Natale"),
        (Occasion(" ", CHRISTMAS.date), "2026-12-25"),
    ):
        assert write(on(part)) == write(on(CHRISTMAS)).replace("Natale, 2026-12-25", words)
    assert write(on(Occasion(" "))) == write(played())


def test_the_occasion_comes_first():
    board = on(CHRISTMAS)
    assert to_text(board) == f"Occasion: Natale, 2026-12-25\n\n{to_text(played())}"
    assert to_markdown(board) == f"# Occasion: Natale, 2026-12-25\n\n{to_markdown(played())}"
    assert to_csv(board) == f"Occasion:,Natale,2026-12-25\n{to_csv(played())}"
    assert to_message(board).startswith("Natale, 2026-12-25\nWinner")
    assert "<title>Natale, 2026-12-25</title>" in to_html(board)
    assert '<p class="occasion">Natale, 2026-12-25</p>' in to_html(board)


def test_a_title_stays_text():
    board = on(Occasion("=<b>*a*\n\x1b;+1 #"))
    assert to_csv(board).startswith("Occasion:,'=<b>*a*\\{a}\\{1b}\\{3b}+1 #\nRound")
    assert to_text(board).startswith("Occasion: =<b>*a*\\n\\x1b;+1 #\n")
    assert to_markdown(board).startswith(r"# Occasion: =&lt;b&gt;\*a\*\\n\\x1b;+1 \#")
    assert Page(to_html(board)).tags == Page(to_html(on(CHRISTMAS))).tags
    assert "<caption>=&lt;b&gt;*a*\\n\\x1b;+1 #</caption>" in board._repr_html_()
    assert to_text(on(Occasion("Natività")), encoding="ascii").isascii()


def test_a_page_in_a_language_from_right_to_left_says_so(tmp_path):
    words = shutil.copytree(Path(bazonga.__file__).parent, tmp_path / "bazonga") / "_words"
    italian = (words / "it.mo").read_bytes()
    (words / "ar.mo").write_bytes(italian.replace(b"X-Direction: ltr", b"X-Direction: rtl"))
    (words / "languages.txt").write_text("ar\nit\n")
    played().save(tmp_path / "board")
    program = (
        "import sys; from bazonga.sheets import read_sheet, to_html;"
        "print(to_html(read_sheet(sys.argv[1]), language='ar', taunts='en'))"
    )
    page = run_python("-c", program, tmp_path / "board", PYTHONPATH=str(tmp_path)).stdout
    assert '<html lang="ar" dir="rtl">' in page
    assert '<p lang="en" dir="ltr">Bazonga!' in page


def test_a_notebook_has_each_kind_of_cell():
    board = Scoreboard(["A", "B"], Rules(out_bonus=10), occasion=Occasion("Natale"))
    board.record_round({"A": 0, "B": 85}, ["B"])
    board.join("C")
    board.record_round({"A": 5, "B": 6, "C": 7}, blocked=True)
    board.enter("B", 90, bazonga=True)
    name = '<th scope="row"><bdi>{}</bdi></th>'.format
    mark = '<abbr title="Bazonga">B</abbr>'
    pending = '<td class="pending">&hellip;</td>'

    def head(*headings):
        cells = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
        return f"<thead><tr>{cells}</tr></thead>"

    def cells(*values):
        return "".join(f"<td>{value}</td>" for value in values)

    def round_heading(number, words, sizes, note=None):
        unseen = "position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)"
        heading = f'{number}<span style="{unseen}"> ({words})</span> '
        heading += f'<small style="display:block" aria-hidden="true">{sizes}</small>'
        return heading + (f' <small style="display:block">{note}</small>' if note else "")

    rounds = [
        round_heading(1, "two sets of three", "3+3"),
        round_heading(2, "one set of four", "4", "blocked"),
        round_heading(3, "two sets of four", "4+4", "in play"),
    ]
    assert board._repr_html_().splitlines() == [
        '<table class="standings tex2jax_ignore mathjax_ignore"><caption>Natale</caption>',
        head("Place", "Player", "Total", "Rounds won", "Bazongas", "Buys left"),
        "<tbody>",
        f"<tr>{cells(1)}{name('A')}{cells(-5, 1, 0, 6)}</tr>",
        f"<tr>{cells(2)}{name('B')}{cells(91, 0, 1, 6)}</tr>",
        f"<tr>{cells(3)}{name('C')}{cells(92, 0, 0, 6)}</tr>",
        "</tbody>",
        "</table>",
        '<table class="rounds tex2jax_ignore mathjax_ignore">',
        head("Player", *rounds, "Extras", "Adjusted", "Total"),
        "<tbody>",
        f'<tr>{name("A")}<td class="out">0</td>{cells(5)}{pending}'
        f"{cells(-10, '', '<b>-5</b>')}</tr>",
        f'<tr>{name("B")}<td class="bazonga">85{mark}</td>{cells(6)}'
        f'<td class="pending">90{mark}</td>{cells("", "", "<b>91</b>")}</tr>',
        f'<tr>{name("C")}<td class="absent"><abbr title="absent">&ndash;</abbr></td>{cells(7)}'
        f"{pending}{cells('', '+85', '<b>92</b>')}</tr>",
        "</tbody>",
        "</table>",
    ]
    assert "<caption>" not in played()._repr_html_()


def test_a_narrow_page_labels_each_cell():
    labels = re.findall(
        r'\.rounds td:nth-child\((\d)\)::before \{ content: "(.*)"', to_html(night())
    )
    assert labels[1:] == [
        ("2", "Round 1"),
        ("3", "Round 2 (blocked)"),
        ("4", "Round 3"),
        ("5", "Round 4 (in play)"),
        ("6", "Adjusted"),
        ("7", "Total"),
    ]


def test_the_chart_of_a_long_season_has_its_last_games_in_their_places():
    early = played()
    late = played(players=("Ann", "Ben", "Dee"))
    page = to_html(Season([early] * 5 + [late] * 39 + [early]))
    assert sorted((len(line), line[0][0], line[-1][0]) for line in lines_of(page)) == [
        (1, 258, 258),
        (39, 34, 252.3),
        (40, 34, 258),
        (40, 34, 258),
    ]
    assert re.findall(r'"middle">(\d+)<', page)[0] == "6"
