"""All that whole games say in Italian has no card notation, no Python name and no English."""

import random
import re

import pytest

from bazonga import BazongaError, Rules
from bazonga.play import (
    Buy,
    Discard,
    Draw,
    Game,
    GoDown,
    GreedyBot,
    LayMeld,
    LayOff,
    advise,
    describe,
    review,
)
from tests.helpers import DECK, english_in
from tools import catalogues

PLAYERS = ["Anna", "Elena", "Ugo"]
NOTATION = re.compile(
    r"\b(?:[2-9TJQKA]|10)[cdhs]\b|\bT\b|[♣♦♥♠]|\bas\b"
    r"|(?i:scarta|compra|attacca) (?:\d+|[JQKA])\b"  # a single card needs its article
)
PYTHON = re.compile(r"\w_\w|\w=|\w\(\)|[{}\[\]]|\b(?:None|True|False|[A-Z][a-z]+[A-Z]\w+)\b")


def faults_in(text):
    return NOTATION.findall(text) + PYTHON.findall(text) + english_in(text)


def refusals(game, rng):
    """What the referee says to some moves made up from the hand of the player in turn."""
    view = game.view(game.turn)
    cards = [*view.hand, rng.choice(DECK)]
    target = rng.randrange(len(view.table) + 1)
    attempts = [
        Draw,
        Buy,
        lambda: Discard(cards[-1]),
        lambda: LayOff(rng.choice(cards), target, take_two=rng.random() < 0.5),
        lambda: LayMeld(" ".join(map(str, rng.choices(cards, k=3)))),
        lambda: GoDown([" ".join([str(rng.choice(cards))] * 3)]),
    ]
    for attempt in attempts:
        try:
            game.copy().apply(game.turn if rng.random() < 0.9 else PLAYERS[0], attempt())
        except BazongaError as error:
            yield error.text("it")


def coached_game(seed, rules):
    """Each text of a game in which Anna takes the coach's advice and the others are bots."""
    game, bot, rng = Game(PLAYERS, seed, rules), GreedyBot(), random.Random(seed)
    while not game.is_over:
        if Buy() in game.legal_moves("Anna"):
            advice = advise(game.view("Anna"))
            yield advice.text("it")
            if advice.best.moves:
                game.apply("Anna", Buy())
        player = game.turn
        game.apply(player, Draw())
        if player == "Anna":
            yield from refusals(game, rng)
            advice = advise(game.view(player))
            yield advice.text("it")
            game.apply_all(player, advice.best.moves)
        else:
            move = None
            while not isinstance(move, Discard):
                move = bot.choose(game.view(player))
                yield describe(move, game.view(player), "it")
                game.apply(player, move)
    yield from (line.text for line in game.narrate(language="it"))
    yield from (mistake.text("it") for mistake in review(game, "Ugo", passed_buys=True))


@pytest.mark.parametrize(
    ("seed", "rules"),
    [(1, Rules()), (2, Rules(rounds=Rules().rounds[:2], min_naturals=2, buy_cost=1))],
    ids=["published rules", "house rules"],
)
def test_a_whole_game_in_italian_is_in_a_players_words(seed, rules):
    texts = set(coached_game(seed, rules))
    assert len(texts) > 100
    # A refusal of twos alone quotes what to type, which is notation on purpose.
    found = {text: faults_in(re.sub(r"(?<!\w)'[^']*'", "", text)) for text in texts}
    assert {text: faults for text, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    "text",
    ["Scarta T.", "Scarta 8c.", "Scarta 7.", "Cala T T K.", "Usa correct_round.", "Usa players=."],
)
def test_the_check_finds_what_a_player_should_not_meet(text):
    assert faults_in(text)


def test_no_italian_sentence_has_a_python_name():
    for message in catalogues.read("it"):
        for form in message.string if message.pluralizable else [message.string]:
            if message.id and not form.startswith("short="):
                assert not PYTHON.search(re.sub(r"\{.*?\}|'bazonga\[excel\]'", "", form)), form
