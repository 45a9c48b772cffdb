"""Advice for a person at a real table, who can tell only what is in sight.

What they tell is checked, and then made into a ``View`` for the same coach that ``advise`` uses.
Whatever a view holds besides is filled in with typical values, which no reason may mention.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from attrs import evolve

from bazonga._frozen_map import FrozenMap
from bazonga._words.phrase import say
from bazonga.cards.card import DECK, Card, as_card
from bazonga.cards.hand import CardsLike, Hand, as_hand, joined
from bazonga.cards.meld import Meld, as_meld, each_set
from bazonga.errors import Code, RuleError, errors_at
from bazonga.errors.checks import require_between, require_int, require_list, require_type
from bazonga.play.coach.advice import Advice, advice_from
from bazonga.play.coach.turns import Analysis
from bazonga.play.moves import BUY
from bazonga.play.referee.fitting import visible_position
from bazonga.play.referee.listing import legal_moves
from bazonga.play.referee.position import Phase
from bazonga.play.referee.view import View, board_in
from bazonga.rules.buys import CARDS_PER_BUY, remaining_buys, unplayed_hand_size
from bazonga.rules.house_rules import STANDARD, Rules
from bazonga.rules.players import MAX_PLAYERS, count_violations
from bazonga.rules.round_spec import RoundSpec
from bazonga.rules.validators import copy_violations

USUAL_RIVALS = (11, 11, 11)

_RIVALS_DOWN = say("The number of rivals who are down")
_BUYS_LEFT = say("The number of buys left")


def advise_hand(
    hand: CardsLike,
    round: int,
    *,
    table: Iterable[CardsLike] = (),
    is_down: bool = False,
    offered: Card | str | None = None,
    rivals: Iterable[int] = USUAL_RIVALS,
    rivals_down: int = 0,
    buys_left: int | None = None,
    rules: Rules = STANDARD,
) -> Advice:
    """Advise a person at a real table, from their hand and what is in sight.

    This is the coach of ``advise``, without its knowledge of earlier discards and buys. Its
    reasons mention only what you tell it. Suits are optional.

    Args:
        hand: The player's cards. Unless ``offered`` is given, they include the card just drawn.
        round: The number of the round, counting from 1.
        table: The sets on the table, as ``Meld`` objects or as text.
        is_down: Whether the player has gone down, and so may lay sets and lay off cards now.
        offered: A discard that the player may buy. If it is given, the advice is on buying it.
        rivals: How many cards each of the other players holds. If it is left out, there are three
            others, each with as many cards as were dealt.
        rivals_down: How many of the others have gone down. List those first in ``rivals``.
        buys_left: How many more times the player may buy. ``None`` means all the buys, apart from
            those that the size of the hand shows to be used.
        rules: The house rules.

    Returns:
        An ``Advice``. The ``target`` of a lay-off is the set's place in ``table``.

    Raises:
        ParseError: If some text cannot be read as cards.
        RuleError: If no game could have these cards or these counts. The message names them.

    Example:
        >>> advise_hand("2 3 3 5 6 6 8 9 9 9 J K", round=3).best.moves
        (Discard(card=Card('J')),)
        >>> print(advise_hand("2 3 3 5 6 6 8 9 9 J K", round=2, offered="9").best.reasons[0])
        The card completes your contract.
    """
    round = require_int(round, "round")
    hand = as_hand(hand)
    spec = require_type(rules, Rules, "rules").round(round)
    melds = tuple(map(as_meld, each_set(table, "table")))
    discards = () if offered is None else (as_card(offered),)
    has_drawn = offered is None
    in_sight = joined([hand, Hand(discards), *(meld.cards for meld in melds)])
    RuleError.raise_if_any(copy_violations(in_sight, rules))

    sizes = _rival_sizes(rivals, rules)
    rivals_down = require_between(rivals_down, 0, len(sizes), _RIVALS_DOWN)
    _check_table(melds, require_type(is_down, bool, "is_down") or rivals_down > 0)
    with errors_at(say("Your hand")):
        _check_size(len(hand), is_down, has_drawn, spec, rules)
    for number, size in enumerate(sizes, 1):
        with errors_at(say("The hand of rival {number}", number=number)):
            _check_size(size, number <= rivals_down, False, spec, rules)
    in_piles = _cards_in_piles(len(in_sight) + sum(sizes), rules)
    bought = 0 if is_down else (len(hand) - has_drawn - rules.hand_size) // CARDS_PER_BUY
    buys_left = _checked_buys_left(buys_left, bought, not has_drawn, rules)

    players = tuple(map(str, range(len(sizes) + 1)))
    you, *others = players
    # The others are taken to spread their buys evenly over the rounds.
    rivals_buys = remaining_buys(rules.max_buys * (round - 1) // len(rules.rounds), rules)
    view = View(
        player=you,
        players=players,
        # The scores of earlier rounds are not known, so this game starts with the round in play.
        rules=evolve(rules, rounds=rules.rounds[round - 1 :]),
        results=(),
        version=0,
        # After a buy, about half of the others play before the buyer does.
        turn=you if has_drawn else players[-(len(others) // 2)],
        phase=Phase.PLAY if has_drawn else Phase.DRAW,
        hand=hand,
        table=melds,
        # The coach needs to know who is down, but not who laid which set.
        table_owners=players[0 if is_down else 1 : 1 + rivals_down],
        discards=discards,
        draw_pile_size=in_piles,
        hand_sizes=FrozenMap(zip(players, [len(hand), *sizes], strict=True)),
        buys_left=FrozenMap({you: buys_left, **dict.fromkeys(others, rivals_buys)}),
        events=(),
        legal_moves=(BUY,),
        drawn=None,
        last_round=None,
    )
    if has_drawn:
        view = evolve(view, legal_moves=legal_moves(visible_position(view, board_in(view)), 0))
    return advice_from(Analysis(view, is_full_view=False))


def _rival_sizes(rivals: Iterable[int], rules: Rules) -> list[int]:
    if rivals is USUAL_RIVALS:
        rivals = [rules.hand_size] * len(USUAL_RIVALS)
    sizes = require_list(rivals, MAX_PLAYERS, "rivals")
    RuleError.raise_if_any(count_violations(len(sizes) + 1, rules))
    return [require_int(size, "Each of the rivals") for size in sizes]


def _check_table(table: Sequence[Meld], is_anyone_down: bool) -> None:
    if table and not is_anyone_down:
        raise RuleError.of(
            Code.IMPOSSIBLE_POSITION,
            "There are sets on the table, but nobody is down. Say who has gone down.",
        )
    if is_anyone_down and not table:
        raise RuleError.of(
            Code.IMPOSSIBLE_POSITION,
            "Someone is down, but the table is empty. Give the sets that are on the table.",
        )


def _check_size(size: int, is_down: bool, has_drawn: bool, spec: RoundSpec, rules: Rules) -> None:
    """A hand is what was dealt, bought and drawn, less the contract or more once that is laid."""
    least = rules.hand_size + has_drawn
    most = unplayed_hand_size(rules.max_buys, rules) + has_drawn
    if is_down:
        possible = range(1, most - sum(spec.sets) + 1)
        sentence = say("A player who is down holds from {least} to {most:cards} here, not {count}.")
    else:
        possible = range(least, most + 1, CARDS_PER_BUY)
        sentence = say(
            "Between turns, a player who is not down holds {least:cards}, and two more for each "
            "buy in this round, up to {most}. They cannot hold {count}."
        )
        if has_drawn:
            sentence = say(
                "After the draw, a player who is not down holds {least:cards}, and two more for "
                "each buy in this round, up to {most}. They cannot hold {count}."
            )
    if size not in possible:
        least = possible.start
        most = max(least, possible.stop - 1)
        raise RuleError.of(Code.IMPOSSIBLE_POSITION, sentence, least=least, most=most, count=size)


def _cards_in_piles(elsewhere: int, rules: Rules) -> int:
    """The cards left for the draw pile and the discards, of which one at least is never taken."""
    total = len(DECK) * rules.decks
    if elsewhere >= total:
        raise RuleError.of(
            Code.IMPOSSIBLE_POSITION,
            "The hands and the table hold too many cards: {count} of the {total} in the game, "
            "which leaves none to draw.",
            count=elsewhere,
            total=total,
        )
    return total - elsewhere


def _checked_buys_left(given: int | None, bought: int, is_offered: bool, rules: Rules) -> int:
    """The player's buys left. The size of their hand shows that they have ``bought`` so often."""
    most = remaining_buys(bought, rules)
    left = most if given is None else require_between(given, 0, rules.max_buys, _BUYS_LEFT)
    if left > most:
        raise RuleError.of(
            Code.BUY_LIMIT,
            "You cannot have {count:buys} left: the size of your hand shows {used:buys} "
            "in this round.",
            count=left,
            used=bought,
        )
    if is_offered and not left:
        raise RuleError.of(Code.BUY_LIMIT, "You have no buys left, so you cannot buy this card.")
    return left
