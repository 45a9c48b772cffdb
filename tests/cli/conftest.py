import pytest

from bazonga.cli import main


@pytest.fixture
def bazonga(capsys):
    """Run the command in this process; give its exit code, its output and its errors."""

    def run(*arguments):
        try:
            code = main(list(map(str, arguments)))
        except SystemExit as stop:
            code = stop.code
        return (code, *capsys.readouterr())

    return run
