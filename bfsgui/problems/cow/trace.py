"""The search of the number line, step by step."""

from bfsgui.jobs import Job, stage
from bfsgui.messages import Message
from bfsgui.problems.arrays import Ints
from bfsgui.problems.cow.chase import MOVE_SIGNS, Chase, after_move
from bfsgui.problems.cow.routes import runs_of
from bfsgui.problems.cow.search import LineSearch, Pruning, search_line
from bfsgui.problems.events import Event
from bfsgui.problems.trace import Trace, places_in


class LineTrace(Trace):
    def __init__(self, chase: Chase, pruning: Pruning, search: LineSearch, places: Ints) -> None:
        self.chase, self.pruning, self.search, self.places = chase, pruning, search, places
        self.span = int(search.order.min()), int(search.order.max())
        self.runs = runs_of(search.route_to(chase.cow))
        super().__init__(search.layer_sizes, 3, len(search.order) - 1, stops=True)

    def position(self, place: int) -> int:
        return int(self.search.order[place])

    def place_of(self, position: int) -> int:
        return int(self.places[position - self.search.low])

    def origin(self, place: int) -> tuple[int, int]:
        x = self.position(place)
        move = int(self.search.table[x - self.search.low]) & 3
        return self.place_of((x - 1, x + 1, x // 2)[move]), move

    def neighbour(self, place: int, move: int) -> int | Event:
        x, cow = self.position(place), self.chase.cow
        target = after_move(x, move)
        if self.pruning.step_only_below_cow and move == 0 and x >= cow:
            return Event.PAST
        if self.pruning.no_far_doubling and move == 2 and target > cow + 1:
            return Event.FAR
        if self.pruning.no_negatives and target < 0:
            return Event.NEGATIVE
        return Event.OUTSIDE if abs(target) > 2 * max(self.chase.farmer, cow) else self.place_of(target)

    def reason(self, event: Event) -> Message:
        return Message("that is beyond twice the larger position") if event is Event.OUTSIDE else super().reason(event)

    def name(self, place: int) -> str:
        return str(self.position(place))

    def move_name(self, move: int) -> str:
        return MOVE_SIGNS[move]


def trace_line(chase: Chase, pruning: Pruning) -> Job[LineTrace]:
    search = yield from stage(search_line(chase, pruning), 0, 0.6)
    places = yield from stage(places_in(search.order - search.low, len(search.table)), 0.6, 1)
    return LineTrace(chase, pruning, search, places)
