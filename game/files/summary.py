"""The one line that says how a file was read: a list of findings, each with its reason if it has one."""

from collections.abc import Sequence

from game.files.readers.sheet import Sheet, named
from game.maze.level import Level
from game.maze.tiles import GOAL
from game.maze.words import listed, tr, trn

MOST_WALLS, MOST_LINES = 4, 5  # That are named.


def summarise(
    sheet: Sheet, level: Level, kind: str, walls: Sequence[str], why: Sequence[str] = ("", "", "")
) -> str:
    """`why` gives the reasons for the walls, the start and the goal."""
    findings = _walls(walls), tr("start {cell}", cell=level.start), _goals(level)
    parts = [tr("{rows}x{cols} {kind} (rows x columns)", rows=level.rows, cols=level.cols, kind=tr(kind))]
    for finding, reason in zip(findings, (why[0] if walls else "", *why[1:]), strict=True):
        parts.append(tr("{finding} ({reason})", finding=finding, reason=reason) if reason else finding)
    if count := len(sheet.skipped):
        numbers = listed(line.number for line in sheet.skipped[:MOST_LINES]) + "..." * (count > MOST_LINES)
        parts.append(trn("skipped line {numbers}", "skipped lines {numbers}", count, numbers=numbers))
    if sheet.is_garbled:
        parts.append(tr("its title is left out, because the file's encoding is unclear (save it as UTF-8)"))
    return tr("; ").join(parts)


def _walls(walls: Sequence[str]) -> str:
    if not walls:
        return tr("no walls")
    names = " ".join(map(named, walls[:MOST_WALLS])) + " ..." * (len(walls) > MOST_WALLS)
    return trn("{symbols} is wall", "{symbols} are wall", len(walls), symbols=names)


def _goals(level: Level) -> str:
    first, more = level.find(GOAL, 1)[0], level.count(GOAL) - 1
    return tr("goal {cell} and {more} more", cell=first, more=more) if more else tr("goal {cell}", cell=first)
