"""The saved form of a host: its game, its bots, and the answers about the latest discard."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from bazonga._storage.document import Node, items_of
from bazonga._storage.formats import Format
from bazonga._words.phrase import say
from bazonga.errors import Code, RuleError
from bazonga.play.bots.kinds import BOT_KINDS, kind_and_seed, make_bot
from bazonga.play.bots.simple import Bot, RandomBot
from bazonga.play.referee.game import Game, name_in, possible_buyers, read_game, write_game
from bazonga.rules.players import MAX_PLAYERS, by_player

HOST = Format("bazonga-host", keys=("game", "declined", "bots"), screen_key="legal_moves")

_WORDS = 624  # the state of Python's generator is so many 32-bit words, and an index into them


class SavedHost(NamedTuple):
    """All that a host needs to go on where it stopped."""

    game: Game
    bots: Mapping[str, Bot]
    declined: Collection[str]
    bot_answers: Mapping[str, bool]  # whether to buy, from each bot that has been asked


def bots_by_player(game: Game, bots: Mapping[str, Bot]) -> dict[str, Bot]:
    """The bots under the game's own spelling of each name. A stranger or a repeat is refused."""
    named = by_player(bots, game.players, "bots", "bot")
    return {name_in(game, name): bot for name, bot in named.items()}


def write_host(host: SavedHost) -> dict[str, object]:
    """Make a host's document. The names are in seat order, so equal hosts give equal text."""
    players = host.game.players
    members = {
        "game": write_game(host.game),
        "declined": [name for name in players if name in host.declined],
        "bots": {
            name: _write_bot(host.bots[name], host.bot_answers.get(name))
            for name in players
            if name in host.bots
        },
    }
    return HOST.write(members)


def _write_bot(bot: Bot, answer: bool | None) -> dict[str, object]:
    kind, seed = kind_and_seed(bot) or (None, None)
    return {
        "kind": kind,
        # A seed can be too long for a JSON number.
        "seed": None if seed is None else f"{seed:x}",
        # With its seed alone, a RandomBot would repeat its first choice after every load.
        "state": list(bot._random.getstate()[1]) if type(bot) is RandomBot else None,
        "wants_to_buy": answer,
    }


def read_host(node: Node, given: Mapping[str, Bot]) -> SavedHost:
    """Read a host's document. A seat that has a bot there gets the ``given`` one, if any."""
    members = HOST.read(node)
    game = read_game(members["game"], Game)
    declined = _read_declined(members["declined"], game)
    given = bots_by_player(game, given)
    bots = {}
    answers = {}
    missing = []
    for name, seat in members["bots"].record(*game.players, partial=True).items():
        saved, answer = _read_bot(seat)
        bot = given.get(name, saved)
        if bot is None:
            missing.append(name)
        else:
            bots[name] = bot
        if answer is not None:
            answers[name] = answer
    if missing:
        raise RuleError.of(
            Code.BAD_SETTING,
            "Only the library's own bots are saved with a host: give the bot of {players} again.",
            players=missing,
        )
    return SavedHost(game, bots, declined, answers)


def _read_declined(node: Node, game: Game) -> list[str]:
    buyers = possible_buyers(game)
    names = []
    for item in items_of(node, MAX_PLAYERS):
        if item.text() not in buyers:
            raise item.fault(say("{place} must be a player who could buy the discard."))
        names.append(item.text())
    return names


def _read_bot(node: Node) -> tuple[Bot | None, bool | None]:
    """Read a seat's bot, which is ``None`` if it was the app's own, and its answer about a buy."""
    members = node.record("kind", "seed", "state", "wants_to_buy")
    kind = members["kind"].optional(lambda node: node.one_of(list(BOT_KINDS)))
    seed = members["seed"].optional(_read_seed)
    bot = None if kind is None else make_bot(kind, seed)
    if type(bot) is RandomBot:
        bot._random.setstate((3, _read_state(members["state"]), None))
    elif members["state"].value is not None:
        raise members["state"].fault(say("{place} must be null for this kind of bot."))
    return bot, members["wants_to_buy"].optional(Node.flag)


def _read_seed(node: Node) -> int:
    if not re.fullmatch("-?[0-9a-f]+", node.text()):
        raise node.fault(say("{place} must be a whole number in hexadecimal digits."))
    return int(node.text(), 16)


def _read_state(node: Node) -> tuple[int, ...]:
    state = tuple([item.natural() for item in node.items(_WORDS + 1)])
    if max(state) >= 2**32 or state[-1] > _WORDS:
        raise node.fault(say("{place} is not the state of a random number generator."))
    return state
