"""The words that the reader knows. A new language is one more file, named in ``LANGUAGES``."""

from __future__ import annotations

import re
from collections.abc import Iterable

from bazonga.cards.meld import MIN_SET
from bazonga.sheets.vocabulary.english import ENGLISH
from bazonga.sheets.vocabulary.italian import ITALIAN
from bazonga.sheets.vocabulary.kinds import (
    ADDED,
    BUYING,
    CORNERS,
    COUNTED,
    HEADINGS,
    PARTS,
    REMARKS,
    STANDING,
    SUMS,
    TITLES,
    UNUSED,
    Heading,
    Promise,
    Word,
    Words,
)

__all__ = [
    "ADDED",
    "BUYING",
    "CORNERS",
    "COUNTED",
    "HEADINGS",
    "KNOWN",
    "LANGUAGES",
    "PARTS",
    "REMARKS",
    "RESERVED",
    "STANDING",
    "SUMS",
    "TITLES",
    "UNUSED",
    "Heading",
    "Promise",
    "Vocabulary",
    "Word",
]

LANGUAGES = {"English": ENGLISH, "Italian": ITALIAN}


class Vocabulary:
    """The words of several lists, ready to be looked up."""

    headings: dict[str, Heading]

    def __init__(self, lists: Iterable[Words]) -> None:
        self.words: dict[Heading | Word, list[str]] = {kind: [] for kind in (*Heading, *Word)}
        self.numbers: dict[str, int] = {}
        self.set_sizes: dict[str, int] = {}
        for kinds, numbers, sets in lists:
            for kind, words in kinds.items():
                self.words[kind] += words.split(", ")
            for counting in numbers:
                self.numbers |= {word: n for n, word in enumerate(counting.split(), 1)}
            for names in sets:
                self.set_sizes |= {word: n for n, word in enumerate(names.split(), MIN_SET)}
        self.headings = {word: kind for kind in Heading for word in self.words[kind]}
        self.meanings: dict[str, frozenset[Word]] = {}
        for kind in Word:
            for word in self.words[kind]:
                self.meanings[word] = self.meanings.get(word, frozenset()) | {kind}

    def pattern(self, kind: Heading | Word) -> str:
        """A regular expression for any word of a kind."""
        return _any_of(self.words[kind])

    def long_heading_pattern(self) -> str:
        """A regular expression for any heading of several words."""
        return _any_of(heading for heading in self.headings if " " in heading)


def _any_of(words: Iterable[str]) -> str:
    """A regular expression for any of some words, which tries the longest first."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or '(?!)'})"


RESERVED = Vocabulary(language.reserved for language in LANGUAGES.values())
KNOWN = Vocabulary(words for language in LANGUAGES.values() for words in language)
