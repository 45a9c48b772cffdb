"""What stands beside the scores: the dealer, Bazongas, a blocked round, notes and buys."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from bazonga._words.phrase import say
from bazonga.errors import Code
from bazonga.rules.buys import buy_violations, used_buys
from bazonga.rules.house_rules import Rules
from bazonga.sheets.cells import Cell
from bazonga.sheets.names import key_of
from bazonga.sheets.reading.ledger import Ledger, Names, mention_a_bazonga, refuse_unsaved
from bazonga.sheets.reading.naming.columns import ColumnRoles
from bazonga.sheets.reading.naming.rows import NamedRow
from bazonga.sheets.reading.naming.who_plays import Roster
from bazonga.sheets.reading.report import Place
from bazonga.sheets.vocabulary import BUYING, COUNTED, STANDING, SUMS, Heading, Word

_READ = {Heading.DEALER, Heading.BAZONGA, Heading.BLOCKED}


def _under(line: NamedRow, heading: Heading) -> Iterator[tuple[str | None, Cell]]:
    """The cells under a heading, each with the player beside whose score it stands, if any."""
    yield from ((None, cell) for kind, cell in line.beside if kind is heading and not cell.is_blank)
    yield from ((name, c) for name, kind, c in line.parts if kind is heading and not c.is_blank)


def dealer_of(
    line: NamedRow, roster: Roster, seated: Collection[str], place: Place, ledger: Ledger
) -> str | None:
    """Who dealt a round, if the row says so."""
    dealer = None
    for owner, cell in _under(line, Heading.DEALER):
        name = roster.named(key_of(cell)) or (owner if Word.YES in cell.says else None)
        if name in seated:
            dealer = name
            ledger.use(cell)
            continue
        ledger.excuse(cell)
        is_a_seat = cell.points in range(len(line.cells) + 1)
        if not is_a_seat and Word.NOBODY not in cell.says:
            sentence = say("the dealer {text:quoted} is not one of this round's players.")
            ledger.warn(Code.DISAGREEMENT, place, sentence.given(text=cell.text))
    return dealer


def bazongas_of(line: NamedRow, roster: Roster, place: Place, ledger: Ledger) -> set[str]:
    """Who was Bazonga in a round, by a mark after their score or by a column for it."""
    marked = {name for name, cell in line.cells.items() if cell.score and cell.score.bazonga}
    for owner, cell in _under(line, Heading.BAZONGA):
        ledger.use(cell)
        whole = roster.named(key_of(cell))
        names = [whole] if whole else list(map(roster.named, cell.names))
        is_mark = Word.YES in cell.says or cell.key in {"b", "*", "bazonga"}
        if owner and is_mark:
            marked.add(owner)
        elif Word.NOBODY in cell.says and not (whole and len(cell.key) == 1):
            continue
        elif names and all(names):
            marked.update(filter(None, names))
        elif cell.points is not None and not owner:
            if cell.points != len(marked):
                sentence = say("the count of Bazongas is {count}, but the scores mark {marked}.")
                sentence = sentence.given(count=cell.points, marked=len(marked))
                ledger.warn(Code.DISAGREEMENT, place, sentence)
        else:
            sentence = say("cannot read {text:quoted} as the players who were Bazonga.")
            ledger.refuse(Code.UNREADABLE_CELL, place, sentence.given(text=cell.text))
    return marked


def blocked_marks(line: NamedRow, ledger: Ledger) -> tuple[bool, bool]:
    """Whether a round is marked blocked, and whether a longer note only mentions the word."""
    is_marked, is_mentioned = line.label.says_blocked, False
    for kind, cell in [*line.beside, *((kind, cell) for _, kind, cell in line.parts)]:
        if cell.heading is Heading.BLOCKED or (kind is Heading.BLOCKED and Word.YES in cell.says):
            is_marked = True
            ledger.use(cell)
        is_mentioned = is_mentioned or cell.says_blocked
    return is_marked, is_mentioned


def excuse_notes(line: NamedRow, marked: Collection[str], ledger: Ledger) -> None:
    """Pass over what stands under a heading that holds no score, unless its words may count."""
    parts = ((kind, cell) for _, kind, cell in line.parts if kind not in COUNTED)
    notes = [(kind, cell) for kind, cell in (*line.beside, *parts) if kind not in _READ]
    names = Names(line.cells if any(cell.words[1:] for _, cell in notes) else (), marked)
    for kind, cell in notes:
        is_bazonga = kind in {None, Heading.NOTES} and mention_a_bazonga(cell.words) and not marked
        # A row that skips its Notes has its first score there.
        has_slipped = cell.points and all(cell.column < c.column for c in line.cells.values())
        if is_bazonga or (kind is Heading.NOTES and (has_slipped or names.get_points(cell.words))):
            ledger.warn_of_note(cell.text, cell.line)
        if is_bazonga or kind is not None:
            ledger.excuse(cell)


_TOTAL = say("cannot read {text:quoted} as the total of {player}. Write a whole number.")
_BUYS = say("cannot read {text:quoted} as the buys of {player}. Write a whole number.")
_OTHER = say("cannot read {text:quoted} as a number for {player}. Write a whole number.")
_SENTENCES = dict.fromkeys(SUMS, _TOTAL) | dict.fromkeys(BUYING, _BUYS)


def whole_numbers(
    cells: Iterable[tuple[str, Cell]], kind: Heading, ledger: Ledger
) -> list[tuple[str, int, Cell]]:
    """Each player's number with its cell. A blank has none, and anything else is a fault."""
    numbers = []
    sentence = _SENTENCES.get(kind, _OTHER)
    for name, cell in cells:
        number = cell.tally if kind in BUYING and cell.points is None else cell.points
        if number is not None:
            numbers.append((name, number, cell))
            ledger.use(cell)
        elif cell.is_blank or Word.ABSENT in cell.says or (cell.is_unsaved and sentence is _TOTAL):
            ledger.excuse(cell)
        elif cell.is_unsaved:
            refuse_unsaved(cell, ledger)
        else:
            unread = sentence.given(text=cell.text, player=name)
            ledger.refuse(Code.UNREADABLE_CELL, cell.line, unread)
    return numbers


