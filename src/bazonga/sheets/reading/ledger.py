"""The account of a game's cells. Each is used, excused, or told of if it could have counted."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

from bazonga._words.phrase import Phrase, say
from bazonga.errors import Code
from bazonga.sheets.cells import Cell, read_cell
from bazonga.sheets.reading.report import Findings
from bazonga.sheets.reading.sources.grid import Row
from bazonga.sheets.vocabulary import KNOWN, RESERVED, UNUSED, Heading, Word

_COUNTING = {*KNOWN.words[Word.BUYING], *KNOWN.words[Word.ADJUSTING]}
_CHAT, _COUNTED = set(KNOWN.words[Word.CHAT]), set(KNOWN.words[Word.COUNTED])
_ROUND = set(KNOWN.words[Word.ROUND])
_BAZONGA = re.compile(r"ba[sz]+[aeiou][mn]?g")
_COURT = {"j", "q", "k"}


class Names:
    """The players, as prose may mention them."""

    def __init__(self, players: Iterable[str] = (), bazongas: Collection[str] = ()) -> None:
        words = {name: set(filter(str.isalpha, read_cell(name).words)) for name in players}
        self._words = set().union(*words.values())
        marked = (words[name] for name in words if name in bazongas)
        self._unmarked = self._words.difference(*marked)

    def are_in(self, words: Iterable[str]) -> bool:
        """Whether some words name a player."""
        return not self._words.isdisjoint(words)

    def get_a_number(self, cells: Sequence[Cell]) -> bool:
        """Whether some cells put a number after a name, as ``Ben 10`` does, or after another."""
        return any(cell.gives_a_number for cell in cells) or any(
            (word in self._words and _is_number(after)) or (word + after).isdecimal()
            for word, after in pairwise(_words(cells))
        )

    def get_points(self, words: Collection[str]) -> bool:
        """Whether some words give a player a buy, a penalty or a Bazonga."""
        counts = not _COUNTING.isdisjoint(words) or any(word[0] == "+" for word in words)
        return self.get_a_bazonga(words) or (counts and self.are_in(words))

    def get_a_bazonga(self, words: Collection[str]) -> bool:
        """Whether some words speak of a Bazonga, and of a player who is not marked as one."""
        has_mark = "b" in words and "b" not in self._words
        return (has_mark or mention_a_bazonga(words)) and not self._unmarked.isdisjoint(words)


class Ledger(Findings):
    """The rows that belong to one game, and what became of each cell in them."""

    def __init__(self, rows: Iterable[Row], titles: Iterable[Row] = ()) -> None:
        super().__init__()
        self._rows = {row.line: row for row in rows}
        self._titles = {row.line: row for row in titles}
        self._used: set[tuple[int, int]] = set()
        self._excused: set[tuple[int, int]] = set()

    def use(self, *cells: Cell) -> None:
        """Note that cells went into the result, or were checked against it."""
        self._used.update([cell[:2] for cell in cells if cell.text])

    def excuse(self, *cells: Cell) -> None:
        """Note that cells need no warning: they cannot count, or have been told of already."""
        self._excused.update([cell[:2] for cell in cells if cell.text])

    def excuse_prose(self) -> None:
        """Note that the result is confirmed, so that no sentence about it needs a warning."""
        for row in (self._titles | self._rows).values():
            words = _words(cell for cell in row.filled if not cell.fills_a_round)
            if sum(map(str.isalpha, words)) > 1:
                self.excuse(*row.filled)

    def doubt_numbers(self, cells: Sequence[Cell], row: Row, least: int = 1) -> None:
        """Warn if some cells of a row have so many numbers, whether or not they name a player."""
        words = _words(cells)
        if sum(map(_is_number, words)) >= least and (row.is_recut or not _is_chat(words)):
            self.warn_of_note(row.joiner.join(cell.text for cell in cells), row.line)
            self.excuse(*cells)

    def doubt_title(self, line: int, least: int) -> None:
        """Do the same for any title on a line, unless it starts as ``Game 3`` does."""
        row = self._titles.get(line)
        if row and RESERVED.headings.keys().isdisjoint(row.filled[0].words[:1]):
            self.doubt_numbers(row.filled, row, least)

    def doubt_player(self, head: Cell, why: Phrase) -> None:
        """Warn that a column was taken for a player's, or not, and say how to settle it."""
        sentence = say("{why} If that is wrong, name the players with players= (--player).")
        self.warn(Code.DOUBTFUL_PLAYER, head.line, sentence.given(why=why, **why.values))

    def warn_of_note(self, text: str, line: int) -> None:
        """Warn that a text is not counted."""
        self.warn(Code.NOT_COUNTED, line, say("{text:quoted} is read as a note.", text=text))

    def give_up(self) -> None:
        """Note that nothing here was used after all, and that this has been told."""
        self._used = set()
        self.excuse(*(cell for row in (self._titles | self._rows).values() for cell in row.filled))

    def absorb(self, other: Ledger) -> None:
        """Take over the rows of another table of the same game, and all that is known of them."""
        self.extend(other)
        self._rows |= other._titles | other._rows
        self._used |= other._used
        self._excused |= other._excused

    def close(self, names: Names) -> tuple[tuple[int, str], ...]:
        """Tell of whatever is left that could have counted, and list all that was not used."""
        passed_over = []
        for line, row in sorted((self._titles | self._rows).items()):
            unused = [c for c in row.filled if c[:2] not in self._used and not c.is_blank]
            is_whole = len(unused) == sum(not cell.is_blank for cell in row.filled)
            texts = [row.text] if is_whole else [cell.text for cell in unused]
            passed_over += [(line, text) for text in texts]
            if left := [cell for cell in unused if cell[:2] not in self._excused]:
                self._account_for(left, row, names, is_whole)
        return tuple(passed_over)

    def _account_for(self, cells: list[Cell], row: Row, names: Names, is_whole: bool) -> None:
        is_title = row.line in self._titles
        if formula := next((cell for cell in cells if cell.is_unsaved), None):
            refuse_unsaved(formula, self)
        elif is_title and _is_a_round(cells):
            sentence = say("these scores stand above the row of headings.")
            self.refuse(Code.STRAY_SCORE, row.line, sentence)
        elif not is_title and is_whole and _is_run_together(cells):
            sentence = say("{text:quoted} is not separated like the other scores.", text=row.text)
            self.refuse(Code.STRAY_SCORE, row.line, sentence)
        elif _could_count_above(cells, names) if is_title else _could_count(cells, names, is_whole):
            first, rest = cells[0].text, row.joiner.join(cell.text for cell in cells[1:])
            if rest:
                sentence = say("{text:quoted} is read as a note. So is {rest:quoted}.")
                self.warn(Code.NOT_COUNTED, row.line, sentence.given(text=first, rest=rest))
            else:
                self.warn_of_note(first, row.line)


