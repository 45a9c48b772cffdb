"""The mockery that a Bazonga is owed."""

from __future__ import annotations

from bazonga._checks import require_type
from bazonga._text import listed, printable, quoted
from bazonga.errors import refusal
from bazonga.verdict import Code

_TAUNTS = {
    "en": "Bazonga! {player} held on to every card. Were they keepsakes?",
    "it": "Bazonga! {player} non ha calato nemmeno una carta. Le colleziona?",
}
LANGUAGES = tuple(_TAUNTS)


def taunt(player: str, language: str = "en") -> str:
    """A line that mocks a Bazonga, in English (``en``) or Italian (``it``).

    >>> taunt("Cy")
    'Bazonga! Cy held on to every card. Were they keepsakes?'

    Raises ``RuleError`` for another language.
    """
    if require_type(language, str, "language") not in _TAUNTS:
        raise refusal(
            Code.BAD_SETTING,
            f"There is no taunt in {quoted(language)}: choose {listed(LANGUAGES, 'or')}.",
        )
    return _TAUNTS[language].format(player=printable(require_type(player, str, "A player's name")))
