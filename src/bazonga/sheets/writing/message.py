"""Results as a short message for a chat."""

from __future__ import annotations

from collections.abc import Iterator

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga._words.text import isolated, without_controls
from bazonga.errors import translate
from bazonga.scoreboard.board import Scoreboard, state_of
from bazonga.scoreboard.standings import outcome_of, standings_of
from bazonga.scoreboard.state import BoardState
from bazonga.season.season import Season, season_outcome, season_remarks
from bazonga.season.statistics import shown_means, shown_win_rate
from bazonga.sheets.remarks import bazongas_sentence
from bazonga.sheets.writing.summary import mockery, title_of


def to_message(
    board_or_season: Scoreboard | Season, language: str = "en", taunts: str | None = None
) -> str:
    """Write a game or a season as a short message, for pasting into a chat.

    Args:
        board_or_season: What to write about.
        language: The language of the message.
        taunts: A language in which to mock each Bazonga of a game, or ``None`` for no mockery.

    Returns:
        Plain text with the outcome, a line for each player, and the Bazongas. It has no table,
        markup or escapes. A control character in a name becomes a space.

    Raises:
        RuleError: If there is no such language.

    Example:
        >>> board = Scoreboard(["Ann", "Ben"])
        >>> result = board.record_round({"Ann": 0, "Ben": 85}, ["Ben"])
        >>> print(to_message(board), end="")
        Bazonga results
        Leader after round 1 of 6: Ann with 0.
        <BLANKLINE>
        1. Ann: 0
        2. Ben: 85
        <BLANKLINE>
        Bazongas: Ben in round 1.
    """
    subject = board_or_season
    if isinstance(subject, Season):
        outcome = season_outcome(subject)
        players = list(_season_lines(subject))
        remarks = [_season_bazongas(subject), *season_remarks(subject)]
    else:
        state = state_of(subject)
        outcome = outcome_of(state)
        players = list(_game_lines(state))
        remarks = [bazongas_sentence(state)]
    parts = [[title_of(subject), outcome], players, remarks]
    paragraphs = [[translate(line, language, _plain) for line in part] for part in parts if part]
    if taunts is not None:
        paragraphs[-1] += [translate(line, taunts, _plain) for line in mockery(subject)]
    return "\n\n".join(map("\n".join, paragraphs)) + "\n"


def _plain(text: str) -> str:
    return isolated(without_controls(text))


def _game_lines(state: BoardState) -> Iterator[Phrase]:
    for line in standings_of(state):
        sentence = say("{place}. {player}: {total}", place=line.place)
        if line.has_left:
            sentence = say("{player} (left the table): {total}")
        yield sentence.given(player=line.player, total=line.total)


def _season_lines(season: Season) -> Iterator[Phrase]:
    for line, mean in zip(season.standings, shown_means(season.standings), strict=True):
        # Translators: the mean is the player's mean score for a round.
        sentence = say_counted(
            "{place}. {player}: one win ({rate}), {mean} per round",
            "{place}. {player}: {count} wins ({rate}), {mean} per round",
            line.wins,
        )
        yield sentence.given(
            place=line.place, player=line.player, mean=mean, rate=shown_win_rate(line)
        )


def _season_bazongas(season: Season) -> Phrase:
    counts = [
        say_counted(
            "{player} once", "{player} {count} times", line.bazonga_count, player=line.player
        )
        for line in season.standings
        if line.bazonga_count
    ]
    return say("Bazongas: {players:;}.", players=counts) if counts else say("Bazongas: none.")
