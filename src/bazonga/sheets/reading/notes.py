"""The cells that no step has used: titles, notes and chatter. One that could count is refused."""

from __future__ import annotations

import re
from collections.abc import Sequence
from enum import Enum, auto

from bazonga._words.phrase import say
from bazonga.errors import Code
from bazonga.rules.buys import price_of_a_buy
from bazonga.rules.house_rules import Rules
from bazonga.scoreboard.state import BoardState
from bazonga.sheets.cells import Cell, has_digit, plain_text, without_dates
from bazonga.sheets.reading import prose
from bazonga.sheets.reading.grid import Row
from bazonga.sheets.reading.ledger import Ledger
from bazonga.sheets.reading.prose import NAME
from bazonga.sheets.vocabulary import KNOWN, any_of
from bazonga.sheets.vocabulary.kinds import SUMS, UNUSED, Heading, Word

_MOST_LETTERS = 400  # in a longer note, any number could count
_MOST_NAMES = 100  # that are looked for

_SIGNED = re.compile(r"(?<![\w+-])(?:\+ ?|[-\u2212*])\d|\d\*|\d ?-?> ?\d")  # "+10", "27*", "3 > 7"
_RUN = re.compile(r"\d[b*]?[\s,;/]+\d")
_NUMBER_AT_AN_END = re.compile(r"^\W*\d|\d[b*]?\W*$")
_ENDS_IN_A_CARD = re.compile(r"(?:\ba|:|^\w+) [jqk]\)?$")  # "and a K", "Dee: K"
_A_WORD_AND_A_NUMBER = re.compile(r"[^\W\d]{3,}\W{1,3}\d{1,3}")  # "Benny: 10"
_NAME_AND_NUMBER = re.compile(rf"{NAME}\W*\d")
_PLACE = re.compile(r"(?<!\S)[1-9](?:[.)°º]|st|nd|rd|th)(?!\S)")
_LEAD = re.compile(r"\b(?:by|di|per) \d")
_ROUND = re.compile(rf"{KNOWN.pattern(Word.ROUND)} ?(\d\d?)")
_BAZONGA = re.compile(rf"ba[sz]+[aeiou][mn]?g|(?<!\S)b$|{KNOWN.pattern(Word.NOT_DOWN)}")
_ALSO = KNOWN.finder(Word.ALSO)
_SOME_CARD = re.compile(  # "a king", "an extra queen", "2 aces", "my K"
    rf"\b(?:an?|one|my|his|her|the|una?|il|la|l'|un'|\d|{KNOWN.pattern(Word.NUMBER, Word.ALSO)})"
    rf"(?: {KNOWN.pattern(Word.ALSO)})?(?: ?{KNOWN.pattern(Word.CARD)}| [jqk])\b"
)
_CHANGE = KNOWN.finder(Word.CHANGE, Word.GIVING)
_GIVING = KNOWN.finder(Word.GIVING)
_UPSET = KNOWN.finder(Word.UPSET)
_POINTS = KNOWN.finder(Word.POINTS, *SUMS, Heading.SCORE)
_SCORING = KNOWN.finder(Heading.ROUND, Heading.SCORE)
_RESULT = KNOWN.finder(Word.RESULT, *SUMS, Heading.SCORE)
_CARD = KNOWN.finder(Word.CARD)
_BUYING = KNOWN.finder(Word.BUYING)
_TITLE = KNOWN.finder(Word.TITLE, Heading.BAZONGA)
_HARMLESS = KNOWN.finder(Word.TITLE, Heading.PLAYER, Heading.BAZONGA, *UNUSED)


class Where(Enum):
    """Where a text stands."""

    TITLE = auto()  # above the first game
    NOTE = auto()  # on a line of its own, below a header
    CHAT = auto()  # among or after the rounds of a chat
    REPORT = auto()  # in a report of our own, though it is none of its sentences
    BESIDE = auto()  # on a line that has scores


