"""The thread: a stack, a path or a search tree laid through the maze."""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.maze.board import Board, Keys, State, States
from game.view.canvas import Canvas
from game.view.maze import dots, pipes
from game.view.maze.camera import Camera, Patch, Position
from game.view.theme import Colour

WEIGHT = 0.15  # In cells.
MOST_DISTANT_DOTS = 20_000
LANE = 0.25  # Each key moves the thread over by this much, so that it shows beside itself on old ground.


def draw_path(
    canvas: Canvas, camera: Camera, board: Board, path: States, colour: Colour | None = None, lane: float = 0
) -> None:
    """With no colour the thread is golden, and takes another colour and lane with each key that is found."""
    patch = camera.patch
    if camera.is_detailed:
        places = path % board.area if len(board.layers) > 1 else path
        near = (places >= patch.top * board.width) & (places < (patch.bottom + 2) * board.width)
        moves = np.flatnonzero(near[:-1] | near[1:])
        draw_links(
            canvas, camera, board, path[moves], path[moves + 1], colour, WEIGHT * (0.6 if lane else 1), lane
        )
        return
    dots.draw_masks(
        canvas.surface, camera, *distant_path(board, path, colour or canvas.palette.thread, patch)
    )


def distant_path(board: Board, path: States, colour: Colour, patch: Patch) -> list[dots.Layer]:
    mask = np.zeros(patch.shape, bool)
    cells = board.cells(path[:: max(patch.stride, len(path) // MOST_DISTANT_DOTS)])
    mask[patch.places(cells[patch.holds(cells)])] = True
    return [(mask, colour)]


def draw_links(
    canvas: Canvas,
    camera: Camera,
    board: Board,
    origins: States,
    ends: States,
    colour: Colour | None = None,
    weight: float = WEIGHT,
    lane: float = 0,
) -> None:
    """Draw the move from each origin to its end."""
    size, patch = int(camera.cell), camera.patch
    layers = origins // board.area
    glow = canvas.palette.glow if weight >= WEIGHT else 0
    for keys in np.flatnonzero(np.bincount(layers)).tolist():
        links = _links(board, camera, origins[layers == keys], ends[layers == keys])
        shade, shift = colour or _colour(canvas, keys), _shift(camera, 0 if colour else keys, lane)
        corner = (camera.origin[0] + patch.left * size + shift, camera.origin[1] + patch.top * size + shift)
        tiles = {
            code: pipes.thread_tile(size, code, shade, weight, glow)
            for code in set(links[links > 0].tolist())
        }
        places = (np.argwhere(links)[:, ::-1] * size + corner).tolist()
        canvas.surface.fblits(zip(map(tiles.__getitem__, links[links > 0].tolist()), places, strict=True))


def draw_tip(canvas: Canvas, camera: Camera, board: Board, origin: State, tip: Position) -> None:
    """The end of the thread, paid out from a state as far as whoever holds it."""
    anchor, keys = board.cell(origin), board.keys(origin)
    if camera.is_detailed and (anchor.row == tip[0] or anchor.col == tip[1]):
        width = pipes.thread_width(int(camera.cell), WEIGHT)
        ends = [pygame.FRect(0, 0, width, width).move_to(center=camera.pixel(end)) for end in (anchor, tip)]
        shift = _shift(camera, keys, 0)
        line = pygame.Rect(ends[0].union(ends[1]).move(shift, shift))
        pygame.draw.rect(canvas.surface, _colour(canvas, keys), line, border_radius=width // 2)


def _colour(canvas: Canvas, keys: Keys) -> Colour:
    return canvas.palette.keys[keys.bit_length() - 1] if keys else canvas.palette.thread


def _shift(camera: Camera, keys: Keys, lane: float) -> int:
    return round(((0, 1, -1, 2)[keys.bit_count()] + lane) * LANE * camera.cell)


def _links(board: Board, camera: Camera, origins: States, ends: States) -> NDArray[np.uint8]:
    """For each cell of the camera's patch, a bit for each direction in which the thread leaves it."""
    strides = np.array(board.terrain.strides)
    ways = ((ends - origins)[:, np.newaxis] == strides).argmax(axis=1)
    leaps = ends - origins != strides[ways]
    steps = [  # A slide, or a move onto a key or a portal, as single steps.
        (board.state(cell), way)
        for origin, end in zip(origins[leaps].tolist(), ends[leaps].tolist(), strict=True)
        for way in [board.way_between(origin, end)]
        for cell in board.route(origin, way)[:-1]
    ]
    states, ways = np.concatenate(
        [[origins[~leaps], ways[~leaps]], np.array(steps, int).reshape(-1, 2).T], axis=1
    )
    patch, cells = camera.patch, board.cells(np.concatenate([states, states + strides[ways]]))
    bits = 1 << np.concatenate([ways, (ways + 2) % 4])
    links = np.zeros(patch.shape, np.uint8)
    inside = patch.holds(cells)
    np.bitwise_or.at(links, patch.places(cells[inside]), bits[inside].astype(np.uint8))
    return links
