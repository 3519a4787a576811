"""A puzzle's solution in words and tables."""

from functools import lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from bfsgui.drawing.language import tr
from bfsgui.drawing.puzzle import PuzzleScene, paint_tray, tray_view
from bfsgui.drawing.theme import Theme
from bfsgui.problems.puzzle.board import Puzzle, Slide, Tiles, inversions, tiles_text
from bfsgui.problems.puzzle.search import PuzzleSolution
from bfsgui.ui.results.panel import Report, correction_text, moves_text
from bfsgui.ui.results.tables import Sheet
from bfsgui.ui.style import application, current_theme

if TYPE_CHECKING:
    from bfsgui.checking.verdicts import Judgement

_THUMBNAIL = 60


@lru_cache(maxsize=256)
def thumbnail(puzzle: Puzzle, tiles: Tiles, theme: Theme, side: int = _THUMBNAIL) -> QPixmap:
    ratio = application().devicePixelRatio()
    pixmap = QPixmap(round(side * ratio), round(side * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_tray(painter, PuzzleScene(puzzle, tiles), tray_view(QRectF(0, 0, side, side), puzzle), theme)
    return pixmap


def slide_text(slide: Slide) -> str:
    return tr("Slide {move}", move=slide.name)


def corrected_scene(puzzle: Puzzle, judgement: "Judgement") -> PuzzleScene | None:
    """The board at which someone's output goes wrong."""
    replay = judgement.route
    if judgement.differing:
        return PuzzleScene(puzzle, puzzle.tiles, headline=correction_text(*judgement.differing))
    if not replay or not replay.boards:
        return None
    if (step := replay.bad_step) is None:
        return PuzzleScene(puzzle, replay.boards[-1], headline=tr("Your moves end here"))
    if replay.illegal:
        return PuzzleScene(puzzle, replay.boards[step], headline=tr("Your move {step} is impossible", step=step + 1))
    tile = puzzle.slide_between(*replay.boards[step : step + 2]).tile
    return PuzzleScene(
        puzzle, replay.boards[step], lit=(tile,), headline=tr("Your move {step} is wasted", step=step + 1)
    )


def _moves(solution: PuzzleSolution) -> Sheet:
    def text(row: int, col: int) -> str:
        return f"  {row}.  {slide_text(solution.slides[row - 1])}" if row else "  " + tr("The starting board")

    def picture(row: int) -> QPixmap:
        return thumbnail(solution.problem, solution.boards[row], current_theme())

    small = len(solution.problem.tiles) <= 25
    return Sheet(len(solution.boards), (10,), text, picture=picture if small else None, picture_size=_THUMBNAIL * small)


def _distances(solution: PuzzleSolution) -> Sheet:
    """Every board, nearest the goal first; for a puzzle too large for that, the boards of the solution."""
    table, boards = solution.table, solution.boards
    depth = len(table.layer_sizes) - 1 if table else len(boards) - 1

    def entry(row: int) -> tuple[int, Tiles]:
        return (table.distance(table.board(row)), table.board(row)) if table else (row, boards[-1 - row])

    def text(row: int, col: int) -> str:
        distance, tiles = entry(row)
        return tiles_text(tiles) if col else f"{'' if solution.optimal else '≤ '}{distance}"

    def colours(row: int, col: int) -> tuple[QColor | None, QColor | None]:
        theme = current_theme()
        return (None, None) if col else (QColor(theme.ink), theme.heat(entry(row)[0], depth))

    return Sheet(
        len(table.boards) if table else len(boards), (11, 10), text, (tr("From the goal"), tr("Board")), colours
    )


def _parity_text(puzzle: Puzzle) -> str:
    counts = {"board": inversions(puzzle.tiles), "goal": inversions(puzzle.goal)}
    if puzzle.cols % 2:
        return tr(
            "Check the tiles and the goal first. The board has {board} inversions and the goal {goal}, "
            "and no slide turns odd into even.",
            **counts,
        )
    return tr(
        "Check the tiles and the goal first. Inversions plus the blank's row make {board} + {row} on the board and "
        "{goal} + {goal_row} on the goal, and no slide turns odd into even.",
        row=puzzle.tiles.index(0) // puzzle.cols + 1,
        goal_row=puzzle.goal.index(0) // puzzle.cols + 1,
        **counts,
    )


def puzzle_report(solution: PuzzleSolution) -> Report:
    if solution.distance is None:
        answer = tr("No solution"), _parity_text(solution.problem)
    elif solution.optimal:
        answer = moves_text(solution.distance), tr("the fewest possible")
    else:
        bound = tr("not proven shortest; no solution has fewer than {bound:,}", bound=solution.lower_bound)
        answer = moves_text(solution.distance), bound
    visited = tr("{n:,} board(s) visited", n=solution.visited)
    return Report(*answer, visited, lambda: _moves(solution), lambda: _distances(solution))
