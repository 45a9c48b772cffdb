"""One round of Bazonga, played with nothing but cards, hands, sets, a contract and a scoreboard.

Ann and Ben play simply, and never buy. For real games, ``bazonga.play.Game`` deals and referees.
"""

from itertools import cycle

from bazonga import (
    ROUNDS,
    Hand,
    Meld,
    Scoreboard,
    find_contract,
    score_hand,
    shuffled_deck,
    validate_lay_off,
)

board = Scoreboard(["Ann", "Ben"], dealer="Ben")
deck = shuffled_deck(seed=19)
hands = {"Ann": Hand(deck[:11]), "Ben": Hand(deck[11:22])}
draw_pile = list(deck[23:])  # deck[22] is turned up to start the discards
table: list[Meld] = []
not_down = set(board.players)


def lay_off(player: str, hand: Hand) -> Hand:
    """Lay off each card that fits, taking a two where there is one. Return the cards left."""
    for card in sorted(hand, reverse=True):  # twos come last
        for place, meld in enumerate(table):
            if validate_lay_off(card, meld, take_two=True):
                table[place], two = meld.take_two(card)
                print(f"{player} lays off the {card.text()} and takes the {two.text()}.")
                return lay_off(player, hand - card + two)
            if validate_lay_off(card, meld) and len(hand) > 1:  # one card must stay, to discard
                table[place] = meld + card
                print(f"{player} lays off the {card.text()}.")
                return lay_off(player, hand - card)
    return hand


for player in cycle(board.players):
    hand = hands[player] + draw_pile.pop(0)
    if player in not_down and (contract := find_contract(hand, ROUNDS[0])):
        for meld in contract:
            hand -= meld
            table.append(meld)
        not_down.remove(player)
        print(f"{player} goes down with {' and '.join(map(str, contract))}.")
    if player not in not_down:
        hand = lay_off(player, hand)
    # Keep twos and cards that match another. Of the rest, discard the one that costs most.
    discard = min(hand, key=lambda card: (card.is_wild, hand.count(card.rank), -score_hand(card)))
    hands[player] = hand - discard
    if not hands[player]:
        break

board.record_round(hands, bazongas=not_down)
for standing in board.to_dict()["standings"]:
    print(f"{standing['player']} scores {standing['total']}.")
