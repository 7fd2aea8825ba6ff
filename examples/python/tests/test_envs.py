"""The Gymnasium environments."""

import copy
import pickle
from collections.abc import Iterator
from itertools import dropwhile
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from tetris_core import FEATURES, Opponent, Playthrough, Rules, Verifier, presets
from threads import lets_threads_run

KEYS, PLACEMENTS = "tetris_core/Keys-v0", "tetris_core/Placements-v0"
EVERYTHING = ["board", "queue", "status", "action_mask", "features"]
TASKS: list[dict[str, Any]] = [
    {"id": KEYS},
    {"id": KEYS, "rules": "nes", "reward": "score", "max_episode_steps": 50},
    {"id": KEYS, "rules": "league", "opponent": 3, "garbage": 0.5},
    {"id": PLACEMENTS},
    {"id": PLACEMENTS, "rules": "pentomino", "max_candidates": 20, "max_episode_steps": 7},
    {"id": PLACEMENTS, "rules": {"well": "6x12"}, "garbage": 0.5, "observe": EVERYTHING},
    {"id": PLACEMENTS, "rules": "modern", "reward": "attack", "opponent": 2},
]


def make(**task: Any) -> Any:
    return gymnasium.make(**task).unwrapped


def fair_move(observation: dict[str, Any]) -> int:
    features = dict(zip(FEATURES, observation["features"].T.astype(int), strict=True))
    cost = features["twice_landing_height"] + 8 * features["holes"] + features["row_transitions"]
    return int(np.where(observation["action_mask"], cost, np.inf).argmin())


def positions(env: Any, seed: int) -> Iterator[dict[str, Any]]:
    """The observations of a game that begins well and ends badly."""
    observation, _ = env.reset(seed=seed)
    for piece in range(150):
        yield observation
        observation, _, terminated, *_ = env.step(fair_move(observation) + 7 * (piece > 20))
        if terminated:
            return


@pytest.mark.parametrize("task", TASKS)
def test_an_environment_passes_the_checks_of_gymnasium(task: dict[str, Any]) -> None:
    check_env(make(**task))


@pytest.mark.parametrize("task", TASKS)
def test_the_vector_form_equals_single_games_step_for_step(task: dict[str, Any]) -> None:
    native, singles = (
        gymnasium.make_vec(**task, num_envs=4, vectorization_mode=mode, render_mode="ansi")
        for mode in (None, "sync")
    )
    assert type(native).__module__ == "tetris_core.envs"
    assert native.observation_space == singles.observation_space
    assert native.action_space == singles.action_space
    native.action_space.seed(0)
    assert data_equivalence(native.reset(seed=5), singles.reset(seed=5), exact=True)
    ends = 0
    for step in range(600):
        actions = native.action_space.sample()
        result = native.step(actions)
        assert data_equivalence(result, singles.step(actions), exact=True)
        assert result[0] in native.observation_space
        ends += sum(result[2] | result[3])
        if step == 300:
            assert data_equivalence(native.reset(), singles.reset(), exact=True)
        if step == 400:
            some = [{"reset_mask": np.array([True, False, False, True])} for _ in range(2)]
            assert data_equivalence(
                native.reset(options=some[0])[0], singles.reset(options=some[1])[0]
            )
    assert native.render() == singles.render()
    assert ends >= 4


@pytest.mark.parametrize("name", [KEYS, PLACEMENTS])
@pytest.mark.parametrize("preset", presets())
def test_an_episode_is_a_true_game_of_its_seed(name: str, preset: str) -> None:
    env = make(id=name, rules=preset, reward="score", garbage=0.25, observe=["board", "queue"])
    env.reset(seed=np.int64(9))
    env.action_space.seed(0)
    total = 0
    for _ in range(400):
        observation, reward, terminated, _, info = env.step(env.action_space.sample())
        total += reward
        play = env.playthrough()
        tiles = play.well()
        blocks = np.select([tiles >> 6 == 2, (tiles > 0) & (tiles >> 6 < 2)], [2, 1])
        assert terminated == (play.game_over is not None)
        if terminated:
            break
        assert (observation["board"] == blocks).all()
        assert list(observation["queue"][2:] - 1) == play.previews
        assert (total, info["lines"], info["pieces"]) == (play.score, play.lines, play.pieces)
    received = play.pieces // 4
    verifier = Verifier(Rules(preset), 9, edits=lambda _: name == PLACEMENTS, garbage=received)
    assert verifier.verify(play.save()).score == total
    assert play.pieces > 0


