"""The engine's own classes."""

import copy
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import tetris_core
from tetris_core import Clock, InputQueue, Opponent, Playback, Playthrough, Rules, Verifier
from threads import lets_threads_run

GUIDELINE = Rules("guideline")
COPIERS = [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]


def played(play: Playthrough, ticks: int = 300) -> Playthrough:
    bot = Opponent(5, 1)
    for _ in range(ticks):
        play.tick(bot.input(play))
    return play


def test_rules_come_from_a_name_a_text_a_file_or_keys(tmp_path: Path) -> None:
    text = 'preset = "modern"\nwell = "8x16"\n'
    file = tmp_path / "mine.toml"
    file.write_text("\ufeff" + text, "utf-8", newline="\r\n")
    rules = Rules({"preset": "modern", "well": "8x16"})
    assert rules == Rules(text) == Rules(file) == Rules(str(rules)) != Rules("modern")
    assert (rules.columns, rules.rows - rules.headroom, len(rules.kinds)) == (8, 16, 7)
    assert len(rules.with_shapes("111 * 11|11").kinds) == 2
    assert not Rules("nes").allows("hold")
    assert Rules({"scoring.combo": np.int8(9), "ghost": np.False_}) == Rules(
        "scoring.combo = 9\nghost = false"
    )
    paces = [Rules(name).handling["sdf"] for name in ("guideline", "casual", "arcade", "nes")]
    assert paces == [20, "repeat 180ms 75ms", "every 1f", "exclusive 2f"]

    with pytest.raises(ValueError, match=r"pathlib\.Path"):
        Rules(str(file))
    with pytest.raises(FileNotFoundError, match="other"):
        Rules(tmp_path / "other.toml")
    file.write_text("\n")
    with pytest.raises(ValueError, match="empty"):
        Rules(file)
    file.write_text(text + "#" * 2**20)
    with pytest.raises(ValueError, match="256 KiB"):
        Rules(file)


def test_keys_and_a_clock_play_a_game() -> None:
    play, keys, clock = Playthrough(GUIDELINE, 42), InputQueue(), Clock(GUIDELINE)
    keys.set("left", True)
    for _ in range(clock.advance(250) + clock.advance(250)):
        play.tick(keys.take(play))
    keys.tap("hard-drop")
    events: dict[str, Any] = {event["type"]: event for event in play.tick(keys.take(play))}
    cells = events["lock"]["piece"]["cells"]
    assert min(x for x, _ in cells) == 0
    assert all(play.well()[y, x] == events["lock"]["piece"]["kind"] + 1 for x, y in cells)
    assert play.elapsed == pytest.approx(31 * 1000 / 60, abs=0.01)


def test_a_move_and_its_path_lead_to_the_same_board() -> None:
    start = Playthrough.from_board(Rules({"gravity": "off"}), 3, "##....####\n#.......##")
    assert {placement["hold"] for placement in start.placements()} == {False, True}
    for placement in start.placements():
        at_once, by_keys = copy.copy(start), copy.copy(start)
        at_once.play(placement)
        for button in start.path(placement):
            by_keys.tick(button)
        assert at_once.board == by_keys.board != start.board


def test_without_shifts_and_turns_a_piece_has_one_placement() -> None:
    off = dict.fromkeys(["left", "right", "clockwise", "counter_clockwise"], False)
    play = Playthrough(Rules({"button": off}), 1)
    assert [play.path(to) for to in play.placements()] == [["hard-drop"], ["hold", "hard-drop"]]


def test_without_soft_and_sonic_drop_a_path_waits_for_a_tuck() -> None:
    rules = Rules({"button": {"soft_drop": False, "sonic_drop": False}})
    play = Playthrough.from_board(rules, 1, "###.......\n..........\n..........")
    steps = {step for to in play.placements() for step in play.path(to)}
    assert None in steps
    assert not steps & {"soft-drop", "sonic-drop"}


def test_a_fumen_keeps_its_pages() -> None:
    text = tetris_core.write_fumen([{"board": "IIII..####", "comment": "héllo"}])
    (page,) = tetris_core.read_fumen(text)
    assert (page["board"].strip(), page["comment"]) == ("IIII..####", "héllo")


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("mode", [None, *(mode["name"] for mode in tetris_core.modes())])
def test_a_copy_plays_on_as_the_game_does(copier: Callable[[Any], Any], mode: str | None) -> None:
    play = played(Playthrough(GUIDELINE, 2**64 - 1, mode))
    play.user_data = b"me"
    play.set_handling(das="6f", sdf=40)
    play.receive_garbage(2)
    twin, before = copier(play), play.save()
    after = played(twin).save()
    assert play.save() == before != after == played(play).save()
    assert (twin.mode, twin.user_data) == (mode, b"me")


@pytest.mark.parametrize("copier", COPIERS)
def test_rules_and_verifiers_are_copied_exactly(copier: Callable[[Any], Any]) -> None:
    for rules in [*map(Rules, tetris_core.presets()), GUIDELINE.with_shapes("111")]:
        assert copier(rules) == rules
        assert copier(Verifier(rules, 1, garbage=2)) == Verifier(rules, 1, garbage=2)


@pytest.mark.parametrize("copier", COPIERS[:2])
def test_a_copy_of_an_opponent_goes_on_with_its_plan(copier: Callable[[Any], Any]) -> None:
    play, bot = Playthrough(GUIDELINE, 1), Opponent(2, 1)
    for _ in range(500):
        twin = copier(bot)
        keys = bot.input(play)
        assert twin.input(play) == keys
        play.tick(keys)
    assert play.pieces > 3


