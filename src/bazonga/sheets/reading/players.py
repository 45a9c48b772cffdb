"""Who plays a game: those whom the caller names, or else those whom its columns show."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

from bazonga._words.phrase import Phrase, say
from bazonga.errors import Code, Violation
from bazonga.rules.players import name_key
from bazonga.sheets.cells import Cell, understand
from bazonga.sheets.cures import players_argument
from bazonga.sheets.reading.columns import REMARKS, Column, Columns
from bazonga.sheets.reading.table import Options, Table, key_of, name_in, owner_in
from bazonga.sheets.scores import MAX_CELL
from bazonga.sheets.vocabulary import KNOWN
from bazonga.sheets.vocabulary.kinds import SUMS, Heading, Word

# "Ann (3)", "Ann (dealer)", "Ann - 3 buys", "Ann III", "Ann ||" and "Ann xx"
_MORE_THAN_A_NAME = re.compile(
    rf"(.+?) ?(?:[(\[](?:[^)\]]*\d[^)\]]*|(?i:d|{KNOWN.pattern(Heading.DEALER)}))[)\]]"
    r"|(?: -|:) ?\d.*| \d+ \w+| I+| ?[|/]+| [xX]{2,})"
)
_MOST_NAMED = 20  # in a message


def find_players(table: Table, options: Options) -> dict[int, str] | None:
    """The name of each player by column. It is ``None`` if the ledger has a doubt about them."""
    columns = Columns(table, options.rules)
    faults = len(table.ledger.faults)
    if options.players:
        players = _named_players(columns, table, options.players)
    else:
        players = _shown_players(columns, table)
    for column in columns.all:
        is_unexplained = column.head.is_blank and not columns.is_an_index(column)
        if options.players and len(column.figures) == len(column.cells):
            is_unexplained = False
        if not (column.number in players or column.head.heading in REMARKS or is_unexplained):
            _excuse(column, table)
    return None if len(table.ledger.faults) > faults else players


def _excuse(column: Column, table: Table) -> None:
    """Excuse a column that is no player's, but for its remarks and any number among words."""
    is_of_words = 2 * len(column.figures) < sum(not cell.is_blank for cell in column.cells)
    table.ledger.excuse([column.head])
    for row in table.rows:
        cell = row.at(column.number)
        is_a_remark = cell.is_prose and len(cell.text) > 2
        if not (is_a_remark or (is_of_words and cell.points is not None)):
            table.ledger.excuse([cell])


def not_on_the_sheet(missing: Iterable[str], names: Sequence[str]) -> list[Violation]:
    """A violation for each player who was named and is missing."""
    sentence = say("{player:quoted} is not on the sheet, which has {names:quoted}.")
    return [
        Violation.of(Code.UNKNOWN_PLAYER, sentence, player=name, names=names[:_MOST_NAMED])
        for name in missing
    ]


def _named_players(columns: Columns, table: Table, wanted: Mapping[str, str]) -> dict[int, str]:
    keys = {key_of(column.head) for column in columns.all}
    players = {}
    for column in columns.all:
        name = name_in(column.head)
        if key_of(column.head) not in wanted and name_key(_bare_name(column.head)) not in keys:
            name = _bare_name(column.head)
        if name_key(name) in wanted and not columns.sits_out(column):
            players[column.number] = name
    if len(players) < 2:
        found = set(map(name_key, players.values()))
        missing = [name for key, name in wanted.items() if key not in found]
        names = [column.head.text for column in columns.all if column.head.is_name]
        table.ledger.broken(table.line, not_on_the_sheet(missing, names))
    return players


def _shown_players(columns: Columns, table: Table) -> dict[int, str]:
    players = {}
    doubts = []
    for column in columns.all:
        verdict = columns.is_a_player(column)
        if verdict is True and table.has_loose_names and _may_be_a_note(column, table):
            verdict = say("{text:quoted} has only one number, so it may be a title or a note.")
        if isinstance(verdict, Phrase):
            doubts.append((column.head, verdict))
        elif verdict:
            players[column.number] = name_in(column.head)
    names = list(players.values())[:_MOST_NAMED]
    for head, why in doubts:
        sentence = say(
            "{why} Pass {argument} to leave it out, or {other} to count it.",
            why=why.given(text=head.text),
            text=head.text,
            argument=players_argument(names),
            other=players_argument([*names, name_in(head)]),
        )
        table.ledger.refuse(Code.DOUBTFUL_PLAYER, head.line, sentence)
    _check_names([table.heads[number] for number in players], table)
    return players


def _check_names(heads: Sequence[Cell], table: Table) -> None:
    """Refuse a name that was something else, or may have more in it than the name."""
    for head in heads:
        if head.is_boolean or (head.text in {"TRUE", "FALSE"} and not head.is_sure_name):
            sentence = say(
                "the spreadsheet has turned a name, such as Vero, into the boolean {text:quoted}. "
                "Type the name again, with an apostrophe in front.",
                text=head.text,
            )
            table.ledger.refuse(Code.UNREADABLE_CELL, head.line, sentence)
        elif table.is_chat and Word.YOU in head.says:
            sentence = say(
                "{text:quoted} may be a different player in each message. Write the players' "
                "names, or pass {argument} if one person wrote every round.",
                text=head.text,
                argument=players_argument(map(_bare_name, heads[:_MOST_NAMED])),
            )
            table.ledger.refuse(Code.DOUBTFUL_PLAYER, head.line, sentence)
        elif _bare_name(head) != name_in(head):
            sentence = say(
                "{text:quoted} may be more than a name. Keep only the name, or pass {argument}.",
                text=head.text,
                argument=players_argument(map(_bare_name, heads[:_MOST_NAMED])),
            )
            table.ledger.refuse(Code.DOUBTFUL_PLAYER, head.line, sentence)


def _bare_name(head: Cell) -> str:
    """The name in a cell such as ``Ann (3)``, ``Ann III`` or ``Ann's score``."""
    if head.is_sure_name or head.text.isalpha() or head.text.startswith("'"):
        return name_in(head)
    if (owned := owner_in(head)) and owned[1] in {*SUMS, Heading.SCORE}:
        return owned[0].text
    counted = _MORE_THAN_A_NAME.fullmatch(head.text[:MAX_CELL])
    return counted[1] if counted else name_in(head)


def _may_be_a_note(column: Column, table: Table) -> bool:
    """Whether a name in a typed game of one round is unlike the others, or stands apart."""
    head = column.head
    if len(column.cells) != 1 or head.is_sure_name:
        return False
    words = head.text.split()
    if len(words) > 1 and (words[-1] in {*"AJQK"} or any(word.islower() for word in words)):
        return True
    others = [other for other in table.heads[:_MOST_NAMED] if other is not head]
    is_unlike = head.text.islower() and not any(other.text.islower() for other in others)
    lines = [other.line for other in others] or [head.line]
    is_apart = min(abs(head.line - line) for line in lines) > 1 + 2 * table.is_chat
    are_together = len(lines) > 1 and max(lines) - min(lines) < len(lines)
    is_a_date = understand(f"{head.text} {column.cells[0].text}").is_date
    return not column.cells[0].is_out and (is_unlike or is_a_date or (is_apart and are_together))
