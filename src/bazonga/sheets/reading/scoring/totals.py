"""Each player's total on the way down a sheet: where it starts, what adjusts it, and its checks."""

from collections import Counter
from collections.abc import Sequence

from bazonga._words.phrase import say
from bazonga.errors import Code
from bazonga.rules.house_rules import Rules, round_after
from bazonga.scoreboard.results import points_of
from bazonga.scoreboard.state import Adjustment
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.report import Findings, Place
from bazonga.sheets.reading.scoring.sheet import Figures, Sheet
from bazonga.sheets.vocabulary import Heading

WRONG_TOTAL = say("The total of {player} is given as {given}, but the rounds add up to {total}.")


def has_extras(rules: Rules) -> bool:
    """Whether going out or buying changes a total."""
    return bool(rules.out_bonus or rules.buy_cost or rules.unused_buy_bonus)


class Totals:
    """The totals so far. They go on past a fault, so that later faults are found too."""

    def __init__(self, sheet: Sheet, rules: Rules, findings: Findings, is_running: bool) -> None:
        self.adjustments: list[tuple[Adjustment, int]] = []  # each with its line
        self.unknown: set[str] = set()  # whose total a fault has put beyond checking
        self.buys_in_play: Counter[str] = Counter(sheet.buys.in_play)
        self._sheet, self._rules, self._findings = sheet, rules, findings
        self._is_running = is_running
        self.points: Counter[str] = Counter()
        self._penalties: Counter[str] = Counter()
        self._extras: Counter[str] = Counter()
        self._at_last_subtotal: Counter[str] = Counter()
        self._finished = 0  # rounds
        self._seated: Sequence[str] = ()
        self._arrived: set[str] = set()
        self._assumed: dict[str, tuple[int, Place]] = {}  # starts that no figure has settled
        self._misplaced: list[tuple[str, int, Cell]] = []  # final totals, if anything
        self._starts = {name: (n, cell) for name, n, cell in sheet.once.get(Heading.START, [])}

    def house_points(self, player: str) -> int:
        """How much of a player's total is penalties and extras."""
        return self._penalties[player] + self._extras[player]

    def add(self, player: str, points: int, penalty: int, extras: int) -> None:
        """Count a player's round."""
        self.points[player] += points + penalty + extras
        self._penalties[player] += penalty
        self._extras[player] += extras

    def begin_round(self, number: int, seated: Sequence[str], place: Place) -> None:
        """Give each newcomer a start. A late one has the board's default, until it is settled."""
        self._finished = number - 1
        stayed = [name for name in seated if name in self._arrived] or self._seated
        default = max((self.points[name] for name in stayed), default=None)
        for name in seated:
            if name in self._arrived:
                continue
            if name in self._starts:
                points, cell = self._starts.pop(name)
                self._adjust(name, points, cell.line)
            elif default is not None and not self.points[name]:
                self.points[name] += default
                self._assumed[name] = default, place._replace(round=number)
        self._arrived.update(seated)
        self._seated, self._finished = seated, number

    def take(self, row: Figures) -> None:
        """Check a row of subtotals, or count a row of adjustments."""
        for name, number, cell in row.numbers:
            if row.kind is Heading.SUBTOTAL:
                may_be_final = row.is_headed_total and Heading.TOTAL not in self._sheet.once
                self._check_subtotal(name, number, cell, may_be_final)
                continue
            self._adjust(name, -abs(number) if row.kind is Heading.BONUS else number, cell.line)
            house = {Heading.PENALTY: self._penalties[name], Heading.BONUS: -self._extras[name]}
            may_be_twice = number and abs(number) == house.get(row.kind)
            if may_be_twice or (row.kind is Heading.PENALTY and number < 0):
                sentence = say(
                    "{text:quoted} is counted for {player} as written, "
                    "on top of whatever the house rules add or take off."
                )
                sentence = sentence.given(text=cell.text, player=name)
                self._findings.warn(Code.ASSUMED, cell.line, sentence)

    def finish(self, played: int) -> None:
        """Count what is left, and check the sheet's own totals."""
        sheet, finished = self._sheet, self._finished
        if finished < len(self._rules.rounds):  # someone may have joined for the round in play
            line = max((each.line for each in sheet.rounds), default=1)
            self.begin_round(finished + 1, sheet.seated, Place(line))
            self._finished = finished
        for name, (points, cell) in self._starts.items():
            self._adjust(name, points, cell.line)
        if played == finished:  # else the totals lack a round, and that fault is known
            for name, number, cell in sheet.once.get(Heading.EXTRAS, []):
                self._take_extras(name, number, cell)
            for name, number, cell in self._misplaced + sheet.once.get(Heading.TOTAL, []):
                self._check_total(name, number, cell)
        for name, (points, place) in self._assumed.items():
            self._record_start(name, points, place)
            sentence = say(
                "{player} joins late, and is taken to start on {points}, the highest total at "
                "the table. Add a Start row to confirm this."
            )
            self._findings.warn(Code.ASSUMED, place, sentence.given(player=name, points=points))

    def _adjust(self, name: str, points: int, line: int) -> None:
        is_last = self._sheet.is_ended_early and self._finished == len(self._sheet.rounds)
        number = self._finished if is_last else round_after(self._finished, self._rules)
        self.points[name] += points
        if points:
            self.adjustments.append((Adjustment(number, name, points), line))

    def _record_start(self, name: str, points: int, place: Place) -> None:
        last = self._finished if self._sheet.is_ended_early else len(self._rules.rounds)
        if points:
            start = Adjustment(min(place.round or 1, last), name, points)
            self.adjustments.append((start, place.line))

    def _take_extras(self, name: str, written: int, cell: Cell) -> None:
        """A row of extras repeats what the house rules add. Whatever is over adjusts the total."""
        rules, over = self._rules, written - self._extras[name]
        is_in_play = self._finished < len(rules.rounds) and not self._sheet.is_ended_early
        # A buy costs nothing until its round is finished.
        unpaid, rest = divmod(-over, rules.buy_cost) if rules.buy_cost else (0, over)
        if is_in_play and not rest and 0 <= unpaid <= self._sheet.buys.undated[name]:
            self.buys_in_play[name] += unpaid
            self.points[name] += over
            return
        self._adjust(name, over, cell.line)
        if over and has_extras(rules):
            sentence = say(
                "The extras of {player} are given as {given}, but the rules make {total}."
            )
            sentence = sentence.given(player=name, given=written, total=self._extras[name])
            self._findings.warn(Code.DISAGREEMENT, cell.line, sentence)

    def _check_subtotal(self, name: str, written: int, cell: Cell, may_be_final: bool) -> None:
        if name not in self._arrived:
            return
        # It may be of the rounds since the last subtotal, and leave out what is added at the end.
        total, cost = self.points[name], self._rules.buy_cost
        fitting = {total, total - self._at_last_subtotal[name], total - self.house_points(name)}
        fitting |= {total - self._extras[name]}
        buys = min(self._sheet.buys.undated[name], self._rules.max_buys)
        fitting |= {total + cost * count for count in range(-buys, buys + 1)}
        if may_be_final and written not in fitting:
            self._misplaced.append((name, written, cell))
        elif name in self._assumed or written not in fitting:
            self._check_total(name, written, cell)
        self._at_last_subtotal[name] = self.points[name]

    def _check_total(self, name: str, written: int, cell: Cell) -> None:
        if name in self.unknown:
            return
        if name in self._assumed and not self._is_running:  # it tells where a late joiner started
            start, place = self._assumed.pop(name)
            self._record_start(name, start + written - self.points[name], place)
            self.points[name] = written
        if written == self.points[name]:
            return
        sentence = WRONG_TOTAL
        if text := self._skipped_text(name, self.points[name] - written):
            sentence = say(
                "The total of {player} is given as {given}, but the rounds add up to {total}. "
                "A spreadsheet's SUM skips text such as {text:quoted}: correct or clear the total.",
                text=text,
            )
        elif self._extras[name] or any(each.player == name for each, _ in self.adjustments):
            sentence = say(
                "The total of {player} is given as {given}, but the rounds add up to {total} "
                "with all that is added and taken off."
            )
        elif self._penalties[name]:
            sentence = say(
                "The total of {player} is given as {given}, but the rounds add up to {total} "
                "with the penalties."
            )
        sentence = sentence.given(player=name, given=written, total=self.points[name])
        self._findings.refuse(Code.WRONG_TOTAL, cell.line, sentence)

    def _skipped_text(self, name: str, missing: int) -> str:
        """The first score that is no plain number, if all such make up what a total is missing."""
        cells = (each.cells[name] for each in self._sheet.rounds if name in each.cells)
        texts = [(c.text, c.score.score) for c in cells if c.score and not c.text.isdecimal()]
        points = sum(points_of(score, self._rules) for _, score in texts)
        is_the_cause = missing in {points, points + self.house_points(name)}
        return next((text for text, score in texts if score and is_the_cause), "")
