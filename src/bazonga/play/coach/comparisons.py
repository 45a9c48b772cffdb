"""The respects in which one way to end a turn can beat another.

Each comparison has something to say only if the first ending is the better in its respect. It is
asked with the ending that ranks higher first, so no reason contradicts the ranking.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.card import WILD, Rank


class Facts(NamedTuple):
    """What an ending is compared by."""

    is_down: bool
    needed: int | None  # for the contract; None once down, or if the decks cannot make it
    points: int
    twos: int
    discard: Rank
    kept: int  # cards of the discard's rank
    unseen: int  # likewise
    buyer: str | None  # a rival who has been buying that rank
    fits_table: bool  # whether the discard could be laid off


class Contrast(NamedTuple):
    """One respect in which an ending beats another, as told of each."""

    kind: str
    of_better: Phrase
    of_worse: Phrase


def _going_down(better: Facts, worse: Facts) -> Contrast | None:
    if not better.is_down or worse.is_down:
        return None
    return Contrast(
        "down",
        say("You go down, so you cannot be Bazonga."),
        say("You do not go down, and could end as Bazonga."),
    )


def _waiting(better: Facts, worse: Facts) -> Contrast | None:
    if better.needed != 0 or not worse.is_down:
        return None
    return Contrast(
        "wait",
        say("You can still go down later, and until then nobody can lay off on your sets."),
        say("Going down now gives the others your sets to lay off on."),
    )


def _contract(better: Facts, worse: Facts) -> Contrast | None:
    if better.needed is None or worse.needed is None or better.needed >= worse.needed:
        return None
    kept = say("It keeps you within {needed:cards} of the contract.", needed=better.needed)
    return Contrast(
        "contract",
        kept if better.needed else say("It keeps the whole contract in your hand."),
        say("It leaves you {needed:cards} short of the contract.", needed=worse.needed),
    )


def _twos(better: Facts, worse: Facts) -> Contrast | None:
    if better.twos <= worse.twos:
        return None
    return Contrast(
        "twos",
        say_counted(
            "It keeps a two, which is wild.",
            "It keeps {count} twos, which are wild.",
            better.twos,
        ),
        say_counted(
            "It leaves you one two fewer, and twos are wild.",
            "It leaves you {count} twos fewer, and twos are wild.",
            better.twos - worse.twos,
        ),
    )


def _breaking_up(better: Facts, worse: Facts) -> Contrast | None:
    if WILD in (better.discard, worse.discard) or better.kept >= worse.kept:
        return None
    shorter = say(
        "You hold fewer {rank:ranks} than {other:ranks}, so it keeps the longer group.",
        rank=str(better.discard),
        other=str(worse.discard),
    )
    alone = say("You have no other {rank:ranks} to go with the discard.", rank=str(better.discard))
    return Contrast(
        "group",
        shorter if better.kept else alone,
        say(
            "It breaks up your {count:words} {rank:ranks}.",
            count=worse.kept + 1,
            rank=str(worse.discard),
        ),
    )


def _fitting_table(better: Facts, worse: Facts) -> Contrast | None:
    if better.fits_table or better.discard is WILD or not worse.fits_table:
        return None
    rank = str(worse.discard)
    return Contrast(
        "table",
        say("It throws none of your {rank:ranks}, which have a set on the table.", rank=rank),
        say("It throws a card that fits the {rank:ranks} on the table.", rank=rank),
    )


def _feeding(better: Facts, worse: Facts) -> Contrast | None:
    if better.buyer or not worse.buyer or better.discard is WILD:
        return None
    values = {"player": worse.buyer, "rank": str(worse.discard)}
    return Contrast(
        "bought",
        say("It offers no {rank:ranks} to {player}, who has bought that rank.", **values),
        say("{player} has bought {rank:ranks} in this round, and can buy again.", **values),
    )


def _unseen(better: Facts, worse: Facts) -> Contrast | None:
    if WILD in (better.discard, worse.discard) or better.unseen >= worse.unseen:
        return None
    phrase = say(
        "Fewer {rank:ranks} than {other:ranks} are still unseen: {count} against {other_count}.",
        rank=str(better.discard),
        count=better.unseen,
        other=str(worse.discard),
        other_count=worse.unseen,
    )
    return Contrast("unseen", phrase, phrase)


def _points(better: Facts, worse: Facts) -> Contrast | None:
    if better.points >= worse.points:
        return None
    return Contrast(
        "points",
        say_counted(
            "It brings your hand down to {count} point.",
            "It brings your hand down to {count} points.",
            better.points,
        ),
        say_counted(
            "It leaves {count} point more in your hand.",
            "It leaves {count} points more in your hand.",
            worse.points - better.points,
        ),
    )


COMPARISONS: Sequence[Callable[[Facts, Facts], Contrast | None]] = (
    *(_going_down, _waiting, _contract, _twos, _breaking_up),
    *(_fitting_table, _feeding, _points, _unseen),
)
