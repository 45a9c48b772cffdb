"""Why a discard is worth buying, or is not. Only the facts on the better side are given."""

from __future__ import annotations

from collections.abc import Iterator

from bazonga._words.phrase import say, say_counted
from bazonga.buys import price_of_a_buy
from bazonga.card import WILD, Rank
from bazonga.contract import shortfall
from bazonga.play.bots.outlook import Outlook
from bazonga.play.coach.reasons import Reason, danger, reason
from bazonga.play.referee.view import View

_BUYS_A_ROUND = 2  # with more than this for each round to come, buys are plentiful
_FEW_UNSEEN = 3


def reasons_to_buy(outlook: Outlook, rank: Rank) -> Iterator[Reason]:
    """What speaks for buying the discard, which has this rank."""
    view, now, name = outlook.view, outlook.now, str(rank)
    before, after = _needed(outlook, rank)
    if before and after == 0:
        yield reason("contract", say("The card completes your contract."))
    elif before and after != before:
        phrase = say("It takes you to within {needed:cards} of the contract.", needed=after)
        yield reason("contract", phrase)
    if rank is WILD:
        yield reason("twos", say("A two is wild: it fits any set."))
    elif now.table.get(rank):
        phrase = say("Laid off on the {rank:ranks}, it can take a two from them.", rank=name)
        yield reason("table", phrase)
    elif (held := now.counts[rank]) > 1:
        phrase = say("It joins your {count:words} {rank:ranks}.", count=held, rank=name)
        yield reason("group", phrase)
    if rank is not WILD and now.counts[rank] and outlook.unseen[rank] <= _FEW_UNSEEN:
        phrase = say(
            "Other {rank:ranks} will be hard to draw, with {count} still unseen.",
            rank=name,
            count=outlook.unseen[rank],
        )
        yield reason("unseen", phrase)
    if _has_buys_to_spare(outlook) and not view.rules.unused_buy_bonus:
        yield _buys_left(outlook)


def reasons_to_pass(outlook: Outlook, rank: Rank) -> Iterator[Reason]:
    """What speaks for letting the discard go. There is always something."""
    before, after = _needed(outlook, rank)
    if before == 0:
        yield reason("contract", say("You hold the contract already."))
    elif before and after == before:
        phrase = say(
            "With it or without, you are {needed:cards} short of the contract.", needed=after
        )
        yield reason("contract", phrase)
    if price := price_of_a_buy(outlook.view.rules):
        phrase = say_counted(
            "At this table, using a buy costs {count} point.",
            "At this table, using a buy costs {count} points.",
            price,
        )
        yield reason("price", phrase)
    yield reason("points", say("A buy adds two cards to your hand, and you must get rid of both."))
    yield from danger(outlook.view)
    if not _has_buys_to_spare(outlook):
        yield _buys_left(outlook)


def _needed(outlook: Outlook, rank: Rank) -> tuple[int | None, int | None]:
    """The cards needed for the contract without and with a card; ``None`` for one who is down."""
    view, counts = outlook.view, outlook.now.counts
    if outlook.now.is_down:
        return None, None
    sets, rules = view.spec.sets, view.rules
    return shortfall(counts, sets, rules), shortfall(counts.plus(rank, 1), sets, rules)


def _rounds_to_come(view: View) -> int:
    return len(view.rules.rounds) - view.round_number


def _has_buys_to_spare(outlook: Outlook) -> bool:
    return outlook.now.buys_left > _BUYS_A_ROUND * _rounds_to_come(outlook.view)


def _buys_left(outlook: Outlook) -> Reason:
    if not (rounds := _rounds_to_come(outlook.view)):
        return reason("buys", say("This is the last round, so there is none to save a buy for."))
    phrase = say(
        "You have {buys:buys} left, with {rounds:rounds} to come after this one.",
        buys=outlook.now.buys_left,
        rounds=rounds,
    )
    return reason("buys", phrase)
