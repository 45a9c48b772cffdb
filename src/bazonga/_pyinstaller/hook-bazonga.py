"""Tell PyInstaller to bundle the catalogues, the page's style and the expert's weights."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent

datas = [
    (str(file), str(file.parent.relative_to(_PACKAGE.parent)))
    for file in _PACKAGE.rglob("*")
    if file.is_file() and file.suffix not in {".py", ".pyc"}
]
