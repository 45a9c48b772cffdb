"""Random legal games, written down in the many ways that families have."""

import csv
import io
from dataclasses import dataclass, field
from itertools import product, zip_longest

from bazonga import Scoreboard

NAMES = [
    ["Ann", "Ben", "Cy", "Dee", "Eve"],
    ["Nonna", "Luca", "Giò", "Zia Anna", "Niccolò"],
    ["Mum", "Dad", "Big Al", "Mary-Jo", "O'Neil"],
    ["A", "J", "K", "Q", "V"],
    ["May", "Max", "June", "Ace", "Will"],
    ["Nan", "Al Jr.", "de Wit", "Zoe K", "Prima"],
    ["Player 1", "Player 2", "Player 3", "Player 4", "Player 5"],
    ["李小龙", "Дима", "Zoë", "R2D2", "Jo Jo"],
]
LABELS = [
    "1|2|3|4|5|6",
    "R1|R2|R3|R4|R5|R6",
    "I|II|III|IV|V|VI",
    "3+3|4|4+4|5|5+5|6",
    "2/3|1/4|2/4|1/5|2/5|1/6",
    "Round 1|Round 2|Round 3|Round 4|Round 5|Final round",
    "Prima mano|Seconda mano|Terza mano|Quarta mano|Quinta mano|Sesta mano",
    "2 sets of 3|1 set of 4|2 sets of 4|1 set of 5|2 sets of 5|1 set of 6",
]
TITLES = ["Friday", "Game night 12 March 2026", "Bazonga, 4 players", "Natale 2026, da zia Pina"]
NOTES = ["Next game on Friday at 8", "Thanks for coming!", "Rivincita domenica"]
REMARKS = ["close one", "che fortuna", "(so near)"]
SEPARATED = [",", ";", "\t", ", ", "|"]
SPACED = ["left", "right", " "]


def random_game(rng, rounds=None):
    """A board with a few rounds or all of them."""
    board = Scoreboard(rng.sample(rng.choice(NAMES), rng.randint(2, 5)))
    for _ in range(rounds or rng.choice([1, 2, 3, 4, 6, 6, 6, 6])):
        for name in board.players:
            if board.buys_left(name) and rng.random() < 0.3:
                board.record_buy(name)
        scores = {name: rng.randint(3, 110) for name in board.players}
        scores[rng.choice(board.players)] = 0
        board.record_round(scores, [name for name in scores if scores[name] > 95])
    return board


@dataclass
class Written:
    """A game as rows of cells, and what is around them."""

    rows: list
    scores: dict  # the row and the column of each score, by its round and its player's seat
    style: str
    above: list = field(default_factory=list)
    below: list = field(default_factory=list)

    @property
    def lines(self):
        return lines_of(self.rows, self.style)

    @property
    def text(self):
        return "\n".join([*self.above, *self.lines, *self.below]) + "\n"


def lines_of(rows, style):
    if style in {"left", "right"}:
        width = max(map(len, rows))
        rows = [row + [""] * (width - len(row)) for row in rows]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        justify = str.ljust if style == "left" else str.rjust
        return ["  ".join(map(justify, row, widths)).rstrip() for row in rows]
    if style == "|":
        head, *body = (f"| {' | '.join(row)} |" for row in rows)
        return [head, "|-" * len(rows[0]) + "|", *body]
    if style in {" ", ", "}:
        return [style.join(row).strip() for row in rows]
    text = io.StringIO()
    csv.writer(text, delimiter=style).writerows(rows)
    return text.getvalue().splitlines()


def write(board, rng, layout):
    """The board in a layout, with a title, notes and stray columns or without."""
    written = layout(board, rng)
    written.above = [rng.choice(TITLES), *[""] * rng.randint(0, 1)] * rng.randint(0, 1)
    written.below = ["", rng.choice(NOTES)] * rng.randint(0, 1)
    return written


