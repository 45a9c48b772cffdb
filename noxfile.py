"""The whole workflow. ``nox`` is the quick check, and ``nox -t wider`` the rest of what CI runs."""

from __future__ import annotations

import os
import shutil
import subprocess
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nox

nox.options.sessions = ["check"]

ROOT = Path(__file__).parent.resolve()
PYTHONS = ["3.10", "3.11", "3.12", "3.13", "3.14"]
PEERS = ["open-spiel", "rlcard", "pokerkit", "chess"]
CHECKERS = ["import-linter", "mypy", "ruff", "types-openpyxl"]
MEASURES = ["boards", "seasons", "sheets", "limits", "strength", "calibration", "coaching"]
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}

# pyenv puts a shim for each Python on the path, which only works if its version is selected.
if shutil.which("pyenv"):
    installed = subprocess.run(["pyenv", "versions", "--bare"], capture_output=True, text=True)
    os.environ["PYENV_VERSION"] = ":".join(installed.stdout.split())


def install(session: nox.Session, *requirements: str) -> None:
    """Install, leaving each module to be compiled once if it is imported. Most never are."""
    session.env["PYTHONDONTWRITEBYTECODE"] = ""
    session.install("--no-compile", *requirements)


def pytest(session: nox.Session, *arguments: str) -> None:
    """Run tests on every core."""
    session.run("pytest", "-q", "-n", "auto", "--dist", "worksteal", *arguments, env=ONE_THREAD)


def build_docs(session: nox.Session) -> None:
    """Build the manual into build/docs. A warning or a dead reference is an error."""
    session.run("sphinx-build", "-n", "-W", "--keep-going", "-E", "-q", "docs", "build/docs")


@nox.session
def check(session: nox.Session) -> None:
    """Lint, check the layers and the types, build the manual, and run all but the slow tests."""
    install(session, "-e", ".[test,docs]", *CHECKERS)
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("lint-imports", silent=True)
    with ThreadPoolExecutor() as pool:  # each of these two uses only one core
        types = pool.submit(session.run, "mypy", "--strict", "src")
        build_docs(session)
        types.result()
    pytest(session, "-m", "not slow", *session.posargs)


@nox.session
def docs(session: nox.Session) -> None:
    """Build the manual into build/docs."""
    install(session, ".[docs]")
    build_docs(session)


@nox.session(python=PYTHONS)
def tests(session: nox.Session) -> None:
    """Run all the tests on one Python, or on each that is present."""
    install(session, ".[test]")
    pytest(session, *session.posargs)


@nox.session(python=PYTHONS[0], tags=["wider"])
def lowest(session: nox.Session) -> None:
    """Run the tests on the oldest Python, with the lowest declared versions."""
    project = nox.project.load_toml("pyproject.toml")["project"]
    declared = project["dependencies"] + project["optional-dependencies"]["excel"]
    declared += [each for each in project["optional-dependencies"]["test"] if ">=" in each]
    install(session, ".[test]", *(requirement.replace(">=", "==") for requirement in declared))
    pytest(session)


@nox.session(python=PYTHONS[2:], tags=["wider"])
def newer(session: nox.Session) -> None:
    """Run the tests on each newer Python that is present."""
    install(session, ".[test]")
    pytest(session)


@nox.session(tags=["wider"])
def coverage(session: nox.Session) -> None:
    """Run all the tests with branch coverage. It names no Python, so it is never skipped."""
    install(session, ".[test]", "pytest-cov")
    pytest(session, "--cov")


@nox.session(tags=["wider"])
def package(session: nox.Session) -> None:
    """Build and check the sdist and the wheel, run the wheel alone, and test the sdist."""
    install(session, "--upgrade", "build", "pip", "twine")
    work = Path(session.create_tmp()).resolve()
    for folder in (work, ROOT / "dist"):
        shutil.rmtree(folder, ignore_errors=True)
    session.run("python", "-m", "build", silent=True)
    (wheel,), (sdist,) = (list((ROOT / "dist").glob(kind)) for kind in ("*.whl", "*.tar.gz"))
    session.run("twine", "check", "--strict", str(wheel), str(sdist))

    session.run("python", "-m", "venv", "--without-pip", str(work / "alone"))
    python = str(work / "alone" / ("Scripts" if os.name == "nt" else "bin") / "python")
    session.run("pip", "--python", python, "install", "-q", str(wheel))
    frozen = str(session.run("pip", "--python", python, "list", "--format=freeze", silent=True))
    names = {line.split("==")[0].replace("_", "-") for line in frozen.split() if "==" in line}
    if names != {"attrs", "bazonga", "typing-extensions"}:
        session.error(f"The wheel pulls in {sorted(names)}")
    session.chdir(work)
    score = python, "-m", "bazonga", "score", str(ROOT / "examples" / "game-night.csv")
    for language, words in {"en": "Winner: Ann", "it": "Vince Ann"}.items():
        output = session.run(*score, "--language", language, external=True, silent=True)
        if words not in str(output):
            session.error(f"The wheel does not say {words!r}:\n{output}")

    with tarfile.open(sdist) as archive:
        archive.extractall(work, filter="data")
    session.chdir(work / sdist.name.removesuffix(".tar.gz"))
    install(session, ".[test]")
    pytest(session)


