"""Puts the app together: its guard, its routes, its refusals and its page."""

import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from bazonga import BazongaError
from web_keeper import access, backup, games, rules, season
from web_keeper.answers import STATIC, language_of, refusal, violations_of
from web_keeper.store import NoSuchGameError

HEADERS = {
    "Cache-Control": "no-cache",  # a phone must not run an old page against a new server
    "Referrer-Policy": "same-origin",
    "X-Frame-Options": "DENY",
}

# Windows takes these types from its registry, and a browser runs no module that is "text/plain".
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    """Say where the app is, as the server starts."""
    print(access.invitation(), flush=True)
    yield


app = FastAPI(title="Bazonga", lifespan=lifespan)


@app.middleware("http")
async def guard(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
    """Answer a request only if it is let in."""
    response = await run_in_threadpool(access.answer_at_the_door, request)
    if response is None:
        response = await answer(request)
    response.headers.update(HEADERS)
    return response


@app.exception_handler(BazongaError)
def refuse(request: Request, error: BazongaError) -> Response:
    """Each violation says which player or setting to mark, and what to say there."""
    return JSONResponse({"violations": violations_of(error, language_of(request))}, 422)


@app.exception_handler(NoSuchGameError)
def not_found(request: Request, error: NoSuchGameError) -> Response:
    """A game that is not in the store."""
    return refusal(404, "This game is not here.")


@app.exception_handler(RequestValidationError)
def malformed(request: Request, error: RequestValidationError) -> Response:
    """A request that the page would never make."""
    return refusal(400, "The server could not do that.")


app.include_router(access.router)
app.include_router(games.router)
app.include_router(rules.router)
app.include_router(season.router)
app.include_router(backup.router)
app.mount("/", StaticFiles(directory=STATIC, html=True))
