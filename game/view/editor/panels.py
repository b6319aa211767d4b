"""What surrounds the draft: buttons, the palette, and the line that says how the level stands."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.maze.grid import Cell
from game.maze.words import sized, tr
from game.play.editor.survey import Survey
from game.play.editor.tools import Tool
from game.view import theme, widgets
from game.view.canvas import Canvas
from game.view.editor import icons
from game.view.editor.draft_view import GRID
from game.view.text import Face
from game.view.theme import Colour, mix

STATUS_HEIGHT = 46
BUTTON_HEIGHT = 38
TILES_PER_ROW = 5
INSET = 8
SEAM = 3
LABEL, KEY = 14, 12  # Sizes of text.


class Button(NamedTuple):
    label: str
    key: str
    tag: object
    picture: Tool | int | None = None  # A tool or a tile.
    is_chosen: bool = False
    is_enabled: bool = True


class Places(NamedTuple):
    grid: FRect
    status: FRect
    sidebar: FRect

    @staticmethod
    def of(canvas: Canvas) -> "Places":
        body = widgets.body(canvas)
        sidebar = FRect(body.right - theme.SIDEBAR_WIDTH, body.y, theme.SIDEBAR_WIDTH, body.h)
        width = sidebar.x - theme.GAP - body.x
        status = FRect(body.x, body.bottom - STATUS_HEIGHT, width, STATUS_HEIGHT)
        return Places(FRect(body.x, body.y, width, status.y - INSET - body.y), status, sidebar)


def draw_top_buttons(canvas: Canvas, buttons: Sequence[Button]) -> float:
    """Returns how far left they reach."""
    x = canvas.rect.w - theme.MARGIN
    for button in reversed(buttons):
        width = canvas.text_width(button.label) + canvas.text_width(button.key, KEY, Face.MONO) + 34
        _draw_button(canvas, FRect(x - width, 16, width, BUTTON_HEIGHT), button)
        x -= width + INSET
    return x - INSET


def draw_sidebar(
    canvas: Canvas, rect: FRect, tools: Sequence[Button], tiles: Sequence[Button], commands: Sequence[Button]
) -> None:
    lit = [button for button in (*tools, *tiles, *commands) if button.tag == canvas.hovered]
    look = (*tools, *tiles, *commands, *lit)
    canvas.remembered(rect, look, lambda: _draw_sidebar(canvas, rect, tools, tiles, commands))


def _draw_sidebar(
    canvas: Canvas, rect: FRect, tools: Sequence[Button], tiles: Sequence[Button], commands: Sequence[Button]
) -> None:
    tool_box = FRect(rect.x, rect.y, rect.w, 80)
    canvas.box(tool_box, canvas.palette.panel)
    inside = tool_box.inflate(-2 * INSET, -2 * INSET)
    widths = [max(38, canvas.text_width(tool.label, LABEL)) + 12 for tool in tools]
    x = inside.x
    for tool, width in zip(tools, widths, strict=True):
        place = FRect(x, inside.y, width * (inside.w + SEAM) / sum(widths) - SEAM, inside.h)
        _draw_swatch(canvas, place, tool)
        x = place.right + SEAM
    foot = FRect(0, 0, rect.w, 2 * BUTTON_HEIGHT + INSET).move_to(bottomleft=rect.bottomleft)
    rows_of_foot = widgets.grid(foot, 2, 1, INSET)
    places = widgets.columns(rows_of_foot[0], len(commands) - 2, INSET) + widgets.columns(
        rows_of_foot[1], 2, INSET
    )
    for command, place in zip(commands, places, strict=True):
        _draw_button(canvas, place, command)
    tile_box = FRect(rect.x, tool_box.bottom + INSET, rect.w, foot.y - tool_box.bottom - 2 * INSET)
    canvas.box(tile_box, canvas.palette.panel)
    rows = -(-len(tiles) // TILES_PER_ROW)
    places = widgets.grid(tile_box.inflate(-2 * INSET, -2 * INSET), rows, TILES_PER_ROW, SEAM)
    for tile, place in zip(tiles, places, strict=False):
        _draw_swatch(canvas, place, tile)


def _draw_face(canvas: Canvas, rect: FRect, button: Button, fill: Colour) -> None:
    is_hovered = button.is_enabled and canvas.hovered == button.tag
    widgets.plate(canvas, rect, canvas.palette.raised if is_hovered else fill, button.is_chosen, is_hovered)
    canvas.hotspot(rect, button.tag)


def _draw_button(canvas: Canvas, rect: FRect, button: Button) -> None:
    palette = canvas.palette
    _draw_face(canvas, rect, button, palette.raised if button.is_enabled else palette.panel)
    colour = palette.thread if button.is_chosen else palette.text if button.is_enabled else palette.dim
    key = canvas.text(button.key, KEY, palette.dim, Face.MONO, midright=(rect.right - 12, rect.centery + 1))
    canvas.text(button.label, colour=colour, width=key.x - rect.x - 16, midleft=(rect.x + 12, rect.centery))


def _draw_swatch(canvas: Canvas, rect: FRect, button: Button) -> None:
    palette, picture = canvas.palette, button.picture
    _draw_face(canvas, rect, button, mix(palette.panel, palette.raised, 0.4))
    side = min(38, rect.h - 34)
    middle, size = (rect.centerx, rect.centery - 6), canvas.pixels(side)
    if isinstance(picture, Tool):
        colour = palette.thread if button.is_chosen else palette.text
        canvas.place(
            icons.tool_icon(picture, round(0.85 * size), colour), center=(middle[0] + 1, middle[1] + 2)
        )
    elif picture is not None:
        if picture in icons.PATROL_TURNS:
            canvas.place(icons.patrol_arrows(picture, round(1.15 * size), palette), center=middle)
            size = round(0.8 * size)
        canvas.place(icons.tile_icon(picture, size, palette), center=middle)
    colour = palette.thread if button.is_chosen else palette.text
    canvas.text(
        button.label, LABEL, colour, width=rect.w - 2, center=(rect.centerx, middle[1] + side / 2 + 11)
    )
    canvas.text(button.key, KEY, palette.dim, Face.MONO, topleft=(rect.x + 5, rect.y + 2))


def draw_status(canvas: Canvas, rect: FRect, survey: Survey, advice: str, cursor: Cell, tag: object) -> None:
    """The first flaw takes the place of the advice, and clicking it sends the tag."""
    palette, draft = canvas.palette, survey.draft
    canvas.box(rect, palette.panel)
    left = widgets.pill(canvas, *_verdict(canvas, survey), midleft=(rect.x + 9, rect.centery)).right
    where = " · ".join(
        [str(cursor), sized(draft.rows, draft.cols), *([tr("dark")] if draft.details.dark else [])]
    )
    right = canvas.text(where, LABEL, palette.dim, midright=(rect.right - 14, rect.centery)).left
    colour = palette.dim
    if (flaws := survey.faults + survey.warnings) and canvas.hovered in (None, tag, GRID):
        advice, colour = flaws[0].in_editor + f" (+{len(flaws) - 1})" * (len(flaws) > 1), palette.dead_end
        canvas.hotspot(rect, tag)
    room = right - left - 2 * theme.GAP
    canvas.paragraph(
        advice, room, theme.SMALL + 1, colour, rect.h - 4, midleft=(left + theme.GAP, rect.centery)
    )


def _verdict(canvas: Canvas, survey: Survey) -> tuple[str, Colour]:
    palette, fewest, par = canvas.palette, survey.fewest_moves, survey.draft.details.par
    if survey.faults:
        return tr("Not ready"), palette.dead_end
    if survey.gave_up or (fewest is not None and not survey.done):
        return (tr("Too hard to check"), palette.dim) if fewest is None else (tr("Solvable"), palette.goal)
    if fewest is None:
        return (tr("No path"), palette.dead_end) if survey.done else (tr("Checking…"), palette.dim)
    if par in (None, fewest):
        return tr("Solvable · par {par:,}", par=fewest), palette.goal
    return tr("Solvable · par {par:,} · fewest {fewest:,}", par=par, fewest=fewest), palette.goal
