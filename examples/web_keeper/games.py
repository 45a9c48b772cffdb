"""The routes of the list of games, and of one game."""

import itertools
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Response
from fastapi.responses import HTMLResponse, JSONResponse

from bazonga import LANGUAGES, Scoreboard, score_hand, taunt
from bazonga.sheets import to_html, to_message
from web_keeper.actions import ACTIONS, new_board, rematch_board
from web_keeper.answers import Json, Language, spreadsheet
from web_keeper.changes import Change, Receipt, attempt, call, conflicts, once, values_now
from web_keeper.store import Game, Store, open_store

router = APIRouter(prefix="/games")


def screen(store: Store, game: Game, language: str) -> Json:
    """All that the screen of a game shows: the board's plain data, and words for each round."""
    variants = itertools.count()
    results = [
        {
            **result.to_dict(),
            "contract": result.spec.text(language),
            "text": result.text(language),
            "taunts": [taunt(name, language, variant=next(variants)) for name in result.bazongas],
        }
        for result in game.board.results
    ]
    rematch = store.rematch_of(game.id)
    return {
        **game.board.to_dict(language),
        "results": results,
        "number": game.number,
        "version": game.version,
        "rematch": rematch and {"number": rematch, "is_over": store.load(rematch).board.is_over},
        "undone": game.undone and {"change": game.undone["change"], "text": game.undone[language]},
    }


def line(number: int, board: Scoreboard, language: str) -> Json:
    """What the list of games shows of one."""
    data: Json = {**board.to_dict(language), "number": number}
    return {key: data[key] for key in ("number", "occasion", "outcome", "players", "seated")}


@router.get("")
def list_games(language: Language, count: Annotated[int, Query(ge=1, le=10**6)] = 10) -> Json:
    """Every game in play, and the latest of those that are over."""
    with open_store() as store:
        in_play = store.latest_scores(is_over=False)
        past = store.latest_scores(is_over=True, count=count + 1)
    return {
        "in_play": [line(number, board, language) for number, board in in_play.items()],
        "past": [line(number, board, language) for number, board in past.items()][:count],
        "has_more": len(past) > count,
    }


@router.get("/{number}")
def show(number: int, language: Language) -> Json:
    """A game as it stands. Each phone asks every second, and so sees what the others do."""
    with open_store() as store:
        return screen(store, store.load(number), language)


# Changes


def answer(store: Store, receipt: Receipt, language: str) -> Response:
    """A receipt, with its game as it stands now."""
    game = receipt.game and screen(store, store.load(receipt.game), language)
    status = 422 if receipt.violations else 200
    return JSONResponse({**receipt.model_dump(), "game": game}, status)


@router.post("")
def start(change: Change, language: Language) -> Response:
    """Start a game."""
    board = call(new_board, change=change)
    with open_store(to_write=True) as store:
        receipt = once(store, change, lambda: Receipt(game=store.add(board)))
        return answer(store, receipt, language)


@router.post("/{number}/rematch")
def rematch(number: int, change: Change, language: Language) -> Response:
    """Start a game's rematch. If another phone has started it, join that one."""

    def make() -> Receipt:
        game = store.load(number)
        following = store.rematch_of(game.id)
        if following is None:
            following = store.add(call(rematch_board, game.board, change=change))
            store.set_rematch(game.id, store.load(following).id)
        return Receipt(game=following)

    with open_store(to_write=True) as store:
        return answer(store, once(store, change, make), language)


@router.post("/{number}/delete")
def delete(number: int, change: Change, language: Language) -> Response:
    """Delete a game, unless it has changed since the phone saw it."""

    def make() -> Receipt:
        board = store.load(number).board
        if violations := conflicts(board, change.seen):
            return Receipt(violations=violations, game=number, values=values_now(board, change))
        store.delete(number)
        return Receipt()

    with open_store(to_write=True) as store:
        return answer(store, once(store, change, make), language)


def try_action(
    game: Game, action: str, change: Change, language: str
) -> tuple[Scoreboard, Receipt]:
    """Work out what an action does to a game, and save nothing."""
    if action not in ACTIONS:
        raise HTTPException(400, "The server could not do that.")
    board, receipt = attempt(
        game.board, change, lambda board: call(ACTIONS[action], board, change=change), language
    )
    receipt.game = game.number
    return board, receipt


@router.post("/{number}/{action}")
def act(number: int, action: str, change: Change, language: Language) -> Response:
    """Change a game."""

    def make() -> Receipt:
        game = store.load(number)
        board, receipt = try_action(game, action, change, language)
        if board.stamp != game.board.stamp:
            store.save(number, board)
            if action == "undo":
                texts = {each: game.board.history[-1].text(each) for each in LANGUAGES}
                store.set_undone(number, {"change": change.id, **texts})
            elif action == "redo":
                store.set_undone(number, None)
        return receipt

    with open_store(to_write=True) as store:
        return answer(store, once(store, change, make), language)


@router.post("/{number}/trial/{action}")
def trial(number: int, action: str, change: Change, language: Language) -> Response:
    """Say whether a change would be refused now. A phone asks, to drop a refusal that is past."""
    with open_store() as store:
        _, receipt = try_action(store.load(number), action, change, language)
        return answer(store, receipt, language)


# Reading a game in other ways


def board_of(number: int) -> Scoreboard:
    """The board of the game in the address, for a route that only reads it."""
    with open_store() as store:
        return store.load(number).board


Board = Annotated[Scoreboard, Depends(board_of)]


@router.get("/{number}/count")
def count(board: Board, cards: str = "") -> Json:
    """The points of the cards that were tapped so far."""
    return {"points": score_hand(cards, rules=board.rules)}


@router.get("/{number}/history")
def history(board: Board, language: Language) -> Json:
    """What was done, the oldest first."""
    return {"actions": [action.to_dict(language) for action in board.history]}


@router.get("/{number}/message")
def message(board: Board, language: Language) -> Json:
    """The results, to paste into a chat."""
    return {"text": to_message(board, language=language, taunts=language)}


@router.get("/{number}/page", response_class=HTMLResponse)
def page(board: Board, language: Language) -> str:
    """The results, as a page with a chart."""
    return to_html(board, language=language, taunts=language)


@router.get("/{number}/sheet")
def sheet(number: int, board: Board, language: Language) -> Response:
    """The results, for a spreadsheet."""
    return spreadsheet(board, f"bazonga-{number}.csv", language)