@nox.session(tags=["wider"])
def types(session: nox.Session) -> None:
    """Check the installed package's types as its users' checkers see them."""
    install(session, ".[excel]", "fastapi", "mypy", "numpy", "pettingzoo", "pyright[nodejs]")
    install(session, "hypothesis", "pytest", "types-openpyxl", "uvicorn")
    programs = "examples", "benchmarks", "training", "tests/typing/user_program.py"
    session.run("mypy", "--strict", *programs)
    session.run("pyright", "examples/round_by_hand.py", "tests/typing/user_program.py")
    session.run("pytest", "-q", "tests/typing/on_type_checkers.py")
    session.run("pyright", "--verifytypes", "bazonga", "--ignoreexternal", silent=True)


@nox.session(tags=["wider"])
def integrations(session: nox.Session) -> None:
    """Test the manual and the examples with the libraries that they show, which are optional."""
    shown = "distributed", "fastapi", "httpx", "matplotlib", "openskill", "pandas", "sqlalchemy"
    install(session, ".[test]", *shown)
    files = (
        "tests/play/simulation/on_dask.py",
        "tests/on_fastapi.py",
        "tests/_storage/on_pydantic_fastapi.py",
        "tests/scoreboard/on_pandas.py",
    )
    session.run("pytest", "-q", *files, "tests/test_docs.py")


@nox.session(tags=["wider"])
def pettingzoo(session: nox.Session) -> None:
    """Put the PettingZoo example through that library's own tests."""
    install(session, ".[test]", "pettingzoo")
    session.run("pytest", "-q", "tests/play/on_pettingzoo.py")


@nox.session(tags=["wider"])
def browser(session: nox.Session) -> None:
    """Use the web score keeper on two phones, and check the results page, in Chromium."""
    install(session, ".[test]", "fastapi", "playwright", "uvicorn")
    app_tests = sorted(map(str, (ROOT / "tests" / "app").glob("on_*.py")))
    session.run("pytest", "-q", *app_tests, "tests/sheets/on_browser.py")


@nox.session(tags=["wider"])
def shipping(session: nox.Session) -> None:
    """Run an app as PyInstaller builds it, as a zipapp, and in Pyodide, which needs Node.js."""
    install(session, ".", "hypothesis", "pyinstaller", "pytest")
    session.run("pytest", "-q", "tests/shipping/on_bundlers.py")


@nox.session
def renew(session: nox.Session) -> None:
    """Renew the catalogues, the list of public names and the schemas. Name a language to add it."""
    install(session, "-e", ".[test]")
    session.run("python", "-m", "tools.catalogues", *session.posargs)
    session.run("python", "-m", "tests.test_public_api")
    session.run("python", "-m", "tests.test_types")


@nox.session
def soak(session: nox.Session) -> None:
    """Play 10,000 random whole games under varied rules."""
    install(session, ".[test]")
    session.run("python", "-m", "tests.play.soak", *session.posargs)


@nox.session
def benchmarks(session: nox.Session) -> None:
    """Measure speed and memory beside the peers."""
    session.install(".", *PEERS)
    session.run("python", "-m", "benchmarks.speed", *session.posargs)


@nox.session
@nox.parametrize("name", [nox.param(name, id=name) for name in MEASURES])
def measure(session: nox.Session, name: str) -> None:
    """Run one of the benchmarks that need no peer."""
    session.install(".[excel]")
    session.run("python", "-m", f"benchmarks.{name}", *session.posargs)


@nox.session
def web_keeper(session: nox.Session) -> None:
    """Measure the web score keeper's screens with 50 and with 500 games."""
    session.install(".", "fastapi", "uvicorn")
    session.run("python", "-m", "benchmarks.web_keeper", *session.posargs)


@nox.session
def train(session: nox.Session) -> None:
    """Fit ExpertBot's network anew, and overwrite its weights."""
    install(session, "-e", ".", "numpy")
    session.run("python", "-m", "training.train_expert", *session.posargs, env=ONE_THREAD)
