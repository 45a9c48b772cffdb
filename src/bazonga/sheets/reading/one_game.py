"""Reading one game, from its table to its board, and accounting for the rest of its lines."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from attrs import Factory, define

from bazonga._words.phrase import Phrase, say
from bazonga.errors import BazongaError, Code
from bazonga.rules.house_rules import STANDARD, Rules
from bazonga.rules.players import count_violations, name_violations
from bazonga.scoreboard.state import BoardState, Occasion
from bazonga.sheets.cells import plain_text
from bazonga.sheets.cures import players_argument
from bazonga.sheets.preamble import read_occasion, read_rules
from bazonga.sheets.reading.grid import Row, Tab
from bazonga.sheets.reading.ledger import MAX_FAULTS, Finding
from bazonga.sheets.reading.notes import Notes, Where
from bazonga.sheets.reading.players import find_players
from bazonga.sheets.reading.results import OwnSentences, tells_outcome
from bazonga.sheets.reading.scoring import add_up
from bazonga.sheets.reading.sheet import Sheet, read_rows
from bazonga.sheets.reading.table import Options, Table
from bazonga.sheets.vocabulary import KNOWN
from bazonga.sheets.vocabulary.kinds import Word

PLAIN_FORM = say(
    "A sheet needs a row with the players' names, as in 'Round,Ann,Ben', "
    "and then a row for each round, as in '1,0,37'."
)
_RUNNING = KNOWN.finder(Word.RUNNING)
_PREAMBLES = {
    f"{word}:": kind for kind in (Word.OCCASION, Word.RULES) for word in KNOWN.words[kind]
}


def preamble_kind(row: Row) -> Word | None:
    """Whether a row holds an occasion or house rules, if it holds either."""
    return _PREAMBLES.get(row.filled[0].text.casefold()) if len(row.filled) > 1 else None


def is_preamble(row: Row) -> bool:
    """Whether a row holds an occasion or house rules."""
    return preamble_kind(row) is not None


@define
class Game:
    """A table, the rows around it, and what has been read from them."""

    tab: Tab
    table: Table
    rows: list[Row] = Factory(list)
    is_first: bool = True  # on its tab
    rules: Rules = STANDARD
    players: list[str] = Factory(list)
    state: BoardState | None = None
    is_summary: bool = False  # it has the results of whole games, and no rounds
    is_left_out: bool = False
    warnings: list[Finding] = Factory(list)
    passed_over: list[tuple[int, str]] = Factory(list)

    @property
    def titles(self) -> list[Row]:
        """The rows above the table."""
        return [row for row in self.rows if row.line < self.table.line]

    @property
    def title(self) -> str:
        """The text above the table, or else the name of the tab."""
        texts = []
        for row in self.titles:
            kind = preamble_kind(row)
            if kind is Word.OCCASION and self.state and self.state.occasion.title:
                texts.append(self.state.occasion.title)
            elif kind is not Word.RULES:
                texts.append(row.filled[1].text if kind else row.text)
        return " ".join(texts) or self.tab.name

    @property
    def has_cards(self) -> bool:
        """Whether any score of a round is written as cards."""
        cells = (cell for row in self.table.rounds for cell in row.cells.values())
        counted = (cell for cell in cells if cell[:2] in self.table.ledger.used)
        return any(cell.score and cell.points is None for cell in counted)

    def leave_out(self, why: Phrase) -> None:
        """Drop the game, and say why in a warning. The notes around it are still judged."""
        ledger = self.table.ledger
        self.is_left_out = True
        ledger.faults.clear()
        ledger.warnings.clear()
        ledger.used.clear()
        lines = {self.table.line, *(c.line for row in self.table.rows for c in row.cells.values())}
        ledger.excuse(cell for row in self.rows if row.line in lines for cell in row.filled)
        ledger.warn(Code.NOT_COUNTED, self.table.line, why)

    def close(self, owner: Game, ignored: Collection[int]) -> list[tuple[int, str]]:
        """Refuse whatever is left that could count, and list all that was not used.

        The text is judged by the players of ``owner``, which is this game unless it is left out.
        """
        ledger = self.table.ledger
        passed_over = []
        left = []
        for row in self.rows:
            cells = [cell for cell in row.filled if not cell.is_blank]
            unused = [cell for cell in cells if cell[:2] not in ledger.used]
            texts = [row.text] if len(unused) == len(cells) else [cell.text for cell in unused]
            passed_over += [(row.line, text) for text in texts]
            unexcused = [cell for cell in unused if cell[:2] not in ledger.excused]
            if unexcused and row.line not in ignored:
                left.append((row, unexcused, len(unexcused) == len(cells)))
        if left and self._can_be_judged():
            notes = Notes(owner.players, owner.state, owner.rules, has_cards=owner.has_cards)
            own = OwnSentences(self.state) if self.state and self.tab.is_report else ()
            below = self._where_notes_stand()
            for row, cells, is_whole in left:
                is_a_title = row.line < self.table.line and self.is_first and not self.tab.is_report
                where = Where.TITLE if is_a_title else below
                if row.text not in own:
                    notes.account_for(row, cells, where if is_whole else Where.BESIDE, ledger)
        return passed_over

    def _can_be_judged(self) -> bool:
        """Whether its notes can be told from its scores. That takes its players, if it has any."""
        if self.tab.is_hidden or len(self.table.ledger.faults) >= MAX_FAULTS:
            return False
        if self.tab.is_report:
            return self.state is not None
        return bool(self.players) or self.is_left_out or not self.table.heads

    def _where_notes_stand(self) -> Where:
        if self.tab.is_report:
            return Where.REPORT
        is_a_chat = self.table.is_chat or any(row.is_message for row in self.rows)
        # Under a header without rounds, any number may be a round that was not understood.
        has_no_rounds = self.state is not None and not self.state.results
        return Where.CHAT if is_a_chat or has_no_rounds else Where.NOTE


def read_game(game: Game, options: Options) -> None:
    """Give a game its state, or else put its faults in its ledger."""
    table = game.table
    ledger = table.ledger
    game.rules = options.rules
    occasion = _read_preamble(game)
    game.is_summary = table.may_be_summary and _has_no_ending(table)
    players = None if ledger.faults else find_players(table, options._replace(rules=game.rules))
    if players is None:
        return
    names = list(players.values())
    ledger.broken(table.line, name_violations(names))
    if len(names) < 2:
        ledger.broken(table.line, count_violations(len(names), game.rules))
    if ledger.faults:
        return
    game.players = names
    sheet = read_rows(table, players, game.rules)
    sheet.speaks_of_running_totals = any(
        _RUNNING.search(plain_text(row.text))
        for row in game.rows
        if row.line not in options.ignored and row.filled[0][:2] not in ledger.used
    )
    if all(each.code is not Code.MISSING_ROUND for each in ledger.faults):
        game.state = add_up(sheet, game.rules, options.running, ledger)
    if not game.state or (game.is_summary and not sheet.rounds):
        game.state = None
        _name_the_true_cause(sheet, game)
        return
    game.state = game.state._replace(occasion=occasion)
    if game.tab.is_report:
        _read_outcome(game, game.state)


def _read_preamble(game: Game) -> Occasion:
    """Read the house rules that a game carries into it, and return its occasion."""
    ledger = game.table.ledger
    occasion = Occasion()
    for row in game.titles:
        kind = preamble_kind(row)
        texts = [cell.text for cell in row.filled[1:]]
        if kind is Word.OCCASION and row.typed:
            ledger.excuse(row.filled)
        if kind is None or row.typed:
            continue
        ledger.use(row.filled)
        try:
            if kind is Word.OCCASION:
                occasion = read_occasion(texts)
                continue
            rules = read_rules(texts)
        except BazongaError as error:
            ledger.broken(row.line, error.violations)
            continue
        if game.rules not in (STANDARD, rules):
            sentence = say("the game has its own house rules, and those given differ. Give none.")
            ledger.refuse(Code.BAD_SETTING, row.line, sentence)
        game.rules = rules
    return occasion


def _read_outcome(game: Game, state: BoardState) -> None:
    """Only a report's last sentence says that its game ended early, or under other rules."""
    lines = [row.text for row in game.rows if row.typed]
    if (
        state.results
        and not state.is_over
        and tells_outcome(lines, state._replace(ended_early=True))
    ):
        game.state = state._replace(ended_early=True)


