"""Why one way to finish a turn is better than the others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from bazonga._words.phrase import say, say_counted
from bazonga.card import WILD, Rank
from bazonga.contract import shortfall
from bazonga.play.bots.outlook import Outlook
from bazonga.play.bots.prospects import Prospect
from bazonga.play.coach.comparisons import COMPARISONS, Facts
from bazonga.play.coach.reasons import Reason, danger, reason
from bazonga.play.hints.leftovers import values_of
from bazonga.play.moves import Buy
from bazonga.play.referee.view import View

_MOST_REASONS = 3  # comparisons that one option is given
_FAR = 2  # cards from the contract, from which a two may be better thrown than kept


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
