"""PyInstaller finds the hook in this folder through the ``pyinstaller40`` entry point."""

from pathlib import Path


def hook_folders() -> list[str]:
    """Return the folders that hold our hooks."""
    return [str(Path(__file__).parent)]
