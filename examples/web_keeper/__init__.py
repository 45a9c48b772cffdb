"""A score keeper for phones, on FastAPI and SQLite.

    pip install fastapi uvicorn
    uvicorn --app-dir examples web_keeper:app

Then open http://127.0.0.1:8000. Add ``--host 0.0.0.0`` to let in the phones on your network,
and open on each the address that the server prints.

Every rule, sum and sentence of the game comes from the library. ``changes.py`` is the place to
start reading: it makes each change count once. ``static/`` is the page.
"""

from web_keeper.server import app

__all__ = ["app"]
