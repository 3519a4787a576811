"""The flood, step by step."""

from bfsgui.jobs import Job, stage
from bfsgui.kernels import flood
from bfsgui.messages import Message
from bfsgui.problems.arrays import Ints
from bfsgui.problems.events import Event
from bfsgui.problems.grid.search import GridSolution, solve_grid
from bfsgui.problems.steps import Cell, step_name
from bfsgui.problems.trace import Trace, places_in


class GridTrace(Trace):
    def __init__(self, solution: GridSolution, order: Ints, places: Ints) -> None:
        self.solution, self.grid, self._order, self._places = solution, solution.problem, order, places
        self.places = solution.layout.inside(places)
        goal = int(self.places[solution.nearest]) if solution.nearest else None
        super().__init__(solution.layer_sizes, len(self.grid.rules.steps), goal, stops=False)

    def cell(self, place: int) -> Cell:
        return divmod(int(self._order[place]) - self.solution.layout.first, self.solution.layout.stride)

    def target(self, place: int, move: int) -> Cell:
        (row, col), (down, right) = self.cell(place), self.grid.rules.steps[move]
        return row + down, col + right

    def origin(self, place: int) -> tuple[int, int]:
        index = self._order[place]
        move = int(self.solution.table[index]) & 7
        return int(self._places[index - self.solution.layout.moves[move]]), move

    def neighbour(self, place: int, move: int) -> int | Event:
        return self.grid.obstacle(self.cell(place), move) or int(self.places[self.target(place, move)])

    def ends_walk(self, place: int) -> bool:
        return self.grid.rules.exit_ends_walk and bool(self.solution.table[self._order[place]] & flood.GOAL)

    def name(self, place: int) -> Message:
        return self.grid.label(self.cell(place))

    def move_name(self, move: int) -> Message:
        return step_name(self.grid.rules.steps[move])


def trace_grid(solution: GridSolution) -> Job[GridTrace]:
    """Floods again for the queue's order, which an answer does not keep."""
    order = (yield from stage(solve_grid(solution.problem, keep_order=True), 0, 0.6)).order
    assert order is not None
    return GridTrace(solution, order, (yield from stage(places_in(order, solution.layout.size), 0.6, 1)))
