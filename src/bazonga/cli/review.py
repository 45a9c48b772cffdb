"""List where a player lost points in a saved game, the most costly mistake first.

example:
  bazonga review game.json --player Ann
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from bazonga._storage import files
from bazonga._words.phrase import Phrase, say, say_counted
from bazonga.cli import console
from bazonga.errors import Code, RuleError, translate
from bazonga.play import Game, Mistake, review
from bazonga.play.referee.limits import MAX_RECORD_BYTES
from bazonga.rules.players import spelling_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("game", metavar="GAME", help="a file that holds what Game.to_json wrote")
    parser.add_argument("--player", metavar="NAME", required=True, help="whose play to review")
    parser.add_argument(
        "--passed-buys", action="store_true", help="also list the buys that should have been made"
    )


def run(options: argparse.Namespace) -> None:
    """Review the game, and show a paragraph for each mistake."""
    game = Game.from_json(files.read_text(options.game, MAX_RECORD_BYTES))
    if options.rules is not None and console.read_rules(options.rules) != game.rules:
        raise RuleError.of(
            Code.BAD_SETTING, "The game was played under other rules than --rules gives."
        )
    mistakes = review(game, options.player, passed_buys=options.passed_buys)
    player = spelling_of(options.player, game.players)
    paragraphs = [translate(_summary(player, mistakes), options.language)]
    paragraphs += [mistake.text(options.language) for mistake in mistakes]
    console.show("\n\n".join(paragraphs) + "\n")


def _summary(player: str, mistakes: Sequence[Mistake]) -> Phrase:
    if not mistakes:
        return say("No mistake was found in the play of {player}.", player=player)
    lost = round(sum(mistake.cost for mistake in mistakes))
    return say_counted(
        "{player} made one mistake, which cost about {points}.",
        "{player} made {count} mistakes, which cost about {points} in all.",
        len(mistakes),
        player=player,
        points=say_counted("{count} point", "{count} points", lost),
    )
