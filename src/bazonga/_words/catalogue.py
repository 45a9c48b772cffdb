"""Finding and loading a language's catalogue: a compiled gettext file in this folder.

English is the text in the source, so it needs none. ``nox -s renew`` compiles each ``.po``
file to the ``.mo`` file that is read here, and lists the languages in ``languages.txt``.
"""

from __future__ import annotations

import re
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pkgutil import get_data
from typing import NamedTuple, NoReturn

_TAG_OR_LOCALE = r"(?P<tag>[a-z]{1,8}(?:[-_][a-z0-9]{1,8})*)(?:\.[a-z0-9_-]+)?(?:@[a-z]+)?"


class UntranslatedError(LookupError):
    """A catalogue lacks a template, such as one in an old pickle that has since been reworded."""


class _NeverEnglish(NullTranslations):
    """Raises where gettext would give English, so that no sentence mixes two languages."""

    def __init__(self, translations: GNUTranslations) -> None:
        super().__init__()
        self.translations = translations

    def gettext(self, message: str) -> NoReturn:
        raise UntranslatedError(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.translations.gettext(msgid1)  # it has a count, but only one form


class Catalogue(NamedTuple):
    """The translations of one language."""

    language: str  # its tag, as HTML's ``lang`` takes it
    direction: str  # "ltr" or "rtl", as HTML's ``dir`` takes it
    translations: NullTranslations


ENGLISH = Catalogue("en", "ltr", NullTranslations())


@cache
def languages() -> tuple[str, ...]:
    """English, and each language that has a catalogue."""
    return "en", *_read("languages.txt").decode().split()


def find_catalogue(language: str) -> Catalogue | None:
    """The catalogue for a tag such as ``it-IT`` or a locale such as ``it_IT.UTF-8``, if any."""
    if language == "en":
        return ENGLISH
    found = re.fullmatch(_TAG_OR_LOCALE, language.lower())
    if not found:
        return None
    tag = found["tag"].replace("_", "-")
    if tag in ("c", "posix"):  # the locale of a system that has no language set
        return ENGLISH
    for wanted in tag, tag.partition("-")[0]:
        for name in languages():
            if name.lower().replace("_", "-") == wanted:
                return ENGLISH if name == "en" else _load(name)
    return None


@cache
def _load(name: str) -> Catalogue:
    translations = GNUTranslations(BytesIO(_read(f"{name}.mo")))
    translations.add_fallback(_NeverEnglish(translations))
    direction = translations.info().get("x-direction", "ltr")
    return Catalogue(name.replace("_", "-"), direction, translations)


def _read(file: str) -> bytes:
    """A file of this folder, even in a zip. ``importlib.resources`` is slow to import."""
    return get_data("bazonga._words", file) or b""
