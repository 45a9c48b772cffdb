"""The back end of a score keeper for phones, on FastAPI and SQLite.

pip install fastapi uvicorn
uvicorn --app-dir examples web_keeper:app

Every route takes ?language=it. There is no login: put it behind yours.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Annotated, Any

from fastapi import Body, Depends, FastAPI, HTTPException, Request
from fastapi.responses import HTMLResponse, JSONResponse

from bazonga import LANGUAGES, BazongaError, Rules, Scoreboard, Season
from bazonga.sheets import parse_score, to_html

app = FastAPI()
Json = dict[str, Any]

# What a phone may do: the board's own methods, with a score as the text that was typed.
METHODS = (
    *("record_buy", "undo_buy", "finish_round", "undo_round", "adjust", "end_early"),
    *("join", "leave", "reseat", "set_dealer", "rename", "undo", "redo"),
)
ACTIONS: dict[str, Callable[..., object]] = {
    **{name: getattr(Scoreboard, name) for name in METHODS},
    "enter": lambda board, player, score: board.enter(player, *parse_score(score)),
    "correct_score": lambda board, number, player, score: board.correct_score(
        number, player, *parse_score(score)
    ),
}


def language_of(request: Request) -> str:
    """The language that a request asks for, if the library has it."""
    wanted = request.query_params.get("language", "")
    return wanted if wanted in LANGUAGES else "en"


Language = Annotated[str, Depends(language_of)]


@app.exception_handler(BazongaError)
def refuse(request: Request, error: BazongaError) -> JSONResponse:
    """Each fault says whose box to mark, and what to tell them."""
    return JSONResponse([each.to_dict(language_of(request)) for each in error.violations], 422)


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    """The database, locked so that two phones take turns."""
    with closing(sqlite3.connect(os.environ.get("BAZONGA_DATABASE", "bazonga.db"))) as db, db:
        db.execute("BEGIN IMMEDIATE")
        db.execute("CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, board TEXT)")
        yield db


def load(db: sqlite3.Connection, game: int) -> Scoreboard:
    """A saved board."""
    if row := db.execute("SELECT board FROM games WHERE id = ?", [str(game)]).fetchone():
        return Scoreboard.from_json(row[0])
    raise HTTPException(404)


def store(db: sqlite3.Connection, game: int | None, board: Scoreboard, language: str) -> Json:
    """Save a board, as a new game if it has no number, and give what its screen shows."""
    saved = db.execute("REPLACE INTO games VALUES (?, ?)", [game, board.to_json(history=True)])
    return {"id": saved.lastrowid, **board.to_dict(language)}


@app.post("/games")
def start(
    language: Language,
    players: list[str],
    rules: Json | None = None,
    dealer: Annotated[str | None, Body()] = None,
) -> Json:
    """Start a game."""
    board = Scoreboard(players, Rules.from_dict(rules or {}), dealer=dealer)
    with transaction() as db:
        return store(db, None, board, language)


@app.get("/games/{game}")
def show(game: int, language: Language) -> Json:
    """All that the screen shows."""
    with transaction() as db:
        return {"id": game, **load(db, game).to_dict(language)}


@app.post("/games/{game}/{action}")
def act(game: int, action: str, language: Language, arguments: Json | None = None) -> Json:
    """Change a game, or start its rematch."""
    with transaction() as db:
        board = load(db, game)
        if action == "rematch":
            return store(db, None, board.rematch(), language)
        if action not in ACTIONS:
            raise HTTPException(404)
        try:
            ACTIONS[action](board, **(arguments or {}))
        except TypeError as error:
            raise HTTPException(400, str(error)) from None
        return store(db, game, board, language)


@app.get("/games/{game}/page", response_class=HTMLResponse)
def page(game: int, language: Language) -> str:
    """The results, to share."""
    with transaction() as db:
        return to_html(load(db, game), language=language, taunts=language)


@app.get("/season", response_class=HTMLResponse)
def season(language: Language) -> str:
    """The standings over all games."""
    with transaction() as db:
        rows = db.execute("SELECT board FROM games ORDER BY id").fetchall()
    return to_html(Season(Scoreboard.from_json(text) for (text,) in rows), language=language)