@pytest.mark.parametrize("garbage", [0, 0.7])
@pytest.mark.parametrize("preset", presets())
def test_the_features_of_a_candidate_are_what_its_move_does(preset: str, garbage: float) -> None:
    env, losses = make(id=PLACEMENTS, rules=preset, garbage=garbage), 0
    for observation in positions(env, 1):
        play = env.playthrough()
        placements = play.placements()[:256]
        assert list(observation["action_mask"]) == [i < len(placements) for i in range(256)]
        assert not observation["features"][len(placements) :].any()
        for placement, row in zip(placements, observation["features"], strict=False):
            told, after = dict(zip(FEATURES, row, strict=True)), copy.copy(play)
            events = {event["type"]: event for event in after.play(placement)}
            heights = [y for _, y in placement["piece"]["cells"]]
            assert told["loses"] == (after.game_over is not None)
            assert told["hold"] == placement["hold"]
            assert told["spin"] == ["none", "mini", "full"].index(placement["spin"])
            assert told["lines"] == after.lines - play.lines
            assert told["attack"] == events.get("attack", {"rows": 0})["rows"]
            assert told["twice_landing_height"] == min(heights) + max(heights)
            if "garbage" not in events and not told["loses"]:
                assert (told["height"], told["holes"]) == height_and_holes(after)
            losses += told["loses"]
    assert losses > 0


def height_and_holes(play: Playthrough) -> tuple[int, int]:
    rows = list(dropwhile(lambda row: not row.strip("."), play.board.split()))
    return len(rows), sum(
        "".join(column).lstrip(".").count(".") for column in zip(*rows, strict=True)
    )


def test_an_action_plays_its_candidate_and_counts_on_past_the_last() -> None:
    env = make(id=PLACEMENTS)
    env.reset(seed=1)
    play = env.playthrough()
    count = env.action_masks().sum()
    for action in (0, 40, count - 1, count, 255):
        twin, expected = copy.deepcopy(env), copy.copy(play)
        twin.step(action)
        expected.play(play.placements()[action % count])
        assert twin.playthrough().save() == expected.save()


def test_each_key_is_a_tap_of_its_button() -> None:
    buttons: Any = [None, "left", "right", "soft-drop", "sonic-drop", "hard-drop"]
    buttons += ["clockwise", "counter-clockwise", "half-turn", "hold"]
    env = make(id=KEYS)
    env.reset(seed=1)
    play = Playthrough(Rules("guideline"), 1)
    for action, button in enumerate(buttons):
        env.step(action)
        play.tick(button)
        assert env.playthrough().save() == play.save(), button


def test_the_opponent_sends_garbage_and_can_be_beaten() -> None:
    def match(level: int, seed: int) -> tuple[bool, int]:
        env = make(id=PLACEMENTS, opponent=level, reward="attack", observe=EVERYTHING)
        observation, _ = env.reset(seed=seed)
        bot, terminated, most_pending = Opponent(4, seed), False, 0
        while not terminated:
            play = env.playthrough()
            move = bot.choose(play)
            action = play.placements().index(move) if move else 0
            observation, _, terminated, _, info = env.step(action)
            most_pending = max(most_pending, observation["status"][1])
        return info["won"], most_pending

    assert match(1, 1)[0]
    is_won, most_pending = match(7, 1)
    assert not is_won
    assert most_pending > 0


def test_the_opponent_wins_by_meeting_the_goal_first() -> None:
    env = make(id=KEYS, rules={"goal": {"lines": 4}}, opponent=7, max_episode_steps=600)
    env.reset(seed=1)
    terminated = truncated = False
    while not (terminated or truncated):
        _, _, terminated, truncated, info = env.step(0)
    assert (terminated, info["won"], info["draw"]) == (True, False, False)


