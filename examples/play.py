"""Play Bazonga against bots in the terminal.

Answer with a number from the menu, a move such as "discard K", "hint", or "pass" to let a
discard go. Every sentence about the game comes from the library.
"""

import argparse

from bazonga import LANGUAGES, BazongaError, taunt
from bazonga.play import (
    Bot,
    CasualBot,
    Draw,
    ExpertBot,
    Game,
    GreedyBot,
    Host,
    View,
    advise,
    describe,
    move_from_dict,
    parse_move,
    review,
)
from bazonga.sheets import to_text

YOU = "Human"


def new_bot(table: str, seat: int) -> Bot:
    """The opponent for one seat of an easy, a medium or a hard table."""
    if table == "easy":
        return GreedyBot()
    return CasualBot(seed=seat) if table == "medium" else ExpertBot()


def show(view: View) -> None:
    """Print the size of each hand, the sets with their numbers, and your cards."""
    print("\n" + " | ".join(f"{name}: {size}" for name, size in view.hand_sizes.items()))
    for target, meld in enumerate(view.table):
        print(f"  [{target}] {meld}")
    print(f"{YOU}: {view.hand}")


def ask(host: Host, language: str) -> None:
    """Ask until the host accepts an answer. A draw that is your only choice is made for you."""
    screen = host.to_dict(YOU, language)
    view = host.game.view(YOU)
    menu = {str(n): move_from_dict(data) for n, data in enumerate(screen["legal_moves"], 1)}
    if list(menu.values()) == [Draw()]:
        host.submit(YOU, Draw())
        return
    show(view)
    print(screen["prompt"])
    for number, move in menu.items():
        print(f"  {number:>2}  {describe(move, view, language)}")
    choices = [*menu, "pass", "hint"] if screen["can_decline"] else [f"1-{len(menu)}", "hint"]
    while True:
        answer = input(f"[{', '.join(choices)}] ").strip()
        try:
            if answer == "hint":
                print(advise(view).text(language))
                continue
            if answer == "pass":
                host.decline(YOU)
            else:
                host.submit(YOU, menu.get(answer) or parse_move(answer))
            return
        except BazongaError as error:
            print(error.text(language))


def tell(game: Game, since: int, language: str) -> None:
    """Print the new moves. After a round, also print the score and mock the Bazongas."""
    for line in game.narrate(since, language):
        print(line.text)
        if line.player is None:
            result = game.scoreboard.results[-1]
            print("\n" + to_text(game.scoreboard, language=language))
            for variant, name in enumerate(result.bazongas, result.number):
                print(taunt(name, language, variant=variant))


def main() -> None:
    """Play one game, and then review your three costliest mistakes."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", default="medium", choices=["easy", "medium", "hard"])
    parser.add_argument("--bots", type=int, default=2, choices=range(1, 9))
    parser.add_argument("--language", default="en", choices=LANGUAGES)
    parser.add_argument("--seed", type=int)
    options = parser.parse_args()
    bots = {f"Bot {seat}": new_bot(options.table, seat) for seat in range(1, options.bots + 1)}
    game = Game([YOU, *bots], options.seed)
    host = Host(game, bots)
    while not game.is_over:
        since = len(game.history)
        if not host.step():
            ask(host, options.language)
        tell(game, since, options.language)

    for mistake in review(game, YOU)[:3]:
        print("\n" + mistake.text(options.language))


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print()
