"""People and bots at one table: who is to act, and the buy window."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import TypeAlias

from attrs import evolve
from typing_extensions import Self

from bazonga._words.phrase import say, say_counted
from bazonga._words.text import printable
from bazonga.errors import Code, RuleError, Violation, translate
from bazonga.errors.checks import require_list, require_type, wrong_type
from bazonga.play.bots.expert import ExpertBot
from bazonga.play.bots.simple import Bot
from bazonga.play.moves import BUY, DRAW, Buy, Discard, Draw, Move
from bazonga.play.referee import limits
from bazonga.play.referee.effects import Outcome
from bazonga.play.referee.game import (
    MAX_MOVES_AT_ONCE,
    Game,
    check_no_draw_or_buy,
    check_version,
    discarder,
    has_drawn,
    name_in,
    possible_buyers,
    refused,
)
from bazonga.play.referee.narration import prompt_for
from bazonga.play.referee.view import View
from bazonga.play.saved_host import SavedHost, bots_by_player, read_host, write_host
from bazonga.types import HostData

#: A move that the host made: the player, the move and its outcome.
_Made: TypeAlias = tuple[str, Move, Outcome]


class BotError(RuleError):
    """A bot raised an exception, or made an illegal move.

    Its message says only that the bot failed, so any player may be shown it. What went wrong can
    name the bot's cards. That is in ``__cause__``, for your log.

    If it came from ``play_game`` or ``simulate``, then ``play_game`` with its ``players`` and its
    ``seed`` repeats it.

    Args:
        violations: The library gives one, with the code ``bot_failed``.
    """

    __module__ = "bazonga.play"

    #: The bot's name.
    player: str
    #: The names in seat order.
    players: tuple[str, ...]
    #: The seed of the game. A ``Host`` knows no seed, so its errors do not have this attribute.
    seed: int


class Host:
    """Runs a game for people and bots. It has no clock, thread or network of its own.

    Each seat without a bot belongs to a person. After a discard the people are asked first, and
    the first of them to buy gets the card. Once they have all declined, the bots are asked,
    clockwise from the next player. A person is not asked about their own discard, and nobody waits
    for them, but they may still buy it.

    ``copy.copy(host)`` is an independent host, with a copy of the game and of each bot. A host has
    no lock, so threads that share one need their own.

    Args:
        game: The game to run. The host makes its moves on this very object.
        bots: The bot for each seat that has one, by name.

    Raises:
        RuleError: If a name in ``bots`` is not playing, or two of them name one player.

    Example:
        >>> host = Host(Game(["Ann", "Ben"], seed=7), bots={"Ben": GreedyBot()})
        >>> while made := host.step():
        ...     print(made[0], made[1])
        Ben draw
        Ben go down T T T / 2 K K
        Ben discard Q
        >>> host.waiting_for
        ('Ann',)
    """

    __slots__ = ("_bot_answers", "_bots", "_declined", "_game", "_version")

    def __init__(self, game: Game, bots: Mapping[str, Bot] | None = None) -> None:
        self._seat(require_type(game, Game, "game"), {} if bots is None else bots)

    def _seat(self, game: Game, bots: Mapping[str, Bot]) -> None:
        self._game = game
        self._bots = bots_by_player(game, require_bots(bots))
        # The declines and the bots' answers hold for the discard on offer at this version.
        self._version = game.version
        self._declined: set[str] = set()
        self._bot_answers: dict[str, bool] = {}

    @property
    def game(self) -> Game:
        """The game itself, for its narration, its score and its history."""
        return self._game

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """The people who must answer now, in seat order.

        There are none if a bot is next, or the game is over. To find out whether a bot is next,
        the host may have to ask the bots about the discard. It asks each of them only once.
        """
        if people := self._awaited_buyers():
            return people
        turn = self._game.turn
        if turn is None or turn in self._bots or self._bot_that_buys():
            return ()
        return (turn,)

    @property
    def timer_key(self) -> str:
        """A text that identifies what is being waited for. Pass it to ``time_out``.

        It changes with the game's version, and when the last person declines a discard. One
        decline among several does not change it, and neither does saving and loading. Start a new
        timer whenever it changes.
        """
        return f"{self._game.version}-{'buy' if self._awaited_buyers() else 'turn'}"

    def submit(self, player: str, move: Move, expected_version: int | None = None) -> Outcome:
        """Make a person's move.

        A ``Draw`` also declines the discard for that person, so a bot may buy just before it.
        ``Game.narrate`` tells of that buy too.

        Args:
            player: Who makes the move.
            move: The move.
            expected_version: The ``version`` that the player saw when they chose the move.

        Returns:
            An ``Outcome``, which has the round's result if the move ended a round.

        Raises:
            RuleError: If ``Game.apply`` refuses the move, or the seat has a bot. Also for a buy
                after declining, and for a draw while the host waits for another person's answer.
            BotError: If a bot fails when it is asked about the discard.

        Example:
            >>> host = Host(Game(["Ann", "Ben"]))
            >>> outcome = host.submit("Ben", Draw(), expected_version=0)
            >>> host.game.version
            1
        """
        game = self._game
        player = self._person(player, expected_version)
        if isinstance(move, Buy | Draw):
            RuleError.raise_if_any(game.validate(player, move).violations)
            if broken := self._window_violations(player, move):
                raise refused(game, player, broken)
        buyer = self._bot_that_buys() if isinstance(move, Draw) else None
        if buyer:
            game.apply(buyer, BUY)
        return game.apply(player, move)

    def submit_all(
        self, player: str, moves: Iterable[Move], expected_version: int | None = None
    ) -> Outcome:
        """Make several moves of a person who has drawn. If any of them is refused, none is made.

        The list cannot hold a draw or a buy. Make those with ``submit``.

        Args:
            player: Who makes the moves.
            moves: The moves, in order. They need not end with a discard.
            expected_version: The ``version`` that the player saw when they chose the moves.

        Returns:
            The ``Outcome`` of the last move.

        Raises:
            RuleError: If the list holds a draw or a buy, the seat has a bot, or
                ``Game.apply_all`` refuses the moves.

        Example:
            >>> host = Host(Game(["Ann", "Ben"], seed=7))
            >>> outcome = host.submit("Ben", Draw())
            >>> outcome = host.submit_all("Ben", [GoDown(["T T T", "K K 2"]), Discard("Q")])
            >>> host.game.turn
            'Ann'
        """
        moves = require_list(moves, MAX_MOVES_AT_ONCE, "moves")
        player = self._person(player, expected_version)
        check_no_draw_or_buy(self._game, player, moves)
        return self._game.apply_all(player, moves)

    def decline(self, player: str, expected_version: int | None = None) -> None:
        """Record that a person does not want the discard. They cannot buy it after that.

        Declining the same discard again does nothing.

        Args:
            player: Who declines.
            expected_version: The ``version`` that the player saw when they declined.

        Raises:
            RuleError: If the player could not buy the discard, the seat has a bot, or the game
                has changed since ``expected_version``.

        Example:
            >>> host = Host(Game(["Ann", "Ben"], rules=Rules(buy_first_card=True)))
            >>> host.decline("Ann")
            >>> host.waiting_for
            ('Ben',)
        """
        player = self._person(player, expected_version)
        RuleError.raise_if_any(self._game.validate(player, BUY).violations)
        if player in self._undecided():
            self._declined.add(player)

    def step(self) -> tuple[str, Move, Outcome] | None:
        """Make one move of a bot, if a bot is next.

        Returns:
            The player, the move and its outcome. It is ``None`` if the host is waiting for a
            person, or the game is over.

        Raises:
            BotError: If the bot raises or makes an illegal move. The game stays as it was.

        Example:
            >>> Host(Game(["Ann", "Ben"]), bots={"Ben": GreedyBot()}).step()[:2]
            ('Ben', Draw())
        """
        if self._undecided():
            if self._awaited_buyers():
                return None
            if buyer := self._bot_that_buys():
                return buyer, BUY, self._game.apply(buyer, BUY)
        turn = self._game.turn
        if turn is None or turn not in self._bots:
            return None
        return self._play(turn, self._bots[turn])

    def time_out(self, key: str | None = None) -> tuple[tuple[str, Move, Outcome], ...]:
        """Answer for the people who are being waited for, because their time is up.

        If the host is waiting for answers about a discard, all the people decline it. Otherwise
        ``ExpertBot`` plays the rest of the person's turn. If nobody is waited for, nothing happens.

        Args:
            key: The ``timer_key`` from when the timer was started. If the key has changed since,
                nothing happens. So a timer that fires late or twice does no harm.

        Returns:
            The moves that were made, each as ``step`` returns it. A decline is not a move.

        Raises:
            BotError: If a bot fails when it is asked about the discard.

        Example:
            >>> host = Host(Game(["Ann", "Ben"], seed=7))
            >>> key = host.timer_key
            >>> host.time_out(key)[0][:2]
            ('Ben', Draw())
            >>> host.time_out(key), host.waiting_for
            ((), ('Ann',))
        """
        if key is not None and require_type(key, str, "key") != self.timer_key:
            return ()
        if self._awaited_buyers():
            self._declined.update(name for name in self._undecided() if name not in self._bots)
            return ()
        made: list[_Made] = []
        for player in self.waiting_for:
            while not (made and isinstance(made[-1][1], Discard)):
                made.append(self._play(player, ExpertBot()))
        return tuple(made)

    def set_bot(self, player: str, bot: Bot | None) -> None:
        """Give a seat to a bot, or back to a person, at any point in a turn.

        Args:
            player: Whose seat it is.
            bot: The bot, or ``None`` for a person.

        Raises:
            RuleError: If nobody of that name is playing.

        Example:
            >>> host = Host(Game(["Ann", "Ben"]))
            >>> host.set_bot("Ben", ExpertBot())
            >>> host.waiting_for
            ()
        """
        player = name_in(self._game, player)
        if bot is None:
            self._bots.pop(player, None)
        else:
            self._bots |= require_bots({player: bot})
        self._bot_answers.pop(player, None)

    def to_dict(self, player: str | None, language: str = "en") -> HostData:
        """Give all that one screen shows, as plain data that is safe to send to that player.

        Args:
            player: Whose screen it is, or ``None`` for a spectator.
            language: The language of the prompt, one of ``LANGUAGES``.

        Returns:
            The keys of ``View.to_dict``, with ``waiting_for``, ``can_decline``, ``timer_key`` and
            a ``prompt`` that says what to do. Its ``legal_moves`` and ``can_buy`` offer only what
            ``submit`` would accept now.

        Raises:
            RuleError: If nobody of that name is playing, or there is no such language.
            BotError: If a bot fails when it is asked about the discard.

        Example:
            >>> screen = Host(Game(["Ann", "Ben"])).to_dict("Ben")
            >>> screen["prompt"], screen["legal_moves"]
            ('It is your turn. Draw a card.', [{'kind': 'draw'}])
        """
        view = self._game.view(player)
        view = evolve(view, legal_moves=self._accepted_moves(view))
        awaited = self._awaited_buyers()
        return {
            **view.to_dict(),
            "prompt": translate(prompt_for(view, awaited), language),
            "waiting_for": list(self.waiting_for),
            "can_decline": view.player in awaited,
            "timer_key": self.timer_key,
        }

    def to_json(self) -> str:
        """Save the game, the declines and the bots. Never send the text to a player.

        The library's own bots are saved whole. For any other bot, even a subclass of one of them,
        the text says only that the seat has a bot.

        Returns:
            Versioned JSON, which ``from_json`` reads.

        Raises:
            BazongaError: If it would be too large to load again. The limits are those of a game.
        """
        self._forget_old_answers()
        saved = SavedHost(self._game, self._bots, self._declined, self._bot_answers)
        return limits.to_text(write_host(saved))

    @classmethod
    def from_json(cls, text: str, bots: Mapping[str, Bot] | None = None) -> Self:
        """Load a saved host. It goes on just as the one that was saved would have.

        Args:
            text: The JSON that ``to_json`` wrote.
            bots: Bots by name, to use in place of the saved ones. Each seat whose bot was not one
                of the library's must be here. A seat that a person has stays theirs, so you can
                pass the same bots every time; use ``set_bot`` to change that.

        Returns:
            The host.

        Raises:
            ParseError: If the text is damaged, too large, or from a later release.
            RuleError: If a saved move is illegal, a bot is missing, or a name in ``bots`` is not
                playing.

        Example:
            >>> host = Host(Game(["Ann", "Ben"]), bots={"Ben": ExpertBot()})
            >>> Host.from_json(host.to_json()).step()[:2]
            ('Ben', Draw())
        """
        saved = read_host(limits.from_text(text), require_bots({} if bots is None else bots))
        host = cls.__new__(cls)
        host._seat(saved.game, saved.bots)
        host._declined.update(saved.declined)
        host._bot_answers.update(saved.bot_answers)
        return host

    def __copy__(self) -> Self:
        return deepcopy(self)

    def __repr__(self) -> str:
        return f"<Host of {self._game!r} with bots for {list(self._bots)}>"

    def _person(self, player: str, expected_version: int | None) -> str:
        check_version(self._game, player, expected_version)
        player = name_in(self._game, player)
        if player in self._bots:
            violation = Violation.of(
                Code.SEAT_HAS_BOT, "A bot is playing for {player}.", player=player
            )
            raise refused(self._game, player, [violation])
        return player

    def _forget_old_answers(self) -> None:
        """Drop the answers about a discard once the game has changed, by whatever means."""
        if self._version != self._game.version:
            self._version = self._game.version
            self._declined.clear()
            self._bot_answers.clear()

    def _undecided(self) -> list[str]:
        """Those who may buy and have not declined, bots too, clockwise from the next player."""
        self._forget_old_answers()
        return [name for name in possible_buyers(self._game) if name not in self._declined]

    def _awaited_buyers(self) -> tuple[str, ...]:
        """The undecided people, in seat order. Nobody waits for the one who made the discard."""
        people = set(self._undecided()) - self._bots.keys()
        if not people:
            return ()
        people -= {discarder(self._game)}
        return tuple(name for name in self._game.players if name in people)

    def _window_violations(self, player: str, move: Buy | Draw) -> list[Violation]:
        """Why the buy window forbids a person's buy or draw, though the game would accept it."""
        if isinstance(move, Buy):
            if player in self._undecided():
                return []
            sentence = say("{player} has let this discard go.", player=player)
            return [Violation.of(Code.NOTHING_TO_BUY, sentence)]
        others = [name for name in self._awaited_buyers() if name != player]
        if not others:
            return []
        sentence = say_counted(
            "Wait before drawing: {players} may still buy the discard.",
            "Wait before drawing: {players} may still buy the discard.",
            len(others),
            players=others,
        )
        return [Violation.of(Code.BUY_WINDOW_OPEN, sentence)]

    def _accepted_moves(self, view: View) -> tuple[Move, ...]:
        """Those of a view's legal moves that ``submit`` would accept now."""
        if view.player is None or view.player in self._bots:
            return ()
        return tuple(
            move
            for move in view.legal_moves
            if not (isinstance(move, Buy | Draw) and self._window_violations(view.player, move))
        )

    def _bot_that_buys(self) -> str | None:
        """The first bot that wants the discard. Each is asked once, when its turn to say comes."""
        for name in self._undecided():
            if name not in self._bots:
                continue
            if name not in self._bot_answers:
                try:
                    answer = bool(self._bots[name].wants_to_buy(self._game.view(name)))
                except Exception as cause:
                    raise bot_error(name, self._game) from cause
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
            raise bot_error(player, game) from cause


def _apply_choice(game: Game, player: str, move: Move) -> Outcome:
    try:
        return game.apply(player, move)
    except RuleError as error:
        place = say("'{move}' is illegal", move=str(move))
        raise RuleError(each.at(place) for each in error.violations) from None


def bot_error(player: str, game: Game) -> BotError:
    """The error for a bot that failed. Raise it from the cause."""
    violation = Violation.of(Code.BOT_FAILED, "The bot {player} failed.", player=player)
    error = BotError(refused(game, player, [violation]).violations)
    error.player = player
    error.players = game.players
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