def score_cells(board, rng):
    """A row of cells for each round."""
    out = rng.choice(["0", "0", "0", "out", "X", "fuori", "-"])
    mark = rng.choice(["B", "*", " (Bazonga)"])
    return [
        [
            f"{points}{mark * (name in result.bazongas)}" if points else out
            for name, points in result.points.items()
        ]
        for result in board.results
    ]


def places_of(board):
    return list(product(range(len(board.results)), range(len(board.players))))


def buys_of(board):
    return [str(board.rules.max_buys - board.buys_left(name)) for name in board.players]


def strays(board, rng):
    """Columns that are no player's: each heading, with a cell for each round."""
    results = board.results
    known = {
        "Dealer": [result.dealer for result in results],
        "Notes": [rng.choice(["", *REMARKS]) for _ in results],
        "Carte": ["11"] * len(results),
        "Partita": ["7"] * len(results),
        "Data": ["25/12/2026"] * len(results),
        "Round total": [str(sum(result.points.values())) for result in results],
    }
    if board.is_over:
        known["Laid"] = [str(sum(result.spec.sets)) for result in results]
    return rng.sample(sorted(known.items()), rng.choice([0, 0, 1, 2]))


def by_round(board, rng):
    labels = rng.choice(LABELS).split("|")
    count = len(board.results)
    rows = [list(board.players), *score_cells(board, rng)]
    summaries = [("Buys", buys_of(board))] * rng.randint(0, 1)
    summaries += [("Totale", list(map(str, board.totals.values())))] * rng.randint(0, 1)
    rows += [cells for _, cells in summaries]
    front = [[rng.choice(["Round", "Mano", ""]), *labels[:count], *(each for each, _ in summaries)]]
    if not summaries and rng.random() < 0.3:
        front = []
    back = []
    for heading, cells in strays(board, rng):
        rng.choice([front, back]).append([heading, *cells, *[""] * len(summaries)])
    rows = [
        [*(column[i] for column in front), *row, *(column[i] for column in back)]
        for i, row in enumerate(rows)
    ]
    if not back and rng.random() < 0.3:
        rows[count].append(rng.choice(REMARKS))
    places = {(r, seat): (r + 1, len(front) + seat) for r, seat in places_of(board)}
    return Written(rows, places, rng.choice(SEPARATED + SPACED))


def by_player(board, rng):
    count = len(board.results)
    rows = [[rng.choice(["Player", "Nome", ""]), *rng.choice(LABELS).split("|")[:count]]]
    rows += map(list, zip(board.players, *score_cells(board, rng), strict=True))
    has_buys = rng.random() < 0.5
    columns = [["Acquisti", *buys_of(board)]] * has_buys
    columns += [["Total", *map(str, board.totals.values())]] * rng.randint(0, 1)
    rows = [[*row, *(column[i] for column in columns)] for i, row in enumerate(rows)]
    places = {(r, seat): (seat + 1, r + 1) for r, seat in places_of(board)}
    return Written(rows, places, rng.choice(SEPARATED + SPACED))


def by_score(board, rng):
    labels = rng.choice(LABELS).split("|")
    rows = [[*rng.choice([["Round", "Player", "Score"], ["Mano", "Nome", "Punti"]]), "Buys"]]
    for result, cells in zip(board.results, score_cells(board, rng), strict=True):
        for name, cell in zip(board.players, cells, strict=True):
            rows.append([labels[result.number - 1], name, cell, str(result.buys[name])])
    has_buys = rng.random() < 0.5
    places = {place: (row, 2) for row, place in enumerate(places_of(board), 1)}
    rows = [row[: 3 + has_buys] for row in rows]
    return Written(rows, places, rng.choice(SEPARATED + SPACED))


