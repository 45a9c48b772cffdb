"""What the routes share. Every route takes ``?language=it``.

The library's refusals have the status 422, and a list of ``violations``. The app's own have a
``detail`` in English, which the page translates.
"""

from pathlib import Path
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.responses import JSONResponse

from bazonga import LANGUAGES, BazongaError, Scoreboard, Season
from bazonga.sheets import to_csv
from bazonga.types import ViolationData

STATIC = Path(__file__).with_name("static")

Json = dict[str, Any]


def language_of(request: Request) -> str:
    """The language that a request asks for, if the library has it."""
    wanted = request.query_params.get("language", "")
    return wanted if wanted in LANGUAGES else "en"


Language = Annotated[str, Depends(language_of)]


def violations_of(error: BazongaError, language: str) -> list[ViolationData]:
    """Why the library refused, as plain data."""
    return [violation.to_dict(language) for violation in error.violations]


def refusal(status: int, detail: str) -> Response:
    """One of the app's own refusals."""
    return JSONResponse({"detail": detail}, status)


def attachment(text: str, name: str, media_type: str) -> Response:
    """A file for the phone to save."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=headers, media_type=media_type)


def spreadsheet(subject: Scoreboard | Season, name: str, language: str) -> Response:
    """CSV as Excel opens it: with a byte order mark, and in Italy with semicolons."""
    delimiter = ";" if language == "it" else ","
    text = to_csv(subject, delimiter=delimiter, language=language)
    return attachment("\ufeff" + text, name, "text/csv")
