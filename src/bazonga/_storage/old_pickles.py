"""All that lets a pickle from an earlier release open: moved code, and fields added since.

A pickle names the module that each of its classes was in, and holds the fields that it had then.
The tables here are by package, because a package is migrated when it is imported.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from functools import partial
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pkgutil import resolve_name
from typing import Any

from attrs import asdict

from bazonga._frozen_map import FrozenMap
from bazonga._storage.document import Node
from bazonga._words.phrase import say, say_counted

_HERE = __name__

# For each module of an earlier release: the names that were in it, and the module that has each
# now. A name that has changed is given as "module:name".
_MOVED = {
    "bazonga": {
        "card": {"Card": "bazonga", "Rank": "bazonga", "Suit": "bazonga"},
        "hand": {"Hand": "bazonga"},
        "meld": {"Meld": "bazonga"},
        "round_spec": {"RoundSpec": "bazonga"},
        "rules": {"Rules": "bazonga"},
        "setting": {"Setting": "bazonga"},
        "verdict": {"Code": "bazonga", "Verdict": "bazonga", "Violation": "bazonga"},
        "scoreboard.actions": {"Action": "bazonga", "ActionKind": "bazonga"},
        "scoreboard.board": {"board_from": f"{_HERE}:_board_from"},
        "scoreboard.calls": {"ActionKind": "bazonga"},
        "scoreboard.document": {"Node": "bazonga._storage.document"},
        "scoreboard.entries": {"Entry": "bazonga"},
        "scoreboard.files": {
            "MissingFileError": "bazonga._storage.files",
            "UnreadableFileError": "bazonga._storage.files",
        },
        "scoreboard.people": {"Adjustment": "bazonga"},
        "scoreboard.season": {"Season": f"{_HERE}:_season_of", "SeasonStanding": "bazonga"},
        "scoreboard.season_statistics": {
            "HeadToHead": "bazonga",
            "SeasonRecord": "bazonga",
            "SeasonStanding": "bazonga",
        },
    },
    "bazonga.play": {
        "bots": {"GreedyBot": "bazonga.play", "RandomBot": "bazonga.play"},
        "effects": {"Outcome": "bazonga.play"},
        "events": {"Event": "bazonga.play"},
        "expert": {"ExpertBot": "bazonga.play"},
        "game": {"_load": "bazonga.play.referee.game"},
        "hints": {"Plan": "bazonga.play"},
        "match": {"BotError": "bazonga.play"},
        "position": {"Phase": "bazonga.play"},
        "report": {"Report": "bazonga.play"},
        "view": {"View": "bazonga.play"},
    },
}

_Fields = Mapping[str, Any]


def _gained(**values: object) -> Callable[[_Fields], _Fields]:
    """Make the upgrade of a class that has gained fields with these values."""
    return lambda old: {**values, **old}


def _round_result(old: _Fields) -> _Fields:
    return {"extras": FrozenMap(dict.fromkeys(old["points"], 0)), **old}


def _rules(old: _Fields) -> _Fields:
    standard = resolve_name("bazonga.rules.house_rules:STANDARD")
    return {**asdict(standard, recurse=False), **old}


def _reason(old: _Fields) -> _Fields:
    """The sentences about the cards that a contract needs have gained a plural."""
    phrase = old["_phrase"]
    if "needed" in phrase.values and "count" not in phrase.values:
        return {**old, "_phrase": phrase.given(count=phrase.values["needed"])}
    return old


# For each class whose fields have changed: today's fields, given those that a pickle has.
_UPGRADES: Mapping[str, Mapping[str, Callable[[_Fields], _Fields]]] = {
    "bazonga": {
        "RoundResult": _round_result,
        "Rules": _rules,
        "Standing": _gained(has_left=False),
        "Violation": _gained(player=None, round=None, line=None, details=FrozenMap(), _phrase=None),
    },
    "bazonga.play": {
        "Reason": _reason,
        "Report": _gained(
            score_interval=FrozenMap(), mean_turns=FrozenMap(), mean_buys=FrozenMap()
        ),
        "View": _gained(drawn=None, last_round=None),
    },
}

# A pickled reason of the coach holds its English template. These are those of 0.3.0 that have
# been reworded since. Naming them here keeps their translations in the catalogues.
_REWORDED = (
    say("You could go down now, but that would cost you about {cost:.1f} points."),
    say("You could go down now, which is about as good ({cost:.1f} points behind)."),
    say("You could also lay the set {cards}, but that would cost you about {cost:.1f} points."),
    say("You could also lay the set {cards}, which is about as good ({cost:.1f} points behind)."),
    say_counted(
        "You are left with {count} more point in your hand.",
        "You are left with {count} more points in your hand.",
        count=1,
    ),
)


def migrate(package: str) -> None:
    """Make the old pickles of a package open. Call it once the package has been imported."""
    for old_module, names in _MOVED[package].items():
        path = f"{package}.{old_module}"
        module = sys.modules.setdefault(path, module_from_spec(ModuleSpec(path, None)))
        vars(module)["__getattr__"] = partial(_find, path, names)
    for name, upgrade in _UPGRADES[package].items():
        _upgrade_on_loading(resolve_name(f"{package}:{name}"), upgrade)


def _find(old_module: str, names: Mapping[str, str], name: str) -> object:
    if name not in names:
        raise AttributeError(f"module {old_module!r} has no attribute {name!r}")
    place = names[name]
    return resolve_name(place if ":" in place else f"{place}:{name}")


def _upgrade_on_loading(kind: Any, upgrade: Callable[[_Fields], _Fields]) -> None:
    restore = kind.__setstate__

    def restore_upgraded(self: object, state: _Fields) -> None:
        restore(self, upgrade(state))

    kind.__setstate__ = restore_upgraded


def _board_from(document: Node) -> object:
    """Up to 0.3.0, a board was pickled as a call with its saved form."""
    board = object.__new__(resolve_name("bazonga:Scoreboard"))
    board.__setstate__((document.value, {}))
    return board


def _season_of(boards: object) -> object:
    """Up to 0.3.0, a season took names that differ only in their spaces for one player."""
    respelt = resolve_name("bazonga.season.saved:respelt")
    return resolve_name("bazonga:Season")(respelt(boards))
