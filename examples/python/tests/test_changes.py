"""Editing a game, streaming it, and asking what a search or a learner needs."""

import copy
from typing import Any

import gymnasium
import pytest

from tetris_core import FEATURES, Match, Playback, Playthrough, Rules, buttons, presets
from tetris_core.data import GameEdit, Input
from tetris_core.envs import TetrisEnv

MODERN = Rules("modern")


def test_edits_set_up_a_position_which_the_file_holds() -> None:
    play = Playthrough(MODERN, 1)
    edits: list[GameEdit] = [
        {"name": "field", "board": "#####....."},
        {"name": "raise-garbage", "rows": 1, "hole": 2},
        {"name": "hold", "kind": 5},
        {"name": "streak", "streak": {"combo": 2, "back_to_back": True, "chain": 3}},
    ]
    for edit in edits:
        play.edit(edit)
    loaded = Playthrough.load(play.save())
    assert (loaded.board, loaded.held) == ("#####.....\n##.#######", 5)
    assert loaded.streak == {"combo": 2, "back_to_back": True, "chain": 3}
    with pytest.raises(ValueError, match="bad tile"):
        play.edit({"name": "cell", "x": 0, "y": 0, "tile": 64})

    versus = Match(MODERN, 1, 2)
    versus.edit(1, edits[1])
    assert (versus.seat(0).board, versus.seat(1).board) == ("", "##.#######")


def test_a_spectator_follows_the_stream_and_sees_the_keys() -> None:
    play = Playthrough(MODERN, 1)
    playback = Playback(play.save())
    for _ in range(3):
        play.tick("hard-drop")
        playback.extend(play.stream())
        while playback.position < playback.length:
            playback.step()
        assert str(playback.playthrough()) == str(play)
        assert buttons(playback.input()) == {"held": [], "pressed": ["hard-drop"]}


def test_a_bare_number_is_no_input_but_can_be_made_one() -> None:
    play, versus = Playthrough(MODERN, 1), Match(MODERN, 1, 2)
    number: Any = 5
    with pytest.raises(TypeError, match="the name of a button"):
        play.tick(number)
    with pytest.raises(TypeError, match="the name of a button"):
        versus.tick([number, None])
    assert buttons(Input(5))["held"] == ["left", "soft-drop"]
    assert play.elapsed == versus.ticks == 0


@pytest.mark.parametrize("preset", presets())
def test_a_handling_goes_back_in_as_it_came_out(preset: str) -> None:
    play = Playthrough(MODERN, 1)
    play.set_handling(**Rules(preset).handling)
    assert play.handling == Rules(preset).handling


def test_a_reseeded_copy_has_the_known_pieces_and_another_future() -> None:
    play = Playthrough(Rules({"preset": "modern", "mode": "dig"}), 1)
    play.tick("hard-drop")
    futures = set()
    for seed in range(3):
        guess = play.reseeded(seed)
        assert (guess.previews, guess.bag) == (play.previews, list(range(7)))
        for _ in range(4):
            guess.tick("hard-drop")
        playback = Playback(guess.save())
        playback.seek(playback.length)
        assert str(playback.playthrough()) == str(guess)
        futures.add(tuple(guess.previews))
    assert len(futures) == 3


def test_the_candidates_are_those_of_the_environment_and_a_lock_is_among_them() -> None:
    env = gymnasium.make("tetris_core/Placements-v0", rules="modern")
    env.reset(seed=1)
    observation, *_ = env.step(3)
    assert isinstance(env.unwrapped, TetrisEnv)
    play = env.unwrapped.playthrough()
    candidates = play.candidates()
    rows = [[it["features"][name] for name in FEATURES] for it in candidates]
    assert rows == observation["features"][observation["action_mask"] == 1].tolist()

    before = copy.copy(play)
    play.tick("half-turn")
    [lock] = [event for event in play.tick("hard-drop") if event["type"] == "lock"]
    index = before.placement_index(lock)
    assert index is not None
    filled = "".join(cell if cell in ".\n" else "#" for cell in play.board)
    assert candidates[index]["board"] == filled
