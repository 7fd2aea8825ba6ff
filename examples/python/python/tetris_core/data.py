"""The types of plain data. Times are in milliseconds, and row 0 is at the bottom."""

from typing import Literal, NewType, TypedDict

from typing_extensions import NotRequired

Input = NewType("Input", int)
Spin = Literal["none", "mini", "full"]
Style = Literal["attack", "survival", "score"]
Button = (
    Literal["left", "right", "soft-drop", "sonic-drop", "hard-drop"]
    | Literal["clockwise", "counter-clockwise", "half-turn", "hold"]
)


class Kind(TypedDict):
    cells: list[list[int]]
    width: int
    height: int
    blast: int | None


class Piece(TypedDict):
    kind: int
    orientation: Literal["north", "east", "south", "west"]
    x: int
    y: int
    cells: list[list[int]]


class Placement(TypedDict):
    hold: bool
    piece: Piece
    spin: Spin


class Line(TypedDict):
    value: int  # More is better. A row of attack is worth about 400.
    moves: list[Placement]


class PerfectClear(TypedDict):
    result: Literal["found", "impossible", "out-of-nodes"]
    moves: list[Placement]


class Share(TypedDict):
    solved: int
    undecided: int  # Queues for which the search gave up.
    total: int


class Press(TypedDict):
    button: Button | None  # Without one, the piece falls a row by itself.
    to_wall: bool


class Finesse(TypedDict):
    presses: int  # Of left, right and the turns. A key that is held counts once.
    faults: int
    best: list[Press]


class MoveReview(TypedDict):
    number: int  # Which piece it is, from 1.
    step: int  # Where a `Playback` shows it coming in.
    played: Placement
    loss: int  # How much worse that is than the better line.
    better: Line | None
    missed_perfect_clear: list[Placement] | None
    finesse: Finesse | None


class Handling(TypedDict):
    das: float
    arr: float
    sdf: int | str
    das_cut: float
    misdrop_guard: float


class Edit(TypedDict):
    name: str
    handling: Handling | None


class Progress(TypedDict):
    label: str
    count: int
    goal: int | None
    next_in: float | None


class Stats(TypedDict):
    pieces: list[int]  # By kind.
    clears: list[int]  # Singles first.
    spins: int
    perfect_clears: int
    longest_combo: int
    attack: int


class Standing(TypedDict):
    target: int  # The seat that its attacks go to.
    sent: int  # Rows of garbage, after cancelling.
    received: int
    last_attacker: int | None
    knock_outs: int
    knocked_out_by: int | None
    has_forfeited: bool
    place: int | None  # From 1, once it is out or the match is over.


class FumenPage(TypedDict):
    board: str
    piece: NotRequired[Piece | None]
    comment: NotRequired[str]
