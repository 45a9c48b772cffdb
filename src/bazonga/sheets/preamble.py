"""The two rows that can stand above a game in a CSV: its occasion and its house rules."""

from __future__ import annotations

import datetime
import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from bazonga._storage import document
from bazonga.errors import Code, ParseError
from bazonga.rules.house_rules import STANDARD, Rules
from bazonga.scoreboard.state import Occasion
from bazonga.sheets.names import mark_as_text, unmark, write_name

_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)


def occasion_cells(occasion: Occasion) -> list[str]:
    """The title and the date, each if there is one."""
    cells = []
    if _as_date(occasion.title):
        cells.append(mark_as_text(occasion.title))
    elif occasion.title:
        cells.append(write_name(occasion.title))
    if occasion.date:
        cells.append(occasion.date.isoformat())
    return cells


def read_occasion(cells: Sequence[str]) -> Occasion:
    """Undo ``occasion_cells``. A date that a spreadsheet has respelt stays part of the title."""
    date = _as_date(cells[-1]) if cells else None
    texts = cells[:-1] if date else cells
    title = ", ".join(unmark(text) if text.startswith("'") else text for text in texts)
    return Occasion(title, date)


def _as_date(text: str) -> datetime.date | None:
    if _ISO_DATE.fullmatch(text):
        with suppress(ValueError):
            return datetime.date.fromisoformat(text)
    return None


def rules_cells(rules: Rules) -> list[str]:
    """A cell such as ``out_bonus=10`` for each rule that is not standard. Values are JSON."""
    changed = _changed(rules.to_dict(), STANDARD.to_dict())
    return [f"{key}={json.dumps(value, separators=(',', ':'))}" for key, value in changed.items()]


def _changed(data: Mapping[str, object], standard: Mapping[str, object]) -> dict[str, object]:
    changed: dict[str, object] = {}
    for key, value in data.items():
        usual = standard[key]
        if value == usual:
            continue
        if isinstance(value, Mapping) and isinstance(usual, Mapping):
            value = _changed(value, usual)
        changed[key] = value
    return changed


def read_rules(cells: Sequence[str]) -> Rules:
    """Undo ``rules_cells``. Raises a ``BazongaError`` if the cells are no rules."""
    data = {}
    for cell in cells:
        key, _, value = cell.partition("=")
        if key in data or not value:
            raise ParseError.of(
                Code.UNREADABLE_CELL,
                "Cannot read {text:quoted} as a house rule. Give each once, as in {example}.",
                text=cell,
                example="out_bonus=10",
            )
        data[key] = document.parse(value).value
    return Rules.from_dict(data)
