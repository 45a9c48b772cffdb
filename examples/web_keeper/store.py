"""The games, kept in SQLite. Each is one row that holds the board's own JSON."""

import json
import os
import secrets
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from typing import NamedTuple

from bazonga import Scoreboard
from web_keeper.answers import Json
from web_keeper.upgrade import ids_by_content, take_old_games

VERSION = 1
SCHEMA = [
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY,  -- short, for an address. Another database has other numbers
        id TEXT NOT NULL UNIQUE,     -- lasting: it goes with the game into a backup
        rematch TEXT,                -- the id of the game that followed it
        version INTEGER NOT NULL DEFAULT 0,  -- lets a phone tell a late answer from a new one
        is_over INTEGER,             -- this and the date come from the board, for the lists
        date TEXT,
        undone TEXT DEFAULT 'null',  -- the action last undone, in each language
        score TEXT,                  -- the board without its history, which is quicker to read
        board TEXT                   -- null once the game is deleted
    )""",
    "CREATE INDEX games_by_date ON games (is_over, date, number)",
    "CREATE TABLE receipts (change TEXT PRIMARY KEY, receipt TEXT NOT NULL)",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
]

# The same games are asked for every second, so they stay parsed. Only copies are handed out.
parse_with_history = lru_cache(maxsize=64)(Scoreboard.from_json)
parse_without_history = lru_cache(maxsize=4_096)(Scoreboard.from_json)


class NoSuchGameError(LookupError):
    """No game has this number, or it was deleted."""


class Game(NamedTuple):
    """A board, and what the app knows about it. The fields are those of the table."""

    number: int
    id: str
    version: int
    undone: Json | None
    board: Scoreboard


def alters_the_season(before: Scoreboard, after: Scoreboard) -> bool:
    """Whether the season's screen can change. Of a game in play it uses no score, and no buy."""
    if before.is_over or after.is_over:
        return True
    return before.players != after.players or before.occasion != after.occasion


