"""Check a catalogue's translations, by putting sample values into each of them."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from gettext import GNUTranslations

from babel.messages import Catalog, Message

from bazonga._words.catalogue import Catalogue
from bazonga._words.phrase import PLACEHOLDER, Phrase, Wording
from tools.catalogues import compiled, is_translated

_COUNTING_STYLES = {"words", "cards", "sets", "buys", "decks", "rounds"}


def messages(catalogue: Catalog) -> list[Message]:
    """The messages of a catalogue, without its header."""
    return [message for message in catalogue if message.id]


def forms(message: Message) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The English forms and the translated ones."""
    english = message.id
    translated = message.string or ""
    return (
        (english,) if isinstance(english, str) else tuple(english),
        (translated,) if isinstance(translated, str) else tuple(translated),
    )


def faults_in(catalogue: Catalog) -> Iterator[str]:
    """Yield a line for each thing that a translator still has to mend."""
    translations = GNUTranslations(io.BytesIO(compiled(catalogue)))
    wording = Wording(Catalogue("xx", "ltr", translations), str)
    for message in messages(catalogue):
        english, translated = forms(message)
        if not is_translated(message):
            yield f"no translation: {english[0]}"
            continue
        free = {"count"} if message.pluralizable else set()  # a form may leave its count out
        samples = {name: _sample(name, style) for name, style in PLACEHOLDER.findall(english[-1])}
        for form in translated:
            stray_braces = re.search("[{}]", PLACEHOLDER.sub("", form))
            if _names(form) | free != _names(english[-1]) | free or stray_braces:
                yield f"other names in braces: {form}"
                continue
            try:
                wording.styled(Phrase(form, {"count": 3, **samples}))
            except (KeyError, TypeError, ValueError):
                yield f"unknown style: {form}"


def _names(template: str) -> set[str]:
    return {name for name, _ in PLACEHOLDER.findall(template)}


def _sample(name: str, style: str) -> object:
    """A value of the kind that an English placeholder takes. Any text is tried as each card."""
    if style == "contract":
        return (3, 3, 4)
    if name == "count" or style in _COUNTING_STYLES or re.fullmatch(r"\+|\.\d[f%]", style):
        return 3
    return [f"{rank}h" for rank in "23456789TJQKA"]
