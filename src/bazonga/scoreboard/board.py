"""The ``Scoreboard``. It checks its arguments, and leaves the rest to a frozen ``History``."""

from __future__ import annotations

import copy
import inspect
from collections.abc import Iterable, Mapping

from typing_extensions import Self

from bazonga._frozen_map import FrozenMap
from bazonga._storage.document import Node, dump, parse
from bazonga._storage.files import FilePath, read_text
from bazonga._storage.saving import replace_text
from bazonga._words.phrase import say
from bazonga.errors import Code, RuleError
from bazonga.errors.checks import require_int, require_type
from bazonga.rules.house_rules import STANDARD, Rules
from bazonga.rules.players import by_player, require_names, spelling_of, spellings_of
from bazonga.rules.round_spec import RoundSpec
from bazonga.scoreboard.actions import corrections, game, in_play, table
from bazonga.scoreboard.actions.action import Action, Change
from bazonga.scoreboard.arguments import (
    Score,
    as_buys,
    as_entries,
    as_score,
    is_marked,
    marked_players,
)
from bazonga.scoreboard.history import History, starting_total
from bazonga.scoreboard.notebook import notebook_html
from bazonga.scoreboard.results import Entry, RoundResult
from bazonga.scoreboard.rounds import finished_round
from bazonga.scoreboard.saved_history import read_with_history, stamp_of, write_with_history
from bazonga.scoreboard.screens import board_text, records_of, screen_data, stale_entry_violations
from bazonga.scoreboard.standings import Standing, leaders_among, standings_of
from bazonga.scoreboard.state import Adjustment, BoardState, Occasion, new_state, require_unicode
from bazonga.types import EntryData, ScoreboardData, ScoreRecordData

_NO_SCORES: Mapping[str, Score] = FrozenMap()


