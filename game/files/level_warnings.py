"""What is probably a slip in a level that still plays."""

from game.files.readers.sheet import MOST_FAULTS, Reading
from game.maze.faults import Fault
from game.maze.masks import cells_of
from game.maze.reach import out_of_reach
from game.maze.result import Result
from game.maze.tiles import DOORS, GEM, KEYS, PEG
from game.maze.words import tr, tr_later

_LOST = {
    GEM: tr_later("warning: this gem is out of reach; open a way to it that passes no goal, or move it"),
    PEG: tr_later("warning: this peg is out of reach; open a way to it that passes no goal, or move it"),
}
_LOST_KEY = tr_later("warning: key {key} is out of reach; open a way to it that passes no goal, or move it")


def warnings_about(reading: Reading, shortest: Result) -> list[Fault]:
    level, sheet = reading.level, reading.sheet
    warnings = []
    for key, door in zip(KEYS, DOORS, strict=True):
        if door in level.kinds and key not in level.kinds:
            message = tr(
                "warning: door {door} has no key; add the key {key} or remove the door",
                door=chr(door),
                key=chr(key),
            )
            warnings.append(sheet.fault(message, cells_of(level.tiles == door, 1)[0]))
    if not level.kinds.isdisjoint((GEM, PEG, *KEYS)):
        unreached = out_of_reach(level)
        for tile in sorted(level.kinds.intersection((PEG, *KEYS) if level.lasso else (GEM, PEG, *KEYS))):
            message = tr(_LOST.get(tile, _LOST_KEY), key=chr(tile))
            lost = cells_of(unreached & (level.tiles == tile), MOST_FAULTS)
            warnings += [sheet.fault(message, cell) for cell in lost]
    if level.par is not None and level.par < shortest.moves:
        line = next(line for line in sheet.header if line.text.lower().lstrip().startswith("par"))
        message = tr(
            "warning: nobody can make par {par}; raise it to {fewest}", par=level.par, fewest=shortest.moves
        )
        warnings.append(line.fault(message))
    return sorted(warnings, key=lambda warning: (warning.line, warning.column))
