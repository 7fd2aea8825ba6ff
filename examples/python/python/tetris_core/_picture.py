"""A game as a picture."""

import numpy as np
from numpy.typing import NDArray

from ._native import Playthrough

_COLOURS = np.frombuffer(bytes.fromhex("2cc9e8 4a78f5 fb923c f7cf3b 4fd16b ac6bf5 f4566a"), "3u1")
_CELL = 12


def _colours(play: Playthrough) -> NDArray[np.uint8]:
    """Of each cell, from the top row down. Garbage is grey, and the ghost is faint."""
    tiles = play.well()[::-1, :, None]
    colours = np.where(tiles & 63 == 63, 128, _COLOURS[((tiles[..., 0] & 63) + 6) % 7])
    colours = np.where(tiles == 0, 16, np.where(tiles >> 6 == 3, colours // 3, colours))
    return colours.astype(np.uint8)


def paint(play: Playthrough) -> NDArray[np.uint8]:
    """The well as pixels."""
    return _colours(play).repeat(_CELL, axis=0).repeat(_CELL, axis=1)


def svg(play: Playthrough) -> str:
    """The well for a notebook."""
    colours = _colours(play)
    rows, columns, _ = colours.shape
    cells = [
        f'<rect x="{x}" y="{y}" width="1" height="1" fill="#{colours[y, x].tobytes().hex()}"/>'
        for y in range(rows)
        for x in range(columns)
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {columns} {rows}" '
        f'width="{columns * _CELL}" height="{rows * _CELL}" shape-rendering="crispEdges">'
        f"{''.join(cells)}</svg>"
    )
