"""Moves put into words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from typing_extensions import assert_never

from bazonga._words.phrase import Phrase, say
from bazonga.cards.card import Card, Rank
from bazonga.cards.meld import Meld
from bazonga.errors import translate
from bazonga.errors.checks import require_type, wrong_type
from bazonga.play.moves import Buy, Discard, Draw, GoDown, LayMeld, LayOff, Move
from bazonga.play.referee.view import View


def describe(move: Move, view: View, language: str = "en") -> str:
    """Put a move into words, as an instruction to the player.

    Args:
        move: The move. It need not be legal.
        view: The game before the move. It tells which set or which discard the move means.
        language: One of ``LANGUAGES``.

    Returns:
        One sentence.

    Raises:
        RuleError: If there is no such language.

    Example:
        >>> describe(Discard("Kh"), Game(["Ann", "Ben"]).view(None), "it")
        'Scarta un re.'
    """
    if not isinstance(move, Move):
        raise wrong_type("move", "a move, such as Draw() or parse_move(text)", move)
    return Narrator.of(require_type(view, View, "view")).paragraph([move], language)


class Narrator(NamedTuple):
    """Words moves as instructions. It knows the table, so it can name the set or card meant."""

    table: Sequence[Meld] = ()
    top_discard: Card | None = None

    @staticmethod
    def of(view: View) -> Narrator:
        """The narrator for the moves that follow a view."""
        return Narrator(view.table, view.top_discard)

    def paragraph(self, moves: Sequence[Move], language: str) -> str:
        """A sentence for each move, on one line. No moves at all means not buying."""
        phrases = self.phrases(moves) if moves else [say("Do not buy.")]
        return " ".join(translate(phrase, language) for phrase in phrases)

    def phrases(self, moves: Iterable[Move]) -> Iterator[Phrase]:
        """A sentence for each move in turn. A later one may name a set that an earlier one lays."""
        ranks = [meld.rank for meld in self.table]
        for move in moves:
            if isinstance(move, GoDown):
                ranks += [meld.rank for meld in move.melds]
                sets = list(map(str, move.melds))
                yield say("Go down with {sets}.", sets=sets) if sets else say("Go down.")
            elif isinstance(move, LayMeld):
                ranks.append(move.meld.rank)
                yield say("Lay the set {cards}.", cards=str(move.meld))
            elif isinstance(move, LayOff):
                yield _lay_off(move, ranks)
            elif isinstance(move, Discard):
                yield say("Discard {card}.", card=str(move.card))
            elif isinstance(move, Buy):
                card = self.top_discard
                yield say("Buy {card}.", card=str(card)) if card else say("Buy the discard.")
            elif isinstance(move, Draw):
                yield say("Draw a card.")
            else:
                assert_never(move)


# Each pair is the sentence without taking a two, and the sentence with it.
_BY_RANK = (
    say("Lay {card} off on the {rank:ranks}."),
    say("Lay {card} off on the {rank:ranks}, and take a two from them."),
)
_BY_RANK_AND_NUMBER = (
    # Translators: The number is the set's place among those on the table, counting from 1.
    say("Lay {card} off on the {rank:ranks} (set {number} on the table)."),
    say(
        "Lay {card} off on the {rank:ranks} (set {number} on the table), and take a two from them."
    ),
)
_BY_NUMBER = (
    say("Lay {card} off on set {number} on the table."),
    say("Lay {card} off on set {number} on the table, and take a two from it."),
)


def _lay_off(move: LayOff, ranks: Sequence[Rank]) -> Phrase:
    """The set is named by its rank, and by its place if that rank is shared or unknown."""
    values = {"card": str(move.card), "number": move.target + 1}
    forms = _BY_NUMBER
    if 0 <= move.target < len(ranks):
        values["rank"] = str(ranks[move.target])
        forms = _BY_RANK if ranks.count(ranks[move.target]) == 1 else _BY_RANK_AND_NUMBER
    return forms[move.take_two]._replace(values=values)
