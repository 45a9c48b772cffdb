import json
import random

import attrs
import pytest

from bazonga import ROUNDS, Card, Hand, Meld, Rank, RoundSpec, Rules, score_hand
from bazonga.play import Discard, Draw, Game, GoDown, LayMeld, Phase, best_play
from tests.helpers import DECK, NATURALS, random_house, random_spec, refused


def position(hand, spec, table, is_down, rules):
    """A game in which Ann has drawn and holds this hand, with Ben's sets and hers on the table.

    No play need lead to it, so it is written as a saved game that starts from a view.
    """
    rules = attrs.evolve(rules, rounds=[spec] * 2, hand_size=len(hand) - 1 + 3 * is_down, decks=3)
    game = Game(["Ben", "Ann"], 1, rules)
    owners = ("Ann" if is_down else "Ben",) * len(table)
    laid = Hand(DECK * 3).match([*hand, *(card for meld in table for card in meld)])
    cards = iter(laid[len(hand) :])
    bens = 1 if "Ben" in owners else rules.hand_size
    view = attrs.evolve(
        game.view("Ann"),
        phase=Phase.PLAY,
        hand=Hand(laid[: len(hand)]),
        table=tuple(Meld([next(cards) for _ in meld], meld.rank) for meld in table),
        table_owners=owners,
        discards=(),
        hand_sizes={"Ben": bens, "Ann": len(hand)},
        draw_pile_size=156 - len(laid) - bens,
    )
    start = {"start": json.loads(view.to_json()), "shuffles": [[str(Hand(DECK * 3) - laid)]]}
    return Game.from_json(json.dumps(json.loads(game.to_json()) | start))


def fewest_points(game, seen):
    """Try every legal move of the turn. Sets of a rank differ only in the twos that they hold."""
    view = game.view("Ann")
    twos = frozenset(
        (meld.rank, sum(other.wild_count for other in view.table if other.rank is meld.rank))
        for meld in view.table
    )
    key = tuple(card.rank for card in view.hand), twos, "Ann" in view.down
    if key not in seen:
        seen[key] = best = score_hand(view.hand, rules=view.rules)  # also ends any cycle
        for move in reversed(view.legal_moves):
            if isinstance(move, Discard):
                best = min(best, score_hand(view.hand - move.card, rules=view.rules))
            elif best:
                game.apply("Ann", move)
                best = min(best, fewest_points(game, seen))
                game.undo()
        seen[key] = best
    return seen[key]


def points_after(game, plan):
    *moves, discard = plan.moves
    for move in moves:
        assert move in game.legal_moves("Ann")
        game.apply("Ann", move)
    points = score_hand(game.view("Ann").hand - discard.card, rules=game.rules)
    assert bool(game.apply("Ann", discard).round_result) == plan.goes_out
    return points


