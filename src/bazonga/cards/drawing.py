"""Pictures of cards, as SVG.

Ranks and suits are drawn as paths, so a picture needs no font. It has no ``id`` and no style sheet,
so many can share a page. Each card paints its own face, so the page may be light or dark.
"""

from __future__ import annotations

from collections.abc import Sequence

_WIDTH = 64
_HEIGHT = 90
_STEP = 27  # how much of a card shows from under the next one
_GAP = 8  # between rows, and before the rank that a set of twos stands for
_CARDS_PER_ROW = 13
_BADGE_WIDTH = 50

_BLACK = "#1d2330"
_RED = "#c4202f"
_BLUE = "#27508f"
_GOLD = "#c48a12"
_GREY = "#858b96"
_FACE = "#fffefb"
_WILD_FACE = "#fff2c6"
_INKS = {"c": _BLACK, "d": _RED, "h": _RED, "s": _BLACK, "": _BLUE}

# Each shape is centred on the origin. A rank is a pen stroke 16 high; a suit is a solid 20 high.
_RANKS = {
    "2": "M-4.6-4C-4.6-9.3 4.6-9.3 4.6-3.8C4.6 0-2 3-5 8H5",
    "3": "M-4.4-8H4.4L-1-1.8C7-2.2 6.4 8-.2 8C-2.6 8-4.2 7-5 5.2",
    "4": "M2.6 8V-8L-5.4 3.8H5.6",
    "5": "M4.2-8H-3.4L-4.2-.8C-1-3.6 5-2.4 5 2.8C5 9-3 9.4-5 5.4",
    "6": "M2.4-8C-2-7-5-2.4-5 3A5 5 0 0 0 5 3A5 5 0 0 0-5 3",
    "7": "M-5-8H5L-1.6 8",
    "8": "M0-1A4 3.5 0 0 1 0-8A4 3.5 0 0 1 0-1A5 4.5 0 0 0 0 8A5 4.5 0 0 0 0-1",
    "9": "M-2.4 8C2 7 5 2.4 5-3A5 5 0 0 0-5-3A5 5 0 0 0 5-3",
    "T": "M-8-6L-5.2-8V8M-.4-4A4 4 0 0 1 7.6-4V4A4 4 0 0 1-.4 4Z",
    "J": "M3.5-8V3.6C3.5 9.4-4.5 9.4-4.5 4",
    "Q": "M0-8C8-8 8 8 0 8S-8-8 0-8M1 3L6.5 9",
    "K": "M-4.5-8V8M4.8-8L-4.5 2.4M-1.2-1.2L5.2 8",
    "A": "M-6 8L0-8L6 8M-4 3.2H4",
}
_SUITS = {
    "c": "M-2.9-1.7A4.7 4.7 0 1 1 2.9-1.7A4.7 4.7 0 1 1 .9 4.4Q1.2 8.2 3.8 10H-3.8"
    "Q-1.2 8.2-.9 4.4A4.7 4.7 0 1 1-2.9-1.7Z",
    "d": "M0-10.5Q3.4-4.6 8.2 0Q3.4 4.6 0 10.5Q-3.4 4.6-8.2 0Q-3.4-4.6 0-10.5Z",
    "h": "M0 9.6C-3 4.8-9.6 1-9.6-4.2C-9.6-10.2-1.6-11 0-4.8C1.6-11 9.6-10.2 9.6-4.2"
    "C9.6 1 3 4.8 0 9.6Z",
    "s": "M0-10.4C3-5.8 9.2-2.8 9.2 2C9.2 6.8 3.2 7.8 .9 4.2Q1.2 8.2 3.8 10H-3.8"
    "Q-1.2 8.2-.9 4.2C-3.2 7.8-9.2 6.8-9.2 2C-9.2-2.8-3-5.8 0-10.4Z",
}
_STAR = "M0-9L2.5-3.2L8.8-2.6L4 1.6L5.4 7.8L0 4.5L-5.4 7.8L-4 1.6L-8.8-2.6L-2.5-3.2Z"
_CROWN = "M-8 3.6L-10-6L-4.4-1.4L0-8.4L4.4-1.4L10-6L8 3.6ZM-8 5.2H8V7.6H-8Z"
_EMBLEMS = {"2": _STAR, "J": _CROWN, "Q": _CROWN, "K": _CROWN}
_EQUALS = "M-4-3H4M-4 3H4"


def picture(cards: Sequence[str], name: str, stands_for: str | None = None) -> str:
    """The SVG of cards that overlap from left to right, in as many rows as they need.

    Args:
        cards: Each card in the notation, such as ``"Th"`` or ``"K"``.
        name: What a screen reader says for the picture. It must hold no markup.
        stands_for: The rank to show beside a set of twos.
    """
    shapes = []
    for index, card in enumerate(cards):
        row, column = divmod(index, _CARDS_PER_ROW)
        place = f"translate({column * _STEP} {row * (_HEIGHT + _GAP)})"
        shapes.append(f'<g transform="{place}">{_card(card[0], card[1:])}</g>')
    if not cards:
        shapes.append(_outline('fill="none" stroke-dasharray="5 4"'))
    last = max(len(cards) - 1, 0)
    width = _WIDTH + min(last, _CARDS_PER_ROW - 1) * _STEP
    height = _HEIGHT + last // _CARDS_PER_ROW * (_HEIGHT + _GAP)
    if stands_for:
        shapes.append(_badge(stands_for, width + _GAP))
        width += _GAP + _BADGE_WIDTH
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{name}">'
        f"<title>{name}</title>{''.join(shapes)}</svg>"
    )


def _card(rank: str, suit: str) -> str:
    """One card. All that names it is in the strip on the left, which the next card leaves bare."""
    ink = _INKS[suit]
    face = _WILD_FACE if rank == "2" else _FACE
    shapes = [_outline(f'fill="{face}"'), _stroke(_RANKS[rank], ink, 14, 17)]
    if suit:
        shapes += [_solid(_SUITS[suit], ink, 14, 38, 0.75), _solid(_SUITS[suit], ink, 43, 67, 1.55)]
    else:
        shapes.append(_stroke(_RANKS[rank], ink, 43, 66, 1.6))
    if rank in _EMBLEMS:
        shapes.append(_solid(_EMBLEMS[rank], _GOLD, 47, 17, 0.9))
    return "".join(shapes)


def _badge(rank: str, x: int) -> str:
    """A label that reads "= K"."""
    middle = _HEIGHT // 2
    return (
        f'<rect x="{x}" y="{middle - 16}" width="{_BADGE_WIDTH}" height="32" rx="16" '
        f'fill="{_BLUE}"/>'
        + _stroke(_EQUALS, _FACE, x + 14, middle, 0.85)
        + _stroke(_RANKS[rank], _FACE, x + 32, middle, 0.95)
    )


def _outline(paint: str) -> str:
    return (
        f'<rect x=".5" y=".5" width="{_WIDTH - 1}" height="{_HEIGHT - 1}" rx="6" '
        f'stroke="{_GREY}" {paint}/>'
    )


def _solid(path: str, ink: str, x: int, y: int, scale: float) -> str:
    return f'<path transform="translate({x} {y}) scale({scale})" d="{path}" fill="{ink}"/>'


def _stroke(path: str, ink: str, x: int, y: int, scale: float = 1) -> str:
    return (
        f'<path transform="translate({x} {y}) scale({scale})" d="{path}" fill="none" '
        f'stroke="{ink}" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"/>'
    )
