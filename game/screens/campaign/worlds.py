"""From the campaign or a folder to its list of levels, and from there into each."""

from functools import partial
from pathlib import Path

from game.files.campaign import World, campaign, pack_world
from game.files.loading import Reading
from game.maze.faults import InputError
from game.screens.campaign.level_select import LevelSelect
from game.screens.loading import after
from game.screens.opening import show_outcome
from game.screens.problem import Problem
from game.screens.screen import Context, Destination, Screen
from game.screens.stage import Stage


def open_folder(context: Context, folder: Path, beneath: Screen) -> Destination:
    try:
        return open_pack(context, read_pack(folder), beneath.home)
    except InputError as error:
        return Problem(context, beneath, error)


def read_pack(folder: Path) -> World:
    world = pack_world(folder)
    if not world.entries:
        raise InputError(
            "this folder holds no maze files; put some in it, or name another", source=str(folder)
        )
    return world


def open_pack(context: Context, world: World, home: Screen) -> Destination:
    return LevelSelect(context, [world], home, _open_entry).play_first_good()


def world_map(context: Context, home: Screen) -> LevelSelect:
    return LevelSelect(context, campaign(), home, _open_entry, with_my_levels=True)


def _open_entry(select: LevelSelect, world: World, index: int) -> Destination:
    entry = world.entries[index]

    def staging(reading: Reading) -> Stage:
        onward = partial(select.play_after, world, index) if select.has_more_after(world, index) else None
        return Stage(reading.level, select, entry.label, world.number, reading.summary, entry.path, onward)

    show = partial(show_outcome, select.context, select, staging)
    return after(select.context, select, f"Reading {entry.path.name}", lambda: entry.current().outcome, show)
