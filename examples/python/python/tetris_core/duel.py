"""Two learners in a match, as a parallel environment. It needs the extra `pettingzoo`."""

import operator
import warnings
from collections.abc import Sequence
from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

from . import _games
from ._games import Arrays, RulesSource
from ._native import Match
from ._picture import paint

ByAgent = dict[str, Any]


class DuelEnv(ParallelEnv[str, Arrays, Any]):
    """Both take each step at once. The README explains the settings."""

    metadata = {"name": "tetris_core_duel_v0", "render_modes": _games.RENDER_MODES}  # noqa: RUF012

    def __init__(
        self,
        actions: Literal["placements", "keys", "classic"] = "placements",
        *,
        rules: RulesSource | None = None,
        observe: Sequence[str] | None = None,
        reward: str = "win",
        garbage: float = 0,
        max_candidates: int = 256,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if actions not in ("placements", "keys", "classic"):
            raise ValueError("bad actions: they must be placements, keys or classic")
        _games.check_render_mode(render_mode)
        self._batch = _games.make_batch(
            1,
            duel=True,
            by_keys=actions == "keys",
            classic=actions == "classic",
            rules=rules,
            observe=observe,
            reward=reward,
            garbage=garbage,
            max_candidates=max_candidates,
            max_episode_steps=max_episode_steps,
        )
        self.render_mode = render_mode
        fps = _games.render_fps(self._batch, by_keys=actions == "keys")
        self.metadata = {**self.metadata, "render_fps": fps}
        self.possible_agents = ["player_0", "player_1"]
        self.agents = []
        self.action_spaces = {
            agent: spaces.Discrete(self._batch.actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: _games.observation_space(self._batch) for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        """Begins the match of this seed, or of one that follows from the last."""
        if options:
            # PettingZoo's checker demands that unknown options do not raise.
            warnings.warn(f"a duel has no options, and ignores {list(options)}", stacklevel=2)
        seed = None if seed is None else operator.index(seed)
        observations, *_, info = self._batch.reset([(0, seed)])
        self.agents = list(self.possible_agents)
        return self._split(observations), self._split(info)

    def step(self, actions: ByAgent) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        if not self.agents:
            raise gymnasium.error.ResetNeeded("no match is going on: call reset before step")
        if set(actions) != set(self.agents):
            raise ValueError("bad actions: there must be one for player_0 and one for player_1")
        chosen = _games.read_actions([actions[agent] for agent in self.agents])
        observations, rewards, terminated, truncated, info = self._batch.step(chosen, False)
        if terminated[0] or truncated[0]:
            self.agents = []
        return (
            self._split(observations),
            self._by_agent(rewards.tolist()),
            self._by_agent(terminated.tolist()),
            self._by_agent(truncated.tolist()),
            self._split(info),
        )

    def render(self) -> Any:
        """The two wells: as texts one after the other, or as pictures side by side."""
        if self.render_mode is None:
            return None
        games = [self._batch.playthrough(seat) for seat in range(2)]
        if self.render_mode == "ansi":
            return "\n\n".join(map(str, games))
        return np.hstack([paint(play) for play in games])

    def match(self) -> Match:
        """A copy of the match so far, with its replay. `player_0` has seat 0."""
        return self._batch.versus(0)

    def _by_agent(self, values: Sequence[Any]) -> ByAgent:
        return dict(zip(self.possible_agents, values, strict=True))

    def _split(self, arrays: Arrays) -> ByAgent:
        return self._by_agent([_games.one_of(arrays, seat) for seat in range(2)])


parallel_env = DuelEnv
