"""The requests that the page makes. Every rule, sum and sentence comes from the library.

Every route takes ``?language=it``. A refusal has the status 422 and a list of violations.
"""

import datetime
import itertools
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from fastapi import Body, Depends, FastAPI, HTTPException, Query, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, ValidationError

from bazonga import (
    LANGUAGES,
    BazongaError,
    Card,
    Occasion,
    Rank,
    Rules,
    Score,
    Scoreboard,
    Season,
    score_hand,
    taunt,
)
from bazonga.sheets import parse_score, to_csv, to_html, to_message
from web_keeper.store import NoSuchGameError, Store, open_store

app = FastAPI(title="Bazonga")
Json = dict[str, Any]


def language_of(request: Request) -> str:
    """The language that a request asks for, if the library has it."""
    wanted = request.query_params.get("language", "")
    return wanted if wanted in LANGUAGES else "en"


Language = Annotated[str, Depends(language_of)]


@app.exception_handler(BazongaError)
def refuse(request: Request, error: BazongaError) -> JSONResponse:
    """Each violation says which player or setting to mark, and what to say there."""
    return JSONResponse([each.to_dict(language_of(request)) for each in error.violations], 422)


@app.exception_handler(NoSuchGameError)
def not_found(request: Request, error: NoSuchGameError) -> JSONResponse:
    """A game that is not in the store."""
    return JSONResponse({"detail": "Not Found"}, 404)


def attachment(text: str, name: str, media_type: str) -> Response:
    """A file for the phone to save."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=headers, media_type=media_type)


# One game


class OccasionForm(BaseModel):
    """A game's title and date, as the page sends them."""

    title: str = ""
    date: datetime.date | None = None

    def occasion(self) -> Occasion:
        """The same, as the library takes them."""
        return Occasion(self.title, self.date)


def read(score: str | Score) -> Score:
    """A score is either the text that was typed, or a list of the cards that were tapped."""
    return parse_score(score) if isinstance(score, str) else score


# What a phone may do. These methods of the board take the request's arguments as they come.
METHODS = (
    *("record_buy", "undo_buy", "clear_entry", "finish_round", "end_early"),
    *("correct_round", "undo_round", "adjust", "undo", "redo"),
    *("join", "leave", "remove", "reseat", "set_dealer", "rename"),
)
ACTIONS: dict[str, Callable[..., object]] = {
    **{name: getattr(Scoreboard, name) for name in METHODS},
    "enter": lambda board, score, **others: board.enter(score=read(score), **others),
    "correct_score": lambda board, score, **others: board.correct_score(
        score=read(score), **others
    ),
    "set_rules": lambda board, rules: board.set_rules(Rules.from_dict(rules)),
    "set_occasion": lambda board, **form: board.set_occasion(OccasionForm(**form).occasion()),
}


def screen(store: Store, game: int, board: Scoreboard, language: str) -> Json:
    """All that the screen of a game shows: the board's plain data, and words for each round."""
    variants = itertools.count()
    results = [
        {
            **result.to_dict(),
            "contract": result.spec.text(language),
            "text": result.text(language),
            "taunts": [taunt(name, language, variant=next(variants)) for name in result.bazongas],
        }
        for result in board.results
    ]
    numbers = {"id": game, "rematch": store.rematch_of(game)}
    return {**numbers, **board.to_dict(language), "results": results}


@app.post("/games")
def start(
    language: Language,
    players: list[str],
    rules: Json | None = None,
    dealer: Annotated[str | None, Body()] = None,
    occasion: OccasionForm | None = None,
) -> Json:
    """Start a game."""
    form = occasion or OccasionForm()
    house_rules = Rules.from_dict(rules or {})
    board = Scoreboard(players, house_rules, dealer=dealer, occasion=form.occasion())
    with open_store(to_write=True) as store:
        return screen(store, store.add(board), board, language)


@app.get("/games")
def latest_games(language: Language, count: Annotated[int, Query(ge=1, le=10**6)] = 20) -> Json:
    """The latest games, the newest first."""
    with open_store() as store:
        games = reversed(store.load_all(latest=count).items())
        return {"games": [screen(store, game, board, language) for game, board in games]}


@app.get("/games/{game}")
def show(game: int, language: Language) -> Json:
    """A game as it stands. Each phone asks every second, and so sees what the others do."""
    with open_store() as store:
        return screen(store, game, store.load(game), language)


@app.delete("/games/{game}")
def delete(game: int, stamp: str | None = None) -> Json:
    """Delete a game for good."""
    with open_store(to_write=True) as store:
        store.load(game).expect(stamp=stamp)
        store.delete(game)
        return {"id": game}


@app.post("/games/{game}/rematch")
def rematch(game: int, language: Language, form: OccasionForm | None = None) -> Json:
    """Start a game's rematch. If another phone has started it, join that one."""
    with open_store(to_write=True) as store:
        board = store.load(game).rematch()
        if form:
            board.set_occasion(form.occasion())
        without_history = Scoreboard.from_json(board.to_json())
        number = store.rematch_of(game) or store.add_rematch(game, without_history)
        return screen(store, number, store.load(number), language)


