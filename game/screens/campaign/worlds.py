"""From the campaign or a folder to its list of levels, and from there into each."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.files.campaign import World, campaign, is_finished, lessons_world, medal_count, pack_world
from game.files.loading import Reading
from game.files.worlds import PLAYING_ORDER
from game.maze.faults import InputError
from game.maze.words import tr
from game.play.lesson.stops import STOPS
from game.screens.campaign.celebration import Celebration
from game.screens.campaign.level_select import LevelSelect
from game.screens.campaign.playing import watching
from game.screens.destinations import ToRace
from game.screens.loading import after
from game.screens.opening import Outcome, show_outcome
from game.screens.problem import Problem
from game.screens.screen import Context, Destination, Screen
from game.screens.stage import OpenWorld, Stage


def open_folder(context: Context, folder: Path, beneath: Screen) -> Destination:
    try:
        return open_pack(context, read_pack(folder), beneath.home)
    except InputError as error:
        return Problem(context, beneath, error)


def read_pack(folder: Path) -> World:
    world = pack_world(folder)
    if not world.entries:
        raise InputError(
            tr("this folder holds no maze files; put some in it, or name another"), source=str(folder)
        )
    return world


def open_pack(context: Context, world: World, home: Screen) -> Destination:
    return LevelSelect(context, [world], home, _open_entry).play_first_good()


def open_lessons(context: Context, home: Screen) -> Screen:
    return LevelSelect(context, [lessons_world()], home, _open_entry)


def world_map(context: Context, home: Screen) -> LevelSelect:
    return LevelSelect(context, campaign(), home, _open_entry, with_my_levels=True)


def _open_entry(select: LevelSelect, world: World, index: int, is_race: bool) -> Destination:
    entry, context = world.entries[index], select.context
    stop = STOPS.get(entry.path.stem) if world.is_lessons else None
    was_finished = not world.number or is_finished(world, context.progress)

    def celebration() -> Destination | None:
        if was_finished or not is_finished(world, context.progress):
            return None
        return Celebration(context, world, select.worlds, partial(select.show_after, world))

    def open_worlds() -> list[OpenWorld]:
        return [
            OpenWorld(select.worlds[place].title, partial(select.play_from, place, 0))
            for place in (number - 1 for number in PLAYING_ORDER if world.number)
            if select.is_open(select.worlds[place], 0)
        ]

    def staging(reading: Reading) -> Stage:
        onward = partial(select.play_after, world, index) if select.has_more_after(world, index) else None
        stage = Stage(reading.level, select, entry.label, world.number, reading, entry.path, onward)
        return replace(
            stage,
            stop=stop,
            celebration=celebration,
            open_worlds=open_worlds,
            medal_count=partial(medal_count, select.worlds, context.progress),
        )

    def show(outcome: Outcome) -> Destination:
        if is_race and isinstance(outcome, Reading):
            return ToRace(staging(outcome), select)
        opened = show_outcome(context, select, staging, outcome)
        return watching(opened) if stop else opened

    return after(
        context, select, tr("Reading {name}", name=entry.path.name), lambda: entry.current().outcome, show
    )