class Store:
    """The database, within one transaction."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    # Reading games

    def load(self, number: int) -> Game:
        """The game that has this number."""
        query = """SELECT id, version, undone, board FROM games
            WHERE number = ? AND board IS NOT NULL"""
        # The number goes as text, since an address can hold one that is too big for SQLite.
        row = self.db.execute(query, [str(number)]).fetchone()
        if row is None:
            raise NoSuchGameError(number)
        id, version, undone, board = row
        return Game(number, id, version, json.loads(undone), parse_with_history(board).copy())

    def number_of(self, id: str) -> int | None:
        """The number of the game that has this lasting id, if it is here."""
        query = "SELECT number FROM games WHERE id = ? AND board IS NOT NULL"
        row = self.db.execute(query, [id]).fetchone()
        return int(row[0]) if row else None

    def rematch_of(self, id: str) -> int | None:
        """The number of a game's rematch, if it is here."""
        (rematch,) = self.db.execute("SELECT rematch FROM games WHERE id = ?", [id]).fetchone()
        return self.number_of(rematch)

    def saved_forms(self) -> list[tuple[str, str | None, str]]:
        """Each game's id, the id of its rematch, and its board's JSON."""
        query = "SELECT id, rematch, board FROM games WHERE board IS NOT NULL ORDER BY number"
        return self.db.execute(query).fetchall()

    def all_scores(self) -> dict[int, Scoreboard]:
        """Every board without its history, by number, in the order in which they were added."""
        return self._scores("score IS NOT NULL ORDER BY number")

    def latest_scores(self, *, is_over: bool, count: int = -1) -> dict[int, Scoreboard]:
        """The boards that are over or are not, the latest date first."""
        return self._scores("is_over = ? ORDER BY date DESC, number DESC LIMIT ?", is_over, count)

    def _scores(self, clauses: str, *values: object) -> dict[int, Scoreboard]:
        rows = self.db.execute(f"SELECT number, score FROM games WHERE {clauses}", values)
        return {number: parse_without_history(text).copy() for number, text in rows}

    # Changing games

    def add(self, board: Scoreboard, id: str | None = None) -> int:
        """Save a game that is not here, and return its number. A deleted one gets its own back."""
        id = id or uuid.uuid4().hex
        self.db.execute("INSERT OR IGNORE INTO games (id) VALUES (?)", [id])
        (number,) = self.db.execute("SELECT number FROM games WHERE id = ?", [id]).fetchone()
        self.save(number, board)
        return int(number)

    def first_id_for(self, board: Scoreboard | None) -> str:
        """An id for a game that was saved without one."""
        return next(id for id in ids_by_content(board) if self.number_of(id) is None)

    def save(self, number: int, board: Scoreboard) -> None:
        """Save a game's board."""
        before = self._scores("number = ? AND score IS NOT NULL", number).get(number)
        if before is None or alters_the_season(before, board):
            self._renew_mark()
        query = """UPDATE games SET version = version + 1, is_over = ?, date = ?, score = ?,
            board = ? WHERE number = ?"""
        date = board.occasion.to_dict()["date"] or self._date_before(number)
        score = board.to_json(history=False)
        self.db.execute(query, [board.is_over, date, score, board.to_json(), number])

    def _date_before(self, number: int) -> str:
        """A game with no date is listed next to the one that was added before it."""
        query = "SELECT date FROM games WHERE number < ? AND date NOT NULL ORDER BY number DESC"
        row = self.db.execute(query, [number]).fetchone()
        return str(row[0]) if row else ""

    def delete(self, number: int) -> None:
        """Forget a game. Its empty row stays, so that no other game gets its number."""
        query = """UPDATE games SET is_over = NULL, date = NULL, undone = 'null', score = NULL,
            board = NULL WHERE number = ?"""
        self.db.execute(query, [number])
        self._renew_mark()

    def set_rematch(self, id: str, rematch: str) -> None:
        """Link a game to its rematch, by their lasting ids."""
        self.db.execute("UPDATE games SET rematch = ? WHERE id = ?", [rematch, id])

    def set_undone(self, number: int, undone: Json | None) -> None:
        """Note what was last undone in a game, so that every phone can be told."""
        query = "UPDATE games SET undone = ? WHERE number = ?"
        self.db.execute(query, [json.dumps(undone), number])

    # Receipts and settings

    def receipt(self, change: str) -> str | None:
        """How the change with this id was answered, if it has come before."""
        row = self.db.execute("SELECT receipt FROM receipts WHERE change = ?", [change]).fetchone()
        return str(row[0]) if row else None

    def keep_receipt(self, change: str, receipt: str) -> None:
        """Remember how a change was answered."""
        self.db.execute("INSERT INTO receipts VALUES (?, ?)", [change, receipt])

    def setting(self, name: str) -> str:
        """The table's ``key``, or the ``mark``, which is new whenever the season changes."""
        (value,) = self.db.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return str(value)

    def _renew_mark(self) -> None:
        self.db.execute("REPLACE INTO settings VALUES ('mark', ?)", [uuid.uuid4().hex])

    def set_up(self) -> None:
        """Make the tables and the key, and move in the games of an earlier database."""
        boards, rematches = take_old_games(self.db)
        for statement in SCHEMA:
            self.db.execute(statement)
        self.db.execute("INSERT INTO settings VALUES ('key', ?)", [secrets.token_hex(8)])
        self._renew_mark()
        ids = {}
        for number, board in boards.items():
            ids[number] = self.first_id_for(board)
            self.db.execute("INSERT INTO games (number, id) VALUES (?, ?)", [number, ids[number]])
            if board is not None:
                self.save(number, board)
        for number, rematch in rematches.items():
            self.set_rematch(ids[number], ids[rematch])
        self.db.execute(f"PRAGMA user_version = {VERSION}")


@contextmanager
def open_store(*, to_write: bool = False) -> Iterator[Store]:
    """The store, for one request. Requests that write take turns, and an error undoes them."""
    path = os.environ.get("BAZONGA_DATABASE", "bazonga.db")
    with closing(sqlite3.connect(path, timeout=30)) as db, db:
        if not is_set_up(db):
            db.execute("BEGIN IMMEDIATE")
            if not is_set_up(db):  # another request may have done it while this one waited
                Store(db).set_up()
            db.commit()
        db.execute("BEGIN IMMEDIATE" if to_write else "BEGIN")
        yield Store(db)


def is_set_up(db: sqlite3.Connection) -> bool:
    """Whether a database has today's tables."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    return bool(version >= VERSION)
