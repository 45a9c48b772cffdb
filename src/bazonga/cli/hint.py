"""Show the play that leaves the fewest points in a hand that has drawn.

example:
  bazonga hint "5 5 8 8 Q Q K K K A 2 2" --round 2 --table "K K 2 2"
"""

from __future__ import annotations

import argparse
from itertools import chain

from bazonga import Code, Hand, Meld, cards_needed, validate_hand
from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.cli import console
from bazonga.errors import blamed, enforce, unreadable
from bazonga.play import Plan, best_play
from bazonga.play.coach.descriptions import Narrator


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
    with blamed(say("The hand")):
        hand = Hand.parse(" ".join(options.hand))
    with blamed("--table"):
        table = [Meld.parse(text) for sets in options.table for text in sets.split("/")]
    enforce(validate_hand(Hand(chain(hand, *table)), rules=rules).violations)
    if len(hand) == 1 and not options.down:
        raise unreadable(
            Code.BAD_INPUT, "One card is too few for a hand that has drawn, unless it is --down."
        )
    plan = best_play(hand, spec, table, options.down, rules)

    opening = [say("Round {round} asks for {sets:contract}.", round=options.round, sets=spec.sets)]
    if not options.down and len(plan.moves) == 1:
        opening.append(_why_not_down(cards_needed(hand, spec, rules=rules)))
    steps = enumerate(Narrator(table).phrases(plan.moves), 1)
    lines = [phrase.text(options.language) for phrase in opening]
    lines += [f"{number}. {step.text(options.language)}" for number, step in steps]
    lines.append(_result(plan).text(options.language))
    console.show("\n".join(lines) + "\n")


def _why_not_down(needed: int | None) -> Phrase:
    if needed is None:
        return say("You cannot go down yet: the decks cannot make it.")
    if not needed:
        return say("You cannot go down yet: no discard would be left.")
    return say_counted(
        "You cannot go down yet: it takes one more card.",
        "You cannot go down yet: it takes {count:words} more cards.",
        needed,
    )


def _result(plan: Plan) -> Phrase:
    if plan.goes_out:
        return say("You go out.")
    return say_counted(
        "That leaves {count} point.", "That leaves {count} points.", plan.points_left
    )
