"""What is worked out from a season's finished games: standings, records and head to head."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import Literal, NamedTuple, TypeAlias, get_args

from attrs import field, frozen

from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.errors import translate
from bazonga.rules.buys import used_buys
from bazonga.rules.players import name_key
from bazonga.scoreboard.standings import (
    BAZONGAS,
    PLACE,
    PLAYER,
    ROUNDS_WON,
    ReportTable,
    Standing,
    ranked,
    standings_of,
)
from bazonga.scoreboard.state import BoardState
from bazonga.season.rounding import rounded
from bazonga.types import GameRecordData, HeadToHeadData, SeasonRecordData, SeasonStandingData

RecordKind: TypeAlias = Literal["best_total", "worst_round", "winning_streak", "most_bazongas"]


@frozen
class SeasonStanding:
    """One player's line in ``Season.standings``."""

    #: The place, counting from 1. More wins come first, and then the lower mean score. Players
    #: who are equal in both share a place.
    place: int
    #: The player's name, as it was spelt in their latest game by date.
    player: str
    #: The number of finished games in which they played at least one round.
    games: int
    #: The number of games that they won. A shared win counts for each winner.
    wins: int
    #: Their mean score for a round. It includes penalties and extras, but not adjustments.
    mean_round_score: float
    #: Their lowest total in a game in which they played every round of the rules. It is ``None``
    #: if they have played no such game.
    best_total: int | None
    #: How often they went out.
    rounds_won: int
    #: How often they were Bazonga.
    bazonga_count: int

    @property
    def win_rate(self) -> float:
        """The share of their games that they won, from 0 to 1."""
        return self.wins / self.games

    def to_dict(self) -> SeasonStandingData:
        """Return the fields and ``win_rate`` as plain data."""
        return {
            "place": self.place,
            "player": self.player,
            "games": self.games,
            "wins": self.wins,
            "mean_round_score": self.mean_round_score,
            "best_total": self.best_total,
            "rounds_won": self.rounds_won,
            "bazonga_count": self.bazonga_count,
            "win_rate": self.win_rate,
        }


@frozen
class SeasonRecord:
    """One of ``Season.records``: the best or the worst that anyone has done.

    Example:
        >>> SeasonRecord("winning_streak", ("Ann", "Cy"), 3).text()
        'Longest winning streak: Ann and Cy, with 3 games.'
    """

    #: ``"best_total"``, ``"worst_round"``, ``"winning_streak"`` or ``"most_bazongas"``.
    kind: RecordKind
    #: Everyone who holds the record, in the order of the season's standings.
    players: tuple[str, ...]
    #: The total, the round's score, the number of wins in a row, or the Bazongas in one game.
    value: int

    def text(self, language: str = "en") -> str:
        """Describe the record in one sentence.

        Args:
            language: One of ``LANGUAGES``.

        Raises:
            RuleError: If there is no such language.
        """
        sentences = {
            "best_total": say("Best total: {players}, with {total}.", total=self.value),
            "worst_round": say("Worst round: {players}, with {score}.", score=self.value),
            "winning_streak": say_counted(
                "Longest winning streak: {players}, with one game.",
                "Longest winning streak: {players}, with {count} games.",
                self.value,
            ),
            "most_bazongas": say(
                "Most Bazongas in one game: {players}, with {number}.", number=self.value
            ),
        }
        return translate(sentences[self.kind].given(players=self.players), language)

    def to_dict(self, language: str = "en") -> SeasonRecordData:
        """Return the fields and the ``text`` as plain data.

        Args:
            language: The language of the text.

        Raises:
            RuleError: If there is no such language.
        """
        return {
            "kind": self.kind,
            "players": list(self.players),
            "value": self.value,
            "text": self.text(language),
        }


