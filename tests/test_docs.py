"""The examples in the README, the manual and the docstrings."""

import doctest
import importlib
import pkgutil
import re
import shlex
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

import bazonga
from bazonga import Code, play, sheets
from bazonga.cli import main
from tests.helpers import ROOT, run_python

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(pycon|python|console)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# A block that needs one of these runs where it is installed, as in the session "integrations".
OPTIONAL = ["distributed", "fastapi", "matplotlib", "openskill", "pandas", "sqlalchemy"]
MODULES = ["bazonga"] + [
    module.name for module in pkgutil.walk_packages(bazonga.__path__, "bazonga.")
]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_the_examples_of_a_page(page, tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, text in BLOCK.findall(page.read_text("utf-8")):
        if language == "pycon":
            example = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(example, clear_globs=False).failed
            names = example.globs
        elif language == "console":
            command, _, output = text.partition("\n")
            assert (main(shlex.split(command)[2:]), capsys.readouterr().out) == (0, output)
        elif any(name in text and not find_spec(name) for name in OPTIONAL):
            continue
        elif "__main__" not in text:
            exec(text, names)
        else:
            (tmp_path / "script.py").write_text(text)
            done = run_python("script.py")
            assert done.returncode == 0, done.stderr


def test_the_examples_in_docstrings():
    public = {name: getattr(m, name) for m in [bazonga, sheets, play] for name in m.__all__}
    results = [doctest.testmod(importlib.import_module(n), globs=public) for n in MODULES]
    assert sum(result.failed for result in results) == 0
    sources = [path.read_text("utf-8") for path in Path(bazonga.__file__).parent.rglob("*.py")]
    written = sum(len(re.findall(r"^ *>>> ", source, re.MULTILINE)) for source in sources)
    assert sum(result.attempted for result in results) == written


def test_the_manual_explains_every_code():
    page = (ROOT / "docs" / "errors.md").read_text("utf-8")
    assert re.findall(r"^\| `([a-z_]+)` \|", page, re.MULTILINE) == list(Code)


def test_the_manual_has_one_entry_for_each_public_name():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    entries = re.findall(r"^\.\. (?:auto)?(?:class|function|exception|data):: (\S+)", manual, re.M)
    public = [name for module in [bazonga, sheets, play] for name in module.__all__]
    assert sorted(entry.rpartition(".")[2] for entry in entries) == sorted(public)
