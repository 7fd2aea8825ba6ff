"""`Classic-v0`, the game of the papers."""

import copy
import pickle
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from papers import blocks_of
from test_envs import make
from test_features import column
from tetris_core import FEATURES, Playthrough

CLASSIC = "tetris_core/Classic-v0"
EVERYTHING = ["board", "queue", "status", "action_mask", "features", "afterstates"]
TASKS: list[dict[str, Any]] = [
    {"id": CLASSIC},
    {"id": CLASSIC, "rules": {"well": "10x20"}, "observe": EVERYTHING, "garbage": 0.5},
    {"id": CLASSIC, "rules": "nes", "reward": "score", "max_episode_steps": 9},
    {"id": CLASSIC, "rules": {"mode.dig.height": 4}, "opponent": 1},
]
DELLACHERIE = {
    "twice_landing_height": -0.5,
    "eroded_cells": 1,
    "row_transitions": -1,
    "column_transitions": -1,
    "holes": -4,
    "wells": -1,
}
DT_10 = {
    "twice_landing_height": -1.09,
    "eroded_cells": 2.42,
    "row_transitions": -2.17,
    "column_transitions": -3.31,
    "holes": 0.95,
    "wells": -2.22,
    "covered_cells": -0.81,
    "rows_with_holes": -9.65,
    "diversity": 1.27,
}


def start(board: str, queue: str, **keys: Any) -> tuple[Any, dict[str, Any]]:
    rules = {"well": "4x4", "mode.puzzle.board": board, "mode.puzzle.queue": queue, **keys}
    env = make(id=CLASSIC, rules=rules, observe=EVERYTHING)
    return env, env.reset(seed=1)[0]


@pytest.mark.parametrize("task", TASKS)
def test_it_passes_the_checks_of_gymnasium(task: dict[str, Any]) -> None:
    check_env(make(**task))


@pytest.mark.parametrize("task", TASKS)
def test_the_vector_form_equals_single_games_and_its_own_pickle(task: dict[str, Any]) -> None:
    native = gymnasium.make_vec(**task, num_envs=3)
    singles = gymnasium.make_vec(**task, num_envs=3, vectorization_mode="sync")
    assert data_equivalence(native.reset(seed=5), singles.reset(seed=5), exact=True)
    native.action_space.seed(0)
    for step in range(60):
        if step == 30:
            native = pickle.loads(pickle.dumps(native))
        actions = native.action_space.sample()
        assert data_equivalence(native.step(actions), singles.step(actions), exact=True)


@pytest.mark.parametrize(("weights", "published"), [(DELLACHERIE, 2744), (DT_10, 4418)])
def test_published_weights_clear_about_the_published_lines(
    weights: dict[str, float], published: int
) -> None:
    # A game is about as likely to end at any time, so the mean is the lines for each end.
    envs = gymnasium.make_vec(CLASSIC, 64)
    vector = np.array([weights.get(name, 0) for name in FEATURES], np.float32)
    observation, _ = envs.reset(seed=0)
    lines = ends = 0
    while ends < 36:
        values = np.where(observation["action_mask"], observation["features"] @ vector, -np.inf)
        observation, reward, terminated, *_ = envs.step(values.argmax(axis=1))
        lines += reward.sum()
        ends += terminated.sum()
    # With 36 games, three standard errors are half of the mean.
    assert 0.5 < lines / ends / published < 1.5


def test_pieces_are_independent_and_come_with_no_preview_and_no_hold() -> None:
    envs = gymnasium.make_vec(CLASSIC, 700, observe=["queue", "status", "board"])
    first, _ = envs.reset(seed=0)
    second, *_ = envs.step(np.zeros(700, int))
    assert (first["board"].shape, first["queue"].shape) == ((700, 10, 10), (700, 2))
    assert not first["status"].any()
    assert 70 < (first["queue"][:, 0] == second["queue"][:, 0]).sum() < 130


