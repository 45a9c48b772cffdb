"""The games, kept in SQLite. Each is one row that holds the board's own JSON."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache

from bazonga import Scoreboard

SCHEMA = """
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, board TEXT);
CREATE TABLE IF NOT EXISTS rematches (game INTEGER PRIMARY KEY, rematch INTEGER);
"""


# Every phone asks for the same few games each second, so keep them parsed. Use only copies.
parse = lru_cache(maxsize=64)(Scoreboard.from_json)


class NoSuchGameError(LookupError):
    """No game has this number, or it was deleted."""


class Store:
    """The saved games, within one transaction."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def load(self, game: int) -> Scoreboard:
        """The board of one game."""
        # The number goes as text, since a URL can hold one that is too big for SQLite.
        query = "SELECT board FROM games WHERE id = ? AND board IS NOT NULL"
        if row := self.db.execute(query, [str(game)]).fetchone():
            return parse(row[0]).copy()
        raise NoSuchGameError(game)

    def load_all(self, latest: int = -1) -> dict[int, Scoreboard]:
        """Every board by its number, the oldest first; or only so many of the latest."""
        query = "SELECT id, board FROM games WHERE board IS NOT NULL ORDER BY id DESC LIMIT ?"
        rows = self.db.execute(query, [latest]).fetchall()
        return {game: parse(text).copy() for game, text in reversed(rows)}

    def add(self, board: Scoreboard) -> int:
        """Save a new game, and return its number."""
        query = "INSERT INTO games (board) VALUES (?)"
        return self.db.execute(query, [board.to_json(history=True)]).lastrowid or 0

    def save(self, game: int, board: Scoreboard) -> None:
        """Save a game with its history, so that undo and the stamp work in the next request."""
        query = "UPDATE games SET board = ? WHERE id = ?"
        self.db.execute(query, [board.to_json(history=True), game])

    def delete(self, game: int) -> None:
        """Forget a game. Its empty row stays, so that no later game gets its number."""
        self.db.execute("UPDATE games SET board = NULL WHERE id = ?", [game])
        self.db.execute("DELETE FROM rematches WHERE rematch = ?", [game])

    def rematch_of(self, game: int) -> int | None:
        """The number of a game's rematch, if one was started."""
        row = self.db.execute("SELECT rematch FROM rematches WHERE game = ?", [game]).fetchone()
        return int(row[0]) if row else None

    def add_rematch(self, game: int, board: Scoreboard) -> int:
        """Save a new game as the rematch of another, and return its number."""
        rematch = self.add(board)
        self.db.execute("INSERT INTO rematches VALUES (?, ?)", [game, rematch])
        return rematch


@contextmanager
def open_store(*, to_write: bool = False) -> Iterator[Store]:
    """The store, for one request. Requests that write take turns, and an error undoes them."""
    path = os.environ.get("BAZONGA_DATABASE", "bazonga.db")
    with closing(sqlite3.connect(path, timeout=30)) as db, db:
        db.executescript(SCHEMA)
        if to_write:
            db.execute("BEGIN IMMEDIATE")
        yield Store(db)
