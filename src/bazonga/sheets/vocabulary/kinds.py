"""What a word on a sheet can stand for, and how a language lists its words."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple


class Heading(Enum):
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
    NO_SCORE = auto()


class Word(Enum):
    """What a word inside a cell says."""

    OUT = auto()
    CROSS = auto()  # it means going out only in a round where nobody has 0
    ABSENT = auto()
    YES = auto()
    NOBODY = auto()
    POINTS = auto()  # after a number
    ROUND = auto()  # before or after a round's number
    LAST = auto()
    SET = auto()
    OF = auto()
    AND = auto()
    NOT = auto()
    MONTH = auto()
    COUNTED = auto()  # after a number it makes a count of cards or buys, which is no score
    BUYING = auto()
    ADJUSTING = auto()
    CHAT = auto()  # in a note with a name and a number, it shows that the number is no score


class Words(NamedTuple):
    """Some words of a language, in lower case."""

    #: The words of each kind, with commas between them.
    kinds: Mapping[Heading | Word, str]
    #: Ways to count from one, with spaces between the words.
    numbers: tuple[str, ...]


class Language(NamedTuple):
    """The words of a language."""

    #: A heading or a label made of these is never a player, unless it has an apostrophe in front.
    #: Saved sheets rely on that, so this list is closed.
    reserved: Words
    #: These give way to a player of the same name. New words go here.
    further: Words
