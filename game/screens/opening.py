"""From a file or pasted text to the screen that plays it, or that says why not."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.files.folder_or_zip import is_folder
from game.files.loading import AS_IT_LOOKS, Choices, Doubt, Reading, SheetError, read_file, read_text
from game.files.readers.sheet import Sheet
from game.maze.faults import InputError, attempt
from game.maze.words import tr, tr_later
from game.screens.campaign.playing import Playing
from game.screens.destinations import ToEditor, ToFolder
from game.screens.loading import after
from game.screens.problem import Problem
from game.screens.screen import Context, Destination, Screen
from game.screens.stage import Stage

Outcome = Reading | InputError
Staging = Callable[[Reading], Stage]

GARBLED = tr_later("This file's encoding is unclear, so its title is not shown. Save it as UTF-8.")


def open_path(context: Context, path: Path, beneath: Screen) -> Destination:
    if is_folder(path):
        return ToFolder(path, beneath)
    doing = tr("Reading {name}", name=path.name)
    return _read(context, beneath, doing, partial(read_file, path), _staging(beneath.home, path))


def open_text(context: Context, text: str, beneath: Screen) -> Destination:
    if not text.strip():
        context.notices.append(tr("The clipboard holds no text. Copy a maze, then paste it here."))
        return beneath
    read = partial(read_text, text, tr("Pasted maze"))
    return _read(context, beneath, tr("Reading the clipboard"), read, _staging(beneath.home))


def open_outcome(
    context: Context, outcome: Outcome, home: Screen, path: Path | None, choices: Choices
) -> Destination:
    return show_outcome(context, home, _staging(home, path), outcome, choices)


def _staging(home: Screen, path: Path | None = None) -> Staging:
    return lambda reading: Stage(
        reading.level, home, reading=None if reading.is_level_file else reading, path=path
    )


def _read(
    context: Context, beneath: Screen, doing: str, read: Callable[[], Reading], staging: Staging
) -> Destination:
    show = partial(show_outcome, context, beneath, staging)
    return after(context, beneath, doing, partial(attempt, read), show)


def show_outcome(
    context: Context, beneath: Screen, staging: Staging, outcome: Outcome, choices: Choices = AS_IT_LOOKS
) -> Destination:
    def staged(reading: Reading, chosen: Choices) -> Stage:
        stage = staging(reading)
        stage = replace(stage, edit=lambda over: ToEditor(over, stage.level, stage.path, chosen))
        if path := stage.path:
            stage = replace(stage, reload=lambda: staged(read_file(path, chosen), chosen))
        if not reading.is_level_file:
            stage = replace(stage, reread=partial(importing, reading.sheet, chosen))
        return stage

    def importing(sheet: Sheet, chosen: Choices, over: Screen) -> Destination:
        from game.screens.importing import Importing  # Most launches never need it.

        return Importing(context, sheet, chosen, over, play)

    def play(reading: Reading, chosen: Choices) -> Destination:
        if reading.sheet.is_garbled:
            context.notices.append(tr(GARBLED))
        return Playing(context, staged(reading, chosen))

    if isinstance(outcome, Doubt):
        return importing(outcome.sheet, choices, beneath)
    if isinstance(outcome, SheetError):
        return Problem(context, beneath, outcome, partial(importing, outcome.sheet, choices, beneath))
    return Problem(context, beneath, outcome) if isinstance(outcome, InputError) else play(outcome, choices)
