"""Read the cells as points for each round or as running totals, and add them up."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from bazonga._words.phrase import Phrase, say
from bazonga.cards.hand import Hand
from bazonga.errors import Code
from bazonga.rules.buys import remaining_buys
from bazonga.rules.house_rules import Rules
from bazonga.rules.scorers import penalty, score_violations
from bazonga.scoreboard.results import ending_violations, extras_of, points_of
from bazonga.sheets.reading.ledger import refuse_unsaved
from bazonga.sheets.reading.report import MAX_FAULTS, Findings, Place
from bazonga.sheets.reading.scoring.sheet import Round, Sheet
from bazonga.sheets.reading.scoring.totals import Totals, has_extras
from bazonga.sheets.vocabulary import Word

_UNREADABLE = say(
    "cannot read {text:quoted} as the score of {player}. "
    "Write whole points (37), cards (K 7 2) or out, and add B for a Bazonga."
)


class CheckedRound(NamedTuple):
    """A round as the board takes it."""

    round: Round
    scores: Mapping[str, int | Hand]
    is_blocked: bool
    buys: Mapping[str, int]


class Meaning(Enum):
    """What the numbers in the cells are."""

    PER_ROUND = auto()
    RUNNING = auto()
    RUNNING_POINTS_ONLY = auto()  # without what the house rules add


def add_up(sheet: Sheet, rules: Rules, running: bool | None, findings: Findings) -> Addition:
    """The game, under the meaning that the rules and the sheet's totals allow."""
    meanings = [] if running else [Meaning.PER_ROUND]
    if running or (running is None and _may_be_running(sheet.rounds)):
        meanings.append(Meaning.RUNNING)
        if rules.bazonga_penalty or has_extras(rules):
            meanings.append(Meaning.RUNNING_POINTS_ONLY)
    best = Addition(sheet, rules, meanings[0], MAX_FAULTS)
    is_ambiguous = False
    # Two players with a 0 save trying running totals, unless something can bring one back to 0.
    may_fall = has_extras(rules) or best.totals.adjustments
    zeros = {name for each in sheet.rounds for name, cell in each.cells.items() if cell.text == "0"}
    for meaning in meanings[1:] if best.findings.faults or may_fall or len(zeros) < 2 else ():
        other = Addition(sheet, rules, meaning, len(best.findings.faults))
        if len(other.findings.faults) < len(best.findings.faults):
            best = other
        elif not other.findings.faults and len(other.rounds) == len(best.rounds):
            is_ambiguous = is_ambiguous or other.rounds != best.rounds
    findings.extend(best.findings)
    if is_ambiguous:
        place = Place(sheet.rounds[0].line, is_whole_sheet=True)
        findings.warn(Code.ASSUMED, place, _assumption(best.meaning, rules))
    return best


def _assumption(meaning: Meaning, rules: Rules) -> Phrase:
    if meaning is Meaning.PER_ROUND:
        return say(
            "The scores could also be running totals, and are read as points for each round. "
            "Settle it with running= (--running or --no-running), or with a Total row."
        )
    if has_extras(rules):
        return say(
            "The running totals are taken to include all that the house rules add and take off. "
            "Add a Total row to confirm this."
        )
    return say(
        "The running totals are taken to include the penalties for a Bazonga. "
        "Add a Total row to confirm this."
    )


def _may_be_running(rounds: list[Round]) -> bool:
    cells = (cell for each in rounds for cell in each.cells.values())
    return len(rounds) > 1 and not any(c.score and (c.points is None or c.terms[1:]) for c in cells)


