"""A player's options, ranked, each with what it costs and why."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import evolve, field, frozen

from bazonga._words.phrase import Phrase, say
from bazonga.errors import Code, RuleError, translate
from bazonga.errors.checks import require_type
from bazonga.play.bots.prospects import pass_or_buy
from bazonga.play.coach.buy_reasons import reasons_to_buy, reasons_to_pass
from bazonga.play.coach.descriptions import Narrator
from bazonga.play.coach.reasons import CLOSE, CLOSE_TO_BEST, CLOSE_TO_NEXT, ESTIMATE, Reason, reason
from bazonga.play.coach.turn_reasons import (
    reasons_against,
    reasons_for,
    reasons_to_go_out,
    reasons_to_wait,
)
from bazonga.play.coach.turns import Analysis, Turn
from bazonga.play.moves import BUY, Discard, GoDown, LayMeld, Move
from bazonga.play.referee.position import Phase
from bazonga.play.referee.view import View
from bazonga.scoreboard.state import GAME_OVER
from bazonga.types import AdviceData, OptionData

_GROUPS_SHOWN = 4


@frozen
class Option:
    """One way to play, as ``Advice.options`` lists them.

    Args:
        moves: The rest of the turn, without suits. For a discard on offer it is ``(Buy(),)``, or
            ``()`` for not buying.
        cost: How many points worse than the best option this one is expected to be.
        reasons: What speaks for the option if it is the best, and otherwise what speaks against it.
    """

    #: The rest of the turn, without suits. For a discard on offer, ``(Buy(),)`` or ``()``.
    moves: tuple[Move, ...]
    #: The points by which it is expected to reduce the player's lead over the average rival,
    #: compared with the best option. It is 0 for the best, and never negative.
    cost: float
    #: What speaks for it if it is the best, and otherwise what speaks against it.
    reasons: tuple[Reason, ...]

    def to_dict(self, language: str = "en") -> OptionData:
        """Give the option as plain data.

        Args:
            language: The language of the reasons, one of ``LANGUAGES``.

        Returns:
            The ``moves``, the ``cost`` and the ``reasons``, ready for JSON.

        Raises:
            RuleError: If there is no such language.
        """
        return {
            "moves": [move.to_dict() for move in self.moves],
            "cost": self.cost,
            "reasons": [reason.to_dict(language) for reason in self.reasons],
        }


@frozen
class Advice:
    """What a player can sensibly do now. ``advise`` and ``advise_hand`` make it."""

    #: The options, best first.
    options: tuple[Option, ...]
    _narrator: Narrator = field(default=Narrator(), eq=False, repr=False)

    @property
    def best(self) -> Option:
        """The first option, which is what ``ExpertBot`` would do."""
        return self.options[0]

    def text(self, language: str = "en") -> str:
        """Put the advice into words for the player.

        Args:
            language: One of ``LANGUAGES``.

        Returns:
            The best option and up to three others, each with its reasons. Options that are alike
            and about equally good count as one. If the best option keeps the contract or a set in
            the hand, an option that lays it is always among those shown.

        Raises:
            RuleError: If there is no such language.
        """
        groups = _shown_groups(self.options)
        # Where the close options are all in the best one's group, its last line says so already.
        is_close = len(groups) > 1 and groups[1][0].cost < CLOSE
        unsaid = {CLOSE_TO_BEST} if is_close else {CLOSE_TO_BEST, CLOSE_TO_NEXT}
        lines = []
        for first, *alike in groups:
            moves = self._narrator.paragraph(first.moves, language)
            heading = say("Best: {moves}", moves=moves)
            if first is not self.best:
                # Translators: The moves are whole sentences. The points are lost against the best.
                heading = say("{cost:.1f} points behind: {moves}", cost=first.cost, moves=moves)
            notes = [each.text(language) for each in first.reasons if each not in unsaid]
            notes += [
                translate(each, language) for each in self.__alternatives(first, alike, language)
            ]
            lines += [translate(heading, language), *(f"  {note}" for note in notes)]
            if first is self.best:
                unsaid.update(first.reasons)
        return "\n".join(lines)

    def to_dict(self, language: str = "en") -> AdviceData:
        """Give the advice as plain data.

        Args:
            language: The language of the sentences, one of ``LANGUAGES``.

        Returns:
            All the ``options``, and the ``text``, ready for JSON.

        Raises:
            RuleError: If there is no such language.
        """
        options = [option.to_dict(language) for option in self.options]
        return {"options": options, "text": self.text(language)}

    def __str__(self) -> str:
        return self.text()

    def __alternatives(self, first: Option, alike: list[Option], language: str) -> Iterator[Phrase]:
        """The lines for the rest of a group. Those that differ only in the discard share one."""
        discards = []
        for option in alike:
            if option.moves[:-1] == first.moves[:-1] and isinstance(
                last := option.moves[-1], Discard
            ):
                discards.append(str(last.card))
            else:
                moves = self._narrator.paragraph(option.moves, language)
                yield say("About the same: {moves}", moves=moves)
        if discards:
            yield say("Discarding {cards:a,or} instead makes little difference.", cards=discards)


def advise(view: View) -> Advice:
    """Rank the options of a player who has drawn, or who may buy, and give the reasons.

    The advice uses only what the player can see. At a real table, where there is no view, use
    ``advise_hand``.

    Args:
        view: The player's view, from ``Game.view``.

    Returns:
        An ``Advice``. Its best option is what ``ExpertBot`` would do.

    Raises:
        RuleError: If the player has nothing to decide now.

    Example:
        >>> game = Game(["Ann", "Ben"], seed=7)
        >>> _ = game.apply("Ben", Draw())
        >>> view = game.view("Ben")
        >>> advise(view).best.moves[0] == ExpertBot().choose(view)
        True
    """
    if require_type(view, View, "view").phase is Phase.OVER:
        raise RuleError([GAME_OVER])
    if not view.can_buy:
        if view.player != view.turn:
            sentence = say("There is nothing to advise on: it is the turn of {player}.")
            raise RuleError.of(Code.NOT_YOUR_TURN, sentence, player=view.turn)
        if view.phase is Phase.DRAW:
            sentence = say("There is nothing to advise on until {player} has drawn.")
            raise RuleError.of(Code.MUST_DRAW, sentence, player=view.turn)
    return advice_from(Analysis(view))


def advice_from(analysis: Analysis) -> Advice:
    """The advice for the analysed view, in which the player has drawn or may buy."""
    view = analysis.outlook.view
    options = _buy_options(analysis) if view.can_buy else _turn_options(analysis)
    return Advice(_with_close_calls(options), Narrator.of(view))


def _turn_options(analysis: Analysis) -> list[Option]:
    turns = analysis.sensible_turns()
    if turns[0].goes_out:
        return [Option(turns[0].moves, 0.0, tuple(reasons_to_go_out(analysis.outlook.view)))]
    if len(turns) == 1:
        forced = reason("forced", say("There is no other sensible play."))
        return [Option(turns[0].moves, 0.0, (forced,))]

    ranked = sorted(zip(turns, analysis.costs(turns), strict=True), key=lambda pair: pair[1])
    best, *others = (turn.ending for turn, _ in ranked)
    against = [[], *reasons_against(analysis, best, others)]
    options = [
        Option(turn.moves, cost, tuple(reasons))
        for (turn, cost), reasons in zip(ranked, against, strict=True)
    ]

    # The best option is compared only with the options that the text shows.
    endings = {turn.moves: turn.ending for turn in turns}
    shown = [endings[group[0].moves] for group in _shown_groups(options)[1:]]
    reasons = reasons_for(analysis, best, shown)
    if held_back := _held_back(options):
        option, move = held_back
        reasons[:0] = reasons_to_wait(analysis, best, endings[option.moves], move, option.cost)
    return [evolve(options[0], reasons=tuple(dict.fromkeys(reasons))), *options[1:]]


def _buy_options(analysis: Analysis) -> list[Option]:
    rank = analysis.outlook.view.discards[-1].rank
    passed, bought = pass_or_buy(analysis.outlook.now, rank)
    if analysis.wants_to_buy():
        turns, reasons = [Turn((BUY,), bought), Turn((), passed)], reasons_to_buy(analysis, rank)
    else:
        turns, reasons = [Turn((), passed), Turn((BUY,), bought)], reasons_to_pass(analysis, rank)
    # With only two options, what speaks for the one speaks against the other.
    shared, costs = tuple(reasons), analysis.costs(turns)
    return [Option(turn.moves, cost, shared) for turn, cost in zip(turns, costs, strict=True)]


def _with_close_calls(options: Sequence[Option]) -> tuple[Option, ...]:
    """The options with the close calls marked, and with at least one reason each."""
    close = [CLOSE_TO_BEST for option in options[1:] if option.cost < CLOSE]
    marks = [CLOSE_TO_NEXT, *close] if close else []
    return tuple(
        Option(each.moves, each.cost, (*marks[place : place + 1], *each.reasons) or (ESTIMATE,))
        for place, each in enumerate(options)
    )


def _held_back(options: Sequence[Option]) -> tuple[Option, GoDown | LayMeld] | None:
    """The cheapest option that lays a contract or a set where the best discards, and that move."""
    opening = options[0].moves[:-1]
    for option in options[1:]:
        if option.moves[: len(opening)] == opening and len(option.moves) > len(opening):
            move = option.moves[len(opening)]
            if isinstance(move, GoDown | LayMeld):
                return option, move
    return None


def _shown_groups(options: Sequence[Option]) -> list[list[Option]]:
    """The options that the text shows, best first, in groups of those that are about equal.

    An option joins a group if it has the same kinds of move as the group's first option, and
    costs less than a point more.
    """
    groups: list[list[Option]] = []
    latest: dict[tuple[type, ...], list[Option]] = {}
    for option in options:
        kinds = tuple(map(type, option.moves))
        if kinds in latest and round(option.cost - latest[kinds][0].cost, 1) < CLOSE:
            latest[kinds].append(option)
        else:
            latest[kinds] = [option]
            groups.append(latest[kinds])
    shown = groups[:_GROUPS_SHOWN]
    if held_back := _held_back(options):
        laying = next(group for group in groups if held_back[0] in group)
        if laying not in shown:
            shown[-1] = laying
    return shown
