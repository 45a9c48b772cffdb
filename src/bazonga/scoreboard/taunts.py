"""The mockery that a Bazonga is owed."""

from __future__ import annotations

from bazonga._words.phrase import Phrase, say
from bazonga.errors import translate
from bazonga.errors.checks import require_int, require_type

_TAUNTS = (
    say("Bazonga! {player} held on to every card. Were they keepsakes?"),
    say("Bazonga! {player} was just about to go down. Any minute now."),
    say("Bazonga! {player} has a lovely hand, and now we all get to see it."),
    say("Bazonga! Someone tell {player} that the table is for cards too."),
    say("Bazonga! {player} is saving those cards for a special occasion."),
    say("Bazonga! Not one card left the care of {player}. Such loyalty!"),
    say("Bazonga! {player} came for the company, and the cards make a fine fan."),
    say("Bazonga! The score keeper thanks {player} for the practice in adding up."),
)
TAUNT_COUNT = len(_TAUNTS)


def taunt(player: str, language: str = "en", *, variant: int = 0) -> str:
    """Make fun of a player who is Bazonga.

    Args:
        player: The player's name.
        language: One of ``LANGUAGES``.
        variant: Which of the eight lines to use. Any integer is accepted: 8 gives the same line
            as 0. Count up from 0, and no line repeats until all have been used.

    Returns:
        One line of friendly mockery.

    Raises:
        RuleError: If the language is not among ``LANGUAGES``.

    Example:
        >>> taunt("Cy")
        'Bazonga! Cy held on to every card. Were they keepsakes?'
    """
    require_type(player, str, "A player's name")
    return translate(taunt_for(player, require_int(variant, "variant")), language)


def taunt_for(player: str, variant: int) -> Phrase:
    """One of the lines, not yet in any language."""
    return _TAUNTS[variant % TAUNT_COUNT].given(player=player)