def test_two_that_top_out_at_once_draw() -> None:
    # No piece can move, or clear a line.
    buttons = dict.fromkeys(["left", "right", "clockwise", "counter_clockwise", "hold"], False)
    env = make(id=PLACEMENTS, rules={"button": buttons}, opponent=1)
    env.reset(seed=1)
    terminated = False
    while not terminated:
        _, _, terminated, _, info = env.step(0)
    assert (info["won"], info["draw"]) == (False, True)


def test_an_episode_after_an_autoreset_tells_its_seed() -> None:
    envs: Any = gymnasium.make_vec(KEYS, 2, max_episode_steps=5)
    envs.reset(seed=10)
    assert envs.playthrough(np.int64(1)).seed == 11
    for _ in range(8):
        envs.step([5, 5])
    play = envs.playthrough(1)
    assert play.seed != 11
    assert Verifier(play.rules, play.seed).verify(play.save()).pieces == 2


def test_a_met_goal_ends_the_episode_as_won() -> None:
    env = make(id=PLACEMENTS, rules={"goal": {"lines": 4}})
    (observation, _), terminated, total = env.reset(seed=1), False, 0
    while not terminated:
        observation, reward, terminated, _, info = env.step(fair_move(observation))
        total += reward
    assert (info["won"], info["lines"]) == (True, total)
    assert total >= 4


@pytest.mark.parametrize("task", TASKS)
def test_a_pickled_environment_plays_on_exactly(task: dict[str, Any]) -> None:
    env = gymnasium.make_vec(**task, num_envs=3)
    env.reset(seed=1)
    env.action_space.seed(0)
    for _ in range(30):
        env.step(env.action_space.sample())
    twins = [pickle.loads(pickle.dumps(env)), copy.deepcopy(env)]
    for _ in range(200):
        actions = env.action_space.sample()
        result = env.step(actions)
        assert all(data_equivalence(result, twin.step(actions), exact=True) for twin in twins)


def test_a_rendering_shows_the_well() -> None:
    text, picture = (make(id=PLACEMENTS, render_mode=mode) for mode in ("ansi", "rgb_array"))
    for env in (text, picture):
        env.reset(seed=1)
        env.step(0)
    assert text.render() == str(text.playthrough())
    is_lit = picture.render()[::-12, ::12].max(axis=2) > 16
    assert (is_lit == (text.playthrough().well() > 0)).all()


def test_another_thread_runs_during_a_step() -> None:
    envs = gymnasium.make_vec(PLACEMENTS, 64)
    envs.reset(seed=1)
    batch, actions = envs._batch, np.zeros(64, np.int64)  # type: ignore[attr-defined]
    assert lets_threads_run(lambda: batch.step(actions, True))


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("rules", 7),
        ("observe", "board"),
        ("observe", ["features"]),
        ("reward", "line"),
        ("garbage", -1),
        ("garbage", float("nan")),
        ("opponent", 8),
        ("max_candidates", 0),
        ("max_episode_steps", 0),
        ("render_mode", "human"),
        ("num_envs", 2**40),
    ],
)
def test_a_bad_setting_is_named(setting: str, value: Any) -> None:
    settings: dict[str, Any] = {"num_envs": 2, setting: value}
    with pytest.raises(ValueError, match=setting):
        gymnasium.make_vec(KEYS, **settings)


def test_a_bad_action_or_seed_changes_no_game() -> None:
    envs: Any = gymnasium.make_vec(KEYS, 2)
    envs.reset(seed=1)
    before = pickle.dumps(envs)
    for actions in ([4, 10], [4, -1], [4], [4, 4, 4], [4, 0.5], [4, None], "44", [4, 2**70]):
        with pytest.raises((TypeError, ValueError)):
            envs.step(actions)
    for seed in (-1, 0.5, [1], [1, 2, 3], [1, "2"], [1, 0.5], [1, -1]):
        with pytest.raises((TypeError, ValueError, OverflowError, gymnasium.error.Error)):
            envs.reset(seed=seed)
    with pytest.raises(ValueError, match="2 games"):
        envs.playthrough(2)
    assert pickle.dumps(envs) == before
