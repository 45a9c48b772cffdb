"""The rules of the game in a player's words, for a help screen."""

from __future__ import annotations

from collections.abc import Iterator

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.types import RulesData


def how_to_play(rules: RulesData, max_players: int, more: list[Phrase]) -> list[list[Phrase]]:
    """Explain a game with these house rules, as paragraphs of sentences. ``more`` ends the last."""
    bazonga = say("A player who has not gone down by then is Bazonga, and is to be mocked.")
    return [
        list(_aim(rules, max_players)),
        list(_sets(rules)),
        list(_contracts(rules)),
        list(_turn(rules)),
        list(_buys(rules)),
        list(_end_of_a_round(rules)),
        [bazonga, *more],
    ]


def _aim(rules: RulesData, max_players: int) -> Iterator[Phrase]:
    yield say(
        "In Bazonga you try to get rid of your cards, and the lowest total after {rounds:rounds} "
        "wins.",
        rounds=len(rules["rounds"]),
    )
    yield say(
        "Up to {most:words} people can play, with {decks:decks} and no jokers.",
        most=max_players,
        decks=rules["decks"],
    )
    yield say("In each round, deal {count:cards} to each player.", count=rules["hand_size"])
    yield say("The rest are the draw pile. Turn up its top card to start the discard pile.")


def _sets(rules: RulesData) -> Iterator[Phrase]:
    yield say("A set is three or more cards of one rank. Suits never matter.")
    yield say("A two is wild: it can stand for any other rank.")
    if rules["min_naturals"]:
        yield say_counted(
            "A new set needs at least one card that is not a two.",
            "A new set needs at least {count:words} cards that are not twos.",
            rules["min_naturals"],
        )


def _contracts(rules: RulesData) -> Iterator[Phrase]:
    yield say("Each round has a contract: the sets that you must lay on the table to go down.")
    for number, sets in enumerate(rules["rounds"], 1):
        yield say("Round {round} needs {contract:contract}.", round=number, contract=tuple(sets))
    if rules["oversize_contract"]:
        yield say("A set of the contract may have more cards than the round asks for.")
    else:
        yield say("Each set of the contract must have exactly the size that the round asks for.")
    if rules["distinct_contract_ranks"]:
        yield say("The sets of a contract must have different ranks.")


def _turn(rules: RulesData) -> Iterator[Phrase]:
    yield say("The player after the dealer starts, and play goes clockwise.")
    yield say("In your turn, draw a card from the draw pile, and go down if you can and want to.")
    if rules["extras_on_going_down"]:
        yield say("Once you are down, you may lay more sets and add cards to anyone's sets.")
    else:
        yield say("From your next turn on, you may lay more sets and add cards to anyone's sets.")
    yield say("For each card of its own rank that you add to a set, you may take a two out of it.")
    yield say("End your turn by discarding a card. You must always keep one for this.")


def _buys(rules: RulesData) -> Iterator[Phrase]:
    if not rules["max_buys"]:
        yield say("Nobody may buy or draw a card from the discard pile.")
        return
    yield say(
        "You never draw from the discard pile, but you can buy a discard before the next player "
        "draws. The first player to call takes it, together with the top card of the draw pile."
    )
    yield say("Each player has {limit:buys} for the whole game.", limit=rules["max_buys"])
    if rules["buy_own_discard"]:
        yield say("You may buy the card that you have just discarded.")
    else:
        yield say("You may not buy your own discard.")
    if rules["buy_first_card"]:
        yield say("The card that is turned up at the deal may be bought.")
    else:
        yield say("The card that is turned up at the deal may not be bought.")


def _end_of_a_round(rules: RulesData) -> Iterator[Phrase]:
    yield say("A round ends when a player goes out, by discarding their last card.")
    if rules["max_laps"] is not None:
        yield say_counted(
            "If nobody is out after one turn each, the round ends blocked.",
            "If nobody is out after {count} turns each, the round ends blocked.",
            rules["max_laps"],
        )
    yield say("Then everyone adds up the points of the cards left in their hand.")
    yield say("The cards cost: {costs:;}.", costs=list(_costs(rules["points"])))


def _costs(points: dict[str, int]) -> Iterator[Phrase]:
    others = dict(points)
    if all(points[rank] == value for value, rank in enumerate("3456789T", 3)):
        yield say("threes to tens, their face value")
        others = {rank: points[rank] for rank in "JQKA2"}
    for value in dict.fromkeys(others.values()):
        ranks = [rank for rank in others if others[rank] == value]
        yield say("{ranks:ranks}, {points}", ranks=ranks, points=value)
