"""Each way of shipping an app in the manual runs a program just as plain Python does."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import ROOT

HERE = Path(__file__).parent
PROGRAM = HERE / "program.py"


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def run_module(*arguments, cwd):
    return run(sys.executable, "-m", *arguments, cwd=cwd)


@pytest.fixture(scope="module")
def expected():
    output = run(sys.executable, PROGRAM, cwd=HERE)
    assert output.startswith("due set di tre {'Ann'")
    return output


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheels")
    run_module("pip", "wheel", ROOT, cwd=folder)
    return list(folder.glob("*.whl"))


def test_pyinstaller_needs_no_options(expected, tmp_path):
    run_module("PyInstaller", PROGRAM, cwd=tmp_path)
    assert run(tmp_path / "dist" / "program" / "program", cwd=tmp_path) == expected


def test_a_zipapp(expected, wheels, tmp_path):
    run_module("pip", "install", "--target", "app", *wheels, cwd=tmp_path)
    shutil.copy(PROGRAM, tmp_path / "app")
    run_module("zipapp", "app", "--main", "program:main", cwd=tmp_path)
    shutil.rmtree(tmp_path / "app")
    assert run(sys.executable, "-I", "-S", "app.pyz", cwd=tmp_path) == expected


def test_pyodide_under_node(expected, wheels, tmp_path):
    run(shutil.which("npm"), "install", "--prefix", tmp_path, "pyodide", cwd=tmp_path)
    script = shutil.copy(HERE / "run_in_pyodide.mjs", tmp_path)
    assert run("node", script, PROGRAM, *wheels, cwd=tmp_path) == expected
