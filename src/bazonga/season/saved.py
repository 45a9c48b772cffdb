"""The saved form of a season: a list of saved boards, with limits that keep loading it quick."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from math import ceil

from bazonga._storage.document import Node, dump, parse
from bazonga._storage.files import MEGABYTE, checked_text
from bazonga._storage.formats import Format
from bazonga._words.phrase import Phrase, say
from bazonga.errors import Code, ParseError, errors_at
from bazonga.rules.buys import largest_hand
from bazonga.rules.house_rules import Rules
from bazonga.rules.players import name_key
from bazonga.scoreboard.board import Scoreboard, board_of, state_of
from bazonga.scoreboard.saved import read_board, write_board
from bazonga.scoreboard.state import BoardState

SEASON = Format("bazonga-season", keys=("games",), screen_key="standings")

MAX_SEASON_BYTES = 10 * MEGABYTE
_MAX_GAMES = 2_000
_MAX_ROUNDS = 16_000
_MAX_SCORES = 120_000  # each game's rounds times its players
_MAX_VALUES = 700_000  # in the JSON
# Checking a score needs a table of the possible ones, which is made once for each set of rules.
# The larger a hand can be, the longer that takes, so such rules count once for every 25 cards.
_MAX_RULES, _CARDS_PER_COUNT = 100, 25


def json_of_games(games: Sequence[BoardState]) -> str:
    """Write a season. Raises ``BazongaError`` if it would be too large to load again."""
    _check_sizes([(len(game.results), len(game.seats.players)) for game in games])
    _check_rules({game.rules for game in games})
    document = SEASON.write({"games": list(map(write_board, games))})
    text = dump(document, limit=MAX_SEASON_BYTES)
    _check_values(text)
    return text


def games_in(text: str) -> list[BoardState]:
    """Read a season. Each game is checked as ``Scoreboard.from_json`` checks a board."""
    _check_values(checked_text(text, MAX_SEASON_BYTES))
    members = SEASON.read(parse(text, MAX_SEASON_BYTES))
    listed = members["games"]
    if isinstance(listed.value, list):
        _check_sizes([(_length(each, "rounds"), _length(each, "players")) for each in listed.value])
    games, rules = [], set()
    for number, node in enumerate(listed.items(), 1):
        with errors_at(say("game {number}", number=number)):
            games.append(game := _read_game(Node(node.value)))
        if game.rules not in rules:
            rules.add(game.rules)
            _check_rules(rules)
    return games


def _read_game(node: Node) -> BoardState:
    history = node.members().get("history")
    if history and history.value is not None:
        raise history.fault(say("{place} must be null: a season keeps no history."))
    return read_board(node)


def _length(game: object, key: str) -> int:
    """The length of a list in a game that is not checked yet. Any damage is reported later."""
    items = game.get(key) if isinstance(game, dict) else None
    return len(items) if isinstance(items, list) else 0


def _check_sizes(sizes: Sequence[tuple[int, int]]) -> None:
    """Check the limits on games of these sizes, each given as its rounds and its players."""
    _check(len(sizes), _MAX_GAMES, say("A saved season can hold {limit} games at most."))
    _check(
        sum(rounds for rounds, _ in sizes),
        _MAX_ROUNDS,
        say("A saved season can hold {limit} rounds at most."),
    )
    _check(
        sum(rounds * players for rounds, players in sizes),
        _MAX_SCORES,
        say("A saved season can hold {limit} scores at most."),
    )


def _check_rules(different: set[Rules]) -> None:
    _check(
        sum(ceil(largest_hand(rules) / _CARDS_PER_COUNT) for rules in different),
        _MAX_RULES,
        say(
            "A saved season can hold {limit} different sets of house rules at most, "
            "and fewer if they allow very large hands."
        ),
    )


def _check_values(text: str) -> None:
    """Estimate the values from the punctuation, since parsing too many would fill the memory."""
    values = max(sum(map(text.count, ",[{")), text.count('"') // 2)
    _check(values, _MAX_VALUES, say("The JSON of a season can hold {limit} values at most."))


def _check(count: int, limit: int, sentence: Phrase) -> None:
    if count > limit:
        raise ParseError.of(Code.TOO_LARGE, sentence, limit=limit)


def respelt(boards: Sequence[Scoreboard]) -> list[Scoreboard]:
    """Give one spelling to each player of an old season whose names would now count as several.

    Up to 0.3.0 a season ignored every space in a name, so that "Paul A" and "Paula" were one
    player. Each such player gets the spelling that the standings showed.
    """
    old_keys = {name: _without_spaces(name) for board in boards for name in board.players}
    new_keys: dict[str, set[str]] = {}
    for name, old_key in old_keys.items():
        new_keys.setdefault(old_key, set()).add(name_key(name))
    # The standings showed the last spelling in a game that counted, so those names come last.
    names = [name for board in boards for name in board.players]
    for board in boards:
        if board.is_over:
            names += [name for result in board.results for name in result.points]
    shown = {old_keys[name]: name for name in names}
    copies = [board.copy() for board in boards]
    for board in copies:
        for name in board.players:
            if len(new_keys[old_keys[name]]) > 1:
                board.rename(name, shown[old_keys[name]])
    # An old season kept no history, and nobody should be able to undo these renames.
    return [board_of(state_of(board)) for board in copies]


def _without_spaces(name: str) -> str:
    """What 0.3.0 compared names by."""
    letters = "".join(unicodedata.normalize("NFKC", name).casefold().split())
    return "".join(char for char in letters if unicodedata.category(char) != "Cf")
