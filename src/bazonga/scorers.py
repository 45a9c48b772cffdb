"""What cards are worth, and which scores a hand can make."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, reduce
from itertools import product
from operator import or_

from bazonga._checks import require_type, wrong_type
from bazonga._words.phrase import Phrase, say
from bazonga.buys import CARDS_PER_BUY, unplayed_hand_size
from bazonga.card import SUITLESS, Rank
from bazonga.errors import enforce
from bazonga.hand import CardsLike, Hand, as_hand
from bazonga.players import require_names, stranger_violations
from bazonga.rules import STANDARD, Rules, copies_of_rank
from bazonga.verdict import Code, Violation, fault


def score_hand(cards: CardsLike, *, rules: Rules = STANDARD) -> int:
    """The points of the cards left in a hand. A two counts as a two, whatever it stood for.

    >>> score_hand("K 7 2 A")
    52
    """
    points = require_type(rules, Rules, "rules").points
    return sum([points[card.rank] for card in as_hand(cards)])


def score_round(
    hands: Mapping[str, CardsLike], bazongas: Iterable[str] = (), *, rules: Rules = STANDARD
) -> dict[str, int]:
    """Each player's points for the cards left, with any penalty for being Bazonga.

    >>> score_round({"Ann": "", "Ben": "K 7"})
    {'Ann': 0, 'Ben': 17}

    Raises ``RuleError`` if a Bazonga is not among the players. It only adds up: whether the
    round can have happened is for the ``Scoreboard`` to say.
    """
    if not isinstance(hands, Mapping):
        raise wrong_type("hands", "a mapping from player to cards", hands)
    marked = require_names(bazongas, "bazongas")
    enforce(stranger_violations(marked, tuple(hands)))
    return {
        player: score_hand(cards, rules=rules) + penalty(player in marked, rules)
        for player, cards in hands.items()
    }


def penalty(is_bazonga: bool, rules: Rules) -> int:
    """What is added to the points of a hand."""
    return rules.bazonga_penalty if is_bazonga else 0


def score_violations(
    player: str, score: int | Hand, is_bazonga: bool, rules: Rules
) -> Iterator[Violation]:
    """A score is that of a hand which a player can hold when a round ends."""
    if is_bazonga and not score:
        yield fault(
            Code.IMPOSSIBLE_BAZONGA, "{player} went out, so cannot be Bazonga.", player=player
        )
    elif isinstance(score, Hand):
        yield from _size_violations(player, len(score), is_bazonga, rules)
    elif not is_possible(score, False, rules):
        yield fault(
            Code.IMPOSSIBLE_SCORE, _why_impossible(score, rules), player=player, score=score
        )
    elif is_bazonga and not is_possible(score, True, rules):
        scores = _possible_scores(True, rules)
        yield fault(
            Code.IMPOSSIBLE_BAZONGA,
            "{player} cannot be Bazonga with {score}: no unplayed hand makes that, and the "
            "{dealt} cards dealt make at least {least}.",
            player=player,
            score=score,
            dealt=rules.hand_size,
            least=(scores & -scores).bit_length() - 1,
        )


def _size_violations(player: str, size: int, is_bazonga: bool, rules: Rules) -> Iterator[Violation]:
    if size not in (sizes := _hand_sizes(False, rules)):
        yield fault(
            Code.IMPOSSIBLE_SCORE,
            "{player} cannot hold {count} cards: a hand has {most} at most.",
            player=player,
            count=size,
            most=sizes[-1],
        )
    elif is_bazonga and size not in _hand_sizes(True, rules):
        yield fault(
            Code.IMPOSSIBLE_BAZONGA,
            "{player} cannot be Bazonga with {count:cards}: "
            "a Bazonga holds the {dealt} dealt, and two for each buy.",
            player=player,
            count=size,
            dealt=rules.hand_size,
        )


def is_possible(score: int, is_bazonga: bool, rules: Rules) -> bool:
    """Whether some hand makes this score."""
    scores = _possible_scores(is_bazonga, rules)
    return 0 <= score < scores.bit_length() and bool(scores >> score & 1)


def _why_impossible(score: int, rules: Rules) -> Phrase:
    most = _possible_scores(False, rules).bit_length() - 1
    if score > most:
        return say("{player} cannot score {score}: no hand makes more than {most}.", most=most)
    if 2 <= score <= 10:  # most likely the card was written down in place of its points
        return say(
            "{player} cannot score {score}: no hand makes that "
            "(the card {card} is worth {points}).",
            card=SUITLESS[Rank(score)].symbol,
            points=rules.points[Rank(score)],
        )
    return say("{player} cannot score {score}: no hand makes that.")


def _hand_sizes(is_bazonga: bool, rules: Rules) -> range:
    """The limit on buys bounds a hand, not the buys recorded, since those may be forgotten."""
    most = min(unplayed_hand_size(rules.max_buys, rules), copies_of_rank(rules) * len(Rank))
    return range(rules.hand_size, most + 1, CARDS_PER_BUY) if is_bazonga else range(most + 1)


@lru_cache(maxsize=256)  # a saved season may hold 100 house rules, with two entries each
def _possible_scores(is_bazonga: bool, rules: Rules) -> int:
    """The scores that a hand can make, as the set bits of an integer."""
    sizes = _hand_sizes(is_bazonga, rules)
    by_size = [1] + [0] * sizes[-1]
    # Bundles of 1, 2, 4... cards add up to any count of a rank, in far fewer steps than singles.
    for points, count in product(sorted(rules.points.values()), _bundles(copies_of_rank(rules))):
        for size in range(sizes[-1], count - 1, -1):
            by_size[size] |= by_size[size - count] << points * count
    return reduce(or_, (by_size[size] for size in sizes))


def _bundles(total: int) -> list[int]:
    """Powers of two, and what is left of the total."""
    powers = [2**power for power in range(total.bit_length() - 1)]
    return [*powers, total - sum(powers)]
