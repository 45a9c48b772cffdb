"""The saved form of a season, which is a list of saved boards, and the upgrade of old seasons."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping, Sequence

from bazonga._storage.document import Node, dump, parse
from bazonga._storage.files import checked_text
from bazonga._storage.formats import Format
from bazonga._words.phrase import say
from bazonga.errors import errors_at
from bazonga.rules.players import name_key
from bazonga.scoreboard.board import Scoreboard, board_of, board_with, state_of
from bazonga.scoreboard.history import History
from bazonga.scoreboard.people import with_names
from bazonga.scoreboard.saved_history import read_with_history, write_with_history
from bazonga.scoreboard.state import BoardState
from bazonga.season import limits


def _from_version_1(season: Node) -> dict[str, object]:
    """Version 1 has the same keys, but no histories. Its names are respelt once they are read."""
    for number, game in enumerate(_games_in(season.record("games")["games"]), 1):
        with errors_at(say("game {number}", number=number)):
            history = game.members().get("history")
            if history and history.value is not None:
                problem = say("{place} must be null: version 1 of a season keeps no history.")
                raise history.fault(problem)
    return season.mapping()


SEASON = Format(
    "bazonga-season", keys=("games",), upgrades=(_from_version_1,), screen_key="standings"
)


def json_of_games(histories: Sequence[History]) -> str:
    """Write a season. Raises ``BazongaError`` if it would be too large to load again."""
    limits.check_games(len(histories))
    budget = limits.Budget()
    games = []
    for history in histories:
        budget.count_history(history)
        games.append(write_with_history(history))
        budget.count_document(games[-1])
    text = dump(SEASON.write({"games": games}), limit=limits.MAX_BYTES)
    limits.check_values(text)
    return text


def boards_in(text: str) -> list[Scoreboard]:
    """Read a season. Each game is checked as ``Scoreboard.from_json`` checks a board."""
    limits.check_values(checked_text(text, limits.MAX_BYTES))
    document = parse(text, limits.MAX_BYTES)
    games = _games_in(SEASON.read(document)["games"])
    budget = limits.Budget()
    for game in games:
        budget.count_document(game.value)
    boards = []
    for number, game in enumerate(games, 1):
        with errors_at(say("game {number}", number=number)):
            history = read_with_history(game, limits.MAX_HISTORY_WORK)
        budget.count_history(history)
        boards.append(board_with(history))
    return respelt(boards) if document.mapping()["version"] == 1 else boards


def _games_in(listed: Node) -> list[Node]:
    """The games' documents. They have no path, since a message names a game by its number."""
    if isinstance(listed.value, list):
        limits.check_games(len(listed.value))
    return [Node(game.value) for game in listed.items()]


def respelt(boards: Sequence[Scoreboard]) -> list[Scoreboard]:
    """Give one spelling to each player of an old season whose names would now count as several.

    Up to 0.3.0 a season ignored every space in a name, so that "Paul A" and "Paula" were one
    player. Each such player gets the spelling that the standings showed.
    """
    games = [state_of(board) for board in boards]
    # The standings showed the last spelling in a game that counted, so those names come last.
    names = [name for game in games for name in game.seats.players]
    for game in games:
        if game.is_over:
            names += [name for result in game.results for name in result.points]

    old_keys = {name: _without_spaces(name) for name in set(names)}
    shown = {old_keys[name]: name for name in names}
    split = {key for name, key in old_keys.items() if name_key(name) != name_key(shown[key])}
    spellings = {name: shown[key] if key in split else name for name, key in old_keys.items()}
    return [board_of(_spelt(game, spellings)) for game in games]


def _spelt(game: BoardState, spellings: Mapping[str, str]) -> BoardState:
    if all(spellings[name] == name for name in game.seats.players):
        return game
    return with_names(game, spellings)


def _without_spaces(name: str) -> str:
    """What 0.3.0 compared names by."""
    letters = "".join(unicodedata.normalize("NFKC", name).casefold().split())
    return "".join(char for char in letters if unicodedata.category(char) != "Cf")
