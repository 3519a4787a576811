import numpy as np
import oracle
import pytest
from boards import drawn, sketch

from bfsgui.jobs import finish
from bfsgui.problems.grid import edits
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.generators import CARVERS, Method, Recipe, generate, generate_walls


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (lambda g: edits.wall_line(g, (0, -5), (0, 9), True), "S### .#.. .#.E"),
        (lambda g: edits.wall_line(g, (0, 1), (2, 1), False), "S... .... ...E"),
        (lambda g: edits.box(g, (2, 3), (0, 0), True), "S### ##.# ###E"),
        (lambda g: edits.box(g, (0, 0), (1, 3), False), "S... .... .#.E"),
        (lambda g: finish(edits.fill(g, (0, 2))), "S### .### .##E"),
        (lambda g: finish(edits.fill(g, (0, 1))), "S... .... ...E"),
        (edits.invert, "S.## #.## #.#E"),
        (edits.transpose, "S.. ### ... ..E"),
        (lambda g: edits.resize(g, 2, 2), "S# .E"),
        (lambda g: edits.resize(g, 4, 4), "S#.. .#.. .#.. ...E"),
        (lambda g: edits.move_mark(g, "starts", (0, 0), (1, 1)), ".#.. .S.. .#.E"),
        (lambda g: edits.toggle_mark(g, "goals", (0, 1)), "SE.. .#.. .#.E"),
        (lambda g: edits.toggle_mark(g, "goals", (2, 3)), "S#.. .#.. .#.."),
    ],
)
def test_edit(edit, expected):
    grid = drawn("S#.. .#.. .#.E")
    assert sketch(edit(grid)) == expected
    assert grid == drawn("S#.. .#.. .#.E")


def test_a_slanting_stroke_leaves_no_gap_for_diagonal_moves():
    grid = edits.wall_line(drawn("...... " * 4), (0, 0), (3, 5), True)
    walk_on_walls = Grid.of(~grid.walls, [(0, 0)], [(3, 5)])
    assert oracle.search_grid(walk_on_walls).distance == 8


@pytest.mark.parametrize("method", CARVERS)
@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (7, 1), (11, 15), (12, 20), (4, 5)])
def test_perfect_mazes_are_trees_that_span_the_corners(method, shape):
    floor = ~finish(generate_walls(Recipe(method, *shape, seed=3)))
    joints = (floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum()
    reached = oracle.search_grid(Grid.of(~floor, [(0, 0)])).dist
    assert floor.shape == shape
    assert len(reached) == floor.sum() == joints + 1
    assert (shape[0] - 1, shape[1] - 1) in reached


def test_loops_only_remove_walls():
    perfect, braided = (finish(generate_walls(Recipe(Method.PRIM, 31, 31, 5, loops))) for loops in (0, 30))
    assert not (braided & ~perfect).any()
    assert braided.sum() < perfect.sum()


@pytest.mark.parametrize("method", Method)
def test_generators_follow_their_seed_and_can_be_solved(method):
    first, again, other = (
        finish(generate(Recipe(method, 24, 30, seed, density=60), drawn("S. .E"))) for seed in (1, 1, 2)
    )
    assert first == again
    assert not np.array_equal(first.walls, other.walls)
    assert oracle.search_grid(first).distance is not None
