"""Rounding a figure for people to read."""

from __future__ import annotations

from decimal import ROUND_HALF_UP, Context, Decimal

# A context of our own, so that an app's settings for decimals change nothing here.
_CONTEXT = Context(prec=50, rounding=ROUND_HALF_UP)


def rounded(number: float, decimals: int) -> Decimal:
    """Round as people do, with a half going away from zero.

    Python's own ``round`` and ``format`` would make 22.2 of 22.25.
    """
    result = _CONTEXT.quantize(Decimal(str(number)), Decimal(f"1e-{decimals}"))
    return _CONTEXT.plus(result)  # this turns -0.0 into 0.0
