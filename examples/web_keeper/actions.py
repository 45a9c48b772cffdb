"""What a phone may do to a board. Most actions are the board's own methods.

A form sends only what was edited, so the others here fill in the rest from the board as it is now.
"""

import datetime
from collections.abc import Callable

from bazonga import Occasion, Rules, Score, Scoreboard
from bazonga.sheets import parse_score
from web_keeper.answers import Json


def read(score: str | Score) -> Score:
    """A score is either the text that was typed, or a list of the cards that were tapped."""
    return parse_score(score) if isinstance(score, str) else score


def occasion_of(title: str = "", date: str | None = None) -> Occasion:
    """A title and a date, as the page sends them."""
    return Occasion(title, None if date is None else datetime.date.fromisoformat(date))


def new_board(
    players: list[str],
    rules: Json | None = None,
    dealer: str | None = None,
    occasion: Json | None = None,
) -> Scoreboard:
    """The board of a new game."""
    house_rules = Rules.from_dict(rules or {})
    return Scoreboard(players, house_rules, dealer=dealer, occasion=occasion_of(**occasion or {}))


def rematch_board(board: Scoreboard, date: str | None = None) -> Scoreboard:
    """The board of a rematch on another date, with nothing to undo."""
    rematch = board.rematch()
    occasion = occasion_of(rematch.occasion.title, date)
    return Scoreboard(rematch.players, rematch.rules, dealer=rematch.dealer, occasion=occasion)


def enter(board: Scoreboard, player: str, score: str | Score, bazonga: bool = False) -> None:
    """Enter a score that was typed or tapped."""
    board.enter(player, read(score), bazonga)


def correct_score(
    board: Scoreboard, number: int, player: str, score: str | Score, bazonga: bool | None = None
) -> None:
    """Correct a score with one that was typed or tapped."""
    board.correct_score(number, player, read(score), bazonga)


def correct_round(
    board: Scoreboard,
    number: int,
    points: dict[str, int] | None = None,
    buys: dict[str, int] | None = None,
    marks: dict[str, bool] | None = None,
    blocked: bool | None = None,
) -> None:
    """Correct the edited boxes of a round. ``marks`` adds or removes a player's Bazonga."""
    result = board.copy().correct_round(number, {})  # as it is, or the refusal of a wrong number
    bazongas = None
    if marks:
        marked = dict.fromkeys(result.bazongas, True) | marks
        bazongas = [name for name, is_marked in marked.items() if is_marked]
    if blocked is None:
        blocked = result.blocked
    board.correct_round(number, points or {}, bazongas, blocked=blocked, buys=buys)


def correct_adjustments(board: Scoreboard, player: str, points: int, reason: str = "") -> None:
    """Adjust a total once more, so that the player's adjustments come to these points."""
    so_far = board.to_dict()["added_points"]["adjustments"].get(player, 0)
    if points != so_far:
        board.adjust(player, points - so_far, reason)


def set_rules(board: Scoreboard, rules: Json) -> None:
    """Change the house rules that were edited, and the points of the cards that were."""
    now = board.rules.to_dict()
    edited = {**now, **rules}
    edited["points"] = now["points"] | rules.get("points", {})
    board.set_rules(Rules.from_dict(edited))


def set_occasion(board: Scoreboard, **edited: str | None) -> None:
    """Change the title, the date or both."""
    fields: Json = {**board.occasion.to_dict(), **edited}
    board.set_occasion(occasion_of(**fields))


ACTIONS: dict[str, Callable[..., object]] = {
    "record_buy": Scoreboard.record_buy,
    "undo_buy": Scoreboard.undo_buy,
    "enter": enter,
    "clear_entry": Scoreboard.clear_entry,
    "finish_round": Scoreboard.finish_round,
    "end_early": Scoreboard.end_early,
    "correct_score": correct_score,
    "correct_round": correct_round,
    "undo_round": Scoreboard.undo_round,
    "adjust": Scoreboard.adjust,
    "correct_adjustments": correct_adjustments,
    "undo": Scoreboard.undo,
    "redo": Scoreboard.redo,
    "join": Scoreboard.join,
    "leave": Scoreboard.leave,
    "remove": Scoreboard.remove,
    "reseat": Scoreboard.reseat,
    "set_dealer": Scoreboard.set_dealer,
    "rename": Scoreboard.rename,
    "set_rules": set_rules,
    "set_occasion": set_occasion,
}
