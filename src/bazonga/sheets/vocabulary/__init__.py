"""The words that the reader knows. A new language is one more file, named in ``LANGUAGES``."""

from __future__ import annotations

import re
from collections.abc import Iterable

from bazonga.cards.meld import MIN_SET
from bazonga.sheets.vocabulary.english import ENGLISH
from bazonga.sheets.vocabulary.italian import ITALIAN
from bazonga.sheets.vocabulary.kinds import Heading, Word, Words

LANGUAGES = (ENGLISH, ITALIAN)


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

    def pattern(self, *kinds: Heading | Word) -> str:
        """A regular expression for any word of these kinds."""
        return any_of(word for kind in kinds for word in self.words[kind])

    def finder(self, *kinds: Heading | Word) -> re.Pattern[str]:
        """A pattern that finds any word of these kinds in a sentence."""
        return re.compile(rf"(?<![^\W\d]){self.pattern(*kinds)}(?![^\W\d])")


def any_of(words: Iterable[str]) -> str:
    """A regular expression for any of some words, which tries the longest first."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or '(?!)'})"


RESERVED = Vocabulary(language.reserved for language in LANGUAGES)
KNOWN = Vocabulary(words for language in LANGUAGES for words in language)
