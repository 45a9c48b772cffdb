"""Show the play that leaves the fewest points in a hand that has drawn.

example:
  bazonga hint "5 5 8 8 Q Q K K K A 2 2" --round 2 --table "K K 2 2"
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from itertools import chain

from bazonga import Hand, Meld, Rank, cards_needed, validate_hand
from bazonga._text import counted, listed
from bazonga.card import plural
from bazonga.cli import console
from bazonga.errors import ParseError, blamed, enforce
from bazonga.play import GoDown, LayMeld, LayOff, Move, best_play


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("hand", metavar="CARDS", nargs="+", help="the hand, after the draw")
    parser.add_argument("--round", type=int, default=1, metavar="N", help="1 if left out")
    parser.add_argument(
        "--table",
        metavar="SETS",
        action="append",
        default=[],
        help="sets, with / between",
    )
    parser.add_argument("--down", action="store_true", help="the player has gone down already")


def run(options: argparse.Namespace) -> None:
    """Find the best play, and put it in words."""
    rules = console.read_rules(options.rules)
    spec = rules.round(options.round)
    with blamed("The hand"):
        hand = Hand.parse(" ".join(options.hand))
    with blamed("--table"):
        table = [Meld.parse(text) for sets in options.table for text in sets.split("/")]
    enforce(validate_hand(Hand(chain(hand, *table)), rules=rules).violations)
    if len(hand) == 1 and not options.down:
        raise ParseError("One card is too few for a hand that has drawn, unless it is --down.")
    plan = best_play(hand, spec, table, options.down, rules)

    lines = [f"Round {options.round} asks for {spec}."]
    if not options.down and len(plan.moves) == 1:
        needed = cards_needed(hand, spec, rules=rules)
        why = "the decks cannot make it" if needed is None else "no discard would be left"
        why = f"it takes {counted(needed, 'more card')}" if needed else why
        lines.append(f"You cannot go down yet: {why}.")
    lines += [f"{n}. {step}." for n, step in enumerate(_in_words(plan.moves, table), 1)]
    lines.append("You go out." if plan.goes_out else f"That leaves {plan.points_left} points.")
    console.show("\n".join(lines) + "\n")


def _in_words(moves: Sequence[Move], table: Sequence[Meld]) -> Iterator[str]:
    ranks: list[Rank] = [meld.rank for meld in table]
    for move in moves:
        if isinstance(move, GoDown):
            yield f"Go down with {listed(move.melds)}"
            ranks += [meld.rank for meld in move.melds]
        elif isinstance(move, LayMeld):
            yield f"Lay the set {move.meld}"
            ranks.append(move.meld.rank)
        elif isinstance(move, LayOff):
            rank = ranks[move.target]
            which = f" (set {move.target}, counting from 0)" if ranks.count(rank) > 1 else ""
            two = ", and take a two from them" if move.take_two else ""
            yield f"Lay {move.card} off on the {plural(rank)}{which}{two}"
        else:
            yield str(move).replace("discard", "Discard")
