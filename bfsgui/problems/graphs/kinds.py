"""The exercises on graphs."""

from collections.abc import Iterator
from random import Random
from typing import Any, cast

import numpy as np

from bfsgui.formats.exercises import dice, kinds_of, scaled
from bfsgui.formats.layout import Layout, Numbers, Record
from bfsgui.formats.notation import Claim, Notation
from bfsgui.formats.parts import Table
from bfsgui.formats.printing import print_numbers
from bfsgui.formats.reader import Reader
from bfsgui.jobs import Job, finish
from bfsgui.kernels.edges import count_routes, tree_depths
from bfsgui.messages import Message
from bfsgui.problems.graphs.board import Graph, GraphSpace, by_parent
from bfsgui.problems.graphs.rules import GraphRules
from bfsgui.search.arrays import Ints
from bfsgui.search.coded import NO_INTS, Edges
from bfsgui.search.space import Space
from bfsgui.search.sweep import Sweep, sweep


class Levels(GraphRules):
    id, numbers, names = "acwing-847", ("AcWing 847",), ("图中点的层次",)
    name, resources = Message("Levels in a Graph"), (1, 64)
    about = Message(
        "Find the fewest edges from node 1 to node n, where each edge goes one way. A state is a node, and its "
        "neighbours are in its adjacency list."
    )
    nodes = edge_counts = 1, 100_000
    directed = loops = repeats = True
    sample = "8 11 / 1 2 / 1 3 / 2 4 / 3 4 / 3 5 / 4 6 / 5 2 / 5 7 / 7 8 / 8 3 / 6 7"
    traps = "1 1 / 1 1", "2 1 / 2 1"


class _Nodes(Notation):
    def read(self, space: Space[Any], words: list[str]) -> Job[Claim | None]:
        yield 0.0
        if len(words) < 2 or not all(word.isascii() and word.isdigit() and len(word) < 10 for word in words):
            return None
        count, *nodes = (int(word) - 1 for word in words)
        known = all(0 <= node < cast(GraphSpace, space).count for node in nodes)
        return Claim(states=nodes, count=str(count)) if known else None


class MessageRoute(GraphRules):
    id, numbers, names = "cses-1667", ("CSES 1667",), ("Message Route",)
    name, resources = Message("Message Route"), (1, 512)
    about = Message(
        "Print a shortest chain of computers from 1 to n. A state is a node; remember which node found each, and "
        "follow those back from n."
    )
    nodes, edge_counts, plus, no_answer, notation = (2, 100_000), (1, 200_000), 1, "IMPOSSIBLE", _Nodes()
    asks = Message("nodes on a shortest route")
    sample = "9 11 / 1 2 / 1 3 / 2 4 / 3 4 / 5 3 / 4 6 / 5 6 / 7 5 / 6 8 / 9 7 / 8 9"
    traps = "2 1 / 2 1", "3 1 / 1 2"

    def answer(self, solution: Sweep[Graph]) -> Iterator[bytes]:
        yield from super().answer(solution)
        for route in solution.routes:
            yield print_numbers(np.array(route.states, np.int32) + 1, len(route.states))


class CountingRoutes(GraphRules):
    id, numbers, names = "luogu-p1144", ("Luogu P1144", "YBT 1499"), ("最短路计数",)
    name = Message("Counting Routes")
    about = Message(
        "Count the shortest routes from node 1 to every node, modulo 100003. A node's count is the sum of those of "
        "its neighbours in the layer before."
    )
    nodes, edge_counts, playable, asks = (1, 10**6), (1, 2 * 10**6), False, Message("shortest routes to the last node")
    loops = repeats = True
    sample = "8 11 / 1 2 / 1 3 / 2 4 / 3 4 / 3 5 / 4 6 / 5 6 / 4 7 / 6 8 / 7 8 / 2 3"
    traps = "3 3 / 1 2 / 2 1 / 2 2", "1 1 / 1 1"

    def labels(self, solution: Sweep[Graph]) -> Ints:
        edges, counts = cast(Edges, solution.space.successors), np.zeros(solution.problem.size, np.int32)
        counts[0] = 1
        count_routes(
            edges.first.data, edges.targets.data, solution.order.data, solution.depths.data, 100_003, counts.data
        )
        return counts

    def result(self, solution: Sweep[Graph]) -> object:
        return self.labels(solution)[-1]

    def answer(self, solution: Sweep[Graph]) -> Iterator[bytes]:
        yield print_numbers(self.labels(solution), 1)


