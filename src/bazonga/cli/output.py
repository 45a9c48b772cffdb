"""Where the score and season commands write their results, and in what format."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from attrs import frozen

from bazonga import Scoreboard, Season, sheets
from bazonga._storage.saving import replace_text
from bazonga.cli import console
from bazonga.cli.reading import STANDARD_INPUT
from bazonga.errors import Code, RuleError
from bazonga.sheets.writing.spreadsheet import DELIMITERS

_FORMATS = {
    ".txt": "text",
    ".json": "json",
    ".csv": "csv",
    ".tsv": "csv",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the options for writing results."""
    group = parser.add_argument_group("writing results")
    group.add_argument(
        "--output",
        metavar="FILE",
        help="write this file, in UTF-8; its extension chooses the format",
    )
    group.add_argument(
        "--format",
        choices=list(dict.fromkeys(_FORMATS.values())),
        help="text if left out, unless --output has an extension",
    )
    group.add_argument(
        "--delimiter",
        type=lambda text: "\t" if text in {"tab", "\\t"} else text,
        choices=DELIMITERS,
        metavar="CHARACTER",
        help="between the cells of CSV: a comma, ';' for Excel in Italy, or tab",
    )
    group.add_argument(
        "--bom",
        action=argparse.BooleanOptionalAction,
        help="whether CSV starts with a byte order mark; if left out, whenever Excel needs one",
    )


@frozen
class Output:
    """A place for results, and the form that they take there."""

    path: str | None  # None is standard output
    format: str
    language: str
    delimiter: str
    bom: bool | None

    @classmethod
    def chosen_by(cls, options: argparse.Namespace, inputs: Sequence[str]) -> Output:
        """Follow a command's options. Its inputs are the files that it must not write over."""
        path = None if options.output == "-" else options.output
        extension = ""
        if path is not None:
            extension = os.path.splitext(path)[1].lower()
            _check_is_no_input(path, [*inputs, options.rules] if options.rules else inputs)
        return cls(
            path=path,
            format=options.format or _format_of(extension),
            language=options.language,
            delimiter=options.delimiter or ("\t" if extension == ".tsv" else ","),
            bom=options.bom,
        )

    def write_report(self, subject: Scoreboard | Season, taunts: str | None = None) -> None:
        """Write results in a format for people: text, Markdown or HTML."""
        language = self.language
        if self.format == "markdown":
            self.write(sheets.to_markdown(subject, taunts=taunts, language=language))
        elif self.format == "html":
            self.write(sheets.to_html(subject, taunts=taunts, language=language))
        elif self.path is not None:
            self.write(sheets.to_text(subject, taunts=taunts, language=language))
        else:
            encoding = console.encoding()
            text = sheets.to_text(subject, taunts=taunts, encoding=encoding, language=language)
            console.show(text)

    def write_csv(self, text: str) -> None:
        """Write CSV. Excel garbles what is not ASCII, unless a byte order mark comes first."""
        is_marked = not text.isascii() if self.bom is None else self.bom
        self.write(console.BYTE_ORDER_MARK + text if is_marked else text)

    def write(self, text: str) -> None:
        """Write a document in UTF-8. If a file cannot be written, any old one is left whole."""
        if self.path is None:
            console.export(text)
        else:
            replace_text(self.path, text)


def _format_of(extension: str) -> str:
    if not extension:
        return "text"
    if extension not in _FORMATS:
        raise RuleError.of(
            Code.BAD_SETTING,
            "--output cannot tell the format from {extension:quoted}. "
            "End the name in {choices:or}, or give --format.",
            extension=extension,
            choices=list(_FORMATS),
        )
    return _FORMATS[extension]


def _check_is_no_input(path: str, inputs: Sequence[str]) -> None:
    if any(_is_same_file(path, each) for each in inputs):
        raise RuleError.of(
            Code.BAD_SETTING,
            "--output would write over {path}, which is an input of this command. "
            "Choose another name.",
            path=path,
        )


def _is_same_file(path: str, source: str) -> bool:
    """Whether a path leads to an input, even through a link or a redirection."""
    # A file that is missing, or a name that no file can have, is reported when it is used.
    with suppress(OSError, ValueError):
        if source != STANDARD_INPUT:
            return os.path.samefile(path, source)
        if sys.stdin is not None:
            return os.path.samestat(os.stat(path), os.fstat(sys.stdin.fileno()))
    return False
