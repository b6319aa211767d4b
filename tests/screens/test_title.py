from game.view.maze.search_view import whereabouts
from tests.driver import launch


def robot(game):
    attract = game.screen.attract
    return whereabouts(attract.pane.history, attract.playhead.moment(attract.pane.history))


def test_the_robot_solves_a_maze_beside_the_menu_unless_motion_is_reduced():
    game = launch()
    first = robot(game)
    game.wait(0.5)
    assert robot(game) != first
    game.app.context.change_settings(reduced_motion=True)
    game.wait(0.1)
    assert (game.screen.is_still, "Found it!" in game.words()) == (True, True)
