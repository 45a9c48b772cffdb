"""Why one way to finish a turn is better than the others."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.card import WILD, Rank
from bazonga.contract import shortfall
from bazonga.play.bots.outlook import Outlook
from bazonga.play.bots.prospects import Prospect
from bazonga.play.coach.reasons import Reason, danger, reason
from bazonga.play.hints.leftovers import values_of
from bazonga.play.moves import Buy
from bazonga.play.referee.view import View

_MOST_REASONS = 3  # comparisons that one option is given
_FAR = 2  # cards from the contract, from which a two may be better thrown than kept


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


def reasons_for(outlook: Outlook, best: Prospect, others: Sequence[Prospect]) -> list[Reason]:
    """What speaks for the best ending, against the others, which come best first.

    A fact counts only if the best of the endings that differ in it is the worse for it.
    """
    view = outlook.view
    if not any(best.counts):
        return [reason("out", say("You go out, which ends the round."))]
    if not others:
        return [reason("forced", say("There is no other sensible play."))]
    own, *rivals = _facts(outlook, [best, *others])
    found, undecided = [], list(COMPARISONS)
    for rival in rivals:
        for compare in undecided.copy():
            if contrast := compare(own, rival):
                found.append(reason(contrast.kind, contrast.of_better))
            if contrast or compare(rival, own):
                undecided.remove(compare)
    return _with_danger([*_hopeless(outlook, own), *found], view)


def reasons_against(
    outlook: Outlook, best: Prospect, others: Sequence[Prospect]
) -> Iterator[list[Reason]]:
    """For each of the other endings, the respects in which it is worse than the best."""
    own, *rivals = _facts(outlook, [best, *others])
    for rival in rivals:
        if not own.points:
            yield [reason("out", say("It passes up a chance to go out."))]
            continue
        contrasts = filter(None, (compare(own, rival) for compare in COMPARISONS))
        yield _with_danger([reason(each.kind, each.of_worse) for each in contrasts], outlook.view)


def _with_danger(reasons: list[Reason], view: View) -> list[Reason]:
    """The first few reasons. If they are about being caught with cards, the danger of it too."""
    reasons = reasons[:_MOST_REASONS]
    if any(each.kind in {"points", "down", "hopeless"} for each in reasons):
        return reasons + danger(view)
    return reasons


def _hopeless(outlook: Outlook, best: Facts) -> Iterator[Reason]:
    """Why a two is thrown by a player who is not down."""
    view = outlook.view
    if best.discard is WILD and not best.is_down:
        needed = shortfall(outlook.now.counts, view.spec.sets, view.rules)
        points = view.rules.points[WILD]
        if needed is not None and needed >= _FAR:
            phrase = say_counted(
                "Even with the two you are {needed:cards} short of the contract, "
                "and it costs {count} point if you are caught with it.",
                "Even with the two you are {needed:cards} short of the contract, "
                "and it costs {count} points if you are caught with it.",
                points,
                needed=needed,
            )
            yield reason("hopeless", phrase)


def _facts(outlook: Outlook, endings: Sequence[Prospect]) -> list[Facts]:
    view = outlook.view
    points, buyers, found = values_of(view.rules).points, _buyers(view), []
    for counts, table, is_down, _, discard in endings:
        assert discard is not None, "a turn ends with a discard"
        facts = Facts(
            is_down=is_down,
            needed=None if is_down else shortfall(counts, view.spec.sets, view.rules),
            points=counts.total_of(points),
            twos=counts[WILD],
            discard=discard,
            kept=counts[discard],
            unseen=outlook.unseen[discard],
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
