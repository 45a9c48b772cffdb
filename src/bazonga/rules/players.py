"""Who may sit at a table, and under what names."""

from __future__ import annotations

import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from bazonga._words.phrase import Phrase, say
from bazonga._words.text import printable
from bazonga.errors import Code, RuleError, Violation
from bazonga.errors.checks import require_list, require_type, wrong_type
from bazonga.rules.house_rules import Rules

MAX_NAME = 500
MAX_PLAYERS = 1_000
_MAX_NAMES = 5_000  # in one argument
_MAX_LISTED = 12  # in one sentence
_MAX_SEARCHED = 20 * MAX_NAME  # normalizing can lengthen a name, but not this much

_SAME_NAME = say(
    "{other:quoted} and {player:quoted} are the same name: each player needs their own."
)
NAME_TAKEN = say("The name {player:quoted} is already taken.")

T = TypeVar("T")


def player_violations(players: Sequence[str], rules: Rules) -> list[Violation]:
    """Check the number of players, and then their names."""
    return list(count_violations(len(players), rules)) or list(name_violations(players))


def count_violations(seated: int, rules: Rules) -> Iterator[Violation]:
    """Check that a table has two players or more, and enough cards for them."""
    if not 2 <= seated <= rules.max_players:
        yield Violation.of(
            Code.PLAYER_COUNT,
            "A game with {decks:decks} takes two to {limit:words} players, not {count}.",
            decks=rules.decks,
            limit=rules.max_players,
            count=seated,
        )


def name_violations(players: Sequence[str], clash: Phrase = _SAME_NAME) -> Iterator[Violation]:
    """Check that each name can be shown and saved. ``clash`` is said of two that are the same."""
    if len(players) > MAX_PLAYERS:
        yield Violation.of(
            Code.PLAYER_COUNT,
            "A game can have {limit} players at most, counting those who left.",
            limit=MAX_PLAYERS,
        )
        return
    seen: dict[str, str] = {}
    for seat, name in enumerate(players, 1):
        if len(name) > MAX_NAME:
            yield Violation.of(
                Code.BAD_NAME,
                "{player:quoted} is over {limit} characters long.",
                player=name,
                limit=MAX_NAME,
            )
        elif not name.isprintable() and any(unicodedata.category(char) == "Cs" for char in name):
            yield Violation.of(
                Code.BAD_NAME, "The name {name:quoted} is not valid Unicode.", name=printable(name)
            )
        elif not (key := name_key(name)):
            yield Violation.of(
                Code.BAD_NAME, "The name of player {seat} is blank.", player=name, seat=seat
            )
        elif key in seen:
            yield Violation.of(Code.DUPLICATE_NAME, clash, player=name, other=seen[key])
        else:
            seen[key] = name


def name_key(name: str) -> str:
    """Give the form in which names are compared. Equal keys mean one player.

    It ignores case, Unicode forms, invisible characters, and spaces at the ends or repeated.
    """
    key = unicodedata.normalize("NFKC", name).casefold()
    if not key.isprintable():
        key = "".join(char for char in key if unicodedata.category(char) != "Cf")
    return " ".join(key.split())


def require_names(names: Iterable[str], what: str) -> list[str]:
    """Check that an argument is a list of texts, and return them."""
    return [
        require_type(name, str, "A player's name") for name in require_list(names, _MAX_NAMES, what)
    ]


def require_bazongas(names: Iterable[str]) -> list[str]:
    """Check a list of Bazongas. A mapping would mark all its keys, whatever their values say."""
    if isinstance(names, Mapping):
        raise wrong_type("bazongas", "a list of only the players who were Bazonga", names)
    return require_names(names, "bazongas")


def spelling_of(name: str, players: Collection[str]) -> str:
    """Find a player by their name, however it is typed, and return their own spelling of it.

    A name that nobody has is returned as it is.
    """
    if require_type(name, str, "A player's name") in players:
        return name
    return spellings_of([name], players)[0]


def spellings_of(names: Sequence[str], players: Collection[str]) -> tuple[str, ...]:
    """Do what ``spelling_of`` does, for many names."""
    if set(players).issuperset(names):
        return tuple(names)
    by_key = {name_key(player): player for player in players}
    return tuple(
        name if len(name) > _MAX_SEARCHED else by_key.get(name_key(name), name) for name in names
    )


def by_player(
    values: Mapping[str, T], players: Sequence[str], what: str, kind: str
) -> dict[str, T]:
    """Check a mapping by player, and return it with the players' own spelling of each name."""
    if not isinstance(values, Mapping):
        raise wrong_type(what, f"a mapping from player to {kind}, such as {{'Ann': 0}}", values)
    names = spellings_of(require_names(values, what), players)
    if len(set(names)) < len(names):
        RuleError.raise_if_any(name_violations(list(values)))
    return dict(zip(names, values.values(), strict=True))


def stranger_violations(names: Iterable[str], players: Sequence[str]) -> Iterator[Violation]:
    """Check that each name is that of a player."""
    known = set(players)
    for name in names:
        if name not in known:
            yield Violation.of(Code.UNKNOWN_PLAYER, _no_such_player(players), player=name)


def _no_such_player(players: Sequence[str]) -> Phrase:
    if not players:
        return say("There is no player {player:quoted}.")
    if len(players) == 1:
        sentence = say("There is no player {player:quoted}. The only player is {players}.")
    elif len(players) <= _MAX_LISTED:
        sentence = say("There is no player {player:quoted}. The players are {players}.")
    else:
        sentence = say("There is no player {player:quoted}. The players include {players}.")
    return sentence.given(players=players[:_MAX_LISTED])