def refuse_unsaved(cell: Cell, findings: Findings) -> None:
    """Note a formula whose value is needed and was not saved."""
    sentence = say(
        "the formula {text:quoted} was saved without its value. "
        "Open the workbook in a spreadsheet program, and save it again.",
        text=cell.text,
    )
    findings.refuse(Code.UNREADABLE_CELL, cell.line, sentence)


def mention_a_bazonga(words: Iterable[str]) -> bool:
    """Whether one of some words is Bazonga, however it is spelt."""
    return any(map(_BAZONGA.match, words))


def _is_number(word: str) -> bool:
    return word[-1].isdigit()


def _is_chat(words: Sequence[str]) -> bool:
    """Whether a number is plainly no score, as in ``Ann won by 5`` and ``Ben had 3 jacks``."""
    counts = any(_is_number(word) and after in _COUNTED for word, after in pairwise(words))
    return counts or not _CHAT.isdisjoint(words)


def _words(cells: Iterable[Cell]) -> list[str]:
    return [word for cell in cells for word in cell.words]


def _is_a_round(cells: Sequence[Cell]) -> bool:
    points = [cell.points for cell in cells if cell.points is not None]
    return len(points) > 1 and points.count(0) == 1


def _is_run_together(cells: Sequence[Cell]) -> bool:
    """Whether a row is one cell of scores with another separator, such as ``3;0;5;9``."""
    if len(cells) > 1 or cells[0].is_known or cells[0].is_date:
        return False
    words, is_decimal = cells[0].words, "." in cells[0].text
    if words and KNOWN.headings.get(words[0]) in UNUSED:  # as in "Average 4.8 11.8"
        return False
    return sum(map(_is_number, words)) >= max(2 + is_decimal, len(words) - 1)


def _could_count(cells: Sequence[Cell], names: Names, is_whole_row: bool) -> bool:
    """Whether cells hold a score, a mark, or prose that may give someone either."""
    words = _words(cells)
    numbers = [b for a, b in pairwise(["", *words]) if _is_number(b) and a not in _ROUND]
    has_a_bazonga, has_a_name = mention_a_bazonga(words), names.are_in(words)
    has_a_label = not _ROUND.isdisjoint(words) or (len(words) == 3 and words[0] in KNOWN.numbers)
    # Beside a round's scores or label, words need no name to be about them.
    is_about_someone = has_a_name or not is_whole_row or cells[0].has_remark
    return (
        any(cell.is_figure or cell.key in {"b", "*"} for cell in cells)  # "37"
        or (is_whole_row and any(cell.is_out for cell in cells))  # "10 (oops),X"
        or names.get_a_number(cells)  # "Ben 10", "Dee: 30"
        or names.get_a_bazonga(words)  # "Ben was Bazonga"
        or (has_a_bazonga and any(Word.YES in cell.says for cell in cells))  # "Bazonga,,x"
        or (is_about_someone and not has_a_name and (has_a_bazonga or bool(_COURT & set(words))))
        or (bool({*_COURT, "b"} & set(words[-1:])) and not names.are_in(words[-1:]))  # "Dee K"
        or (is_about_someone and not _COUNTING.isdisjoint(words))  # "Ann bought twice"
        or (is_about_someone and bool(numbers) and not _is_chat(words))  # "Ben gets 10"
        or (words[-1:] == numbers != [] and (len(words) == 2 or has_a_label))  # "Cy 26", "II Cy 14"
        or len(numbers) > (1 if "0" in numbers else 2)  # "then 0 to 5"
        or any(number[0] == "+" for number in numbers)  # "+10 for the dealer"
    )


def _could_count_above(cells: Sequence[Cell], names: Names) -> bool:
    """A title may well hold a number, a name or the word Bazonga, so it takes more."""
    words = _words(cells)
    has_counting = names.are_in(words) and (_is_number(words[-1]) or bool(_COUNTING & set(words)))
    is_header = len(cells) > 1 and any(cell.is_worded_label and cell.words[1:] for cell in cells)
    is_header |= any(RESERVED.headings.get(word) is Heading.TOTAL for word in words[-1:])
    return has_counting or is_header or "0" in words or names.get_a_number(cells)
