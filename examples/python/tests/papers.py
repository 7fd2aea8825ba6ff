"""The features of the papers, cell by cell as they are defined there. Row 0 is at the bottom."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray


def measure(board: NDArray[Any], well_height: int) -> dict[str, int]:
    columns: list[list[int]] = board.T.tolist()
    heights = [max((y + 1 for y, cell in enumerate(it) if cell), default=0) for it in columns]
    rows = [[1, *row, 1] for row in board[: max(well_height, *heights)].tolist()]
    cells = [(x, y) for x in range(len(columns)) for y in range(len(rows))]
    holes = [(x, y) for x, y in cells if not columns[x][y] and y < heights[x]]
    in_wells = [(x, y) for x, y in cells if rows[y][x : x + 3] == [1, 0, 1]]
    steps = [left - right for left, right in pairwise(heights)]
    return {
        "height": max(heights),
        "holes": len(holes),
        "rows_with_holes": len({y for _, y in holes}),
        "covered_cells": sum(columns[x][y] and 0 in columns[x][:y] for x, y in cells),
        "row_transitions": sum(map(transitions, rows)),
        "column_transitions": sum(transitions([1, *column, 0]) for column in columns),
        "wells": sum([*columns[x][y::-1], 1].index(1) for x, y in in_wells),
        "bumpiness": sum(map(abs, steps)),
        "diversity": len(set(steps) & {-2, -1, 0, 1, 2}),
    }


def transitions(cells: list[int]) -> int:
    return sum(one != other for one, other in pairwise(cells))


def blocks_of(picture: str, shape: tuple[int, ...]) -> NDArray[np.uint8]:
    """A text board as an array of this shape."""
    blocks = np.zeros(shape, np.uint8)
    for y, row in enumerate(picture.split()[::-1][: shape[0]]):
        blocks[y] = [cell != "." for cell in row]
    return blocks
