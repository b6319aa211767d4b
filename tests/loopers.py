"""Simulated players of the arcade. They see what a player sees, and misjudge it as a player does."""

from dataclasses import dataclass
from functools import partial
from random import Random

from game.maze.grid import FOUR_WAYS
from game.maze.tiles import GOAL, WALL
from game.play.glide import UNIT, nearest_cell
from game.play.lasso.train import HEAD_START


@dataclass(frozen=True)
class Habits:
    step_ticks: int  # For each cell.
    thinking_ticks: int  # At a turn.
    blunders: float  # The share of crossings at which it turns at random.
    nerve: float  # How much of its thread's room it fills with train before it loops; 0 never loops.
    spare_seconds: float = 2  # What it leaves in hand on its way to the goal.


RUNNER = Habits(8, 1, 0.01, 0)
SLOW = Habits(15, 12, 0.2, 0.45, spare_seconds=0)
GOOD = Habits(8, 2, 0.02, 0.6, spare_seconds=3)
GREEDY = Habits(8, 2, 0.02, 1.25, spare_seconds=0)
PLAYERS = {"runs for the goal": RUNNER, "slow": SLOW, "good": GOOD, "greedy": GREEDY}


def dangers(session, heeds_minotaur):
    """For each cell, for how many of the player's steps it stays dangerous."""
    lasso, train = session.lasso, session.lasso.train
    until = {}
    if train.followers:
        tail = min(each.along for each in train.followers) // UNIT
        until = {cell: steps + 2 for steps, cell in enumerate(train.track[tail:-1])}
    if heeds_minotaur and (minotaur := lasso.minotaur) and minotaur.can_hurt:
        row, col = nearest_cell(minotaur.spot)
        near = [
            (row + down, col + right)
            for down in range(-2, 3)
            for right in range(abs(down) - 2, 3 - abs(down))
        ]
        until |= dict.fromkeys(near, 6) | dict.fromkeys(
            () if lasso.thread[-1] in minotaur.lane else minotaur.lane, 12
        )
    return until


def routes(session, here, behind, foresight, is_leaving, heeds_minotaur=True):
    """A shortest safe route to each cell, nearest first. Only one to the goal goes on across the thread."""
    level, lasso, until = session.maze.level, session.lasso, dangers(session, heeds_minotaur)
    spare = lasso.length - len(lasso.thread)
    laid = {cell: index + spare for index, cell in enumerate(lasso.thread)}  # The step at which it is gone.
    found, queue = {here: ()}, [here]
    for cell in queue:
        steps = len(found[cell]) + 1
        for way in FOUR_WAYS:
            ahead = cell.step(way)
            is_safe = steps > foresight or steps > until.get(ahead, 0)
            if (
                ahead not in found
                and level.tiles.item(ahead) != WALL
                and is_safe
                and (steps, ahead) != (1, behind)
            ):
                found[ahead] = (*found[cell], way)
                closes = laid.get(ahead, -1) >= steps - 1
                yield ahead, found[ahead], closes
                if (is_leaving or not closes) and level.tiles.item(ahead) != GOAL:
                    queue.append(ahead)


def choose_way(session, habits, chance, behind):
    run, lasso = session.run, session.lasso
    here, train = run.board.cell(run.state), lasso.train
    foresight, goal = 99 if habits.nerve <= 1 else 3, run.level.goals[0]
    home = abs(goal.row - here.row) + abs(goal.col - here.col) + 14
    is_late = (
        session.clock < home * (habits.step_ticks + habits.thinking_ticks / 2) + 60 * habits.spare_seconds
    )
    looking = partial(routes, session, here, behind, is_leaving=is_late or not habits.nerve)
    options = list(looking(foresight)) or list(looking(1, heeds_minotaur=False))
    lane = lasso.minotaur.lane if lasso.minotaur else []
    room = (lasso.length * UNIT - HEAD_START) / train.manner.spacing
    is_full = len(train.followers) >= min(habits.nerve * room, len(train.followers) + len(train.sleepers))
    minotaur = lasso.minotaur and nearest_cell(lasso.minotaur.spot)
    wants = [
        lambda cell, closes: here in lane and cell not in lane,
        lambda cell, closes: cell == goal and (is_late or not habits.nerve),
        lambda cell, closes: (
            closes and (is_full or minotaur in lasso.thread) and len(train.followers) + bool(minotaur)
        ),
        lambda cell, closes: not (closes or is_full) and (cell in train.sleepers or cell in run.gems),
        lambda cell, closes: not closes and cell in run.gems,
    ]
    exits = [route[0] for cell, route, _ in options if len(route) == 1 and cell != goal]
    if len(exits) > 1 and chance.random() < habits.blunders:
        return chance.choice(exits)
    wanted = (route[0] for wants_it in wants for cell, route, closes in options if wants_it(cell, closes))
    return next(
        wanted, None if not exits else max(options, key=lambda each: len(each[1]) * (each[0] != goal))[1][0]
    )


def steer(session, habits, seed=0):
    """Each `next` comes before a tick, and gives the frames that a watcher sees in it, with slow motion."""
    chance, behind, waiting, run = Random(seed), None, 0, None
    while True:
        if session.offer:
            session.choose(chance.choice(session.offer))
        if session.run is not run or run.caught:
            run, behind = session.run, None
        slowness = 3 if session.lasso.is_slow else 1
        waiting -= slowness
        if waiting <= 0 and not (run.glide or run.is_busy or session.is_paused or session.lasso.is_still):
            way = choose_way(session, habits, chance, behind)
            if way is None:
                behind = None
            else:
                waiting = habits.step_ticks + chance.randint(0, 2 * habits.thinking_ticks) * (
                    way != run.facing
                )
                behind = run.board.cell(run.state)
                run.tap(way)
        yield slowness


def play(session, habits, seed=0, until=lambda: False):
    """To the end of the run. Returns the seconds that it took a watcher."""
    steering, frames = steer(session, habits, seed), 0
    while not (session.is_over or until()):
        frames += next(steering)
        session.tick()
        session.news.clear()
    return frames / 60
