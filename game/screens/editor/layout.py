"""What the editor shows, handed to the panels that draw it."""

from game.maze.words import tr
from game.play.editor.tools import SINGLES, Tool
from game.screens.editor import palette
from game.screens.editor.commands import Command
from game.screens.editor.feedback import Feedback
from game.screens.editor.painter import Painter
from game.screens.inputs import ARROWS, Action
from game.screens.screen import Screen
from game.view import widgets
from game.view.canvas import Canvas
from game.view.editor import panels
from game.view.editor.panels import Button
from game.view.widgets import Hint

TOP_ROW = (Command.UNDO, Command.REDO, Command.SAVE, Command.COPY, Command.ROBOT, Command.PLAY)
FOOT = (Command.DETAILS, Command.RULES, Command.RESIZE, Command.GENERATE, Command.OPEN)


def draw_editor(canvas: Canvas, editor: Screen, painter: Painter, feedback: Feedback) -> None:
    places = panels.Places.of(canvas)
    painter.view.draw(canvas, places.grid, feedback.survey, feedback.findings)
    if painter.shows_cursor:
        painter.view.draw_cursor(canvas, places.grid, painter.cursor, painter.ghost)
    if not painter.stroke:
        painter.view.draw_minimap(canvas, places.grid, painter.cursor)
    top, foot = ([_button(command, editor, painter) for command in row] for row in (TOP_ROW, FOOT))
    tools, tiles = ([_swatch(each, painter) for each in row] for row in (palette.TOOLS, palette.TILES))
    is_saved = painter.history.is_saved
    badge, colour = (
        (tr("EDITOR"), canvas.palette.robot) if is_saved else (tr("UNSAVED"), canvas.palette.thread)
    )
    widgets.header(canvas, painter.draft.shown_name, panels.draw_top_buttons(canvas, top), badge, colour)
    panels.draw_sidebar(canvas, places.sidebar, tools, tiles, foot)
    advice = _advice(canvas, painter)
    panels.draw_status(canvas, places.status, feedback.survey, advice, painter.cursor, Command.FLAW)
    widgets.hint_bar(canvas, _hints(editor, painter))


def _button(command: Command, editor: Screen, painter: Painter) -> Button:
    steps = {Command.UNDO: painter.history.undos, Command.REDO: painter.history.redos}.get(command)
    key = command.key_label(editor.context.controls)
    return Button(tr(command.label), key, command, is_chosen=command is Command.PLAY, is_enabled=steps != [])


def _swatch(swatch: palette.Swatch, painter: Painter) -> Button:
    return Button(
        tr(swatch.label), swatch.key, swatch, swatch.thing, swatch.thing in (painter.tool, painter.tile)
    )


def _advice(canvas: Canvas, painter: Painter) -> str:
    if isinstance(canvas.hovered, Command | palette.Swatch) and canvas.hovered.about:
        return tr(canvas.hovered.about)
    is_placing = painter.tile in SINGLES and painter.tool not in (Tool.ERASE, Tool.PAN)
    return tr(
        palette.swatch_of(painter.tile if is_placing or painter.tool is Tool.PENCIL else painter.tool).about
    )


def _hints(editor: Screen, painter: Painter) -> list[Hint]:
    hint = editor.hint
    if painter.stroke and painter.stroke.is_shape:
        return [
            hint(tr("stretch"), *ARROWS),
            hint(tr("finish"), Action.PAUSE),
            hint(tr("cancel"), Action.BACK),
        ]
    return [
        hint(tr("move"), *ARROWS),
        hint(tr("paint"), Action.PAUSE)._replace(tag=None),
        Hint("" if editor.context.controls.is_pad_in_use else "Del", tr("erase")),
        hint(tr("next tile"), Action.SWITCH),
        hint(tr("zoom"), Action.ZOOM_IN, Action.ZOOM_OUT),
        *([] if painter.view.camera.shows_all else [hint(tr("see all"), Action.FIRST)]),
        Hint(Command.KEYS.key_label(editor.context.controls), tr("all keys"), Command.KEYS),
        hint(tr("leave"), Action.BACK),
    ]
