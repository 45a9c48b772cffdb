"""A score keeper for phones, on FastAPI and SQLite.

    pip install fastapi uvicorn
    uvicorn --app-dir examples web_keeper:app

Then open http://127.0.0.1:8000. Add ``--host 0.0.0.0`` to let in the phones on your network.
There is no login, so anyone who can reach the server can change every game.

``routes.py`` answers requests, ``store.py`` keeps the games, and ``static/`` is the page.
"""

from web_keeper.routes import app

__all__ = ["app"]
