"""Holding what a solver says at the end against the steps that it took."""

from dataclasses import replace

import numpy as np

from game.maze.referee.attempts import Attempt
from game.maze.referee.conventions import Habit
from game.maze.referee.drawings import MarkedGround
from game.maze.referee.exits import Exits, has_only_steps
from game.maze.referee.last_lists import false_moves, false_path
from game.maze.referee.lengths import false_length
from game.maze.referee.printout import LastWords, Printout
from game.maze.referee.verdict import Mistake, Verdict
from game.maze.words import tr


def with_last_words(exits: Exits, printout: Printout, attempt: Attempt) -> Attempt:
    verdict = attempt.verdict
    if verdict.mistake:
        return attempt
    # A recursion may print its path at the goal, before it unwinds.
    end = attempt.goal_line or attempt.last_line
    words = printout.words_after(end)
    mistake = (
        _false_claim(verdict, words, attempt.last_line)
        or false_path(exits, verdict, printout, words.lists)
        or false_moves(exits, verdict, printout.moves(attempt.last_line))
        or false_length(exits, verdict, words.lengths)
        or _false_drawing(exits, verdict, printout, end)
    )
    return Attempt(replace(verdict, mistake=mistake), attempt.progress + 0.5) if mistake else attempt


def _false_claim(verdict: Verdict, words: LastWords, last_step: int) -> Mistake | None:
    claim, is_solved = words.claim, verdict.recording.solved
    if not (claim and claim.is_sure) or claim.line <= last_step or claim.has_path == is_solved:
        return None
    if claim.has_path:
        return Mistake(
            claim.line, tr("The trace says that it found a path, but its steps never reach a goal.")
        )
    habits, goal = verdict.convention.habits, verdict.recording.board.cell(int(verdict.recording.path()[-1]))
    slots = {"goal": verdict.convention.numbering.printed(goal)}
    if Habit.STOPS_BESIDE in habits:
        why = tr(
            "The trace says that there is no path, but it stopped one move from the goal, {goal}.", **slots
        )
    else:
        why = tr("The trace says that there is no path, but its steps reach the goal, {goal}.", **slots)
    return Mistake(claim.line, why, goal)


def _false_drawing(exits: Exits, verdict: Verdict, printout: Printout, after: int) -> Mistake | None:
    level, numbering = exits.level, verdict.convention.numbering
    if not verdict.recording.solved or level.is_puzzle or not has_only_steps(level):
        return None
    drawing = printout.drawing(level, after)
    if not drawing or not drawing.is_picture or drawing.is_frame:
        return None
    is_called_path = drawing.is_called_path and len(drawing.likeliest) == 1
    if not (slip := MarkedGround(exits, drawing.marked).slip_from(verdict.recording.path(), is_called_path)):
        return None
    cell, why = slip
    return Mistake(int(drawing.lines_of(np.array([cell]))[0]), tr(why, cell=numbering.printed(cell)), cell)
