from game.maze.words import counted, counted_plainly


def test_only_one_is_singular():
    assert [counted(number, "move") for number in (0, 1, 2)] == ["0 moves", "1 move", "2 moves"]


def test_thousands_are_grouped_for_people_and_not_for_scripts():
    assert (counted(1200, "push"), counted_plainly(1200, "push")) == ("1,200 pushes", "1200 pushes")
