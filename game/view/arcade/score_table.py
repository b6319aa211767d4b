"""A table of high scores."""

from pygame import FRect

from game.files.saved.scores import PLACES, Table
from game.maze.words import tr
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.text import Face
from game.view.theme import mix


def draw_table(
    canvas: Canvas, rect: FRect, title: str, table: Table, note: str = "", lit: int | None = None
) -> None:
    palette, room = canvas.palette, widgets.panel(canvas, rect, title, note)
    pitch = room.h / PLACES
    for place in range(PLACES):
        row = FRect(room.x - 8, room.y + place * pitch, room.w + 16, pitch - 3)
        stripe = None if place % 2 else mix(palette.panel, palette.background, 0.5)
        widgets.plate(canvas, row, stripe, place == lit, radius=8)
        canvas.text(str(place + 1), colour=palette.dim, midright=(row.x + 30, row.centery))
        if place >= len(table):
            canvas.text("···", theme.HEADING, palette.dim, Face.MONO, midleft=(row.x + 44, row.centery))
            continue
        entry = table[place]
        colour = palette.thread if place == lit or (lit is None and place == 0) else palette.text
        canvas.text(entry.initials, theme.HEADING, colour, Face.MONO, 60, midleft=(row.x + 44, row.centery))
        canvas.text(
            tr("maze {number}", number=entry.maze),
            theme.SMALL,
            palette.dim,
            width=64,
            midleft=(row.x + 104, row.centery),
        )
        points = f"{entry.points:,}"
        canvas.text(points, theme.HEADING, colour, width=row.w - 180, midright=(row.right - 12, row.centery))
