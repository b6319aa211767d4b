"""Points, and the combo that multiplies them."""

GEM_POINTS = 10
CATCH_POINTS = 20  # Times its number in the loop.
MAZE_POINTS = 50  # Times the maze's number.
MINOTAUR_POINTS = 1000  # Times the number of the loop.
TOP_COMBO = 8
CATCHES_FOR_A_COMBO = 5
NUDGE_COST = 100
LEAST_HELP_COST = 500
HELP_SHARE = 0.1


class Score:
    def __init__(self) -> None:
        self.points = 0
        self.combo = self.best_combo = 1
        self.caught = self.best_loop = 0

    @property
    def help_cost(self) -> int:
        """It grows with the score, or late in a run the robot would be a bargain."""
        return max(LEAST_HELP_COST, int(round(self.points * HELP_SHARE, -2)))

    def earn(self, points: int) -> int:
        self.points += points * self.combo
        return points * self.combo

    def end_loop(self, caught: int) -> None:
        self.caught, self.best_loop = self.caught + caught, max(self.best_loop, caught)
        self.combo = min(self.combo + (caught >= CATCHES_FOR_A_COMBO), TOP_COMBO)
        self.best_combo = max(self.best_combo, self.combo)

    def cool(self) -> None:
        """A maze was left with nothing caught in it."""
        self.combo = max(1, self.combo // 2)

    def break_combo(self) -> None:
        self.combo = 1

    def pay(self, cost: int) -> int:
        """Returns what was paid: a score never falls below nothing."""
        paid = min(cost, self.points)
        self.points -= paid
        self.break_combo()
        return paid
