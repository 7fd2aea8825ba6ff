"""The Gymnasium environments. The README explains their settings."""

import operator
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._native import FEATURES, Playthrough, Rules, _Batch

Arrays = dict[str, Any]
_COLOURS = np.frombuffer(bytes.fromhex("2cc9e8 4a78f5 fb923c f7cf3b 4fd16b ac6bf5 f4566a"), "3u1")


class TetrisVectorEnv(gymnasium.vector.VectorEnv[Arrays, Any, Any]):
    """Many games in one native call. One that has ended begins anew at the next step."""

    def __init__(
        self,
        num_envs: int,
        *,
        by_keys: bool,
        rules: Rules | str | Path | dict[str, Any] = "guideline",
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
        if render_mode not in (None, "ansi", "rgb_array"):
            raise ValueError("bad render_mode: it must be ansi or rgb_array")
        rules = rules if isinstance(rules, Rules) else Rules(rules)
        known: dict[str, spaces.Space[Any]] = {
            "board": spaces.Box(0, 2, (rules.rows, rules.columns), np.uint8),
            "queue": spaces.MultiDiscrete([len(rules.kinds) + 1] * (2 + rules.previews), np.uint8),
            "status": spaces.Box(0, 255, (4,), np.uint8),
        }
        settings = dict(by_keys=by_keys, reward=reward, garbage=garbage, opponent=opponent)
        settings |= dict(max_candidates=max_candidates, max_episode_steps=max_episode_steps)
        if observe is None:
            observe = list(known) if by_keys else ["action_mask", "features"]
        games = [(secrets.randbits(64), ()) for _ in range(num_envs)]
        self._batch = _Batch(rules, {**settings, "observe": observe}, games)
        count = self._batch.actions
        known["action_mask"] = spaces.MultiBinary(count)
        known["features"] = spaces.Box(0, 32767, (count, len(FEATURES)), np.int16)

        self.num_envs, self.render_mode = num_envs, render_mode
        self.metadata = {**TetrisEnv.metadata, "render_fps": 1000 / rules.tick if by_keys else 6}
        self.metadata["autoreset_mode"] = gymnasium.vector.AutoresetMode.NEXT_STEP
        self.single_action_space = spaces.Discrete(count)
        self.single_observation_space = spaces.Dict({name: known[name] for name in observe})
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self._shapes = {name: (num_envs, *(known[name].shape or ())) for name in observe}
        self._all, self._mask = np.broadcast_to(True, num_envs), np.ones((num_envs, count))
        self._read(self._batch.reset([]))

    def reset(self, *, seed: Any = None, options: Arrays | None = None) -> tuple[Arrays, Arrays]:
        """Game `i` gets `seed + i`, or its own from a list. It heeds the option `reset_mask`."""
        if np.ndim(seed) == 0 and seed is not None:
            super().reset(seed=(first := operator.index(seed)))
            seed = [(first + index) % 2**64 for index in range(self.num_envs)]
        seeds = [None] * self.num_envs if seed is None else seed
        is_due = (options or {}).get("reset_mask", self._all)
        if not len(seeds) == len(is_due) == self.num_envs:
            raise ValueError("a list of seeds or a reset_mask needs one item for each game")
        resets = [(index, seeds[index]) for index in range(self.num_envs) if is_due[index]]
        observations, *_, info = self._read(self._batch.reset(resets))
        return observations, info

    def step(self, actions: Any, autoreset: bool = True) -> tuple[Arrays, Any, Any, Any, Arrays]:
        actions = np.asarray(actions).astype(np.int64, casting="same_kind", copy=False)
        return self._read(self._batch.step(actions.ravel(), autoreset))

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        games = map(self.playthrough, range(self.num_envs))
        return tuple(str(play) if self.render_mode == "ansi" else _paint(play) for play in games)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions each game has now."""
        return self._mask.astype(bool)

    def playthrough(self, index: SupportsIndex) -> Playthrough:
        """A copy of one game so far, with its replay."""
        return self._batch.playthrough(index)

    def _read(self, arrays: Arrays) -> tuple[Arrays, Any, Any, Any, Arrays]:
        info = {name: arrays[name] for name in ("lines", "pieces", "won", "draw")}
        if "action_mask" in arrays:
            self._mask = info["action_mask"] = arrays["action_mask"].reshape(self.num_envs, -1)
            info["_action_mask"] = self._all
        info["_lines"] = info["_pieces"] = info["_won"] = info["_draw"] = self._all
        observations = {name: arrays[name].reshape(shape) for name, shape in self._shapes.items()}
        return observations, arrays["reward"], arrays["terminated"], arrays["truncated"], info


class TetrisEnv(gymnasium.Env[Arrays, Any]):
    """One game. It takes the settings of `TetrisVectorEnv`."""

    metadata = {"render_modes": ["ansi", "rgb_array"]}  # noqa: RUF012

    def __init__(self, **settings: Any) -> None:
        self._one = one = TetrisVectorEnv(1, **settings)
        self.render_mode, self.action_space = one.render_mode, one.single_action_space
        self.metadata = {**self.metadata, "render_fps": one.metadata["render_fps"]}
        self.observation_space = one.single_observation_space

    def reset(self, *, seed: Any = None, options: Arrays | None = None) -> tuple[Arrays, Arrays]:
        observations, info = self._one.reset(seed=seed)
        super().reset(seed=None if seed is None else operator.index(seed))
        return _first(observations), _first(info)

    def step(self, action: Any) -> tuple[Arrays, float, bool, bool, Arrays]:
        observations, reward, ended, cut, info = self._one.step(action, autoreset=False)
        return _first(observations), reward.item(), ended.item(), cut.item(), _first(info)

    def render(self) -> Any:
        return (self._one.render() or [None])[0]

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions there are now, as MaskablePPO asks for them."""
        return self._one.action_masks().ravel()

    def playthrough(self) -> Playthrough:
        """A copy of the game so far, with its replay."""
        return self._one.playthrough(0)


def _first(arrays: Arrays) -> Arrays:
    return {k: v[0] if v.ndim > 1 else v.item() for k, v in arrays.items() if k[0] != "_"}


def _paint(play: Playthrough) -> NDArray[np.uint8]:
    """Each cell has 12 x 12 pixels. Garbage is grey, and the ghost is faint."""
    tiles = play.well()[::-1, :, None]
    colours = np.where(tiles & 63 == 63, 128, _COLOURS[((tiles[..., 0] & 63) + 6) % 7])
    colours = np.where(tiles == 0, 16, np.where(tiles >> 6 == 3, colours // 3, colours))
    return colours.astype(np.uint8).repeat(12, axis=0).repeat(12, axis=1)
