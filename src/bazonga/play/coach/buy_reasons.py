"""Why a discard is worth buying, or is not.

Only the facts on the better side are given. At least one is always about this card and this hand.
"""

from __future__ import annotations

from collections.abc import Iterator

from bazonga._words.phrase import say, say_counted
from bazonga.cards.card import WILD, Rank
from bazonga.cards.rank_counts import RankCounts
from bazonga.play.bots.outlook import Outlook
from bazonga.play.coach.reasons import Reason, danger, reason
from bazonga.play.coach.turns import Analysis
from bazonga.play.hints.leftovers import values_of
from bazonga.play.referee.view import View
from bazonga.rules.buys import price_of_a_buy
from bazonga.rules.contract import shortfall

_BUYS_A_ROUND = 2  # with more than this for each round to come, buys are plentiful
_FEW_UNSEEN = 3  # a rank with no more unseen cards than this is hard to draw


def reasons_to_buy(analysis: Analysis, rank: Rank) -> Iterator[Reason]:
    """What speaks for buying the discard, which has this rank."""
    outlook = analysis.outlook
    counts = outlook.now.counts
    before, after = _needed(outlook, counts), _needed(outlook, counts.plus(rank, 1))
    if before and after == 0:
        yield reason("contract", say("The card completes your contract."))
    elif before and after != before:
        phrase = say("With the card you are only {needed:cards} short of the contract.")
        yield reason("contract", phrase.given(needed=after))
    yield _use_of(outlook, rank)
    if analysis.is_full_view:
        if before and after == before:
            yield from _chance_of_second_card(outlook, counts.plus(rank, 1))
        elif rank is not WILD and counts[rank] and outlook.unseen[rank] <= _FEW_UNSEEN:
            phrase = say("Another {rank:one} will be hard to draw (cards still unseen: {count}).")
            yield reason("unseen", phrase.given(rank=str(rank), count=outlook.unseen[rank]))
    if _has_buys_to_spare(outlook) and not outlook.view.rules.unused_buy_bonus:
        yield _buys_left(outlook)


def reasons_to_pass(analysis: Analysis, rank: Rank) -> Iterator[Reason]:
    """What speaks for letting the discard go, which has this rank."""
    outlook = analysis.outlook
    counts, rules = outlook.now.counts, outlook.view.rules
    before, after = _needed(outlook, counts), _needed(outlook, counts.plus(rank, 1))
    if before == 0:
        yield reason("contract", say("You hold the contract already."))
    elif before and after == before:
        phrase = say("With the card or without it, you are {needed:cards} short of the contract.")
        yield reason("contract", phrase.given(needed=after))
    elif after:
        phrase = say("The card helps, but you would still be {needed:cards} short of the contract.")
        yield reason("contract", phrase.given(needed=after))
    if not (counts[rank] or rank is WILD or rank in outlook.now.table):
        phrase = say("You hold no {rank:ranks}, and there are none on the table.", rank=str(rank))
        yield reason("group", phrase)
    if price := price_of_a_buy(rules):
        phrase = say_counted(
            "At this table, using a buy costs {count} point.",
            "At this table, using a buy costs {count} points.",
            price,
        )
        yield reason("price", phrase)
    held = counts.total_of(values_of(rules).points)
    phrase = say_counted(
        "The card would take your hand from {held} to {count} point, "
        "and a buy adds an unknown card too.",
        "The card would take your hand from {held} to {count} points, "
        "and a buy adds an unknown card too.",
        held + rules.points[rank],
        held=held,
    )
    yield reason("points", phrase)
    yield from danger(analysis)
    if not _has_buys_to_spare(outlook):
        yield _buys_left(outlook)
    elif outlook.now.buys_left == 1:
        yield reason("buys", say("You have only one buy left, and a better card may come."))


def _use_of(outlook: Outlook, rank: Rank) -> Reason:
    """What a card is good for. ``ExpertBot`` buys only a two, or a rank that is held or laid."""
    held, table, name = outlook.now.counts[rank], outlook.now.table, str(rank)
    if rank is WILD:
        return reason("twos", say("A two is wild: it fits any set."))
    if table.get(rank, 0) > held:
        phrase = say("The card fits the {rank:ranks} on the table, where it can win you a two.")
        return reason("table", phrase.given(rank=name))
    if rank in table and not held:
        return reason("table", say("The card fits the {rank:ranks} on the table.", rank=name))
    phrase = say_counted(
        "The card makes a pair with your {rank:one}.",
        "The card joins your {count:words} {rank:ranks}.",
        held,
        rank=name,
    )
    return reason("group", phrase)


def _chance_of_second_card(outlook: Outlook, counts: RankCounts) -> Iterator[Reason]:
    """How likely the card from the draw pile is to help, where the discard itself does not."""
    needed = _needed(outlook, counts)
    helpful = [rank for rank in Rank if _needed(outlook, counts.plus(rank, 1)) != needed]
    if count := sum(outlook.unseen[rank] for rank in helpful):
        phrase = say(
            "A buy also gives you a card from the draw pile, and {count} of the {unseen} "
            "unseen cards would bring you nearer to the contract.",
            count=count,
            unseen=sum(outlook.unseen[rank] for rank in Rank),
        )
        yield reason("draw", phrase)


def _needed(outlook: Outlook, counts: RankCounts) -> int | None:
    """The cards that such a hand needs for the contract; ``None`` for a player who is down."""
    view = outlook.view
    return None if outlook.now.is_down else shortfall(counts, view.spec.sets, view.rules)


def _rounds_to_come(view: View) -> int:
    return len(view.rules.rounds) - view.round_number


def _has_buys_to_spare(outlook: Outlook) -> bool:
    return outlook.now.buys_left > _BUYS_A_ROUND * _rounds_to_come(outlook.view)


def _buys_left(outlook: Outlook) -> Reason:
    """Whether the player can spare a buy, given the rounds to come."""
    if not (rounds := _rounds_to_come(outlook.view)):
        return reason("buys", say("This is the last round, so you need not save your buys."))
    phrase = say(
        "Your buys are worth saving: you have {buys:buys} left, "
        "and {rounds:rounds} to play after this one."
    )
    if _has_buys_to_spare(outlook):
        phrase = say(
            "You can spare a buy: you have {buys:buys} left, "
            "and {rounds:rounds} to play after this one."
        )
    return reason("buys", phrase.given(buys=outlook.now.buys_left, rounds=rounds))
