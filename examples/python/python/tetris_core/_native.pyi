from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final, Literal, SupportsIndex, TypeAlias, final, type_check_only

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

from .data import (
    Button,
    Buttons,
    Candidate,
    Finesse,
    FumenPage,
    GameEdit,
    GameEvent,
    GameOver,
    Handling,
    Input,
    Kind,
    Line,
    LockEvent,
    MoveReview,
    PerfectClear,
    Piece,
    Placement,
    Progress,
    Share,
    Standing,
    Stats,
    Streak,
    Style,
)

__all__ = ["Clock", "InputQueue", "Opponent", "Playback", "Playthrough", "Rules", "_Batch"]
__all__ += ["FEATURES", "buttons", "modes", "presets", "read_fumen", "review", "write_fumen"]
__all__ += ["Match", "_check_demands", "_verify", "_verify_match"]
FEATURES: Final[list[str]]

def presets() -> list[str]:
    """The names of the presets."""

def modes() -> list[dict[Literal["name", "about"], str]]:
    """The modes, each with what it is about."""

def buttons(input: Input | Button | None) -> Buttons:
    """The buttons that are down in an input, and those that went down in its tick."""

def read_fumen(text: str) -> list[FumenPage]:
    """The pages of the fumen in a text or a link, of which there may be 10,000."""

def write_fumen(pages: Sequence[FumenPage]) -> str:
    """The fumen of these pages."""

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
    """The pieces, the well, the timing and the scoring. They never change.

    It takes the name of a preset, or the text, the `Path` or the keys of a rules file. `str` gives
    such a text.
    """

    name: Final[str]
    """The name, which is that of the preset unless the rules give another."""
    columns: Final[int]
    """How many columns the well has."""
    rows: Final[int]
    """How many rows are on show: those of the well, and the headroom."""
    headroom: Final[int]
    """How many of the `rows` are above the well, where pieces appear."""
    previews: Final[int]
    """How many coming pieces are shown."""
    tick: Final[float]
    """The length of a tick, in milliseconds."""
    handling: Final[Handling]
    """The handling of a player who has chosen none."""
    kinds: Final[list[Kind]]
    """A picture of each kind. The tetrominoes are in the order I, J, L, O, S, T, Z."""

    def __new__(cls, source: str | Path | dict[str, Any]) -> Self: ...
    def with_shapes(self, shapes: str) -> Rules:
        """The same rules with up to 32 pieces of your own, such as `111:1|1|1 * 11|11`."""

    def allows(self, button: Button) -> bool:
        """Whether the rules have a use for this button."""

