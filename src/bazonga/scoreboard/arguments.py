"""The scores that callers give to a board, in any of their forms, and what they leave unsaid."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import SupportsIndex, TypeAlias

from bazonga._words.text import printable
from bazonga.cards.card import Card, Rank
from bazonga.cards.hand import Hand
from bazonga.errors import Code, RuleError
from bazonga.errors.checks import require_int, require_type, wrong_type
from bazonga.rules.players import by_player, require_bazongas, spellings_of
from bazonga.rules.scorers import ScoresWithRulePoints
from bazonga.scoreboard.results import Entry

#: A score: the points of a hand, its cards as a ``Hand``, a list or one ``Card``, or an ``Entry``.
Score: TypeAlias = (
    SupportsIndex | Hand | Card | Entry | list[str] | list[Card] | tuple[Card | str, ...]
)


def is_marked(score: object) -> bool:
    """Whether a ``Score`` is an entry that says Bazonga."""
    return isinstance(score, Entry) and require_type(score.bazonga, bool, "bazonga")


def as_score(player: str, score: object) -> int | Hand:
    """Turn any ``Score`` into points or a hand. Text is refused, since it could be either."""
    if isinstance(score, Entry):
        score = score.score
    if type(score) is int or isinstance(score, Hand):
        return score
    if isinstance(score, list | tuple | Card) and not isinstance(score, Entry):
        return Hand(score)
    what = f"The score of {printable(str(player))}"
    if isinstance(score, str):
        raise TypeError(
            f"{what} is text, which could mean points or cards: "
            "pass an int for points, or Hand(text) for the cards left."
        )
    if isinstance(score, Rank):
        raise TypeError(f"{what} is a Rank, whose number is not its points: pass Card(rank).")
    if not hasattr(score, "__index__"):
        raise wrong_type(what, "an int or a Hand", score)
    return require_int(score, what)


def as_entries(scores: Mapping[str, Score], players: Sequence[str]) -> dict[str, Entry]:
    """Turn a round's scores into entries, under the players' own spelling of their names."""
    if isinstance(scores, ScoresWithRulePoints):
        raise RuleError.of(
            Code.IMPOSSIBLE_SCORE,
            "These scores already have the points that the house rules add, and the board would "
            "add them again. Pass the hands, or result.points.",
        )
    return {
        name: Entry(as_score(name, score), is_marked(score))
        for name, score in by_player(scores, players, "scores", "score").items()
    }


def marked_players(
    entries: Mapping[str, Entry],
    bazongas: Iterable[str] | None,
    already: Iterable[str],
    players: Sequence[str],
) -> tuple[str, ...]:
    """Work out who is Bazonga in a round.

    Args:
        entries: The scores that the caller gave. Each may have a mark of its own.
        bazongas: The players whom the caller named, or ``None`` to keep the marks that are there.
        already: The players who have a mark now. One who is now said to have gone out loses it.
        players: Everyone in the game.
    """
    if bazongas is None:
        names = [name for name in already if name not in entries or entries[name].score]
    else:
        names = list(spellings_of(require_bazongas(bazongas), players))
    names += [name for name, entry in entries.items() if entry.bazonga]
    return tuple(dict.fromkeys(names))


def as_buys(buys: Mapping[str, int], players: Sequence[str]) -> dict[str, int]:
    """Check a count of buys for each of some players."""
    counts = by_player(buys, players, "buys", "int")
    return {name: require_int(count, "A number of buys") for name, count in counts.items()}
