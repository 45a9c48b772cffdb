"""Why a discard is worth buying, or is not.

At least one reason is always about this card and this hand. Advice to let a useful card go admits
that it is useful.
"""

from __future__ import annotations

from collections.abc import Iterator

from bazonga._words.phrase import say, say_counted
from bazonga.cards.card import WILD, Rank
from bazonga.cards.rank_counts import RankCounts
from bazonga.play.bots.outlook import Outlook
from bazonga.play.coach.reasons import BAZONGA_RISK, Reason, dangers, reason
from bazonga.play.coach.turns import Analysis
from bazonga.play.hints.leftovers import values_of
from bazonga.play.referee.view import View
from bazonga.rules.buys import CARDS_PER_BUY, price_of_a_buy
from bazonga.rules.contract import shortfall

_BUYS_A_ROUND = 2  # with more than this for each round to come, buys are plentiful
_FEW_UNSEEN = 3  # a rank with no more unseen cards than this is hard to draw


def reasons_to_buy(analysis: Analysis, rank: Rank) -> Iterator[Reason]:
    """What speaks for buying the discard, which has this rank."""
    outlook = analysis.outlook
    counts = outlook.now.counts
    before = _needed(outlook, counts)
    after = _needed(outlook, counts.plus(rank, 1))
    if before and after == 0:
        yield reason("contract", say("The card completes your contract."))
    elif after and after != before:
        phrase = say_counted(
            "With the card you are only {needed:cards} short of the contract.",
            "With the card you are only {needed:cards} short of the contract.",
            after,
        )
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


def reason_against_passing(analysis: Analysis, rank: Rank) -> Reason:
    """What the player goes without, if they do not buy a card that they should."""
    outlook = analysis.outlook
    counts = outlook.now.counts
    before = _needed(outlook, counts)
    if before and _needed(outlook, counts.plus(rank, 1)) != before:
        phrase = say_counted(
            "Without the card you are still {needed:cards} short of the contract.",
            "Without the card you are still {needed:cards} short of the contract.",
            before,
        )
        return reason("contract", phrase.given(needed=before))
    if rank is WILD:
        return reason("twos", say("You miss a two, and twos are wild."))
    if rank in outlook.now.table:
        phrase = say("You miss a card that fits the {rank:ranks} on the table.", rank=str(rank))
        return reason("table", phrase)
    phrase = say_counted(
        "You miss a card that makes a pair with your {rank:one}.",
        "You miss a card that joins your {count:words} {rank:ranks}.",
        counts[rank],
        rank=str(rank),
    )
    return reason("group", phrase)


def reason_against_buying(analysis: Analysis) -> Reason:
    """What any buy costs the player."""
    held = len(analysis.outlook.view.hand)
    phrase = say(
        "You use up a buy, and hold {count} cards to get rid of instead of {held}.",
        count=held + CARDS_PER_BUY,
        held=held,
    )
    return reason("cards", phrase)


def reasons_to_pass(analysis: Analysis, rank: Rank) -> Iterator[Reason]:
    """What speaks for letting the discard go, which has this rank."""
    outlook = analysis.outlook
    counts = outlook.now.counts
    rules = outlook.view.rules
    before = _needed(outlook, counts)
    after = _needed(outlook, counts.plus(rank, 1))
    completes_contract = bool(before) and after == 0
    if completes_contract:
        yield from _reasons_to_draw_instead(outlook)
    elif before == 0:
        yield reason("contract", say("You hold the contract already."))
    elif after:
        yield _still_short(after, helps=after != before)
    if not completes_contract:
        yield from _drawback_of(outlook, rank)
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
    yield from dangers(analysis)
    if not _has_buys_to_spare(outlook):
        yield _buys_left(outlook)
    elif outlook.now.buys_left == 1:
        yield reason("buys", say("You have only one buy left, and a better card may come."))
    if completes_contract:
        yield BAZONGA_RISK


def _reasons_to_draw_instead(outlook: Outlook) -> Iterator[Reason]:
    """Admit that the card completes the contract, and say why that is not worth a buy."""
    phrase = say(
        "The card completes your contract, but a buy also leaves you two more cards to get rid of."
    )
    yield reason("contract", phrase)
    counts = outlook.now.counts
    to_come = [rank for rank in Rank if outlook.unseen[rank]]
    if ranks := [rank for rank in to_come if _needed(outlook, counts.plus(rank, 1)) == 0]:
        phrase = say_counted(
            "Drawing {cards:a} would complete it without a buy.",
            "Drawing any of {cards} would complete it without a buy.",
            len(ranks),
            cards=" ".join(map(str, ranks)),
        )
        yield reason("free", phrase)


def _still_short(needed: int, *, helps: bool) -> Reason:
    if helps:
        phrase = say_counted(
            "The card helps, but you would still be {needed:cards} short of the contract.",
            "The card helps, but you would still be {needed:cards} short of the contract.",
            needed,
        )
    else:
        phrase = say_counted(
            "With the card or without it, you are {needed:cards} short of the contract.",
            "With the card or without it, you are {needed:cards} short of the contract.",
            needed,
        )
    return reason("contract", phrase.given(needed=needed))


def _drawback_of(outlook: Outlook, rank: Rank) -> Iterator[Reason]:
    """Why a card that looks useful may not be, or else that it goes with nothing."""
    if rank is WILD:
        phrase = say_counted(
            "A two is wild, but it costs {count} point if you are caught with it.",
            "A two is wild, but it costs {count} points if you are caught with it.",
            outlook.view.rules.points[WILD],
        )
        yield reason("twos", phrase)
    elif rank in outlook.now.table:
        phrase = say(
            "The card fits the {rank:ranks} on the table, but you cannot lay it off until you "
            "have gone down."
        )
        if outlook.now.is_down:
            phrase = say(
                "The card fits the {rank:ranks} on the table, but the card that comes with it "
                "may fit nothing."
            )
        yield reason("table", phrase.given(rank=str(rank)))
    elif not outlook.now.counts[rank]:
        phrase = say("You hold no {rank:ranks}, and there are none on the table.", rank=str(rank))
        yield reason("group", phrase)


def _use_of(outlook: Outlook, rank: Rank) -> Reason:
    """What a card is good for. ``ExpertBot`` buys only a two, or a rank that is held or laid."""
    held = outlook.now.counts[rank]
    table = outlook.now.table
    name = str(rank)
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
    rounds = _rounds_to_come(outlook.view)
    if not rounds:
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
