from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from ._native import Playthrough, Rules, _verify
from .data import Edit


@dataclass(frozen=True)
class Verifier:
    """Demands the game that `Playthrough` starts from the same arguments, played by keys."""

    rules: Rules
    seed: int
    mode: str | None = None
    _: KW_ONLY
    edits: Callable[[Edit], bool] | None = None
    """Says which edits to accept, such as a `handling` or a `play`. Without it, none is."""
    garbage: int = 0
    """Exactly how many rows the game must have received. When they came is not checked."""
    limit: int | None = None
    """The most ticks, and the most edits, in place of 24 hours' worth."""

    def __post_init__(self) -> None:
        Playthrough(self.rules, self.seed, self.mode)  # This raises if there is no such game.

    def verify(self, file: bytes) -> Playthrough:
        """The game at the end of the file, over or not. A `ValueError` says why it is refused."""
        return _verify(self, file)
