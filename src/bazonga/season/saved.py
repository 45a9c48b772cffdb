"""The saved form of a season, which is a list of saved boards, and the upgrade of old seasons."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from bazonga._storage.document import Node, dump, parse
from bazonga._storage.files import checked_text
from bazonga._storage.formats import Format
from bazonga._words.phrase import say
from bazonga.errors import errors_at
from bazonga.rules.players import name_key
from bazonga.scoreboard.board import Scoreboard, board_of, board_with, state_of
from bazonga.scoreboard.history import History
from bazonga.scoreboard.saved_history import read_with_history, write_with_history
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
