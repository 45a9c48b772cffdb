"""Hypothesis strategies for the values and for legal boards."""

from hypothesis import strategies as st

from bazonga import BazongaError, Card, Hand, Meld, Rank, RoundSpec, Rules, Scoreboard, Suit
from bazonga.play import Buy, Discard, Draw, GoDown, LayMeld, LayOff
from tests.helpers import DECK, NATURALS

suits = st.sampled_from([None, *Suit])
cards = st.builds(Card, st.sampled_from(list(Rank)), suits)
hands = st.lists(cards, max_size=24).map(Hand)
specs = st.lists(st.integers(3, 6), min_size=1, max_size=3).map(RoundSpec)


@st.composite
def melds(draw):
    rank = draw(st.sampled_from(NATURALS))
    card = st.builds(Card, st.sampled_from([rank, Rank.TWO]), suits)
    return Meld(draw(st.lists(card, min_size=3, max_size=8)), rank)


rules = st.builds(
    Rules,
    rounds=st.just(Rules().rounds) | st.lists(specs, min_size=1, max_size=7),
    points=st.just(Rules().points) | st.fixed_dictionaries(dict.fromkeys(Rank, st.integers(1, 30))),
    decks=st.integers(2, 3),
    hand_size=st.sampled_from([11, 7, 9]),
    max_buys=st.sampled_from([6, 0, 2]),
    extras_on_going_down=st.booleans(),
    oversize_contract=st.booleans(),
    distinct_contract_ranks=st.booleans(),
    min_naturals=st.integers(0, 3),
    buy_own_discard=st.booleans(),
    buy_first_card=st.booleans(),
    bazonga_penalty=st.sampled_from([0, 25]),
    max_laps=st.sampled_from([40, 1, 3, None]),
)
values = st.one_of(cards, hands, melds(), specs, rules)

AWKWARD_NAMES = [
    *("Total", "Notes", "Round", "Buys", "Dealer", "Player", "blocked", "out", "sep=;", "R1"),
    *("=1+1", "+1", "-", "---", "@x", "7", "85B", "K", "A", "K 7 2", "2 sets of 3", "a;=1"),
    *("Rossi, A", "a;b;c", "a|b", "a\tb", "a\nb", "a\rb", '"', "'", "'t Hart", "''7", "\\x41"),
    *(" Ann ", "Zoë", "李小龙", "<b>", "**Bo**", "\x1b[2J", "\u202eevil", "\0", "{", "＝1"),
]


def can_sit_together(players):
    try:
        Scoreboard(players)
    except BazongaError:
        return False
    return True


names = st.sampled_from(AWKWARD_NAMES) | st.text(min_size=1, max_size=8)
tables = st.lists(names, min_size=2, max_size=6, unique=True).filter(can_sit_together)


@st.composite
def boards(draw):
    """Any legal board: its hands are dealt from the decks."""
    house = draw(rules)
    board = Scoreboard(draw(tables), house)
    rng = draw(st.randoms(use_true_random=True))
    rounds = draw(st.integers(0, len(house.rounds)))
    while not board.is_over:
        for player in board.players:
            if board.buys_left(player) and rng.random() < 0.4:
                board.record_buy(player)
        if len(board.results) == rounds:
            break
        deck = rng.sample(DECK * house.decks, len(DECK) * house.decks)
        out = rng.choice([None, *board.players])
        bazongas = [name for name in board.players if name != out and rng.random() < 0.3]
        left = {}
        for name in board.players:
            size = house.hand_size if name in bazongas else rng.randint(1, house.hand_size)
            left[name] = Hand(deck.pop() for _ in range(0 if name == out else size))
        board.record_round(left, bazongas, blocked=out is None)
    return board


json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 400) | st.floats() | names,
    lambda values: st.lists(values, max_size=3) | st.dictionaries(names, values, max_size=3),
    max_leaves=4,
)
moves = st.one_of(
    st.sampled_from([Draw(), Buy()]),
    st.builds(Discard, cards),
    st.builds(LayOff, cards, st.integers(-1, 5), st.booleans()),
    st.builds(LayMeld, melds()),
    st.builds(GoDown, st.lists(melds(), max_size=3)),
)
