"""A graph, its space, and how documents keep it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, compress
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bfsgui.formats.exercises import Board, ExerciseFamily
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.search.arrays import Ints
from bfsgui.search.coded import Edges, ListedSpace

MAX_NODES = 1 << 22


@dataclass(frozen=True, eq=False)
class Graph(Board):
    size: int
    edges: Ints  # pairs of nodes, counted from 0
    weights: tuple[int, ...] = ()  # of the nodes, if they have any
    places: tuple[tuple[float, float], ...] = ()  # where the user has put the nodes, in a unit square


def by_parent(edges: Ints) -> Ints:
    """A tree's edges in the order that its input lists them, so that it is the same tree when read again."""
    return edges[np.argsort(edges[:, 0], kind="stable")]


def without_nodes(graph: Graph, nodes: ArrayLike) -> Graph:
    """The others keep their order."""
    kept = ~np.isin(np.arange(graph.size), nodes)
    edges = (np.cumsum(kept, dtype=np.int32) - 1)[graph.edges[kept[graph.edges].all(axis=1)]]
    return Graph(
        graph.rules, int(kept.sum()), edges, tuple(compress(graph.weights, kept)), tuple(compress(graph.places, kept))
    )


class GraphSpace(ListedSpace):
    heading = Message("Node")

    def __init__(self, graph: Graph) -> None:
        super().__init__(Edges.joining(graph.size, graph.edges, not graph.rules.directed))
        self.start_codes, self.reversible = np.zeros(1, np.int32), not graph.rules.directed
        if graph.rules.playable:
            self.goals = np.arange(graph.size) == graph.size - 1

    def short_name(self, state: int) -> str:
        return str(state + 1)

    def name(self, state: int) -> Message:
        return Message("node {number}", number=state + 1)


class GraphFamily(ExerciseFamily[Graph]):
    """Documents also keep where the nodes stand."""

    def write_cases(self, problems: Sequence[Graph]) -> Iterator[Mapping[str, object]]:
        cases = zip(super().write_cases(problems), problems, strict=True)
        return ({**case, "places": graph.places} for case, graph in cases)

    def read_cases(self, document: Mapping[str, Any]) -> Job[list[Graph]]:
        graphs = []
        for graph, case in zip((yield from super().read_cases(document)), document["cases"], strict=True):
            places = tuple((float(x), float(y)) for x, y in case["places"])
            if len(places) not in (0, graph.size) or not all(0 <= at <= 1 for at in chain(*places)):
                raise ValueError("places")
            graphs.append(replace(graph, places=places))
        return graphs