class Notes:
    """Judges the unused text around one game."""

    def __init__(
        self, players: Sequence[str], state: BoardState | None, rules: Rules, *, has_cards: bool
    ) -> None:
        self._has_cards = has_cards  # a score is written as cards, so their values matter
        self._results = state.results if state else ()
        self._totals = state.totals if state else {}
        self._rules = rules
        self._players: dict[str, str] = {}  # by each way to mention them
        for name in players[:_MOST_NAMES]:
            for word in re.findall(r"[^\W\d_]{3,}", plain_text(name)):
                self._players.setdefault(word, name)
            self._players[plain_text(name)] = name
        self._name = re.compile(rf"(?<![a-z]){any_of(self._players)}(?![a-z])")

    def account_for(self, row: Row, cells: Sequence[Cell], where: Where, ledger: Ledger) -> None:
        """Refuse some unused cells of a row if they could change a total or who played."""
        is_beside = where is Where.BESIDE
        text = ", ".join(cell.text for cell in cells) if is_beside else row.text
        if formula := next((cell for cell in cells if cell.is_unsaved), None):
            ledger.refuse_unsaved(formula)
        elif is_beside and any(map(_is_a_stray_score, cells)):
            sentence = say(
                "{text:quoted} stands under no player's name, and could be a score. "
                "Move it into a player's column, or delete it."
            )
            ledger.refuse(Code.STRAY_SCORE, row.line, sentence.given(text=text))
        elif not self._could_count(plain_text(text), row, where):
            if where is not Where.TITLE:
                self._check_marks(text, row, where, ledger)
        elif is_beside:
            sentence = say(
                "the remark {text:quoted} could change a score. Put any change into the "
                "scores or an Adjustment row, and delete the remark."
            )
            ledger.refuse(Code.NOT_COUNTED, row.line, sentence.given(text=text))
        else:
            sentence = say(
                "{text:quoted} could change a score. Put any change into the scores or an "
                "Adjustment row. Then delete this line, or pass {argument}."
            )
            ledger.refuse_line(Code.NOT_COUNTED, row.line, sentence.given(text=text))

    def _named_in(self, plain: str) -> list[str]:
        return [self._players[word] for word in self._name.findall(plain)]

    def _could_count(self, plain: str, row: Row, where: Where) -> bool:
        if len(plain) > _MOST_LETTERS:
            return bool(prose.numbers_in(plain))

        if where is Where.REPORT and has_digit(without_dates(plain)):
            return True  # it may tell of a winner under other rules
        named = self._named_in(plain)
        text = prose.without_times_and_titles(self._name.sub(f" {NAME} ", plain))
        numbers = prose.numbers_in(text)
        if not named and _BAZONGA.search(text) and numbers == [str(self._rules.bazonga_penalty)]:
            return False  # it states the penalty that is in force
        if _changes_without_a_number(text, where) or (numbers and _UPSET.search(text)):
            return True
        if not numbers or self._tells_the_result(text, named):
            return False

        text = prose.without_rounds(text)
        if where is Where.BESIDE:
            return bool(prose.numbers_in(prose.without_cards(text)))
        if named and where is not Where.TITLE:
            # "Cy was Bazonga in round 1" is checked against the marks instead.
            return bool(prose.numbers_in(text)) or not _BAZONGA.search(text)
        text = prose.without_money(text)
        if not prose.numbers_in(text):
            return False
        if self._is_a_nickname_and_a_number(text) or (self._has_cards and _CARD.search(text)):
            return True
        return where not in {Where.TITLE, Where.NOTE} or _is_about_points(text, row, where)

    def _is_a_nickname_and_a_number(self, text: str) -> bool:
        """Whether a text is like ``Benny 10``, and starts as the name of a player does."""
        starts = {name[:3] for name in self._players}
        return bool(_A_WORD_AND_A_NUMBER.fullmatch(text)) and text[:3] in starts

    def _tells_the_result(self, text: str, named: Sequence[str]) -> bool:
        """Whether a text only tells the result, as ``Ann wins with 24`` may, and tells it right."""
        has_places = bool(_PLACE.search(text))
        text = _PLACE.sub(" ", text)
        words = prose.numbers_in(text)
        if not (named and self._results and all(map(str.isdecimal, words))):
            return False
        if _CHANGE.search(text) or _SIGNED.search(text):
            return False
        numbers = list(map(int, words))
        totals = [self._totals[name] for name in named]
        if numbers == totals and not re.search(r"[^\W\d]{2}", _POINTS.sub(" ", text)):
            return True  # a bare list of the totals
        if _LEAD.search(text):
            totals += [abs(total - other) for total in totals for other in self._totals.values()]
        is_a_ranking = has_places and not numbers
        return is_a_ranking or (bool(_RESULT.search(text)) and set(numbers) <= set(totals))

    def _check_marks(self, text: str, row: Row, where: Where, ledger: Ledger) -> None:
        """Doubt a Bazonga or a buy that is told in words, where the scores do not show it."""
        plain = plain_text(text[:_MOST_LETTERS])
        named = self._named_in(plain)
        plain = self._name.sub(" ", plain)
        is_beside = where is Where.BESIDE
        if _BAZONGA.search(plain) and not self._is_marked(plain, named, row, is_beside):
            costs_points = self._rules.bazonga_penalty > 0
            why = say(
                "{text:quoted} speaks of a Bazonga that no score marks. Write B after the score."
            )
        elif _BUYING.search(plain) and (named or is_beside):
            costs_points = price_of_a_buy(self._rules) > 0
            why = say("{text:quoted} speaks of buys that are not counted. Put them in a Buys row.")
        else:
            return
        why = why.given(text=text)
        if costs_points and not is_beside:
            sentence = say("{why} Then delete this line, or pass {argument}.", why=why, text=text)
            ledger.refuse_line(Code.NOT_COUNTED, row.line, sentence)
        else:
            ledger.doubt(Code.NOT_COUNTED, row.line, why, costs_points=costs_points)

    def _is_marked(self, plain: str, named: Sequence[str], row: Row, is_beside: bool) -> bool:
        """Whether the scores mark the Bazonga that a text speaks of."""
        results = self._results
        if round := _ROUND.search(plain):
            results = tuple(result for result in results if result.number == int(round[1]))
        marked = {name for result in results for name in result.bazongas}
        if is_beside and not any(cell.score and cell.score.bazonga for cell in row.filled):
            return False
        is_a_cry = len(plain.split()) == 1  # "Bazonga!", and not "Bazonga again on Friday?"
        return marked.issuperset(named) and (bool(marked) or not (is_a_cry or round))


