"""Play Bazonga against bots in the terminal.

python examples/play.py [--bots N] [--seed N]
"""

import argparse

from bazonga import BazongaError, taunt
from bazonga.play import (
    Buy,
    Draw,
    ExpertBot,
    Game,
    Host,
    Move,
    Outcome,
    Phase,
    View,
    advise,
    best_play,
    parse_move,
    review,
)
from bazonga.sheets import to_text

YOU = "You"


def show(view: View) -> None:
    """Print the table and the hand."""
    sizes = ", ".join(f"{name} {size}" for name, size in view.hand_sizes.items())
    print(f"\nRound {view.round_number}: {view.spec}. Cards held: {sizes}.")
    for target, meld in enumerate(view.table):
        print(f"  set {target}: {meld}")
    print("Your hand:", view.hand)


def wants_to_buy(view: View) -> bool:
    """Ask whether to buy the top discard."""
    show(view)
    question = f"Buy {view.top_discard}, with {view.buys_left[YOU]} buys left? [y/N/hint] "
    while (answer := input(question).strip().lower()) == "hint":
        print(advise(view).text())
    return answer in {"y", "yes"}


def choose(game: Game) -> Move:
    """Ask until the answer is a legal move."""
    view = game.view(YOU)
    show(view)
    for number, move in enumerate(view.legal_moves, 1):
        print(f"  {number:>2}  {move}")
    numbered = {str(number): move for number, move in enumerate(view.legal_moves, 1)}
    while True:
        answer = input("A number, a move or 'hint': ").strip()
        if answer == "hint":
            plan = best_play(view.hand, view.spec, view.table, YOU in view.down, view.rules)
            print(f"For {plan.points_left} points left:", ", ".join(map(str, plan.moves)))
            print(advise(view).text())
            continue
        try:
            move = numbered.get(answer) or parse_move(answer)
        except BazongaError as error:
            print(error)
            continue
        if verdict := game.validate(YOU, move):
            return move
        print(verdict)


def your_move(host: Host) -> tuple[str, Move, Outcome] | None:
    """Answer the host, which is waiting for you. Letting a discard go is no move."""
    view = host.game.view(YOU)
    move: Move
    if view.phase is Phase.PLAY:
        move = choose(host.game)
    elif view.can_buy and wants_to_buy(view):
        move = Buy()
    elif view.turn == YOU:
        move = Draw()
    else:
        host.decline(YOU)
        return None
    return YOU, move, host.submit(YOU, move)


def tell(game: Game, player: str, move: Move, outcome: Outcome) -> None:
    """Print a move, and the score and the mockery if it ended a round."""
    if move != Draw():
        print(f"{player}: {move}")
    if result := outcome.round_result:
        print("\n" + to_text(game.scoreboard))
        for name in result.bazongas:
            print(taunt("The human" if name == YOU else name, variant=result.number - 1))


def main() -> None:
    """Play one game."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=2, choices=range(1, 9))
    parser.add_argument("--seed", type=int)
    options = parser.parse_args()
    bots = {f"Bot {n + 1}": ExpertBot() for n in range(options.bots)}
    game = Game([YOU, *bots], options.seed)
    host = Host(game, bots)
    while not game.is_over:
        if made := host.step() or your_move(host):
            tell(game, *made)

    mistakes = review(game, YOU)
    print("Your dearest mistakes:" if mistakes else "You made no mistake worth a mention.")
    for mistake in mistakes[:3]:
        print("\n" + mistake.text())


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print()
