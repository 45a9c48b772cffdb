"""All that lets a pickle from an earlier release open: moved code, and fields added since."""

from __future__ import annotations

import sys
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from typing import Any, TypeVar

from attrs import NOTHING, fields

T = TypeVar("T")

# A pickle names the module that a class or function was in. For each package, by old name:
_MOVED = {
    "bazonga": {
        "card.Card": "bazonga",
        "card.Rank": "bazonga",
        "card.Suit": "bazonga",
        "hand.Hand": "bazonga",
        "meld.Meld": "bazonga",
        "round_spec.RoundSpec": "bazonga",
        "rules.Rules": "bazonga",
        "setting.Setting": "bazonga",
        "verdict.Code": "bazonga",
        "verdict.Verdict": "bazonga",
        "verdict.Violation": "bazonga",
    },
    "bazonga.scoreboard": {
        "season.Season": "bazonga",
        "season.SeasonStanding": "bazonga",
        "calls.ActionKind": "bazonga",
        "document.Node": "bazonga._storage.document",
        "entries.Entry": "bazonga",
        "files.MissingFileError": "bazonga._storage.files",
        "files.UnreadableFileError": "bazonga._storage.files",
    },
    "bazonga.play": {
        "bots.GreedyBot": "bazonga.play",
        "bots.RandomBot": "bazonga.play",
        "effects.Outcome": "bazonga.play",
        "events.Event": "bazonga.play",
        "expert.ExpertBot": "bazonga.play",
        "game._load": "bazonga.play.referee.game",
        "hints.Plan": "bazonga.play",
        "match.BotError": "bazonga.play",
        "position.Phase": "bazonga.play",
        "report.Report": "bazonga.play",
        "view.View": "bazonga.play",
    },
}
_GAINED_FIELDS = {
    "bazonga": ["RoundResult", "Rules", "Standing", "Violation"],
    "bazonga.play": ["Report", "View"],
}


def keep_old_names(package: str) -> None:
    """Put what has moved out of a package's modules back under its old name as well."""
    for module in {f"{package}.{old}".rpartition(".")[0] for old in _MOVED[package]}:
        stand_in = sys.modules.setdefault(module, module_from_spec(ModuleSpec(module, None)))
        vars(stand_in)["__getattr__"] = partial(_find, package, module.removeprefix(f"{package}."))
    for name in _GAINED_FIELDS.get(package, ()):
        _give_defaults(getattr(sys.modules[package], name))


def _find(package: str, module: str, name: str) -> object:
    if new_module := _MOVED[package].get(f"{module}.{name}"):
        return getattr(import_module(new_module), name)
    raise AttributeError(f"module '{package}.{module}' has no attribute {name!r}")


def _give_defaults(cls: type[T]) -> None:
    """Make an attrs class give each field that a pickle lacks its default."""
    kind: Any = cls
    restore = kind.__setstate__

    def restore_with_defaults(self: T, state: dict[str, object]) -> None:
        restore(self, state)
        for each in fields(kind):
            if each.name not in state and (value := each.default) is not NOTHING:
                if hasattr(value, "factory"):
                    value = value.factory(self) if value.takes_self else value.factory()
                object.__setattr__(self, each.name, value)

    kind.__setstate__ = restore_with_defaults
