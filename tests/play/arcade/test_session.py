from game.maze.grid import Direction
from game.play.arcade.boons import Boon
from game.play.arcade.score import TOP_COMBO
from game.play.arcade.session import FRESH_CLOCK, LIVES, Session
from tests import loopers

LESSON_ROUTE = "EEEEEEENNNNWWWWSSSSSSEEEEEEEEEEEEEEENNNNNNNWWWWWWWWSSSSSSSSEEEEEEEEEE"


def played(habits, seed=1, mazes=3, **options):
    session = Session(seed, **options)
    if session.is_lesson:
        walk(session, LESSON_ROUTE)
    loopers.play(session, habits, until=lambda: session.maze.number > mazes)
    return session


def walk(session, ways):
    for way in ways:
        session.run.tap(Direction[way])
        for _ in range(8):
            session.tick()
        while session.lasso.is_still or session.run.glide or session._pause:
            session.tick()


def test_the_lessons_shape_brings_a_snap_within_fifteen_seconds_with_no_clock():
    session = Session(1, with_lesson=True)
    clock = session.clock
    walk(session, LESSON_ROUTE[:19])
    assert (session.score.caught, session.clock) == (4, clock) and session.run.seconds < 15
    walk(session, LESSON_ROUTE[19:-1])
    assert session.score.caught == 12


def test_a_run_is_the_same_for_a_seed_and_inputs_with_the_lesson_or_without():
    one, other = played(loopers.GOOD), played(loopers.GOOD, with_lesson=True)
    assert (one.score.points, one.ticks, one.clock, one.boons) == (
        other.score.points,
        other.ticks,
        other.clock,
        other.boons,
    )


def test_looping_pays_and_running_for_the_goal_builds_no_combo():
    looper, runner = played(loopers.GOOD, mazes=4), played(loopers.RUNNER, mazes=12)
    assert looper.score.points > 3 * runner.score.points
    assert runner.score.best_combo < 3 and looper.score.best_combo > TOP_COMBO / 2


def test_standing_still_costs_every_life():
    session = Session(1)
    walk(session, "E")
    while session.lives == LIVES:
        session.tick()
    assert session.clock == FRESH_CLOCK
    while not session.is_over:
        session.tick()
    assert (session.lives, session.maze.number) == (0, 1)


def test_a_boon_is_chosen_from_three_and_lasts():
    session = Session(1)
    loopers.play(session, loopers.RUNNER, until=lambda: session.offer)
    ticks, length = session.ticks, session.maze.level.lasso
    session.tick()
    assert (len(set(session.offer)), session.ticks) == (3, ticks)
    session.choose(Boon.THREAD)
    assert (session.maze.number, session.lasso.length) == (2, length + 4)


def test_the_minotaur_takes_three_loops_and_gives_a_life():
    session = Session(1)
    loopers.play(session, loopers.RUNNER, until=lambda: session.maze.number == 5)
    lasso, lives = session.lasso, session.lives
    for left in (3, 2, 1):
        assert lasso.minotaur.loops_left == left
        cell = lasso.minotaur.cell
        lasso.enter(cell, has_jumped=True)
        for way in "ESWN":
            lasso.enter(cell := cell.step(Direction[way]))
        while lasso.is_still:
            session.tick()
    assert (lasso.minotaur, session.lives) == (None, lives + 1)
