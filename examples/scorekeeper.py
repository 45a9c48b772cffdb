"""A score keeper for the terminal. It saves after every entry, and resumes where it stopped.

python examples/scorekeeper.py [FILE]
"""

import sys
from contextlib import suppress

from bazonga import BazongaError, Hand, Scoreboard, taunt
from bazonga.sheets import to_text

HELP = "Commands: score, blocked, buy NAME, unbuy NAME, undo, quit."


def open_board(path: str) -> Scoreboard:
    """The saved game, or else a new one."""
    with suppress(FileNotFoundError):
        return Scoreboard.load(path)
    while True:
        try:
            return Scoreboard(name.strip() for name in input("Players, with commas: ").split(","))
        except BazongaError as error:
            print(error)


def enter_round(board: Scoreboard, blocked: bool) -> None:
    """Ask for each player's score, and record the round."""
    scores: dict[str, int | Hand] = {}
    bazongas = []
    for name in board.players:
        answer = ""
        while not answer.strip(" bB"):  # a blank is never zero
            answer = input(f"{name}'s points or cards, then B if Bazonga: ").strip()
        if answer[-1] in "bB":
            answer = answer[:-1].strip()
            bazongas.append(name)
        scores[name] = int(answer) if answer.isdecimal() and len(answer) < 9 else Hand.parse(answer)
    for name in board.record_round(scores, bazongas, blocked=blocked).bazongas:
        print(taunt(name))


def obey(board: Scoreboard, command: str, name: str) -> None:
    """Carry out one command."""
    if command in {"buy", "unbuy"}:
        (board.record_buy if command == "buy" else board.undo_buy)(name)
        print(f"Buys left: {board.buys_left(name)}.")
    elif command in {"score", "blocked"}:
        enter_round(board, blocked=command == "blocked")
        print(to_text(board))
    elif command == "undo":
        print(f"Round {board.undo_round().number} is open again.")
    else:
        print(HELP)


def main(path: str = "bazonga-game.json") -> None:
    """Keep score until the user quits."""
    board = open_board(path)
    print(to_text(board) if board.results else "", HELP, sep="\n")
    while True:
        board.save(path)
        state = f"Round {board.round_number}, {board.current_spec}, {board.dealer} deals"
        line = input(f"{'Game over' if board.is_over else state}> ")
        command, _, name = line.strip().partition(" ")
        if command == "quit":
            return
        try:
            obey(board, command, name.strip())
        except BazongaError as error:
            print(error)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:2])
    except (EOFError, KeyboardInterrupt):
        print()
    except (BazongaError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
