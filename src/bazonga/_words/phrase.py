"""A sentence with its values, which can be put into any language.

A template names its values in braces, each with a style after a colon if it needs one, as in
``{count:cards}``. ``TRANSLATING.md`` lists the styles. Cards and ranks are passed as text in
the notation, and the catalogue says how each is written.

``str()`` gives a phrase in English, and ``errors.translate`` gives it in any language.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from bazonga._words.catalogue import ENGLISH, Catalogue
from bazonga._words.text import printable, quoted

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_CARD = "(?:[2-9TJQKA]|10)[cdhs]?"
_NOTATION = re.compile(f"{_CARD}(?: {_CARD})*(?: as {_CARD})?")
_DEFAULT_STYLES = dict.fromkeys(["card", "cards", "rank", "sets"], "short")  # by a value's name
_FIRST_LETTER = re.compile(r"^(\{\w+:)?.")  # of a template, or of the style that it starts with


class Phrase(NamedTuple):
    """An English template, its plural if a ``count`` among the values chooses, and the values."""

    template: str
    values: Mapping[str, Any]
    plural: str | None = None

    def given(self, **values: object) -> Phrase:
        """The same phrase with more values."""
        return Phrase(self.template, {**self.values, **values}, self.plural)

    def __str__(self) -> str:
        return Wording(ENGLISH, printable).styled(self)


def say(template: str, /, **values: object) -> Phrase:
    """A phrase. Its template must be a literal, so that it can be collected for translation."""
    return Phrase(template, values)


def say_counted(singular: str, plural: str, /, count: int, **values: object) -> Phrase:
    """A phrase whose form depends on a count."""
    return Phrase(singular, {"count": count, **values}, plural)


class Wording:
    """Puts values into one language."""

    def __init__(self, catalogue: Catalogue, show: Callable[[str], str]) -> None:
        self.catalogue = catalogue
        self.show = show

    def styled(self, value: Any, style: str = "") -> str:
        """A value in words, in one of the styles."""
        if isinstance(value, str) and not style:
            return self.show(value)
        if "?" in style:
            return self._chosen_word(value, style)
        if isinstance(value, Phrase):
            return self._sentence(value, style)
        if style == "contract":
            return self.styled(_sets_of_each_size(value))
        if isinstance(value, (tuple, list)):
            return self._listed(value, style)
        if style in _STYLES:
            return self.styled(_STYLES[style](value))
        if not isinstance(value, str):
            return self._number(value, style.removeprefix("short"))
        if style == "lower":
            return self.show(value[:1].lower() + value[1:])
        return self._cards(value, style)

    def _sentence(self, phrase: Phrase, style: str = "") -> str:
        template, values, plural = phrase
        translations = self.catalogue.translations
        # A translation may have a plural where the English has only one form.
        if plural or isinstance(values.get("count"), int):
            # A negative count gets the form for a large one, since "one buy" would hide its sign.
            count = values["count"] if values["count"] >= 0 else 100
            template = translations.ngettext(template, plural or template, count)
        else:
            template = translations.gettext(template)
        if style == "lower":  # done to the template, so that a name keeps its capital
            template = _FIRST_LETTER.sub(lambda found: found[0].lower(), template)

        def filled(found: re.Match[str]) -> str:
            name, style = found.groups()
            return self.styled(values[name], style or _DEFAULT_STYLES.get(name, ""))

        # One pass over the template, so that braces in a value stay as they are.
        return PLACEHOLDER.sub(filled, template)

    def _joined(self, phrase: Phrase) -> str:
        """A phrase whose values are worded already."""
        return Wording(self.catalogue, str)._sentence(phrase)

    def _chosen_word(self, value: object, style: str) -> str:
        """For the style ``ae?x/y``: x if the value starts with a or e, and otherwise y."""
        letters, _, words = style.partition("?")
        before_those, before_others = words.split("/")
        return before_those if self.styled(value).lower().startswith((*letters,)) else before_others

    def _listed(self, values: Sequence[object], style: str) -> str:
        each, _, joiner = style.rpartition(",")
        if joiner not in ("or", ";"):
            each = style
            joiner = "and"
        items = [self.styled(value, each) for value in values]
        if len(items) < 2 or joiner == ";":
            return "; ".join(items)
        pair = _AND if joiner == "and" else _OR
        return self._joined(pair.given(others=", ".join(items[:-1]), last=items[-1]))

    def _cards(self, text: str, style: str) -> str:
        """A rank, a card, a hand or a set, from its notation. Any other text stays as it is."""
        if not _NOTATION.fullmatch(text):
            return self.show(text)
        notation, _, declared = text.partition(" as ")
        cards = [_card(card, style, self.catalogue) for card in notation.split()]
        if style != "short":
            return Wording(self.catalogue, str).styled(cards)
        if declared:
            rank = _card(declared, style, self.catalogue)
            return self._joined(_DECLARED.given(twos=" ".join(cards), rank=rank))
        return " ".join(cards)

    def _number(self, number: object, style: str) -> str:
        if isinstance(number, int) and abs(number) >= 10**15:
            return self._sentence(say("a huge number"))
        whole, mark, fraction = format(number, style).partition(".")
        return self._joined(_DECIMAL.given(whole=whole, fraction=fraction)) if mark else whole


@cache
def _card(card: str, style: str, catalogue: Catalogue) -> str:
    """One card or rank, in the form that a style names."""
    rank = card.rstrip("cdhs")
    suit = card.removeprefix(rank)
    form = style.lower().removesuffix(",suit")
    words = _forms(_RANKS[rank.replace("10", "T")], catalogue)[form]
    if suit and form == "short":
        words += _forms(_SUITS[suit], catalogue)["short"]
    elif suit and style.endswith(",suit"):
        name = _forms(_SUITS[suit], catalogue)["one"]
        words = Wording(catalogue, str).styled(_SUITED.given(rank=words, suit=name))
    return words[:1].upper() + words[1:] if style[0].isupper() else words


def _forms(entry: Phrase, catalogue: Catalogue) -> dict[str, str]:
    """The forms of a rank or a suit by name, from an entry such as ``one=ace; a=an ace``."""
    pairs = catalogue.translations.gettext(entry.template).split(";")
    return {name.strip(): form.strip() for name, _, form in (p.partition("=") for p in pairs)}


def _sets_of_each_size(sizes: Sequence[int]) -> list[Phrase]:
    return [
        # Translators: A part of a contract. The size is the number of cards in each set.
        say_counted(
            "one set of {size:words}", "{count:words} sets of {size:words}", sizes.count(n), size=n
        )
        for n in dict.fromkeys(sizes)
    ]


# Translators: The end of a list. {last:e?ed/e} gives "ed" before an e, and otherwise "e".
_AND = say("{others} and {last}")
_OR = say("{others} or {last}")
# Translators: A number with decimals. Put your language's decimal mark between the two parts.
_DECIMAL = say("{whole}.{fraction}")
# Translators: A card with its suit, as in "queen of hearts".
_SUITED = say("{rank} of {suit}")
# Translators: A set of twos alone, and the rank that they stand for: "2 2 2 as K".
_DECLARED = say("{twos} as {rank}")

_NUMBERS = (
    # Translators: The number 0, as in "no cards".
    say("no"),
    say("one"),
    say("two"),
    say("three"),
    say("four"),
    say("five"),
    say("six"),
    say("seven"),
    say("eight"),
    say("nine"),
    say("ten"),
    say("eleven"),
    say("twelve"),
)
_RANKS = {
    # Translators: The forms of a rank. Keep the name before each "=". You may add forms, to all
    # thirteen ranks alike, and then use their names as styles. See TRANSLATING.md.
    "2": say("short=2; one=2; a=a 2; ranks=twos"),
    "3": say("short=3; one=3; a=a 3; ranks=threes"),
    "4": say("short=4; one=4; a=a 4; ranks=fours"),
    "5": say("short=5; one=5; a=a 5; ranks=fives"),
    "6": say("short=6; one=6; a=a 6; ranks=sixes"),
    "7": say("short=7; one=7; a=a 7; ranks=sevens"),
    "8": say("short=8; one=8; a=an 8; ranks=eights"),
    "9": say("short=9; one=9; a=a 9; ranks=nines"),
    "T": say("short=10; one=10; a=a 10; ranks=tens"),
    "J": say("short=J; one=jack; a=a jack; ranks=jacks"),
    "Q": say("short=Q; one=queen; a=a queen; ranks=queens"),
    "K": say("short=K; one=king; a=a king; ranks=kings"),
    "A": say("short=A; one=ace; a=an ace; ranks=aces"),
}
_SUITS = {
    # Translators: The forms of a suit. "short" follows a rank in a row of cards, as in "Qc".
    # Leave it empty unless your players know such letters.
    "c": say("short=c; one=clubs"),
    "d": say("short=d; one=diamonds"),
    "h": say("short=h; one=hearts"),
    "s": say("short=s; one=spades"),
}
_STYLES: dict[str, Callable[[Any], object]] = {
    "quoted": quoted,
    "words": lambda number: _NUMBERS[number] if 0 <= number < len(_NUMBERS) else number,
    "cards": lambda count: say_counted("one card", "{count:words} cards", count),
    "sets": lambda count: say_counted("one set", "{count:words} sets", count),
    "buys": lambda count: say_counted("one buy", "{count:words} buys", count),
    "decks": lambda count: say_counted("one deck", "{count:words} decks", count),
    "rounds": lambda count: say_counted("one round", "{count:words} rounds", count),
}