def test_a_file_plays_back_and_verifies() -> None:
    play = played(Playthrough(GUIDELINE, 7, "dig"))
    playback = Playback(play.save())
    while playback.advance() is not None:
        pass
    verified = Verifier(GUIDELINE, 7, "dig", unmet_goal=True).verify(play.save())
    assert playback.ticks == 300
    assert str(playback.playthrough()) == str(verified) == str(play)
    for verifier, cause in [
        (Verifier(GUIDELINE, 8, "dig"), "not the new game"),
        (Verifier(GUIDELINE, 7, "dig"), "not met its goal"),
        (Verifier(GUIDELINE, 7), 'mode "dig"'),
        (Verifier(GUIDELINE, 7, "dig", limit=299), "limit"),
        (Verifier(GUIDELINE, 7, "dig", garbage=1), "0 rows, where the verifier expects 1"),
    ]:
        with pytest.raises(ValueError, match=cause):
            verifier.verify(play.save())


def test_a_verifier_limits_the_handling_which_a_restart_keeps() -> None:
    play = Playthrough(GUIDELINE, 1)
    play.set_handling(das=50, arr=0)
    file = play.restarted(7).save()
    assert Verifier(GUIDELINE, 7, handling_limits={"das": 50, "arr": 0}).verify(file).seed == 7
    with pytest.raises(ValueError, match="ARR is outside"):
        Verifier(GUIDELINE, 7, handling_limits={"das": 50}).verify(file)
    with pytest.raises(ValueError, match="speed"):
        Verifier(GUIDELINE, 7, handling_limits={"speed": 50})


def test_an_earlier_revision_is_refused_unless_it_is_asked_for() -> None:
    file = (Path(__file__).parents[3] / "tetris-core/tests/data/formats-v1/nes.replay").read_bytes()
    with pytest.raises(ValueError, match="revision 2"):
        Verifier(Rules("nes"), 1).verify(file)
    with pytest.raises(ValueError, match=r"not the new game|garbage"):
        Verifier(Rules("nes"), 1, earlier_revisions=True).verify(file)


def test_a_verifier_asks_about_each_edit() -> None:
    play = Playthrough(GUIDELINE, 7)
    play.set_handling(das=50, sdf=float("inf"))
    asked: list[Any] = []

    def allows(edit: tetris_core.data.Edit) -> bool:
        asked.append(edit)
        return True

    Verifier(GUIDELINE, 7, edits=allows).verify(play.save())
    assert {(edit["name"], edit["handling"]["das"]) for edit in asked} == {("handling", 50)}
    for edits in (None, lambda _: False):
        with pytest.raises(ValueError, match="handling"):
            Verifier(GUIDELINE, 7, edits=edits).verify(play.save())
    with pytest.raises(ZeroDivisionError):
        Verifier(GUIDELINE, 7, edits=lambda _: 1 / 0 > 0).verify(play.save())
    names: Any = ["handling"]
    with pytest.raises(TypeError, match="bad edits"):
        Verifier(GUIDELINE, 7, edits=names)


def test_another_thread_runs_while_a_file_is_verified() -> None:
    play = Playthrough(Rules({"gravity": "off"}), 7)
    for _ in range(100_000):
        play.tick("clockwise")
    verifier, file = Verifier(play.rules, 7), play.save()
    assert lets_threads_run(lambda: verifier.verify(file))
    assert not lets_threads_run(play.placements)


def test_another_thread_runs_while_the_opponent_thinks() -> None:
    assert lets_threads_run(lambda: Opponent(7, 1).choose(Playthrough(GUIDELINE, 1)))


def test_no_argument_panics_or_changes_the_game() -> None:
    endless: list[Any] = []
    endless.append(endless)
    piece = {"kind": 31, "orientation": "north", "x": -100, "y": 100}
    wrong = [
        *(None, True, -1, 8, 2**32, 2**63, 2**200, 0.5, float("nan"), float("inf"), np.int8(-1)),
        *("", "?", "\0", "\ud800", "=" * 2**25, b"", b"TETR", object(), {}, {1: 2}, endless),
        *([{"board": 1}], ["x" * 2**20] * 2**20, {"hold": True, "spin": "full", "piece": piece}),
    ]
    play = Playthrough(GUIDELINE, 1)
    calls: list[tuple[Callable[..., Any], list[Any]]] = [
        (Rules, ["nes"]),
        (lambda value: Rules({"das": value}), ["6f"]),
        (GUIDELINE.with_shapes, ["11"]),
        (GUIDELINE.allows, ["hold"]),
        (Playthrough, [GUIDELINE, 1, "dig"]),
        (Playthrough.from_board, [GUIDELINE, 1, "#........."]),
        (Playthrough.load, [play.save()]),
        (Playback, [play.save()]),
        (play.tick, [None]),
        (play.path, [play.placements()[0]]),
        (play.play, [None]),
        (lambda das, sdf: play.set_handling(das=das, sdf=sdf), [100, 20]),
        (play.edit, [None]),
        (play.placement_index, [None]),
        (play.receive_garbage, [0]),
        (InputQueue().set, ["left", True]),
        (InputQueue().take, [play]),
        (Clock(GUIDELINE).advance, [1]),
        (Opponent, [1, 1, "score"]),
        (tetris_core.read_fumen, ["v115@vhAAgH"]),
        (tetris_core.write_fumen, [[{"board": "#........."}]]),
        (lambda *a: Verifier(*a[:3], limit=a[3]).verify(a[4]), [GUIDELINE, 1, None, 9, b""]),
    ]
    for call, good in calls:
        for place in range(len(good)):
            refused = 0
            for value in wrong:
                before = play.save()
                # A panic is a BaseException, and would end the test.
                try:
                    call(*good[:place], value, *good[place + 1 :])
                except (TypeError, ValueError, OverflowError):
                    refused += 1
                    assert play.save() == before
            assert refused >= len(wrong) - 9, (call, place)
