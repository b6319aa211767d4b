"""What the editor shows, handed to the panels that draw it."""

from game.play.editor.tools import SINGLES, Tool
from game.screens.editor import palette
from game.screens.editor.commands import Command
from game.screens.editor.easel import Easel
from game.screens.editor.feedback import Feedback
from game.screens.inputs import ARROWS, Action
from game.screens.screen import Screen
from game.view import widgets
from game.view.canvas import Canvas
from game.view.editor import panels
from game.view.editor.panels import Button
from game.view.widgets import Hint

TOP_ROW = (Command.UNDO, Command.REDO, Command.SAVE, Command.COPY, Command.ROBOT, Command.PLAY)
FOOT = (Command.DETAILS, Command.RESIZE, Command.GENERATE, Command.OPEN)


def draw_editor(canvas: Canvas, editor: Screen, easel: Easel, feedback: Feedback) -> None:
    layout = panels.Layout.of(canvas)
    easel.view.draw(canvas, layout.grid, feedback.survey, feedback.findings)
    if easel.shows_cursor:
        easel.view.draw_cursor(canvas, layout.grid, easel.cursor, easel.ghost)
    if not easel.stroke:
        easel.view.draw_minimap(canvas, layout.grid, easel.cursor)
    top, foot = ([_button(command, editor, easel) for command in row] for row in (TOP_ROW, FOOT))
    tools, tiles = ([_swatch(each, easel) for each in row] for row in (palette.TOOLS, palette.TILES))
    is_saved = easel.history.is_saved
    badge, colour = ("EDITOR", canvas.palette.robot) if is_saved else ("UNSAVED", canvas.palette.thread)
    widgets.header(canvas, easel.draft.name, panels.draw_top_buttons(canvas, top), badge, colour)
    panels.draw_sidebar(canvas, layout.sidebar, tools, tiles, foot)
    advice = _advice(canvas, easel)
    panels.draw_status(canvas, layout.status, feedback.survey, advice, easel.cursor, Command.FLAW)
    widgets.hint_bar(canvas, _hints(editor, easel))


def _button(command: Command, editor: Screen, easel: Easel) -> Button:
    steps = {Command.UNDO: easel.history.undos, Command.REDO: easel.history.redos}.get(command)
    key = command.key_label(editor.context.controls)
    return Button(command.label, key, command, is_chosen=command is Command.PLAY, is_enabled=steps != [])


def _swatch(swatch: palette.Swatch, easel: Easel) -> Button:
    return Button(swatch.label, swatch.key, swatch, swatch.thing, swatch.thing in (easel.tool, easel.tile))


def _advice(canvas: Canvas, easel: Easel) -> str:
    if isinstance(canvas.hovered, Command | palette.Swatch) and canvas.hovered.about:
        return canvas.hovered.about
    is_placing = easel.tile in SINGLES and easel.tool not in (Tool.ERASE, Tool.PAN)
    return palette.swatch_of(easel.tile if is_placing or easel.tool is Tool.PENCIL else easel.tool).about


def _hints(editor: Screen, easel: Easel) -> list[Hint]:
    hint = editor.hint
    if easel.stroke and easel.stroke.is_shape:
        return [hint("stretch", *ARROWS), hint("finish", Action.PAUSE), hint("cancel", Action.BACK)]
    return [
        hint("move", *ARROWS),
        hint("paint", Action.PAUSE)._replace(tag=None),
        Hint("" if editor.context.controls.is_pad_in_use else "Del", "erase"),
        hint("next tile", Action.SWITCH),
        hint("zoom", Action.ZOOM_IN, Action.ZOOM_OUT),
        *([] if easel.view.camera.shows_all else [hint("see all", Action.FIRST)]),
        Hint(Command.KEYS.key_label(editor.context.controls), "all keys", Command.KEYS),
        hint("leave", Action.BACK),
    ]