@pytest.mark.parametrize(
    ("kind", "counts"),
    [("O", [9, 0, 0, 0]), ("I", [7, 10, 0, 0]), ("S", [8, 9, 0, 0]), ("T", [8, 9, 8, 9])],
)
def test_an_action_is_an_orientation_and_a_leftmost_column(kind: str, counts: list[int]) -> None:
    env, observation = start("", kind + "O", well="10x10")
    mask = observation["action_mask"].reshape(4, 10)
    assert mask.tolist() == [[x < count for x in range(10)] for count in counts]
    for action in np.flatnonzero(mask):
        after, *_, info = copy.deepcopy(env).step(action)
        assert np.flatnonzero(after["board"].any(axis=0))[0] == action % 10
        assert (after["board"] == observation["afterstates"][action]).all()
        assert not info["illegal_action"]
    assert env.step(9)[-1]["illegal_action"]


def test_a_piece_falls_straight_and_slides_under_nothing() -> None:
    _, observation = start("##../..../....", "OO", well="4x6")
    expected = blocks_of("##.. ##.. ##.. .... ....", (6, 4))
    assert (observation["afterstates"][0] == expected).all()


def test_a_piece_must_lie_within_the_well_before_its_lines_clear() -> None:
    # Upright in the last column, the I would clear two lines, but it sticks out by a row.
    _, observation = start("###./###./##.#", "IO")
    assert list(np.flatnonzero(observation["action_mask"])) == [0]
    _, observation = start("###./###./##..", "IO")
    assert list(np.flatnonzero(observation["action_mask"])) == [0, 4 + 3]


@pytest.mark.parametrize(("following", "is_over"), [("I", False), ("O", True)])
def test_the_game_ends_when_no_move_is_legal(following: str, is_over: bool) -> None:
    # The O goes to the right, and leaves only the top row free.
    env, _ = start("##.../##.../#.###", "O" + following + "O", well="5x4")
    assert env.step(3)[2] == is_over


def test_loses_tells_of_a_move_that_leaves_no_room_for_any_piece() -> None:
    env = make(id=CLASSIC, rules={"well": "5x4"})
    env.action_space.seed(0)
    outcomes = set()
    for seed in range(60):
        observation, _ = env.reset(seed=seed)
        terminated = False
        while not terminated:
            action = env.action_space.sample(observation["action_mask"])
            loses = observation["features"][action, FEATURES.index("loses")]
            observation, _, terminated, *_ = env.step(action)
            outcomes.add((bool(loses), terminated))
    assert outcomes == {(False, False), (False, True), (True, True)}


def test_an_episode_saves_as_a_replay_with_its_end() -> None:
    env = make(id=CLASSIC, observe=["board"])
    observation, info = env.reset(seed=1)
    terminated = False
    while not terminated:
        observation, _, terminated, _, info = env.step(info["pieces"])
    play = Playthrough.load(env.playthrough().save())
    assert (play.game_over, play.pieces) == ("top-out", info["pieces"])
    assert (blocks_of(play.board, (10, 10)) == observation["board"]).all()


def test_a_puzzle_can_be_won() -> None:
    env, observation = start("##../##..", "O", **{"mode.puzzle.goal": "perfect-clear"})
    assert list(column(observation, "loses")) == [1, 1, 0]
    _, reward, terminated, _, info = env.step(2)
    assert (reward, terminated, info["won"]) == (2, True, True)


def test_a_mode_keeps_its_own_well() -> None:
    env = make(id=CLASSIC, rules={"mode": "four-wide"}, observe=["board"])
    observation, _ = env.reset(seed=1)
    assert (observation["board"] == blocks_of("#... ##..", (20, 4))).all()
    assert env.action_space.n == 4 * 4


def test_a_mode_may_forgive_a_full_well() -> None:
    env = make(id=CLASSIC, rules={"mode": "zen", "well": "5x4"})
    env.reset(seed=1)
    for action in range(40):
        observation, _, terminated, *_ = env.step(action % 20)
        assert observation["action_mask"].any()
        assert not terminated
        assert not column(observation, "loses").any()
