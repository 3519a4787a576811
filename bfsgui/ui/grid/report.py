"""A grid's solution in words and tables."""

from decimal import Decimal
from math import log10

from PySide6.QtGui import QColor

from bfsgui.drawing.language import say, tr
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.search import GridSolution
from bfsgui.problems.steps import Cell, step_arrow, step_name
from bfsgui.ui.results.panel import Report, moves_text
from bfsgui.ui.results.tables import Sheet
from bfsgui.ui.style import current_theme

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def short_count(count: int) -> str:
    """1.23 × 10ⁿ when long. Cut and not rounded, so that the digits shown are the count's own."""
    if count < 10**12:
        return f"{count:,}"
    dropped = int(log10(count)) - 5
    leading = str(count // 10**dropped)
    return f"{leading[0]}.{leading[1:3]} × 10{str(dropped + len(leading) - 1).translate(_SUPERSCRIPTS)}"


def full_count(count: int) -> str:
    """Unlike `str`, Decimal has no limit on digits."""
    return f"{Decimal(count):f}"


def _answer(solution: GridSolution) -> tuple[str, str]:
    grid, distance = solution.problem, solution.distance
    if not len(grid.starts):
        return tr("No start"), tr("Click a cell to put the start there.")
    if not len(grid.goals):
        if not solution.visited:
            return tr("No route"), tr("The start is on a wall.")
        return moves_text(solution.depth), tr("to the farthest cell; there is no goal")
    if solution.nearest is None or distance is None:
        if not solution.visited:
            return tr("No route"), tr("The start is on a wall.")
        if grid.rules.jumps:
            lost = solution.floor_count - solution.visited
            return tr("No route"), tr("The knight can never reach {n:,} open square(s), each marked ×.", n=lost)
        return tr("No route"), tr("The search is shut in after {n:,} cell(s), shown in colour.", n=solution.visited)
    if len(grid.goals) == 1:
        return moves_text(distance), tr("to {cell}", cell=grid.label(solution.nearest))
    detail = tr(
        "to the nearest exit; {reached:,} of {n:,} exits can be reached",
        reached=solution.goals_reached,
        n=len(grid.goals),
    )
    return moves_text(distance), detail


def short_label(grid: Grid, cell: Cell) -> str:
    return f"({cell[0] + grid.rules.origin}, {cell[1] + grid.rules.origin})"


def _moves(solution: GridSolution) -> Sheet:
    grid, route = solution.problem, solution.route
    if route is None:
        return Sheet()
    names = [f"{step_arrow(step)} {say(step_name(step))}" for step in grid.rules.steps]

    def text(row: int, col: int) -> str:
        return (str(row + 1), names[route.moves[row]], short_label(grid, grid.cell(route.cells[row + 1])))[col]

    widths = max(2, len(str(len(route.moves)))), 15 if grid.rules.jumps else 11, 8
    return Sheet(len(route.moves), widths, text, ("", tr("Move"), tr("Row, column")))


def _distances(solution: GridSolution) -> Sheet:
    grid = solution.problem

    def text(row: int, col: int) -> str:
        distance = solution.distance_to((row, col))
        return "#" if grid.walls[row, col] else "-1" if distance is None else str(distance)

    def colours(row: int, col: int) -> tuple[QColor, QColor | None]:
        theme, distance = current_theme(), solution.distance_to((row, col))
        if distance is None:
            return QColor(theme.faint), QColor(theme.wall) if grid.walls[row, col] else None
        return QColor(theme.ink), theme.heat(distance, solution.depth)

    width = max(2, len(str(max(solution.depth, grid.cols))))
    return Sheet(grid.rows, (width,), text, colours=colours, matrix_cols=grid.cols, origin=grid.rules.origin)


def grid_report(solution: GridSolution) -> Report:
    visited = tr("{n:,} cell(s) visited", n=solution.visited)
    return Report(*_answer(solution), visited, lambda: _moves(solution), lambda: _distances(solution))
