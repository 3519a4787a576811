"""What every exercise on a graph has."""

from dataclasses import replace
from math import isqrt
from random import Random

import numpy as np

from bfsgui.formats.base import Measure, Span, Technique
from bfsgui.formats.exercises import Exercise, dice, scaled
from bfsgui.formats.index import Outline
from bfsgui.formats.layout import Layout, Numbers, Record
from bfsgui.formats.parts import Table
from bfsgui.formats.reader import Reader
from bfsgui.messages import Message
from bfsgui.problems.graphs.board import MAX_NODES, Graph, GraphFamily, GraphSpace
from bfsgui.search.arrays import Ints
from bfsgui.search.sweep import Sweep


class GraphRules(Exercise[Graph]):
    """By default: `n m`, m undirected edges, and the fewest from node 1 to node n."""

    technique = Technique.GRAPHS
    layout = Layout(Numbers("n m"), Table("e", "m", 2))
    nodes: Span  # on the judge
    edge_counts: Span
    directed = loops = repeats = is_tree = False
    label = "×{}"  # the wording of `labels`
    promise = Message("The judge gives no loops and no repeated edges.")

    def __init__(self) -> None:
        super().__init__()
        self.family = GraphFamily(self)

    def problem(self, reader: Reader, record: Record) -> Graph:
        size = reader.within(record["n"], 1, MAX_NODES, Message("The number of nodes"))
        return Graph(self, size, reader.all_within(record["e"], 1, size, Message("A node")) - 1)

    def record(self, problem: Graph) -> Record:
        return {"n": problem.size, "m": len(problem.edges), "e": problem.edges + 1}

    def outline(self) -> Outline:
        return super().outline()._replace(word="[1-9][0-9]*" * (not self.is_tree))

    def retyped(self, old: Graph, new: Graph) -> Graph:
        return replace(new, places=old.places) if old.size == new.size else new

    def space(self, problem: Graph) -> GraphSpace:
        return GraphSpace(problem)

    def labels(self, solution: Sweep[Graph]) -> Ints | None:
        """A number to draw beside each node."""
        return None

    def measures(self, problem: Graph) -> list[Measure]:
        edges = Message("the number of edges"), len(problem.edges), self.edge_counts
        return [(Message("the number of nodes"), problem.size, self.nodes), edges]

    def mended(self, graph: Graph) -> Graph:
        """Without the loops and repeated edges that the judge does not give."""
        edges = graph.edges if self.loops else graph.edges[graph.edges[:, 0] != graph.edges[:, 1]]
        if not self.repeats:
            keys = edges.min(axis=1).astype(np.int64) * graph.size + edges.max(axis=1)
            edges = edges[np.sort(np.unique(keys, return_index=True)[1])]
        return replace(graph, edges=edges)

    def cleared(self, problem: Graph) -> Graph:
        return Graph(self, 2, np.array([[0, 1]], np.int32), (1, 1) * self.is_tree)

    def random_edges(self, chance: Random, size: int, count: int) -> Ints:
        """Between nodes whose numbers are near, for long routes, or else between any."""
        tails = dice(chance, (count,), size)
        reach = chance.choice([3, isqrt(size) + 1, size])
        return np.column_stack([tails, (tails + dice(chance, (count,), 2 * reach + 1) - reach).clip(0, size - 1)])

    def draft(self, chance: Random, level: float) -> Graph:
        size = scaled(chance, level, self.nodes)
        count = min(self.edge_counts[1], chance.randint(size, 3 * size))
        return self.mended(Graph(self, size, self.random_edges(chance, size, count)))
