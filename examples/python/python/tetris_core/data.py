"""The types of plain data. Times are in milliseconds, and row 0 is at the bottom."""

from typing import Literal, TypedDict

from typing_extensions import NotRequired

Spin = Literal["none", "mini", "full"]
Style = Literal["attack", "survival", "score"]
Button = (
    Literal["left", "right", "soft-drop", "sonic-drop", "hard-drop"]
    | Literal["clockwise", "counter-clockwise", "half-turn", "hold"]
)

GameOver = (
    Literal["block-out", "lock-out", "top-out", "lines-cleared", "time-up"]
    | Literal["out-of-pieces", "unknown-piece", "mode-failed"]
)


class Input(int):
    """The keys of one tick, as bits. `Input(number)` brings back one that was stored."""

    __slots__ = ()


class Buttons(TypedDict):
    """Those that are down in a tick, and those that went down in it."""

    held: list[Button]
    pressed: list[Button]


class Kind(TypedDict):
    """A kind of piece, as it is drawn in hold or a preview. A bomb has a `blast`."""

    cells: list[list[int]]
    width: int
    height: int
    blast: int | None


class Piece(TypedDict):
    """`x` and `y` are the lower left corner of the box in which it turns. A cell is `[x, y]`."""

    kind: int
    orientation: Literal["north", "east", "south", "west"]
    x: int
    y: int
    cells: list[list[int]]


class Placement(TypedDict):
    """A whole move. With `hold`, the piece is the one that hold brings in."""

    hold: bool
    piece: Piece
    spin: Spin


class Candidate(TypedDict):
    """A whole move, its `FEATURES`, and the board that it leaves, with `#` for a block."""

    placement: Placement
    features: dict[str, int]
    board: str


class Streak(TypedDict):
    """The combo and back-to-back."""

    combo: int | None  # 0 after one clear. A lock that clears nothing ends it.
    back_to_back: bool  # Whether the next difficult clear would be.
    chain: int  # Difficult clears in a row, where the rules count them.


class Line(TypedDict):
    """A line of play. Only values from one position and one opponent can be compared."""

    value: int  # More is better. A row of attack is worth about 400.
    moves: list[Placement]


class PerfectClear(TypedDict):
    """What the solver has found."""

    result: Literal["found", "impossible", "out-of-nodes"]
    moves: list[Placement]


class Share(TypedDict):
    """Counts of queues."""

    solved: int
    undecided: int  # Queues for which the search gave up.
    total: int


class Press(TypedDict):
    """One key of a path."""

    button: Button | None  # Without one, the piece falls a row by itself.
    to_wall: bool


class Finesse(TypedDict):
    """The presses of a lock, how many were not needed, and a shortest way there."""

    presses: int  # Of left, right and the turns. A key that is held counts once.
    faults: int
    best: list[Press]


class MoveReview(TypedDict):
    """What a review says of one lock."""

    number: int  # Which piece it is, from 1.
    step: int  # Where a `Playback` shows it coming in.
    played: Placement
    loss: int  # How much worse that is than the better line.
    better: Line | None
    missed_perfect_clear: list[Placement] | None
    finesse: Finesse | None


class Handling(TypedDict):
    """An `sdf` is in times gravity, or `"inf"`, or a pace such as `"every 50ms"`."""

    das: float
    arr: float
    sdf: int | str
    das_cut: float
    misdrop_guard: float


class Edit(TypedDict):
    """What a verifier is asked about: a name such as `play`, and any new handling."""

    name: str
    handling: Handling | None


class Progress(TypedDict):
    """How far the player has got in a mode, and when the count grows by the clock."""

    label: str
    count: int
    goal: int | None
    next_in: float | None


class Stats(TypedDict):
    """What has been counted since the start."""

    pieces: list[int]  # By kind.
    clears: list[int]  # Singles first.
    spins: int
    perfect_clears: int
    longest_combo: int
    attack: int


class Standing(TypedDict):
    """How one seat of a match stands."""

    target: int  # The seat that its attacks go to.
    sent: int  # Rows of garbage, after cancelling.
    received: int
    last_attacker: int | None
    knock_outs: int
    knocked_out_by: int | None
    has_forfeited: bool
    place: int | None  # From 1, once it is out or the match is over.


class FumenPage(TypedDict):
    """A board of 10 columns, the top row first, with a letter or `#` for each block."""

    board: str
    piece: NotRequired[Piece | None]
    comment: NotRequired[str]


