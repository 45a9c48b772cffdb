"""The cells of one round as scores, with what a blank or a cross means among them."""

from __future__ import annotations

from collections.abc import Callable

from bazonga._words.phrase import say
from bazonga.hand import Hand
from bazonga.scoreboard.entries import Entry
from bazonga.sheets.cells import Cell
from bazonga.sheets.reading.findings import Findings, Place
from bazonga.sheets.reading.ledger import refuse_unsaved
from bazonga.sheets.reading.scoring.sheet import Round
from bazonga.sheets.vocabulary import Word
from bazonga.verdict import Code


def read_scores(
    round: Round,
    score_in: Callable[[str, Cell, Entry], int | Hand | None],
    place: Place,
    findings: Findings,
) -> tuple[dict[str, int | Hand], bool]:
    """The score of each player who has one, and whether the round was blocked."""
    scores: dict[str, int | Hand] = {}
    for name, cell in round.cells.items():
        if cell.score and (score := score_in(name, cell, cell.score)) is not None:
            scores[name] = score
        if len(cell.terms) > 1 and 2 in cell.terms:
            sentence = say(
                "the 2 in {text:quoted} is read as two points for {player}, and not as the card.",
                text=cell.text,
                player=name,
            )
            findings.warn(Code.ASSUMED, place._replace(line=cell.line), sentence)

    has_zero = not all(scores.values())
    rest = {name: cell for name, cell in round.cells.items() if not cell.score}
    for name, cell in rest.items():
        if Word.CROSS in cell.says and not has_zero:
            scores[name] = 0
        elif not cell.is_blank:
            _refuse_cell(name, cell, round.number, findings)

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


def _refuse_cell(name: str, cell: Cell, number: int, findings: Findings) -> None:
    if cell.is_unsaved:
        refuse_unsaved(cell, findings)
        return
    sentence = say(
        "cannot read {text:quoted} as the score of {player}. "
        "Write whole points (37), cards (K 7 2) or out, with B after a Bazonga's.",
        text=cell.text,
        player=name,
        round=number,
    )
    findings.refuse(Code.UNREADABLE_CELL, cell.line, sentence)
