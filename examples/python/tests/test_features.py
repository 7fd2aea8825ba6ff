"""What an environment of whole moves tells of each candidate."""

import copy
from itertools import islice
from typing import Any

import numpy as np
import pytest

from papers import blocks_of, measure
from test_env_modes import puzzle
from test_envs import PLACEMENTS, make, positions
from tetris_core import FEATURES, Rules

PARTS = ["action_mask", "features", "afterstates"]


def column(observation: dict[str, Any], name: str) -> Any:
    """One feature of every candidate."""
    return observation["features"][observation["action_mask"] == 1, FEATURES.index(name)]


def test_row_transitions_count_every_row_and_wells_may_be_covered() -> None:
    board = """
        ###.......
        #.#.......
        #..#######"""
    env = make(id=PLACEMENTS, rules=puzzle(board=board, queue="OO"))
    observation, _ = env.reset(seed=1)
    corners = [min(move["piece"]["cells"]) for move in env.playthrough().placements()]
    told = dict(zip(FEATURES, observation["features"][corners.index([8, 1])], strict=True))
    assert told["row_transitions"] == 2 + 4 + 2 + 17 * 2
    assert told["wells"] == 2
    assert told["diversity"] == len({0, 2, -2})
    assert FEATURES[-1] == "diversity"


@pytest.mark.parametrize(
    "keys", [{}, {"preset": "pentomino"}, {"preset": "bomb"}, {"well": "5x12"}, {"mode": "dig"}]
)
def test_the_features_of_an_afterstate_have_the_definitions_of_the_papers(
    keys: dict[str, Any],
) -> None:
    rules = Rules(keys or "guideline")
    env = make(id=PLACEMENTS, rules=rules, observe=PARTS)
    checked = 0
    for observation in islice(positions(env, 2), 0, None, 3):
        count = observation["action_mask"].sum()
        for row, board in zip(
            observation["features"][:count:3], observation["afterstates"][::3], strict=False
        ):
            told = dict(zip(FEATURES, row, strict=True))
            # A piece may rest above the rows that are shown.
            if told["height"] <= rules.rows:
                expected = measure(board, rules.rows - rules.headroom)
                assert {name: told[name] for name in expected} == expected
                checked += 1
    assert checked > 20


def test_the_tallest_stacks_are_measured_by_the_same_definitions() -> None:
    board = "/".join(["#.#..#.#..", "#.#.##.#..", "###.##.#.."] * 11)
    env = make(id=PLACEMENTS, rules=puzzle(board=board) | {"well": "10x36"}, observe=PARTS)
    observation, _ = env.reset(seed=1)
    for action in range(0, observation["action_mask"].sum(), 3):
        told = dict(zip(FEATURES, observation["features"][action], strict=True))
        expected = measure(observation["afterstates"][action], 36)
        assert {name: told[name] for name in expected} == expected


@pytest.mark.parametrize("preset", ["guideline", "bomb"])
@pytest.mark.parametrize("clear_at_lock", [True, False])
def test_a_candidate_tells_the_board_and_the_lines_of_its_step(
    preset: str, clear_at_lock: bool
) -> None:
    rules = {"preset": preset, "well": "6x12", "clear_at_lock": clear_at_lock}
    env = make(id=PLACEMENTS, rules=rules, observe=PARTS)
    full_rows = lines = 0
    for observation in islice(positions(env, 1), 15):
        play = env.playthrough()
        boards = observation["afterstates"]
        for action, placement in enumerate(play.placements()):
            after = copy.copy(play)
            after.play(placement)
            assert (boards[action] == blocks_of(after.board, boards.shape[1:])).all()
            assert column(observation, "lines")[action] == after.lines - play.lines
        assert not boards[len(play.placements()) :].any()
        assert (
            (column(observation, "eroded_cells") > 0) <= (column(observation, "lines") > 0)
        ).all()
        lines += column(observation, "lines").sum()
        full_rows += boards.all(axis=2).sum()
    assert (lines > 0, full_rows > 0) == (clear_at_lock, not clear_at_lock)


@pytest.mark.parametrize("previews", [0, 1])
def test_loses_tells_nothing_of_a_hidden_piece(previews: int) -> None:
    # An O on the left of the tower is in the way of an I or a T, but not of another O.
    tower = "/".join(["...#......"] * 5)
    seen = []
    for hidden in "IOT":
        rules = puzzle(board=tower, queue="O" * (1 + previews) + hidden + "OO")
        env = make(id=PLACEMENTS, rules=rules | {"well": "10x6", "previews": previews})
        observation, _ = env.reset(seed=1)
        seen.append(observation["features"])
    assert all((features == seen[0]).all() for features in seen)


def test_without_previews_a_move_loses_only_if_no_piece_could_follow() -> None:
    env = make(id=PLACEMENTS, rules={"preset": "nes", "previews": 0, "well": "10x6"})
    env.action_space.seed(0)
    outcomes = set()
    for seed in range(10):
        observation, _ = env.reset(seed=seed)
        terminated = False
        while not terminated:
            loses = column(observation, "loses")
            action = env.action_space.sample(observation["action_mask"])
            observation, _, terminated, *_ = env.step(action)
            outcomes.add((bool(loses[action]), terminated))
    assert outcomes == {(False, False), (False, True), (True, True)}


def test_the_last_piece_of_a_puzzle_loses_unless_it_meets_the_goal() -> None:
    env = make(id=PLACEMENTS, rules=puzzle(board="######....", queue="I", goal={"lines": 1}))
    observation, _ = env.reset(seed=1)
    assert column(observation, "lines").sum() == 1
    assert (column(observation, "loses") == 1 - column(observation, "lines")).all()


def test_no_move_loses_in_a_mode_that_forgives_a_top_out() -> None:
    env = make(id=PLACEMENTS, rules={"mode": "zen", "well": "6x6"})
    heights = []
    env.reset(seed=1)
    for _ in range(30):
        observation, *_ = env.step(2)
        assert not column(observation, "loses").any()
        heights.append(column(observation, "height").max())
    assert np.max(heights) > 6
