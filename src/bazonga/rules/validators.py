"""Checks of hands, sets, contracts and lay-offs.

Each ``validate_`` function returns a ``Verdict``, and does not raise for a broken rule. Each
``_violations`` function states one rule, and the referee and the scoreboard call those too.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from bazonga._words.phrase import say, say_counted
from bazonga.cards.card import WILD, Card, Rank, as_card
from bazonga.cards.hand import CardsLike, Hand, as_hand, joined, split
from bazonga.cards.meld import (
    each_set,
    lay_off_violations,
    rank_violations,
    read_set,
    size_violations,
)
from bazonga.cards.rank_counts import rank_counts
from bazonga.errors import Code, RuleError, Violation
from bazonga.errors.checks import require_type, wrong_type
from bazonga.errors.verdict import Verdict
from bazonga.rules.house_rules import STANDARD, Rules, copies_of_rank
from bazonga.rules.round_spec import RoundSpec, require_spec


def validate_hand(cards: CardsLike, *, rules: Rules = STANDARD) -> Verdict:
    """Check whether the decks hold these cards.

    It checks only the number of copies of each card and rank. A hand of any size can pass.

    Args:
        cards: The cards, such as ``"7h 7h K"``.
        rules: The house rules, which say how many decks there are.

    Returns:
        A ``Verdict``. It is true if the cards can exist, and otherwise lists the reasons.

    Raises:
        ParseError: If the text cannot be read as cards.

    Example:
        >>> print(validate_hand("7h 7h 7h"))
        The decks hold only two 7h, not three.
    """
    return _verdict(copy_violations(as_hand(cards), require_rules(rules)))


def validate_meld(
    cards: CardsLike, rank: Rank | str | None = None, *, rules: Rules = STANDARD
) -> Verdict:
    """Check whether some cards may be laid as a new set.

    Args:
        cards: The cards, such as ``"6h 6s 2c"``.
        rank: The rank that the cards stand for. Only a set of nothing but twos needs it.
        rules: The house rules, which may ask for natural cards.

    Returns:
        A ``Verdict``. It is true if the set is legal, and otherwise lists the reasons.

    Raises:
        ParseError: If the text cannot be read as cards.

    Example:
        >>> print(validate_meld("K 2 2", rules=Rules(min_naturals=2)))
        A new set needs two natural cards, but 2 2 K has one.
    """
    hand, ranks = read_set(cards, rank)
    return _verdict(
        size_violations(hand),
        rank_violations(hand, ranks),
        natural_violations(hand, require_rules(rules)),
        copy_violations(hand, rules),
    )


def validate_contract(
    melds: Iterable[CardsLike],
    spec: RoundSpec,
    hand: CardsLike | None = None,
    *,
    rules: Rules = STANDARD,
) -> Verdict:
    """Check whether some sets make a round's contract, so that a player may go down with them.

    Args:
        melds: A list of the sets, in any order. Each is a ``Meld`` or its cards.
        spec: The contract, such as ``ROUNDS[0]`` for round 1.
        hand: The player's whole hand. If it is given, it must hold all the sets, and one more
            card to discard.
        rules: The house rules.

    Returns:
        A ``Verdict``. It is true if the play is legal, and otherwise lists the reasons.

    Raises:
        ParseError: If any text cannot be read as cards.

    Example:
        >>> print(validate_contract(["6h 6s 2c", "8d 8h"], ROUNDS[0]))
        The contract needs two sets of three, but 8d 8h is only two cards.
    """
    sets = [read_set(meld) for meld in each_set(melds, "melds")]
    laid = [cards for cards, _ in sets]
    return _verdict(
        contract_violations(sets, require_spec(spec), require_rules(rules)),
        copy_violations(joined(laid), rules),
        () if hand is None else holding_violations(as_hand(hand), laid),
    )


def validate_lay_off(
    card: Card | str, meld: CardsLike, take_two: bool = False, *, rules: Rules = STANDARD
) -> Verdict:
    """Check whether a card may be added to a set on the table.

    Args:
        card: The card to add, such as ``"7d"``.
        meld: The set on the table, as a ``Meld`` or as text.
        take_two: Whether the player also takes a two out of the set.
        rules: The house rules, which say how many decks there are.

    Returns:
        A ``Verdict``. It is true if the play is legal, and otherwise lists the reasons.

    Raises:
        ParseError: If any text cannot be read, or if ``card`` is not exactly one card.

    Example:
        >>> bool(validate_lay_off("7d", "7h 7s 2c", take_two=True))
        True
        >>> print(validate_lay_off("7d", "7h 7s 7c", take_two=True))
        There is no two to take in 7c 7h 7s.
    """
    card = as_card(card)
    cards, ranks = read_set(meld)
    require_type(take_two, bool, "take_two")
    no_set = [*size_violations(cards), *rank_violations(cards, ranks)]
    return _verdict(
        no_set or lay_off_violations(card, cards, ranks[0], take_two),
        copy_violations(cards + card, require_rules(rules)),
    )


def require_rules(rules: object) -> Rules:
    """The argument ``rules``, which must be house rules."""
    if not isinstance(rules, Rules):
        raise wrong_type("rules", "a Rules, such as Rules(decks=3) or Rules.from_dict(data)", rules)
    return rules


def _verdict(*violations: Iterable[Violation]) -> Verdict:
    return Verdict(tuple(dict.fromkeys(chain(*violations))))


def copy_violations(cards: CardsLike, rules: Rules) -> Iterator[Violation]:
    """No card or rank appears more often than the decks hold it."""
    hand = as_hand(cards)
    most = copies_of_rank(rules)
    # A hand gives its cards in order, and the same object for each copy.
    for _, same in groupby(hand, id):
        copies = list(same)
        if len(copies) > rules.decks and copies[0].suit:
            yield Violation.of(
                Code.TOO_MANY_COPIES,
                "The decks hold only {limit:words} {card}, not {count:words}.",
                card=str(copies[0]),
                limit=rules.decks,
                count=len(copies),
            )
    counts = rank_counts(hand)
    if max(counts) <= most:
        return
    for rank in Rank:
        if counts[rank] > most:
            yield Violation.of(
                Code.TOO_MANY_COPIES,
                "The decks hold only {limit:words} {rank:ranks}, not {count:words}.",
                rank=str(rank),
                limit=most,
                count=counts[rank],
            )


def natural_violations(cards: Hand, rules: Rules) -> Iterator[Violation]:
    """A new set has as many natural cards as the house rules ask for."""
    if not rules.min_naturals:
        return
    naturals = len(cards) - cards.count(WILD)
    if naturals < rules.min_naturals:
        # Translators: A natural card is any card but a two.
        sentence = say_counted(
            "A new set needs one natural card, but {cards} has none.",
            "A new set needs {count:words} natural cards, but {cards} has none.",
            rules.min_naturals,
        )
        if naturals:
            sentence = say_counted(
                "A new set needs {count:words} natural card, but {cards} has {naturals:words}.",
                "A new set needs {count:words} natural cards, but {cards} has {naturals:words}.",
                rules.min_naturals,
            )
        yield Violation.of(Code.TOO_FEW_NATURALS, sentence, cards=str(cards), naturals=naturals)


def contract_violations(
    sets: Sequence[tuple[Hand, Sequence[Rank]]], spec: RoundSpec, rules: Rules
) -> Iterator[Violation]:
    """A contract is the right number of new sets, each of its size."""
    yield from _contract_size_violations(sorted((cards for cards, _ in sets), key=len), spec, rules)
    for cards, ranks in sets:
        yield from rank_violations(cards, ranks)
        yield from natural_violations(cards, rules)
    if rules.distinct_contract_ranks:
        for rank, count in Counter(ranks[0] for _, ranks in sets if len(ranks) == 1).items():
            if count > 1:
                yield Violation.of(
                    Code.REPEATED_RANK,
                    "A contract's sets must differ in rank, but {count:words} are {rank:ranks}.",
                    count=count,
                    rank=str(rank),
                )


def _contract_size_violations(
    by_size: Sequence[Hand], spec: RoundSpec, rules: Rules
) -> Iterator[Violation]:
    if len(by_size) != len(spec.sets):
        yield Violation.of(
            Code.WRONG_SET_COUNT,
            "The contract needs {contract:contract}, not {count:sets}.",
            contract=spec.sets,
            count=len(by_size),
        )
        yield from chain.from_iterable(map(size_violations, by_size))
        return
    for cards, size in zip(by_size, spec.sets, strict=True):
        code = Code.SET_TOO_SMALL
        if not cards:
            sentence = say("The contract needs {contract:contract}, but one set has no cards.")
        elif len(cards) < size:
            sentence = say(
                "The contract needs {contract:contract}, but {cards} is only {count:cards}."
            )
        elif len(cards) > size and not rules.oversize_contract:
            code = Code.SET_TOO_BIG
            sentence = say(
                "The contract needs exactly {contract:contract}, but {cards} is {count:cards}."
            )
        else:
            continue
        yield Violation.of(code, sentence, contract=spec.sets, cards=str(cards), count=len(cards))


def holding_violations(hand: Hand, laid: Sequence[Hand]) -> Sequence[Violation]:
    """The hand holds the sets that are laid, and one more card to discard."""
    try:
        *_, rest = split(hand, laid)
    except RuleError as error:
        return error.violations
    return keeping_violations(hand, len(hand) - len(rest))


def keeping_violations(hand: Hand, laid: int) -> Sequence[Violation]:
    """After so many cards are laid, the hand still has one to discard."""
    if laid > spare_cards(hand):
        return [Violation.of(Code.NO_DISCARD_LEFT, "A card must be kept for the discard.")]
    return ()


def spare_cards(hand: Hand) -> int:
    """How many cards of a hand may be laid. One must stay for the discard."""
    return len(hand) - 1