def _has_no_ending(table: Table) -> bool:
    """Whether nobody goes out in the rows of a table, with a 0 or with a blank in each."""
    rows = [list(row.cells.values()) for row in table.rounds]
    has_blanks = bool(rows) and all(any(cell.is_blank for cell in cells) for cells in rows)
    return not has_blanks and not any(cell.is_out for cells in rows for cell in cells)


def _name_the_true_cause(sheet: Sheet, game: Game) -> None:
    """Many faults of one kind have a deeper cause: the layout, or a stray column."""
    ledger = game.table.ledger
    codes = Counter(each.code for each in ledger.faults)
    why = None
    if not sheet.rounds and (codes[Code.WRONG_TOTAL] or game.is_summary):
        why = say("It has totals, but no rounds.")
    elif codes[Code.NOBODY_WENT_OUT] == len(sheet.rounds) > 1 or (game.is_summary and sheet.rounds):
        why = say("In none of its rows does anyone go out with 0, and none is marked blocked.")
    if why:
        ledger.faults.clear()
        sentence = say("This layout is not one that can be read. {why} {plain}")
        ledger.refuse(Code.UNKNOWN_LAYOUT, sheet.line, sentence.given(why=why, plain=PLAIN_FORM))
        return
    blamed = Counter(each.player for each in ledger.faults if each.code is Code.IMPOSSIBLE_SCORE)
    for name in sheet.players[:20] if len(sheet.players) > 2 else ():
        if blamed[name] > max(1, len(sheet.rounds) // 2):
            others = [other for other in sheet.players[:20] if other != name]
            sentence = say("if {player:quoted} is no player, pass {argument}.", player=name)
            last = max(each.line for each in ledger.faults)
            ledger.refuse(
                Code.DOUBTFUL_PLAYER, last, sentence.given(argument=players_argument(others))
            )
