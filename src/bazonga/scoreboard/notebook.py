"""The standings as an HTML table, for notebooks and for the page of results."""

from __future__ import annotations

from collections.abc import Iterable

from bazonga._text import printable
from bazonga.scoreboard.standings import Standing

HEADINGS = ("Place", "Player", "Total", "Rounds won", "Bazongas", "Buys left")


def html_text(text: str) -> str:
    """A user's text, as HTML that shows it and does nothing else."""
    import html  # slow to load, and few programs need it

    return html.escape(printable(text))


def standings_table(standings: Iterable[Standing]) -> str:
    """A ``<table>`` with a row for each player."""
    head = "".join(f'<th scope="col">{heading}</th>' for heading in HEADINGS)
    rows = "".join(
        f'<tr><td>{line.place}</td><th scope="row"><bdi>{html_text(line.player)}</bdi></th>'
        f"<td>{line.total}</td><td>{line.rounds_won}</td>"
        f"<td>{line.bazonga_count}</td><td>{line.buys_left}</td></tr>\n"
        for line in standings
    )
    # The classes keep a notebook from setting a name between dollars as mathematics.
    return (
        '<table class="standings tex2jax_ignore mathjax_ignore">\n'
        f"<thead><tr>{head}</tr></thead>\n<tbody>\n{rows}</tbody>\n</table>"
    )
