"""The boards of the Examples menus. The first of each kind is what its tab opens on."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from bfsgui.formats.content import Content
from bfsgui.formats.loading import load_text
from bfsgui.formats.registry import FORMATS
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems.arrays import Bools
from bfsgui.problems.grid.board import Grid, positions
from bfsgui.problems.grid.generators import Method, Recipe, generate_walls
from bfsgui.problems.grid.rules import JUMPS, Rules
from bfsgui.problems.kinds import Kind
from bfsgui.problems.steps import Cell


@dataclass(frozen=True)
class Example:
    title: Message
    make: Callable[[], Job[Content]]


def written(format_id: str, text: str) -> Callable[[], Job[Content]]:
    """A slash is a line break."""
    return partial(load_text, text.replace("/", "\n"), format_id)


def _ruled(format_id: str, text: str, rules: Rules) -> Job[Content]:
    content = yield from written(format_id, text)()
    assert isinstance(content.problem, Grid)
    return content.with_problem(replace(content.problem, rules=rules))


def empty_board(rows: int, cols: int, knight: Cell, target: Cell) -> Job[Content]:
    yield 0.0
    grid = Grid.of(np.zeros((rows, cols), np.bool_), [knight], [target], Rules(JUMPS))
    return Content((grid,), FORMATS["luogu-p1443"])


def _with_loops() -> Job[Content]:
    yield 0.0
    return _corner_to_corner(np.array([list(row) for row in _LOOPS.split("/")[:-1]]) == "#")


def _corner_to_corner(walls: Bools) -> Content:
    return Content((Grid(walls, positions([0]), positions([walls.size - 1])),), FORMATS["acwing-844"])


def _generated(recipe: Recipe) -> Job[Content]:
    return _corner_to_corner((yield from generate_walls(recipe)))


# Written out, as loading the generator would slow every launch.
_LOOPS = (
    ".....#...#.......#......./.###.#.#.#.###.#.#.###.##/...#...#.#...#...#.#.#.../.#.###.#.###.#.#.#.#.###./"
    ".#.#.#.....#.#.#...#...#./##.#.#####.###.#.###.#.#./...#...#...#.#.....#.#.../.#####.#.###.#.###.###.#./"
    ".#...#.#.....#.#.......#./.#.#.#.#.#####.###.#.###./...#.#...#...#...#.#...../.###.#.###.#.###.#.#.#.#./"
    ".#.#.#.#...#...#.#.....#./.#.#.###.#####.#.###.#.#./.........#.#...#.#...#.../##.#######.#.###.#####.#./"
    "...........#...........#./"
)
_FENCE = "9 8/....**.../....**.../.K..**.H./....**.../....**.../....**.../........./........."
_HOBBLED = "9 8/........./........./...*...../..*K*..../........./........./.....*.../......H.."
_EXITS = (
    "9 13/e..*.....*..e/.*.*.***.*.**/.*...*...*.../.***.*.*****./...*.k...e..e/**.*.***.****/...*...*...*e/"
    ".*****.***.**/....e........"
)

EXAMPLES = {
    Kind.KNIGHT: [
        Example(Message("Chessboard"), partial(empty_board, 8, 8, (7, 1), (0, 7))),
        Example(Message("The centre it never reaches"), partial(empty_board, 3, 3, (0, 0), (1, 1))),
        Example(Message("Next door is four jumps away"), partial(empty_board, 8, 8, (0, 0), (1, 1))),
        Example(Message("Round a fence"), written("acwing-188", _FENCE)),
        Example(Message("A hobbled xiangqi horse"), partial(_ruled, "acwing-188", _HOBBLED, Rules(JUMPS, horse=True))),
        Example(Message("The judge's largest: 400 × 400"), partial(empty_board, 400, 400, (199, 199), (20, 370))),
        Example(Message("Huge: 8192 × 8192"), partial(empty_board, 8192, 8192, (4000, 4000), (300, 7900))),
    ],
    Kind.MAZE: [
        Example(Message("A maze with loops"), _with_loops),
        Example(Message("Several exits, one behind another"), written("nowcoder-nc50041", _EXITS)),
        Example(
            Message("A detour"),
            written(
                "cses-1193", "7 11/.........../...#####.../.......#.../....A..#.B./.......#.../...#####.../..........."
            ),
        ),
        Example(
            Message("No route"),
            written(
                "cses-1193", "7 11/.....#...../.###.#.###./.#A#.#.#.#./.#...###.#./.#####..B#./.....#####./.###.#....."
            ),
        ),
        Example(Message("A perfect maze: 99 × 99"), partial(_generated, Recipe(Method.PRIM, 99, 99, 2))),
        Example(Message("Huge: 8191 × 8191"), partial(_generated, Recipe(Method.PRIM, 8191, 8191, 1, loops=3))),
    ],
    Kind.COW: [
        Example(Message("From 5 to 17"), written("luogu-p1588", "1/5 17")),
        Example(Message("Overshoot, then step back"), written("luogu-p1588", "1/3 47")),
        Example(Message("The cow is behind"), written("luogu-p1588", "1/20 12")),
        Example(Message("The judge's largest: 1 to 100000"), written("luogu-p1588", "1/1 100000")),
        Example(Message("A batch of cases"), written("luogu-p1588", "6/5 17/1 1/9 2/7 100/600 1000/37 99999")),
        Example(Message("The whole line: 0 to 10,000,000"), written("poj-3278", "0 10000000")),
    ],
    Kind.PUZZLE: [
        Example(Message("Twenty moves"), written("luogu-p1379", "314507862")),
        Example(Message("Three moves"), written("luogu-p1379", "123845706")),
        Example(Message("The hardest: 31 moves"), written("acwing-845", "8 6 7 2 5 4 3 x 1")),
        Example(Message("Two tiles swapped: no solution"), written("acwing-845", "1 2 3 4 5 6 8 7 x")),
        Example(Message("A goal of its own"), written("lanqiao-jiugong", "12345678./.87654321")),
        Example(Message("The fifteen-puzzle"), written("tiles", "14 9 3 8/2 0 12 5/15 1 7 11/6 13 4 10")),
        Example(Message("14 and 15 swapped: no solution"), written("tiles", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0")),
    ],
}
