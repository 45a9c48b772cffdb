"""The respects in which one way to finish a turn can be better than another.

A comparison says something only if its first turn is the better one in that respect. It is always
given the turn that ranks higher first, so no reason contradicts the ranking.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.cards.card import WILD, Rank
from bazonga.cards.rank_counts import RankCounts
from bazonga.play.coach.reasons import Reason, reason
from bazonga.play.coach.turns import Analysis, Turn
from bazonga.play.hints.leftovers import values_of
from bazonga.play.moves import Buy
from bazonga.play.referee.view import View
from bazonga.rules.contract import shortfall


class Facts(NamedTuple):
    """What a turn is compared by. All of it is true after the whole turn."""

    counts: RankCounts
    is_down: bool
    needed: int | None  # for the contract; None once down, or if the decks cannot make it
    points: int
    table: Mapping[Rank, int]  # the ranks on the table, and the twos in each
    twos_taken: int  # from the table
    twos_spent: int  # laid or discarded
    discard: Rank
    kept: int  # cards of the discard's rank
    held: int  # cards of that rank before the turn
    unseen: int | None  # cards of that rank; None if the earlier discards are not known
    buyer: str | None  # a rival who has been buying that rank
    fits_table: bool  # whether the discard could be laid off


class Contrast(NamedTuple):
    """One respect in which a turn beats another, with a sentence for each of the two."""

    kind: str
    praise: Phrase
    objection: Phrase

    def for_better(self) -> Reason:
        """What speaks for the better turn."""
        return reason(self.kind, self.praise)

    def against_worse(self) -> Reason:
        """What speaks against the worse turn."""
        return reason(self.kind, self.objection)


Comparison: TypeAlias = Callable[[Facts, Facts], Contrast | None]


def facts_of(analysis: Analysis, turns: Sequence[Turn]) -> list[Facts]:
    """Work out the facts about each turn."""
    view = analysis.outlook.view
    before = analysis.outlook.now.counts
    points = values_of(view.rules).points
    buyers = _buyers(view)
    found = []
    for turn in turns:
        counts, table, is_down, _, discard = turn.ending
        assert discard is not None, "a turn ends with a discard"
        facts = Facts(
            counts=counts,
            is_down=is_down,
            needed=None if is_down else shortfall(counts, view.spec.sets, view.rules),
            points=counts.total_of(points),
            table=table,
            twos_taken=turn.twos_taken,
            twos_spent=before[WILD] + turn.twos_taken - counts[WILD],
            discard=discard,
            kept=counts[discard],
            held=before[discard],
            unseen=analysis.outlook.unseen[discard] if analysis.is_full_view else None,
            buyer=buyers.get(discard),
            fits_table=discard in table,
        )
        found.append(facts)
    return found


def _buyers(view: View) -> dict[Rank, str]:
    """For each rank bought in this round, a rival who bought it, is not down, and can buy again."""
    return {
        event.taken.rank: event.player
        for event in view.events
        if event.taken and isinstance(event.move, Buy) and view.buys_left[event.player]
        if event.player != view.player and event.player not in view.table_owners
    }


def comparisons(one: Facts, other: Facts) -> Sequence[Comparison]:
    """The respects in which two turns can be compared, the most telling first.

    The two discards are compared only if each turn keeps the card that the other throws.
    Otherwise a reason could speak of keeping cards that the turn in fact lays on the table.
    """
    one_keeps = one.counts[other.discard] == other.kept + 1
    other_keeps = other.counts[one.discard] == one.kept + 1
    progress = [_going_down, waiting, _contract, twos]
    if one_keeps and other_keeps:
        return [*progress, _breaking_up, _fitting_table, _feeding, _points, _unseen]
    return [*progress, _points]


def _going_down(better: Facts, worse: Facts) -> Contrast | None:
    if not better.is_down or worse.is_down:
        return None
    return Contrast(
        "down",
        say("You go down, so you cannot be Bazonga."),
        say("You do not go down, and could end as Bazonga."),
    )


def waiting(better: Facts, worse: Facts) -> Contrast | None:
    """The better turn gives the others fewer sets to lay off on."""
    if worse.is_down and not better.is_down:
        return Contrast(
            "wait",
            say("While you wait, the others cannot lay off their cards on your sets."),
            say("Once you go down, the others can lay off their cards on your sets."),
        )
    if worse.is_down and len(worse.table) > len(better.table):
        return Contrast(
            "wait",
            say("With fewer ranks on the table, the others have fewer ways to lay off cards."),
            say("With more ranks on the table, the others have more ways to lay off cards."),
        )
    return None


def _contract(better: Facts, worse: Facts) -> Contrast | None:
    if better.needed is None or worse.needed is None or better.needed >= worse.needed:
        return None
    praise = say("You keep the whole contract in your hand.")
    if better.needed:
        praise = say_counted(
            "You stay within {needed:cards} of the contract.",
            "You stay within {needed:cards} of the contract.",
            better.needed,
            needed=better.needed,
        )
    objection = say_counted(
        "You are left {needed:cards} short of the contract.",
        "You are left {needed:cards} short of the contract.",
        worse.needed,
        needed=worse.needed,
    )
    return Contrast("contract", praise, objection)


def twos(better: Facts, worse: Facts) -> Contrast | None:
    """The better turn ends with more twos, because it takes more or because it spends fewer."""
    gap = better.counts[WILD] - worse.counts[WILD]
    if gap <= 0:
        return None
    praise = say_counted(
        "You keep a two in your hand, and twos are wild.",
        "You keep {count:words} twos in your hand, and twos are wild.",
        better.counts[WILD],
    )
    objection = say_counted(
        "You end with one two fewer than the best play leaves, and twos are wild.",
        "You end with {count:words} twos fewer than the best play leaves, and twos are wild.",
        gap,
    )
    if better.twos_taken:
        praise = say_counted(
            "You end with a two in your hand, and twos are wild.",
            "You end with {count:words} twos in your hand, and twos are wild.",
            better.counts[WILD],
        )
    if gap <= better.twos_taken and not worse.twos_taken:
        objection = say_counted(
            "You could have taken a two from the table, and twos are wild.",
            "You could have taken {count:words} twos from the table, and twos are wild.",
            gap,
        )
    elif gap == worse.twos_spent and not worse.twos_taken:
        objection = say_counted(
            "You give up a two, and twos are wild.",
            "You give up {count:words} twos, and twos are wild.",
            gap,
        )
    return Contrast("twos", praise, objection)


def _breaking_up(better: Facts, worse: Facts) -> Contrast | None:
    if WILD in (better.discard, worse.discard) or better.kept >= worse.kept:
        return None
    if better.held != better.kept + 1 or worse.held != worse.kept + 1:
        return None  # some of the group is laid, so its size is not what the player sees
    rank = str(better.discard)
    other = str(worse.discard)
    praise = say("You discard your only {rank:one}, so no pair is broken up.", rank=rank)
    if better.kept:
        praise = say(
            "You break up the smaller group (your {rank:ranks}), "
            "and keep the larger one (your {other:ranks}).",
            rank=rank,
            other=other,
        )
    # Some languages have a word for two of a kind and for three, so each has its own sentence.
    objection = say("You break up your {count:words} {rank:ranks}.")
    if worse.held == 2:
        objection = say("You break up your two {rank:ranks}.")
    elif worse.held == 3:
        objection = say("You break up your three {rank:ranks}.")
    return Contrast("group", praise, objection.given(count=worse.held, rank=other))


def _fitting_table(better: Facts, worse: Facts) -> Contrast | None:
    if better.fits_table or better.discard is WILD or not worse.fits_table:
        return None
    rank = str(worse.discard)
    return Contrast(
        "table",
        say("You keep {rank:a}, which you can later lay off on a set on the table.", rank=rank),
        say("You give up a card that fits the {rank:ranks} on the table.", rank=rank),
    )


def _feeding(better: Facts, worse: Facts) -> Contrast | None:
    if better.buyer or not worse.buyer or better.discard is WILD:
        return None
    values = {"player": worse.buyer, "rank": str(worse.discard)}
    return Contrast(
        "bought",
        say("You avoid giving {rank:a} to {player}, who bought one in this round.", **values),
        say("{player} bought {rank:a} in this round, and could buy this one too.", **values),
    )


def _points(better: Facts, worse: Facts) -> Contrast | None:
    if better.points >= worse.points:
        return None
    return Contrast(
        "points",
        say_counted(
            "You are left with {count} point in your hand.",
            "You are left with {count} points in your hand.",
            better.points,
        ),
        say_counted(
            "You are left with {count} more point in your hand than with the best play.",
            "You are left with {count} more points in your hand than with the best play.",
            worse.points - better.points,
        ),
    )


def _unseen(better: Facts, worse: Facts) -> Contrast | None:
    if better.unseen is None or worse.unseen is None:
        return None
    if WILD in (better.discard, worse.discard) or better.unseen >= worse.unseen:
        return None
    values = {
        "rank": str(better.discard),
        "count": better.unseen,
        "other": str(worse.discard),
        "other_count": worse.unseen,
    }
    # Translators: The two numbers count the cards of each rank that the player has not seen.
    praise = say(
        "You are less likely to draw {rank:a} than {other:a} "
        "(cards still unseen: {count} against {other_count}).",
        **values,
    )
    objection = say(
        "You keep {rank:a}, which is harder to match than the {other:one} that you discard "
        "(cards still unseen: {count} against {other_count}).",
        **values,
    )
    return Contrast("unseen", praise, objection)


def difference(better: Facts, worse: Facts) -> Contrast | None:
    """How two turns differ at all, for when none of the comparisons tells them apart."""
    return _whole_hands(better, worse) or _tables(better, worse)


def _whole_hands(better: Facts, worse: Facts) -> Contrast | None:
    only_better = _surplus(better.counts, worse.counts)
    only_worse = _surplus(worse.counts, better.counts)
    if not (only_better and only_worse):
        return None
    praise = say(
        "You keep {cards:a} instead of {other:a}, "
        "and the estimate for that hand as a whole is at least as good.",
        cards=only_better,
        other=only_worse,
    )
    objection = say(
        "You keep {cards:a} instead of {other:a}, "
        "and the estimate for that hand as a whole is no better.",
        cards=only_worse,
        other=only_better,
    )
    return Contrast("hand", praise, objection)


def _tables(better: Facts, worse: Facts) -> Contrast | None:
    for rank, wilds in worse.table.items():
        name = str(rank)
        if rank not in better.table:
            return Contrast(
                "sets",
                say("You lay no {rank:ranks} for the others to lay off on.", rank=name),
                say("You lay {rank:ranks}, which the others can then lay off on.", rank=name),
            )
        if wilds > better.table[rank]:
            return Contrast(
                "sets",
                say("You leave fewer twos in the {rank:ranks} for the others to take.", rank=name),
                say("You leave more twos in the {rank:ranks} for the others to take.", rank=name),
            )
    return None


def _surplus(counts: RankCounts, other: RankCounts) -> str:
    """The cards that one hand has beyond another, in the notation."""
    return " ".join(str(rank) for rank in Rank for _ in range(counts[rank] - other[rank]))
