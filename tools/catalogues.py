"""Bring each catalogue in step with the sentences in the source, and compile it.

python -m tools.catalogues [NEW_LANGUAGE ...]
"""

import ast
import io
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any, BinaryIO

from babel.messages import Catalog, Message, extract, mofile, pofile

PACKAGE = Path(__file__).parents[1] / "src" / "bazonga"
FOLDER = PACKAGE / "_words"
# Which arguments of each function are English templates, counting from 1.
KEYWORDS = {"say": (1,), "say_counted": (1, 2), "of": (2,)}
NOTE = "Translators:"


class UndatedCatalog(Catalog):
    """A catalogue whose files change only when a sentence does, and which names its direction."""

    @Catalog.mime_headers.getter
    def mime_headers(self) -> list[tuple[str, str]]:
        """The headers that the files keep."""
        kept = r"Language|Last-Translator|Plural-Forms|MIME-Version|Content-.*"
        headers = [
            (name, value)
            for name, value in super().mime_headers
            if re.fullmatch(kept, name) and "EMAIL@ADDRESS" not in value
        ]
        return [("X-Direction", self.locale.text_direction if self.locale else "ltr"), *headers]


def keyword_of(call: ast.Call) -> str:
    """The name that is called. ``of`` counts only on a violation or an error."""
    name = ast.unparse(call.func)
    return "of" if re.fullmatch(r"(Violation|\w*Error|kind)\.of", name) else name


@cache
def calls(source: str) -> list[tuple[ast.Call, ast.expr]]:
    """Each call that takes a template, with the first of the arguments that should be one."""
    return [
        (node, node.args[KEYWORDS[keyword_of(node)][0] - 1])
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and keyword_of(node) in KEYWORDS
    ]


def extraction_method(
    file: BinaryIO, keywords: object, comment_tags: object, options: object
) -> Iterator[tuple[Any, ...]]:
    """Find the sentences for Babel, whose own method loses one that has another inside it.

    A note for translators stands on the lines above the call, or above its template.
    """
    source = file.read().decode()
    lines = [line.strip() for line in source.split("\n")]
    for call, first in calls(source):
        texts = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
        notes = note_above(lines, first.lineno) or note_above(lines, call.lineno)
        yield call.lineno, keyword_of(call), tuple(texts), notes


def note_above(lines: list[str], number: int) -> list[str]:
    """The note for translators in the comment that ends just above a line, as a list."""
    comment = list(takewhile(lambda line: line.startswith("#"), reversed(lines[: number - 1])))
    _, found, note = " ".join(line.lstrip("#: ") for line in reversed(comment)).partition(NOTE)
    return [note.strip()] if found else []


@cache
def template() -> Catalog:
    """The sentences in the source, each with its files and its notes for translators."""
    found = Catalog()
    for file in sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py")):
        sentences = extract.extract_from_file(extraction_method, PACKAGE / file, KEYWORDS)
        for _, message, notes, _ in sorted(sentences, key=lambda each: each[0]):
            found.add(message, locations=[(file, None)], auto_comments=notes)
    return found


def read(language: str) -> Catalog:
    """A language's ``.po`` file, in the charset that it names."""
    raw = (FOLDER / f"{language}.po").read_bytes().removeprefix(b"\xef\xbb\xbf")
    # "msgcat --escape" writes each byte of an accent in octal, which Babel does not read.
    raw = re.sub(rb"\\\\|\\([23][0-7]{2})", lambda m: bytes([int(m[1], 8)]) if m[1] else m[0], raw)
    # "msgcat --strict" writes the places in the source as if they were a translator's comments.
    raw = re.sub(rb"(?m)^# File: ", b"#: ", raw)
    return pofile.read_po(io.BytesIO(raw), locale=language, abort_invalid=True)


def undated(catalogue: Catalog, messages: Iterable[Message]) -> Catalog:
    """A catalogue in UTF-8, with the header of another and these messages."""
    new = UndatedCatalog(header_comment=catalogue.header_comment, fuzzy=False)
    new.mime_headers = catalogue.mime_headers
    new.charset = "utf-8"
    for message in messages:
        if message.id:
            new[message.id] = message
    return new


def is_translated(message: Message) -> bool:
    """Whether every form of a message has a translation that someone has checked."""
    return not message.fuzzy and all(message.string if message.pluralizable else [message.string])


def compiled(catalogue: Catalog) -> bytes:
    """The bytes of the ``.mo`` file, which holds the finished translations only."""
    file = io.BytesIO()
    mofile.write_mo(file, undated(catalogue, filter(is_translated, catalogue)))
    return file.getvalue()


def renew(language: str) -> None:
    """Update or start a ``.po`` file, and compile it. A reworded sentence is marked as fuzzy."""
    path = FOLDER / f"{language}.po"
    old = read(language) if path.exists() else Catalog(language, header_comment="")
    new = undated(old, old)
    new.update(template())
    for message in new:
        # Babel guesses these from the braces, but our styles are not those of str.format.
        message.flags -= {"python-brace-format", "python-format"}
    with path.open("wb") as file:
        pofile.write_po(file, new, width=None, ignore_obsolete=True)
    path.with_suffix(".mo").write_bytes(compiled(new))


if __name__ == "__main__":
    languages = sorted({*(path.stem for path in FOLDER.glob("*.po")), *sys.argv[1:]})
    for language in languages:
        renew(language)
    (FOLDER / "languages.txt").write_bytes("".join(f"{each}\n" for each in languages).encode())
