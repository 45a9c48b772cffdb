"""The catalogues are whole and in step with the source, and a new language needs no code."""

import ast
import io
import re
import shutil
import subprocess
import sys
import zipapp
from gettext import GNUTranslations

import pytest
from babel.messages import Catalog, mofile, pofile

from bazonga import LANGUAGES
from tests.helpers import english_in, run_python
from tools import catalogues
from tools.translations import PLACEHOLDER, faults_in, forms, messages

TRANSLATED = [language for language in LANGUAGES if language != "en"]
# Words that Italian has as they are.
SAME_IN_ITALIAN = {"", "round", "bazonga", "bot", "set", "ok"}


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_has_each_sentence_with_its_names_and_known_styles(language):
    catalogue = catalogues.read(language)
    assert {m.id for m in messages(catalogue)} == {m.id for m in messages(catalogues.template())}
    assert list(faults_in(catalogue)) == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_compiled_file_is_in_step(language):
    def contents(data):
        catalogue = mofile.read_mo(io.BytesIO(data))
        return catalogue.plural_forms, sorted(map(forms, messages(catalogue)))

    committed = (catalogues.FOLDER / f"{language}.mo").read_bytes()
    assert contents(committed) == contents(catalogues.compiled(catalogues.read(language)))


def test_each_catalogue_is_in_the_list_of_languages():
    assert sorted(path.stem for path in catalogues.FOLDER.glob("*.po")) == TRANSLATED


def test_the_english_has_known_styles_only():
    english = Catalog("en")
    for message in messages(catalogues.template()):
        english.add(message.id, message.id)
    assert list(faults_in(english)) == []


@pytest.mark.parametrize(
    ("mistake", "fault"),
    [
        ("Con {decks:deck}: {card}.", "unknown style"),
        ("Con {decks:decks}: {card:genitive}.", "unknown style"),
        ("Con {decks:decks}: {card:a,suits}.", "unknown style"),
        ("Con {decks:decks}: {card:cards}.", "unknown style"),
        ("Con {decks:decks}: {card:e?ed}.", "unknown style"),
        ("Con {mazzi:decks}: {card}.", "other names in braces"),
        ("Con {decks:decks}: {card}}.", "other names in braces"),
        ("", "no translation"),
    ],
)
def test_a_mistake_in_a_translation_is_found(mistake, fault):
    catalogue = Catalog("fr")
    catalogue.add("With {decks:decks}: {card}.", mistake)
    assert [found.partition(":")[0] for found in faults_in(catalogue)] == [fault]


def test_no_template_is_built_and_no_note_is_lost():
    notes = [note for message in catalogues.template() for note in message.auto_comments]
    for path in catalogues.PACKAGE.rglob("*.py"):
        source = path.read_text("utf-8")
        for start in re.findall(r"# Translators: (.*)", source):
            assert any(note.startswith(start) for note in notes), (path.name, start)
        for _, template in catalogues.calls(source):
            assert not isinstance(template, ast.JoinedStr | ast.BinOp), (path.name, template.lineno)


def test_no_italian_is_left_in_english():
    for message in messages(catalogues.read("it")):
        english, translated = forms(message)
        for form in translated:
            words = re.sub(r"\w+=", "", PLACEHOLDER.sub("", form))
            assert not english_in(re.sub(r"(?<!\w)'[^']*'", "", words)), form
            own_words = set(re.split(r"\W+", words.lower())) - SAME_IN_ITALIAN
            assert form not in english or not own_words, form


def in_russian(template, form):
    """A stand-in for a translation: the English, marked with the number of its plural form."""
    if template.startswith("short="):
        return f"{template}; accusative=даму"
    return "Сбрось {card:accusative}." if template == "Discard {card}." else f"я{form}<{template}>"


