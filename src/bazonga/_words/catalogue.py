"""Finding and loading a language's catalogue: a compiled gettext file in this folder.

English is the text in the source, so it needs none. ``nox -s catalogues`` compiles each ``.po``
file to the ``.mo`` file that is read here, and lists the languages in ``languages.txt``.
"""

from __future__ import annotations

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pkgutil import get_data
from typing import NamedTuple, NoReturn


class UntranslatedError(LookupError):
    """A catalogue lacks a template, such as one in a pickle from an earlier release."""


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
    """The catalogue for a tag such as ``it``, ``it-IT`` or ``it_IT``, if there is one."""
    if language == "en":
        return ENGLISH
    tag = language.lower().replace("_", "-")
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
