"""The routes of the season. Those that read it take ``?year=2026``."""

import datetime
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from fastapi.responses import HTMLResponse

from bazonga import Scoreboard, Season
from bazonga.sheets import to_html, to_message
from web_keeper.answers import Json, Language, attachment, spreadsheet
from web_keeper.changes import Change, Receipt, call, once
from web_keeper.store import Store, open_store

router = APIRouter(prefix="/season")

Year = Annotated[int | None, Query(ge=datetime.MINYEAR, le=datetime.MAXYEAR)]


def all_boards() -> list[Scoreboard]:
    """Every board, without its history."""
    with open_store() as store:
        return list(store.all_scores().values())


def season_of(boards: list[Scoreboard], year: int | None) -> Season:
    """The season of one year, or of every game."""
    season = Season(boards)
    if year is None:
        return season
    return season.between(datetime.date(year, 1, 1), datetime.date(year, 12, 31))


def chosen_season(year: Year = None) -> Season:
    """The season that the address asks for."""
    return season_of(all_boards(), year)


ChosenSeason = Annotated[Season, Depends(chosen_season)]


@router.get("")
def show(language: Language, year: Year = None, player: str = "", rival: str = "") -> Json:
    """The season as it stands. A phone asks every second, so it is worked out once a change."""
    with open_store() as store:
        mark = store.setting("mark")
    return screen(mark, language, year, player, rival)


@lru_cache(maxsize=32)
def screen(mark: str, language: str, year: int | None, player: str, rival: str) -> Json:
    """All that the screen of the season shows. The store's mark is only the cache's key."""
    boards = all_boards()
    season = season_of(boards, year)
    years = {board.occasion.date.year for board in boards if board.occasion.date}
    return {
        **season.to_dict(language),
        "years": sorted(years, reverse=True),
        "players": everyone_in(boards),
        "head_to_head": head_to_head(season, player, rival, language),
    }


def everyone_in(boards: list[Scoreboard]) -> list[str]:
    """The players of every game, finished or not, in alphabetical order."""
    names = {name.casefold(): name for board in boards for name in board.players}
    return [names[key] for key in sorted(names)]


def head_to_head(season: Season, player: str, rival: str, language: str) -> Json | None:
    """How two players have done against each other. The leaders stand in for any not chosen."""
    names = [line.player for line in season.standings]
    if len(names) < 2:
        return None
    if player not in names:
        player = names[0]
    names.remove(player)
    if rival not in names:
        rival = names[0]
    text = season.head_to_head(player, rival).text(language)
    return {"player": player, "rival": rival, "text": text}


@router.get("/page", response_class=HTMLResponse)
def page(season: ChosenSeason, language: Language) -> str:
    """The standings, as a page with a chart."""
    return to_html(season, language=language)


@router.get("/message")
def message(season: ChosenSeason, language: Language) -> Json:
    """The standings, to paste into a chat."""
    return {"text": to_message(season, language=language)}


@router.get("/sheet")
def sheet(season: ChosenSeason, language: Language) -> Response:
    """Every game, for a spreadsheet."""
    return spreadsheet(season, "bazonga-season.csv", language)


@router.get("/file")
def file(season: ChosenSeason) -> Response:
    """The season as the library saves it, for ``bazonga season``."""
    return attachment(season.to_json(), "bazonga-season.json", "application/json")


@router.post("/rename")
def rename(change: Change) -> Receipt:
    """Rename a player in every game, which merges two players if the new name has games too."""
    with open_store(to_write=True) as store:
        return once(store, change, lambda: call(rename_everywhere, store, change=change))


def rename_everywhere(store: Store, old: str, new: str) -> Receipt:
    """Let the season find the names to change, and change them on the boards that have history."""
    boards = store.all_scores()
    season = Season(boards.values()).renamed(old, new)
    finished = iter(season.boards)
    unfinished = iter(season.unfinished)
    for number, before in boards.items():
        after = next(finished if before.is_over else unfinished)
        for name, new_name in zip(before.players, after.players, strict=True):
            if name != new_name:
                board = store.load(number).board
                board.rename(name, new_name)
                store.save(number, board)
    return Receipt()
