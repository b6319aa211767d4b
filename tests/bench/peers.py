"""Other libraries at the same jobs.

Each solver is given a level and returns the job to time. That runs from a grid, already in the form
that the library takes, to the path; just as `solve` runs from a Level.
"""

from importlib import import_module

import numpy as np

from game.maze.tiles import WALL

NAMES = ("pyastar2d", "pathfinding", "networkx", "mazelib")

# For each of our generators that mazelib has: its class there.
MAZELIB = {
    "backtracker": "BacktrackingGenerator",
    "prim": "Prims",
    "kruskal": "Kruskal",
    "wilson": "Wilsons",
    "eller": "Ellers",
    "hunt-and-kill": "HuntAndKill",
    "sidewinder": "Sidewinder",
    "binary-tree": "BinaryTree",
    "division": "Division",
    "dungeon": "DungeonRooms",
}


def pyastar2d(level):
    from pyastar2d import astar_path

    weights = np.where(level.tiles == WALL, np.float32(np.inf), np.float32(1))
    return lambda: astar_path(weights, level.start, level.goals[0])


def pathfinding(level):
    from pathfinding.core.grid import Grid
    from pathfinding.finder.a_star import AStarFinder

    matrix = (level.tiles != WALL).astype(int).tolist()

    def job():
        grid = Grid(matrix=matrix)
        start, goal = (grid.node(col, row) for row, col in (level.start, level.goals[0]))
        return AStarFinder().find_path(start, goal, grid)

    return job


def networkx(level):
    import networkx as nx

    floor = (level.tiles != WALL).reshape(-1)
    start, goal = (row * level.cols + col for row, col in (level.start, level.goals[0]))

    def job():
        graph = nx.Graph()
        graph.add_nodes_from((start, goal))
        for stride in (1, level.cols):
            near = np.flatnonzero(floor[:-stride] & floor[stride:])
            graph.add_edges_from(zip(near.tolist(), (near + stride).tolist(), strict=True))
        try:
            return nx.shortest_path(graph, start, goal)
        except nx.NetworkXNoPath:
            return None

    return job


SOLVERS = {"pyastar2d": pyastar2d, "pathfinding": pathfinding, "networkx": networkx}


def mazelib(algorithm, size, seed):
    from mazelib import Maze

    name = MAZELIB[algorithm]
    maze = Maze(seed)
    maze.generator = getattr(import_module(f"mazelib.generate.{name}"), name)(size // 2, size // 2)
    return maze.generate