@final
class Playthrough(_Copyable):
    """A whole game: its rules, its mode, its state and its replay.

    It is in one of the `modes()`, or else in the mode or the puzzle that the rules name. The seed
    decides the pieces. `copy.copy` gives a snapshot, for undo or for looking ahead.
    """

    rules: Final[Rules]
    """The rules in force, with any changes by the mode, and any mode or puzzle that they name."""
    seed: Final[int | None]
    """The seed, unless the game began from a position."""
    mode: Final[str | None]
    """The name of the mode, if there is one."""
    progress: Final[Progress | None]
    """How far the player has got, in a mode that counts something."""
    board: Final[str]
    """The locked blocks as a text board, such as `write_fumen` takes."""
    piece: Final[Piece | None]
    """The piece that the player has. There is none in a delay."""
    previews: Final[list[int]]
    """The kinds that come next, as indices into `rules.kinds`."""
    bag: Final[list[int] | None]
    """What is left in the bag after those, in no order of dealing, if there is a bag."""
    held: Final[int | None]
    """The kind in hold."""
    can_hold: Final[bool]
    """Whether the piece may go into hold now."""
    score: Final[int]
    """The score."""
    level: Final[int]
    """The level."""
    lines: Final[int]
    """How many lines have been cleared."""
    pieces: Final[int]
    """How many pieces have locked."""
    elapsed: Final[float]
    """The game time, in milliseconds."""
    streak: Final[Streak]
    """The combo and back-to-back."""
    handling: Final[Handling]
    """The handling in force. `set_handling(**handling)` takes it as it is."""
    stats: Final[Stats]
    """What has been counted since the start."""
    lock_percent: Final[int]
    """How much of the lock delay has run out, from 0 to 99."""
    clear_percent: Final[int]
    """How far the clearing of full rows has got, from 0 to 99."""
    pending_garbage: Final[int]
    """The rows of garbage that have been received, and have not entered yet."""
    ready_garbage: Final[int]
    """How many of those have arrived. The rest are still on their way."""
    game_over: Final[GameOver | None]
    """Why the game is over, if it is."""
    user_data: bytes
    """Your own bytes, such as a player's name. They are saved, and do not affect play."""

    def __new__(cls, rules: Rules, seed: int, mode: str | None = ...) -> Self: ...
    @staticmethod
    def from_board(rules: Rules, seed: int, board: str) -> Playthrough:
        """A game that starts from a text board, a fumen or a quiz. No `Verifier` accepts it."""

    @staticmethod
    def load(file: bytes, rules: Rules | None = None) -> Playthrough:
        """Goes on from a file of any release.

        Only one of 0.1.0 or 0.2.0 under custom rules needs `rules`.
        """

    def restarted(self, seed: int) -> Playthrough:
        """The new game of this seed, with the same rules, mode and handling. It keeps a board
        only if the rules set that as a puzzle.
        """

    def save(self) -> bytes:
        """The file of the game, which is a saved game and a replay in one."""

    def stream(self) -> bytes:
        """What the file has gained since the last call, for each spectator's `Playback.extend`."""

    def reseeded(self, seed: int) -> Playthrough:
        """A copy in which this seed deals the unseen pieces and the holes of garbage.

        A search that plays on in it knows only what a player can. Its replay starts here.
        """

    def tick(self, input: Input | Button | None = ...) -> list[GameEvent]:
        """Plays one tick with the input of a queue or an opponent, a tap, or no keys."""

    def placements(self) -> list[Placement]:
        """Every place where the piece, or the one that hold would bring, can lock."""

    def candidates(self) -> list[Candidate]:
        """The `placements`, each with its `FEATURES` and the board that it leaves."""

    def placement_index(self, lock: LockEvent | Placement) -> int | None:
        """Where among the `placements` the event of a lock is. Call it on a copy from before."""

    def path(self, placement: Placement) -> list[Button | None]:
        """The fewest taps of the rules' buttons that take it there, if gravity does not interfere.

        The last is a hard drop, if the rules have one. `None` means to wait until the piece has
        fallen a row, which only rules without soft drop need.
        """

    def play(self, placement: Placement) -> list[GameEvent]:
        """Locks the piece there at once. The replay holds that as the edit `play`."""

    def edit(self, edit: GameEdit) -> list[GameEvent]:
        """Changes the game in a way that no key can. `data.GameEdit` has all the ways.

        The replay holds the edit, and a `Verifier` accepts it only if it is told to.
        """

    def set_handling(self, **choices: float | str) -> None:
        """Sets any parts of the `handling`, as numbers or as typed. The rest are the rules'."""

    def receive_garbage(self, rows: int) -> None:
        """Queues an attack from outside. Between players, a `Match` does that."""

    def hint(self) -> Placement | None:
        """The next move towards the goal of a puzzle, or else a good one."""

    def perfect_clear(self, nodes: int = ...) -> PerfectClear:
        """Looks for one by the known pieces, at up to ten million boards unless told otherwise."""

    def perfect_clear_share(self, pieces: int, nodes: int = ...) -> Share:
        """Tries every queue of so many different pieces, on this board and with this hold."""

    def finesse(
        self, lock: LockEvent | Placement, inputs: Sequence[Input | Button | None]
    ) -> Finesse | None:
        """The faults of a lock, on a copy from before it, by the inputs since the lock before."""

    def diagram(self, placements: Sequence[Placement]) -> str:
        """A fumen with a page for each of these moves, from the board as it is."""

    def _repr_svg_(self) -> str: ...
    def well(self) -> NDArray[np.uint8]:
        """The tile of each cell at `[y, x]`, with row 0 at the bottom. An empty cell is 0."""

