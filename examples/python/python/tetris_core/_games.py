"""What the environments share: making their games, and showing them."""

import copy
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._native import Rules, _Batch

Arrays = dict[str, Any]
RulesSource = Rules | str | Path | dict[str, Any]
RENDER_MODES = ["ansi", "rgb_array"]


def make_batch(
    episodes: int,
    *,
    by_keys: bool,
    classic: bool,
    rules: RulesSource | None,
    observe: Sequence[str] | None,
    **settings: object,
) -> _Batch:
    if classic and (rules is None or isinstance(rules, dict)):
        rules = _Batch.classic_rules(rules or {})
    elif not isinstance(rules, Rules):
        rules = Rules("guideline" if rules is None else rules)
    if observe is None:
        observe = ["board", "queue", "status"] if by_keys else ["action_mask", "features"]
    # The batch keeps its settings for a pickle, so the list must be its own.
    settings |= {"by_keys": by_keys, "classic": classic, "observe": copy.copy(observe)}
    return _Batch(rules, settings, [(secrets.randbits(64), ()) for _ in range(episodes)])


def observation_space(batch: _Batch) -> spaces.Dict:
    """That of one learner."""
    parts: dict[str, spaces.Space[Any]] = {}
    for name, shape in batch.shapes():
        match name:
            case "board":
                parts[name] = spaces.Box(0, 2, shape, np.uint8)
            case "queue":
                parts[name] = spaces.MultiDiscrete(np.full(shape, batch.kinds + 1), np.uint8)
            case "status":
                parts[name] = spaces.Box(0, 255, shape, np.uint8)
            case "action_mask":
                parts[name] = spaces.MultiBinary(batch.actions)
            case "features":
                parts[name] = spaces.Box(0, 32767, shape, np.int16)
            case "afterstates":
                parts[name] = spaces.Box(0, 1, shape, np.uint8)
    return spaces.Dict(parts)


def read_actions(actions: Any) -> NDArray[np.int64]:
    return np.asarray(actions).astype(np.int64, casting="same_kind", copy=False).ravel()


def one_of(arrays: Arrays, index: int) -> Arrays:
    """The values of one learner."""
    return {
        name: values[index] if values.ndim > 1 else values.item(index)
        for name, values in arrays.items()
        if not name.startswith("_")
    }


def check_render_mode(render_mode: str | None) -> None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError("bad render_mode: it must be ansi or rgb_array")


def render_fps(batch: _Batch, by_keys: bool) -> float:
    return 1000 / batch.tick if by_keys else 6
