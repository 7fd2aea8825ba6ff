"""Rules as Python gives them, and as version 0.3.0 pickled them."""

import math
import pickle
from pathlib import Path
from typing import Any

import pytest

from tetris_core import Playthrough, Rules

RELEASED = Path(__file__).parent / "released"


def test_a_float_is_read_where_a_number_is() -> None:
    assert Rules({"soft_drop": math.inf}) == Rules("soft_drop = 'instant'")
    assert Rules({"das": 0.0}) == Rules("das = 0")
    assert Rules({"previews": 3.0, "scoring.limit": 1e15}) == Rules(
        "previews = 3\nscoring.limit = 1_000_000_000_000_000"
    )


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ({"das": math.nan}, "das: .* with its unit"),
        ({"das": 0.5}, "das: .* with its unit"),
        ({"soft_drop": -math.inf}, "soft_drop: "),
        ({"preset": "nes", "lock_delay": "1s"}, "lock_delay: it does nothing unless lock_down"),
        ({"preset": "nes", "pieces": "pentominoes"}, "deal: "),
        ("preset = nes", "needs quotes"),
        ('{"preset": "nes"}', "JSON"),
        ("preset: nes", "YAML"),
    ],
)
def test_a_refusal_names_the_cause(source: str | dict[str, Any], words: str) -> None:
    with pytest.raises(ValueError, match=words):
        Rules(source)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_in_utf_16_is_called_that(tmp_path: Path, encoding: str) -> None:
    file = tmp_path / "mine.toml"
    file.write_text('preset = "nes"\n', encoding)
    with pytest.raises(ValueError, match=r"UTF-16.* save it as UTF-8"):
        Rules(file)


def test_pickled_rules_open_though_their_keys_would_be_refused() -> None:
    rules = pickle.loads((RELEASED / "rules.pickle").read_bytes())
    keys = {"preset": "nes", "pieces": "pentominoes", "lock_delay": "300ms"}
    assert rules == Rules({**keys, "strict": False})
    assert rules == Rules(str(rules)) == pickle.loads(pickle.dumps(rules))


def test_a_pickled_game_opens_though_its_rules_and_its_mode_would_be_refused() -> None:
    play = pickle.loads((RELEASED / "playthrough.pickle").read_bytes())
    assert (play.pieces, play.lines, play.score) == (14, 5, 1258)
    assert (play.mode, play.rules.columns) == ("matrix", 8)
    play.tick("hard-drop")
    assert pickle.loads(pickle.dumps(play)).pieces == 15
    with pytest.raises(ValueError, match="a well of its own"):
        Playthrough(Rules({"well": "6x12"}), 3, "matrix")
