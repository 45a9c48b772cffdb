"""Each player's total on the way down a sheet: where it starts, what adjusts it, and its checks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping

from bazonga._words.phrase import say
from bazonga.errors import Code
from bazonga.rules.house_rules import STANDARD, Rules
from bazonga.scoreboard.people import checked_adjustment
from bazonga.scoreboard.results import RoundResult, points_of
from bazonga.scoreboard.state import Adjustment, BoardState
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.sheet import Figure, Round, Sheet
from bazonga.sheets.vocabulary.kinds import ADJUSTING, BY_THE_RULES, SUMS, Heading


class Totals:
    """The totals so far. They go on past a fault, so that later faults are found too."""

    def __init__(self, sheet: Sheet, rules: Rules, ledger: Ledger, is_running: bool) -> None:
        self.points: Counter[str] = Counter()
        self._sheet = sheet
        self._rules = rules
        self._ledger = ledger
        self._is_running = is_running

        self._penalties: Counter[str] = Counter()
        self._extras: Counter[str] = Counter()
        self._at_last_subtotal: Counter[str] = Counter()
        self._adjustments: list[Adjustment] = []
        self._unknown: set[str] = set()  # whose total a fault has put beyond checking
        self._started: set[str] = set()
        self._late: dict[str, tuple[int, int]] = {}  # whose start is not known: round and line
        self._starts = {figure.player: figure for figure in sheet.figures_of(Heading.START)}
        # The next to be taken is the last.
        self._to_take = sheet.figures_of(*SUMS, *ADJUSTING - {Heading.START}, *BY_THE_RULES)
        self._to_take.sort(key=self._place)
        self._to_take.reverse()

    def _place(self, figure: Figure) -> int:
        """After how many rounds a figure counts. What the rules add is known only at the end."""
        return len(self._sheet.rounds) if figure.kind in BY_THE_RULES else figure.after

    def house_points(self, player: str) -> int:
        """How much of a player's total is penalties and extras."""
        return self._penalties[player] + self._extras[player]

    def begin_round(self, round: Round) -> None:
        """Take the figures that stand above a round, and give each newcomer a start."""
        while self._to_take and self._place(self._to_take[-1]) < round.number:
            self._take(self._to_take.pop())
        for name in round.cells:
            if start := self._starts.pop(name, None):
                self._adjust(name, start.number, round.number)
            elif name not in self._started and round.number > 1:
                self._late[name] = (round.number, round.cells[name].line)

        self._started.update(round.cells)

    def add(self, result: RoundResult) -> None:
        """Count a round."""
        self.points.update(result.scores)
        self._penalties.update(result.penalties)
        self._extras.update(result.extras)

    def add_faulty(self, points: Mapping[str, int], unknown: Iterable[str]) -> None:
        """Count what is known of a round that breaks a rule."""
        self.points.update(points)
        self._unknown.update(unknown)
        if self._rules != STANDARD:  # they may add something
            self._unknown.update(points)

    def finish(self, played: int) -> None:
        """Take the figures that are left, and refuse each start that none of them has settled."""
        for name, start in self._starts.items():
            self._adjust(name, start.number, played + 1)
        for name in self._sheet.seated if played else ():
            if name not in self._started:
                self._late[name] = (played + 1, self._sheet.line)
        while self._to_take:
            self._take(self._to_take.pop())
        for name, (number, line) in self._late.items():
            sentence = say(
                "{player} joins late, and the sheet does not say on what total. "
                "Add a Start row, or a Total row.",
                player=name,
            )
            self._ledger.refuse(Code.ASSUMED, line, sentence, number)

    def adjusted(self, state: BoardState) -> BoardState:
        """The board with its adjustments. Raises ``RuleError`` if one is too large."""
        adjustments = [
            Adjustment(min(each.round, state.round_number), each.player, each.points, "")
            for each in sorted(self._adjustments, key=lambda each: each.round)
        ]
        return state.with_adjustments([checked_adjustment(each, state) for each in adjustments])

    def _adjust(self, name: str, points: int, number: int) -> None:
        self.points[name] += points
        self._started.add(name)
        if points:
            self._adjustments.append(Adjustment(number, name, points, ""))

    def _take(self, figure: Figure) -> None:
        kind, name, number, _, after = figure
        is_the_keepers = kind is Heading.EXTRAS and not any(self._extras.values())
        if kind in SUMS:
            self._check_total(figure)
        elif kind in BY_THE_RULES and not is_the_keepers:
            self._check_house_points(figure)
        else:
            self._check_is_clear(figure)
            self._adjust(name, -abs(number) if kind is Heading.BONUS else number, after + 1)

    def _check_is_clear(self, figure: Figure) -> None:
        """Refuse a negative penalty, or a row that may repeat what the house rules add."""
        kind, name, number, cell, _ = figure
        is_a_penalty = kind is Heading.PENALTY
        is_negative = is_a_penalty and number < 0
        is_marked = any(name in each.bazongas for each in self._sheet.rounds)
        may_be_twice = (is_a_penalty and is_marked and self._rules.bazonga_penalty > 0) or (
            kind is Heading.BONUS and self._extras[name] != 0
        )
        if number and (is_negative or may_be_twice) and not self._sheet.has_totals:
            sentence = say(
                "{text:quoted} may or may not be added to the total of {player} as it stands. "
                "Add a Total row, or label the row Adjustment to count it as written.",
                text=cell.text,
                player=name,
            )
            self._ledger.refuse(Code.ASSUMED, cell.line, sentence)

    def _check_house_points(self, figure: Figure) -> None:
        """A row that repeats what the house rules add is checked, and never added again."""
        kind, name, number, cell, _ = figure
        total = (self._extras if kind is Heading.EXTRAS else self._penalties)[name]
        if number != total and name not in self._unknown:
            sentence = say(
                "this row gives {player} {given}, but the house rules make {total}. "
                "Correct it, or pass the rules of this game.",
                player=name,
                given=number,
                total=total,
            )
            self._ledger.refuse(Code.WRONG_TOTAL, cell.line, sentence)
            self._unknown.add(name)

    def _check_total(self, figure: Figure) -> None:
        kind, name, written, cell, _ = figure
        total = self.points[name]
        if name in self._late and not self._is_running and written >= total:
            first_round, _ = self._late.pop(name)
            self._adjust(name, written - total, first_round)
            total = written
        fitting = {total}
        if kind is Heading.SUBTOTAL:  # it may leave out earlier rounds, or what the rules add
            fitting.add(total - self._at_last_subtotal[name])
            fitting |= {total - self.house_points(name), total - self._extras[name]}
        self._at_last_subtotal[name] = total
        if written in fitting or name in self._unknown:
            return
        self._late.pop(name, None)
        sentence = say(
            "The total of {player} is given as {given}, but the rounds add up to {total}."
        )
        if text := self._skipped_text(name, total - written):
            sentence = say(
                "The total of {player} is given as {given}, but the rounds add up to {total}. "
                "A spreadsheet's SUM skips text such as {text:quoted}: correct or clear the total.",
                text=text,
            )
        elif self.house_points(name) or any(each.player == name for each in self._adjustments):
            sentence = say(
                "The total of {player} is given as {given}, but the rounds add up to {total} "
                "with all that is added and taken off."
            )
        sentence = sentence.given(player=name, given=written, total=total)
        self._ledger.refuse(Code.WRONG_TOTAL, cell.line, sentence)

    def _skipped_text(self, name: str, missing: int) -> str:
        """The first score that is no plain number, if all such make up what a total is missing."""
        cells = (each.cells[name] for each in self._sheet.rounds if name in each.cells)
        texts = [(c.text, c.score.score) for c in cells if c.score and not c.text.isdecimal()]
        points = sum(points_of(score, self._rules) for _, score in texts)
        is_the_cause = missing in {points, points + self.house_points(name)}
        return next((text for text, score in texts if score and is_the_cause), "")
