"""Show the play that leaves the fewest points in a hand, or with --advise, what a coach would do.

examples:
  bazonga hint "5 5 8 8 Q Q K K K A 2 2" --round 2 --table "K K 2 2"
  bazonga hint "2 3 3 5 6 6 8 9 9 9 J K" --round 3 --advise
  bazonga hint "2 3 3 5 6 6 8 9 9 J K" --round 3 --advise --offered 9 --buys-left 4
"""

from __future__ import annotations

import argparse
from itertools import chain

from bazonga import Card, Code, Hand, Meld, Rules, cards_needed, validate_hand
from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.cli import console
from bazonga.errors import ParseError, RuleError, errors_at, translate
from bazonga.play import Plan, advise_hand, best_play
from bazonga.play.coach.descriptions import Narrator
from bazonga.play.coach.real_table import USUAL_RIVALS

_SEE_ADVICE = say(
    "This only sheds the most points now, which may be unwise. "
    "For advice on the whole round, add --advise."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("hand", metavar="CARDS", nargs="+", help="the hand, after the draw")
    parser.add_argument("--round", type=int, default=1, metavar="N", help="1 if left out")
    parser.add_argument(
        "--table", metavar="SETS", action="append", default=[], help="sets, with / between"
    )
    parser.add_argument("--down", action="store_true", help="the player has gone down already")
    parser.add_argument(
        "--advise", action="store_true", help="think of the whole round, and give reasons"
    )
    coach = parser.add_argument_group("with --advise")
    coach.add_argument("--offered", metavar="CARD", help="a discard to buy; the hand has not drawn")
    coach.add_argument(
        "--rivals",
        type=int,
        nargs="+",
        metavar="N",
        help="the cards in each other hand, those who are down first; three full hands if left out",
    )
    coach.add_argument(
        "--rivals-down",
        type=int,
        metavar="N",
        help="how many others are down; if left out, 1 with --table but no --down, and otherwise 0",
    )
    coach.add_argument("--buys-left", type=int, metavar="N", help="all of them if left out")


def run(options: argparse.Namespace) -> None:
    """Read the cards, and show the advice or the plan."""
    rules = console.read_rules(options.rules)
    with errors_at(say("The hand")):
        hand = Hand.parse(" ".join(options.hand))
    with errors_at("--table"):
        table = [Meld.parse(text) for sets in options.table for text in sets.split("/")]
    answer = _advice if options.advise else _plan
    console.show(answer(options, hand, table, rules) + "\n")


def _advice(options: argparse.Namespace, hand: Hand, table: list[Meld], rules: Rules) -> str:
    with errors_at("--offered"):
        offered = None if options.offered is None else Card.parse(options.offered)
    rivals_down = options.rivals_down
    if rivals_down is None:
        rivals_down = 1 if table and not options.down else 0
    advice = advise_hand(
        hand,
        options.round,
        table=table,
        is_down=options.down,
        offered=offered,
        rivals=options.rivals or USUAL_RIVALS,
        rivals_down=rivals_down,
        buys_left=options.buys_left,
        rules=rules,
    )
    return advice.text(options.language)


def _plan(options: argparse.Namespace, hand: Hand, table: list[Meld], rules: Rules) -> str:
    for name in "offered", "rivals", "rivals_down", "buys_left":
        if getattr(options, name) is not None:
            flag = "--" + name.replace("_", "-")
            raise ParseError.of(Code.BAD_INPUT, "{flag} works only with --advise.", flag=flag)
    spec = rules.round(options.round)
    RuleError.raise_if_any(validate_hand(Hand(chain(hand, *table)), rules=rules).violations)
    if len(hand) == 1 and not options.down:
        raise ParseError.of(
            Code.BAD_INPUT,
            "One card is too few after the draw. If you are already down, add --down.",
        )
    plan = best_play(hand, spec, table, options.down, rules)

    opening = [say("Round {round} asks for {sets:contract}.", round=options.round, sets=spec.sets)]
    if not options.down and len(plan.moves) == 1:
        opening.append(_why_not_down(cards_needed(hand, spec, rules=rules)))
    steps = enumerate(Narrator(table).phrases(plan.moves), 1)
    lines = [translate(phrase, options.language) for phrase in opening]
    lines += [f"{number}. {translate(step, options.language)}" for number, step in steps]
    lines.append(translate(_result(plan), options.language))
    if not plan.goes_out:
        lines.append(translate(_SEE_ADVICE, options.language))
    return "\n".join(lines)


def _why_not_down(needed: int | None) -> Phrase:
    if needed is None:
        return say("You cannot go down yet: the decks do not hold the cards for this contract.")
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
