"""Replacing a file so that, whatever happens, it is either the old one or the new one."""

from __future__ import annotations

import errno
import os
import stat
import time
from contextlib import suppress

from bazonga._storage.files import FilePath

# Windows refuses to replace a file while a reader, such as a virus scanner, has it open.
_PAUSES = (0.01, 0.05, 0.1, 0.2, 0.4)


class ImpossiblePathError(OSError, ValueError):
    """A name that no file can have."""


def replace_text(path: FilePath, text: str) -> None:
    """Write a file through a temporary one beside it. Raises ``OSError``, naming the path."""
    name = os.fsdecode(path)
    data = text.encode()
    try:
        if os.path.basename(name) in {"", os.curdir, os.pardir}:
            raise IsADirectoryError(errno.EISDIR, "This names a folder, not a file")
        _replace(os.path.realpath(name), data)  # a link stays a link
    except OSError as error:
        raise OSError(error.errno, error.strerror, name) from error
    except ValueError as error:
        raise ImpossiblePathError(errno.EINVAL, str(error), name) from error


def _replace(target: str, data: bytes) -> None:
    old = _replaceable(target)
    folder = os.path.dirname(target)
    temporary = os.path.join(folder, f".bazonga-{os.urandom(8).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if old:
                _copy_owner_and_mode(old, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _rename(temporary, target)
    finally:
        with suppress(OSError):
            os.remove(temporary)
    _sync_folder(folder)


def _replaceable(target: str) -> os.stat_result | None:
    """Return the old file's status, if any. Refuse a read-only file, as a rename would not."""
    try:
        old = os.stat(target)
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(old.st_mode):
        raise OSError(errno.EINVAL, "Not a regular file")
    if not os.access(target, os.W_OK, effective_ids=os.access in os.supports_effective_ids):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    return old


def _copy_owner_and_mode(old: os.stat_result, path: str) -> None:
    if hasattr(os, "chown"):
        # Only root may give a file away, but anyone may keep a group that they belong to.
        for user, group in (-1, old.st_gid), (old.st_uid, -1):
            with suppress(OSError):
                os.chown(path, user, group)
    os.chmod(path, stat.S_IMODE(old.st_mode))


def _rename(source: str, target: str) -> None:
    for pause in _PAUSES:
        with suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(pause)
    return os.replace(source, target)


def _sync_folder(folder: str) -> None:
    """Make the rename outlast a power cut, on the systems that let a folder be synced."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
