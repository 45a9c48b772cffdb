"""Moves put into words: as an order to the player, or as an option that a sentence is about."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from typing_extensions import assert_never

from bazonga._words.phrase import Phrase, say
from bazonga.cards.card import Card, Rank
from bazonga.cards.meld import Meld
from bazonga.errors import translate
from bazonga.errors.checks import require_type
from bazonga.play.moves import (
    Buy,
    Discard,
    Draw,
    GoDown,
    LayMeld,
    LayOff,
    Move,
    melds_of,
    require_move,
)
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
    require_move(move)
    narrator = Narrator.of(require_type(view, View, "view"))
    (order,) = narrator.phrases([move])
    return translate(order, language)


class _Forms(NamedTuple):
    """The two ways to word one move. English uses the same verb for both, but Italian cannot."""

    order: Phrase  # a whole sentence: "Scarta un re."
    option: Phrase  # a part of one: "Scartare un re costerebbe 5 punti in più."

    def given(self, **values: object) -> _Forms:
        return _Forms(self.order.given(**values), self.option.given(**values))


# Translators: A move with a full stop is an order to the player. The same move without one names
# an option inside another sentence, so it is no order: use an infinitive or a noun, with a capital.
_DRAW = _Forms(say("Draw a card."), say("Draw a card"))
_BUY = _Forms(say("Buy {card}."), say("Buy {card}"))
_BUY_UNKNOWN = _Forms(say("Buy the discard."), say("Buy the discard"))
_GO_DOWN = _Forms(say("Go down with {sets}."), say("Go down with {sets}"))
_GO_DOWN_WITH_NOTHING = _Forms(say("Go down."), say("Go down"))
_LAY_MELD = _Forms(say("Lay the set {cards}."), say("Lay the set {cards}"))
_LAY_OFF = _Forms(say("Lay {card} off {onto}."), say("Lay {card} off {onto}"))
_LAY_OFF_FOR_A_TWO = _Forms(
    say("Lay {card} off {onto}, and take a two from them."),
    say("Lay {card} off {onto}, and take a two from them"),
)
_DISCARD = _Forms(say("Discard {card}."), say("Discard {card}"))


class Narrator(NamedTuple):
    """Puts moves into words. It knows the table, so it can name the set or the card meant."""

    table: Sequence[Meld] = ()
    top_discard: Card | None = None

    @classmethod
    def of(cls, view: View) -> Narrator:
        """The narrator for the moves that follow a view."""
        return cls(view.table, view.top_discard)

    def phrases(self, moves: Iterable[Move]) -> list[Phrase]:
        """An order for each move in turn."""
        return [forms.order for forms in self._forms(moves)]

    def option(self, moves: Sequence[Move], language: str) -> str:
        """Name some moves as one option, without a full stop. No moves at all means not buying."""
        if not moves:
            return translate(say("Do not buy"), language)
        text, *steps = (translate(forms.option, language) for forms in self._forms(moves))
        for number, step in enumerate(steps, 1):
            if number < len(steps):
                # Translators: It joins the moves of one option, as in "a, b and c".
                joined = say("{earlier}. {next}", earlier=text, next=step)
            else:
                # Translators: It adds the last move of an option, as in "a, b and c".
                joined = say("{earlier}. {last}", earlier=text, last=step)
            text = translate(joined, language)
        return text

    def _forms(self, moves: Iterable[Move]) -> Iterator[_Forms]:
        """The words for each move. A later one may name a set that an earlier one lays."""
        ranks = [meld.rank for meld in self.table]
        for move in moves:
            yield self._forms_of(move, ranks)
            if isinstance(move, GoDown | LayMeld):
                ranks += [meld.rank for meld in melds_of(move)]

    def _forms_of(self, move: Move, ranks: Sequence[Rank]) -> _Forms:
        if isinstance(move, Draw):
            return _DRAW
        if isinstance(move, Buy):
            return _BUY.given(card=str(self.top_discard)) if self.top_discard else _BUY_UNKNOWN
        if isinstance(move, GoDown):
            sets = list(map(str, move.melds))
            return _GO_DOWN.given(sets=sets) if sets else _GO_DOWN_WITH_NOTHING
        if isinstance(move, LayMeld):
            return _LAY_MELD.given(cards=str(move.meld))
        if isinstance(move, LayOff):
            forms = _LAY_OFF_FOR_A_TWO if move.take_two else _LAY_OFF
            return forms.given(card=str(move.card), onto=_onto(move.target, ranks))
        if isinstance(move, Discard):
            return _DISCARD.given(card=str(move.card))
        assert_never(move)


def _onto(target: int, ranks: Sequence[Rank]) -> Phrase:
    """Name a set by its rank, and by its place if that rank is shared or unknown."""
    number = target + 1
    if not 0 <= target < len(ranks):
        # Translators: It is the {onto} of a lay-off. The number counts the sets from 1.
        return say("on set {number} on the table", number=number)
    rank = str(ranks[target])
    if ranks.count(ranks[target]) == 1:
        return say("on the {rank:ranks}", rank=rank)
    return say("on the {rank:ranks} (set {number} on the table)", rank=rank, number=number)
