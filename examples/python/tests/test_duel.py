"""Two learners in a PettingZoo environment."""

import pickle
from typing import Any

import gymnasium
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test.parallel_test import parallel_api_test
from pettingzoo.test.seed_test import parallel_seed_test

from test_envs import EVERYTHING, fair_move
from tetris_core import Rules, Verifier
from tetris_core.duel import parallel_env

TASKS: list[dict[str, Any]] = [
    {},
    {"actions": "keys", "rules": "league", "max_episode_steps": 60},
    {"actions": "classic", "observe": ["afterstates"], "garbage": 0.5},
    {"rules": {"mode": "dig"}, "reward": "lines"},
]


def both(action: int) -> dict[str, int]:
    return {"player_0": action, "player_1": action}


@pytest.mark.parametrize("task", TASKS)
def test_a_duel_passes_the_checks_of_pettingzoo(task: dict[str, Any]) -> None:
    with pytest.warns(UserWarning, match="has no options"):
        parallel_api_test(parallel_env(**task), num_cycles=200)
    parallel_seed_test(lambda: parallel_env(**task), num_cycles=50)  # type: ignore[no-untyped-call]
    env = parallel_env(**task)
    observations, _ = env.reset(seed=1)
    assert all(observations[agent] in env.observation_space(agent) for agent in env.agents)


@pytest.mark.parametrize("seat", [0, 1])
def test_the_better_player_wins_a_match_that_verifies(seat: int) -> None:
    env = parallel_env()
    observations, infos = env.reset(seed=4)
    better = env.agents[seat]
    worse = env.agents[1 - seat]
    rewards = []
    while env.agents:
        actions = {better: fair_move(observations[better]), worse: 0}
        observations, reward, _, _, infos = env.step(actions)
        rewards.append((reward[better], reward[worse]))
    assert rewards == [(0, 0)] * (len(rewards) - 1) + [(1, -1)]
    assert (infos[better]["won"], infos[worse]["won"]) == (True, False)
    verifier = Verifier(Rules("guideline"), 4, edits=lambda edit: edit["name"] == "play")
    assert verifier.verify_match(env.match().save(), seats=2).winner == seat


def test_an_attack_reaches_the_other_learner() -> None:
    start = {"board": "########../########../#########.", "queue": "OOO"}
    env = parallel_env(rules={"mode": {"puzzle": start}}, observe=EVERYTHING, reward="attack")
    observations, _ = env.reset(seed=1)
    actions = {"player_0": 0, "player_1": fair_move(observations["player_1"])}
    observations, rewards, *_ = env.step(actions)
    assert rewards == {"player_0": 0, "player_1": 1}
    assert [observations[agent]["status"][1] for agent in env.agents] == [1, 0]


@pytest.mark.parametrize("actions", ["placements", "keys", "classic"])
def test_two_who_play_alike_draw(actions: Any) -> None:
    env = parallel_env(actions, garbage=0.5)
    env.reset(seed=1)
    while env.agents:
        _, rewards, _, _, infos = env.step(both(5))
    assert rewards == both(0)
    assert env.match().seat(0).board == env.match().seat(1).board
    assert all(info["draw"] for info in infos.values())


@pytest.mark.parametrize("task", TASKS)
def test_a_pickled_duel_plays_on_exactly(task: dict[str, Any]) -> None:
    env = parallel_env(**task)
    env.reset(seed=1)
    env.step({"player_0": 5, "player_1": 1})
    twin = pickle.loads(pickle.dumps(env))
    assert data_equivalence(env.step(both(5)), twin.step(both(5)), exact=True)
    assert env.match().digest == twin.match().digest


def test_a_rendering_shows_both_wells() -> None:
    env = parallel_env(render_mode="rgb_array")
    env.reset(seed=1)
    assert env.render().shape == (22 * 12, 2 * 10 * 12, 3)


def test_a_bad_step_is_named_and_changes_nothing() -> None:
    env = parallel_env()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(both(0))
    env.reset(seed=1)
    before = env.match().digest
    with pytest.raises(ValueError, match="player_1"):
        env.step({"player_0": 0})
    with pytest.raises(ValueError, match="from 0 to 255"):
        env.step({"player_0": 0, "player_1": 256})
    assert env.match().digest == before