class PlainEvent(TypedDict):
    """An event that has only its type."""

    type: Literal["hold", "landing", "level-up", "spawn"]


class ShiftEvent(TypedDict):
    """The piece moved sideways."""

    type: Literal["shift"]
    direction: Literal["left", "right"]


class TurnEvent(TypedDict):
    """The piece turned. `kick` is the test that fitted, from 0."""

    type: Literal["turn"]
    kick: int
    spin: Spin


class RefusalEvent(TypedDict):
    """A press did nothing, such as a turn without room."""

    type: Literal["refusal"]
    button: Button


class HardDropEvent(TypedDict):
    """`start` is the piece before it dropped."""

    type: Literal["hard-drop"]
    start: Piece


class RowsEvent(TypedDict):
    """The piece fell by so many rows, or so many of garbage entered."""

    type: Literal["fall", "garbage"]
    rows: int


class LockEvent(TypedDict):
    """`destroyed` has the cells that a bomb took."""

    type: Literal["lock"]
    piece: Piece
    spin: Spin
    destroyed: list[list[int]]


class ClearEvent(TypedDict):
    """Full rows, or a spin without any."""

    type: Literal["clear"]
    rows: list[int]
    blocks: list[list[int]]  # x, y and the tile, for the lowest five rows.
    label: str  # What to announce, with a line for each bonus.
    points: int
    combo: int
    back_to_back: bool
    perfect: bool


class AttackEvent(TypedDict):
    """`sent` is what is left after cancelling waiting garbage. A match sends it on."""

    type: Literal["attack"]
    rows: int
    sent: int


class CollapseEvent(TypedDict):
    """Cleared rows left the well, so that those above fell."""

    type: Literal["collapse"]
    rows: list[int]


class GameOverEvent(TypedDict):
    """With `lines-cleared` and `time-up` the goal is met. A mode may let the game go on."""

    type: Literal["game-over"]
    reason: GameOver


GameEvent = (
    PlainEvent
    | ShiftEvent
    | TurnEvent
    | RefusalEvent
    | HardDropEvent
    | RowsEvent
    | LockEvent
    | ClearEvent
    | AttackEvent
    | CollapseEvent
    | GameOverEvent
)


class CellEdit(TypedDict):
    """The tile is 0 for an empty cell, one more than a kind, or 63 for garbage."""

    name: Literal["cell"]
    x: int
    y: int
    tile: int


class FieldEdit(TypedDict):
    """Replaces every cell with those of a text board or a fumen."""

    name: Literal["field"]
    board: str


class PlainEdit(TypedDict):
    """Scores and removes the full rows, or goes on after the end with the next piece."""

    name: Literal["clear-rows", "resume"]


class GarbageEdit(TypedDict):
    """The rows enter at once, or wait as an attack does."""

    name: Literal["raise-garbage", "queue-garbage"]
    rows: int
    hole: int


class LevelEdit(TypedDict):
    """Sets the level."""

    name: Literal["level"]
    level: int


class HoldEdit(TypedDict):
    """Fills or empties hold."""

    name: Literal["hold"]
    kind: int | None


class StreakEdit(TypedDict):
    """Sets the combo and back-to-back."""

    name: Literal["streak"]
    streak: Streak


class ScoreEdit(TypedDict):
    """Adds points."""

    name: Literal["add-score"]
    points: int


class EndEdit(TypedDict):
    """Ends the game."""

    name: Literal["end"]
    reason: GameOver


class PieceEdit(TypedDict):
    """Replaces the piece in play, or goes on after the end with this one."""

    name: Literal["piece", "resume-with"]
    kind: int


class QueueEdit(TypedDict):
    """Replaces the previews."""

    name: Literal["queue"]
    kinds: list[int]


class HandlingEdit(TypedDict):
    """Gives the player a handling."""

    name: Literal["handling"]
    handling: Handling


class PlayEdit(TypedDict):
    """Makes a whole move."""

    name: Literal["play"]
    placement: Placement


class CommandEdit(TypedDict):
    """A key of the mode's own, from 0 to 255."""

    name: Literal["command"]
    number: int


GameEdit = (
    CellEdit
    | FieldEdit
    | PlainEdit
    | GarbageEdit
    | LevelEdit
    | HoldEdit
    | StreakEdit
    | ScoreEdit
    | EndEdit
    | PieceEdit
    | QueueEdit
    | HandlingEdit
    | PlayEdit
    | CommandEdit
)
