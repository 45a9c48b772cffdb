"""The example passes both type checkers as it is, and fails both with a misspelt key."""

import pytest

from tests.helpers import ROOT, run_python

EXAMPLE = ROOT / "examples" / "round_by_hand.py"


@pytest.mark.parametrize("checker", [["mypy", "--strict"], ["pyright"]], ids=["mypy", "pyright"])
def test_only_the_misspelt_key_is_an_error(checker, tmp_path):
    source = EXAMPLE.read_text("utf-8")
    assert not any(word in source for word in ["cast", "ignore", "Any"])
    misspelt = tmp_path / "misspelt.py"
    misspelt.write_text(source.replace("['total']", "['totl']"), "utf-8")

    done = run_python("-m", *checker, EXAMPLE, misspelt)
    (error,) = [line for line in done.stdout.splitlines() if "error:" in line]
    assert (done.returncode, "misspelt.py" in error, "totl" in done.stdout) == (1, True, True)
