"""The rules for hands, sets, contracts and lay-offs. A broken rule is an answer, not an error."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from bazonga._checks import require_type
from bazonga._rank_counts import rank_counts
from bazonga._words.phrase import say, say_counted
from bazonga.card import WILD, Card, Rank, as_card
from bazonga.errors import RuleError
from bazonga.hand import CardsLike, Hand, as_hand, joined, split
from bazonga.meld import each_set, rank_violations, read_set, size_violations
from bazonga.meld import lay_off_violations as lay_off_violations
from bazonga.round_spec import RoundSpec
from bazonga.rules import STANDARD, Rules, copies_of_rank
from bazonga.verdict import Code, Verdict, Violation, fault


def validate_hand(cards: CardsLike, *, rules: Rules = STANDARD) -> Verdict:
    """Whether the decks can hold these cards.

    >>> print(validate_hand("7h 7h 7h"))
    The decks hold only two 7h, not three.
    """
    return _verdict(copy_violations(as_hand(cards), require_type(rules, Rules, "rules")))


def validate_meld(
    cards: CardsLike, rank: Rank | None = None, *, rules: Rules = STANDARD
) -> Verdict:
    """Whether these cards may be laid as a new set. Twos alone need a ``rank``.

    >>> print(validate_meld("K 2 2", rules=Rules(min_naturals=2)))
    A new set needs two natural cards, but 2 2 K has one.
    """
    hand, ranks = read_set(cards, rank)
    return _verdict(
        size_violations(hand),
        rank_violations(hand, ranks),
        natural_violations(hand, require_type(rules, Rules, "rules")),
        copy_violations(hand, rules),
    )


def validate_contract(
    melds: Iterable[CardsLike],
    spec: RoundSpec,
    hand: CardsLike | None = None,
    *,
    rules: Rules = STANDARD,
) -> Verdict:
    """Whether these sets, in any order, make the contract.

    Given the ``hand``, it must also hold them all, and a card to discard.

    >>> print(validate_contract(["6h 6s 2c", "8d 8h"], ROUNDS[0]))
    The contract needs two sets of three, but 8d 8h is only two cards.
    """
    sets = [read_set(meld) for meld in each_set(melds, "melds")]
    laid = [cards for cards, _ in sets]
    return _verdict(
        contract_violations(
            sets, require_type(spec, RoundSpec, "spec"), require_type(rules, Rules, "rules")
        ),
        copy_violations(joined(laid), rules),
        () if hand is None else holding_violations(as_hand(hand), laid),
    )


def validate_lay_off(
    card: Card | str, meld: CardsLike, take_two: bool = False, *, rules: Rules = STANDARD
) -> Verdict:
    """Whether a card may be laid off on a set, and with ``take_two``, take a two out of it.

    >>> print(validate_lay_off("7d", "7h 7s 7c", take_two=True))
    There is no two to take in 7c 7h 7s.
    """
    card, (cards, ranks) = as_card(card), read_set(meld)
    require_type(take_two, bool, "take_two")
    no_set = [*size_violations(cards), *rank_violations(cards, ranks)]
    return _verdict(
        no_set or lay_off_violations(card, cards, ranks[0], take_two),
        copy_violations(cards + card, require_type(rules, Rules, "rules")),
    )


def _verdict(*violations: Iterable[Violation]) -> Verdict:
    return Verdict(tuple(dict.fromkeys(chain(*violations))))


def copy_violations(cards: CardsLike, rules: Rules) -> Iterator[Violation]:
    """No card or rank appears more often than the decks hold it."""
    hand, most = as_hand(cards), copies_of_rank(rules)
    # A hand gives its cards in order, and the same object for each copy.
    for _, same in groupby(hand, id):
        copies = list(same)
        if len(copies) > rules.decks and copies[0].suit:
            yield fault(
                Code.TOO_MANY_COPIES,
                "The decks hold only {limit:words} {card}, not {count:words}.",
                card=str(copies[0]),
                limit=rules.decks,
                count=len(copies),
            )
    counts = rank_counts(hand)
    for rank in Rank if max(counts) > most else ():
        if counts[rank] > most:
            yield fault(
                Code.TOO_MANY_COPIES,
                "The decks hold only {limit:words} {rank:ranks}, not {count:words}.",
                rank=str(rank),
                limit=most,
                count=counts[rank],
            )


def natural_violations(cards: Hand, rules: Rules) -> Iterator[Violation]:
    """A new set has as many natural cards as the house asks for."""
    if rules.min_naturals and (naturals := len(cards) - cards.count(WILD)) < rules.min_naturals:
        sentence = say_counted(
            "A new set needs one natural card, but {cards} has none.",
            "A new set needs {count:words} natural cards, but {cards} has none.",
            rules.min_naturals,
        )
        if naturals:
            sentence = say(
                "A new set needs {count:words} natural cards, but {cards} has {naturals:words}.",
                count=rules.min_naturals,
            )
        yield fault(Code.TOO_FEW_NATURALS, sentence, cards=str(cards), naturals=naturals)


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
                yield fault(
                    Code.REPEATED_RANK,
                    "A contract's sets must differ in rank, but {count:words} are {rank:ranks}.",
                    count=count,
                    rank=str(rank),
                )


def _contract_size_violations(
    by_size: Sequence[Hand], spec: RoundSpec, rules: Rules
) -> Iterator[Violation]:
    if len(by_size) != len(spec.sets):
        yield fault(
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
            sentence = say("The contract needs {contract:contract}, but a set has no cards.")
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
        yield fault(code, sentence, contract=spec.sets, cards=str(cards), count=len(cards))


def holding_violations(hand: Hand, laid: Sequence[Hand]) -> Sequence[Violation]:
    """The hand holds the sets laid, and one more."""
    try:
        *_, rest = split(hand, laid)
    except RuleError as error:
        return error.violations
    return keeping_violations(hand, len(hand) - len(rest))


def keeping_violations(hand: Hand, laid: int) -> Sequence[Violation]:
    """A card is left for the discard when the hand shrinks by this many."""
    if laid > spare_cards(hand):
        return [fault(Code.NO_DISCARD_LEFT, "A card must be kept for the discard.")]
    return ()


def spare_cards(hand: Hand) -> int:
    """How many cards may leave a hand before its discard."""
    return len(hand) - 1
