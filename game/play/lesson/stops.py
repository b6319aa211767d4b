"""The stops of the Lessons pack: the view in which each maze opens, and its question."""

from dataclasses import dataclass

from game.maze.words import tr_later
from game.play.lesson.methods import Method
from game.play.lesson.programs import PYTHON, RECURSIVE, C


@dataclass(frozen=True)
class LessonStop:
    """Whoever shows its words translates them."""

    question: str
    choices: tuple[str, ...]
    answer: int  # Which of the choices is right.
    reason: str
    searches: tuple[str, ...] = ("stack",)
    tab: Method | None = None
    predicts: bool = False


# By the name of the level's file.
STOPS = {
    "1-push": LessonStop(
        tr_later(
            "A push puts a cell on top of the stack. Step on to the goal: how many cells are on it then?"
        ),
        ("5", "6", "7"),
        2,
        tr_later("Six moves make seven cells, because the start was pushed too. The stack is the path."),
    ),
    "2-pop": LessonStop(
        tr_later(
            "A pop takes the top cell off the stack. Step on to the dead end: which cell is popped first?"
        ),
        ("(1,1)", "(1,5)", "(3,4)"),
        1,
        tr_later(
            "The last cell in is the first one out. That is why a stack leads back the way that it came."
        ),
    ),
    "3-marks": LessonStop(
        tr_later("Be the robot, and call each step. What must you do at (2,3), after going round the loop?"),
        (tr_later("Push (3,3) again"), tr_later("Give up"), tr_later("Pop (2,3)")),
        2,
        tr_later(
            "(3,3) is marked, so it is never pushed again. Without marks the robot would circle for ever."
        ),
        predicts=True,
    ),
    "4-recursion": LessonStop(
        tr_later(
            "Recursion keeps the same stack: each call is a frame. How deep does the call stack ever get?"
        ),
        ("8", "9", "18"),
        1,
        tr_later(
            "A call is a push, and a return is a pop. The deepest call is in a dead end, not at the goal."
        ),
        tab=RECURSIVE,
    ),
    "5-queue": LessonStop(
        tr_later(
            "A queue goes on from its oldest cell. Run both to the end: how many moves does its path save?"
        ),
        ("0", "8", "16"),
        2,
        tr_later("A queue tries every near cell before any far one, so its path is always a shortest one."),
        searches=("stack", "queue"),
    ),
    "6-a-star": LessonStop(
        tr_later(
            "A* goes on from the cell with the least cost plus estimate. What does it gain over the queue?"
        ),
        (tr_later("A shorter path"), tr_later("It visits fewer cells"), tr_later("No gain")),
        1,
        tr_later(
            "Both paths are shortest ones. The estimate spares A* the cells that lead away from the goal."
        ),
        searches=("queue", "astar"),
    ),
    "7-all-paths": LessonStop(
        tr_later(
            "If a pop takes the mark off again, the search can go on past the goal. How many paths are there?"
        ),
        ("2", "3", "4"),
        2,
        tr_later("Each loop can be passed on either side: two ways, times two. This is backtracking."),
        searches=("all",),
    ),
    "8-pruning": LessonStop(
        tr_later("The thread is a wall, and every peg must be wound. Why does the robot make its first pop?"),
        (
            tr_later("It is at a dead end"),
            tr_later("The peg has become a trap"),
            tr_later("The thread has run out"),
        ),
        1,
        tr_later(
            "It could have walked on, but nothing from there can win. Backing up at once is called pruning."
        ),
    ),
    "9-by-the-book": LessonStop(
        tr_later(
            "In C, a frame keeps di, the direction that it is trying. What is di at (2,1) just after the pop?"
        ),
        ("0", "1", "2"),
        0,
        tr_later(
            "di stays at 0, east, while the robot is away. That is how the frame knows to try south next."
        ),
        tab=C,
    ),
    "10-west-first": LessonStop(
        tr_later("This book tries west first. Follow the Python: how many times does the line pop() run?"),
        ("3", "11", "16"),
        1,
        tr_later(
            "It pushes 28 cells, and 17 are on the stack at the end. Each of the others was popped once."
        ),
        tab=PYTHON,
    ),
    "11-eight-ways": LessonStop(
        tr_later(
            "Some books allow diagonal moves, even between two walls. How many of them does this path make?"
        ),
        ("4", "5", "7"),
        0,
        tr_later(
            "Only the table of directions has grown. With four directions this maze has no path at all."
        ),
    ),
}
