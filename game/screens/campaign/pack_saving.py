"""Saving My Levels, or a folder that is being played, as a zip pack."""

from functools import partial
from os.path import lexists
from pathlib import Path

from game.files.atomic import write_atomically
from game.files.campaign import World
from game.files.desktop import real_place, show_folder
from game.files.zipping import pack_zip, saved_pack_path, unused_beside
from game.maze.faults import InputError, attempt
from game.maze.words import tr, tr_later, trn
from game.screens.dialog import Dialog
from game.screens.loading import after, in_background
from game.screens.menu import Item
from game.screens.screen import Destination, Screen


def save_pack(screen: Screen, world: World) -> Destination:
    """Only the zipping is in the background, so that cancelling it writes nothing."""
    mazes = [entry.path for entry in world.entries]
    return after(
        screen.context,
        screen,
        tr("Zipping {name}", name=world.name),
        partial(attempt, partial(pack_zip, mazes)),
        partial(_place, screen, world),
    )


def _place(screen: Screen, world: World, data: bytes | InputError) -> Destination:
    if isinstance(data, InputError):
        return _refuse(screen, tr("{name}: {why}.", name=Path(data.source).name, why=data.faults[0].message))
    path, write = saved_pack_path(world.name), partial(_write, screen, len(world.entries), data)
    if not lexists(path):
        return write(path)
    items = [
        Item(tr_later("Keep both"), lambda: write(unused_beside(path))),
        Item(tr_later("Replace it"), partial(write, path)),
        Item(tr_later("Cancel"), lambda: screen),
    ]
    message = tr("{name} has been saved before, in {folder}.", name=path.name, folder=real_place(path.parent))
    return Dialog(screen.context, screen, tr("That zip already exists"), message, items)


def _write(screen: Screen, mazes: int, data: bytes, path: Path) -> Destination:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    except OSError as error:
        return _refuse(screen, tr("{path} cannot be written: {why}.", path=path, why=error.strerror))

    def show() -> Destination:
        in_background(partial(show_folder, real_place(path.parent)))
        return screen

    screen.context.speaker.play("right")
    message = trn(
        "{n:,} level is in {path}. Whoever gets that file can drop it on the game's window.",
        "{n:,} levels are in {path}. Whoever gets that file can drop it on the game's window.",
        mazes,
        path=real_place(path),
    )
    items = [Item(tr_later("Done"), lambda: screen), Item(tr_later("Open its folder"), show)]
    return Dialog(screen.context, screen, tr("Saved as a zip"), message, items)


def _refuse(screen: Screen, why: str) -> Destination:
    screen.context.speaker.play("wrong")
    return Dialog(screen.context, screen, tr("Not saved"), why, [Item(tr_later("Back"), lambda: screen)])