def random_position(rng, most_cards):
    rules = Rules(**random_house(rng)) if rng.random() < 0.7 else Rules()
    ranks = rng.sample(NATURALS, rng.randint(2, 3 + most_cards // 3))
    pool = [Card(rank) for rank in ranks] * 6
    twos = [Card(Rank.TWO)] * rng.choice([0, 1, 1, 2, 2, 3, 4 + most_cards // 12])
    naturals = rng.sample(pool, min(len(pool), rng.randint(3, most_cards - len(twos))))
    table = [
        Meld([Card(rank)] * (3 - wild) + [Card(Rank.TWO)] * wild, rank)
        for rank, wild in [
            (rng.choice([*ranks, *NATURALS[:2]]), rng.choice([0, 0, 1, 2]))
            for _ in range(rng.choice([0, 1, 2, 2]))
        ]
    ]
    is_down = bool(table) and rng.random() < 0.35
    return Hand(twos + naturals), random_spec(rng), table, is_down, rules


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_the_best_play_equals_a_search_of_every_legal_move(seed):
    rng = random.Random(seed)
    for most_cards in [8] * 40 + [12] * 59 + [24]:
        arguments = random_position(rng, most_cards)
        plan, game = best_play(*arguments), position(*arguments)
        assert fewest_points(game, {}) == plan.points_left, arguments
        assert points_after(game, plan) == plan.points_left, arguments


@pytest.mark.parametrize(
    ("hand", "table", "round", "is_down", "points"),
    [
        ("55KK", "5552", 2, True, 0),
        ("77888AA2", "7777 9992", 2, True, 0),
        ("33QKA22", "9999", 2, True, 16),
        ("5577999KKK22", "999 KKK", 1, False, 0),
        ("5588QQKKKA22", "KK22", 2, False, 0),
        ("45599KKKA222", "KKK22", 4, False, 4),
        ("556688JJJ222", "8822 JJJJ", 3, False, 0),
        ("3333444TAA22", "QQQQ2 TTTTT", 4, False, 0),
    ],
)
def test_turns_where_greed_loses_points(hand, table, round, is_down, points):
    melds = [Meld(" ".join(cards)) for cards in table.split()]
    arguments = Hand(" ".join(hand)), Rules().round(round), melds, is_down, Rules()
    plan = best_play(*arguments)
    assert plan.points_left == points_after(position(*arguments), plan) == points


def test_a_hand_that_cannot_go_down_sheds_its_dearest_card():
    plan = best_play("3 2 K", ROUNDS[0], ["K K K"])
    assert (plan.moves, plan.points_left, plan.goes_out) == ((Discard("2"),), 13, False)


def test_a_player_who_is_down_needs_a_set_to_lay_a_two_on():
    assert best_play("K 2", ROUNDS[0], is_down=True).points_left == 10
    assert best_play("K K 2 2 3", ROUNDS[0], is_down=True).moves[0] == LayMeld("K K 2")


def test_the_largest_hand_with_the_most_sets():
    plan = best_play("2 " * 8 + "3 3 4 4 5 5 6 6 7 8 9 T J Q K A", RoundSpec((3,) * 6))
    assert (len(plan.moves[0].melds), plan.points_left) == (6, 44)


def test_bad_arguments():
    with refused("no_discard_left"):
        best_play("", ROUNDS[0])
    with refused("too_many_copies"):
        best_play("K " * 9, ROUNDS[0])
    with refused("set_too_small"):
        best_play("K", ROUNDS[0], ["K K"])
    for arguments in [(1,), (ROUNDS[0], "K K K"), (ROUNDS[0], (), "no"), (ROUNDS[0], (), False, 1)]:
        with pytest.raises(TypeError, match="must be"):
            best_play("K", *arguments)


def near_contract(rng, sets):
    """A hand that holds these sets, with a few twos in them, and a few other cards."""
    ranks = rng.sample(NATURALS, 9)
    cards = [rank for size in sets for rank in [rng.choice(ranks)] * size]
    for _ in range(rng.randint(0, 2)):
        cards[rng.randrange(len(cards))] = Rank.TWO
    cards += rng.choices([Rank.TWO, *NATURALS], k=rng.randint(1, 9))
    return Hand(map(Card, cards))


def points_by_way_of(move, hand, table, spec, rules):
    """The fewest points after one way to go down, for which no choice of ranks is left."""
    rest = hand - [card for meld in move.melds for card in meld]
    if rules.extras_on_going_down:
        return best_play(rest, spec, [*table, *move.melds], True, rules).points_left
    return min(score_hand(rest - card, rules=rules) for card in rest)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_a_shortlist_holds_the_best_of_all_choices(seed):
    """Six sets of different sizes have too many choices of ranks for best_play to try them all."""
    rng = random.Random(seed)
    spec = RoundSpec((3, 4, 5, 6, 7, 8))
    compared = 0
    for _ in range(40):
        house = random_house(rng) | {"distinct_contract_ranks": False}
        rules = Rules(decks=10, **house)
        hand = near_contract(rng, spec.sets)
        if max(map(hand.count, NATURALS)) > 11:
            continue
        table = [Meld([Card(rank), "2", "2"]) for rank in rng.sample(NATURALS, 2)]
        game = position(hand, spec, table, False, rules)
        ways = [move for move in game.legal_moves("Ann") if isinstance(move, GoDown)]
        if 0 < len(ways) < 2_000:
            best = min(points_by_way_of(move, hand, table, spec, rules) for move in ways)
            plan = best_play(hand, spec, table, False, rules)
            assert plan.points_left == points_after(game, plan) == best, (hand, table, rules)
            compared += 1
    assert compared > 10


@pytest.mark.parametrize(("extras", "goes_out"), [(True, True), (False, False)])
def test_a_hundred_cards_for_six_sets_have_a_legal_plan(extras, goes_out):
    spec = RoundSpec((3, 4, 5, 6, 7, 8))
    rules = Rules(rounds=[spec], decks=10, hand_size=100, extras_on_going_down=extras)
    game = Game(["Ann", "Ben"], 1, rules)
    game.apply("Ben", Draw())
    plan = best_play(game.view("Ben").hand, spec, rules=rules)
    game.apply_all("Ben", plan.moves)
    assert score_hand(game.view("Ben").hand) == plan.points_left
    assert game.is_over is goes_out


def test_cards_that_cannot_exist_still_get_a_hint():
    assert best_play("Q Q Q 3", ROUNDS[0], ["Q Q Q Q Q Q"], True).goes_out


def test_a_plan_gives_plain_data():
    assert best_play("7 7 7 K", RoundSpec((3,))).to_dict() == {
        "moves": [
            {"kind": "go_down", "melds": [{"rank": "7", "cards": ["7", "7", "7"]}]},
            {"kind": "discard", "card": "K"},
        ],
        "points_left": 0,
        "goes_out": True,
    }
