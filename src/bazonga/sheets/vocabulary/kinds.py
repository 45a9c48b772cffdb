"""What a word on a sheet can stand for, and the form of a language's lists."""

from __future__ import annotations

from collections.abc import Mapping
from enum import IntEnum, auto
from typing import NamedTuple


class Heading(IntEnum):
    """What a row or a column holds, when that is not one player's scores or one round's."""

    ROUND = auto()
    CONTRACT = auto()
    PLAYER = auto()
    GAME = auto()
    DATE = auto()
    DEALER = auto()
    NOTES = auto()
    BLOCKED = auto()
    BAZONGA = auto()
    SCORE = auto()
    TOTAL = auto()
    SUBTOTAL = auto()
    BUYS = auto()
    BUYS_LEFT = auto()
    OPEN_BUYS = auto()  # those of the buys that were made in the round in play
    START = auto()
    ADJUSTMENT = auto()
    PENALTY = auto()
    BONUS = auto()
    BAZONGA_PENALTY = auto()  # what the house rules add for Bazongas
    EXTRAS = auto()  # what the house rules add for going out and for buys
    SEATED = auto()
    ENDED = auto()
    WHO_OR_WHERE = auto()
    ROUND_SUM = auto()
    DERIVED = auto()  # another figure that follows from the scores
    NO_SCORE = auto()


#: The headings of totals.
SUMS = frozenset({Heading.TOTAL, Heading.SUBTOTAL})
#: The headings of points that the score keeper adds or takes off.
ADJUSTING = frozenset({Heading.START, Heading.ADJUSTMENT, Heading.PENALTY, Heading.BONUS})
#: The headings of points that the house rules add or take off.
BY_THE_RULES = frozenset({Heading.BAZONGA_PENALTY, Heading.EXTRAS})
#: The headings of buys.
BUYING = frozenset({Heading.BUYS, Heading.BUYS_LEFT, Heading.OPEN_BUYS})
#: The headings of numbers that change nothing.
UNUSED = frozenset(
    {Heading.GAME, Heading.DATE, Heading.ROUND_SUM, Heading.DERIVED, Heading.NO_SCORE}
)
#: The headings of a row that says something of each player, and is no round.
SUMMARIES = SUMS | ADJUSTING | BY_THE_RULES | BUYING | {Heading.SEATED, Heading.ENDED}
#: The headings of a column that can belong to one player, as in ``Ann total``.
PARTS = SUMS | BUYING | {Heading.SCORE, Heading.BAZONGA, Heading.NO_SCORE}


class Word(IntEnum):
    """What a word inside a cell says."""

    # In a score's place
    OUT = 101  # the numbers differ from those of the headings, as both are keys of one mapping
    CROSS = auto()  # it means going out only in a round where nobody has 0
    ABSENT = auto()
    YES = auto()
    NOBODY = auto()
    POINTS = auto()  # after a number

    # In a round's label
    ROUND = auto()  # before or after a round's number
    ROUND_LETTER = auto()  # joined to a round's number; with a space it is a player's initial
    LAST = auto()
    SET = auto()
    OF = auto()
    AND = auto()
    NOT = auto()

    # In dates and times
    MONTH = auto()
    MONTH_OR_NAME = auto()  # as in "May 16", which may be a player and a score
    AT = auto()  # before an hour
    DURATION = auto()  # after a number

    # In titles, notes and chatter
    OCCASION = auto()  # with a colon, it starts the line that names a game
    RULES = auto()  # with a colon, it starts the line of a CSV that holds the house rules
    TITLE = auto()  # a line with this word is no list of names
    NEW_GAME = auto()
    AFTER = auto()  # as in "Totals after round 3"
    RUNNING = auto()  # it says that the scores are running totals
    BEFORE_A_NAME = auto()  # and part of it, as in "Zia Anna"
    YOU = auto()  # in a chat, it is another player for each sender
    FILLER = auto()  # between a name and a score
    NUMBER = auto()
    CARD = auto()
    BUYING = auto()
    NOT_DOWN = auto()  # other words for a Bazonga
    RESULT = auto()  # beside it, a number may be a total or a lead
    CHANGE = auto()  # beside it, a number may change a score
    GIVING = auto()  # beside it, points may change a score even without a number
    SHARE = auto()  # after a number of points, it says who gets them or why
    ALSO = auto()  # beside it, a card may change a score
    UPSET = auto()  # it may change a score without any number


class Words(NamedTuple):
    """Some words of a language, in lower case."""

    #: The words of each kind, with commas between them.
    kinds: Mapping[Heading | Word, str]
    #: Ways to count from one, with spaces between the words.
    numbers: tuple[str, ...]
    #: Names for a set of three cards, of four and so on, with spaces between the words.
    sets: tuple[str, ...] = ()


class Language(NamedTuple):
    """The words of a language."""

    #: A heading or a label made of these is never a player, unless it has an apostrophe in front.
    #: Saved sheets rely on that, so this list is closed.
    reserved: Words
    #: These give way to a player of the same name. New words go here.
    further: Words
