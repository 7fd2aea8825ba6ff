"""Matches, and seeking in a file."""

import copy
import pickle

import pytest

from tetris_core import Match, Playback, Rules, Verifier

# Each hard drop is a perfect clear, which sends ten rows.
BARS = {"preset": "modern", "well": "4x20", "deal": {"bag_of": "I"}}


def test_each_attack_goes_where_its_seat_aims() -> None:
    versus = Match(Rules(BARS), 1, 3)
    versus.aim(0, 2)
    events = versus.tick(["hard-drop", None, None])
    assert [any(event["type"] == "attack" for event in own) for own in events] == [1, 0, 0]
    assert [versus.seat(seat).pending_garbage for seat in range(3)] == [0, 0, 10]
    assert versus.standings[2]["last_attacker"] == 0


def test_a_bad_call_names_the_cause_and_changes_nothing() -> None:
    versus = Match(Rules(BARS), 1, 3)
    file = versus.save()
    with pytest.raises(ValueError, match="each of the 3 seats"):
        versus.tick(["hard-drop"])
    with pytest.raises(ValueError, match=r"bad target: .* 0 to 2"):
        versus.aim(0, 3)
    with pytest.raises(ValueError, match="bad seats"):
        Match(Rules(BARS), 1, 101)
    assert versus.save() == file


def test_whole_moves_end_with_a_winner_or_in_a_draw() -> None:
    versus = Match(Rules({**BARS, "goal": {"lines": 1}}), 1, 2)
    flat = min(versus.seat(0).placements(), key=lambda it: max(y for _, y in it["piece"]["cells"]))
    both = copy.copy(versus)
    versus.play([None, flat])
    both.play([flat, flat])
    assert (versus.is_over, versus.winner, both.is_over, both.winner) == (True, 1, True, None)
    assert not both.restarted(2).is_over


def test_a_match_pickles_verifies_plays_back_and_seeks() -> None:
    versus = Match(Rules(BARS), 1, 2)
    versus.set_handling(1, das=50)
    versus.tick(["hard-drop", None])
    early = versus.digest
    for _ in range(9):
        versus.tick([None, "left"])
    versus.forfeit(1)
    assert pickle.loads(pickle.dumps(versus)).save() == versus.save()
    verifier = Verifier(Rules(BARS), 1, handling_limits={"das": 50})
    assert verifier.verify_match(versus.save(), 2).winner == 0

    playback = Playback(versus.save())
    playback.seek(playback.length)
    assert playback.position == 10
    playback.seek(0)
    assert len(playback.step() or []) == 2
    seen = playback.versus()
    assert seen is not None
    assert seen.digest == early