def _is_a_stray_score(cell: Cell) -> bool:
    label = cell.label
    if label and (label.sets or label.has_remark):
        return False
    return cell.is_figure or cell.is_out or (label is not None and has_digit(cell.text))


def _changes_without_a_number(text: str, where: Where) -> bool:
    """Whether a text may change a score as ``swap those`` and ``forgot my king`` do."""
    if _ENDS_IN_A_CARD.search(text) and (where is Where.BESIDE or len(text.split()) == 2):
        return True
    if where is Where.TITLE and NAME not in text and not _SCORING.search(text):
        return False
    if NAME in text and _GIVING.search(text) and _POINTS.search(text):
        return True  # "Ben gets Ann's points"
    return bool(_UPSET.search(text) or (_ALSO.search(text) and _SOME_CARD.search(text)))


def _is_about_points(text: str, row: Row, where: Where) -> bool:
    """Whether the numbers of a title, or of a note that names no player, could be points."""
    is_a_title = where is Where.TITLE
    changes = _CHANGE.search(text)
    if _SIGNED.search(text) or _NAME_AND_NUMBER.search(text):
        return True
    if NAME in text and (changes or not _TITLE.search(text)):
        return True  # but not "Christmas 24 with Ann"
    if _CARD.search(text) or row.filled[0].heading in {*UNUSED, Heading.PLAYER}:
        return is_a_title and bool(_RUN.search(text))  # the values of cards, or a known figure
    if _RUN.search(text) or "0" in prose.numbers_in(text) or prose.shares_out_a_number(text):
        return True
    if is_a_title:
        return bool(changes)  # it may state a house rule or a handicap
    if len(prose.numbers_in(text)) > 1:
        return True  # "the 37 is a 27"
    if not row.typed and any(cell.points for cell in row.filled[1:]):
        return True  # a row of the table, under a label that the reader does not know
    # A word or two and a number could be a player or a round, and so could a row of cells.
    is_short = len(re.findall(r"[^\W\d]+", text)) < 3 or not row.typed
    is_like_a_player = is_short and _NUMBER_AT_AN_END.search(text) and not _HARMLESS.search(text)
    return bool(changes or _POINTS.search(text) or is_like_a_player)
