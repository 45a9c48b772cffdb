"""Bazonga, a six-round contract rummy: its cards, rules, validators, scorers and scoreboard.

Score sheets are in ``bazonga.sheets``; the referee, hints and bots are in ``bazonga.play``.
"""

import importlib as _importlib
import typing as _typing

from bazonga.card import Card, Rank, Suit
from bazonga.deck import shuffled_deck
from bazonga.errors import BazongaError, ParseError, RuleError
from bazonga.hand import CardsLike, Hand
from bazonga.meld import Meld
from bazonga.round_spec import ROUNDS, RoundSpec
from bazonga.rules import Rules
from bazonga.scoreboard.board import Scoreboard
from bazonga.scoreboard.calls import ActionKind
from bazonga.scoreboard.entries import Entry, Score
from bazonga.scoreboard.results import RoundResult
from bazonga.scoreboard.standings import Standing
from bazonga.scorers import score_hand, score_round
from bazonga.validators import validate_contract, validate_hand, validate_lay_off, validate_meld
from bazonga.verdict import Code, Verdict, Violation

__version__ = "0.2.0"

__all__ = [
    "LANGUAGES",
    "ROUNDS",
    "Action",
    "ActionKind",
    "Adjustment",
    "BazongaError",
    "Card",
    "CardsLike",
    "Code",
    "Entry",
    "Hand",
    "Meld",
    "ParseError",
    "Rank",
    "RoundResult",
    "RoundSpec",
    "RuleError",
    "Rules",
    "Score",
    "Scoreboard",
    "Season",
    "SeasonStanding",
    "Standing",
    "Suit",
    "Verdict",
    "Violation",
    "cards_needed",
    "find_contract",
    "score_hand",
    "score_round",
    "shuffled_deck",
    "taunt",
    "validate_contract",
    "validate_hand",
    "validate_lay_off",
    "validate_meld",
]

# These are loaded on first use, since together they would slow every import by a fifth.
if _typing.TYPE_CHECKING:
    from bazonga.contract import cards_needed, find_contract
    from bazonga.scoreboard.actions import Action
    from bazonga.scoreboard.people import Adjustment
    from bazonga.scoreboard.season import Season, SeasonStanding
    from bazonga.taunts import taunt

    LANGUAGES: tuple[str, ...]
else:
    _MODULE_OF = {
        "Action": "scoreboard.actions",
        "Adjustment": "scoreboard.people",
        "Season": "scoreboard.season",
        "SeasonStanding": "scoreboard.season",
        "cards_needed": "contract",
        "find_contract": "contract",
        "taunt": "taunts",
    }

    def __getattr__(name: str) -> object:
        if name == "LANGUAGES":
            return _importlib.import_module("bazonga._words.catalogue").languages()
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = _importlib.import_module(f"bazonga.{_MODULE_OF[name]}")
        return globals().setdefault(name, getattr(module, name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
