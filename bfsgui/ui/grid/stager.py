"""The grid tabs in the Learn and Try it views."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from bfsgui.drawing import shapes
from bfsgui.drawing.grid_scene import GridScene, Underway
from bfsgui.drawing.language import tr
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems import playing
from bfsgui.problems.events import Event
from bfsgui.problems.grid import rivals
from bfsgui.problems.grid.board import Grid, positions
from bfsgui.problems.grid.search import GridSolution
from bfsgui.problems.grid.trace import GridTrace, trace_grid
from bfsgui.problems.steps import Cell, Step
from bfsgui.problems.trace import Moment
from bfsgui.ui import widgets
from bfsgui.ui.grid.canvas import GridCanvas
from bfsgui.ui.grid.report import short_label
from bfsgui.ui.grid.view import GridView
from bfsgui.ui.lanes import INSTANT, Lane
from bfsgui.ui.learn.stager import Stager
from bfsgui.ui.notices import Progress

_RIVALS = {"depth": rivals.depth_first, "both": rivals.bidirectional}


def _score(name: str, visited: int, moves: int | None, finished: bool) -> str:
    if not finished:
        return tr("{name}: {n:,} cell(s) visited", name=name, n=visited)
    if moves is None:
        return tr("{name}: {n:,} cell(s) visited, no route", name=name, n=visited)
    return tr("{name}: {visited:,} cells visited, a route of {n:,} move(s)", name=name, visited=visited, n=moves)


class GridStager(Stager[Grid, GridTrace]):
    has_tree = False

    def __init__(self, parent: QWidget, canvas: GridCanvas) -> None:
        super().__init__(parent)
        self._canvas, self._lane = canvas, Lane(self)
        self._trace: GridTrace | None = None
        self._found: rivals.Rival | None = None
        self._chosen = ""
        self._trail: Sequence[Grid] = ()
        self._arrows = widgets.action(self, tr("Parent arrows"), self.restage.emit, checked=False)
        self.tools, self.entries = [self._arrows], [self._arrows]
        self._names = {"": tr("Nothing"), "depth": tr("Depth-first search"), "both": tr("Bidirectional BFS")}
        self.scores = widgets.label(role="sentence", wrap=True)
        self._rival_view = GridView(tr("Compare with"), GridScene(canvas.grid))
        self.rival_page = widgets.frame(
            widgets.column(self.scores, Progress(self._lane), self._rival_view, margins=(8, 8)), "tools"
        )
        if not canvas.grid.rules.jumps:
            menu = widgets.menu(
                parent, tr("Compare with"), widgets.choices(self, self._names, self._compare, "").values()
            )
            self.tools.append(menu)
            self.entries.append(menu)

    def _compare(self, chosen: str) -> None:
        self._chosen, self._found = chosen, None
        self.rival = self.rival_page if chosen else None
        self._lane.stop()
        if chosen and self._trace:
            self._lane.submit(
                Message("Searching…"), _RIVALS[chosen](self._trace.solution), self._take_rival, wait=INSTANT
            )
        self.restage.emit()

    def _take_rival(self, rival: rivals.Rival) -> None:
        self._found = rival
        self.restage.emit()

    def trace(self, solution: GridSolution) -> Job[GridTrace]:
        return trace_grid(solution)

    def steps(self, trace: GridTrace) -> tuple[Step, ...]:
        return trace.grid.rules.steps

    def short_name(self, trace: GridTrace, place: int) -> str:
        return short_label(trace.grid, trace.cell(place))

    def chip_size(self, trace: GridTrace) -> tuple[float, float]:
        widest = f"({trace.grid.rows}, {trace.grid.cols})"
        return shapes.text_width(widest, self.text_size) + 10, self.text_size * 1.9

    def watch(self, trace: GridTrace | None, jump: Callable[[int], object]) -> None:
        def click(cell: Cell) -> None:
            if trace and trace.places[cell] < trace.size:
                jump(int(trace.places[cell]))

        self._trace = trace
        self._canvas.take_over(GridScene(self._canvas.grid), click)
        self._compare(self._chosen)

    def show_moment(self, trace: GridTrace, moment: Moment, concealed: bool) -> None:
        current, solution = moment.current, trace.solution
        tried = trace.target(current, moment.move) if current is not None and moment.move is not None else None
        cell = None if current is None else trace.cell(current)
        underway = Underway(trace.places, moment.taken, moment.found, cell, tried, moment.event is Event.FOUND)
        arrived = trace.goal is not None and trace.goal < moment.found
        route = solution.route.cells if solution.route and arrived and not concealed else None
        self._canvas.override = GridScene(
            trace.grid, solution, not concealed, None, underway, self._arrows.isChecked(), route
        )
        self._canvas.update()
        if self._found:
            self._show_rival(self._found, trace, moment, concealed)

    def _show_rival(self, rival: rivals.Rival, trace: GridTrace, moment: Moment, concealed: bool) -> None:
        """Both have visited the same number of cells, until one finishes."""
        needed = trace.size if trace.goal is None else trace.goal + 1
        count = rival.visited if moment.event is Event.DONE else min(moment.found, rival.visited)
        finished = count == rival.visited and not concealed
        route = rival.route.cells if rival.route and finished else None
        underway = Underway(rival.places, count, count)
        self._rival_view.set_scene(GridScene(trace.grid, rival.shading, not concealed, underway=underway, route=route))
        ours = _score(
            "BFS", min(moment.found, needed), trace.solution.distance, moment.found >= needed and not concealed
        )
        theirs = _score(self._names[self._chosen], count, len(rival.route.moves) if rival.route else None, finished)
        self.scores.setText(f"{ours}\n{theirs}")

    def play(self, go: Callable[[Grid], object]) -> None:
        def click(cell: Cell) -> None:
            if self._trail:
                go(replace(self._trail[-1], starts=positions([self._trail[-1].position(cell)])))

        def arrow(step: Step) -> None:
            if self._trail and len((grid := self._trail[-1]).starts):
                row, col = grid.cell(grid.starts[0])
                if grid.contains(cell := (row + step[0], col + step[1])):
                    click(cell)

        self._trail = ()
        self._canvas.take_over(GridScene(self._canvas.grid), click, None if self._canvas.grid.rules.jumps else arrow)

    def show_game(self, trail: Sequence[Grid], hint: Grid | None) -> None:
        self._trail, grid = trail, trail[-1]
        open_moves = () if playing.is_won(grid) else playing.options(grid)
        options = tuple(grid.cell(option.after.starts[0]) for option in open_moves if isinstance(option.after, Grid))
        route = positions(start for step in trail for start in step.starts)
        focus = grid.cell(hint.starts[0]) if hint else None
        self._canvas.override = GridScene(grid, route=route, options=options, focus=focus)
        for start in grid.starts:
            self._canvas.reveal(grid.cell(start))
        self._canvas.update()

    def give_back(self) -> None:
        self._lane.stop()
        self._trace = self._found = None
        self._rival_view.set_scene(GridScene(self._canvas.grid))
        self._canvas.take_over(None, None)
