"""Where someone's output differs, as marks on a grid."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bfsgui.drawing.grid_scene import Flag
from bfsgui.problems.arrays import Ints
from bfsgui.problems.grid.board import positions
from bfsgui.problems.grid.search import GridSolution

if TYPE_CHECKING:
    from bfsgui.checking.verdicts import Judgement


@dataclass(frozen=True, eq=False)
class Corrections:
    flags: tuple[Flag, ...]
    route: Ints | None = None


def corrections(judgement: "Judgement", solution: GridSolution) -> Corrections | None:
    grid, replay = solution.problem, judgement.route
    if judgement.cells:
        return Corrections(tuple(Flag(cell.cell, (cell.actual or "?")[:8], cell.expected) for cell in judgement.cells))
    if replay and (cells := [cell for cell in replay.cells if grid.contains(cell)]):
        blamed = cells[-1 if replay.bad_step is None else min(replay.bad_step + 1, len(cells) - 1)]
        return Corrections((Flag(blamed),), positions([grid.position(cell) for cell in cells]))
    route = solution.route.cells if solution.route else None
    ends = [*(() if route is None else route[-1:]), *grid.goals[:1], *grid.starts[:1]]
    return Corrections((Flag(grid.cell(ends[0]), *judgement.differing),), route) if judgement.differing else None
