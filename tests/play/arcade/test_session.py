from statistics import median

from game.play.arcade.score import COMBO_TICKS, Score
from game.play.arcade.session import PAUSE_TICKS, READY_TICKS, Session, Topic
from game.play.run import TICKS_PER_SECOND
from tests import runners
from tests.planner import moves_from


def wait(session, ticks):
    for _ in range(ticks):
        session.tick()


def step_off(session):
    runners.tap(session.run, moves_from(session.run.board, session.run.state)[0][0])


def at_maze(number, seed=0):
    session = Session(seed)
    return runners.play_out(session, runners.quick, until=lambda: session.maze.number == number)


def test_a_slow_player_who_takes_wrong_turns_lasts_about_three_minutes():
    runs = [runners.play_out(Session(seed), runners.slow, seed) for seed in range(7)]
    assert 150 <= median(session.ticks for session in runs) / TICKS_PER_SECOND <= 220


def test_a_perfect_player_gets_far_and_is_beaten_by_the_clock_in_the_end():
    session = Session(0)
    runners.play_out(session, runners.perfect, until=lambda: session.maze.number > 60)
    assert session.is_over
    assert session.maze.number > 30
    assert [news.topic for news in session.news if news.topic in (Topic.TIME_UP, Topic.CAUGHT)] == [
        Topic.TIME_UP
    ] * 3


def test_the_same_seed_and_the_same_play_give_the_same_run():
    one, again, other = (runners.play_out(Session(seed), runners.slow) for seed in (5, 5, 6))
    assert one.news == again.news != other.news


def test_the_first_maze_waits_for_a_move_and_later_ones_only_briefly():
    session = Session(0)
    clock = session.clock
    wait(session, 2 * READY_TICKS)
    assert session.clock == clock
    session = at_maze(2)
    clock = session.clock
    wait(session, READY_TICKS + 10)
    assert session.clock == clock - 10


def test_a_gem_refills_the_clock():
    session = Session(0)
    clock = session.clock
    runners.play_out(session, runners.quick, until=lambda: session.score.gems)
    assert (session.clock, session.score.points) == (clock - session.ticks + TICKS_PER_SECOND, 50)


def test_running_out_of_time_costs_a_life_but_not_the_place():
    session = Session(0)
    step_off(session)
    wait(session, session.clock)
    assert (session.lives, session.run.moves, session.clock) == (2, 1, session.fresh_clock)
    wait(session, 2 * session.clock + PAUSE_TICKS)
    assert session.is_over


def test_being_caught_costs_a_life_and_the_place_but_not_the_gems():
    session = at_maze(8)
    runners.play_out(session, runners.quick, until=lambda: len(session.run.gems) < session.run.gems.total)
    gems = len(session.run.gems)
    while session.lives == 3:
        session.tick()
    assert session.news[-1].topic is Topic.CAUGHT
    wait(session, PAUSE_TICKS)
    assert (session.run.state, len(session.run.gems), session.score.combo) == (
        session.run.board.start,
        gems,
        1,
    )


def test_gems_in_quick_succession_multiply_until_a_wait_or_help():
    score = Score()
    assert [score.take_gem() for _ in range(10)] == [50, 100, 150, 200, 250, 300, 350, 400, 400, 400]
    assert score.clear_maze(2, 3 * TICKS_PER_SECOND) == 2 * 100 * 8 + 30
    for _ in range(COMBO_TICKS):
        score.tick()
    assert [score.take_gem(), score.take_gem()] == [50, 100]
    assert (score.pay(100), score.take_gem()) == (100, 50)
    score.pay(10**9)
    assert (score.points, score.best_combo) == (0, 8)
