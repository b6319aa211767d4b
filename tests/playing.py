"""Playing a run from a test."""

from game.files.saved.ghosts import COMMAND_OF


def play(run, script):
    """Words of the input log, and numbers of ticks to let pass: "+E 20 -E". Returns what happened."""
    happenings = []
    for word in script.split():
        if word.isdigit():
            happenings += [event.kind for _ in range(int(word)) for event in run.tick()]
        else:
            run.obey(COMMAND_OF[word])
    return happenings


def tap(run, keys):
    return play(run, " ".join(f"+{key} 3 -{key} 50" for key in keys))


def cell(run):
    return run.board.cell(run.state)
