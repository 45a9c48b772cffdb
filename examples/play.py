"""Play Bazonga against bots in the terminal.

python examples/play.py [--bots N] [--seed N]
"""

import argparse

from bazonga import BazongaError
from bazonga.play import Buy, Draw, ExpertBot, Game, Move, Phase, View, best_play, parse_move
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
    answer = input(f"Buy {view.top_discard}, with {view.buys_left[YOU]} buys left? [y/N] ")
    return answer.strip().lower() in {"y", "yes"}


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
            continue
        try:
            move = numbered.get(answer) or parse_move(answer)
        except BazongaError as error:
            print(error)
            continue
        if verdict := game.validate(YOU, move):
            return move
        print(verdict)


def next_move(game: Game, turn: str, bot: ExpertBot) -> tuple[str, Move]:
    """Whoever acts next, and what they do."""
    if game.view(turn).phase is Phase.PLAY:
        return turn, choose(game) if turn == YOU else bot.choose(game.view(turn))
    seat = game.players.index(turn)
    for name in game.players[seat:] + game.players[:seat]:
        view = game.view(name)
        if view.can_buy and (wants_to_buy(view) if name == YOU else bot.wants_to_buy(view)):
            return name, Buy()
    return turn, Draw()


def main() -> None:
    """Play one game."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=2, choices=range(1, 9))
    parser.add_argument("--seed", type=int)
    options = parser.parse_args()
    game = Game([YOU, *(f"Bot {n + 1}" for n in range(options.bots))], options.seed)
    while (turn := game.turn) is not None:
        player, move = next_move(game, turn, ExpertBot())
        outcome = game.apply(player, move)
        if move != Draw():
            print(f"{player}: {move}")
        if outcome.round_result:
            print("\n" + to_text(game.scoreboard, taunts="en"))


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print()
