"""The words that name a sheet's rows and columns, in English and Italian."""

from __future__ import annotations

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from bazonga._text import NUMBER_WORDS
from bazonga.sheets.cells import MAX_CELL, read_number


class Heading(Enum):
    """What a row or column holds, when that is not a player or a round, and the words for it."""

    ROUND = (
        "round, rounds, rnd, rd, #, no, nr, n°, round #, round no, round number, hand, deal, "
        "game, turno, turni, mano, giro, smazzata"
    )
    CONTRACT = "contract, contracts, goal, objective, sets, contratto, contratti, obiettivo"
    PLAYER = "player, players, player name, name, names, giocatore, giocatori, nome, nomi"
    DEALER = "dealer, dealt by, mazziere, cartaio"
    NOTES = (
        "note, notes, remark, remarks, comment, comments, status, commento, commenti, "
        "osservazioni, appunti"
    )
    BLOCKED = "blocked, bloccato, bloccata"
    BAZONGA = "bazonga, bazongas"
    TOTAL = (
        "total, totals, tot, sum, final, final score, final total, grand total, total score, "
        "total points, score, points, totale, totali, somma, punti"
    )
    BUYS = "buy, buys, buys used, total buys, bought, acquisto, acquisti"
    BUYS_LEFT = "buys left, buys remaining, acquisti rimasti"
    OTHER = (
        "date, time, location, winner, went out, won by, wins, rounds won, place, rank, "
        "position, average, avg, subtotal, data, luogo, vincitore, posizione, classifica, "
        "media"
    )


_HEADINGS = {word: heading for heading in Heading for word in heading.value.split(", ")}

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_ITALIAN = ("uno", "due", "tre", "quattro", "cinque", "sei", "sette", "otto")
_FIGURES = {"a": "1", "un": "1"} | {
    word: str(number)
    for words in (NUMBER_WORDS[1:], _ORDINALS, _ITALIAN)
    for number, word in enumerate(words, 1)
}
_WORD = "(?:round|rnd|rd|r|hand|deal|turno|mano|giro)"
_NUMBERED = re.compile(
    rf"(?:{_WORD}[ ._-]*)?(?:#|no\.? ?|n[.°] ?)? ?(\d{{1,3}})(?:[.,]0+|st|nd|rd|th|[°ºª])?"
    rf"(?: {_WORD})?(?:[ .:)(,\u2013\u2014-]+(.*))?"
)
_SETS = re.compile(r"(?:(\d) )?(?:sets?|grupp[oi]) (?:of|da|di) (\d{1,3})|(\d) ?[x\xd7] ?(\d)")
_BLOCKED = re.compile(r"(?<!not )(?<!non )\b(?:blocked|bloccat[oa])\b", re.IGNORECASE)


class Label(NamedTuple):
    """A round's label: its number, its contract, or both."""

    number: int | None
    sets: tuple[int, ...] | None = None


def _plain(text: str) -> str:
    return " ".join(text[:MAX_CELL].casefold().replace("_", " ").split())


def read_heading(text: str) -> Heading | None:
    """The heading in a cell. A corner such as ``Round / Player`` goes by its first word."""
    return _HEADINGS.get(re.split(r"[/\\(]", _plain(text))[0].strip(" .:?="))


def says_blocked(text: str) -> bool:
    """Whether a label or a note has the word for a blocked round."""
    return bool(_BLOCKED.search(text))


def read_label(text: str) -> Label | None:
    """The round that a cell names, as in ``2``, ``R2``, ``2nd``, ``Round 2`` or ``1 set of 4``."""
    return _read_label(_plain(text)) if text else None


@lru_cache(maxsize=1024)  # each step asks about the same cells
def _read_label(text: str) -> Label | None:
    text = _BLOCKED.sub("", text).strip(" .:,()[]\u2013\u2014-")
    if text == "a":  # a player's initial
        return None
    text = re.sub("[a-z]+", lambda word: _FIGURES.get(word[0], word[0]), text)
    if sets := _read_contract(text):
        return Label(None, sets)
    numbered = _NUMBERED.fullmatch(text)
    if not numbered or not int(numbered[1]):
        return None
    # After a bare number only a contract may follow: "25 December" is no round.
    sets = _read_contract(numbered[2] or "")
    if numbered[2] and not sets and not re.match(_WORD, text):
        return None
    return Label(int(numbered[1]), sets)


def _read_contract(text: str) -> tuple[int, ...] | None:
    parts = re.split(r" ?(?:\+|&|,| and | e ) ?", text)
    sizes: list[int] = []
    for part in parts:
        if sets := _SETS.fullmatch(part):
            sizes += [int(sets[2] or sets[4])] * int(sets[1] or sets[3] or 1)
        elif "+" in text and re.fullmatch(r"\d{1,3}", part):
            sizes.append(int(part))
        else:
            return None
    return tuple(sorted(sizes))


def is_worded_label(text: str) -> bool:
    """Whether a cell names a round in a way that no score could be taken for."""
    return read_label(text) is not None and read_number(text) is None


def is_ruling(text: str) -> bool:
    """Whether a text is a line drawn with dashes or the like."""
    return bool(re.fullmatch(r"[-=_~+|:.\s\u2013\u2014\u2500-\u257f]+", text))
