"""The forms of a sheet, mixed at random: what reads alone must read together."""

import random

import pytest

from bazonga.sheets import parse_sheet

NAMES = [["Ann", "Ben", "Cy", "Di"], ["A", "J", "K", "Q"], ["Mary Ann", "Ben K", "Zoë", "JD"]]
LABELS = [
    ["1", "2", "3", "4"],
    ["R1", "R2", "R3", "R4"],
    ["Round 1", "Round 2", "Round 3", "Round 4"],
    ["3+3", "4", "4+4", "5"],
    ["2 sets of 3", "1 set of 4", "2 sets of 4", "1 set of 5"],
]
TITLES = ["", "Game night 12 March 2026", "Bazonga, 3 players", "Friday"]
NOTES = ["", "Next game on Friday at 8", "Ben owes 5 euros"]


def lined_up(justify):
    def write(grid):
        widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
        return ["  ".join(map(justify, row, widths)).rstrip() for row in grid]

    return write


WRITERS = [
    *(lambda grid, join=separator.join: map(join, grid) for separator in ",;\t"),
    lambda grid: (f"| {' | '.join(row)} |" for row in grid),
    lined_up(str.ljust),
    lined_up(str.rjust),
]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_any_mix_of_forms_gives_the_totals(seed):
    rng = random.Random(seed)
    for _ in range(100):
        names, labels = rng.choice(NAMES)[: rng.randint(2, 4)], rng.choice(LABELS)
        played, is_running = rng.randint(1, 4), rng.random() < 0.3
        grid, totals = [[rng.choice(["", "Round"]), *names]], [0] * len(names)
        for number, label in enumerate(labels[:played]):
            points = [rng.randint(3, 99) for _ in names]
            points[number % len(names)] = 0
            totals = [total + more for total, more in zip(totals, points, strict=True)]
            shown = totals if is_running else points
            grid.append(
                [label, *(f"{a}{'B' * (b > 80)}" for a, b in zip(shown, points, strict=True))]
            )
        grid += [[label] + [""] * len(names) for label in labels[played : rng.choice([0, 4])]]
        grid += [["Buys", *(str(rng.randint(0, 6)) for _ in names)]] * rng.randint(0, 1)
        grid.append(["Total", *map(str, totals)])
        if rng.random() < 0.5:
            grid[0][0] = rng.choice(["", "Player"])
            grid = list(zip(*grid, strict=True))
        text = "\n".join([rng.choice(TITLES), *rng.choice(WRITERS)(grid), "", rng.choice(NOTES)])
        assert parse_sheet(text).totals == dict(zip(names, totals, strict=True)), text
