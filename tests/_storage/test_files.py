import errno
import os
import pickle
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from bazonga import ParseError, Scoreboard
from tests.helpers import played

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def test_a_save_replaces_the_file_and_leaves_no_other(tmp_path):
    played(1).save(tmp_path / "game.json")
    played(2).save(str(tmp_path / "game.json"))
    assert Scoreboard.load(tmp_path / "game.json") == played(2)
    assert os.listdir(tmp_path) == ["game.json"]


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch, step, failure):
    def fail(*_):
        raise failure

    played(1).save(tmp_path / "game.json")
    monkeypatch.setattr(os, step, fail)
    with pytest.raises(type(failure)):
        played(2).save(tmp_path / "game.json")
    assert Scoreboard.load(tmp_path / "game.json") == played(1)
    assert os.listdir(tmp_path) == ["game.json"]


@posix_only
def test_a_save_keeps_links_and_permissions(tmp_path):
    real = tmp_path / "real.json"
    link = tmp_path / "link.json"
    real.touch(0o600)
    link.symlink_to(real)
    played().save(link)
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert Scoreboard.load(real) == played()


@posix_only
def test_a_save_replaces_regular_files_only(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="Not a regular file"):
        played().save(tmp_path / "pipe")
    assert (tmp_path / "pipe").is_fifo()


def test_a_save_that_cannot_start_names_the_file(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"game\.json"):
        played().save(tmp_path / "absent" / "game.json")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_saved_file_is_utf_8_with_or_without_a_byte_order_mark(tmp_path, encoding):
    text = played().to_json().replace("Cy", "Zoë")
    (tmp_path / "game.json").write_bytes(text.encode(encoding))
    assert Scoreboard.load(tmp_path / "game.json").players == ("Ann", "Ben", "Zoë")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ('{"name": "Zoë"}'.encode("cp1252"), "not text in UTF-8"),
        ("{}".encode("utf-16"), "not text in UTF-8"),
        (b"\xef\xbb\xbf\xff", "not text in UTF-8"),
        (b" " * 1_000_001, "size limit is 1 MB"),
    ],
    ids=range(4),
)
def test_what_is_no_small_text_file_is_refused(tmp_path, data, words):
    (tmp_path / "game.json").write_bytes(data)
    with pytest.raises(ParseError, match=words):
        Scoreboard.load(tmp_path / "game.json")


def test_a_file_that_cannot_be_opened_is_both_kinds_of_error(tmp_path):
    for path, kind in [(tmp_path / "absent", FileNotFoundError), (tmp_path, OSError)]:
        with pytest.raises(ParseError, match=f"Cannot read .*{path.name}: ") as caught:
            Scoreboard.load(path)
        assert isinstance(caught.value, kind)
    with pytest.raises(ParseError, match="null"):
        Scoreboard.load("a\0b")
    with pytest.raises(TypeError):
        Scoreboard.load(0)


@posix_only
def test_a_save_syncs_the_whole_file_and_then_its_folder(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file)))
    played(1).save(tmp_path / "game.json")
    assert synced[0].st_size == (tmp_path / "game.json").stat().st_size
    assert [each.st_ino for each in synced[1:]] == [tmp_path.stat().st_ino]


def test_a_save_waits_for_a_reader_to_let_go(tmp_path, monkeypatch):
    refusals = [PermissionError(13, "In use")] * 2
    replace = os.replace

    def busy(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", busy)
    played(1).save(tmp_path / "game.json")
    assert Scoreboard.load(tmp_path / "game.json") == played(1)


IS_ROOT = os.name == "posix" and not os.geteuid()


@contextmanager
def without_root():
    if IS_ROOT:
        os.seteuid(65534)
    try:
        yield
    finally:
        if IS_ROOT:
            os.seteuid(0)


def test_a_read_only_file_is_not_replaced():
    first = played(1)
    second = played(2)
    # Root's own folder for temporary files may be closed to the user that it becomes.
    with tempfile.TemporaryDirectory(dir="/tmp" if IS_ROOT else None) as folder:
        os.chmod(folder, 0o777)
        path = Path(folder, "game.json")
        first.save(path)
        path.chmod(0o444)
        with without_root():
            second.save(path.with_name("other.json"))
            with pytest.raises(PermissionError, match=r"game\.json"):
                second.save(path)
        assert Scoreboard.load(path) == first


@pytest.mark.skipif(not IS_ROOT, reason="only root can give a file away")
def test_a_save_keeps_the_owner(tmp_path):
    path = tmp_path / "game.json"
    path.touch()
    os.chown(path, 1234, 4321)
    played().save(path)
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 4321)


@pytest.mark.parametrize("name", ["games/", "games/.", "a\0b"], ids=range(3))
def test_a_path_that_names_no_file_is_refused(tmp_path, name):
    with pytest.raises(OSError) as caught:  # noqa: PT011
        played().save(f"{tmp_path}/{name}")
    assert (caught.value.filename, os.listdir(tmp_path)) == (f"{tmp_path}/{name}", [])
    assert isinstance(caught.value, ValueError) == ("\0" in name)


def test_a_missing_file_has_its_errno_and_filename():
    with pytest.raises(FileNotFoundError) as caught:
        Scoreboard.load("absent.json")
    for error in caught.value, pickle.loads(pickle.dumps(caught.value)):
        assert (error.errno, error.filename) == (errno.ENOENT, "absent.json")
        assert str(error) == "Cannot read absent.json: No such file or directory."
