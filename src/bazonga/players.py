"""Who may sit at a table, and under what names."""

from __future__ import annotations

import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from bazonga._checks import require_list, require_type, wrong_type
from bazonga._text import printable
from bazonga._words.phrase import say
from bazonga.errors import enforce
from bazonga.rules import Rules
from bazonga.verdict import Code, Violation, fault

MAX_NAME = 500
MAX_PLAYERS = 1_000
_MAX_NAMES = 5_000  # in one argument

T = TypeVar("T")


def player_violations(players: Sequence[str], rules: Rules) -> list[Violation]:
    """There are cards enough for the players, and their names tell them apart."""
    return list(count_violations(len(players), rules)) or list(name_violations(players))


def count_violations(seated: int, rules: Rules) -> Iterator[Violation]:
    """A table has two players or more, and cards enough for them."""
    if not 2 <= seated <= rules.max_players:
        yield fault(
            Code.PLAYER_COUNT,
            "A game with {decks:decks} takes two to {limit:words} players, not {count}.",
            decks=rules.decks,
            limit=rules.max_players,
            count=seated,
        )


def name_violations(players: Sequence[str]) -> Iterator[Violation]:
    """Each name can be shown and saved, and differs from the others."""
    if len(players) > MAX_PLAYERS:
        yield fault(
            Code.PLAYER_COUNT,
            "A game can have {limit} players at most, with those who left.",
            limit=MAX_PLAYERS,
        )
        return
    seen: dict[str, str] = {}
    for seat, name in enumerate(players, 1):
        if len(name) > MAX_NAME:
            yield fault(
                Code.BAD_NAME,
                "{player:quoted} is over {limit} characters long.",
                player=name,
                limit=MAX_NAME,
            )
        elif not name.isprintable() and any(unicodedata.category(char) == "Cs" for char in name):
            yield fault(
                Code.BAD_NAME, "The name {name:quoted} is not valid Unicode.", name=printable(name)
            )
        elif not (key := name_key(name)):
            yield fault(
                Code.BAD_NAME, "The name of player {seat} is blank.", player=name, seat=seat
            )
        elif key in seen:
            yield fault(
                Code.DUPLICATE_NAME,
                "{other:quoted} and {player:quoted} are the same name: "
                "each player needs their own.",
                player=name,
                other=seen[key],
            )
        else:
            seen[key] = name


def name_key(name: str) -> str:
    """What is left of a name without its case, its spacing and what cannot be seen."""
    unspaced = "".join(unicodedata.normalize("NFKC", name).casefold().split())
    if unspaced.isprintable():
        return unspaced
    return "".join(char for char in unspaced if unicodedata.category(char) != "Cf")


def require_names(names: Iterable[str], what: str) -> list[str]:
    """The names in a list of names."""
    return [
        require_type(name, str, "A player's name") for name in require_list(names, _MAX_NAMES, what)
    ]


def find_player(name: str, players: Collection[str]) -> str:
    """The players' own spelling of a name that is in any Unicode normal form, or else the name."""
    if require_type(name, str, "A player's name") in players or len(name) > 20 * MAX_NAME:
        return name
    form = unicodedata.normalize("NFKC", name)
    return next((each for each in players if unicodedata.normalize("NFKC", each) == form), name)


def by_player(
    values: Mapping[str, T], players: Sequence[str], what: str, kind: str
) -> dict[str, T]:
    """A mapping by player, with each name spelt as the players have it."""
    if not isinstance(values, Mapping):
        raise wrong_type(what, f"a mapping from player to {kind}", values)
    names = [find_player(name, players) for name in require_names(values, what)]
    if len(set(names)) < len(names):
        enforce(name_violations(list(values)))
    return dict(zip(names, values.values(), strict=True))


def stranger_violations(names: Iterable[str], players: Sequence[str]) -> Iterator[Violation]:
    """Only the players are named."""
    known = set(players)
    for name in names:
        if name not in known:
            yield fault(
                Code.UNKNOWN_PLAYER,
                "{player:quoted} is not playing, unlike {players}.",
                player=name,
                players=players[:12] or [say("nobody")],
            )
