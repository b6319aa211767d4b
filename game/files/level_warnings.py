"""What is probably a slip in a level that still plays."""

from game.files.readers.sheet import MOST_FAULTS, Reading
from game.maze.faults import Fault
from game.maze.masks import cells_of
from game.maze.reach import out_of_reach
from game.maze.result import Result
from game.maze.tiles import DOORS, GEM, KEYS, PEG


def warnings_about(reading: Reading, shortest: Result) -> list[Fault]:
    level, sheet = reading.level, reading.sheet
    warnings = []
    for key, door in zip(KEYS, DOORS, strict=True):
        if door in level.kinds and key not in level.kinds:
            message = f"warning: door {chr(door)} has no key; add the key {chr(key)} or remove the door"
            warnings.append(sheet.fault(message, cells_of(level.tiles == door, 1)[0]))
    if not level.kinds.isdisjoint((GEM, PEG, *KEYS)):
        unreached = out_of_reach(level)
        for tile in sorted(level.kinds.intersection((PEG, *KEYS) if level.lasso else (GEM, PEG, *KEYS))):
            thing = {GEM: "this gem", PEG: "this peg"}.get(tile, f"key {chr(tile)}")
            message = f"warning: {thing} is out of reach; open a way to it that passes no goal, or move it"
            lost = cells_of(unreached & (level.tiles == tile), MOST_FAULTS)
            warnings += [sheet.fault(message, cell) for cell in lost]
    if level.par is not None and level.par < shortest.moves:
        line = next(line for line in sheet.header if line.text.lower().lstrip().startswith("par"))
        warnings.append(line.fault(f"warning: nobody can make par {level.par}; raise it to {shortest.moves}"))
    return sorted(warnings, key=lambda warning: (warning.line, warning.column))
