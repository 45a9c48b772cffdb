"""The manual lists the words that the reader knows."""

from bazonga.sheets.vocabulary import LANGUAGES, Heading, Word
from tests.helpers import ROOT


def listed(reserved, further):
    words = [f"**{word}**" for word in reserved if word] + [word for word in further if word]
    return ", ".join(words)


def rows():
    """For each kind of word, and last for the numbers, a cell for each language."""
    for kind in (*Heading, *Word):
        yield [
            listed(*(words.kinds.get(kind, "").split(", ") for words in language))
            for language in LANGUAGES.values()
        ]
    yield [
        listed(*(" ".join(words.numbers).split() for words in language))
        for language in LANGUAGES.values()
    ]


def test_the_manual_lists_every_word_and_no_other():
    section = (ROOT / "docs" / "sheets.md").read_text("utf-8").partition("## The words")[2]
    table = [line.split("|")[2:-1] for line in section.splitlines() if line.startswith("| ")]
    cells = [[cell.strip() for cell in row] for row in table]
    assert [row for row in cells if row != list(LANGUAGES)] == list(rows())


def test_no_word_is_two_headings():
    lists = [words for language in LANGUAGES.values() for words in language]
    kinds = {}
    for kind in Heading:
        for word in (word for each in lists for word in each.kinds.get(kind, "").split(", ")):
            assert not word or kinds.setdefault(word, kind) is kind, word
