"""What a word on a sheet can stand for, what each heading promises, and a language's lists."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple


class _Kind(Enum):
    # The reader looks these up in sets for every cell, and an enum's own hash is slow.
    __hash__: Callable[..., int] = object.__hash__


class Heading(_Kind):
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
    EXTRAS = auto()  # the sum of what the house rules add
    SEATED = auto()
    ENDED = auto()
    WHO_OR_WHERE = auto()
    DERIVED = auto()
    NO_SCORE = auto()


class Promise(Enum):
    """What a heading says that its cells hold. If they hold scores, it may be a player's name."""

    WORDS = auto()  # names, words or the labels of rounds
    DERIVED = auto()  # a figure that follows from the other cells
    NUMBER = auto()  # a number that is no score


class Use(Enum):
    """What the reader does with the cells of a heading."""

    CORNER = auto()  # they say what each row is
    REMARK = auto()  # they say something about a round, and may well be empty
    SCORE = auto()
    SUM = auto()  # they are checked against the scores
    BUYS = auto()
    ADDED = auto()  # they are added to the totals
    STATE = auto()
    NONE = auto()


HEADINGS = {
    Heading.ROUND: (Promise.WORDS, Use.CORNER),
    Heading.CONTRACT: (Promise.WORDS, Use.CORNER),
    Heading.PLAYER: (Promise.WORDS, Use.CORNER),
    Heading.GAME: (Promise.NUMBER, Use.CORNER),
    Heading.DATE: (Promise.NUMBER, Use.NONE),
    Heading.DEALER: (Promise.WORDS, Use.REMARK),
    Heading.NOTES: (Promise.WORDS, Use.REMARK),
    Heading.BLOCKED: (Promise.WORDS, Use.REMARK),
    Heading.BAZONGA: (Promise.WORDS, Use.REMARK),
    Heading.SCORE: (Promise.DERIVED, Use.SCORE),
    Heading.TOTAL: (Promise.DERIVED, Use.SUM),
    Heading.SUBTOTAL: (Promise.DERIVED, Use.SUM),
    Heading.BUYS: (Promise.NUMBER, Use.BUYS),
    Heading.BUYS_LEFT: (Promise.NUMBER, Use.BUYS),
    Heading.OPEN_BUYS: (Promise.NUMBER, Use.BUYS),
    Heading.START: (Promise.NUMBER, Use.ADDED),
    Heading.ADJUSTMENT: (Promise.NUMBER, Use.ADDED),
    Heading.PENALTY: (Promise.NUMBER, Use.ADDED),
    Heading.BONUS: (Promise.NUMBER, Use.ADDED),
    Heading.EXTRAS: (Promise.NUMBER, Use.ADDED),
    Heading.SEATED: (Promise.WORDS, Use.STATE),
    Heading.ENDED: (Promise.WORDS, Use.STATE),
    Heading.WHO_OR_WHERE: (Promise.WORDS, Use.NONE),
    Heading.DERIVED: (Promise.DERIVED, Use.NONE),
    Heading.NO_SCORE: (Promise.NUMBER, Use.NONE),
}


def _with_use(*uses: Use) -> frozenset[Heading]:
    return frozenset(heading for heading, (_, use) in HEADINGS.items() if use in uses)


CORNERS, REMARKS, UNUSED = _with_use(Use.CORNER), _with_use(Use.REMARK), _with_use(Use.NONE)
SUMS, BUYING, ADDED = _with_use(Use.SUM), _with_use(Use.BUYS), _with_use(Use.ADDED)
#: The headings of the rows that are read for the whole game.
COUNTED = _with_use(Use.SCORE, Use.SUM, Use.BUYS, Use.ADDED, Use.STATE)
#: The headings of a player's figures for the whole game, as a table of standings has them.
STANDING = frozenset({Heading.TOTAL, Heading.BUYS, Heading.BUYS_LEFT})
#: The headings that may only be a title in the corner, as in ``Bazonga,Ann,Ben``.
TITLES = frozenset({Heading.BAZONGA, Heading.SCORE})
#: The headings that can belong to one player, as in ``Ann total``.
PARTS = _with_use(Use.SCORE, Use.SUM, Use.BUYS, Use.NONE) - {Heading.DATE} | {Heading.BAZONGA}


class Word(_Kind):
    """What a word inside a cell says."""

    OUT = auto()
    CROSS = auto()  # it means going out only in a round where nobody has 0
    ABSENT = auto()
    YES = auto()
    NOBODY = auto()
    POINTS = auto()  # after a number
    ROUND = auto()  # before or after a round's number
    ROUND_LETTER = auto()  # joined to a round's number; with a space it is a player's initial
    LAST = auto()
    SET = auto()
    OF = auto()
    AND = auto()
    NOT = auto()
    MONTH = auto()
    COUNTED = auto()  # after a number it makes a count of cards or buys, which is no score
    BUYING = auto()
    ADJUSTING = auto()
    OCCASION = auto()  # with a colon, it starts the title that the writers put above a game
    CHAT = auto()  # in a note with a name and a number, it shows that the number is no score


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
