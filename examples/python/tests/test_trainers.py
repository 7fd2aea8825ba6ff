"""Puzzles, and the analysis."""

import pickle

import pytest

from tetris_core import Opponent, Playthrough, Rules, Verifier, read_fumen, review, write_fumen
from tetris_core.data import Button

OPENER = "######..../#######.../########../#######..."


def rules_of(**puzzle: object) -> Rules:
    return Rules({"preset": "modern", "mode": {"puzzle": puzzle}})


def test_a_quiz_brings_its_queue_and_hold() -> None:
    board = write_fumen([{"board": "", "comment": "#Q=[S](T)IO"}])
    for play in (
        Playthrough.from_board(Rules("modern"), 1, board),
        Playthrough(rules_of(board=board), 1),
    ):
        assert play.piece is not None
        assert (play.held, play.piece["kind"], play.previews) == (4, 5, [0, 3])


def test_hints_solve_a_puzzle_which_pickles_and_verifies() -> None:
    rules = rules_of(board=OPENER, queue="SITJ", goal="perfect-clear")
    play = Playthrough(pickle.loads(pickle.dumps(rules)), 1)
    while move := play.hint():
        for button in play.path(move):
            play.tick(button)
    checked = Verifier(rules, 1).verify(play.save())
    assert (checked.mode, checked.game_over) == ("puzzle", "lines-cleared")


def test_the_solver_finds_a_perfect_clear_and_counts_the_queues_that_have_one() -> None:
    play = Playthrough(rules_of(board=OPENER, queue="SITJ"), 1)
    found = play.perfect_clear()
    assert (found["result"], len(read_fumen(play.diagram(found["moves"])))) == ("found", 3)
    assert play.perfect_clear(nodes=1)["result"] == "out-of-nodes"
    play = Playthrough.from_board(Rules("guideline"), 1, OPENER)
    assert play.perfect_clear_share(4) == {"solved": 514, "undecided": 0, "total": 840}
    with pytest.raises(ValueError, match="from 1 to 7"):
        play.perfect_clear_share(8)


def test_a_ranked_move_has_the_value_that_it_has_by_itself() -> None:
    play, coach = Playthrough(Rules("guideline"), 1), Opponent(4, 0)
    best, second = coach.rank(play, 2)
    assert best["value"] >= second["value"]
    assert coach.evaluate(play, second["moves"][0]) == second


def test_finesse_is_the_same_live_and_in_a_review() -> None:
    before = Playthrough(rules_of(queue="OO"), 1)
    play = before.restarted(1)
    keys: list[Button] = ["left", "left", "left", "left", "hard-drop"]
    [lock] = [event for key in keys for event in play.tick(key) if event["type"] == "lock"]
    finesse = before.finesse(lock, keys)
    assert finesse is not None
    assert (finesse["presses"], finesse["faults"]) == (4, 3)
    assert review(play.save())[0]["finesse"] == finesse
