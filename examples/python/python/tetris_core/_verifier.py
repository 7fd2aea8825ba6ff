from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from ._native import Match, Playthrough, Rules, _check_demands, _verify, _verify_match
from .data import Edit


@dataclass(frozen=True)
class Verifier:
    """Demands the game that `Playthrough` starts from the same arguments.

    It must be played by keys, and to its goal if it has one. Give it the server's own rules, and
    never those of a file.
    """

    rules: Rules
    seed: int
    mode: str | None = None
    _: KW_ONLY
    handling_limits: dict[str, float | str] | None = None
    """Accepts a player's own handling, if it is no faster than this `das`, `arr` and `sdf`.

    A part that is left out may be no faster than the rules have it.
    """
    unmet_goal: bool = False
    """Accepts a game that is lost, or stops, before its goal."""
    earlier_revisions: bool = False
    """Accepts a game from before a correction to its rules. This suits no leaderboard."""
    edits: Callable[[Edit], bool] | None = None
    """Says which other edits to accept, such as the `play` of a bot. They take no time."""
    garbage: int = 0
    """Exactly how many rows the game must have received. When they came is not checked."""
    limit: int | None = None
    """The most ticks, and the most edits, in place of 5,184,000."""

    def __post_init__(self) -> None:
        Playthrough(self.rules, self.seed, self.mode)  # This raises if there is no such game.
        if self.edits is not None and not callable(self.edits):
            raise TypeError("bad edits: it must be a function that says whether to accept an edit")
        _check_demands(self)

    def verify(self, file: bytes) -> Playthrough:
        """The game at the end of the file. A `ValueError` says why it is refused."""
        return _verify(self, file)

    def verify_match(self, file: bytes, seats: int) -> Match:
        """The same for the file of a match of this many seats. Its goal is to have an outcome."""
        return _verify_match(self, file, seats)
