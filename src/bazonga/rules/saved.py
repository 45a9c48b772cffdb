"""The house rules inside a saved board or game."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from bazonga._frozen_map import FrozenMap
from bazonga._storage.document import Node
from bazonga.errors import errors_at
from bazonga.rules.house_rules import HOUSE_RULES, STANDARD, Rules


def read_rules(node: Node) -> Rules:
    """Read what ``Rules.to_dict`` wrote. A rule that is missing has its standard value."""
    members = node.record(*HOUSE_RULES, partial=True)
    settings = {key: HOUSE_RULES[key].read(member) for key, member in members.items()}
    return _shared_rules(FrozenMap(settings))


@lru_cache(maxsize=32)
def _shared_rules(settings: Mapping[str, Any]) -> Rules:
    """Make one object for equal settings, because caches find the same object fastest."""
    with errors_at("rules"):
        rules = Rules(**settings)
    return STANDARD if rules == STANDARD else rules
