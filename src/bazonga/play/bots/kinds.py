"""The library's bots by name, as a saved host and the command line know them."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from bazonga.play.bots.expert import ExpertBot
from bazonga.play.bots.simple import Bot, CasualBot, GreedyBot, RandomBot

#: From the weakest to the strongest.
BOT_KINDS: Mapping[str, Callable[..., Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "casual": CasualBot,
    "expert": ExpertBot,
}
_SEEDED = (RandomBot, CasualBot)


def kind_and_seed(bot: Bot) -> tuple[str, int | None] | None:
    """What ``make_bot`` needs to make this bot again; ``None`` for a user's class or subclass."""
    for kind, bot_class in BOT_KINDS.items():
        if type(bot) is bot_class:
            return kind, bot._seed if isinstance(bot, _SEEDED) else None
    return None


def make_bot(kind: str, seed: int | None = None) -> Bot:
    """A new bot of one of the ``BOT_KINDS``. A bot that uses no chance ignores the seed."""
    bot_class = BOT_KINDS[kind]
    return bot_class(seed) if bot_class in _SEEDED else bot_class()
