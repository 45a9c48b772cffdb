"""What cards are worth, and which scores a hand can make."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, reduce
from itertools import product
from operator import or_
from typing import Any

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.cards.card import SUITLESS, Rank
from bazonga.cards.hand import CardsLike, Hand, as_hand
from bazonga.errors import Code, RuleError, Violation
from bazonga.errors.checks import wrong_type
from bazonga.rules.buys import CARDS_PER_BUY, largest_hand
from bazonga.rules.house_rules import STANDARD, Rules, copies_of_rank
from bazonga.rules.players import require_bazongas, spellings_of, stranger_violations
from bazonga.rules.validators import require_rules


class ScoresWithRulePoints(dict[str, int]):
    """Scores that include a house rule's points. A board refuses them, as it adds those itself."""

    __slots__ = ()

    def copy(self) -> ScoresWithRulePoints:
        """Copy the scores, which still include those points."""
        return ScoresWithRulePoints(self)

    def __or__(self, other: Any) -> Any:
        return ScoresWithRulePoints({**self, **other})


def score_hand(cards: CardsLike, *, rules: Rules = STANDARD) -> int:
    """Add up what some cards cost when they are left in a hand.

    In the standard game, three to ten cost their number, and a jack, queen or king costs 10. An ace
    costs 15. A two costs 20, whatever rank it could stand for.

    Args:
        cards: The cards, or one card. Text is always read as cards, so ``"2"`` costs 20.
        rules: The house rules, whose ``points`` give the cost of each rank.

    Returns:
        The points. An empty hand scores 0.

    Raises:
        ParseError: If the text cannot be read as cards.

    Example:
        >>> score_hand("K 7 2 A"), score_hand(Card("Ah"))
        (52, 15)
    """
    points = require_rules(rules).points
    return sum([points[card.rank] for card in as_hand(cards)])


def score_round(
    hands: Mapping[str, CardsLike], bazongas: Iterable[str] = (), *, rules: Rules = STANDARD
) -> dict[str, int]:
    """Score the cards that each player has left at the end of a round.

    It only adds up. To keep score, give the hands to a ``Scoreboard``, which also checks that the
    round can have happened, and applies ``out_bonus``, ``buy_cost`` and ``unused_buy_bonus``.

    Args:
        hands: The cards that each player has left, by name. The player who went out has ``""``.
        bazongas: The names of the players who never went down.
        rules: The house rules, which give the points of each rank and the ``bazonga_penalty``.

    Returns:
        Each player's points, with the penalty for a Bazonga included.

    Raises:
        ParseError: If any text cannot be read as cards.
        RuleError: If a name in ``bazongas`` is not in ``hands``.

    Example:
        >>> score_round({"Ann": "", "Ben": "K 7"})
        {'Ann': 0, 'Ben': 17}
    """
    if not isinstance(hands, Mapping):
        expected = "a mapping from player to cards, such as {'Ann': '', 'Ben': 'K 7'}"
        raise wrong_type("hands", expected, hands)
    marked = spellings_of(require_bazongas(bazongas), hands)
    RuleError.raise_if_any(stranger_violations(marked, tuple(hands)))
    scores = {
        player: score_hand(cards, rules=rules) + penalty(player in marked, rules)
        for player, cards in hands.items()
    }
    return ScoresWithRulePoints(scores) if marked and rules.bazonga_penalty else scores


def penalty(is_bazonga: bool, rules: Rules) -> int:
    """The points that a player gets on top of their cards for being Bazonga, or else 0."""
    return rules.bazonga_penalty if is_bazonga else 0


def score_violations(
    player: str, score: int | Hand, is_bazonga: bool, rules: Rules
) -> Iterator[Violation]:
    """A score must come from a hand that the player could hold at the end of a round."""
    if is_bazonga and not score:
        yield Violation.of(
            Code.IMPOSSIBLE_BAZONGA, "{player} went out, so cannot be Bazonga.", player=player
        )
    elif isinstance(score, Hand):
        yield from _size_violations(player, len(score), is_bazonga, rules)
    elif not is_possible(score, False, rules):
        yield Violation.of(
            Code.IMPOSSIBLE_SCORE, _why_impossible(score, rules), player=player, score=score
        )
    elif is_bazonga and not is_possible(score, True, rules):
        scores = _possible_scores(True, rules)
        least = (scores & -scores).bit_length() - 1  # the lowest bit that is set
        # Translators: An unplayed hand holds all the cards dealt, plus two for each buy.
        sentence = say(
            "{player} cannot be Bazonga with {score}: no unplayed hand makes that, and the "
            "{dealt} cards dealt make at least {least}."
        )
        if rules.hand_size == 1 or score > least:
            sentence = say("{player} cannot be Bazonga with {score}: no unplayed hand makes that.")
        yield Violation.of(
            Code.IMPOSSIBLE_BAZONGA,
            sentence,
            player=player,
            score=score,
            dealt=rules.hand_size,
            least=least,
        )


def _size_violations(player: str, size: int, is_bazonga: bool, rules: Rules) -> Iterator[Violation]:
    if size not in (sizes := _hand_sizes(False, rules)):
        sentence = say_counted(
            "{player} cannot hold {count} card: a hand has {most} at most.",
            "{player} cannot hold {count} cards: a hand has {most} at most.",
            size,
        )
        yield Violation.of(Code.IMPOSSIBLE_SCORE, sentence, player=player, most=sizes[-1])
    elif is_bazonga and size not in _hand_sizes(True, rules):
        yield Violation.of(
            Code.IMPOSSIBLE_BAZONGA,
            "{player} cannot be Bazonga with {count:cards}: "
            "a Bazonga still holds the {dealt:cards} dealt, plus two for each buy.",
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
        # Translators: The player probably wrote down the card, and not what it costs.
        return say(
            "{player} cannot score {score}: no hand makes that "
            "(the card {card} is worth {points}).",
            card=SUITLESS[Rank(score)].symbol,
            points=rules.points[Rank(score)],
        )
    return say("{player} cannot score {score}: no hand makes that.")


def _hand_sizes(is_bazonga: bool, rules: Rules) -> range:
    """The sizes that a hand can have at the end of a round.

    It assumes that the player may have used every buy. So forgetting to record a buy never makes a
    valid score fail.
    """
    most = largest_hand(rules)
    return range(rules.hand_size, most + 1, CARDS_PER_BUY) if is_bazonga else range(most + 1)


@lru_cache(maxsize=256)  # a saved season may hold 100 house rules, with two entries each
def _possible_scores(is_bazonga: bool, rules: Rules) -> int:
    """The scores that a hand can make, as an integer in which bit n is set if n is one of them."""
    sizes = _hand_sizes(is_bazonga, rules)
    by_size = [1] + [0] * sizes[-1]  # for each size of hand, its scores as such bits
    # Bundles of 1, 2, 4... cards add up to any count of a rank, in far fewer steps than singles.
    for points, count in product(sorted(rules.points.values()), _bundles(copies_of_rank(rules))):
        for size in range(sizes[-1], count - 1, -1):
            by_size[size] |= by_size[size - count] << points * count
    return reduce(or_, (by_size[size] for size in sizes))


def _bundles(total: int) -> list[int]:
    """Split a total into 1, 2, 4... and a remainder. Some of these add up to any smaller number."""
    powers = [2**power for power in range(total.bit_length() - 1)]
    return [*powers, total - sum(powers)]
