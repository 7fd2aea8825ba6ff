"""Times a step of 256 games on one thread, with random actions."""

import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

import tetris_core  # noqa: F401

GAMES = 256
TASKS: dict[str, dict[str, Any]] = {
    "keys": {"id": "tetris_core/Keys-v0"},
    "placements, mask alone": {"id": "tetris_core/Placements-v0", "observe": ["action_mask"]},
    "placements, with features": {"id": "tetris_core/Placements-v0"},
    "classic, with features": {"id": "tetris_core/Classic-v0"},
}


def nanoseconds(step: Callable[[Any], object], actions: Any) -> float:
    """The mean time of a step of one game, over the rows of `actions`."""
    start = time.perf_counter_ns()
    for row in actions:
        step(row)
    return float((time.perf_counter_ns() - start) / actions.size)


def prepare(task: dict[str, Any]) -> tuple[Callable[[Any], object], Any]:
    games = gymnasium.make_vec(num_envs=GAMES, **task)
    games.reset(seed=0)
    games.action_space.seed(0)
    return games.step, np.array([games.action_space.sample() for _ in range(200)])


if __name__ == "__main__":
    for name, task in TASKS.items():
        step, actions = prepare(task)
        print(f"{name}: {np.median([nanoseconds(step, actions) for _ in range(9)]):.0f} ns")
