"""Adding a game up, with its cells as points for each round or as running totals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from enum import Enum, auto
from itertools import pairwise

from bazonga._words.phrase import Phrase, say
from bazonga.cards.hand import Hand
from bazonga.errors import Code, RuleError
from bazonga.rules.buys import remaining_buys
from bazonga.rules.house_rules import STANDARD, Rules
from bazonga.rules.players import count_violations
from bazonga.rules.scorers import penalty
from bazonga.scoreboard.results import RoundResult, checked_result, extras_of, points_of
from bazonga.scoreboard.state import BoardState, Seats
from bazonga.sheets.cells import Cell
from bazonga.sheets.cures import running_argument
from bazonga.sheets.reading.ledger import MAX_FAULTS, Finding, Ledger
from bazonga.sheets.reading.sheet import Round, Sheet
from bazonga.sheets.reading.totals import Totals
from bazonga.sheets.scores import how_to_write
from bazonga.sheets.vocabulary.kinds import SUMS, Heading, Word

# Columns that only rise are no coincidence after so many rounds, or so many rises in all.
_SURE_ROUNDS = 4
_SURE_RISES = 5


class Meaning(Enum):
    """What the numbers in the cells are."""

    PER_ROUND = auto()
    RUNNING = auto()
    RUNNING_POINTS_ONLY = auto()  # without what the house rules add


def add_up(sheet: Sheet, rules: Rules, running: bool | None, ledger: Ledger) -> BoardState | None:
    """The game, if just one meaning of its cells fits. Otherwise the ledger gets the faults."""
    _find_open_buys(sheet, rules)
    chosen = _as_running(sheet, rules) if running else _Pass(sheet, rules, Meaning.PER_ROUND)
    if running is None and _may_be_running(sheet):
        chosen = _choose(chosen, sheet, rules)
    state = None if chosen.ledger.faults or ledger.faults else chosen.state()
    ledger.absorb(chosen.ledger)
    return None if ledger.faults else state


def _find_open_buys(sheet: Sheet, rules: Rules) -> None:
    """Find the buys of the round in play, which cost nothing yet. An Extras row shows them."""
    for name in sheet.players:
        if not any(name in each.cells for each in sheet.rounds):
            sheet.open_buys[name] = sheet.buys[name]
    is_over = sheet.is_ended_early or len(sheet.rounds) == len(rules.rounds)
    for _, name, written, _, _ in sheet.figures_of(Heading.EXTRAS):
        if rules.buy_cost and not is_over and name not in sheet.open_buys:
            outs = sum(name in each.cells and each.cells[name].is_out for each in sheet.rounds)
            paid = (written + outs * rules.out_bonus) // rules.buy_cost
            dated = sum(each.buys.get(name, 0) for each in sheet.rounds)
            if dated <= paid <= sheet.buys[name]:
                sheet.open_buys[name] = sheet.buys[name] - paid


def _may_be_running(sheet: Sheet) -> bool:
    cells = (cell for each in sheet.rounds for cell in each.cells.values())
    return len(sheet.rounds) > 1 and not any(
        cell.score and (cell.points is None or cell.running is not None or "+" in cell.text)
        for cell in cells
    )


def _choose(per_round: _Pass, sheet: Sheet, rules: Rules) -> _Pass:
    """The pass that the sheet means. A doubt about that is a fault of the one returned."""
    is_valid = not per_round.ledger.faults
    if is_valid and (sheet.has_totals or _stands_still(sheet.rounds)):
        return per_round
    has_zeros = _has_a_zero_after_a_score(sheet)
    rises = _rises(sheet)
    # Where totals stand beside the scores, those are the ones that a note speaks of.
    is_told = sheet.speaks_of_running_totals and not sheet.figures_of(*SUMS)
    if is_valid and has_zeros and not (rises or sheet.figures or is_told) and rules == STANDARD:
        return per_round  # nothing could have made a running total fall
    running = _as_running(sheet, rules)
    if not is_valid and (sheet.has_totals or not has_zeros):
        return min(per_round, running, key=_Pass.broken_rules)

    # A 0 after a score is how points are written, so it takes a long game to put those in doubt.
    is_long = len(sheet.rounds) >= _SURE_ROUNDS
    only_rises = rises >= _SURE_RISES or (is_long and rises > 0)
    fits = not running.broken_rules() and (is_long or not has_zeros)
    if (fits or only_rises or is_told) and (not is_valid or running.results != per_round.results):
        sentence = say(
            "the scores could be running totals, or points for each round. Pass {argument} if "
            "they are running totals, or {other} to add them up. A Total row settles it too.",
            argument=running_argument(True),
            other=running_argument(False),
        )
        per_round.ledger.refuse(Code.ASSUMED, sheet.rounds[0].line, sentence)
    return per_round


def _written(sheet: Sheet, name: str) -> list[Cell]:
    return [each.cells[name] for each in sheet.rounds if name in each.cells]


def _has_a_zero_after_a_score(sheet: Sheet) -> bool:
    return any(
        above.points and cell.points == 0 and Word.OUT not in cell.says
        for name in sheet.players
        for above, cell in pairwise(_written(sheet, name))
    )


def _rises(sheet: Sheet) -> int:
    """How often a column rises, zeros aside. It is 0 unless the columns only rise."""
    count = 0
    for name in sheet.players:
        for above, below in pairwise(cell.points for cell in _written(sheet, name) if cell.points):
            if below <= above:
                return 0
            count += 1
    return count


def _as_running(sheet: Sheet, rules: Rules) -> _Pass:
    """The pass over running totals, which may or may not include what the house rules add."""
    with_all = _Pass(sheet, rules, Meaning.RUNNING)
    if rules == STANDARD:
        return with_all
    points_only = _Pass(sheet, rules, Meaning.RUNNING_POINTS_ONLY)
    if with_all.ledger.faults or points_only.ledger.faults:
        return min(with_all, points_only, key=lambda each: len(each.ledger.faults))
    if with_all.results != points_only.results:
        sentence = say(
            "the running totals may or may not include what the house rules add and take off. "
            "Add a Total row with the final totals."
        )
        with_all.ledger.refuse(Code.ASSUMED, sheet.rounds[0].line, sentence)
    return with_all


class _Pass:
    """One pass down the sheet, under one meaning. It goes on past a fault, to find the others."""

    def __init__(self, sheet: Sheet, rules: Rules, meaning: Meaning) -> None:
        self.ledger: Ledger = Ledger()
        self.results: list[RoundResult] = []
        self._sheet = sheet
        self._rules = rules
        self._meaning = meaning
        self._is_running = meaning is not Meaning.PER_ROUND
        self._totals = Totals(sheet, rules, self.ledger, self._is_running)
        self._left = {name: remaining_buys(sheet.buys[name], rules) for name in sheet.players}
        self._dealer = sheet.players[0]

        rounds = list(sheet.rounds)
        while self._is_running and _stands_still(rounds):
            rounds.pop()
        self._latest = {name: each.number for each in rounds for name in each.cells}
        self._undated = sheet.buys - sheet.open_buys
        for each in rounds:
            self._undated.subtract(each.buys)
        for each in rounds:
            self._totals.begin_round(each)
            self._play(each)
            if len(self.ledger.faults) >= MAX_FAULTS:
                return
        self._totals.finish(len(rounds))

    def broken_rules(self) -> int:
        """How many of its faults are more than a doubt."""
        return sum(each.code is not Code.ASSUMED for each in self.ledger.faults)

    def _play(self, round: Round) -> None:
        rules = self._rules
        buys = Counter(round.buys)
        for name in round.cells:
            if self._latest[name] == round.number:
                buys[name] += self._undated[name]
        scores = self._scores(round, buys)
        dealer = self._next_dealer(round.dealer, round.cells)
        self._dealer = _after(dealer, list(round.cells))
        unknown = [name for name in round.cells if name not in scores]
        try:
            RuleError.raise_if_any(count_violations(len(round.cells), rules))
            result = checked_result(
                round.number,
                list(round.cells),
                dealer,
                rules,
                scores=scores,
                bazongas=sorted(round.bazongas),
                blocked=round.is_blocked,
                buys=buys,
                buys_left=self._left,
            )
        except RuleError as error:
            for each in error.violations:
                if each.player not in unknown:  # their fault has been told
                    line = round.cells[each.player].line if each.player else round.line
                    finding = Finding(each.code, line, each, round.number, self._is_running)
                    self.ledger.faults.append(finding)
            points = {name: points_of(score, rules) for name, score in scores.items()}
            self._totals.add_faulty(points, unknown)
        else:
            self.results.append(result)
            self._totals.add(result)

    def _next_dealer(self, named: str | None, seated: Collection[str]) -> str:
        """The dealer whom the sheet names, or else the next player in turn who is at the table."""
        if named or self._dealer in seated:
            return named or self._dealer
        players = self._sheet.players
        start = players.index(self._dealer)
        return next((name for name in (*players[start:], *players) if name in seated), self._dealer)

    def _scores(self, round: Round, buys: Mapping[str, int]) -> dict[str, int | Hand]:
        """Each score that can be read. A cross or the only blank goes out, if nobody has 0."""
        scores = {name: cell.score.score for name, cell in round.cells.items() if cell.score}
        for name, cell in round.cells.items():
            if self._is_running and cell.points:  # a 0 is going out
                scores[name] = self._points_in(cell.points, name, round, buys)
        rest = {name: cell for name, cell in round.cells.items() if not cell.score}
        for name, cell in rest.items():
            if Word.CROSS in cell.says and all(scores.values()):
                scores[name] = 0
            elif cell.is_unsaved:
                self.ledger.refuse_unsaved(cell)
            elif not cell.is_blank:
                sentence = say("cannot read {text:quoted} as the score of {player}. {advice}")
                advice = how_to_write(cell.text)
                sentence = sentence.given(
                    text=cell.text, player=name, advice=advice, round=round.number
                )
                self.ledger.refuse(Code.UNREADABLE_CELL, cell.line, sentence)
        blanks = {name: cell for name, cell in rest.items() if cell.is_blank}
        can_be_out = len(rest) - sum(name in scores for name in rest) == 1 and all(scores.values())
        for name, cell in blanks.items():
            if can_be_out and cell.column >= 0 and not round.is_blocked:
                scores[name] = 0
            else:
                sentence = _why_missing(cell).given(player=name)
                self.ledger.refuse(Code.MISSING_SCORE, cell.line, sentence, round.number)
        return scores

    def _points_in(self, written: int, name: str, round: Round, buys: Mapping[str, int]) -> int:
        """The points of the hand by which a running total grew."""
        rules = self._rules
        growth = written - self._totals.points[name]
        if self._meaning is Meaning.RUNNING_POINTS_ONLY:
            return growth + self._totals.house_points(name)
        other = next((each for each in round.cells if each != name), name)
        bought = {name: buys[name], other: buys[other]}

        def extras(went_out: str | None) -> int:
            return extras_of(round.number, went_out, bought, self._left, rules)[name]

        if growth == extras(name):
            return 0
        growth -= penalty(name in round.bazongas, rules)
        return growth - extras(None if round.is_blocked else other)

    def state(self) -> BoardState | None:
        """The board of a pass without faults. What it cannot take is a fault after all."""
        sheet = self._sheet
        left = tuple(name for name in sheet.players if name not in sheet.seated)
        dealer = self._next_dealer(sheet.next_dealer, sheet.seated)
        seats = Seats(tuple(sheet.seated), dealer, left)
        state = BoardState(self._rules, seats, tuple(self.results), {}, {})
        is_unfinished = 0 < len(self.results) < len(self._rules.rounds)
        state = state._replace(ended_early=sheet.is_ended_early and is_unfinished)
        try:
            RuleError.raise_if_any(count_violations(len(sheet.seated), self._rules))
            if any(sheet.open_buys.values()):
                state.check_not_over()
                seats.check_seated(*+sheet.open_buys)
            return self._totals.adjusted(state.with_buys(sheet.open_buys))
        except RuleError as error:
            self.ledger.broken(sheet.line, error.violations)
            return None


def _after(name: str, seated: list[str]) -> str:
    return seated[(seated.index(name) + 1) % len(seated)] if name in seated else name


def _stands_still(rounds: list[Round]) -> bool:
    """A template of running totals repeats the last of them in the rounds not yet played."""
    last_two = [{name: cell.points for name, cell in each.cells.items()} for each in rounds[-2:]]
    return len(last_two) == 2 and last_two[0] == last_two[1] and None not in last_two[0].values()


def _why_missing(cell: Cell) -> Phrase:
    if cell.column < 0:
        return say(
            "{player} has no score here. Give each player a score under the same name in every "
            "round, and write absent for a round that was missed."
        )
    return say(
        "{player} has no score: a blank cannot mean going out in this round. Write the score, or "
        "absent for a round that was missed. A Total row confirms an absence too."
    )
