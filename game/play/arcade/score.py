"""Points, and the combo that multiplies them."""

from game.play.run import TICKS_PER_SECOND

GEM_POINTS = 50
MAZE_POINTS = 100  # Times the maze's number.
SECOND_POINTS = 10  # For each second on the clock at a goal.
TOP_COMBO = 8
COMBO_TICKS = 4 * TICKS_PER_SECOND
NUDGE_COST = 100
LEAST_HELP_COST = 500
HELP_SHARE = 0.1


class Score:
    def __init__(self) -> None:
        self.points = 0
        self.combo = self.best_combo = 1
        self.combo_ticks = 0  # Until the combo is lost.
        self.gems = 0

    @property
    def help_cost(self) -> int:
        """It grows with the score, or late in a run the robot would be a bargain."""
        return max(LEAST_HELP_COST, int(round(self.points * HELP_SHARE, -2)))

    def tick(self) -> None:
        self.combo_ticks = max(0, self.combo_ticks - 1)
        if not self.combo_ticks:
            self.combo = 1

    def keep_combo(self) -> None:
        self.combo_ticks = COMBO_TICKS

    def break_combo(self) -> None:
        self.combo, self.combo_ticks = 1, 0

    def take_gem(self) -> int:
        if self.combo_ticks:
            self.combo = min(self.combo + 1, TOP_COMBO)
        self.best_combo = max(self.best_combo, self.combo)
        self.gems += 1
        return self._earn(GEM_POINTS * self.combo)

    def clear_maze(self, number: int, clock: int) -> int:
        return self._earn(MAZE_POINTS * number * self.combo + SECOND_POINTS * (clock // TICKS_PER_SECOND))

    def _earn(self, points: int) -> int:
        self.points += points
        self.keep_combo()
        return points

    def pay(self, cost: int) -> int:
        """Returns what was paid: a score never falls below nothing."""
        paid = min(cost, self.points)
        self.points -= paid
        self.break_combo()
        return paid
