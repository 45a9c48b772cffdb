"""Bazonga as a PettingZoo environment, with action masks. It needs ``pip install pettingzoo``.

python examples/pettingzoo_env.py

An action is one of ``ACTIONS``. Drawing is no decision, so it is done for the agent. A contract is
laid one set at a time, which keeps the actions few. When a round ends, each agent is rewarded with
its lead over the average score, in hundreds of points.
"""

from collections import Counter
from random import Random
from statistics import mean
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from bazonga import ROUNDS, Meld, Rank
from bazonga.play import Buy, Discard, Draw, Game, GoDown, Host, LayMeld, LayOff, Move, Phase, View
from bazonga.sheets import to_text

Observation = dict[str, NDArray[np.int8]]


class Action(NamedTuple):
    """What an agent does, with a card or a set of some rank."""

    kind: str
    rank: Rank | None = None
    twos: int = 0  # in the set that is laid


NATURALS = [rank for rank in Rank if rank is not Rank.TWO]
LARGEST_SET = max(spec.sets[-1] for spec in ROUNDS)
PASS = Action("pass")
BUY = Action("buy")
ACTIONS = [
    PASS,
    BUY,
    *(Action("discard", rank) for rank in Rank),
    *(Action("lay set", rank, twos) for rank in NATURALS for twos in range(LARGEST_SET + 1)),
    *(Action(kind, rank) for kind in ["lay off", "take two", "lay two"] for rank in NATURALS),
]


def laying(meld: Meld) -> Action:
    """The action that lays a set. Its size follows from the round."""
    return Action("lay set", meld.rank, meld.wild_count)


def actions_for(move: Move, view: View) -> list[Action]:
    """The actions that make up a move, in any order."""
    if isinstance(move, GoDown):
        return [laying(meld) for meld in move.melds]
    if isinstance(move, LayMeld):
        return [laying(move.meld)]
    if isinstance(move, LayOff):
        kind = "lay two" if move.card.is_wild else "take two" if move.take_two else "lay off"
        return [Action(kind, view.table[move.target].rank)]
    if isinstance(move, Discard):
        return [Action("discard", move.card.rank)]
    return [BUY] if isinstance(move, Buy) else []


def features(view: View, seat: int, begun: Counter[Action]) -> NDArray[np.int8]:
    """A view as counts: for each rank, then for each seat from this one on, then for the round."""
    by_rank = [
        Counter(card.rank for card in view.hand),
        Counter(card.rank for card in view.discards),
        Counter(card.rank for card in view.discards[-1:]),
        Counter(card.rank for meld in view.table for card in meld),
        Counter(meld.rank for meld in view.table),
        Counter(meld.rank for meld in view.table for card in meld if card.is_wild),
        Counter(action.rank for action in begun.elements() if action.rank),
    ]
    values = [counts[rank] for counts in by_rank for rank in Rank]
    for name in view.players[seat:] + view.players[:seat]:
        values += view.hand_sizes[name], view.buys_left[name], name in view.down, name == view.turn
    twos_begun = sum(action.twos for action in begun.elements())
    return np.array([*values, view.round_number, view.draw_pile_size, twos_begun], np.int8)


class BazongaEnv(AECEnv[str, Observation, int | None]):  # type: ignore[misc]
    """A whole game by the standard rules."""

    metadata = {"name": "bazonga_v0", "render_modes": ["ansi"]}  # noqa: RUF012

    def __init__(self, players: int = 4, render_mode: str | None = None) -> None:
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.render_mode = render_mode
        self.seeds = Random()
        self.reset()
        size = len(self.observe(self.agent_selection)["observation"])
        self.observation_spaces = {
            name: spaces.Dict(
                observation=spaces.Box(0, 127, (size,), np.int8),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for name in self.possible_agents
        }
        self.action_spaces = {name: spaces.Discrete(len(ACTIONS)) for name in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """The features of a view, and the mask of the legal actions."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """An index into ``ACTIONS``."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new game. A seed also decides the deals of the later resets that have none."""
        if seed is None:
            seed = self.seeds.getrandbits(128)
        else:
            self.seeds.seed(int(seed))  # it may be one of NumPy's integers
        self.host = Host(Game(self.possible_agents, seed))
        self.begun: Counter[Action] = Counter()  # the sets chosen so far for a contract
        self.passed: set[str] = set()  # on the latest discard
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {name: {} for name in self.agents}
        self._find_next_agent()

    def observe(self, agent: str) -> Observation:
        """What an agent may know, and what it may do."""
        is_acting = agent == self.agent_selection
        view = self.host.game.view(agent)
        seat = self.possible_agents.index(agent)
        legal = self._legal(view) if is_acting else {}
        return {
            "observation": features(view, seat, self.begun if is_acting else Counter()),
            "action_mask": np.array([action in legal for action in ACTIONS], np.int8),
        }

    def step(self, action: int | None) -> None:
        """Take an action for the agent whose decision it is. Raises ``ValueError`` if illegal."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        legal = self._legal(self.host.game.view(agent))
        if action is None or ACTIONS[action] not in legal:
            raise ValueError(f"The action mask does not allow {action}.")
        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if move := legal[ACTIONS[action]]:
            self._submit(agent, move)
        elif ACTIONS[action] == PASS:
            self.host.decline(agent)
            self.passed.add(agent)
        else:
            self.begun[ACTIONS[action]] += 1
        self._find_next_agent()
        self._accumulate_rewards()

    def render(self) -> str:
        """The score so far."""
        return to_text(self.host.game.scoreboard)

    def close(self) -> None:
        """There is nothing to release."""

    def _legal(self, view: View) -> dict[Action, Move | None]:
        """Each legal action, with the move that it completes, if it does."""
        legal: dict[Action, Move | None] = {PASS: None} if view.can_buy else {}
        for move in view.legal_moves:
            actions = Counter(actions_for(move, view))
            if self.begun <= actions:
                rest = actions - self.begun
                legal |= dict.fromkeys(rest, move if rest.total() == 1 else None)
        return legal

    def _submit(self, agent: str, move: Move) -> None:
        self.begun.clear()
        self.passed.clear()
        if result := self.host.submit(agent, move).round_result:
            average = mean(result.scores.values())
            self.rewards = {name: (average - n) / 100 for name, n in result.scores.items()}

    def _find_next_agent(self) -> None:
        """Offer the discard clockwise from the next player, and then draw for that player."""
        game = self.host.game
        if game.turn is None:
            self.terminations = dict.fromkeys(self.agents, True)
            return
        seat = game.players.index(game.turn)
        for name in game.players[seat:] + game.players[:seat]:
            if name not in self.passed and game.view(name).can_buy:
                self.agent_selection = name
                return
        self.agent_selection = game.turn
        if game.view(None).phase is Phase.DRAW:
            self._submit(game.turn, Draw())


def main() -> None:
    """Play one game of random actions."""
    env = BazongaEnv(render_mode="ansi")
    for agent in env.agent_iter():
        observation, _, is_over, _, _ = env.last()
        mask = observation["action_mask"] if observation else None
        env.step(None if is_over else env.action_space(agent).sample(mask))
    print(env.render())


if __name__ == "__main__":
    main()
