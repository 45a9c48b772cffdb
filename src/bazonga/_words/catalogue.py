"""Finding and reading a language's catalogue, a gettext ``.po`` file in this folder.

English is the text in the source, so it needs none. The ``.po`` file is read as it is, not
compiled to a ``.mo`` file, so that a new language is one file and no build step.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple


class Catalogue(NamedTuple):
    """The translations of one language."""

    language: str
    forms: Mapping[str, Sequence[str]]  # by the English singular
    form_for: Callable[[int], int]  # which of a sentence's forms goes with a count


ENGLISH = Catalogue("en", {}, lambda count: count != 1)

#: Makes the error for a language that has no catalogue. ``errors`` is a layer above this one,
#: so it puts its own function here.
unknown_language: Callable[[object], Exception] = LookupError


@cache
def languages() -> tuple[str, ...]:
    """English, and each language that has a catalogue."""
    from importlib.resources import files  # slow to load, and English does without it

    names = (file.name for file in files("bazonga._words").iterdir())
    return "en", *sorted(name.removesuffix(".po") for name in names if name.endswith(".po"))


def catalogue_for(language: str) -> Catalogue:
    """The catalogue for a tag such as ``it``, ``it-IT`` or ``it_IT``."""
    if language == "en":
        return ENGLISH
    if isinstance(language, str):
        tag = language.lower().replace("_", "-")
        for wanted in tag, tag.partition("-")[0]:
            for name in languages():
                if name.lower().replace("_", "-") == wanted:
                    return ENGLISH if name == "en" else _load(name)
    raise unknown_language(language)


@cache
def _load(name: str) -> Catalogue:
    import gettext
    from importlib.resources import files

    forms = dict(_entries(files("bazonga._words").joinpath(f"{name}.po").read_text("utf-8-sig")))
    rule = re.search(r"\bplural=([^;\n]+)", forms.pop("", [""])[0])
    form_for = gettext.c2py(rule[1]) if rule else ENGLISH.form_for
    return Catalogue(name.replace("_", "-"), forms, form_for)


def _entries(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each English text with its translations, unless they are missing or marked as fuzzy."""
    from ast import literal_eval

    for entry in re.split(r"\n\s*\n", text):
        strings = re.findall(r'^(msgid|msgstr)(?:\[\d+\])? +((?:".*"\s*)+)', entry, re.MULTILINE)
        if strings:
            english, *forms = (literal_eval(f"({quoted})") for _, quoted in strings)
            if all(forms) and not (english and re.search(r"^#,.*fuzzy", entry, re.MULTILINE)):
                yield english, forms
