"""A complete falling-block game engine. Importing it registers its Gymnasium environments."""

import gymnasium

from . import data as data
from ._native import *  # noqa: F403
from ._verifier import Verifier as Verifier

for _name in ("Keys", "Placements", "Classic"):
    gymnasium.register(
        f"tetris_core/{_name}-v0",
        entry_point="tetris_core.envs:TetrisEnv",
        vector_entry_point="tetris_core.envs:TetrisVectorEnv",
        kwargs={"by_keys": _name == "Keys", "classic": _name == "Classic"},
    )