class Addition:
    """One pass down the sheet, under one meaning. It stops once it has too many faults."""

    def __init__(self, sheet: Sheet, rules: Rules, meaning: Meaning, most_faults: int) -> None:
        self.meaning: Meaning = meaning
        self.findings: Findings = Findings()
        self.rounds: list[CheckedRound] = []
        self._is_running = meaning is not Meaning.PER_ROUND
        self.totals: Totals = Totals(sheet, rules, self.findings, self._is_running)
        self._sheet, self._rules = sheet, rules
        rounds = sheet.rounds
        while self._is_running and _stands_still(rounds):
            rounds.pop()
        self._latest = {name: each.number for each in rounds for name in each.cells}
        self._left = {name: remaining_buys(sheet.buys.total(name), rules) for name in sheet.players}
        for step in sheet.steps:
            if not isinstance(step, Round):
                self.totals.take(step)
            elif step.number <= rounds[-1].number:
                self._play(step)
            if len(self.findings.faults) > most_faults:
                return
        self.totals.finish(len(self.rounds))

    def _play(self, round: Round) -> None:
        rules, totals, buys = self._rules, self.totals, self._sheet.buys
        place = Place(round.line, round.number, self._is_running)
        totals.begin_round(round.number, list(round.cells), place)
        dated = dict(buys.by_round.get(round.number, ()))
        bought = {name: dated.get(name, 0) for name in round.cells}
        for name, count in buys.undated.items():
            if self._latest.get(name) == round.number:
                bought[name] += count
        before_going_out = extras_of(round.number, None, bought, self._left, rules)

        scores = {name: cell.score.score for name, cell in round.cells.items() if cell.score}
        for name, cell in round.cells.items() if self._is_running else ():
            if cell.points is not None and Word.OUT not in cell.says:
                added = penalty(name in round.bazongas, rules) + before_going_out[name]
                grown = self._growth(name, points_of(scores.pop(name), rules), added)
                if grown is not None:
                    scores[name] = grown
        scores, is_blocked = _with_other_cells(scores, round, place, self.findings)
        for name, cell in round.cells.items():
            if name in scores:
                for each in score_violations(name, scores[name], name in round.bazongas, rules):
                    self.findings.refuse(each.code, place._replace(line=cell.line), each)
            elif cell.points is None:
                totals.unknown.add(name)
        self.findings.broken(place, ending_violations(scores, is_blocked, list(round.cells), rules))

        out = next((name for name, score in scores.items() if not score), None)
        extras = extras_of(round.number, out, bought, self._left, rules)
        for name, score in scores.items():
            added = penalty(name in round.bazongas, rules)
            totals.add(name, points_of(score, rules), added, extras[name])
        self.rounds.append(CheckedRound(round, scores, is_blocked, bought))

    def _growth(self, name: str, written: int, added: int) -> int | None:
        """The points by which a running total grew, unless the total before it is not known."""
        has_all = self.meaning is Meaning.RUNNING
        before = self.totals.points[name] - (0 if has_all else self.totals.house_points(name))
        points = written - before - (added if has_all else 0)
        if name in self.totals.unknown:
            self.totals.unknown.remove(name)
            self.totals.add(name, points, added, 0)
            return None
        return 0 if has_all and points == -self._rules.out_bonus else points


def _stands_still(rounds: list[Round]) -> bool:
    """A template of running totals repeats the last of them in the rounds not yet played."""
    last_two = [{name: cell.points for name, cell in each.cells.items()} for each in rounds[-2:]]
    return len(last_two) == 2 and last_two[0] == last_two[1] and None not in last_two[0].values()


def _with_other_cells(
    scores: dict[str, int | Hand], round: Round, place: Place, findings: Findings
) -> tuple[dict[str, int | Hand], bool]:
    """The scores with a 0 for a cross or a blank that goes out, and if the round was blocked."""
    for name, cell in round.cells.items():
        if 2 in cell.terms:
            sentence = say(
                "the 2 in {text:quoted} is read as two points for {player}, and not as the card."
            ).given(text=cell.text, player=name)
            findings.warn(Code.ASSUMED, place._replace(line=cell.line), sentence)

    has_zero = not all(scores.values())
    rest = {name: cell for name, cell in round.cells.items() if not cell.score}
    for name, cell in rest.items():
        if Word.CROSS in cell.says and not has_zero:
            scores[name] = 0
        elif cell.is_unsaved:
            refuse_unsaved(cell, findings)
        elif not cell.is_blank:
            unread = _UNREADABLE.given(text=cell.text, player=name, round=round.number)
            findings.refuse(Code.UNREADABLE_CELL, cell.line, unread)

    is_blocked = round.is_blocked or (round.mentions_blocked and all(scores.values()))
    blanks = [name for name, cell in rest.items() if cell.is_blank]
    can_be_out = not is_blocked and all(scores.values())
    for name in blanks:
        where = place._replace(line=rest[name].line)
        if rest[name].column < 0:
            sentence = say(
                "{player} has no score: the row stops short, so any of its scores may be in the "
                "wrong place. Write absent for a round that was missed."
            )
        elif len(blanks) > 1:
            sentence = say(
                "{player} has no score: the cells of {players} are blank. Write absent for a "
                "round that was missed, or name the players with players= (--player).",
                players=blanks[:9],
            )
        elif not can_be_out:
            sentence = say(
                "{player} has no score: a blank is not 0, and cannot mean going out in this "
                "round. Write absent for a round that was missed, or name the players with "
                "players= (--player)."
            )
        else:
            sentence = say("the cell of {player} is blank, and is read as went out.", player=name)
            findings.warn(Code.ASSUMED, where, sentence)
            scores[name] = 0
            continue
        findings.refuse(Code.MISSING_SCORE, where, sentence.given(player=name))
    return {name: scores[name] for name in round.cells if name in scores}, is_blocked