class Scoreboard:
    """The score of one game: its players, rounds, buys and totals, with undo and redo.

    A call that breaks a rule raises ``RuleError``, and a call that raises changes nothing. A name
    that is given to a method finds its player whatever its case, or any extra spaces. ``==``
    ignores the undo history. A board has no lock, so threads that share one need their own.

    Args:
        players: The names, in seat order.
        rules: The house rules.
        dealer: Who deals round 1. By default it is the first player.
        occasion: A title and a date for the game.

    Raises:
        RuleError: If there are too few or too many players, a name is blank or is given twice,
            or the dealer is not one of the players.

    Example:
        >>> board = Scoreboard(["Ann", "Ben", "Cy"])
        >>> board.record_buy("Ben")
        >>> result = board.record_round({"Ann": 0, "Ben": Hand("K 7 2"), "Cy": 85}, ["Cy"])
        >>> board.totals, board.leaders, board.buys_left("Ben")
        ({'Ann': 0, 'Ben': 37, 'Cy': 85}, ('Ann',), 5)
    """

    __slots__ = ("_history",)

    def __init__(
        self,
        players: Iterable[str],
        rules: Rules = STANDARD,
        *,
        dealer: str | None = None,
        occasion: Occasion | None = None,
    ) -> None:
        state = new_state(players, rules, dealer)
        if occasion is not None:
            state = state._replace(occasion=require_type(occasion, Occasion, "occasion"))
        self._history = History(state)

    # The game

    @property
    def rules(self) -> Rules:
        """The house rules that scores are checked against."""
        return self._state.rules

    @property
    def occasion(self) -> Occasion:
        """The title and the date of the game. It is ``Occasion("", None)`` if none was given."""
        return self._state.occasion

    def set_rules(self, rules: Rules) -> None:
        """Change the house rules, and score every finished round again under the new ones.

        A finished round keeps its points, Bazongas and buys. Its cards were not kept, so new card
        values do not change it.

        Args:
            rules: All the new rules. They replace the old ones.

        Raises:
            RuleError: If a finished round, an entry, the buys or the number of players does not
                fit the new rules.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> result = board.record_round({"Ann": 0, "Ben": 37})
            >>> board.set_rules(Rules(out_bonus=10))
            >>> board.totals
            {'Ann': -10, 'Ben': 37}
        """
        self._do(game.SetRules(require_type(rules, Rules, "rules")))

    def set_occasion(self, occasion: Occasion) -> None:
        """Give the game another title and date.

        Args:
            occasion: The new title and date. ``Occasion()`` clears both.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> board.set_occasion(Occasion("Pasqua"))
            >>> board.occasion.title
            'Pasqua'
        """
        self._do(game.SetOccasion(require_type(occasion, Occasion, "occasion")))

    # The table

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone in the game: those at the table in seat order, and then those who left."""
        return self._state.seats.players

    @property
    def seated(self) -> tuple[str, ...]:
        """The players who are at the table, in seat order."""
        return self._state.seats.seated

    @property
    def dealer(self) -> str | None:
        """Who deals the round in play. It is ``None`` once the game is over."""
        return None if self.is_over else self._state.seats.dealer

    def join(self, player: str, total: int | None = None, after: str | None = None) -> None:
        """Seat a player who arrives late, or one who left and now returns.

        The points that they start with are recorded as an adjustment.

        Args:
            player: Their name.
            total: The total to start on. By default it is the highest total at the table.
                Someone who returns keeps their own if it is higher, or if they missed no round.
            after: The player after whom they sit. By default they take the last seat.

        Raises:
            RuleError: If the name is taken, the table is full or the game is over.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> result = board.record_round({"Ann": 0, "Ben": 37})
            >>> board.join("Cy", after="Ann")
            >>> board.totals
            {'Ann': 0, 'Cy': 37, 'Ben': 37}
        """
        player = spelling_of(player, self._state.seats.left)
        if total is None:
            total = starting_total(self._history, self.totals, player)
        if after is not None:
            after = self._find(after)
        self._do(table.Join(player, require_int(total, "total"), after))

    def leave(self, player: str) -> None:
        """Let a player leave the table.

        Their rounds and their total stay, but they can no longer lead or win. Their entry and
        their buys in the round in play are dropped.

        Args:
            player: Who leaves.

        Raises:
            RuleError: If they are not at the table, only one player would stay, or the game is
                over.

        Example:
            >>> board = Scoreboard(["Ann", "Ben", "Cy"])
            >>> board.leave("Ann")
            >>> board.seated, board.players
            (('Ben', 'Cy'), ('Ben', 'Cy', 'Ann'))
        """
        self._do(table.Leave(self._find(player)))

    def remove(self, player: str) -> None:
        """Take out a player who was added by mistake, as if they had never joined.

        Their starting points, adjustments, entry and buys go with them.

        Args:
            player: Whom to take out.

        Raises:
            RuleError: If they have played a finished round (use ``leave`` then), only one player
                would stay, or the game is over.

        Example:
            >>> board = Scoreboard(["Ann", "Ben", "Dee"])
            >>> board.remove("Dee")
            >>> board.players
            ('Ann', 'Ben')
        """
        self._do(table.Remove(self._find(player)))

    def reseat(self, players: Iterable[str]) -> None:
        """Put the players at the table in a new order. The same person still deals.

        Args:
            players: Everyone at the table, in the new seat order.

        Raises:
            RuleError: If the list does not name each of them once, or the game is over.

        Example:
            >>> board = Scoreboard(["Ann", "Ben", "Cy"])
            >>> board.reseat(["Cy", "Ben", "Ann"])
            >>> board.seated, board.dealer
            (('Cy', 'Ben', 'Ann'), 'Ann')
        """
        names = require_names(players, "players")
        self._do(table.Reseat(spellings_of(names, self.players)))

    def set_dealer(self, player: str) -> None:
        """Say who deals the round in play. Later deals go round from their seat.

        Args:
            player: The dealer.

        Raises:
            RuleError: If they are not at the table, or the game is over.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> board.set_dealer("Ben")
            >>> board.dealer
            'Ben'
        """
        self._do(table.SetDealer(self._find(player)))

    def rename(self, old: str, new: str) -> None:
        """Give a player another name, in the finished rounds too.

        Args:
            old: The name that they have now.
            new: The name that they get.

        Raises:
            RuleError: If nobody has the old name, or the new one is blank or taken.

        Example:
            >>> board = Scoreboard(["Ann", "Bne"])
            >>> board.rename("Bne", "Ben")
            >>> board.players
            ('Ann', 'Ben')
        """
        new = require_type(new, str, "A player's name")
        self._do(table.Rename(self._find(old), new))

    # The round in play

    @property
    def round_number(self) -> int | None:
        """The round in play, counting from 1. It is ``None`` once the game is over."""
        return None if self.is_over else self._state.round_number

    @property
    def current_spec(self) -> RoundSpec | None:
        """The contract of the round in play. It is ``None`` once the game is over."""
        return None if self.is_over else self.rules.round(self._state.round_number)

    @property
    def entered(self) -> Mapping[str, Entry]:
        """The scores entered so far for the round in play, in seat order."""
        return self._state.entered

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """The players who have yet to enter a score. It is empty once the game is over."""
        return self._state.waiting_for

    def buys_left(self, player: str) -> int:
        """Count the buys that a player may still make in this game.

        Args:
            player: Whose buys to count.

        Returns:
            The number of buys.

        Raises:
            RuleError: If there is no such player.

        Example:
            >>> Scoreboard(["Ann", "Ben"]).buys_left("Ann")
            6
        """
        player = self._find(player)
        self._state.seats.check_known([player])
        return self._state.buys_left[player]

    def record_buy(self, player: str) -> None:
        """Count a buy in the round in play.

        Args:
            player: Who bought.

        Raises:
            RuleError: If they have no buy left (the code is ``buy_limit``), they are not at the
                table, or the game is over.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> board.record_buy("Ben")
            >>> board.buys_left("Ben")
            5
        """
        self._do(in_play.RecordBuy(self._find(player)))

    def undo_buy(self, player: str) -> None:
        """Take back a buy of the round in play. For an earlier round, use ``correct_round``.

        Args:
            player: Whose buy to take back.

        Raises:
            RuleError: If they have not bought in this round.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> board.record_buy("Ben")
            >>> board.undo_buy("Ben")
            >>> board.buys_left("Ben")
            6
        """
        self._do(in_play.UndoBuy(self._find(player)))

    def enter(self, player: str, score: Score, bazonga: bool = False) -> None:
        """Enter one player's score for the round in play. It replaces any earlier entry of theirs.

        The score counts towards their total once ``finish_round`` is called.

        Args:
            player: Whose score it is.
            score: The points of the hand, the ``Hand`` itself, or an ``Entry``.
            bazonga: Whether the player never went down. An ``Entry`` can say so too.

        Raises:
            RuleError: If no hand makes the score, it clashes with another entry (such as a
                second 0), the player is not at the table, or the game is over.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> board.enter("Ben", 85, bazonga=True)
            >>> board.waiting_for
            ('Ann',)
        """
        bazonga = require_type(bazonga, bool, "bazonga") or is_marked(score)
        self._do(in_play.Enter(self._find(player), as_score(player, score), bazonga))

    def clear_entry(self, player: str) -> None:
        """Take back a player's entry for the round in play. If there is none, nothing happens.

        Args:
            player: Whose entry to take back.

        Raises:
            RuleError: If there is no such player.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> board.enter("Ann", 0)
            >>> board.clear_entry("Ann")
            >>> board.waiting_for
            ('Ann', 'Ben')
        """
        self._do(in_play.ClearEntry(self._find(player)))

    def finish_round(self, blocked: bool = False) -> RoundResult:
        """Finish the round in play with the scores that were entered.

        Args:
            blocked: Whether the round ended with nobody out.

        Returns:
            The result of the round.

        Raises:
            RuleError: If a score is missing, nobody scored 0 (or somebody did, in a blocked
                round), or the game is over.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> board.enter("Ann", 0)
            >>> board.enter("Ben", 37)
            >>> board.finish_round().went_out
            'Ann'
        """
        self._do(in_play.FinishRound(require_type(blocked, bool, "blocked")))
        return self.results[-1]

    def record_round(
        self,
        scores: Mapping[str, Score],
        bazongas: Iterable[str] | None = None,
        *,
        blocked: bool = False,
    ) -> RoundResult:
        """Finish the round in play with everybody's score at once, in place of any entries.

        Args:
            scores: For each player, the points of the hand, the ``Hand`` itself, or an ``Entry``.
                Whoever went out scores 0.
            bazongas: The players who never went down. The board adds any penalty itself. By
                default they are those who were entered as Bazonga.
            blocked: Whether the round ended with nobody out.

        Returns:
            The result of the round.

        Raises:
            RuleError: If the round cannot have ended so, or the game is over. The error lists
                every fault.

        Example:
            >>> board = Scoreboard(["Ann", "Ben", "Cy"])
            >>> board.record_round({"Ann": 0, "Ben": Hand("K 7 2"), "Cy": 85}, ["Cy"]).scores
            {'Ann': 0, 'Ben': 37, 'Cy': 85}
        """
        entries = as_entries(scores, self.players)
        change = in_play.RecordRound(
            scores={name: entry.score for name, entry in entries.items()},
            bazongas=marked_players(entries, bazongas, self._state.entered_bazongas, self.players),
            blocked=require_type(blocked, bool, "blocked"),
        )
        self._do(change)
        return self.results[-1]

    # The score

    @property
    def results(self) -> tuple[RoundResult, ...]:
        """The finished rounds, in order."""
        return self._state.results

    @property
    def adjustments(self) -> tuple[Adjustment, ...]:
        """The points that ``adjust`` and ``join`` added to totals, in order."""
        return self._state.adjustments

    @property
    def totals(self) -> Mapping[str, int]:
        """Each player's total, with penalties, extras and adjustments."""
        return self._state.totals

    @property
    def standings(self) -> tuple[Standing, ...]:
        """The players from the lowest total to the highest.

        Players who left come last. Once the game is over, a player who joined but never finished
        a round comes after everyone at the table who did.
        """
        return standings_of(self._state)

    @property
    def leaders(self) -> tuple[str, ...]:
        """The players in first place. There are several if their totals are equal."""
        return leaders_among(self.standings)

    @property
    def is_over(self) -> bool:
        """Whether every round has been played, or the game was ended early."""
        return self._state.is_over

    @property
    def ended_early(self) -> bool:
        """Whether ``end_early`` ended the game."""
        return self._state.ended_early

    @property
    def winners(self) -> tuple[str, ...]:
        """The leaders once the game is over. Until then it is empty."""
        return self.leaders if self.is_over else ()

    def adjust(self, player: str, points: int, reason: str | None = "") -> None:
        """Add points to a player's total, for something that the rules do not cover.

        Args:
            player: Whose total to change.
            points: The points to add. A negative number takes points off.
            reason: Why, in your own words.

        Raises:
            RuleError: If there is no such player, the points are over a billion either way, or
                the reason is over 500 characters long or is not valid Unicode.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> board.adjust("Ann", -10, "out in one turn")
            >>> board.totals
            {'Ann': -10, 'Ben': 0}
        """
        player = self._find(player)
        points = require_int(points, "points")
        reason = "" if reason is None else require_unicode(reason, "reason", player)
        self._do(game.Adjust(player, points, reason))

    def end_early(self) -> None:
        """End the game now, so that the leaders win.

        The round in play is abandoned, with its buys and any entries.

        Raises:
            RuleError: If no round has been finished, the game is already over, or every score of
                the round in play is entered, so that it only needs to be finished.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> result = board.record_round({"Ann": 0, "Ben": 37})
            >>> board.end_early()
            >>> board.winners
            ('Ann',)
        """
        if self.entered and not self.waiting_for:
            raise RuleError.of(
                Code.SCORES_ENTERED,
                "Every score of round {round} is entered. Before ending the game, finish the "
                "round, or clear its entries.",
                round=self.round_number,
            )
        self._do(game.EndEarly())

    def rematch(self) -> Scoreboard:
        """Start another game for the players at the table.

        Returns:
            A new board with the same rules and occasion. Whoever was due to deal deals first.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> result = board.record_round({"Ann": 0, "Ben": 37})
            >>> board.rematch().dealer
            'Ben'
        """
        dealer = self._state.seats.dealer
        return Scoreboard(self.seated, self.rules, dealer=dealer, occasion=self.occasion)

    # Mending mistakes

    def correct_score(
        self, number: int, player: str, score: Score, bazonga: bool | None = None
    ) -> RoundResult:
        """Change one player's score in a finished round.

        Args:
            number: The round, counting from 1.
            player: Whose score to change.
            score: The points of the hand, the ``Hand`` itself, or an ``Entry``.
            bazonga: Whether the player was Bazonga. By default a Bazonga stays one, and a marked
                ``Entry`` makes the player one. ``False`` removes the mark in any case.

        Returns:
            The new result of that round.

        Raises:
            RuleError: If that round is not finished, the player did not play it, or the new
                score is impossible. To change who went out, use ``correct_round``.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> result = board.record_round({"Ann": 0, "Ben": 85}, ["Ben"])
            >>> result = board.correct_score(1, "Ben", 95)
            >>> result.scores, result.bazongas
            ({'Ann': 0, 'Ben': 95}, ('Ben',))
        """
        number = require_int(number, "A round's number")
        if bazonga is not None:
            require_type(bazonga, bool, "bazonga")
        elif is_marked(score):
            bazonga = True
        self._do(
            corrections.CorrectScore(number, self._find(player), as_score(player, score), bazonga)
        )
        return self.results[number - 1]

    def correct_round(
        self,
        number: int,
        scores: Mapping[str, Score] = _NO_SCORES,
        bazongas: Iterable[str] | None = None,
        *,
        blocked: bool | None = None,
        buys: Mapping[str, int] | None = None,
    ) -> RoundResult:
        """Change several things in a finished round at once. Whatever is left out stays as it is.

        Args:
            number: The round, counting from 1.
            scores: The new scores, as for ``record_round``.
            bazongas: Everyone who never went down. By default each Bazonga stays one, unless they
                now went out.
            blocked: Whether the round ended with nobody out. By default a blocked round stays
                blocked, unless someone now went out.
            buys: How often some players bought in that round.

        Returns:
            The new result of that round.

        Raises:
            RuleError: If that round is not finished, it cannot have ended so, or a player would
                have too many buys.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> result = board.record_round({"Ann": 0, "Ben": 37})
            >>> board.correct_round(1, {"Ann": 37, "Ben": 0}).went_out
            'Ben'
        """
        number = require_int(number, "A round's number")
        entries = as_entries(scores, self.players)
        old = finished_round(self._state, number)
        points = {**old.points, **{name: entry.score for name, entry in entries.items()}}
        if blocked is None:
            blocked = old.blocked and all(points.values())
        change = corrections.CorrectRound(
            number,
            scores=points,
            bazongas=marked_players(entries, bazongas, old.bazongas, self.players),
            blocked=require_type(blocked, bool, "blocked"),
            buys=None if buys is None else {**old.buys, **as_buys(buys, self.players)},
        )
        self._do(change)
        return self.results[number - 1]

    def undo_round(self, *, keep_scores: bool = False) -> RoundResult:
        """Put the last finished round back in play. Every buy and adjustment stays.

        Args:
            keep_scores: Whether the points and Bazongas of that round become its entries. By
                default the round starts with no entries.

        Returns:
            The result that the round had.

        Raises:
            RuleError: If no round is finished, someone has joined, left or moved since, or scores
                are entered for the next round. ``correct_round`` works in the last two cases.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> result = board.record_round({"Ann": 0, "Ben": 37})
            >>> result = board.undo_round(keep_scores=True)
            >>> board.round_number, board.entered["Ben"]
            (1, Entry(score=37, bazonga=False))
        """
        results = self.results
        change = corrections.UndoRound(require_type(keep_scores, bool, "keep_scores"))
        change.apply(self._state)  # its refusals come first, as clearing entries cannot cure them
        if self.entered:
            raise RuleError.of(
                Code.SCORES_ENTERED,
                # Translators: correct_round is the call that corrects a round. Leave its name out.
                "Round {last} cannot be reopened, because scores are entered for round {round}. "
                "Clear those entries first, or mend the round with correct_round.",
                last=len(results),
                round=self.round_number,
            )
        self._do(change)
        return results[-1]

    @property
    def history(self) -> tuple[Action, ...]:
        """The actions that can be undone, the oldest first. The board keeps the last 500."""
        return tuple(step.action for step in self._history.past)

    @property
    def can_undo(self) -> bool:
        """Whether there is an action to undo."""
        return bool(self._history.past)

    @property
    def can_redo(self) -> bool:
        """Whether there is an action to redo. Any new action clears those that were undone."""
        return bool(self._history.future)

    def undo(self) -> Action:
        """Take back the latest action, whatever its kind.

        Returns:
            The action that was taken back.

        Raises:
            RuleError: If there is nothing to undo.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> board.record_buy("Ben")
            >>> print(board.undo())
            Ben bought in round 1.
        """
        self._history = self._history.undone()
        return self._history.future[0].action

    def redo(self) -> Action:
        """Repeat the action that was last undone.

        Returns:
            That action.

        Raises:
            RuleError: If there is nothing to redo.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> board.record_buy("Ben")
            >>> board.undo() == board.redo()
            True
        """
        self._history = self._history.redone()
        return self._history.past[-1].action

    # Several screens

    @property
    def stamp(self) -> str:
        """A short text that tells one state of the board from another, like an HTTP ETag.

        It differs whenever the board differs, or what undo or redo would do. It is the same in
        any process that loads the board with its history.
        """
        return stamp_of(self._history)

    def expect(
        self,
        stamp: str | None = None,
        round: int | None = None,
        *,
        entered: Mapping[str, Entry | EntryData | None] | None = None,
    ) -> None:
        """Check that the board is still as a screen last saw it. Only what is given is checked.

        Before an entry, check the round and that player's entry. Several phones can then enter
        different players at once, and none overwrites another unseen. Before an undo or a redo,
        check the stamp.

        Args:
            stamp: The ``stamp`` that the screen saw.
            round: The round that the screen saw in play.
            entered: For some players, the entry that the screen showed: ``None``, an ``Entry``, or
                the player's item in ``to_dict()["entered"]``.

        Raises:
            RuleError: If any of them no longer holds. The code is ``stale_version``.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> board.enter("Ben", 85, bazonga=True)
            >>> board.expect(round=1, entered={"Ann": None})
            >>> board.expect(round=1, entered={"Ben": None})
            Traceback (most recent call last):
            bazonga.RuleError: Ben already has 85B.
        """
        if stamp is not None:
            require_type(stamp, str, "stamp")
        if round is not None:
            round = require_int(round, "round")
        if round not in (None, self.round_number):
            raise RuleError.of(Code.STALE_VERSION, "Round {round} is not in play now.", round=round)
        if entered is not None:
            seen = by_player(entered, self.players, "entered", "entry")
            RuleError.raise_if_any(stale_entry_violations(self._state, seen))
        if stamp is not None and stamp != self.stamp:
            raise RuleError.of(
                Code.STALE_VERSION, "The score has just changed. Check it, and try again."
            )

    # Copies, data and files

    def copy(self) -> Self:
        """Copy the board.

        Returns:
            An independent board with the same score and history.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> board.copy().record_buy("Ben")
            >>> board.buys_left("Ben")
            6
        """
        kind = type(self)
        twin = object.__new__(kind)
        twin._history = self._history  # which is frozen, and so can be shared
        if kind is not Scoreboard:
            twin._set_own_attributes(self._own_attributes())
        return twin

    def text(self, language: str = "en") -> str:
        """Show the round in play and the standings. ``print(board)`` shows them in English.

        Args:
            language: One of ``LANGUAGES``.

        Returns:
            A sentence and a small table, as plain text.

        Raises:
            RuleError: If there is no such language.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> result = board.record_round({"Ann": 0, "Ben": 37})
            >>> print(board)
            Round 2 is one set of four, dealt by Ben: waiting for the scores of Ann and Ben.
            <BLANKLINE>
            Place  Player  Total  Rounds won  Bazongas  Buys left
                1  Ann         0           1         0          6
                2  Ben        37           0         0          6
        """
        return board_text(self._state, language)

    def to_dict(self, language: str = "en") -> ScoreboardData:
        """Give all that a screen shows, as plain data. To save a board, use ``to_json``.

        Args:
            language: The language of the sentences, one of ``LANGUAGES``.

        Returns:
            A dictionary that ``json.dumps`` accepts.

        Raises:
            RuleError: If there is no such language.

        Example:
            >>> Scoreboard(["Ann", "Ben"]).to_dict()["prompt"]
            'Round 1 is two sets of three, dealt by Ann: waiting for the scores of Ann and Ben.'
        """
        return screen_data(self._history, language)

    def to_records(self) -> list[ScoreRecordData]:
        """Give the finished rounds as rows, which ``pandas.DataFrame`` accepts.

        Returns:
            A flat dictionary for each player in each round.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> result = board.record_round({"Ann": 0, "Ben": 37})
            >>> [(row["round"], row["player"], row["total"]) for row in board.to_records()]
            [(1, 'Ann', 0), (1, 'Ben', 37)]
        """
        return records_of(self._state)

    def to_json(self, *, history: bool = True) -> str:
        """Write the whole board as JSON, which this and every later release can read.

        Args:
            history: Whether to keep what can be undone and redone.

        Returns:
            The JSON text.

        Raises:
            BazongaError: If the text would be too large to load again.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> board.record_buy("Ben")
            >>> Scoreboard.from_json(board.to_json()).can_undo
            True
        """
        require_type(history, bool, "history")
        kept = self._history if history else History(self._state)
        return dump(write_with_history(kept), indent=2)

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Read a board that ``to_json`` wrote. Each round is checked as if it were new.

        Args:
            text: The JSON text.

        Returns:
            The board, with its history if that was saved.

        Raises:
            ParseError: If the text is not a saved board, or is over 1 MB.
            RuleError: If it describes a game that cannot have happened.

        Example:
            >>> board = Scoreboard(["Ann", "Ben"])
            >>> Scoreboard.from_json(board.to_json()) == board
            True
        """
        return cls._with_history(read_with_history(parse(text)))

    def save(self, path: FilePath, *, history: bool = True) -> None:
        """Write the text of ``to_json`` to a file. If that fails, the old file stays as it was.

        Args:
            path: The file to create or replace.
            history: Whether to keep what can be undone and redone.

        Raises:
            OSError: If the file cannot be written.
            BazongaError: If the board would be too large to load again.
        """
        replace_text(path, self.to_json(history=history) + "\n")

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Read a board from a file that ``save`` wrote.

        Args:
            path: The file.

        Returns:
            The board, with its history if that was saved.

        Raises:
            ParseError: If the file cannot be read, or is not a saved board. For a missing file,
                the error is a ``FileNotFoundError`` too.
            RuleError: If it describes a game that cannot have happened.
        """
        return cls.from_json(read_text(path))

    def __eq__(self, other: object) -> bool:
        return self._state == other._state if isinstance(other, Scoreboard) else NotImplemented

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        rounds = say("{count:rounds}", count=len(self.results))
        return f"<{type(self).__name__} after {rounds}: {self.totals}>"

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        twin = self._with_history(self._history)
        memo[id(self)] = twin
        twin._set_own_attributes(copy.deepcopy(self._own_attributes(), memo))
        return twin

    def __getstate__(self) -> tuple[dict[str, object], dict[str, object]]:
        # The saved form does not depend on private classes, so it opens in later releases.
        return write_with_history(self._history, limit=None), self._own_attributes()

    def __setstate__(self, state: tuple[dict[str, object], dict[str, object]]) -> None:
        document, attributes = state
        self._history = read_with_history(Node(document), limit=None)
        self._set_own_attributes(attributes)

    def _repr_html_(self) -> str:
        return notebook_html(self._state)

    @classmethod
    def _with_history(cls, history: History) -> Self:
        """Make a board without calling ``__init__``, whose arguments a subclass may change."""
        board = object.__new__(cls)
        board._history = history
        return board

    def _own_attributes(self) -> dict[str, object]:
        """Collect the attributes that a subclass has added, in its dictionary or in slots."""
        if type(self) is Scoreboard:
            return {}
        slots = inspect.getmembers(type(self), inspect.ismemberdescriptor)
        names = [name for name, _ in slots if name != "_history" and hasattr(self, name)]
        return getattr(self, "__dict__", {}) | {name: getattr(self, name) for name in names}

    def _set_own_attributes(self, attributes: Mapping[str, object]) -> None:
        for name, value in attributes.items():
            object.__setattr__(self, name, value)

    @property
    def _state(self) -> BoardState:
        return self._history.state

    def _do(self, change: Change) -> None:
        self._history = self._history.after(change)

    def _find(self, name: str) -> str:
        return spelling_of(name, self.players)


# For the parts of the library above the board, which work with its frozen state and history.


def history_of(board: Scoreboard) -> History:
    """Get the state that a board is in, with its steps."""
    return require_type(board, Scoreboard, "board")._history


def state_of(board: Scoreboard) -> BoardState:
    """Get the state that a board is in."""
    return history_of(board).state


def board_with(history: History) -> Scoreboard:
    """Make a board with this history."""
    return Scoreboard._with_history(history)


def board_of(state: BoardState) -> Scoreboard:
    """Make a board in this state, without any history."""
    return board_with(History(state))
