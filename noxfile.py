"""The whole workflow. ``nox`` runs what CI runs; ``nox --list`` shows the longer sessions too."""

from __future__ import annotations

import os
import shutil
import subprocess
import tarfile
from pathlib import Path

import nox

nox.options.sessions = ["lint", "types", "docs", "package", "dask", "lowest", "tests"]

ROOT = Path(__file__).parent.resolve()
PYTHONS = ["3.10", "3.11", "3.12", "3.13"]
PEERS = ["open-spiel", "rlcard", "pokerkit", "chess"]

# pyenv puts a shim for each Python on the path, which only works if its version is selected.
if shutil.which("pyenv"):
    installed = subprocess.run(["pyenv", "versions", "--bare"], capture_output=True, text=True)
    os.environ["PYENV_VERSION"] = ":".join(installed.stdout.split())


@nox.session(python=PYTHONS)
def tests(session: nox.Session) -> None:
    """Run the tests and the examples in the docs, with branch coverage, on each Python present."""
    session.install(".[test]")
    session.run("pytest", "-q", *(session.posargs or ["--cov"]))


@nox.session
def lint(session: nox.Session) -> None:
    """Run ruff on all code, and check that imports point down only."""
    session.install("-e", ".", "ruff", "import-linter")
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("lint-imports")


@nox.session
def types(session: nox.Session) -> None:
    """Run mypy --strict on the source, and then on programs that use the installed package."""
    session.install(".", "mypy", "numpy")
    session.run("mypy", "--strict", "src")
    session.run("mypy", "--strict", "examples", "benchmarks", "tests/typing/user_program.py")


@nox.session
def docs(session: nox.Session) -> None:
    """Build the manual into build/docs, with warnings as errors."""
    session.install(".[docs]")
    session.run("sphinx-build", "-W", "--keep-going", "-E", "-q", "docs", "build/docs")


@nox.session
def package(session: nox.Session) -> None:
    """Build and check the sdist and the wheel, run the wheel alone, and test the sdist."""
    session.install("build", "twine")
    work = Path(session.create_tmp()).resolve()
    for folder in (work, ROOT / "dist"):
        shutil.rmtree(folder, ignore_errors=True)
    session.run("python", "-m", "build", silent=True)
    (wheel,), (sdist,) = (list((ROOT / "dist").glob(kind)) for kind in ("*.whl", "*.tar.gz"))
    session.run("twine", "check", "--strict", str(wheel), str(sdist))

    session.run("python", "-m", "venv", "--without-pip", str(work / "alone"))
    python = str(work / "alone" / ("Scripts" if os.name == "nt" else "bin") / "python")
    session.install("--upgrade", "pip")
    session.run("pip", "--python", python, "install", "-q", str(wheel))
    frozen = str(session.run("pip", "--python", python, "list", "--format=freeze", silent=True))
    names = {line.split("==")[0].replace("_", "-") for line in frozen.split() if "==" in line}
    if names != {"attrs", "bazonga", "typing-extensions"}:
        session.error(f"The wheel pulls in {sorted(names)}")
    session.chdir(work)
    sheet = str(ROOT / "examples" / "game-night.csv")
    session.run(python, "-m", "bazonga", "score", sheet, external=True)

    with tarfile.open(sdist) as archive:
        archive.extractall(work, filter="data")
    session.chdir(work / sdist.name.removesuffix(".tar.gz"))
    session.install(".[test]")
    session.run("pytest", "-q")


@nox.session
def lowest(session: nox.Session) -> None:
    """Run the tests on the lowest declared versions of the dependencies."""
    declared = nox.project.load_toml("pyproject.toml")["project"]["dependencies"]
    session.install(".[test]", *(requirement.replace(">=", "==") for requirement in declared))
    session.run("pytest", "-q")


@nox.session
def dask(session: nox.Session) -> None:
    """Simulate on a local Dask cluster."""
    session.install(".[test]", "distributed")
    session.run("pytest", "-q", "tests/play/simulation/on_dask.py", "tests/test_docs.py")


@nox.session
def soak(session: nox.Session) -> None:
    """Play 10,000 random whole games under varied rules."""
    session.install(".[test]")
    session.run("python", "-m", "tests.play.soak", *session.posargs)


@nox.session
def benchmarks(session: nox.Session) -> None:
    """Measure speed and memory beside the peers."""
    session.install(".", *PEERS)
    session.run("python", "-m", "benchmarks.speed", *session.posargs)


@nox.session
def strength(session: nox.Session) -> None:
    """Measure ExpertBot against the two yardsticks."""
    session.install(".")
    session.run("python", "-m", "benchmarks.strength", *session.posargs)


@nox.session
def train(session: nox.Session) -> None:
    """Fit ExpertBot's network anew, and overwrite its weights."""
    session.install("-e", ".", "numpy")
    single = {"OPENBLAS_NUM_THREADS": "1"}
    session.run("python", "-m", "training.train_expert", *session.posargs, env=single)
