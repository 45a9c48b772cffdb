"""Which reasons are given for the best way to finish a turn, and against the others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from bazonga._words.phrase import say, say_counted
from bazonga.cards.card import WILD
from bazonga.play.coach.comparisons import (
    Comparison,
    Facts,
    comparisons,
    difference,
    facts_of,
    twos,
    waiting,
)
from bazonga.play.coach.reasons import BAZONGA_RISK, CLOSE, ESTIMATE, Reason, dangers, reason
from bazonga.play.coach.turns import Analysis, Turn
from bazonga.play.moves import GoDown, LayMeld
from bazonga.play.referee.view import View
from bazonga.rules.contract import shortfall

_MOST_REASONS = 3  # an option is given at most this many comparisons
_FAR = 2  # a hand that needs this many cards for the contract may do better to discard a two


def reasons_for(analysis: Analysis, best: Turn, others: Sequence[Turn]) -> list[Reason]:
    """What speaks for the best turn against the others, which are in order of rank.

    In each respect, the first of the others that differs from the best one decides. If that one
    is the better in this respect, the respect is not given as a reason.
    """
    own, *rivals = facts_of(analysis, [best, *others])
    found = list(_hopeless(analysis, own))
    decided: set[Comparison] = set()
    for rival in rivals:
        for compare in comparisons(own, rival):
            if compare in decided:
                continue
            if contrast := compare(own, rival):
                found.append(contrast.for_better())
            if contrast or compare(rival, own):
                decided.add(compare)
    reasons = _with_dangers(found, analysis)
    if own.is_down and any(each.kind == "twos" for each in reasons):
        return [*reasons, _risk_of_a_two(analysis), *dangers(analysis)]
    return reasons


def last_reason_for(analysis: Analysis, best: Turn, runner_up: Turn) -> Reason:
    """What to say for a best turn that no one fact sets apart."""
    contrast = difference(*facts_of(analysis, [best, runner_up]))
    return contrast.for_better() if contrast else ESTIMATE


def reasons_against(
    analysis: Analysis, best: Turn, others: Sequence[Turn]
) -> Iterator[list[Reason]]:
    """For each of the other turns, the respects in which it is worse than the best: one or more."""
    own, *rivals = facts_of(analysis, [best, *others])
    for rival in rivals:
        contrasts = (compare(own, rival) for compare in comparisons(own, rival))
        if best.goes_out:
            yield [reason("out", say("It passes up a chance to go out."))]
        elif found := [contrast.against_worse() for contrast in contrasts if contrast]:
            yield _with_dangers(found, analysis)
        elif contrast := difference(own, rival):
            yield [contrast.against_worse()]
        else:
            yield [ESTIMATE]


def reasons_to_wait(
    analysis: Analysis, best: Turn, laid: Turn, move: GoDown | LayMeld, cost: float
) -> list[Reason]:
    """Say that the player could make this move, and what the best turn gains by waiting."""
    if isinstance(move, GoDown):
        clear = say("You could go down now, but on average waiting is {cost:.1f} points better.")
        close = say("You could go down now, which is about as good as waiting.")
    else:
        clear = say(
            "You could also lay the set {cards}, "
            "but on average keeping it is {cost:.1f} points better.",
            cards=str(move.meld),
        )
        close = say(
            "You could also lay the set {cards}, which is about as good as keeping it.",
            cards=str(move.meld),
        )
    phrase = close if cost < CLOSE else clear
    own, other = facts_of(analysis, [best, laid])
    contrasts = [waiting(own, other), twos(own, other)]
    gains = [contrast.for_better() for contrast in contrasts if contrast]
    return [reason("held_back", phrase.given(cost=cost)), *gains]


def risks_of_waiting(analysis: Analysis, best: Turn, laid: Turn) -> list[Reason]:
    """The points that each of the two turns leaves, what may go wrong, and who may go out."""
    own, other = facts_of(analysis, [best, laid])
    if own.is_down:
        totals = say_counted(
            "Keeping the set leaves {count} point in your hand, against {other} if you lay it.",
            "Keeping the set leaves {count} points in your hand, against {other} if you lay it.",
            own.points,
        )
        risk = reason("risk", say("If the round ends first, the set counts against you."))
    else:
        totals = say_counted(
            "Waiting leaves {count} point in your hand, against {other} if you go down.",
            "Waiting leaves {count} points in your hand, against {other} if you go down.",
            own.points,
        )
        risk = BAZONGA_RISK
    return [reason("risk", totals.given(other=other.points)), risk, *dangers(analysis)]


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


def _with_dangers(reasons: list[Reason], analysis: Analysis) -> list[Reason]:
    """The first few reasons. If they are about being caught with cards, the danger of that too."""
    reasons = reasons[:_MOST_REASONS]
    if any(each.kind in {"points", "down", "hopeless"} for each in reasons):
        return reasons + dangers(analysis)
    return reasons


def _risk_of_a_two(analysis: Analysis) -> Reason:
    phrase = say_counted(
        "If the round ends first, each two in your hand costs {count} point.",
        "If the round ends first, each two in your hand costs {count} points.",
        analysis.outlook.view.rules.points[WILD],
    )
    return reason("risk", phrase)


def _hopeless(analysis: Analysis, best: Facts) -> Iterator[Reason]:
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