@pytest.mark.slow
def test_a_language_is_added_by_the_steps_in_the_manual(tmp_path):
    package = tmp_path / "src" / "bazonga"
    shutil.copytree(catalogues.PACKAGE, package, ignore=shutil.ignore_patterns("*.po", "*.mo"))
    (tmp_path / "tools").mkdir()
    tool = shutil.copy(catalogues.__file__, tmp_path / "tools")  # what "nox -s renew" runs
    path = package / "_words" / "ru.po"

    subprocess.run([sys.executable, tool, "ru"], check=True)
    catalogue = pofile.read_po(io.BytesIO(path.read_bytes()))
    assert catalogue.num_plurals == 3
    assert len(list(faults_in(catalogue))) == len(catalogue) > 400

    for message in messages(catalogue):
        strings = tuple(in_russian(forms(message)[0][-1], form) for form in range(3))
        message.string = strings if message.pluralizable else strings[0]
    with path.open("wb") as file:
        pofile.write_po(file, catalogue)
    subprocess.run([sys.executable, tool], check=True)
    assert list(faults_in(pofile.read_po(io.BytesIO(path.read_bytes())))) == []

    program = (
        "from bazonga import *; from bazonga.play import *; print('ru' in LANGUAGES);"
        "print(*(RoundSpec([3] * sets).text('ru-RU')[3:5] for sets in (1, 2, 5)));"
        "print(describe(Discard('Qh'), Game(['Ann', 'Ben']).view(None), 'ru'))"
    )
    printed = run_python("-c", program, PYTHONPATH=str(package.parent)).stdout
    assert printed == "True\nя0 я1 я2\nСбрось даму.\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder for catalogues, of a source that has two sentences."""
    template = Catalog()
    template.add("Legal.")
    template.add("Draw a card.")
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr(catalogues, "template", lambda: template)
    return tmp_path


def po_file(charset, entries):
    header = f"Content-Type: text/plain; charset={charset}\\nLast-Translator: A translator\\n"
    return f'# About this file.\nmsgid ""\nmsgstr "{header}"\n{entries}\n'


def renewed(folder, language):
    catalogues.renew(language)
    return GNUTranslations(io.BytesIO((folder / f"{language}.mo").read_bytes()))


LEGAL = 'msgid "Legal."\nmsgstr "Légal, à 1 €."'
ESCAPED = r'msgid "Legal."' + "\n" + r'msgstr "L\303\251gal, \303\240 1 \342\202\254."'


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(po_file("UTF-8", f"#\n# File: a.py, line: 1\n{LEGAL}").encode(), id="strict"),
        pytest.param(po_file("UTF-8", f"\n{ESCAPED}").encode(), id="escape"),
        pytest.param(po_file("ISO-8859-15", f"\n{LEGAL}").encode("iso-8859-15"), id="latin-9"),
        pytest.param(po_file("UTF-8", LEGAL).replace("\n", "\r\n").encode("utf-8-sig"), id="bom"),
    ],
)
def test_a_file_from_another_tool_compiles(folder, data):
    (folder / "fr.po").write_bytes(data)
    assert renewed(folder, "fr").gettext("Legal.") == "Légal, à 1 €."


def test_updating_keeps_what_a_translator_wrote(folder):
    entries = (
        f'\n# Said of a play.\n{LEGAL}\n\n# An order.\nmsgid "Draw one card."\nmsgstr "Pioche."'
    )
    (folder / "fr.po").write_text(po_file("UTF-8", entries), "utf-8")
    # The second sentence was reworded, so its translation waits to be checked.
    assert renewed(folder, "fr").gettext("Draw a card.") == "Draw a card."
    written = (folder / "fr.po").read_text("utf-8")
    for kept in ["About this file.", "A translator", "Said of a play.", "An order.", "Pioche."]:
        assert kept in written
    catalogues.renew("fr")
    assert (folder / "fr.po").read_text("utf-8") == written


@pytest.mark.parametrize(("language", "direction"), [("ar", "rtl"), ("pt_BR", "ltr")])
def test_a_compiled_file_names_its_direction(folder, language, direction):
    assert renewed(folder, language).info()["x-direction"] == direction


def test_a_catalogue_loads_from_a_zip_file(tmp_path):
    ignored = shutil.ignore_patterns("__pycache__", "*.po")
    shutil.copytree(catalogues.PACKAGE, tmp_path / "app" / "bazonga", ignore=ignored)
    program = "import bazonga; print('.pyz' in bazonga.__file__, bazonga.ROUNDS[0].text('it'))"
    (tmp_path / "app" / "__main__.py").write_text(program)
    zipapp.create_archive(tmp_path / "app")
    assert run_python(tmp_path / "app.pyz").stdout == "True due set di tre\n"


def test_english_opens_no_catalogue():
    program = (
        "import sys; sys.addaudithook(lambda event, a: event == 'open' and print(a[0]));"
        "import bazonga; bazonga.validate_meld('K').text(); print('-'); bazonga.taunt('A', 'it')"
    )
    before, after = run_python("-c", program).stdout.split("\n-\n")
    assert ("it.mo" in before, "it.mo" in after) == (False, True)
