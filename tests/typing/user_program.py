"""The public API as a user's type checker sees it. It must pass mypy --strict with no cast."""

import random
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from typing_extensions import assert_type

from bazonga import (
    ROUNDS,
    Card,
    CardsLike,
    Code,
    Hand,
    Meld,
    Rank,
    RoundSpec,
    RuleError,
    Rules,
    Scoreboard,
    Suit,
    cards_needed,
    find_contract,
    score_hand,
    score_round,
    taunt,
    validate_contract,
    validate_hand,
    validate_lay_off,
    validate_meld,
)
from bazonga.play import (
    Discard,
    Draw,
    Game,
    GoDown,
    GreedyBot,
    LayMeld,
    LayOff,
    Move,
    View,
    best_play,
    play_game,
    simulate,
)
from bazonga.sheets import parse_sheet, to_csv
from bazonga.types import MeldData

assert Card.parse("Qh") == Card(Rank.QUEEN, Suit.HEARTS)
assert Card("Qh") == Card.parse("Qh")
assert_type(Card("Qh").text("it") + Card("Qh").to_svg(), str)
assert_type(Card.parse("Q").suit, Suit | None)
assert Card.parse("2") < Card.parse("3")

hand = Hand.parse("K 7, 2h 2h")
assert_type(list(hand), list[Card])
assert_type(hand + "As" - "2h" + Card.parse("K"), Hand)
assert Card.parse("2h") in hand
assert Meld.parse("2c 2d 2h", rank=Rank.KING) == Meld.parse("2c 2d 2h as K")
assert Rank.KING in hand
assert "K 7" in hand
assert Suit.HEARTS in hand
assert Meld("K 2 2") in hand
assert "6" in Meld("6 6 2")
cards_in_order: Sequence[Card] = hand
assert_type(hand[0], Card)
assert_type(hand[-3:], tuple[Card, ...])
assert_type(random.choice(Meld("6 6 2")), Card)
assert_type(hand.by_rank(), dict[Rank, Hand])
assert Card("Q", "h") == Card("Qh")
assert Rules(points={"A": 11}) == Rules(points={Rank.ACE: 11})
assert_type(hand.count("K") + hand.count(Rank.KING) + hand.count(Card("K")), int)
assert_type(Meld("6 6 2") + "6d" + Card("2"), Meld)
assert_type(Meld("6 6 2").take_two("6d"), tuple[Meld, Card])
assert_type(Meld("6 6 2").to_dict(), MeldData)
assert RoundSpec(4, 4) != RoundSpec(4)
assert ROUNDS[2] == Rules().round(3) == RoundSpec((4, 4)) == RoundSpec([4, 4])
rules = Rules(rounds=[RoundSpec((3,))], points={**Rules().points, Rank.ACE: 11}, max_laps=None)

kinds: list[CardsLike] = ["K K K", hand, Card("K"), [Card.parse("K")], Meld.parse("K K K")]
for cards in kinds:
    assert_type(score_hand(cards, rules=rules), int)
    assert validate_hand(cards)
assert validate_meld("2 2 2", rank=Rank.KING)
assert validate_lay_off(Card.parse("6"), Meld.parse("6 6 2"), take_two=True)
for violation in validate_contract(["6h 6s 2c", Meld.parse("8 8 8")], ROUNDS[0], hand).violations:
    assert_type(violation.code, Code)
assert_type(score_round({"Ann": "", "Ben": hand}, bazongas=()), dict[str, int])
assert_type(find_contract(hand, ROUNDS[0]), tuple[Meld, ...] | None)
assert_type(cards_needed(hand, ROUNDS[0]), int | None)

board = Scoreboard(["Ann", "Ben", "Cy"], rules=Rules())
board.record_round({"Ann": 0, "Ben": Hand.parse("K 7 2"), "Cy": 85}, bazongas=["Cy"])
points = {"Ann": 5, "Ben": 9, "Cy": 4}
board.record_round(points, blocked=True)
board.correct_round(1, {"Ann": 0, "Ben": 37, "Cy": 95}, bazongas=["Cy"], buys={"Ben": 1})
assert_type(board.totals, Mapping[str, int])
assert_type(board.current_spec, RoundSpec | None)
assert_type(board.results[0].went_out, str | None)
assert_type(board.standings[0].place, int)
assert_type(taunt("Cy", language="it"), str)
assert Scoreboard.from_json(board.to_json()) == board
assert_type(parse_sheet(to_csv(board)), Scoreboard)
try:
    board.rename("Cy", "Ann")
except RuleError as error:
    assert_type(error.violations[0].message, str)

moves: list[Move] = [GoDown(["6 6 6"]), LayMeld("6 6 6"), LayOff("6", 0), Discard("6")]
game = Game(["Ann", "Ben"], seed=7)
assert_type(game.apply("Ben", Draw()).final_hands, Mapping[str, Hand] | None)
assert_type(best_play(hand, ROUNDS[0], table=["6 6 6"]).moves, tuple[Move, ...])


class Hasty:
    def wants_to_buy(self, view: View) -> bool:
        return False

    def choose(self, view: View) -> Move:
        return view.legal_moves[0]


assert_type(play_game({"Ann": Hasty(), "Ben": GreedyBot()}, seed=1), Game)
with ThreadPoolExecutor() as pool:
    report = simulate({"Ann": Hasty(), "Ben": GreedyBot()}, games=2, executor=pool)
assert_type(report.win_rate["Ann"], float)
