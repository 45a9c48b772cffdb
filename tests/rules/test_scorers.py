import random
from collections import Counter
from itertools import combinations_with_replacement

import pytest

from bazonga import Card, Hand, Rank, RuleError, Rules, Scoreboard, score_hand, score_round, taunt
from tests.helpers import refused


@pytest.mark.parametrize(
    ("cards", "points"), [("K 7 2 A", 52), ("As 2h Kc 10d 7h", 62), ("7h 7s 2c", 34), ("", 0)]
)
def test_a_two_scores_as_a_two(cards, points):
    assert score_hand(cards) == points


def test_the_house_sets_the_points_and_the_penalty():
    rules = Rules(points={**Rules().points, Rank.ACE: 1}, bazonga_penalty=50)
    hands = {"Ann": "", "Ben": [Card.parse("A")], "Cy": "A K"}
    assert score_round(hands, ["Cy"], rules=rules) == {"Ann": 0, "Ben": 1, "Cy": 61}
    assert score_round(hands, ["Cy"]) == {"Ann": 0, "Ben": 15, "Cy": 25}


def test_a_bazonga_is_one_of_the_players():
    with refused("unknown_player", saying="There is no player 'Cy'. The players are Ann and Ben."):
        score_round({"Ann": "", "Ben": "K"}, ["Cy"])
    with pytest.raises(TypeError, match="bazongas must be a list, not str"):
        score_round({"Ann": "", "Ben": "K"}, "Ben")
    with pytest.raises(TypeError, match="hands must be a mapping"):
        score_round(["K"])


def accepted_scores(rules, bazongas, most):
    found = set()
    for score in range(1, most + 1):
        try:
            Scoreboard(["Ann", "Ben"], rules).record_round({"Ann": 0, "Ben": score}, bazongas)
        except RuleError:
            continue
        found.add(score)
    return found


@pytest.mark.parametrize("seed", range(12))
def test_possible_scores_agree_with_trying_every_hand(seed):
    rng = random.Random(seed)
    points = {rank: rng.choice([3, 7, 8, 20, 31]) for rank in Rank} if seed else Rules().points
    rules = Rules(decks=1, hand_size=rng.randint(1, 3), max_buys=rng.randint(0, 2), points=points)
    sums = {
        size: {
            sum(points[rank] for rank in hand)
            for hand in combinations_with_replacement(Rank, size)
            if max(Counter(hand).values()) <= 4
        }
        for size in range(1, rules.hand_size + 2 * rules.max_buys + 1)
    }
    unplayed = [sums[rules.hand_size + 2 * buys] for buys in range(rules.max_buys + 1)]
    assert accepted_scores(rules, [], 230) == set().union(*sums.values())
    assert accepted_scores(rules, ["Ben"], 230) == set().union(*unplayed)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [Rules(), Rules(decks=3), Rules(decks=1, max_buys=30)])
def test_possible_scores_of_full_hands_agree_with_a_search_by_rank(rules):
    hands = {(0, 0)}
    for points in rules.points.values():
        copies = range(4 * rules.decks + 1)
        hands = {(size + n, total + n * points) for size, total in hands for n in copies}
    most = 11 + 2 * rules.max_buys
    assert accepted_scores(rules, [], 500) == {total for size, total in hands if 0 < size <= most}
    assert accepted_scores(rules, ["Ben"], 500) == {
        total for size, total in hands if size in range(11, most + 1, 2)
    }


def test_the_taunt_names_the_player_in_either_language():
    assert taunt("Cy") == taunt("Cy", language="en") != taunt("Cy", "it")
    assert "Cy non ha" in taunt("Cy", "it")
    assert "{0}\\x1b[2J" in taunt("{0}\x1b[2J")
    with refused("bad_setting", saying="no language 'xx'"):
        taunt("Cy", "xx")


@pytest.mark.parametrize(
    ("score", "why"),
    [
        (10, "no hand makes that (the card 10 is worth 100)."),
        (11, "no hand makes that."),
        (301, "no hand makes more than 300."),
    ],
)
def test_an_impossible_score_is_explained(score, why):
    rules = Rules(points=dict.fromkeys(Rank, 100), hand_size=1, max_buys=1)
    board = Scoreboard(["Ann", "Ben"], rules)
    with refused("impossible_score", saying=f"Ben cannot score {score}: {why}"):
        board.record_round({"Ann": 0, "Ben": score})


def test_a_bazonga_is_told_the_least_that_a_deal_makes():
    with refused("impossible_bazonga", saying="the 11 cards dealt make at least 36."):
        Scoreboard(["Ann", "Ben"]).record_round({"Ann": 0, "Ben": 35}, ["Ben"])


def test_a_mapping_of_flags_does_not_mark_every_player():
    with pytest.raises(TypeError, match="only the players who were Bazonga"):
        score_round({"Ann": "", "Ben": "K"}, {"Ann": False, "Ben": True})


SMALL = {"hand_size": 3, "max_buys": 1}  # a hand has up to five cards, and a Bazonga three or five


@pytest.mark.parametrize(
    ("score", "is_bazonga", "house", "sentence"),
    [
        (0, True, {}, "Ben went out, so cannot be Bazonga."),
        (1, False, {}, "Ben cannot score 1: no hand makes that."),
        (2, False, {}, "Ben cannot score 2: no hand makes that (the card 2 is worth 20)."),
        (
            469,
            False,
            {"decks": 1, "max_buys": 30},
            "Ben cannot score 469: no hand makes more than 468.",
        ),
        (
            6,
            True,
            {"hand_size": 1, "max_buys": 1, "points": dict.fromkeys(Rank, 3)},
            "Ben cannot be Bazonga with 6: no unplayed hand makes that.",
        ),
        (Hand("3 4 5 6 7 8"), False, SMALL, "Ben cannot hold 6 cards: a hand has 5 at most."),
        (
            Hand("3 4 5 6"),
            True,
            SMALL,
            "Ben cannot be Bazonga with four cards: "
            "a Bazonga still holds the three cards dealt, plus two for each buy.",
        ),
    ],
)
def test_each_impossible_score_has_its_sentence(score, is_bazonga, house, sentence):
    board = Scoreboard(["Ann", "Ben"], Rules(**house))
    with pytest.raises(RuleError) as caught:
        board.enter("Ben", score, bazonga=is_bazonga)
    assert str(caught.value) == sentence


@pytest.mark.parametrize(
    ("cards", "bazongas"), [("3", []), ("3 4 5 6", []), ("3 4 5", ["Ben"]), ("3 4 5 6 7", ["Ben"])]
)
def test_a_hand_of_a_possible_size_is_scored(cards, bazongas):
    board = Scoreboard(["Ann", "Ben"], Rules(**SMALL))
    board.record_round({"Ann": 0, "Ben": Hand(cards)}, bazongas)
    assert board.totals["Ben"] == score_hand(cards)


def test_a_bazonga_is_found_in_any_spelling():
    rules = Rules(bazonga_penalty=25)
    assert score_round({"Ann": "", "Ben": "K"}, [" ben"], rules=rules) == {"Ann": 0, "Ben": 35}


def test_a_mapping_of_bazongas_is_refused():
    with pytest.raises(TypeError, match="only the players who were Bazonga"):
        score_round({"Ben": "K", "Cy": "7"}, {"Ben": 1, "Cy": 0})
