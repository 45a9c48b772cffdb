"""The limits on a saved season, which keep loading it quick. Saving checks them too."""

from __future__ import annotations

from math import ceil

from bazonga._storage.files import MEGABYTE
from bazonga._words.phrase import Phrase, say
from bazonga.errors import Code, ParseError
from bazonga.rules.buys import largest_hand
from bazonga.rules.house_rules import Rules
from bazonga.scoreboard.history import History, Step

MAX_BYTES = 10 * MEGABYTE
MAX_HISTORY_WORK = 200_000  # for all the games, in units of going through one score
_MAX_GAMES = 2_000
_MAX_ROUNDS = 16_000
_MAX_SCORES = 120_000  # each game's rounds times its players
_MAX_VALUES = 700_000  # in the JSON
# Checking a score needs a table of the possible ones, which is made once for each set of rules.
# The larger a hand can be, the longer that takes, so such rules count once for every 25 cards.
_MAX_RULES = 100
_CARDS_PER_COUNT = 25


def check_values(text: str) -> None:
    """Estimate the values from the punctuation, since parsing too many would fill the memory."""
    values = max(sum(map(text.count, ",[{")), text.count('"') // 2)
    _check(values, _MAX_VALUES, say("The JSON of a season can hold {limit} values at most."))


def check_games(count: int) -> None:
    """Check the number of games."""
    _check(count, _MAX_GAMES, say("A saved season can hold {limit} games at most."))


class Budget:
    """The limits that a season's games share. Each method raises ``ParseError`` past one."""

    def __init__(self) -> None:
        self._rounds = 0
        self._scores = 0
        self._rules: set[Rules] = set()
        self._work = 0

    def count_document(self, game: object) -> None:
        """Count the rounds and scores of a saved board. Any damage is left for its reader."""
        for board in game, _member(_member(game, "history"), "start"):
            self._rounds += _length(board, "rounds")
            self._scores += _length(board, "rounds") * _length(board, "players")
        _check(self._rounds, _MAX_ROUNDS, say("A saved season can hold {limit} rounds at most."))
        _check(self._scores, _MAX_SCORES, say("A saved season can hold {limit} scores at most."))

    def count_history(self, history: History) -> None:
        """Count a game's house rules, and the work of making its steps again."""
        steps = history.past + history.future
        self._count_rules(history.state.rules)
        if steps:
            self._count_rules(steps[0].before.rules)  # any later rules are part of a step's work
        self._work += sum(map(_work_of, steps))
        if self._work > MAX_HISTORY_WORK:
            raise ParseError.of(
                Code.TOO_LARGE,
                "The histories of the unfinished games are too long for one saved season. "
                "Save it with history=False.",
            )

    def _count_rules(self, rules: Rules) -> None:
        if rules in self._rules:
            return
        self._rules.add(rules)
        count = sum(ceil(largest_hand(each) / _CARDS_PER_COUNT) for each in self._rules)
        sentence = say(
            "A saved season can hold {limit} different sets of house rules at most, "
            "and fewer if they allow very large hands."
        )
        _check(count, _MAX_RULES, sentence)


def _member(value: object, key: str) -> object:
    return value.get(key) if isinstance(value, dict) else None


def _length(value: object, key: str) -> int:
    items = _member(value, key)
    return len(items) if isinstance(items, list) else 0


def _work_of(step: Step) -> int:
    """Estimate the work of making a step again.

    One board has too few steps to count what every step costs, but a season can have very many.
    """
    copying = len(step.before.seats.players) + len(step.before.amounts) // 25
    return 5 + copying + step.change.work(step.before)


def _check(count: int, limit: int, sentence: Phrase) -> None:
    if count > limit:
        raise ParseError.of(Code.TOO_LARGE, sentence, limit=limit)
