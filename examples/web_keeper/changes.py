"""How every change is made, however many phones there are and however weak their link is.

- A change has an id. Its receipt is saved in the same transaction, so a repeat gets the same
  answer and is not applied again. A phone can thus resend until it hears back.
- A change says what its phone saw of the values that it overwrites. It is refused only if one
  of those is no longer so. The receipt has their new values.

The phone's half is ``static/outbox.js``.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from fastapi import HTTPException
from pydantic import BaseModel, Field

from bazonga import BazongaError, Scoreboard
from web_keeper.answers import Json, violations_of
from web_keeper.store import Store

T = TypeVar("T")


class Seen(BaseModel):
    """One value of ``board.to_dict()`` as a phone saw it, such as ``["buys", "Ben"]`` and 1."""

    path: list[str | int]
    value: Any


class Change(BaseModel):
    """The body of every request that changes something."""

    id: str = Field(pattern=r"^[0-9A-Za-z-]{1,64}$")
    arguments: Json = {}
    seen: list[Seen] = []


class Receipt(BaseModel):
    """How a change was answered."""

    #: Why it was refused. It is empty if the change was made.
    violations: list[Any] = []
    #: The game that was changed or started.
    game: int | None = None
    #: What each value that the phone saw has become.
    values: list[Any] = []


def once(store: Store, change: Change, make: Callable[[], Receipt]) -> Receipt:
    """Make a change, unless it has come before.

    A refusal is remembered too. Otherwise a delayed repeat could be applied after the player was
    told that it did not count.
    """
    if saved := store.receipt(change.id):
        return Receipt.model_validate_json(saved)
    receipt = make()
    store.keep_receipt(change.id, receipt.model_dump_json())
    return receipt


def call(function: Callable[..., T], *first: object, change: Change) -> T:
    """Call a function with a change's arguments, which a faulty client may have got wrong."""
    try:
        return function(*first, **change.arguments)
    except BazongaError:
        raise
    except (TypeError, ValueError):
        raise HTTPException(400, "The server could not do that.") from None


def attempt(
    board: Scoreboard, change: Change, action: Callable[[Scoreboard], object], language: str
) -> tuple[Scoreboard, Receipt]:
    """Try an action on a copy of a board. Return the board to keep, and the receipt."""
    changed = board.copy()
    violations: list[Any]
    try:
        expect_round(board, change.seen)
        action(changed)
        # If another phone has done the very same, nothing is overwritten.
        is_done_already = changed.stamp == board.stamp
        violations = [] if is_done_already else conflicts(board, change.seen)
    except BazongaError as error:
        violations = violations_of(error, language)
    kept = board if violations else changed
    return kept, Receipt(violations=violations, values=values_now(kept, change))


def expect_round(board: Scoreboard, all_seen: list[Seen]) -> None:
    """Refuse a change that was meant for another round."""
    for seen in all_seen:
        if seen.path == ["round_number"]:
            board.expect(round=seen.value)


def conflicts(board: Scoreboard, all_seen: list[Seen]) -> list[Json]:
    """List the values that are no longer as seen. The page words them, with its own labels.

    For an entry the library has the check and the words, and raises.
    """
    screen = board.to_dict()
    found = []
    for index, seen in enumerate(all_seen):
        match seen.path:
            case ["entered", str(player)]:
                board.expect(entered={player: seen.value})
            case path if value_at(screen, path) != seen.value:
                found.append({"code": "stale_version", "seen": index})
    return found


def values_now(board: Scoreboard, change: Change) -> list[Any]:
    """What a board has in place of each value that the phone saw."""
    screen = board.to_dict()
    return [value_at(screen, seen.path) for seen in change.seen]


def value_at(data: Any, path: list[str | int]) -> Any:
    """Follow a path into plain data. What is not there is ``None``."""
    for step in path:
        try:
            data = data[step]
        except (LookupError, TypeError):
            return None
    return data
