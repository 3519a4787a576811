"""Whether an input is one that its judge could give."""

from bfsgui import problems
from bfsgui.formats.content import Content
from bfsgui.formats.limits import Limits, Span
from bfsgui.jobs import Job, finish
from bfsgui.messages import Message
from bfsgui.problems import Problem
from bfsgui.problems.cow.chase import Chase
from bfsgui.problems.grid.board import Grid
from bfsgui.problems.grid.counting import count_routes
from bfsgui.problems.grid.search import GridSolution


def outside_limits(content: Content) -> Message | None:
    """The first limit or promise that is broken. Only a board within the limits is searched, so this is quick."""
    return finish(find_breach(content))


def find_breach(content: Content) -> Job[Message | None]:
    if not content.format.judge:
        return None
    limits, cases = content.format.limits, content.held_by(content.format)
    if len(cases) > limits.cases:
        return Message("The judge gives at most {n} case(s) in one input.", n=limits.cases)
    for case in cases:
        breach = _out_of_range(case, limits) or next(iter(content.format.losses(case)), None)
        if breach := breach or (yield from _broken_promise(case, limits)):
            return breach
    return None


def _out_of_range(problem: Problem, limits: Limits) -> Message | None:
    measures: list[tuple[Message, int, Span]] = []
    if isinstance(problem, Chase):
        measures = [(Message("a position"), place, limits.positions) for place in (problem.farmer, problem.cow)]
    elif isinstance(problem, Grid):
        measures = [
            (Message("the number of rows"), problem.rows, limits.rows),
            (Message("the number of columns"), problem.cols, limits.cols),
            (Message("the number of starts"), len(problem.starts), limits.starts),
        ]
        if limits.goals[1]:  # a judge that takes no goals never sees the board's
            measures.append((Message("the number of goals"), len(problem.goals), limits.goals))
    for what, found, (low, high) in measures:
        if not low <= found <= high:
            span = low if low == high else Message("from {low} to {high:,}", low=low, high=high)
            return Message("On the judge, {what} is {span}; here it is {found:,}.", what=what, span=span, found=found)
    return None


def _broken_promise(problem: Problem, limits: Limits) -> Job[Message | None]:
    if isinstance(problem, Grid):
        if limits.walled_border and not (problem.walls[[0, -1]].all() and problem.walls[:, [0, -1]].all()):
            return Message("The judge promises a wall all round the board.")
        if limits.distinct_ends and problem.starts[0] == problem.goals[0]:
            return Message("The judge promises that the start is not the goal.")
    if limits.solvable:
        solution = yield from problems.solve(problem, whole=limits.one_route)
        if solution.distance is None:
            return Message("The judge promises that the goal can be reached.")
        if limits.one_route and isinstance(solution, GridSolution) and (yield from count_routes(solution)).total > 1:
            return Message("The judge promises that there is only one shortest route.")
    return None
