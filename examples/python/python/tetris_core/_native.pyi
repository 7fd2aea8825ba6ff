from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final, Literal, SupportsIndex, TypeAlias, final, type_check_only

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

from .data import (
    Button,
    Finesse,
    FumenPage,
    Handling,
    Input,
    Kind,
    Line,
    MoveReview,
    PerfectClear,
    Piece,
    Placement,
    Progress,
    Share,
    Standing,
    Stats,
    Style,
)

__all__ = ["Clock", "InputQueue", "Opponent", "Playback", "Playthrough", "Rules", "_Batch"]
__all__ += ["FEATURES", "modes", "presets", "read_fumen", "review", "write_fumen"]
__all__ += ["Match", "_check_demands", "_verify", "_verify_match"]

FEATURES: Final[list[str]]

def presets() -> list[str]: ...
def modes() -> list[dict[Literal["name", "about"], str]]: ...
def read_fumen(text: str) -> list[FumenPage]: ...
def write_fumen(pages: Sequence[FumenPage]) -> str: ...
def review(file: bytes, seat: int = ..., style: Style | None = ...) -> list[MoveReview]:
    """Judges each lock in a file. Without a style, a move gets the kinder of two verdicts."""

def _check_demands(demands: object) -> None: ...
def _verify(demands: object, file: bytes) -> Playthrough: ...
def _verify_match(demands: object, file: bytes, seats: int) -> Match: ...

@type_check_only
class _Copyable:
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, memo: object, /) -> Self: ...

@final
class Rules(_Copyable):
    name: Final[str]
    columns: Final[int]
    rows: Final[int]
    headroom: Final[int]
    previews: Final[int]
    tick: Final[float]
    handling: Final[Handling]
    kinds: Final[list[Kind]]
    def __new__(cls, source: str | Path | dict[str, Any]) -> Self:
        """Takes the name of a preset, or the text, the `Path` or the keys of a rules file."""
    def with_shapes(self, shapes: str) -> Rules:
        """The same rules with up to 32 pieces of your own, such as `111:1|1|1 * 11|11`."""
    def allows(self, button: Button) -> bool: ...

@final
class Playthrough(_Copyable):
    rules: Final[Rules]
    seed: Final[int | None]
    mode: Final[str | None]
    progress: Final[Progress | None]
    board: Final[str]
    piece: Final[Piece | None]
    previews: Final[list[int]]
    held: Final[int | None]
    can_hold: Final[bool]
    score: Final[int]
    level: Final[int]
    lines: Final[int]
    pieces: Final[int]
    elapsed: Final[float]
    stats: Final[Stats]
    lock_percent: Final[int]
    clear_percent: Final[int]
    pending_garbage: Final[int]
    ready_garbage: Final[int]
    game_over: Final[str | None]
    user_data: bytes
    def __new__(cls, rules: Rules, seed: int, mode: str | None = ...) -> Self:
        """A new game, in one of the `modes()` or in none. The seed decides the pieces."""
    @staticmethod
    def from_board(rules: Rules, seed: int, board: str) -> Playthrough:
        """A game that starts from a text board, a fumen or a quiz. No `Verifier` accepts it."""
    @staticmethod
    def load(file: bytes, rules: Rules | None = None) -> Playthrough:
        """Goes on from a file of any release.

        Only one of 0.1.0 or 0.2.0 under custom rules needs `rules`.
        """
    def restarted(self, seed: int) -> Playthrough:
        """The new game of this seed, with the same rules, mode and handling."""
    def save(self) -> bytes:
        """The file of the game, which is a saved game and a replay in one."""
    def tick(self, input: Input | Button | None = ...) -> list[dict[str, Any]]:
        """Plays one tick with the input of a queue or an opponent, a tap, or no keys."""
    def placements(self) -> list[Placement]:
        """Every place where the piece, or the one that hold would bring, can lock."""
    def path(self, placement: Placement) -> list[Button | None]:
        """The fewest taps of the rules' buttons that take it there, if gravity does not interfere.

        The last is a hard drop, if the rules have one. `None` means to wait until the piece has
        fallen a row, which only rules without soft drop need.
        """
    def play(self, placement: Placement) -> list[dict[str, Any]]:
        """Locks the piece there at once. The replay holds that as the edit `play`."""
    def set_handling(self, **choices: float | str) -> None:
        """Sets `das`, `arr` and `sdf`, as numbers or as typed. Others go back to the rules' own."""
    def receive_garbage(self, rows: int) -> None: ...
    def hint(self) -> Placement | None:
        """The next move towards the goal of a puzzle, or else a good one."""
    def perfect_clear(self, nodes: int = ...) -> PerfectClear:
        """Looks for one by the known pieces, at up to ten million boards unless told otherwise."""
    def perfect_clear_share(self, pieces: int, nodes: int = ...) -> Share:
        """Tries every queue of so many different pieces, on this board and with this hold."""
    def finesse(
        self, lock: Placement | dict[str, Any], inputs: Sequence[Input | Button | None]
    ) -> Finesse | None:
        """The faults of a lock, on a copy from before it, by the inputs since the lock before."""
    def diagram(self, placements: Sequence[Placement]) -> str:
        """A fumen with a page for each of these moves, from the board as it is."""
    def well(self) -> NDArray[np.uint8]:
        """The tile of each cell at `[y, x]`, with row 0 at the bottom. An empty cell is 0."""

