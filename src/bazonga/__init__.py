"""Bazonga, a six-round contract rummy: its cards, rules, validators, scorers and scoreboard.

Score sheets are in ``bazonga.sheets``; the referee, hints and bots are in ``bazonga.play``.
"""

import typing as _typing

from bazonga._words.catalogue import languages as _languages
from bazonga.card import Card, Rank, Suit
from bazonga.contract import cards_needed, find_contract
from bazonga.errors import BazongaError, ParseError, RuleError
from bazonga.hand import CardsLike, Hand
from bazonga.meld import Meld
from bazonga.round_spec import ROUNDS, RoundSpec
from bazonga.rules import Rules
from bazonga.scoreboard.actions import Action, ActionKind
from bazonga.scoreboard.board import Scoreboard
from bazonga.scoreboard.entries import Entry, Score
from bazonga.scoreboard.results import RoundResult
from bazonga.scoreboard.season import Season, SeasonStanding
from bazonga.scoreboard.standings import Standing
from bazonga.scoreboard.state import Adjustment
from bazonga.scorers import score_hand, score_round
from bazonga.taunts import taunt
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
    "taunt",
    "validate_contract",
    "validate_hand",
    "validate_lay_off",
    "validate_meld",
]

#: The languages that sentences can be put into, such as ``"en"`` and ``"it"``.
LANGUAGES: tuple[str, ...]

if not _typing.TYPE_CHECKING:  # a type checker would take any name for an attribute

    def __getattr__(name: str) -> tuple[str, ...]:
        """Look for the catalogues only when asked, since that would slow every import."""
        if name == "LANGUAGES":
            return _languages()
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
