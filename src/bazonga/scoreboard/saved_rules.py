"""The rules inside a saved board, game or view."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from attrs import fields

from bazonga._frozen_map import FrozenMap
from bazonga._rules_data import RULES_KEYS, read_settings
from bazonga._storage.document import Node
from bazonga.errors import blamed
from bazonga.rules import STANDARD, Rules


def rules_version(rules: Rules) -> int:
    """The earliest version of the saved formats that holds these rules."""
    changed = {each.name for each in fields(Rules) if getattr(rules, each.name) != each.default}
    return min(version for version, keys in RULES_KEYS.items() if changed <= keys.keys())


def read_rules(node: Node, version: int) -> Rules:
    """The rules in a saved board, game or view."""
    return _shared_rules(FrozenMap(read_settings(node, version)))


@lru_cache(maxsize=32)
def _shared_rules(settings: Mapping[str, Any]) -> Rules:
    """One object for equal settings, since every cache finds the same object the quickest."""
    with blamed("rules"):
        rules = Rules(**settings)
    return STANDARD if rules == STANDARD else rules
