"""Environments whose rules name a mode or set a puzzle."""

import pickle
from typing import Any

import gymnasium
import pytest
from gymnasium.utils.env_checker import data_equivalence

from test_envs import KEYS, PLACEMENTS, fair_move, make
from tetris_core import Playthrough, Rules, Verifier, modes

OPENER = "######..../#######.../########../#######..."
HARD_DROP = 5


def puzzle(**keys: object) -> dict[str, Any]:
    return {"preset": "modern", "mode": {"puzzle": keys}}


@pytest.mark.parametrize("opponent", [None, 1])
@pytest.mark.parametrize("name", [KEYS, PLACEMENTS])
@pytest.mark.parametrize("mode", [mode["name"] for mode in modes()])
def test_an_episode_is_a_true_game_of_its_mode(mode: str, name: str, opponent: int | None) -> None:
    rules = Rules({"mode": mode})
    env = make(id=name, rules=rules, opponent=opponent, reward="score", observe=["board"])
    observation, _ = env.reset(seed=3)
    assert env.playthrough().board == Playthrough(rules, 3).board
    env.action_space.seed(0)
    total = 0
    for _ in range(40):
        play = env.playthrough()
        tiles = play.well()
        assert play.mode == mode
        assert ((observation["board"] == 1) == ((tiles > 0) & (tiles >> 6 < 2))).all()
        assert total == play.score
        observation, reward, terminated, *_ = env.step(env.action_space.sample())
        total += reward
        if terminated:
            break
    assert env.playthrough().pieces > 0


def test_a_solved_puzzle_is_won_and_verifies() -> None:
    rules = Rules(puzzle(board=OPENER, queue="SITJ", goal="perfect-clear"))
    env = make(id=PLACEMENTS, rules=rules, observe=["queue"])
    observation, info = env.reset(seed=1)
    assert list(observation["queue"]) == [5, 0, 1, 6, 2, 0, 0]
    while hint := env.playthrough().hint():
        places = [
            (it["hold"], sorted(it["piece"]["cells"])) for it in env.playthrough().placements()
        ]
        *_, info = env.step(places.index((hint["hold"], sorted(hint["piece"]["cells"]))))
    assert (info["won"], info["lines"]) == (True, 4)
    verifier = Verifier(rules, 1, edits=lambda edit: edit["name"] == "play")
    assert verifier.verify(env.playthrough().save()).lines == 4


def test_a_puzzle_that_runs_out_of_pieces_is_not_won() -> None:
    env = make(id=KEYS, rules=puzzle(queue="OO", goal={"lines": 1}))
    env.reset(seed=1)
    assert not env.step(HARD_DROP)[2]
    _, _, terminated, _, info = env.step(HARD_DROP)
    assert (terminated, info["won"]) == (True, False)


def test_a_race_is_won_when_its_rows_are_dug() -> None:
    env = make(id=PLACEMENTS, rules={"mode": {"dig": {"rows": 4, "height": 2}}})
    observation, info = env.reset(seed=1)
    for _ in range(100):
        observation, *_, info = env.step(fair_move(observation))
    assert info["won"]
    assert env.playthrough().progress["count"] == 4


@pytest.mark.parametrize("opponent", [None, 1])
def test_a_pickled_environment_goes_on_in_its_mode(opponent: int | None) -> None:
    envs: Any = gymnasium.make_vec(PLACEMENTS, 2, rules={"mode": "dig"}, opponent=opponent)
    envs.reset(seed=1)
    envs.step([3, 4])
    twin = pickle.loads(pickle.dumps(envs))
    for action in range(20):
        assert data_equivalence(envs.step([action, 0]), twin.step([action, 0]), exact=True)
    assert twin.playthrough(0).mode == "dig"
