"""Seeds, options and `info`, as Gymnasium's own environments have them."""

from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from test_env_modes import puzzle
from test_envs import KEYS, PLACEMENTS, make

FORMS = ["single", "vector"]


def make_in_form(form: str) -> Any:
    return gymnasium.make(KEYS) if form == "single" else gymnasium.make_vec(KEYS, 3)


def queues(env: Any, **arguments: Any) -> Any:
    """Those of three episodes in a row."""
    first = env.reset(**arguments)[0]["queue"].tolist()
    return [first, env.reset()[0]["queue"].tolist(), env.reset()[0]["queue"].tolist()]


def test_info_tells_of_an_action_that_the_mask_rules_out() -> None:
    env = make(id=PLACEMENTS)
    _, info = env.reset(seed=1)
    assert not info["illegal_action"]
    for past_the_last in (1, 0, 1):
        *_, info = env.step(info["action_mask"].sum() - 1 + past_the_last)
        assert info["illegal_action"] == past_the_last


@pytest.mark.parametrize("form", FORMS)
def test_an_unknown_option_is_named(form: str) -> None:
    with pytest.raises(ValueError, match="board"):
        make_in_form(form).reset(options={"board": "####.#####"})


@pytest.mark.parametrize("form", FORMS)
def test_a_generator_that_the_user_sets_decides_the_pieces(form: str) -> None:
    def dealt(seed: int) -> Any:
        env = make_in_form(form)
        env.np_random = np.random.default_rng(seed)
        return queues(env)

    assert dealt(1) == dealt(1) != dealt(2)


@pytest.mark.parametrize("form", FORMS)
def test_np_random_seed_repeats_episodes_that_had_no_seed(form: str) -> None:
    env = make_in_form(form)
    unseeded = queues(env)
    assert queues(make_in_form(form), seed=env.np_random_seed) == unseeded


def test_a_step_limit_of_minus_one_is_none() -> None:
    envs = gymnasium.make_vec(KEYS, 2, max_episode_steps=-1)
    envs.reset(seed=1)
    assert not envs.step(np.zeros(2, int))[3].any()


@pytest.mark.parametrize("name", [KEYS, PLACEMENTS])
def test_info_after_a_reset_mask_tells_only_of_the_games_that_were_reset(name: str) -> None:
    results = []
    for mode in (None, "sync"):
        envs = gymnasium.make_vec(name, 3, vectorization_mode=mode)
        envs.reset(seed=1)
        envs.step(np.full(3, 5))
        results.append(envs.reset(options={"reset_mask": np.array([False, True, False])}))
    assert list(results[0][1]["_pieces"]) == [False, True, False]
    assert data_equivalence(results[0], results[1], exact=True)


def test_a_vector_refuses_to_step_before_its_first_reset() -> None:
    with pytest.raises(gymnasium.error.ResetNeeded):
        gymnasium.make_vec(KEYS, 2).step(np.zeros(2, int))


def test_winning_is_worth_one_and_losing_minus_one() -> None:
    rules = puzzle(board="######....", queue="I", goal={"lines": 1})
    env = make(id=PLACEMENTS, rules=rules, reward="win")
    rewards = []
    for action in range(env.reset(seed=1)[1]["action_mask"].sum()):
        env.reset(seed=1)
        _, reward, _, _, info = env.step(action)
        assert reward == (1 if info["won"] else -1)
        rewards.append(reward)
    assert rewards.count(1) == 1
