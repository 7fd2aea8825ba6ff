"""Trains an agent by the cross-entropy method, and writes a replay of it.

python train.py [FILE]
"""

import sys
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from tqdm import trange

import tetris_core

ROUNDS, AGENTS, BEST = 20, 100, 10
# Garbage makes the game hard enough to tell a good agent from a fair one in a few hundred pieces.
TASK: dict[str, Any] = {"id": "tetris_core/Placements-v0", "garbage": 0.2, "max_episode_steps": 300}


def choose(observation: dict[str, Any], weights: NDArray[np.float64]) -> Any:
    """An agent is a weight for each feature. It picks the candidate with the highest sum."""
    sums = np.einsum("...cf,...f->...c", observation["features"], weights)
    return np.where(observation["action_mask"], sums, -np.inf).argmax(axis=-1)


def train() -> NDArray[np.float64]:
    games = gymnasium.make_vec(num_envs=AGENTS, **TASK)
    random = np.random.default_rng(0)
    mean, spread = np.zeros(len(tetris_core.FEATURES)), np.ones(len(tetris_core.FEATURES))
    for seed in (bar := trange(ROUNDS, unit="round")):
        agents = random.normal(mean, spread, (AGENTS, len(mean)))
        observation, _ = games.reset(seed=seed * AGENTS)
        lines, is_playing = np.zeros(AGENTS), np.ones(AGENTS, bool)
        while is_playing.any():
            observation, reward, terminated, truncated, _ = games.step(choose(observation, agents))
            lines += reward * is_playing
            is_playing &= ~(terminated | truncated)
        best = agents[np.argsort(lines)[-BEST:]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.05
        bar.set_postfix(lines=lines.mean())
    return mean


if __name__ == "__main__":
    weights, game = train(), gymnasium.make(**TASK)
    observation, info = game.reset(seed=ROUNDS * AGENTS)
    terminated = truncated = False
    while not (terminated or truncated):
        observation, _, terminated, truncated, info = game.step(choose(observation, weights))
    file = Path(sys.argv[1] if len(sys.argv) > 1 else "agent.replay")
    file.write_bytes(game.get_wrapper_attr("playthrough")().save())
    print(f"{info['lines']} lines in {info['pieces']} pieces. Watch it with --replay {file}")
