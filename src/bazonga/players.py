"""Who may sit at a table, and under what names."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from bazonga._checks import require_list, require_type
from bazonga._text import counted, listed, printable, quoted, spelled
from bazonga.rules import Rules
from bazonga.verdict import Code, Violation

MAX_NAME = 500
_MAX_NAMES = 5_000


def player_violations(players: Sequence[str], rules: Rules) -> Iterator[Violation]:
    """There are cards enough for the players, and their names tell them apart."""
    if not 2 <= len(players) <= rules.max_players:
        yield Violation(
            Code.PLAYER_COUNT,
            f"A game with {counted(rules.decks, 'deck')} takes two to "
            f"{spelled(rules.max_players)} players, not {len(players)}.",
        )
        return
    seen: dict[str, str] = {}
    for seat, name in enumerate(players, 1):
        if len(name) > MAX_NAME:
            yield Violation(Code.BAD_NAME, f"{quoted(name)} is over {MAX_NAME} characters long.")
        elif any(unicodedata.category(char) == "Cs" for char in name):
            yield Violation(Code.BAD_NAME, f"The name {quoted(name)} is not valid Unicode.")
        elif not (key := name_key(name)):
            yield Violation(Code.BAD_NAME, f"The name of player {seat} is blank.")
        elif key in seen:
            yield Violation(
                Code.DUPLICATE_NAME,
                f"{quoted(seen[key])} and {quoted(name)} are the same name: "
                "each player needs their own.",
            )
        else:
            seen[key] = name


def name_key(name: str) -> str:
    """What is left of a name without its case, its spacing and what cannot be seen."""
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


def stranger_violations(names: Iterable[str], players: Sequence[str]) -> Iterator[Violation]:
    """Only the players are named."""
    for name in names:
        if require_type(name, str, "A player's name") not in players:
            known = printable(listed(players[:12] or ["nobody"]))
            yield Violation(Code.UNKNOWN_PLAYER, f"{quoted(name)} is not playing, unlike {known}.")
