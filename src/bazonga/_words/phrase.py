"""A sentence with its values, which can be put into any language.

A template names its values in braces, each with a style after a colon if it needs one:

    {player}            text, made printable; a number, in figures; a list, joined with "and"
    {text:quoted}       in quotes, and cut short
    {names:or}          a list, joined with "or"; {names:quoted,or} does both
    {names:;}           a list, joined with semicolons
    {count:words}       a small number in words
    {count:cards}       "one card", "two cards"; also sets, buys, decks and rounds
    {rank:ranks}        "K" as "kings"
    {contract:contract} the sizes (3, 3) as "two sets of three"
    {mean:.1f}          a number as ``format`` writes it, with the language's decimal mark
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from bazonga._text import printable, quoted
from bazonga._words.catalogue import Catalogue, catalogue_for

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")


class Phrase(NamedTuple):
    """An English template, its plural if a ``count`` among the values chooses, and the values."""

    template: str
    values: Mapping[str, Any]
    plural: str | None = None

    def given(self, **values: object) -> Phrase:
        """The same phrase with more values."""
        return Phrase(self.template, {**self.values, **values}, self.plural)

    def text(self, language: str = "en") -> str:
        """The sentence in a language. Raises ``RuleError`` if there is no such language."""
        return worded(self, language)

    def __str__(self) -> str:
        return self.text()


def say(template: str, /, **values: object) -> Phrase:
    """A phrase. Its template must be a literal, so that it can be collected for translation."""
    return Phrase(template, values)


def say_counted(singular: str, plural: str, /, count: int, **values: object) -> Phrase:
    """A phrase whose form depends on a count."""
    return Phrase(singular, {"count": count, **values}, plural)


def worded(value: object, language: str, show: Callable[[str], str] = printable) -> str:
    """A phrase or a plain value in a language, with each text in it made safe by ``show``."""
    return _Wording(catalogue_for(language), show).styled(value)


class _Wording:
    def __init__(self, catalogue: Catalogue, show: Callable[[str], str]) -> None:
        self.catalogue, self.show = catalogue, show

    def styled(self, value: Any, style: str = "") -> str:
        if isinstance(value, str) and style not in _STYLES:
            return self.show(value)
        if isinstance(value, Phrase):
            return self._sentence(value)
        if style == "contract":
            return self.styled(_sets_of_each_size(value))
        if isinstance(value, (tuple, list)):
            return self._listed(value, style)
        if style in _STYLES:
            return self.styled(_STYLES[style](value))
        return self._number(value, style)

    def _sentence(self, phrase: Phrase) -> str:
        template, values, plural = phrase
        if forms := self.catalogue.forms.get(template):
            template = forms[0 if plural is None else self.catalogue.form_for(abs(values["count"]))]
        elif plural is not None and values["count"] != 1:
            template = plural
        # One pass over the template, so that braces in a value stay as they are.
        return PLACEHOLDER.sub(
            lambda found: self.styled(values[found[1]], found[2] or ""), template
        )

    def _joined(self, phrase: Phrase) -> str:
        """A phrase whose values are worded already."""
        return _Wording(self.catalogue, str)._sentence(phrase)

    def _listed(self, values: Sequence[object], style: str) -> str:
        each = style.removesuffix("or").rstrip(",;")
        items = [self.styled(value, each) for value in values]
        if len(items) < 2 or style.endswith(";"):
            return "; ".join(items)
        pair = say("{others} and {last}") if each == style else say("{others} or {last}")
        return self._joined(pair.given(others=", ".join(items[:-1]), last=items[-1]))

    def _number(self, number: object, style: str) -> str:
        if isinstance(number, int) and abs(number) >= 10**15:
            return self._sentence(say("a huge number"))
        whole, mark, fraction = format(number, style).partition(".")
        return (
            self._joined(say("{whole}.{fraction}", whole=whole, fraction=fraction))
            if mark
            else whole
        )


def _sets_of_each_size(sizes: Sequence[int]) -> list[Phrase]:
    return [
        say_counted(
            "one set of {size:words}", "{count:words} sets of {size:words}", sizes.count(n), size=n
        )
        for n in dict.fromkeys(sizes)
    ]


_NUMBERS = (
    *(say("no"), say("one"), say("two"), say("three"), say("four"), say("five"), say("six")),
    *(say("seven"), say("eight"), say("nine"), say("ten"), say("eleven"), say("twelve")),
)
_RANKS = (
    *(say("twos"), say("threes"), say("fours"), say("fives"), say("sixes"), say("sevens")),
    *(say("eights"), say("nines"), say("tens"), say("jacks"), say("queens"), say("kings")),
    say("aces"),
)
_STYLES: dict[str, Callable[[Any], object]] = {
    "quoted": quoted,
    "words": lambda number: _NUMBERS[number] if 0 <= number < len(_NUMBERS) else number,
    "ranks": lambda rank: _RANKS["23456789TJQKA".index(rank)],
    "cards": lambda count: say_counted("one card", "{count:words} cards", count),
    "sets": lambda count: say_counted("one set", "{count:words} sets", count),
    "buys": lambda count: say_counted("one buy", "{count:words} buys", count),
    "decks": lambda count: say_counted("one deck", "{count:words} decks", count),
    "rounds": lambda count: say_counted("one round", "{count:words} rounds", count),
}
