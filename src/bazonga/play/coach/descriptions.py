"""Moves put into words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from typing_extensions import assert_never

from bazonga._checks import require_type, wrong_type
from bazonga._words.phrase import Phrase, say
from bazonga.card import Card, Rank
from bazonga.meld import Meld
from bazonga.play.moves import Buy, Discard, Draw, GoDown, LayMeld, LayOff, Move
from bazonga.play.referee.view import View


def describe(move: Move, view: View, language: str = "en") -> str:
    """A move as a sentence, in one of ``LANGUAGES``. ``view`` is the table before the move.

    >>> describe(Discard("Kh"), Game(["Ann", "Ben"]).view(None), "it")
    'Scarta Kh.'

    The move need not be legal. Raises ``RuleError`` if there is no such language.
    """
    if not isinstance(move, Move):
        raise wrong_type("move", "a move, such as Draw() or parse_move(text)", move)
    return Narrator.of(require_type(view, View, "view")).paragraph([move], language)


class Narrator(NamedTuple):
    """Tells moves, with what it takes to name the set or the card that they mean."""

    table: Sequence[Meld] = ()
    top_discard: Card | None = None

    @staticmethod
    def of(view: View) -> Narrator:
        """The narrator for the moves that follow a view."""
        return Narrator(view.table, view.top_discard)

    def paragraph(self, moves: Sequence[Move], language: str) -> str:
        """A sentence for each move, on one line. No move at all is a buy passed up."""
        phrases = self.phrases(moves) if moves else [say("Do not buy.")]
        return " ".join(phrase.text(language) for phrase in phrases)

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


# Each without and with the taking of a two.
_BY_RANK = (
    say("Lay {card} off on the {rank:ranks}."),
    say("Lay {card} off on the {rank:ranks}, and take a two from them."),
)
_BY_RANK_AND_NUMBER = (
    say("Lay {card} off on the {rank:ranks} (set {target}, counting from 0)."),
    say(
        "Lay {card} off on the {rank:ranks} (set {target}, counting from 0), "
        "and take a two from them."
    ),
)
_BY_NUMBER = (
    say("Lay {card} off on set {target}, counting from 0."),
    say("Lay {card} off on set {target}, counting from 0, and take a two from it."),
)


def _lay_off(move: LayOff, ranks: Sequence[Rank]) -> Phrase:
    """The set goes by its rank, and by its number where the rank is shared or not known."""
    values = {"card": str(move.card), "target": move.target}
    forms = _BY_NUMBER
    if 0 <= move.target < len(ranks):
        values["rank"] = str(ranks[move.target])
        forms = _BY_RANK if ranks.count(ranks[move.target]) == 1 else _BY_RANK_AND_NUMBER
    return forms[move.take_two]._replace(values=values)