@frozen
class HeadToHead:
    """How one player has done against another, as ``Season.head_to_head`` counts it.

    Two of these are equal if their four counts are.
    """

    #: The number of finished games in which both played at least one round.
    games: int
    #: In how many of those the first player had the better place.
    ahead: int
    #: In how many the second player had the better place.
    behind: int
    #: In how many they shared a place.
    level: int
    #: The names of the first player and the second, which ``text`` uses.
    players: tuple[str, str] | None = field(default=None, kw_only=True, eq=False, repr=False)

    def text(self, language: str = "en") -> str:
        """Describe the counts in words.

        Args:
            language: One of ``LANGUAGES``.

        Raises:
            RuleError: If there is no such language.
        """
        player, rival = self.players or (say("Player 1"), say("Player 2"))
        if not self.games:
            sentence = say("{player} and {rival} have not finished a game together.")
        else:
            # Translators: ahead, behind and level are numbers of games.
            sentence = say(
                "Games together: {games}. {player} ahead: {ahead}. {rival} ahead: {behind}. "
                "Level: {level}.",
                games=self.games,
                ahead=self.ahead,
                behind=self.behind,
                level=self.level,
            )
        return translate(sentence.given(player=player, rival=rival), language)

    def to_dict(self, language: str = "en") -> HeadToHeadData:
        """Return the four counts and the ``text`` as plain data.

        Args:
            language: The language of the text.

        Raises:
            RuleError: If there is no such language.
        """
        return {
            "games": self.games,
            "ahead": self.ahead,
            "behind": self.behind,
            "level": self.level,
            "text": self.text(language),
        }


class Appearance(NamedTuple):
    """How one player did in one game."""

    game: int  # its number among the games that were looked at, counting from 1
    standing: Standing
    scores: tuple[int, ...]  # of the rounds that they played; never empty
    is_whole: bool  # whether they played every round of the rules

    @property
    def won(self) -> bool:
        """Whether they won the game, alone or with others."""
        return self.standing.place == 1


#: Each player's games in the order played, by the ``name_key`` of the player.
Careers: TypeAlias = dict[str, list[Appearance]]


def appearances_in(game: BoardState, number: int) -> Iterator[Appearance]:
    """Those for whom a game counts, the winner first. They are all who played a round of it."""
    scores: dict[str, list[int]] = defaultdict(list)
    for result in game.results:
        for name, score in result.scores.items():
            scores[name].append(score)
    for standing in standings_of(game):
        if own := scores.get(standing.player):
            yield Appearance(number, standing, tuple(own), len(own) == len(game.rules.rounds))


def careers_in(games: Iterable[BoardState]) -> Careers:
    """Sort some games by player."""
    careers: Careers = {}
    key_of = cache(name_key)  # the same few names come in every game
    for number, game in enumerate(games, 1):
        for appearance in appearances_in(game, number):
            careers.setdefault(key_of(appearance.standing.player), []).append(appearance)
    return careers


def season_standings(careers: Careers) -> tuple[SeasonStanding, ...]:
    """Rank the players by most wins, and then by the lowest mean score for a round."""
    wins = {key: sum(each.won for each in career) for key, career in careers.items()}
    means = {key: _mean_round_score(career) for key, career in careers.items()}
    return tuple(
        SeasonStanding(
            place=place,
            player=careers[key][-1].standing.player,
            games=len(careers[key]),
            wins=wins[key],
            mean_round_score=means[key],
            best_total=min(_whole_totals(careers[key]), default=None),
            rounds_won=sum(each.standing.rounds_won for each in careers[key]),
            bazonga_count=sum(each.standing.bazonga_count for each in careers[key]),
        )
        for place, key in ranked({key: (-wins[key], means[key]) for key in careers})
    )


def _mean_round_score(career: Sequence[Appearance]) -> float:
    scores = [score for appearance in career for score in appearance.scores]
    return sum(scores) / len(scores)


def _whole_totals(career: Sequence[Appearance]) -> list[int]:
    return [each.standing.total for each in career if each.is_whole]


def season_records(careers: Careers, players: Sequence[str]) -> Iterator[SeasonRecord]:
    """Each record that one of these players holds. Equal holders are named in the order given."""
    figures = {name: _record_figures(careers[name_key(name)]) for name in players}
    for kind in get_args(RecordKind):
        if values := [value for own in figures.values() for value in own[kind]]:
            record = min(values) if kind == "best_total" else max(values)
            holders = tuple(name for name in players if record in figures[name][kind])
            yield SeasonRecord(kind, holders, record)


