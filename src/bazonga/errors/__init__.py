"""Faults as data, the errors that carry them, and checks of arguments.

There are four ways to make or move a fault:

- ``Violation.of``, ``RuleError.of`` and ``ParseError.of`` make one from a code and a sentence.
- ``RuleError.raise_if_any`` raises the violations that a rule found, if it found any.
- ``at``, on a violation or an error, says where it happened.
- ``with errors_at(place)`` does that for any error that a block raises.
"""

from bazonga.errors.codes import Code
from bazonga.errors.faults import (
    BazongaError,
    ParseError,
    RuleError,
    Violation,
    catalogue_for,
    errors_at,
    lines_of,
    translate,
)

__all__ = [
    "BazongaError",
    "Code",
    "ParseError",
    "RuleError",
    "Violation",
    "catalogue_for",
    "errors_at",
    "lines_of",
    "translate",
]