@final
class Match(_Copyable):
    seats: Final[int]
    seed: Final[int | None]
    ticks: Final[int]
    is_over: Final[bool]
    winner: Final[int | None]
    standings: Final[list[Standing]]
    digest: Final[str]
    user_data: bytes
    def __new__(cls, rules: Rules, seed: int, seats: int, mode: str | None = ...) -> Self:
        """2 to 100 games that send each other garbage. One that ends with no `winner` is a draw."""
    @staticmethod
    def load(file: bytes) -> Match: ...
    def restarted(self, seed: int) -> Match:
        """The next round: the new match of this seed, with the same rules, mode and handlings."""
    def save(self) -> bytes:
        """The file of the whole match, which is a saved game and a replay in one."""
    def seat(self, seat: int) -> Playthrough:
        """A copy of the game of a seat as it is now. Seats count from 0."""
    def tick(self, inputs: Sequence[Input | Button | None]) -> list[list[dict[str, Any]]]:
        """Plays one tick of each seat, lets the attacks cross, and gives the events of each."""
    def play(self, placements: Sequence[Placement | None]) -> list[list[dict[str, Any]]]:
        """The same with a whole move for each seat. A seat that has none does not move."""
    def aim(self, seat: int, target: int) -> None:
        """Sends its attacks to the target, until that is out. At first each aims at the next."""
    def forfeit(self, seat: int) -> None: ...
    def set_handling(self, seat: int, **choices: float | str) -> None: ...

@final
class InputQueue(_Copyable):
    def set(self, button: Button, down: bool) -> None: ...
    def tap(self, button: Button) -> None: ...
    def take(self, play: Playthrough) -> Input:
        """The input for the next tick. It loses no tap, and keeps their order."""

@final
class Clock(_Copyable):
    def __new__(cls, rules: Rules) -> Self: ...
    def advance(self, milliseconds: float) -> int:
        """Lets real time pass, and gives the number of ticks that are due."""

@final
class Opponent(_Copyable):
    def __new__(cls, level: int, seed: int, style: Style = ...) -> Self: ...
    def input(self, play: Playthrough) -> Input:
        """Its keys for the next tick. Call it once for each tick."""
    def choose(self, play: Playthrough) -> Placement | None:
        """Its whole move. There is none without a piece, or if every move loses."""
    def rank(self, play: Playthrough, count: int) -> list[Line]:
        """Up to so many of the best moves, each with its value and the play that follows."""
    def evaluate(self, play: Playthrough, placement: Placement) -> Line | None:
        """The same for any one move, unless that cannot be made or loses at once."""

@final
class Playback(_Copyable):
    length: Final[int]
    position: Final[int]
    is_before_move: Final[bool]
    ticks: Final[int]
    def __new__(cls, file: bytes, rules: Rules | None = None) -> Self:
        """Opens a file of any release. `rules` is as in `Playthrough.load`."""
    def advance(self) -> list[dict[str, Any]] | None:
        """Plays one tick or makes one edit, and gives the events. At the end it gives `None`."""
    def step(self) -> list[list[dict[str, Any]]] | None:
        """Plays a tick or a turn of whole moves, with the edits after it, for each seat."""
    def seek(self, position: int) -> None:
        """Goes to where this many steps have been played, or as far as the file goes."""
    def playthrough(self) -> Playthrough:
        """A copy of the game so far, or of that of the first seat."""
    def versus(self) -> Match | None:
        """A copy of the match so far, if the file is of one."""

_Arrays: TypeAlias = dict[str, NDArray[Any]]
_Results: TypeAlias = tuple[_Arrays, NDArray[Any], NDArray[Any], NDArray[Any], _Arrays]

@final
class _Batch(_Copyable):
    actions: Final[int]
    kinds: Final[int]
    tick: Final[float]
    def __new__(cls, rules: Rules, settings: object, games: object) -> Self: ...
    @staticmethod
    def classic_rules(changes: dict[str, Any]) -> Rules: ...
    def shapes(self) -> list[tuple[str, list[int]]]: ...
    def reset(self, seeds: list[tuple[int, int | None]]) -> _Results: ...
    def step(self, actions: NDArray[np.int64], autoreset: bool) -> _Results: ...
    def playthrough(self, index: SupportsIndex) -> Playthrough: ...
    def versus(self, index: int) -> Match: ...
