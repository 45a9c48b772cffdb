"""Bazonga, a six-round contract rummy: its cards, rules, validators, scorers and scoreboard.

Score sheets are in ``bazonga.sheets``; the referee, hints and bots are in ``bazonga.play``.
"""

from bazonga._storage import old_pickles as _old_pickles
from bazonga._words.catalogue import languages as _languages
from bazonga.cards.card import Card, Rank, Suit
from bazonga.cards.hand import CardsLike, Hand
from bazonga.cards.meld import Meld
from bazonga.errors import BazongaError, Code, ParseError, RuleError, Violation
from bazonga.errors.verdict import Verdict
from bazonga.rules.contract import cards_needed, find_contract
from bazonga.rules.deck import shuffled_deck
from bazonga.rules.house_rules import Rules
from bazonga.rules.round_spec import ROUNDS, RoundSpec
from bazonga.rules.scorers import score_hand, score_round
from bazonga.rules.setting import Setting
from bazonga.rules.validators import (
    validate_contract,
    validate_hand,
    validate_lay_off,
    validate_meld,
)
from bazonga.scoreboard.actions.action import Action, ActionKind
from bazonga.scoreboard.arguments import Score
from bazonga.scoreboard.board import Scoreboard
from bazonga.scoreboard.results import Entry, RoundResult
from bazonga.scoreboard.standings import Standing
from bazonga.scoreboard.state import Adjustment, Occasion
from bazonga.scoreboard.taunts import taunt
from bazonga.season.season import Season
from bazonga.season.statistics import HeadToHead, SeasonRecord, SeasonStanding

__version__ = "0.4.0"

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

_old_pickles.migrate(__name__)
