"""Who may sit at a table, and under what names."""

from __future__ import annotations

import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence

from bazonga._checks import require_list, require_type
from bazonga._text import printable
from bazonga._words.phrase import say
from bazonga.rules import Rules
from bazonga.verdict import Code, Violation, fault

MAX_NAME = 500
_MAX_NAMES = 5_000


def player_violations(players: Sequence[str], rules: Rules) -> Iterator[Violation]:
    """There are cards enough for the players, and their names tell them apart."""
    if not 2 <= len(players) <= rules.max_players:
        yield fault(
            Code.PLAYER_COUNT,
            "A game with {decks:decks} takes two to {limit:words} players, not {count}.",
            decks=rules.decks,
            limit=rules.max_players,
            count=len(players),
        )
    else:
        yield from name_violations(players)


def name_violations(players: Sequence[str]) -> Iterator[Violation]:
    """Each name can be shown and saved, and differs from the others."""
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
    if name.isascii():
        return "".join(name.lower().split())
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if not c.isspace() and unicodedata.category(c) != "Cf")


def dealer_seat(round_number: int, player_count: int) -> int:
    """The first player named deals round 1, then the next."""
    return (round_number - 1) % player_count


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


def stranger_violations(names: Iterable[str], players: Sequence[str]) -> Iterator[Violation]:
    """Only the players are named."""
    for name in names:
        if require_type(name, str, "A player's name") not in players:
            yield fault(
                Code.UNKNOWN_PLAYER,
                "{player:quoted} is not playing, unlike {players}.",
                player=name,
                players=players[:12] or [say("nobody")],
            )
