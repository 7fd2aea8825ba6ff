"""The Gymnasium environments. The README explains their settings."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _games
from ._games import Arrays, RulesSource
from ._native import Playthrough
from ._picture import paint


class TetrisVectorEnv(gymnasium.vector.VectorEnv[Arrays, Any, Any]):
    """Many games in one native call. One that has ended begins anew at the next step."""

    def __init__(
        self,
        num_envs: int,
        *,
        by_keys: bool,
        classic: bool = False,
        rules: RulesSource | None = None,
        observe: Sequence[str] | None = None,
        reward: str = "lines",
        garbage: float = 0,
        opponent: int | None = None,
        max_candidates: int = 256,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if not 1 <= num_envs <= 1 << 16:
            raise ValueError("bad num_envs: it must be from 1 to 65536")
        _games.check_render_mode(render_mode)
        self._batch = _games.make_batch(
            num_envs,
            by_keys=by_keys,
            classic=classic,
            rules=rules,
            observe=observe,
            reward=reward,
            garbage=garbage,
            opponent=opponent,
            max_candidates=max_candidates,
            max_episode_steps=max_episode_steps,
        )
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.metadata = {
            **TetrisEnv.metadata,
            "render_fps": _games.render_fps(self._batch, by_keys),
            "autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP,
        }
        self._all = np.broadcast_to(True, num_envs)
        self._mask = np.ones((num_envs, self._batch.actions), np.int8)
        self._has_begun = False
        self._describe_batch()

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        # A pickle of 0.3.0 has spaces with one feature fewer.
        if self.__dict__.pop("_shapes", None) is not None:
            self._has_begun = True
            action_spaces = self.single_action_space, self.action_space
            self._describe_batch()
            self.single_action_space, self.action_space = action_spaces

    def reset(self, *, seed: Any = None, options: Arrays | None = None) -> tuple[Arrays, Arrays]:
        """Game `i` gets `seed + i`, or its own from a list. It heeds the option `reset_mask`."""
        _check_options(options, known=["reset_mask"])
        is_due = np.array((options or {}).get("reset_mask", self._all), bool)
        if is_due.shape != (self.num_envs,):
            raise ValueError("bad reset_mask: it needs one item for each game")
        if seed is None:
            seeds = _implied_seeds(self, self.num_envs, self._has_begun)
        elif np.ndim(seed) == 0:
            super().reset(seed=operator.index(seed))
            seeds = _seeds_from(seed, self.num_envs)
        elif len(seed) == self.num_envs:
            seeds = seed
        else:
            raise ValueError("bad seed: a list needs one item for each game")

        resets = [(index, seeds[index]) for index in range(self.num_envs) if is_due[index]]
        observations, *_, info = self._batch.reset(resets)
        self._has_begun = True
        self._mask = info.get("action_mask", self._mask)
        # As in Gymnasium's own vectors, `info` tells only of the games that were reset.
        for name in list(info):
            info[name] = info[name].copy()
            info[name][~is_due] = 0
            info[f"_{name}"] = is_due.copy()
        return observations, info

    def step(self, actions: Any, autoreset: bool = True) -> tuple[Arrays, Any, Any, Any, Arrays]:
        if not self._has_begun:
            raise gymnasium.error.ResetNeeded("call reset before step")
        results = self._batch.step(_games.read_actions(actions), autoreset)
        info = results[-1]
        self._mask = info.get("action_mask", self._mask)
        info |= self._info_masks
        return results

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        show = str if self.render_mode == "ansi" else paint
        return tuple(show(self.playthrough(index)) for index in range(self.num_envs))

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions each game has now."""
        return self._mask.astype(bool)

    def playthrough(self, index: SupportsIndex) -> Playthrough:
        """A copy of one game so far, with its replay."""
        return self._batch.playthrough(index)

    def _describe_batch(self) -> None:
        self.single_action_space = spaces.Discrete(self._batch.actions)
        self.single_observation_space = _games.observation_space(self._batch)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        *_, info = self._batch.reset([])
        self._mask = info.get("action_mask", self._mask)
        self._info_masks = {f"_{name}": self._all for name in info}


class TetrisEnv(gymnasium.Env[Arrays, Any]):
    """One game. It takes the settings of `TetrisVectorEnv`."""

    metadata = {"render_modes": _games.RENDER_MODES}  # noqa: RUF012

    def __init__(self, **settings: Any) -> None:
        self._one = TetrisVectorEnv(1, **settings)
        self.render_mode = self._one.render_mode
        self.metadata = {**self.metadata, "render_fps": self._one.metadata["render_fps"]}
        self.action_space = self._one.single_action_space
        self.observation_space = self._one.single_observation_space

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        # The vector renews the space of a pickle of 0.3.0.
        self.observation_space = self._one.single_observation_space

    def reset(self, *, seed: Any = None, options: Arrays | None = None) -> tuple[Arrays, Arrays]:
        _check_options(options, known=[])
        if seed is None:
            seeds = _implied_seeds(self, 1, self._one._has_begun)
        else:
            super().reset(seed=operator.index(seed))
            seeds = _seeds_from(seed, 1)
        observations, info = self._one.reset(seed=seeds)
        return _games.one_of(observations, 0), _games.one_of(info, 0)

    def step(self, action: Any) -> tuple[Arrays, float, bool, bool, Arrays]:
        observations, reward, ended, cut, info = self._one.step(action, autoreset=False)
        observation = _games.one_of(observations, 0)
        return observation, reward.item(), ended.item(), cut.item(), _games.one_of(info, 0)

    def render(self) -> Any:
        return (self._one.render() or [None])[0]

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions there are now, as MaskablePPO asks for them."""
        return self._one.action_masks().ravel()

    def playthrough(self) -> Playthrough:
        """A copy of the game so far, with its replay."""
        return self._one.playthrough(0)


def _check_options(options: Arrays | None, known: list[str]) -> None:
    for name in options or {}:
        if name not in known:
            raise ValueError(f"bad options: {name!r} is unknown; a start position is in the rules")


def _seeds_from(first: SupportsIndex, count: int) -> Sequence[int | None]:
    return [(operator.index(first) + index) % 2**64 for index in range(count)]


def _implied_seeds(
    env: TetrisEnv | TetrisVectorEnv, count: int, has_begun: bool
) -> Sequence[int | None]:
    """The seeds of a reset that is given none. `None` stands for one that follows from the last."""
    seed = env.np_random_seed
    # Gymnasium marks a generator that the user has set with -1.
    if seed is None or seed == -1:
        return [int(drawn) for drawn in env.np_random.integers(2**64, size=count, dtype=np.uint64)]
    return [None] * count if has_begun else _seeds_from(seed, count)