@final
class Match(_Copyable):
    """2 to 100 games that send each other garbage. Seats count from 0, and get the same pieces."""

    seats: Final[int]
    """How many seats it has."""
    seed: Final[int | None]
    """The seed, unless the match began from a position."""
    ticks: Final[int]
    """How many ticks have been played."""
    is_over: Final[bool]
    """Whether it has ended. Without a `winner`, it is then a draw."""
    winner: Final[int | None]
    """The last seat standing, or the first to have met the goal."""
    standings: Final[list[Standing]]
    """How each seat stands."""
    digest: Final[str]
    """A hash of every game and standing, which is the same in every language."""
    user_data: bytes
    """Your own bytes, such as the players' names. They are saved, and do not affect play."""

    def __new__(cls, rules: Rules, seed: int, seats: int, mode: str | None = ...) -> Self: ...
    @staticmethod
    def load(file: bytes) -> Match:
        """Goes on from the file of a match. Only a `Verifier` can tell whether it is true."""

    def restarted(self, seed: int) -> Match:
        """The next round: the new match of this seed, with the same rules, mode and handlings."""

    def save(self) -> bytes:
        """The file of the whole match, which is a saved game and a replay in one."""

    def stream(self) -> bytes:
        """What the file has gained since the last call, for each spectator's `Playback.extend`."""

    def seat(self, seat: int) -> Playthrough:
        """A copy of the game of a seat as it is now."""

    def tick(self, inputs: Sequence[Input | Button | None]) -> list[list[GameEvent]]:
        """Plays one tick of each seat, lets the attacks cross, and gives the events of each."""

    def play(self, placements: Sequence[Placement | None]) -> list[list[GameEvent]]:
        """The same with a whole move for each seat. A seat that has none does not move."""

    def edit(self, seat: int, edit: GameEdit) -> list[GameEvent]:
        """Makes an edit in a seat that is in play, and gives that seat's events."""

    def aim(self, seat: int, target: int) -> None:
        """Sends its attacks to the target, until that is out. At first each aims at the next."""

    def forfeit(self, seat: int) -> None:
        """Takes a seat out, such as when its player has left."""

    def set_handling(self, seat: int, **choices: float | str) -> None:
        """Gives a seat that is in play a handling, as in a `Playthrough`."""

@final
class InputQueue(_Copyable):
    """The keys between two ticks. It loses no tap and keeps their order."""

    def set(self, button: Button, down: bool) -> None:
        """Says that a button is down, or up. The game does the repeating."""

    def tap(self, button: Button) -> None:
        """Presses a button and lets go of it."""

    def take(self, play: Playthrough) -> Input:
        """The input for the next tick of this game."""

@final
class Clock(_Copyable):
    """Turns real time into the ticks of these rules."""

    def __new__(cls, rules: Rules) -> Self: ...
    def advance(self, milliseconds: float) -> int:
        """Lets real time pass, and gives the number of ticks that are due."""

@final
class Opponent(_Copyable):
    """A player for any rules, who sees only what a person would.

    Levels go from 1, which a beginner beats, to 7. The seed decides its mistakes. Unless told
    otherwise it plays for attack.
    """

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
    """The file of a game or a match while it is watched. To trust a result, use a `Verifier`.

    It opens a file of any release. `rules` is as in `Playthrough.load`.
    """

    length: Final[int]
    """How many steps the file has. Without whole moves, those are its ticks."""
    position: Final[int]
    """How many steps have been played."""
    is_before_move: Final[bool]
    """Whether the next step is a whole move, which takes no time."""
    ticks: Final[int]
    """How many ticks have been played."""

    def __new__(cls, file: bytes, rules: Rules | None = None) -> Self: ...
    def advance(self) -> list[GameEvent] | None:
        """Plays one tick or makes one edit, and gives the events. At the end it gives `None`.
        It raises where the file is cut short, damaged or untrue, or a stream has no more yet.
        """

    def step(self) -> list[list[GameEvent]] | None:
        """Plays a tick or a turn of whole moves, with the edits after it, for each seat."""

    def seek(self, position: int) -> None:
        """Goes to where this many steps have been played, or as far as the file goes."""

    def extend(self, streamed: bytes) -> None:
        """Adds what the game's `stream` has given since the file was saved. The `length` grows."""

    def input(self, seat: int = ...) -> Input | None:
        """The keys of the last step, if that was a tick: those of seat 0, unless told otherwise."""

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
