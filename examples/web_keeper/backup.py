"""The app's own backup: each game's lasting id, its rematch and its board with the history."""

import datetime
import json
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import BaseModel, Field, ValidationError

from bazonga import Scoreboard, Season
from web_keeper.answers import Json, attachment
from web_keeper.store import open_store
from web_keeper.upgrade import missing_by_content

router = APIRouter(prefix="/backup")

FORMAT = "bazonga-web-keeper"
NOT_A_BACKUP = "This is not a Bazonga backup. Nothing was changed."
DAMAGED = "This backup is damaged, or comes from a later version. Nothing was changed."

Id = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]


class SavedGame(BaseModel):
    """One game of a backup."""

    id: Id
    rematch: Id | None
    board: Json


class Backup(BaseModel):
    """The whole file."""

    format: str = FORMAT
    version: Literal[1] = 1
    games: list[SavedGame]


@router.get("")
def save() -> Response:
    """Every game, as a file that ``restore`` reads."""
    with open_store() as store:
        rows = store.saved_forms()
    games = [
        SavedGame(id=id, rematch=rematch, board=json.loads(board)) for id, rematch, board in rows
    ]
    name = f"bazonga-backup-{datetime.date.today()}.json"
    return attachment(Backup(games=games).model_dump_json(), name, "application/json")


async def upload(request: Request) -> bytes:
    """The file that was sent. The guard has checked its size."""
    return await request.body()


@router.post("")
def restore(file: Annotated[bytes, Depends(upload)]) -> Json:
    """Add the games of a backup that are missing. No game is replaced, so a repeat does no harm."""
    try:
        document = json.loads(file)
    except (ValueError, RecursionError):
        is_cut_short = b'"bazonga-' in file[:100]
        raise HTTPException(400, DAMAGED if is_cut_short else NOT_A_BACKUP) from None
    kind = document.get("format") if isinstance(document, dict) else None
    if kind == FORMAT:
        return restore_by_id(document)
    if kind == "bazonga-season":  # what the library saves, which has no ids
        return restore_by_content(Season.from_json(text_of(document)))
    raise HTTPException(400, NOT_A_BACKUP)


def text_of(document: Json) -> str:
    """JSON without spaces, so that it is no nearer to the library's limits than it was."""
    return json.dumps(document, separators=(",", ":"))


def restore_by_id(document: Json) -> Json:
    """Restore one of the app's own backups."""
    try:
        games = Backup.model_validate(document).games
    except ValidationError:
        raise HTTPException(400, DAMAGED) from None
    # Reading the boards takes the longest, so it is done while others can still write.
    boards = [Scoreboard.from_json(text_of(game.board)) for game in games]
    added = 0
    with open_store(to_write=True) as store:
        for game, board in zip(games, boards, strict=True):
            if store.number_of(game.id) is None:
                store.add(board, game.id)
                added += 1
        for game in games:
            if game.rematch and store.rematch_of(game.id) is None:
                store.set_rematch(game.id, game.rematch)
    return {"added": added, "already_here": len(games) - added}


def restore_by_content(season: Season) -> Json:
    """Restore a saved season."""
    boards = [*season.boards, *season.unfinished]
    with open_store(to_write=True) as store:
        here = [Scoreboard.from_json(board) for _, _, board in store.saved_forms()]
        missing = missing_by_content(boards, here)
        for board in missing:
            store.add(board, store.first_id_for(board))
    return {"added": len(missing), "already_here": len(boards) - len(missing)}