def _record_figures(career: Sequence[Appearance]) -> dict[RecordKind, list[int]]:
    """Every figure of one player that could be a record, for each kind of record."""
    runs = groupby(each.won for each in career)
    bazongas = (each.standing.bazonga_count for each in career)
    return {
        "best_total": _whole_totals(career),
        "worst_round": [max(each.scores) for each in career],
        "winning_streak": [len(list(run)) for won, run in runs if won],
        "most_bazongas": [count for count in bazongas if count],
    }


def compared(careers: Careers, player: str, rival: str) -> HeadToHead:
    """Count in how many of their shared games a player was ahead of a rival, behind, and level."""
    rival_places = {each.game: each.standing.place for each in careers.get(name_key(rival), [])}
    leads = [
        rival_places[each.game] - each.standing.place
        for each in careers.get(name_key(player), [])
        if each.game in rival_places
    ]
    return HeadToHead(
        games=len(leads),
        ahead=sum(lead > 0 for lead in leads),
        behind=sum(lead < 0 for lead in leads),
        level=leads.count(0),
        players=(player, rival),
    )


def game_records(
    games: Mapping[int, BoardState], standings: Iterable[SeasonStanding]
) -> Iterator[GameRecordData]:
    """A row for each player of each game, given by its index. Names are spelt as in standings."""
    spellings = {name_key(line.player): line.player for line in standings}
    key_of = cache(name_key)
    for index, game in games.items():
        occasion = game.occasion.to_dict()
        for appearance in appearances_in(game, index + 1):
            standing = appearance.standing
            yield {
                "game": index,
                "date": occasion["date"],
                "title": occasion["title"],
                "player": spellings[key_of(standing.player)],
                "place": standing.place,
                "total": standing.total,
                "won": appearance.won,
                "rounds_played": len(appearance.scores),
                "rounds_won": standing.rounds_won,
                "bazonga_count": standing.bazonga_count,
                "buys": used_buys(standing.buys_left, game.rules),
            }


#: The heading in a report of each key of ``SeasonStanding.to_dict``, in the order of the columns.
HEADINGS = {
    "place": PLACE,
    "player": PLAYER,
    "wins": say("Wins"),
    "games": say("Games"),
    "mean_round_score": say("Mean per round"),
    "best_total": say("Best total"),
    "rounds_won": ROUNDS_WON,
    "bazonga_count": BAZONGAS,
    "win_rate": say("Win rate"),
}


def season_table(standings: Sequence[SeasonStanding]) -> ReportTable:
    """A season's standings as a row of headings, and a row for each player."""
    table: ReportTable = [list(HEADINGS.values())]
    for line, mean in zip(standings, shown_means(standings), strict=True):
        table.append(
            [
                line.place,
                line.player,
                line.wins,
                line.games,
                mean,
                "-" if line.best_total is None else line.best_total,
                line.rounds_won,
                line.bazonga_count,
                shown_win_rate(line),
            ]
        )
    return table


def shown_win_rate(line: SeasonStanding) -> Phrase:
    """A player's share of wins, as a whole percentage."""
    return say("{rate:.0%}", rate=rounded(line.win_rate, 2))


def shown_means(standings: Sequence[SeasonStanding]) -> list[Phrase]:
    """Each mean to one decimal, or to as many as show why players with equal wins are apart."""
    apart = [
        (above.mean_round_score, below.mean_round_score)
        for above, below in pairwise(standings)
        if above.wins == below.wins and above.place != below.place
    ]
    decimals = 1
    while any(rounded(above, decimals) == rounded(below, decimals) for above, below in apart):
        decimals += 1
    parts = (f"{rounded(line.mean_round_score, decimals):f}".split(".") for line in standings)
    return [say("{whole}.{fraction}", whole=whole, fraction=fraction) for whole, fraction in parts]