_KINDS = (Heading.BUYS, Heading.BUYS_LEFT)
#: A player, whether the cell has buys made or buys left, and the cell.
_Written: TypeAlias = tuple[str, Heading | None, Cell]


class Buys(NamedTuple):
    """How often each player bought."""

    by_round: dict[int, Counter[str]]
    undated: Counter[str]  # in finished rounds, but the sheet does not say in which
    in_play: Counter[str]
    lines: dict[str, int]  # where each player's buys are written

    def total(self, player: str) -> int:
        """All the buys of a player."""
        dated = sum(counts[player] for counts in self.by_round.values())
        return dated + self.undated[player] + self.in_play[player]


def read_buys(
    lines: Sequence[NamedRow],
    played: Mapping[int, NamedRow],
    columns: ColumnRoles,
    in_play: NamedRow | None,
    rules: Rules,
    ledger: Ledger,
) -> Buys:
    """The buys beside each round's scores, in rows, or failing those in the standings."""
    buys = Buys({}, Counter(), Counter(), {})
    made: Counter[str] = Counter()

    def add(counts: Counter[str], name: str, count: int, cell: Cell) -> None:
        ledger.broken(cell.line, buy_violations(name, count, rules) if count < 0 else ())
        counts[name] += count
        made[name] += count
        buys.lines[name] = cell.line

    for number, line in played.items():
        for name, count, kind, cell in _counts(line.parts, rules, ledger):
            count -= made[name] if kind is Heading.BUYS_LEFT else 0
            add(buys.by_round.setdefault(number, Counter()), name, count, cell)
    dated = set(made)
    open_buys = in_play.cells.items() if in_play else ()
    for name, count, cell in whole_numbers(open_buys, Heading.BUYS, ledger):
        add(buys.in_play, name, count, cell)
    for name, count, _, cell in _counts(_for_the_game(lines, columns), rules, ledger):
        if count != made[name] and (name in dated or 0 <= count < made[name]):
            sentence = say(
                "The buys of {player} are given as {given} here, and as {count} elsewhere."
            )
            sentence = sentence.given(player=name, given=count, count=made[name])
            ledger.refuse(Code.WRONG_TOTAL, cell.line, sentence)
        else:
            buys.undated[name] += count - made[name]
            made[name], buys.lines[name] = count, cell.line
            dated.add(name)
    for name, count in made.items():
        ledger.broken(buys.lines[name], buy_violations(name, count, rules))
    return buys


def _counts(
    written: Sequence[_Written], rules: Rules, ledger: Ledger
) -> Iterator[tuple[str, int, Heading | None, Cell]]:
    """Each number of buys as buys made. For buys left, that is all that were made so far."""
    for name, kind, cell in (each for each in written if each[1] in _KINDS):
        for _, number, _ in whole_numbers([(name, cell)], Heading.BUYS, ledger):
            yield name, number if kind is Heading.BUYS else used_buys(number, rules), kind, cell


def _for_the_game(lines: Sequence[NamedRow], columns: ColumnRoles) -> list[_Written]:
    """The rows of buys and the sums under columns of buys, or failing those the standings."""
    written: list[_Written] = []
    for line in lines:
        if line.kind in _KINDS:
            written += [(name, line.kind, cell) for name, cell in line.cells.items()]
        if line.kind in STANDING:
            written += [part for part in line.parts if part[1] in _KINDS]
    standings = ((name, column.standing) for name, column in columns.players.items())
    return written or [(name, *item) for name, standing in standings for item in standing.items()]
