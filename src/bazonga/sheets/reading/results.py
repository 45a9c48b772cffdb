"""Recognising the results that ``to_text`` and ``to_markdown`` write, in any language."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Sequence
from functools import cache

from bazonga._words.catalogue import languages
from bazonga._words.phrase import Phrase
from bazonga.errors import translate
from bazonga.rules.house_rules import STANDARD
from bazonga.scoreboard.standings import ROUND, outcome_of, standings_table
from bazonga.scoreboard.state import BoardState, new_state
from bazonga.scoreboard.taunts import TAUNT_COUNT, taunt_for
from bazonga.sheets.remarks import CONTRACT, UNKEPT, remarks_on

_ANY = "\ue000"  # stands for any value in a sentence


def is_rounds_header(texts: Sequence[str]) -> bool:
    """Whether these are the headings of a report's table of rounds."""
    return len(texts) > 3 and tuple(texts[:2]) in _headers()


def is_standings_header(texts: Sequence[str]) -> bool:
    """Whether these are the headings of a report's table of standings."""
    return len(texts) > 2 and tuple(texts) in _headers()


@cache
def _headers() -> set[tuple[str, ...]]:
    standings = standings_table(new_state(["A", "B"], STANDARD))[0]
    return {
        tuple(translate(heading, language) for heading in header)
        for header in ([ROUND, CONTRACT], standings)
        for language in languages()
    }


class OwnSentences:
    """The sentences that the writers would put beside a game's tables."""

    def __init__(self, state: BoardState) -> None:
        marked = {name for result in state.results for name in result.bazongas}
        taunts = (taunt_for(name, variant) for name in marked for variant in range(TAUNT_COUNT))
        self._sentences = _in_each_language([outcome_of(state), *remarks_on(state), *taunts])

    def __contains__(self, line: str) -> bool:
        forms = _forms_of(line)
        return not self._sentences.isdisjoint(forms) or any(map(_unkept().fullmatch, forms))


def tells_outcome(lines: Iterable[str], state: BoardState) -> bool:
    """Whether one of some lines is the sentence that says who won or leads a game."""
    outcomes = _in_each_language([outcome_of(state)])
    return any(not outcomes.isdisjoint(_forms_of(line)) for line in lines)


@cache
def _unkept() -> re.Pattern[str]:
    """A pattern for the sentences about what a sheet does not keep, such as a half round."""
    names = ("player", "players", "round", "scores", "reason")
    forms = _in_each_language(each.given(**dict.fromkeys(names, _ANY), points=0) for each in UNKEPT)
    return re.compile("|".join(form.replace(_ANY, ".*?").replace("0", r"\d+") for form in forms))


def _in_each_language(sentences: Iterable[Phrase]) -> set[str]:
    return {_letters(translate(each, language)) for each in sentences for language in languages()}


def _forms_of(line: str) -> set[str]:
    """The letters of a line, as plain text and as Markdown."""
    return {_letters(line), _letters(html.unescape(line))}


def _letters(text: str) -> str:
    """Only the letters and digits of a text, so that Markdown's escapes make no difference."""
    return re.sub(rf"[^\w{_ANY}]|_", "", text)
