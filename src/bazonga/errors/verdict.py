"""What a check answers: a verdict, with a violation for each broken rule."""

from __future__ import annotations

from attrs import field, frozen

from bazonga._words.phrase import say
from bazonga.errors import (
    Violation,
    catalogue_for,
    lines_of,
    translate,
)
from bazonga.types import VerdictData


@frozen
class Verdict:
    """A validator's answer. It is true if the play is legal, and otherwise lists the reasons.

    Example:
        >>> verdict = validate_meld("6h 6s 9c")
        >>> bool(verdict), verdict.violations[0].code
        (False, Code.MIXED_RANKS)
    """

    #: A violation for each rule that was broken.
    violations: tuple[Violation, ...] = field(default=(), converter=tuple[Violation, ...])

    @property
    def ok(self) -> bool:
        """Whether the play is legal. ``bool(verdict)`` is the same."""
        return not self.violations

    def __bool__(self) -> bool:
        return self.ok

    def text(self, language: str = "en") -> str:
        """Return a line for each violation, or a word that says that the play is legal.

        Args:
            language: One of ``LANGUAGES``.
        """
        return lines_of(self.violations, language) or translate(say("Legal."), language)

    def to_dict(self, language: str = "en") -> VerdictData:
        """Return the verdict as plain data.

        Args:
            language: The language of the messages, one of ``LANGUAGES``.

        Example:
            >>> validate_meld("6h 6s 2c").to_dict()
            {'ok': True, 'violations': []}
        """
        catalogue_for(language)  # an unknown language is refused even when there is nothing to say
        return {"ok": self.ok, "violations": [v.to_dict(language) for v in self.violations]}

    def __str__(self) -> str:
        return self.text()
