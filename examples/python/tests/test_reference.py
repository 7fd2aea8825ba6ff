"""What `help`, an editor and a notebook show."""

import ast
import inspect
import typing
from xml.etree import ElementTree

import stubs
import tetris_core
from tetris_core import Opponent, Playthrough, Rules, data, duel, envs


def test_every_public_name_has_a_docstring() -> None:
    lacking, seen = [], 0
    for module in tetris_core, data, duel, envs:
        for name, own in vars(module).items():
            is_ours = getattr(own, "__module__", "").startswith("tetris_core")
            if name.startswith("_") or not is_ours:
                continue
            members = vars(own).items() if inspect.isclass(own) else []
            described = {name: own} | {
                f"{name}.{key}": getattr(own, key)
                for key, member in members
                if not key.startswith("_") and (callable(member) or hasattr(member, "__get__"))
            }
            lacking += [key for key, thing in described.items() if not inspect.getdoc(thing)]
            if typing.is_typeddict(own) and not own.__doc__:
                lacking.append(name)
            seen += len(described)
    assert not lacking
    assert seen > 150


def test_the_stub_has_the_same_docstrings() -> None:
    stub = ast.parse(stubs.STUB.read_text("utf-8"))
    assert ast.dump(stub) == ast.dump(stubs.renewed()), "run tests/stubs.py"


def test_each_event_has_the_keys_of_its_typed_dict() -> None:
    keys_by_type = {
        type_: set(hints)
        for hints in map(typing.get_type_hints, typing.get_args(data.GameEvent))
        for type_ in typing.get_args(hints["type"])
    }
    play, bot = Playthrough(Rules({"preset": "modern", "goal.lines": 12}), 1), Opponent(5, 1)
    play.receive_garbage(1)
    events = play.tick("hold") + play.tick("hold")
    while not play.game_over:
        events += play.tick(bot.input(play))
    assert {event["type"]: set(event) for event in events} == keys_by_type


def test_a_notebook_gets_a_picture_of_the_well() -> None:
    play = Playthrough.from_board(Rules("modern"), 1, "#.........")
    cells = ElementTree.fromstring(play._repr_svg_())
    fills = {(int(cell.attrib["x"]), int(cell.attrib["y"])): cell.attrib["fill"] for cell in cells}
    assert len(fills) == play.well().size
    bottom = play.rules.rows - 1
    assert (fills[0, bottom], fills[1, bottom]) == ("#808080", "#101010")
    assert repr(play) == '<Playthrough under "modern": 0 pieces, 0 lines, score 0>'
