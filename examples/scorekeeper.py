"""A score keeper for the terminal. It saves after every entry, and resumes where it stopped.

python examples/scorekeeper.py [FILE] [--language it]
"""

import argparse
import sys
from collections.abc import Callable
from contextlib import suppress

from bazonga import LANGUAGES, BazongaError, Entry, RoundResult, Scoreboard, Season, taunt
from bazonga.sheets import parse_score, to_text

HELP = """Commands, with commas between their parts:
  score    blocked         ask for the whole round; blocked if nobody went out
  enter NAME, SCORE        one score, such as 37, K 7 2 or 85B
  finish [blocked]         finish the round with the scores entered
  clear NAME               take back that player's entry
  correct ROUND, NAME, SCORE
  buy NAME                 unbuy NAME
  join NAME[, TOTAL]       leave NAME      remove NAME
  seats NAME, NAME, ...    dealer NAME
  rename NAME, NEW         adjust NAME, POINTS[, REASON]
  undo    redo    reopen    end    rematch    show    season    quit"""


class Evening:
    """The game in play, and those played before it since the program started."""

    def __init__(self, board: Scoreboard, language: str) -> None:
        self.board = board
        self.language = language
        self.earlier: list[Scoreboard] = []

    def obey(self, command: str, parts: list[str]) -> None:
        """Carry out one command."""
        board = self.board
        language = self.language
        on_a_player = {
            "buy": board.record_buy,
            "unbuy": board.undo_buy,
            "leave": board.leave,
            "remove": board.remove,
            "clear": board.clear_entry,
            "dealer": board.set_dealer,
        }
        alone: dict[str, Callable[[], object]] = {
            "score": lambda: self.ask_for_round(blocked=False),
            "blocked": lambda: self.ask_for_round(blocked=True),
            "undo": lambda: print("Undone:", board.undo().text(language)),
            "redo": lambda: print("Redone:", board.redo().text(language)),
            "reopen": lambda: board.undo_round(keep_scores=True),
            "end": board.end_early,
            "rematch": self.rematch,
            "show": lambda: print(to_text(board, language=language)),
            "season": lambda: print(to_text(Season([*self.earlier, board]), language=language)),
        }
        match command, *parts:
            case [_] if command in alone:
                alone[command]()
            case _, name if command in on_a_player:
                on_a_player[command](name)
            case "enter", name, score:
                board.enter(name, parse_score(score))
                print("Waiting for:", ", ".join(board.waiting_for) or "nobody")
            case ["finish"] | ["finish", "blocked"]:
                self.announce(board.finish_round(blocked=bool(parts)))
            case "correct", number, name, score:
                board.correct_score(int(number), name, parse_score(score))
            case "join", name, *total:
                board.join(name, int(total[0]) if total else None)
            case "seats", *names:
                board.reseat(names)
            case "rename", old, new:
                board.rename(old, new)
            case "adjust", name, points, *reason:
                board.adjust(name, int(points), ", ".join(reason))
            case _:
                print(HELP)

    def ask_for_round(self, blocked: bool) -> None:
        """Ask for each player's score, and record the round."""
        entries = {name: self.ask_for_score(name) for name in self.board.seated}
        self.announce(self.board.record_round(entries, blocked=blocked))

    def ask_for_score(self, name: str) -> Entry:
        """Ask until the answer is a score."""
        while True:
            try:
                return parse_score(input(f"{name}'s points or cards, then B if Bazonga: "))
            except BazongaError as error:
                print(error.text(self.language))

    def announce(self, result: RoundResult) -> None:
        """Show the board after a round, and mock its Bazongas."""
        print(to_text(self.board, language=self.language))
        earlier = sum(len(each.bazongas) for each in self.board.results[:-1])
        for variant, name in enumerate(result.bazongas, earlier):
            print(taunt(name, self.language, variant=variant))

    def rematch(self) -> None:
        """Start the next game."""
        self.earlier.append(self.board)
        self.board = self.board.rematch()

    def prompt(self) -> str:
        """Where the game stands."""
        board = self.board
        if board.current_spec is None:
            return "Game over> "
        contract = board.current_spec.text(self.language)
        return f"Round {board.round_number}, {contract}, {board.dealer} deals> "


def open_board(path: str, language: str) -> Scoreboard:
    """The saved game, or else a new one."""
    with suppress(FileNotFoundError):
        return Scoreboard.load(path)
    while True:
        try:
            return Scoreboard(name.strip() for name in input("Players, with commas: ").split(","))
        except BazongaError as error:
            print(error.text(language))


def keep_score(path: str, language: str) -> None:
    """Keep score until the user quits."""
    evening = Evening(open_board(path, language), language)
    print(to_text(evening.board, language=language) if evening.board.results else "")
    print(HELP)
    while True:
        evening.board.save(path)
        command, _, rest = input(evening.prompt()).strip().partition(" ")
        if command == "quit":
            return
        try:
            evening.obey(command, [part.strip() for part in rest.split(",")] if rest else [])
        except BazongaError as error:
            print(error.text(language))
        except ValueError:
            print("Rounds and points are whole numbers.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", default="bazonga-game.json")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    options = parser.parse_args()
    try:
        keep_score(options.file, options.language)
    except (EOFError, KeyboardInterrupt):
        print()
    except (BazongaError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
