"""`backtrack check`: how each level reads, what is wrong with it, and whether it can be finished."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from game.cli.formats import counts
from game.cli.options import Once, add_reading_options
from game.cli.reading import choices_from, read_named
from game.cli.requirements import add_requirement_options
from game.cli.terminal import BAD_INPUT, DONE, NO_PATH, aligned, printable, report, report_fault
from game.files.folder_or_zip import is_folder
from game.files.level_warnings import warnings_about
from game.files.loading import Choices, Reading
from game.files.packs import required_pack_files
from game.maze.faults import InputError
from game.maze.grid import spell_order
from game.maze.level import Level
from game.maze.result import Result, has_diagonal_path, solve, solve_shortest
from game.maze.tiles import GOAL, HAZARDS, WALL
from game.maze.words import tr, tr_later, trn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        metavar="FILE_OR_FOLDER",
        nargs="+",
        help=tr("levels, or folders or zips of them; - reads standard input"),
    )
    parser.add_argument(
        "--trace", metavar="TRACE", action=Once, help=tr("check these pushes and pops against one maze")
    )
    add_requirement_options(parser)
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.trace is not None:
        from game.cli.check_trace import check_trace

        return check_trace(args)
    if args.search or args.order is not None:
        raise InputError(tr("--search and --order say what a trace must do; name one with --trace"))
    statuses = [status for name in args.files for status in _check_all(name, choices_from(args))]
    if len(statuses) > 1:
        good, stuck, faulty = map(statuses.count, (DONE, NO_PATH, BAD_INPUT))
        print(
            tr(
                "{all} checked: {good} good, {stuck} with no path, {faulty} with faults",
                all=len(statuses),
                good=good,
                stuck=stuck,
                faulty=faulty,
            )
        )
    return max(statuses)


def _check_all(name: str, choices: Choices) -> list[int]:
    try:
        if not (name and is_folder(Path(name))):
            return [_check(name, choices)]
        files = required_pack_files(Path(name), name)
    except InputError as error:
        report(error)
        return [BAD_INPUT]
    return [_check(str(file), choices) for file in files]


def _check(name: str, choices: Choices) -> int:
    try:
        return _describe(read_named(name, choices))
    except InputError as error:
        error.source = error.source or name
        report(error)
        return BAD_INPUT


def _describe(reading: Reading) -> int:
    level, robot = reading.level, solve(reading.level)
    shortest = robot if level.is_puzzle and not robot.solved else solve_shortest(level)
    verdict = tr_later("{source}: ok: {title}") if shortest.solved else tr_later("{source}: no path: {title}")
    print(printable(tr(verdict, source=reading.sheet.source, title=level.shown(level.title))))
    for line in aligned([["", *row] for row in _findings(reading, robot, shortest)]):
        print(line)
    for warning in warnings_about(reading, shortest):
        report_fault(warning, reading.sheet.source)
    return DONE if shortest.solved else NO_PATH


def _findings(reading: Reading, robot: Result, shortest: Result) -> Iterator[tuple[str, str]]:
    level = reading.level
    yield tr("read as"), reading.summary
    if shortest.solved:
        yield tr("par"), _par(shortest.moves if level.par is None else level.par, shortest.moves)
    yield tr("dead ends"), str(_dead_ends(level))
    yield tr("solver"), _search(robot, spell_order(level.order))
    if not robot.solved and has_diagonal_path(level):
        yield tr("note"), tr("there is a path with diagonal moves; give --moves 8")
    if not level.kinds.isdisjoint(HAZARDS):
        yield tr("note"), tr("patrols and chasers were not taken into account; play it to be sure")


def _par(par: int, fewest: int) -> str:
    if par == fewest:
        return trn("{n} move", "{n} moves", par)
    return trn(
        "{n} move (the fewest possible is {fewest})",
        "{n} moves (the fewest possible is {fewest})",
        par,
        fewest=fewest,
    )


def _search(robot: Result, order: str) -> str:
    outcome = trn("a path of {n} move", "a path of {n} moves", robot.moves) if robot.solved else tr("no path")
    return trn(
        "{n} step in order {order}: {counts}; {outcome}",
        "{n} steps in order {order}: {counts}; {outcome}",
        robot.search.steps,
        order=order,
        counts=counts(robot),
        outcome=outcome,
    )


def _dead_ends(level: Level) -> int:
    """Cells with one way in, other than the start and the goals."""
    floor = np.pad(level.tiles != WALL, 1).view(np.uint8)
    ways = floor[:-2, 1:-1] + floor[2:, 1:-1] + floor[1:-1, :-2] + floor[1:-1, 2:]
    ends = (ways == 1) & (level.tiles != WALL) & (level.tiles != GOAL)
    ends[level.start] = False
    return int(np.count_nonzero(ends))