@app.post("/games/{game}/{action}")
def act(
    game: int,
    action: str,
    language: Language,
    arguments: Json | None = None,
    stamp: str | None = None,
    round: int | None = None,
) -> Json:
    """Change a game, unless it no longer has the stamp or the round that the phone saw."""
    if action not in ACTIONS:
        raise HTTPException(404)
    with open_store(to_write=True) as store:
        board = store.load(game)
        board.expect(stamp=stamp, round=round)
        try:
            ACTIONS[action](board, **(arguments or {}))
        except (TypeError, ValidationError) as error:
            raise HTTPException(400, ascii(error)) from None
        store.save(game, board)
        return screen(store, game, board, language)


def board_of(game: int) -> Scoreboard:
    """The board of the game in the URL, for a route that only reads it."""
    with open_store() as store:
        return store.load(game)


Board = Annotated[Scoreboard, Depends(board_of)]


@app.get("/games/{game}/count")
def count(board: Board, cards: str = "") -> Json:
    """The points of the cards that were tapped so far."""
    return {"points": score_hand(cards, rules=board.rules)}


@app.get("/games/{game}/history")
def history(board: Board, language: Language) -> Json:
    """What was done, the oldest first."""
    return {"actions": [action.to_dict(language) for action in board.history]}


@app.get("/games/{game}/message")
def message(board: Board, language: Language) -> Json:
    """The results, to paste into a chat."""
    return {"text": to_message(board, language=language, taunts=language)}


@app.get("/games/{game}/page", response_class=HTMLResponse)
def page(board: Board, language: Language) -> str:
    """The results, as a page with a chart."""
    return to_html(board, language=language, taunts=language)


@app.get("/games/{game}/sheet")
def sheet(game: int, board: Board, language: Language) -> Response:
    """The results, for a spreadsheet."""
    return attachment(csv_of(board, language), f"bazonga-{game}.csv", "text/csv")


def csv_of(subject: Scoreboard | Season, language: str) -> str:
    """CSV as Excel opens it: with a byte order mark, and in Italy with semicolons."""
    return "\ufeff" + to_csv(subject, delimiter=";" if language == "it" else ",")


# Rules and cards


@app.get("/rules")
def house_rules(language: Language, game: int | None = None) -> Json:
    """The settings and the help of a game, or of the standard rules."""
    rules = Rules() if game is None else board_of(game).rules
    settings = [setting.to_dict() for setting in rules.settings(language)]
    return {"settings": settings, "text": rules.text(language)}


@app.get("/cards")
def cards(language: Language) -> Json:
    """A card of each rank, for the keys that count a hand."""
    return {
        "cards": [
            {"card": str(c), "symbol": c.symbol, "name": c.text(language), "svg": c.to_svg()}
            for c in map(Card, Rank)
        ]
    }


# The season


def season_of_all_games() -> Season:
    """The season, for a route that only reads it."""
    with open_store() as store:
        return Season(store.load_all().values())


AllGames = Annotated[Season, Depends(season_of_all_games)]


@app.get("/season", response_class=HTMLResponse)
def season_page(season: AllGames, language: Language) -> str:
    """The standings over all games, as a page with a chart."""
    return to_html(season, language=language)


@app.get("/season/screen")
def season_screen(season: AllGames, language: Language) -> Json:
    """All that the screen of the season shows."""
    return {**season.to_dict(language)}


@app.get("/season/head-to-head")
def head_to_head(season: AllGames, language: Language, player: str, rival: str) -> Json:
    """How two players have done against each other."""
    return {"text": season.head_to_head(player, rival).text(language)}


@app.get("/season/message")
def season_message(season: AllGames, language: Language) -> Json:
    """The standings, to paste into a chat."""
    return {"text": to_message(season, language=language)}


@app.get("/season/sheet")
def season_sheet(season: AllGames, language: Language) -> Response:
    """Every game, for a spreadsheet."""
    return attachment(csv_of(season, language), "bazonga-season.csv", "text/csv")


@app.get("/season/backup")
def backup(season: AllGames) -> Response:
    """Every game, as a file that ``restore`` reads."""
    name = f"bazonga-{datetime.date.today()}.json"
    return attachment(season.to_json(), name, "application/json")


@app.post("/season/restore")
def restore(backup: Annotated[str, Body(embed=True)]) -> Json:
    """Add the games of a backup that are not here already. No game is replaced."""
    season = Season.from_json(backup)
    added = []
    with open_store(to_write=True) as store:
        here = Counter(board.to_json() for board in store.load_all().values())
        for board in (*season.boards, *season.unfinished):
            if here[saved := board.to_json()]:
                here[saved] -= 1
            else:
                added.append(store.add(board))
    return {"added": added}


@app.post("/season/rename")
def rename(old: Annotated[str, Body()], new: Annotated[str, Body()]) -> Json:
    """Rename a player in every game, which merges two players if the new name has games too."""
    with open_store(to_write=True) as store:
        games = store.load_all()
        season = Season(games.values()).renamed(old, new)
        finished, unfinished = iter(season.boards), iter(season.unfinished)
        renamed = {game: next(finished if b.is_over else unfinished) for game, b in games.items()}
        changed = [game for game in games if renamed[game] != games[game]]
        for game in changed:
            store.save(game, renamed[game])
    return {"changed": changed}


app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
