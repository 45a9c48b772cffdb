"""People and bots at one table: who is to act, and the buy window."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from bazonga._checks import require_type, wrong_type
from bazonga._text import printable
from bazonga._words.phrase import say, say_counted
from bazonga.errors import RuleError, enforce
from bazonga.play.bots.expert import ExpertBot
from bazonga.play.bots.simple import Bot
from bazonga.play.moves import BUY, DRAW, Buy, Discard, Draw, Move
from bazonga.play.referee.effects import Outcome
from bazonga.play.referee.game import (
    Game,
    check_version,
    has_drawn,
    possible_buyers,
    refused,
    seat_of,
)
from bazonga.verdict import Code, fault, located, phrase_of

#: A move that the host made: the player, the move and its outcome.
_Made: TypeAlias = tuple[str, Move, Outcome]


class BotError(RuleError):
    """A bot raised, or made an illegal move. ``play_game`` with the same seats repeats it."""

    #: The bot's name.
    player: str
    #: The names in seat order.
    players: tuple[str, ...]
    #: The seed of the game. An error from a ``Host``, which knows no seed, does not have it.
    seed: int


class Host:
    """Runs a game for people and bots. It has no clock, thread or network of its own.

    >>> host = Host(Game(["Ann", "Ben"], seed=7), bots={"Ben": GreedyBot()})
    >>> while made := host.step():
    ...     print(made[0], made[1])
    Ben draw
    Ben go down T T T / 2 K K
    Ben discard Q
    >>> host.waiting_for
    ('Ann',)

    The seats without a bot are people's. After a discard they come first, and the first to buy
    gets the card. Once all of them have declined, the bots are asked, clockwise from the next
    player. A bot that fails raises ``BotError``, and the game stays as it was.
    """

    __slots__ = ("_bot_answers", "_bots", "_declined", "_game", "_version")

    def __init__(self, game: Game, bots: Mapping[str, Bot] | None = None) -> None:
        self._game = require_type(game, Game, "game")
        self._bots: dict[str, Bot] = {}
        # Both of these are about the discard that was on offer at this version.
        self._version = game.version
        self._declined: set[str] = set()
        self._bot_answers: dict[str, bool] = {}
        for player, bot in require_bots({} if bots is None else bots).items():
            self.set_bot(player, bot)

    @property
    def game(self) -> Game:
        """The game itself, for views and for saving."""
        return self._game

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """The people who must answer now, in seat order; nobody if a bot is next, or it is over.

        To know whether a bot is next, it may ask the bots about a discard. None is asked twice.
        """
        buyers, turn = self._undecided(), self._game.turn
        if people := set(buyers) - self._bots.keys():
            return tuple(name for name in self._game.players if name in people)
        if turn is None or turn in self._bots or self._first_to_buy(buyers):
            return ()
        return (turn,)

    def submit(self, player: str, move: Move, expected_version: int | None = None) -> Outcome:
        """Make a person's move, as ``Game.apply`` does. A bot may buy just before a ``Draw``.

        Raises ``RuleError`` for what ``apply`` refuses, for a seat that has a bot, for a buy by
        someone who has declined, and for a draw while another person may still want the discard.
        """
        game, player = self._game, self._person(player, expected_version)
        if isinstance(move, Buy | Draw):
            enforce(game.validate(player, move).violations)
            others = [name for name in self._undecided() if name != player]
            if isinstance(move, Draw):
                self._close_window(player, others)
            elif player in self._declined:
                sentence = say("{player} has let this discard go.", player=player)
                raise refused(game, player, [fault(Code.NOTHING_TO_BUY, sentence)])
        return game.apply(player, move)

    def decline(self, player: str, expected_version: int | None = None) -> None:
        """Let the discard go, for good. Declining it again does nothing.

        Raises ``RuleError`` for a seat that has a bot, and for someone who could not buy it.
        """
        player = self._person(player, expected_version)
        enforce(self._game.validate(player, BUY).violations)
        if player in self._undecided():
            self._declined.add(player)

    def step(self) -> tuple[str, Move, Outcome] | None:
        """Make one move of a bot, and return its player, the move and its outcome.

        Returns ``None`` if a person is awaited, or the game is over.
        """
        if buyers := self._undecided():
            if not all(map(self._bots.__contains__, buyers)):
                return None
            if buyer := self._first_to_buy(buyers):
                return buyer, BUY, self._game.apply(buyer, BUY)
        turn = self._game.turn
        if turn is None or turn not in self._bots:
            return None
        return self._play(turn, self._bots[turn])

    def time_out(self) -> tuple[tuple[str, Move, Outcome], ...]:
        """Answer for whoever is awaited, and return the moves made, each as ``step`` gives it.

        Those who may buy decline, which makes no move. If there are none, ``ExpertBot`` plays
        the rest of the awaited turn. If no person is awaited, nothing happens.
        """
        if people := set(self._undecided()) - self._bots.keys():
            self._declined |= people
            return ()
        made: list[_Made] = []
        for player in self.waiting_for:
            while not (made and isinstance(made[-1][1], Discard)):
                made.append(self._play(player, ExpertBot()))
        return tuple(made)

    def set_bot(self, player: str, bot: Bot | None) -> None:
        """Give a seat to a bot, or with ``None`` to a person, at any point in a turn."""
        player = self._game.players[seat_of(self._game, player)]
        if bot is None:
            self._bots.pop(player, None)
        else:
            self._bots |= require_bots({player: bot})
        self._bot_answers.pop(player, None)

    def __repr__(self) -> str:
        return f"<Host of {self._game!r} with bots for {list(self._bots)}>"

    def _person(self, player: str, expected_version: int | None) -> str:
        check_version(self._game, player, expected_version)
        player = self._game.players[seat_of(self._game, player)]
        if player in self._bots:
            violation = fault(Code.SEAT_HAS_BOT, "A bot is playing for {player}.", player=player)
            raise refused(self._game, player, [violation])
        return player

    def _undecided(self) -> list[str]:
        """The seats that may buy and have not been declined for, clockwise from the next player."""
        if self._version != self._game.version:
            self._version = self._game.version
            self._declined.clear()
            self._bot_answers.clear()
        buyers = possible_buyers(self._game)
        return [name for name in buyers if name not in self._declined] if buyers else buyers

    def _close_window(self, player: str, others: list[str]) -> None:
        """Give the others their chance to buy, before a person draws."""
        if people := [name for name in others if name not in self._bots]:
            sentence = say_counted(
                "Wait before drawing: {players} may still buy the discard.",
                "Wait before drawing: {players} may still buy the discard.",
                len(people),
                players=people,
            )
            raise refused(self._game, player, [fault(Code.BUY_WINDOW_OPEN, sentence)])
        if buyer := self._first_to_buy(others):
            self._game.apply(buyer, BUY)

    def _first_to_buy(self, bots: list[str]) -> str | None:
        for name in bots:
            if name not in self._bot_answers:
                try:
                    answer = bool(self._bots[name].wants_to_buy(self._game.view(name)))
                except Exception as cause:
                    raise bot_error(name, self._game, cause) from cause
                self._bot_answers[name] = answer
            if self._bot_answers[name]:
                return name
        return None

    def _play(self, player: str, bot: Bot) -> _Made:
        game = self._game
        try:
            move = bot.choose(game.view(player)) if has_drawn(game) else DRAW
            return player, move, _apply_choice(game, player, move)
        except Exception as cause:
            raise bot_error(player, game, cause) from cause


def _apply_choice(game: Game, player: str, move: Move) -> Outcome:
    try:
        return game.apply(player, move)
    except RuleError as error:
        place = say("'{move}' is illegal", move=str(move))
        raise RuleError(located(each, place) for each in error.violations) from None


def bot_error(player: str, game: Game, cause: BaseException, seed: int | None = None) -> BotError:
    """The error for a bot that failed, in a game whose seed may be known."""
    sentence = say("The bot {player} failed: {error}: {cause:;}")
    if seed is not None:
        sentence = say(
            "The bot {player} failed in the game with seed {seed} and seats {seats}: "
            "{error}: {cause:;}",
            seed=str(seed),  # as a number, a long one would not be shown
            seats=", ".join(game.players),
        )
    # A refusal can be put into any language, whereas any other error stays as it is.
    why = (
        [phrase_of(v) or v.message for v in cause.violations] if type(cause) is RuleError else None
    )
    values = {"player": player, "error": type(cause).__name__, "cause": why or [str(cause)]}
    error = BotError(refused(game, player, [fault(Code.BOT_FAILED, sentence, **values)]).violations)
    error.player, error.players = player, game.players
    if seed is not None:
        error.seed = seed
    return error


def require_bots(bots: Mapping[str, Bot]) -> Mapping[str, Bot]:
    """The bots, which must be a mapping from name to an instance with a bot's methods."""
    if not isinstance(bots, Mapping):
        raise wrong_type("bots", "a mapping from name to bot", bots)
    for name, bot in bots.items():
        if isinstance(bot, type) or not (hasattr(bot, "choose") and hasattr(bot, "wants_to_buy")):
            what = f"The bot {printable(str(name))}"
            raise wrong_type(what, "an instance, like GreedyBot()", bot)
    return bots
