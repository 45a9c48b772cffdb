"""Collect the sentences in the source, and bring the catalogues in step with them.

python -m tests.catalogues [NEW_LANGUAGE ...]
"""

import ast
import sys
from pathlib import Path

from babel.messages import Catalog, pofile

import bazonga

PACKAGE = Path(bazonga.__file__).parent
FOLDER = PACKAGE / "_words"
# Which arguments of each function are English templates.
TEMPLATES = {
    "say": slice(0, 1),
    "say_counted": slice(0, 2),
    **dict.fromkeys(["fault", "refusal", "unreadable"], slice(1, 2)),
}


def calls():
    """Each call that takes a template: its file, and the arguments that should be templates."""
    for path in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in TEMPLATES:
                yield path.relative_to(PACKAGE).as_posix(), node.args[TEMPLATES[node.func.id]]


def sentences():
    """Each template, or pair of singular and plural, and the files that have it."""
    found = {}
    for file, arguments in calls():
        if all(isinstance(argument, ast.Constant) for argument in arguments):
            forms = tuple(argument.value for argument in arguments)
            found.setdefault(forms if len(forms) > 1 else forms[0], {})[file] = None
    return found


def read(language):
    with (FOLDER / f"{language}.po").open("rb") as file:
        return pofile.read_po(file, locale=language, abort_invalid=True)


def renew(language, old):
    """Write a catalogue with today's sentences, and the translations that the old one has."""
    new = Catalog(language, charset="utf-8", fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for key, files in sorted(sentences().items(), key=lambda item: (*item[1], str(item[0]))):
        known = old.get(key)
        message = new.add(key, known and known.string, [(file, None) for file in files])
        message.flags = {"fuzzy"} if known and known.fuzzy else set()
    header = (
        f'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n"MIME-Version: 1.0\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n"Content-Transfer-Encoding: 8bit\\n"\n'
        f'"Plural-Forms: {new.plural_forms}\\n"\n\n'
    )
    with (FOLDER / f"{language}.po").open("wb") as file:
        file.write(header.encode())
        pofile.write_po(file, new, width=None, omit_header=True)


if __name__ == "__main__":
    for language in {*bazonga.LANGUAGES, *sys.argv[1:]} - {"en"}:
        renew(language, read(language) if language in bazonga.LANGUAGES else Catalog(language))
