"""Choosing one of My Levels to edit, finished or not."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.files.folders import my_levels
from game.files.packs import pack_files
from game.maze.faults import InputError
from game.maze.words import tr, tr_later
from game.screens.dialog import Dialog
from game.screens.menu import Item
from game.screens.problem import Problem
from game.screens.screen import Destination, Screen

PER_PAGE = 6


def open_dialog(
    editor: Screen, begin: Callable[[], Destination], choose: Callable[[Path], Destination], page: int = 0
) -> Destination:
    try:
        paths = pack_files(my_levels()) if my_levels().is_dir() else []
    except InputError as error:
        return Problem(editor.context, editor, error)
    items = [Item(tr_later("A new, empty room"), begin)]
    items += [
        Item(partial(str, path.name), partial(choose, path)) for path in paths[page * PER_PAGE :][:PER_PAGE]
    ]
    if (pages := -(-len(paths) // PER_PAGE)) > 1:
        items.append(
            Item(
                partial(tr, tr_later("More… ({page} of {pages})"), page=page + 1, pages=pages),
                partial(open_dialog, editor, begin, choose, (page + 1) % pages),
            )
        )
    message = tr("You can also drop a maze file on the editor, or paste a maze.")
    dialog = Dialog(editor.context, editor, tr("New or open"), message, items)
    dialog.menu.selected = len(items) - 1 if page else 0
    return dialog
