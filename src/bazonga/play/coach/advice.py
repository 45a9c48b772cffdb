"""A player's options, ranked, each with what it costs and why."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import evolve, field, frozen

from bazonga._words.phrase import Phrase, say
from bazonga.errors import Code, RuleError, translate
from bazonga.errors.checks import require_type
from bazonga.play.bots.prospects import pass_or_buy
from bazonga.play.coach.buy_reasons import (
    reason_against_buying,
    reason_against_passing,
    reasons_to_buy,
    reasons_to_pass,
)
from bazonga.play.coach.descriptions import Narrator
from bazonga.play.coach.reasons import CLOSE, CLOSE_TO_BEST, CLOSE_TO_NEXT, Reason, reason
from bazonga.play.coach.turn_reasons import (
    last_reason_for,
    reasons_against,
    reasons_for,
    reasons_to_go_out,
    reasons_to_wait,
    risks_of_waiting,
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
        reasons: What speaks against the option. For the best, what speaks for it, and its risks.
    """

    #: The rest of the turn, without suits. For a discard on offer, ``(Buy(),)`` or ``()``.
    moves: tuple[Move, ...]
    #: The points by which it is expected to reduce the player's lead over the average rival,
    #: compared with the best option. It is 0 for the best, and never negative.
    cost: float
    #: What speaks against it. For the best option, what speaks for it, and its risks.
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
    _narrator: Narrator = field(eq=False, repr=False)

    @property
    def best(self) -> Option:
        """The first option."""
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
        # A heading says how close its option is, and so does the line for the rest of a group.
        said = {CLOSE_TO_BEST}
        if len(groups) == 1 or groups[1][0].cost >= CLOSE:
            said.add(CLOSE_TO_NEXT)
        lines = []
        for first, *alike in groups:
            lines.append(translate(self._heading(first, language), language))
            reasons = [each for each in first.reasons if each not in said] or first.reasons
            lines += [f"  {each.text(language)}" for each in reasons]
            for phrase in self._other_discards(first, alike):
                lines.append(f"  {translate(phrase, language)}")
            said.update(each for each in reasons if each.kind == "danger")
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

    def _heading(self, option: Option, language: str) -> Phrase:
        moves = self._narrator.option(option.moves, language)
        if option is self.best:
            # Translators: {moves} names an option, as "Discard {card}" does.
            return say("Best: {moves}.", moves=moves)
        if not option.cost:
            return say("Level with the best: {moves}.", moves=moves)
        return say("{cost:.1f} points behind the best: {moves}.", cost=option.cost, moves=moves)

    def _other_discards(self, first: Option, alike: Sequence[Option]) -> Iterator[Phrase]:
        """A line for the options that differ from the first of their group only in the discard."""
        cards = [_discard_of(each) for each in alike if each.moves[:-1] == first.moves[:-1]]
        if not cards:
            return
        phrase = say("Discarding {cards:a,or} costs about as much as discarding {card:a}.")
        if first is self.best:
            phrase = say("Discarding {cards:a,or} instead of {card:a} makes little difference.")
        yield phrase.given(cards=cards, card=_discard_of(first))


def _discard_of(option: Option) -> str:
    last = option.moves[-1]
    assert isinstance(last, Discard), "a turn ends with a discard"
    return str(last.card)


def advise(view: View) -> Advice:
    """Rank the options of a player who has drawn, or who may buy, and give the reasons.

    The advice uses only what the player can see. At a real table, where there is no view, use
    ``advise_hand``.

    Args:
        view: The player's view, from ``Game.view``.

    Returns:
        An ``Advice``. Its best option is what ``ExpertBot`` would do, except that it goes down
        where the bot would wait for a gain that rounds to 0.0.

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
    costs = analysis.ranked_turns()
    best, *others = (turn for turn, _ in costs)
    if best.goes_out:
        return [Option(best.moves, 0.0, tuple(reasons_to_go_out(analysis.outlook.view)))]
    if not others:
        forced = reason("forced", say("There is no other sensible play."))
        return [Option(best.moves, 0.0, (forced,))]

    options = [Option(best.moves, 0.0, ())]
    objections = reasons_against(analysis, best, others)
    for (turn, cost), reasons in zip(costs[1:], objections, strict=True):
        options.append(Option(turn.moves, cost, tuple(reasons)))
    options[0] = evolve(options[0], reasons=_reasons_for_best(analysis, [best, *others], options))
    return options


def _reasons_for_best(
    analysis: Analysis, turns: Sequence[Turn], options: Sequence[Option]
) -> tuple[Reason, ...]:
    """Compare the best turn with those that the text shows. If it waits, give the risks too."""
    best = turns[0]
    turn_of = {turn.moves: turn for turn in turns}
    shown = [turn_of[group[0].moves] for group in _shown_groups(options)[1:]]
    reasons = reasons_for(analysis, best, shown)
    if held_back := _held_back(options):
        option, move = held_back
        laid = turn_of[option.moves]
        reasons = [
            *reasons_to_wait(analysis, best, laid, move, option.cost),
            *risks_of_waiting(analysis, best, laid),
            *(each for each in reasons if each.kind != "points"),  # the risks give the points
        ]
    return tuple(dict.fromkeys(reasons)) or (last_reason_for(analysis, best, turns[1]),)


def _buy_options(analysis: Analysis) -> list[Option]:
    rank = analysis.outlook.view.discards[-1].rank
    passed, bought = pass_or_buy(analysis.outlook.now, rank)
    if analysis.wants_to_buy():
        best = Turn((BUY,), bought)
        other = Turn((), passed)
        reasons = reasons_to_buy(analysis, rank)
        objection = reason_against_passing(analysis, rank)
    else:
        best = Turn((), passed)
        other = Turn((BUY,), bought)
        reasons = reasons_to_pass(analysis, rank)
        objection = reason_against_buying(analysis)
    _, cost = analysis.costs([best, other])
    return [Option(best.moves, 0.0, tuple(reasons)), Option(other.moves, cost, (objection,))]


def _with_close_calls(options: Sequence[Option]) -> tuple[Option, ...]:
    """The options, with a first reason that says so on those that are too close to call."""
    best, *others = options
    if others and others[0].cost < CLOSE:
        best = evolve(best, reasons=(CLOSE_TO_NEXT, *best.reasons))
    marked = [best]
    for option in others:
        if option.cost < CLOSE:
            marked.append(evolve(option, reasons=(CLOSE_TO_BEST, *option.reasons)))
        else:
            marked.append(option)
    return tuple(marked)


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
    costs less than a point more. The option that lays what the best holds back is always shown.
    """
    laying, _ = _held_back(options) or (None, None)
    groups: list[list[Option]] = []
    latest: dict[tuple[type, ...], list[Option]] = {}
    for option in options:
        kinds = tuple(map(type, option.moves))
        group = latest.get(kinds)
        if group and option is not laying and round(option.cost - group[0].cost, 1) < CLOSE:
            group.append(option)
        else:
            latest[kinds] = [option]
            groups.append(latest[kinds])
    shown = groups[:_GROUPS_SHOWN]
    for group in groups[_GROUPS_SHOWN:]:
        if group[0] is laying:
            shown[-1] = group
    return shown
