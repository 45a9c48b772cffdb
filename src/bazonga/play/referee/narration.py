"""A game in words: what has happened, and what a player is asked to do next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import frozen
from typing_extensions import assert_never

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.cards.meld import Meld
from bazonga.errors import translate
from bazonga.play.moves import DRAW, Buy, Discard, Draw, GoDown, LayMeld, LayOff, melds_of
from bazonga.play.referee.position import MadeMove, Phase, Position, RoundSetup
from bazonga.play.referee.view import View, board_in
from bazonga.scoreboard.standings import outcome_of
from bazonga.types import NarrationData


@frozen
class Narration:
    """One line of a game's story, which anyone may be shown. ``Game.narrate`` makes it.

    Args:
        index: The place of the move in ``game.history``.
        player: Who made the move, or ``None`` on the line that ends a round.
        text: What happened, in the past tense.

    Example:
        >>> game = Game(["Ann", "Ben"])
        >>> outcome = game.apply("Ben", Draw())
        >>> game.narrate()
        (Narration(index=0, player='Ben', text='Ben drew a card.'),)
    """

    #: The place of the move in ``game.history``.
    index: int
    #: Who made the move, or ``None`` on the line that ends a round.
    player: str | None
    #: What happened, in the past tense.
    text: str

    def to_dict(self) -> NarrationData:
        """The fields as plain data."""
        return {"index": self.index, "player": self.player, "text": self.text}

    def __str__(self) -> str:
        return self.text


def narrations(
    position: Position, first_table: Sequence[Meld], since: int, language: str
) -> Iterator[Narration]:
    """Tell the moves from ``since`` on. ``first_table`` has the sets laid before the first move."""
    results = position.board.results
    for round, moves in _rounds_from(position, since):
        table = [] if round.first_move else list(first_table)  # a lay-off is told by its rank
        texts: dict[object, str] = {}  # a long round repeats a few sentences, so each is kept
        for index, made in enumerate(moves, round.first_move):
            if isinstance(made.move, GoDown | LayMeld):
                table += melds_of(made.move)
            if index >= since:
                player = round.players[made.seat]
                seen = player, made.move, made.played, made.taken, bool(made.refill)
                if seen not in texts:
                    texts[seen] = translate(_sentence(player, made, table), language)
                yield Narration(index, player, texts[seen])
        if moves and round.number <= len(results):
            yield Narration(index, None, results[round.number - 1].text(language))


def _rounds_from(position: Position, since: int) -> list[tuple[RoundSetup, list[MadeMove]]]:
    """List each round with all its moves, from the round that has the move at index ``since``."""
    ends: list[tuple[RoundSetup, int]] = []
    start = position.move_count
    setup: RoundSetup | None = position.round
    while setup and start > since:
        ends.append((setup, start))
        start = setup.first_move
        setup = setup.before
    moves = position.last_moves(position.move_count - start)
    return [(each, moves[each.first_move - start : end - start]) for each, end in ends[::-1]]


def _sentence(player: str, made: MadeMove, table: Sequence[Meld]) -> Phrase:
    """Tell one move. ``made.drawn`` is the player's secret, and must never be used here."""
    move = made.move
    if isinstance(move, Draw):
        sentence = say("{player} drew a card.")
    elif isinstance(move, Buy):
        sentence = say("{player} bought the {card:one,suit}.", card=str(made.taken))
    elif isinstance(move, GoDown):
        sentence = say("{player} went down with {melds}.", melds=list(map(_set, move.melds)))
    elif isinstance(move, LayMeld):
        sentence = say("{player} laid {meld}.", meld=_set(move.meld))
    elif isinstance(move, LayOff):
        sentence = say("{player} laid off the {card:one,suit} on the {rank:ranks}.")
        if move.take_two:
            sentence = say(
                "{player} laid off the {card:one,suit} on the {rank:ranks}, and took a two."
            )
        sentence = sentence.given(card=str(made.played), rank=str(table[move.target].rank))
    elif isinstance(move, Discard):
        sentence = say("{player} discarded the {card:one,suit}.", card=str(made.played))
    else:
        assert_never(move)
    sentence = sentence.given(player=player)
    if made.refill:
        # Translators: {move} is a whole sentence, such as "Ann drew a card."
        return say("The discards were shuffled into a new draw pile. {move}", move=sentence)
    return sentence


def _set(meld: Meld) -> Phrase:
    # Translators: It completes "Ann laid ..." and "Ann went down with ...".
    phrase = say("a set of {rank:ranks} ({size:cards})")
    if meld.wild_count:
        phrase = say_counted(
            "a set of {rank:ranks} ({size:cards}, one of them wild)",
            "a set of {rank:ranks} ({size:cards}, {count:words} of them wild)",
            meld.wild_count,
        )
    return phrase.given(rank=str(meld.rank), size=len(meld))


def prompt_for(view: View, undecided: Sequence[str]) -> Phrase:
    """Say what the view's player can do now, or else who is being waited for.

    The view's legal moves must be only those that the host would accept. ``undecided`` are the
    people who are being asked about the discard.
    """
    if view.turn is None:
        return say("The game is over. {outcome}", outcome=outcome_of(board_in(view)))
    if view.phase is Phase.PLAY and view.legal_moves:
        return _prompt_to_play(view)
    card = str(view.top_discard)
    if view.player in undecided and DRAW in view.legal_moves:
        return say("It is your turn. Draw a card, or buy the {card:one,suit} first.", card=card)
    if view.player in undecided:
        return say("Do you want to buy the {card:one,suit}?", card=card)
    if DRAW in view.legal_moves:
        return say("It is your turn. Draw a card.")
    if undecided:
        return say_counted(
            "{players} is deciding whether to buy the {card:one,suit}.",
            "{players} are deciding whether to buy the {card:one,suit}.",
            len(undecided),
            players=undecided,
            card=card,
        )
    return say("It is {turn}'s turn.", turn=view.turn)


def _prompt_to_play(view: View) -> Phrase:
    first = view.legal_moves[0]  # the discards are listed last
    if isinstance(first, GoDown):
        sentence = say("Go down with {contract:contract}, or discard a card.")
    elif not isinstance(first, Discard):
        sentence = say("Lay more cards, or discard a card to end your turn.")
    elif view.player in view.down:
        sentence = say("Discard a card to end your turn.")
    else:
        sentence = say("You need {contract:contract} to go down. Discard a card to end your turn.")
    return sentence.given(contract=view.spec.sets)
