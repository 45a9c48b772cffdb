"""A sentence with its values, which can be put into any language.

A template names its values in braces, each with a style after a colon if it needs one:

    {player}            text, made printable; a number, in figures; a list, joined with "and"
    {text:quoted}       in quotes, and cut short
    {names:or}          a list, joined with "or"; {names:quoted,or} does both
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

    def text(self, language: str = "en") -> str:
        """The sentence in a language. Raises ``RuleError`` if there is no such language."""
        return _render(self, catalogue_for(language))

    def __str__(self) -> str:
        return self.text()


def say(template: str, /, **values: object) -> Phrase:
    """A phrase. Its template must be a literal, so that it can be collected for translation."""
    return Phrase(template, values)


def say_counted(singular: str, plural: str, /, count: int, **values: object) -> Phrase:
    """A phrase whose form depends on a count."""
    return Phrase(singular, {"count": count, **values}, plural)


def _render(phrase: Phrase, catalogue: Catalogue) -> str:
    template, values, plural = phrase
    forms = catalogue.forms.get(template)
    if plural is None:
        template = forms[0] if forms else template
    elif forms:
        template = forms[catalogue.form_for(abs(values["count"]))]
    elif values["count"] != 1:
        template = plural
    # One pass over the template, so that braces in a value stay as they are.
    return PLACEHOLDER.sub(lambda m: _styled(values[m[1]], m[2] or "", catalogue), template)


def _styled(value: Any, style: str, catalogue: Catalogue) -> str:
    if isinstance(value, Phrase):
        return _render(value, catalogue)
    if style == "contract":
        return _styled(_sets_of_each_size(value), "", catalogue)
    if isinstance(value, tuple | list):
        each = style.removesuffix("or").rstrip(",")
        return _listed([_styled(item, each, catalogue) for item in value], each != style, catalogue)
    if style in _STYLES:
        return _styled(_STYLES[style](value), "", catalogue)
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, int) and abs(value) >= 10**15:
        return _render(say("a huge number"), catalogue)
    whole, mark, fraction = format(value, style).partition(".")
    return _render(_decimal(whole, fraction), catalogue) if mark else whole


def _decimal(whole: str, fraction: str) -> Phrase:
    return say("{whole}.{fraction}", whole=whole, fraction=fraction)


def _listed(items: Sequence[str], is_choice: bool, catalogue: Catalogue) -> str:
    if len(items) < 2:
        return "".join(items)
    pair = say("{others} or {last}") if is_choice else say("{others} and {last}")
    values = {"others": ", ".join(items[:-1]), "last": items[-1]}
    return _render(pair._replace(values=values), catalogue)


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
