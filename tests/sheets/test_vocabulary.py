"""The words that the reader knows. To renew their page: python -m tests.sheets.test_vocabulary."""

import re

import pytest

from bazonga import BazongaError
from bazonga.sheets import read_games
from bazonga.sheets.vocabulary import KNOWN, LANGUAGES, Heading, Word
from bazonga.sheets.vocabulary.kinds import HEADINGS, Promise
from tests.helpers import ROOT

PAGE = ROOT / "docs" / "sheet-words.md"
PROMISES = {
    Promise.WORDS: "Words",
    Promise.DERIVED: "A derived figure",
    Promise.NUMBER: "Another number",
}


def listed(reserved, further):
    words = [f"**{word}**" for word in reserved if word] + [word for word in further if word]
    return ", ".join(dict.fromkeys(words))


def rows():
    """The cells after the first, for each row of the two tables on the page."""
    languages = LANGUAGES.values()
    for kinds, first in (Heading, ["Promises"]), (Word, []):
        yield [*first, *LANGUAGES]
        for kind in kinds:
            promise = [PROMISES[HEADINGS[kind][0]]] if first else []
            lists = (
                [words.kinds.get(kind, "").split(", ") for words in each] for each in languages
            )
            yield [*promise, *(listed(*each) for each in lists)]
    for field in "numbers", "sets":
        lists = ([" ".join(getattr(words, field)).split() for words in each] for each in languages)
        yield [listed(*each) for each in lists]


def renewed(page):
    """The page with today's words. Each row keeps its first cell, which says what it is for."""
    cells = rows()

    def row(found):
        new = next(cells)
        rule = "\n|---" + "|---" * len(new) + "|" if found[2] else ""
        return f"| {' | '.join([found[1], *new])} |{rule}"

    page = re.sub(r"^\| (.*?) \|.*(\n\|---.*)?", row, page, flags=re.MULTILINE)
    assert next(cells, None) is None, "a new kind of word needs a row of its own"
    return page


def test_the_manual_lists_every_word_and_no_other():
    page = PAGE.read_text("utf-8")
    assert page == renewed(page)


def test_no_word_is_two_headings():
    assert len(KNOWN.headings) == sum(len(set(KNOWN.words[kind])) for kind in Heading)


@pytest.mark.slow
@pytest.mark.parametrize(
    "layout",
    [
        "Round,Ann,Ben,{0}|1,0,37,{1}|2,24,0,{2}",
        "Player,R1,R2|{0},{1},{2}|Ann,0,24|Ben,37,0",
        "Round,Player,Score|1,Ann,0|1,Ben,37|1,{0},{1}|2,Ann,24|2,Ben,0|2,{0},{2}",
        "{0}: {1}, {2}|Ann: 0, 24|Ben: 37, 0",
        "R1 Ann 0, Ben 37, {0} {1}|R2 Ann 24, Ben 0, {0} {2}",
    ],
    ids=["by round", "by player", "by score", "by name", "by pairs"],
)
def test_a_player_with_any_word_for_a_name_is_read_or_there_is_a_message(layout):
    words = {word for words in KNOWN.words.values() for word in words}
    lost = []
    for index, word in enumerate(sorted({*words, *KNOWN.numbers, *KNOWN.set_sizes})):
        name, scores = word.title(), [(5, 6), (30, 12)][index % 2]
        try:
            readings = read_games(layout.replace("|", "\n").format(name, *scores).encode())
        except BazongaError:
            continue
        is_read = readings[0].board.totals == {"Ann": 24, "Ben": 37, name: sum(scores)}
        if not is_read and not any(reading.warnings for reading in readings):
            lost.append(name)
    assert lost == []


if __name__ == "__main__":
    PAGE.write_text(renewed(PAGE.read_text("utf-8")), "utf-8")
