"""Bazonga, a six-round contract rummy: its cards, rules, validators, scorers and scoreboard.

Score sheets are in ``bazonga.sheets``; the referee, hints and bots are in ``bazonga.play``.
"""

from bazonga._words.catalogue import languages as _languages
from bazonga.card import Card, Rank, Suit
from bazonga.contract import cards_needed, find_contract
from bazonga.deck import shuffled_deck
from bazonga.errors import BazongaError, Code, ParseError, RuleError, Violation
from bazonga.hand import CardsLike, Hand
from bazonga.meld import Meld
from bazonga.round_spec import ROUNDS, RoundSpec
from bazonga.rules import Rules
from bazonga.scoreboard.actions import Action, ActionKind
from bazonga.scoreboard.board import Scoreboard
from bazonga.scoreboard.results import Entry, RoundResult, Score
from bazonga.scoreboard.season import Season
from bazonga.scoreboard.season_statistics import HeadToHead, SeasonRecord, SeasonStanding
from bazonga.scoreboard.standings import Standing
from bazonga.scoreboard.state import Adjustment, Occasion
from bazonga.scorers import score_hand, score_round
from bazonga.setting import Setting
from bazonga.taunts import taunt
from bazonga.validators import validate_contract, validate_hand, validate_lay_off, validate_meld
from bazonga.verdict import Verdict

__version__ = "0.3.0"

#: The languages that sentences can be given in, such as ``"en"`` and ``"it"``.
LANGUAGES: tuple[str, ...] = _languages()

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
    "HeadToHead",
    "Meld",
    "Occasion",
    "ParseError",
    "Rank",
    "RoundResult",
    "RoundSpec",
    "RuleError",
    "Rules",
    "Score",
    "Scoreboard",
    "Season",
    "SeasonRecord",
    "SeasonStanding",
    "Setting",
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