def paired(board, rng):
    has_buys = rng.random() < 0.5
    word = "Buys" if has_buys else "Total"
    names = board.players
    rows = rng.choice(
        [
            [["Round", *(cell for name in names for cell in (name, word))]],
            [["Round", *(cell for name in names for cell in (name, f"{name} {word.lower()}"))]],
            [
                ["Round", *(c for name in names for c in (name, ""))],
                ["", *["Score", word] * len(names)],
            ],
        ]
    )
    top = len(rows)
    totals = dict.fromkeys(names, 0)
    for result, cells in zip(board.results, score_cells(board, rng), strict=True):
        rows.append([str(result.number)])
        for name, cell in zip(names, cells, strict=True):
            totals[name] += result.points[name]
            rows[-1] += [cell, str(result.buys[name] if has_buys else totals[name])]
    places = {(r, seat): (top + r, 1 + 2 * seat) for r, seat in places_of(board)}
    return Written(rows, places, rng.choice(SEPARATED + ["left", "right"] * (top == 1)))


def typed(board, rng):
    bullet = rng.choice(["", "- ", "• "])
    after = rng.choice([":", ":", ""])
    columns = zip(*score_cells(board, rng), strict=True)
    rows = [
        [f"{bullet}{name}{after}", *cells]
        for name, cells in zip(board.players, columns, strict=True)
    ]
    if rng.random() < 0.3:
        rng.choice(rows).append(rng.choice(REMARKS))
    places = {(r, seat): (seat, r + 1) for r, seat in places_of(board)}
    return Typed(rows, places, rng.choice([", ", " ", "  "]))


class Typed(Written):
    """Lines of a name, a space, and the scores with the style between them."""

    @property
    def lines(self):
        return [f"{name} {self.style.join(cells)}" for name, *cells in self.rows]


def chat(board, rng):
    labels = rng.choice(LABELS).split("|")
    rows = [
        [label, *(text for pair in zip(board.players, cells, strict=True) for text in pair)]
        for label, cells in zip(labels, score_cells(board, rng), strict=False)
    ]
    places = {(r, seat): (r, 2 + 2 * seat) for r, seat in places_of(board)}
    return Chat(rows, places, rng.choice([", ", "\n"]))


class Chat(Written):
    """A message for each round, with the style between its pairs."""

    @property
    def lines(self):
        lines = []
        for label, *cells in self.rows:
            pairs = zip_longest(cells[::2], cells[1::2], fillvalue="")
            text = self.style.join(map(" ".join, pairs))
            lines.append(f"03/01/2026, 20:05 - Ann: {label}:{self.style[-1]}{text}")
            lines.append("03/01/2026, 20:06 - Ben: nice one")
        return lines


LAYOUTS = [by_round, by_player, by_score, paired, typed, chat]

# Each disturbance changes what is written, and returns the totals that its writer means.


def correction_in_words(written, board, rng):
    name = rng.choice(board.players)
    forms = ["{} owes 10 points", "{} gets ten more", "{} +10", "+10 for {}", "dieci in più a {}"]
    written.below.insert(0, rng.choice(forms).format(name))
    return {**board.totals, name: board.totals[name] + 10}


def running_totals(written, board, rng):
    keeps_the_zero = rng.random() < 0.5
    for (index, seat), (row, column) in written.scores.items():
        points = [result.points[board.players[seat]] for result in board.results[: index + 1]]
        if points[-1] or not keeps_the_zero:
            written.rows[row][column] = str(sum(points))
    return board.totals


def nickname(written, board, rng):
    name = rng.choice(board.players)
    places = [(row, i) for row in written.rows for i, text in enumerate(row) if text == name]
    for row, column in places[len(places) // 2 :] if len(places) > 3 else ():
        row[column] = "Chief"
    return board.totals


def slipped_cell(written, board, rng):
    """A row has a cell too many or too few, so its later scores are in the wrong columns."""
    row, column = rng.choice(list(written.scores.values()))
    cells = written.rows[row]
    is_the_only_number = len(board.players) == 2 or cells[column][0] not in "123456789"
    if is_the_only_number or rng.random() < 0.5:
        cells.insert(column, "")
    else:
        del cells[column]
    return board.totals


DISTURBANCES = [correction_in_words, running_totals, nickname, slipped_cell]
