"""The same distances from other Python libraries. Each gives the distance to the goal, or None if it has no way to."""

import dijkstra3d
import numpy as np
import tcod.path
from scipy import sparse
from scipy.sparse import csgraph
from skimage.graph import MCP

from bfsgui.problems.grid.board import Grid


def _ends(grid: Grid) -> tuple[tuple[int, int], tuple[int, int]]:
    return grid.cell(grid.starts[0]), grid.cell(grid.goals[0])


def with_scipy(grid: Grid) -> int:
    """Its quickest way: the rows of the graph built in place, and a BFS that gives only parents."""
    numbers = np.where(grid.walls, np.int32(-1), np.arange(grid.walls.size, dtype=np.int32).reshape(grid.walls.shape))
    padded = np.pad(numbers, 2, constant_values=-1)
    shifted = [padded[2 + down :, 2 + right :][: grid.rows, : grid.cols] for down, right in grid.rules.steps]
    stepped = np.stack(shifted, axis=-1).ravel()
    targets = np.maximum(stepped, 0)  # a blocked step leads to cell 0, which is open
    starts = np.arange(0, len(targets) + 1, len(shifted), dtype=np.int32)
    graph = sparse.csr_array((np.ones(len(targets)), targets, starts))
    if grid.starts[0]:  # then cell 0 must not be given away
        graph.data[stepped < 0] = 0
        graph.eliminate_zeros()
    parents = csgraph.breadth_first_order(graph, int(grid.starts[0]))[1].data
    cell, distance = int(grid.goals[0]), 0
    while (cell := parents[cell]) >= 0:
        distance += 1
    return distance


def with_tcod(grid: Grid) -> int:
    (start, goal), edges = _ends(grid), np.zeros((5, 5), np.int32)
    edges[tuple(np.array(grid.rules.steps).T + 2)] = 1
    distances = tcod.path.maxarray(grid.walls.shape, dtype=np.int32)
    distances[start] = 0
    tcod.path.dijkstra2d(distances, (~grid.walls).view(np.int8), edge_map=edges, out=distances)
    return int(distances[goal])


def with_scikit_image(grid: Grid) -> int:
    start, goal = _ends(grid)
    costs, _ = MCP(np.where(grid.walls, -1.0, 1.0), offsets=grid.rules.steps).find_costs([start])
    return int(costs[goal]) - 1


def with_dijkstra3d(grid: Grid) -> int | None:
    if grid.rules.jumps:
        return None
    start, goal = _ends(grid)
    return int(dijkstra3d.euclidean_distance_field(~grid.walls, start, voxel_graph=_four_ways(grid))[goal])


def _four_ways(grid: Grid) -> np.ndarray:
    return np.full(grid.walls.shape, 0b1111, np.uint32, order="F")


LIBRARIES = {"scipy": with_scipy, "tcod": with_tcod, "scikit-image": with_scikit_image, "dijkstra3d": with_dijkstra3d}
