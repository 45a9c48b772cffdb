"""Why one way to finish a turn is better than the others.

Two endings of a turn are compared in several respects. A comparison says something only if its
first ending is the better one in that respect. It is always given the ending that ranks higher
first, so no reason contradicts the ranking.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.cards.card import WILD, Rank
from bazonga.cards.rank_counts import RankCounts
from bazonga.play.bots.prospects import Prospect
from bazonga.play.coach.reasons import CLOSE, Reason, danger, reason
from bazonga.play.coach.turns import Analysis
from bazonga.play.hints.leftovers import values_of
from bazonga.play.moves import Buy, GoDown, LayMeld
from bazonga.play.referee.view import View
from bazonga.rules.contract import shortfall

_MOST_REASONS = 3  # an option is given at most this many comparisons
_FAR = 2  # a hand that needs this many cards for the contract may do better to discard a two


class _Facts(NamedTuple):
    """What an ending is compared by. All of it is true after the whole turn."""

    counts: RankCounts
    is_down: bool
    needed: int | None  # for the contract; None once down, or if the decks cannot make it
    points: int
    ranks_on_table: int
    discard: Rank
    kept: int  # cards of the discard's rank
    unseen: int | None  # cards of that rank; None if the earlier discards are not known
    buyer: str | None  # a rival who has been buying that rank
    fits_table: bool  # whether the discard could be laid off


class _Contrast(NamedTuple):
    """One respect in which an ending beats another, with a sentence for each of the two."""

    kind: str
    for_better: Phrase
    against_worse: Phrase


def reasons_for(analysis: Analysis, best: Prospect, others: Sequence[Prospect]) -> list[Reason]:
    """What speaks for the best ending against the others, which are in order of rank.

    In each respect, the first of the others that differs from the best one decides. If that one
    is the better in this respect, the respect is not given as a reason.
    """
    own, *rivals = _facts(analysis, [best, *others])
    found, undecided = [], list(_ALL_COMPARISONS)
    for rival in rivals:
        for compare in filter(undecided.__contains__, _comparisons(own, rival)):
            if contrast := compare(own, rival):
                found.append(reason(contrast.kind, contrast.for_better))
            if contrast or compare(rival, own):
                undecided.remove(compare)
    return _with_danger([*_hopeless(analysis, own), *found], analysis)


def reasons_against(
    analysis: Analysis, best: Prospect, others: Sequence[Prospect]
) -> Iterator[list[Reason]]:
    """For each of the other endings, the respects in which it is worse than the best."""
    own, *rivals = _facts(analysis, [best, *others])
    for rival in rivals:
        if not any(own.counts):
            yield [reason("out", say("It passes up a chance to go out."))]
            continue
        contrasts = filter(None, (compare(own, rival) for compare in _comparisons(own, rival)))
        yield _with_danger([reason(each.kind, each.against_worse) for each in contrasts], analysis)


def reasons_to_wait(
    analysis: Analysis, best: Prospect, laid: Prospect, move: GoDown | LayMeld, cost: float
) -> list[Reason]:
    """Say that the player could make this move, what it would cost, and why the best turn waits."""
    if isinstance(move, GoDown):
        clear = say("You could go down now, but that would cost you about {cost:.1f} points.")
        close = say("You could go down now, which is about as good ({cost:.1f} points behind).")
    else:
        clear = say(
            "You could also lay the set {cards}, but that would cost you about {cost:.1f} points.",
            cards=str(move.meld),
        )
        close = say(
            "You could also lay the set {cards}, "
            "which is about as good ({cost:.1f} points behind).",
            cards=str(move.meld),
        )
    phrase = close if cost < CLOSE else clear
    own, other = _facts(analysis, [best, laid])
    contrasts = filter(None, [_waiting(own, other), _twos(own, other)])
    why = [reason(each.kind, each.for_better) for each in contrasts]
    return [reason("held_back", phrase.given(cost=cost)), *why]


def reasons_to_go_out(view: View) -> Iterator[Reason]:
    """Going out needs no defence. But if it ends a game that another player leads, say so."""
    yield reason("out", say("You go out, which ends the round."))
    if view.round_number == len(view.rules.rounds):
        totals = view.totals
        leader = min(totals, key=totals.__getitem__)
        if gap := totals[view.player or ""] - totals[leader]:
            phrase = say_counted(
                "The game ends too. Before this round is scored, "
                "{player} leads you by {count} point.",
                "The game ends too. Before this round is scored, "
                "{player} leads you by {count} points.",
                gap,
                player=leader,
            )
            yield reason("score", phrase)


def _with_danger(reasons: list[Reason], analysis: Analysis) -> list[Reason]:
    """The first few reasons. If they are about being caught with cards, the danger of that too."""
    reasons = reasons[:_MOST_REASONS]
    if any(each.kind in {"points", "down", "hopeless"} for each in reasons):
        return reasons + danger(analysis)
    return reasons


def _hopeless(analysis: Analysis, best: _Facts) -> Iterator[Reason]:
    """Why a player who is not down throws a two."""
    view = analysis.outlook.view
    if best.discard is WILD and not best.is_down:
        needed = shortfall(analysis.outlook.now.counts, view.spec.sets, view.rules)
        if needed is not None and needed >= _FAR:
            phrase = say_counted(
                "Even with the two you are {needed:cards} short of the contract, "
                "and it costs {count} point if you are caught with it.",
                "Even with the two you are {needed:cards} short of the contract, "
                "and it costs {count} points if you are caught with it.",
                view.rules.points[WILD],
                needed=needed,
            )
            yield reason("hopeless", phrase)


def _facts(analysis: Analysis, endings: Sequence[Prospect]) -> list[_Facts]:
    view = analysis.outlook.view
    points, buyers, found = values_of(view.rules).points, _buyers(view), []
    for counts, table, is_down, _, discard in endings:
        assert discard is not None, "a turn ends with a discard"
        facts = _Facts(
            counts=counts,
            is_down=is_down,
            needed=None if is_down else shortfall(counts, view.spec.sets, view.rules),
            points=counts.total_of(points),
            ranks_on_table=len(table),
            discard=discard,
            kept=counts[discard],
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


def _going_down(better: _Facts, worse: _Facts) -> _Contrast | None:
    if not better.is_down or worse.is_down:
        return None
    return _Contrast(
        "down",
        say("You go down, so you cannot be Bazonga."),
        say("You do not go down, and could end as Bazonga."),
    )


def _waiting(better: _Facts, worse: _Facts) -> _Contrast | None:
    if worse.is_down and not better.is_down:
        return _Contrast(
            "wait",
            say("While you wait, the others cannot lay off their cards on your sets."),
            say("Once you go down, the others can lay off their cards on your sets."),
        )
    if worse.is_down and worse.ranks_on_table > better.ranks_on_table:
        return _Contrast(
            "wait",
            say("With fewer ranks on the table, the others have fewer ways to lay off cards."),
            say("With more ranks on the table, the others have more ways to lay off cards."),
        )
    return None


def _contract(better: _Facts, worse: _Facts) -> _Contrast | None:
    if better.needed is None or worse.needed is None or better.needed >= worse.needed:
        return None
    near = say("You stay within {needed:cards} of the contract.", needed=better.needed)
    return _Contrast(
        "contract",
        near if better.needed else say("You keep the whole contract in your hand."),
        say("You are left {needed:cards} short of the contract.", needed=worse.needed),
    )


def _twos(better: _Facts, worse: _Facts) -> _Contrast | None:
    if better.counts[WILD] <= worse.counts[WILD]:
        return None
    return _Contrast(
        "twos",
        say_counted(
            "You keep a two in your hand, and twos are wild.",
            "You keep {count:words} twos in your hand, and twos are wild.",
            better.counts[WILD],
        ),
        say_counted(
            "You give up a two, and twos are wild.",
            "You give up {count:words} twos, and twos are wild.",
            better.counts[WILD] - worse.counts[WILD],
        ),
    )


def _breaking_up(better: _Facts, worse: _Facts) -> _Contrast | None:
    if WILD in (better.discard, worse.discard) or better.kept >= worse.kept:
        return None
    rank, other = str(better.discard), str(worse.discard)
    shorter = say(
        "You break up the smaller group (your {rank:ranks}), "
        "and keep the larger one (your {other:ranks}).",
        rank=rank,
        other=other,
    )
    alone = say("You discard your only {rank:one}, so no pair is broken up.", rank=rank)
    return _Contrast(
        "group",
        shorter if better.kept else alone,
        say("You break up your {count:words} {rank:ranks}.", count=worse.kept + 1, rank=other),
    )


def _fitting_table(better: _Facts, worse: _Facts) -> _Contrast | None:
    if better.fits_table or better.discard is WILD or not worse.fits_table:
        return None
    rank = str(worse.discard)
    return _Contrast(
        "table",
        say("You keep {rank:a}, which you can later lay off on a set on the table.", rank=rank),
        say("You give up a card that fits the {rank:ranks} on the table.", rank=rank),
    )


def _feeding(better: _Facts, worse: _Facts) -> _Contrast | None:
    if better.buyer or not worse.buyer or better.discard is WILD:
        return None
    values = {"player": worse.buyer, "rank": str(worse.discard)}
    return _Contrast(
        "bought",
        say("You avoid giving {rank:a} to {player}, who bought one in this round.", **values),
        say("{player} bought {rank:a} in this round, and could buy this one too.", **values),
    )


def _unseen(better: _Facts, worse: _Facts) -> _Contrast | None:
    if better.unseen is None or worse.unseen is None:
        return None
    if WILD in (better.discard, worse.discard) or better.unseen >= worse.unseen:
        return None
    # Translators: The two numbers count the cards of each rank that the player has not seen.
    phrase = say(
        "You are less likely to draw {rank:a} than {other:a} "
        "(cards still unseen: {count} against {other_count}).",
        rank=str(better.discard),
        count=better.unseen,
        other=str(worse.discard),
        other_count=worse.unseen,
    )
    return _Contrast("unseen", phrase, phrase)


def _points(better: _Facts, worse: _Facts) -> _Contrast | None:
    if better.points >= worse.points:
        return None
    return _Contrast(
        "points",
        say_counted(
            "You are left with {count} point in your hand.",
            "You are left with {count} points in your hand.",
            better.points,
        ),
        say_counted(
            "You are left with {count} more point in your hand.",
            "You are left with {count} more points in your hand.",
            worse.points - better.points,
        ),
    )


_Comparison: TypeAlias = Callable[[_Facts, _Facts], _Contrast | None]


def _comparisons(one: _Facts, other: _Facts) -> Sequence[_Comparison]:
    """The respects in which two endings can be compared, the most telling first.

    The two discards are compared only if each turn keeps the card that the other throws.
    Otherwise a reason could speak of keeping cards that the turn in fact lays on the table.
    """
    one_keeps = one.counts[other.discard] == other.kept + 1
    other_keeps = other.counts[one.discard] == one.kept + 1
    return _ALL_COMPARISONS if one_keeps and other_keeps else (*_BY_PROGRESS, _points)


_BY_PROGRESS = (_going_down, _waiting, _contract, _twos)
_ALL_COMPARISONS: Sequence[_Comparison] = (
    *_BY_PROGRESS,
    _breaking_up,
    _fitting_table,
    _feeding,
    _points,
    _unseen,
)
