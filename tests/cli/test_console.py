import errno
import io
import sys

import pytest

from bazonga.cli import main
from tests.helpers import ROOT


@pytest.mark.parametrize("kind", ["text", "csv"])
@pytest.mark.parametrize(("number", "exit_code"), [(errno.EINVAL, 0), (errno.ENOSPC, 1)])
def test_a_closed_pipe_is_no_error_on_windows(kind, number, exit_code, tmp_path, monkeypatch):
    class Failing(io.FileIO):
        def write(self, data):
            raise OSError(number, "The system refused")

    with io.TextIOWrapper(Failing(tmp_path / "out", "w"), write_through=True) as output:
        monkeypatch.setattr(sys, "stdout", output)
        sheet = str(ROOT / "examples" / "game-night.csv")
        assert main(["score", sheet, "--format", kind]) == exit_code
        monkeypatch.undo()