class Hospital(GraphRules):
    id, numbers, names = "luogu-p1364", ("Luogu P1364", "YBT 1338"), ("医院设置",)
    name, resources = Message("Placing the Hospital"), (1, 64)
    about = Message(
        "Put a hospital on the node of a tree to which all the people walk least. Search from each node, and add up "
        "population times distance; the best search is shown."
    )
    layout = Layout(Numbers("n"), Table("t", "n", 3))
    nodes, edge_counts, is_tree, playable, asks = (1, 100), (0, 99), True, False, Message("the least total walk")
    sample = "7 / 4 2 3 / 2 4 5 / 9 0 6 / 3 0 0 / 1 0 0 / 20 7 0 / 6 0 0"
    traps = "1 / 5 0 0", "3 / 1 3 0 / 9 0 0 / 1 0 2"

    def problem(self, reader: Reader, record: Record) -> Graph:
        size = reader.within(record["n"], 1, 100_000, Message("The number of nodes"))
        table = reader.all_within(record["t"], 0, [10**6, size, size], Message("A number"))
        parents, sides = np.nonzero(table[:, 1:])
        edges = np.column_stack([parents, table[parents, sides + 1] - 1]).astype(np.int32)
        graph = Graph(self, size, edges, tuple(table[:, 0].tolist()))
        if len(edges) != size - 1 or finish(sweep(graph, GraphSpace(graph))).visited < size:
            raise reader.error(Message("These links do not make one tree."), record["t"].offset)
        return graph

    def record(self, problem: Graph) -> Record:
        """A lone child goes left or right by its number."""
        table = [[weight, 0, 0] for weight in problem.weights]
        for parent, child in problem.edges.tolist():
            row = table[parent]
            row[1:] = [row[1] or row[2], child + 1] if row[1] or row[2] else [child + 1, 0][:: 1 if child % 2 else -1]
        return {"n": problem.size, "t": np.array(table)}

    def space(self, problem: Graph) -> GraphSpace:
        """The best node is the deepest whose subtree has over half the people."""
        space, people = GraphSpace(problem), list(problem.weights)
        tree = finish(sweep(problem, space)).tree
        for node, parent in zip(tree.order[:0:-1].tolist(), tree.order[tree.parents[:0:-1]].tolist(), strict=True):
            people[parent] += people[node]
        space.start_codes = np.append(tree.order[:1], tree.order[2 * np.array(people)[tree.order] > people[0]])[-1:]
        return space

    def labels(self, solution: Sweep[Graph]) -> Ints:
        return np.array(solution.problem.weights, np.int32)

    def result(self, solution: Sweep[Graph]) -> int:
        return int(solution.depths.astype(np.int64) @ np.array(solution.problem.weights))

    promise = Message("The judge's root is node 1, and each node has 1 to 100,000 people.")

    def keeps_promise(self, graph: Graph) -> bool:
        return 0 not in graph.edges[:, 1] and 1 <= min(graph.weights) <= max(graph.weights) <= 100_000

    def draft(self, chance: Random, level: float) -> Graph:
        size, free, edges = scaled(chance, level, self.nodes), [0, 0], []
        for node in chance.sample(range(1, size), size - 1):
            edges.append((free.pop(chance.choice([-1, chance.randrange(len(free))])), node))
            free += [node, node]
        weights = tuple(chance.randint(1, 100_000 if level > 0.8 else 20) for _ in range(size))
        return Graph(self, size, by_parent(np.array(edges, np.int32).reshape(-1, 2)), weights)


class Blockade(GraphRules):
    id, numbers, names = "luogu-p1330", ("Luogu P1330",), ("封锁阳光大学",)
    name = Message("The Blockade")
    about = Message(
        "Choose the fewest nodes so that every edge has exactly one chosen end. Flood each component in two "
        "alternating colours, and take its smaller side."
    )
    nodes, edge_counts, playable, no_answer = (2, 10_000), (1, 100_000), False, "Impossible"
    asks, label = Message("nodes to choose"), "{side}"
    sample = "10 8 / 1 2 / 1 3 / 1 4 / 4 5 / 2 5 / 6 7 / 7 8 / 7 9"
    traps = "3 3 / 1 2 / 2 3 / 3 1", "7 4 / 1 2 / 1 3 / 4 6 / 5 6"

    def space(self, problem: Graph) -> GraphSpace:
        space = GraphSpace(problem)
        space.floods, space.start_codes = True, NO_INTS
        return space

    def labels(self, solution: Sweep[Graph]) -> Ints:
        depths, sides = np.empty(solution.visited, np.int32), np.empty(solution.visited, np.int32)
        tree_depths(solution.tree.parents.data, depths.data)
        sides[solution.order] = depths % 2
        return sides

    def result(self, solution: Sweep[Graph]) -> int | None:
        sides, edges = self.labels(solution), solution.problem.edges
        odd = solution.sum_by_layer(sides)
        clash = (sides[edges[:, 0]] == sides[edges[:, 1]]).any()
        return None if clash else int(np.minimum(odd, solution.layer_sizes - odd).sum())

    def random_edges(self, chance: Random, size: int, count: int) -> Ints:
        """Nearly all between two sides, or the answer is always no."""
        edges, sides = super().random_edges(chance, size, count), dice(chance, (size,), 2)
        kept = sides[edges[:, 0]] != sides[edges[:, 1]]
        kept[: chance.choice([0, 0, 3])] = True
        return edges[kept]


KINDS = kinds_of(Levels, MessageRoute, CountingRoutes, Hospital, Blockade)
