"""Migrations: the database and the backup that the score keeper of 0.3.0 wrote."""

import itertools
import json
import sqlite3
import unicodedata
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator

from bazonga import BazongaError, Scoreboard


def take_old_games(db: sqlite3.Connection) -> tuple[dict[int, Scoreboard | None], dict[int, int]]:
    """Drop any old tables, and return their boards and rematches. A deleted game has no board."""
    db.execute("CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, board TEXT)")
    db.execute("CREATE TABLE IF NOT EXISTS rematches (game INTEGER PRIMARY KEY, rematch INTEGER)")
    boards = {}
    for number, text in db.execute("SELECT id, board FROM games ORDER BY id").fetchall():
        try:
            boards[number] = None if text is None else Scoreboard.from_json(text)
        except BazongaError as error:
            raise ValueError(f"Game {number} of the database is damaged: {error}") from error
    rematches = dict(db.execute("SELECT game, rematch FROM rematches"))
    db.execute("DROP TABLE games")
    db.execute("DROP TABLE rematches")
    respell([board for board in boards.values() if board is not None])
    return boards, rematches


def respell(boards: list[Scoreboard]) -> None:
    """Keep "Paul A" and "PaulA" one player, as they were, by giving them their latest spelling."""
    latest = {}
    for board in sorted(boards, key=lambda board: board.is_over):  # a finished game decides
        for name in board.players:
            latest[unspaced(name)] = name
    for board in boards:
        for name in board.players:
            spelling = latest[unspaced(name)]
            if name.casefold().split() != spelling.casefold().split():
                board.rename(name, spelling)


def unspaced(text: str) -> str:
    """A text without the case, the spaces and the invisible characters that 0.3.0 ignored."""
    letters = "".join(unicodedata.normalize("NFKC", text).casefold().split())
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")


def ids_by_content(board: Scoreboard | None) -> Iterator[str]:
    """Ids for a game that has none, and for any that equal it. They are alike in every database.

    So a game that came from an old backup is known again in a backup of the upgraded database.
    A game with no finished round has too little to tell it from another, and gets a random id.
    """
    for copy in itertools.count():
        if board is None or not board.results:
            yield uuid.uuid4().hex
        else:
            yield uuid.uuid5(uuid.NAMESPACE_OID, f"{copy} {content_of(board)}").hex


def missing_by_content(backup: list[Scoreboard], here: Iterable[Scoreboard]) -> list[Scoreboard]:
    """The games of a backup without ids that are not here, as they are or as they once were."""
    wanted = Counter(map(content_of, backup))
    totals = {tuple(board.totals.values()) for board in backup}

    def claim(states: Iterable[Scoreboard]) -> bool:
        """Cross off one game of the backup, if any of these states is one."""
        for state in states:
            if tuple(state.totals.values()) not in totals:
                continue  # which is much quicker to see than the whole content
            content = content_of(state)
            if wanted[content]:
                wanted[content] -= 1
                return True
        return False

    changed = [board for board in here if not claim([board])]
    for board in changed:
        claim(earlier_states(board))

    missing = []
    for board in backup:
        if claim([board]):  # only those that nothing here has crossed off are left
            missing.append(board)
    return missing


def earlier_states(board: Scoreboard) -> Iterator[Scoreboard]:
    """What a board was before each of its actions, the latest first."""
    while board.can_undo:
        board = board.copy()
        board.undo()
        yield board


def content_of(board: Scoreboard) -> str:
    """A text that is the same for equal boards, however their names were respelt."""
    document = json.loads(board.to_json(history=False))
    return unspaced(json.dumps(document, ensure_ascii=False))
