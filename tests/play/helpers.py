"""Setting up positions, and a brute-force account of the moves in one."""

from collections import Counter
from itertools import product

from bazonga import Card, Hand, Meld, Rank, RoundSpec, Rules
from bazonga.play import (
    Buy,
    Discard,
    Draw,
    Game,
    GoDown,
    GreedyBot,
    Host,
    LayMeld,
    LayOff,
    Phase,
    parse_move,
)
from tests.helpers import DECK, NATURALS

SEATS = ("Ann", "Ben", "Cy", "Di")


class Buyer(GreedyBot):
    def __init__(self, answer=True):
        self.answer, self.asked = answer, []

    def wants_to_buy(self, view):
        self.asked.append(view.version)
        return self.answer


def after_a_discard(**bots):
    """Ben has discarded, and Cy is next."""
    game = Game(SEATS, seed=1)
    game.apply("Ben", Draw())
    game.apply("Ben", game.legal_moves("Ben")[-1])
    return Host(game, bots)


def stacked(ann, ben, pile, sets=(3,), **house):
    """A game of two rounds with these hands. Ben starts; the pile's first card is turned up."""
    rules = Rules(hand_size=len(Hand(ann)), rounds=[RoundSpec(sets)] * 2, **house)
    return Game(["Ann", "Ben"], seed=1, rules=rules, deck=f"{ann} {ben} {pile}")


def play(game, script):
    """Make the moves between semicolons, each for whoever's turn it is; return the last outcome."""
    return [game.apply(game.turn, parse_move(text)) for text in script.split(";")][-1]


def random_move(game, rng):
    """A player and a legal move, which is now and then a buy out of turn."""
    player = rng.choice(game.players) if rng.random() < 0.2 else game.turn
    player = player if game.legal_moves(player) else game.turn
    return player, rng.choice(game.legal_moves(player))


def play_randomly(game, rng, moves=100_000):
    for _ in range(moves):
        if game.is_over:
            break
        game.apply(*random_move(game, rng))
    return game


def all_cards_are_there(game):
    views = [game.view(player) for player in game.players]
    shown = Counter([card for view in views for card in view.hand])
    shown.update([*views[0].discards, *(card for meld in views[0].table for card in meld)])
    deck = Counter(DECK * game.rules.decks)
    return shown <= deck and shown.total() + views[0].draw_pile_size == deck.total()


def shape(meld):
    return meld.rank, len(meld) - meld.wild_count, meld.wild_count


def without_suits(move):
    """What a move does, up to suits and the order of its sets."""
    if isinstance(move, GoDown):
        return "down", *sorted(map(shape, move.melds))
    if isinstance(move, LayMeld):
        return "lay", shape(move.meld)
    if isinstance(move, LayOff):
        return "off", move.card.rank, move.target, move.take_two
    return ("discard", move.card.rank) if isinstance(move, Discard) else (str(move),)


def conceivable_moves(view):
    """Every move up to suits whose sets are each in the hand, legal or not."""
    yield from [Draw(), Buy(), *(Discard(Card(rank)) for rank in Rank)]
    for rank, target, take_two in product(Rank, range(len(view.table) + 1), [False, True]):
        yield LayOff(Card(rank), target, take_two)
    melds = [
        Meld([Card(rank)] * naturals + [Card(Rank.TWO)] * twos, rank)
        for rank in NATURALS
        for naturals in range(view.hand.count(rank) + 1)
        for twos in range(view.hand.count(Rank.TWO) + 1)
        if naturals + twos >= 3
    ]
    yield from map(LayMeld, melds)
    contracts = [()]
    for _ in view.spec.sets if view.phase is Phase.PLAY else ():
        contracts = [
            (*laid, meld)
            for laid in contracts
            for meld in melds
            if not laid or shape(laid[-1]) <= shape(meld)
            if sum(each.wild_count for each in (*laid, meld)) <= view.hand.count(Rank.TWO)
        ]
    yield from map(GoDown, contracts)


def is_left_out(move, view):
    """The one exception: a bigger set, where the rest could be laid off straight after."""
    if isinstance(move, GoDown) and view.rules.extras_on_going_down:
        return sum(map(len, move.melds)) > sum(view.spec.sets)
    return isinstance(move, LayMeld) and len(move.meld) > 3


def check_listing(game, player):
    view, listed = game.view(player), game.legal_moves(player)
    accepted = [
        without_suits(move)
        for move in conceivable_moves(view)
        if game.validate(player, move) and not is_left_out(move, view)
    ]
    assert Counter(map(without_suits, listed)) == Counter(accepted)
    assert all(game.validate(player, move) for move in listed)
    assert view.legal_moves == listed
