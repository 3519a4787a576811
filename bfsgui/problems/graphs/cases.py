"""Inputs and the classic mistake for the exercises on graphs."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from bfsgui.checking.drafts import LARGEST, spans
from bfsgui.checking.exercise_drafts import BOTH_WAYS, ONE_WAY, ExerciseDrafter, Mistake
from bfsgui.messages import Message
from bfsgui.problems.graphs.board import Graph, without_nodes
from bfsgui.problems.graphs.rules import GraphRules


def _layered(rules: GraphRules, width: int, size: int) -> Graph:
    """Each node is joined to all of the next layer, so that the routes multiply."""
    tails = np.repeat(np.arange(size), width)
    heads = (tails + width - 1) // width * width + 1 + np.tile(np.arange(width), size)
    edges = np.column_stack([tails, heads])[heads < size][: rules.edge_counts[1]]
    return Graph(rules, size, edges.astype(np.int32), (100_000,) * size * rules.is_tree)


class GraphDrafter(ExerciseDrafter[Graph]):
    judge: GraphRules

    def mistakes(self) -> Iterator[Mistake[Graph]]:
        if self.judge.directed:
            yield Mistake(BOTH_WAYS, self.spoilt(directed=False), Message("Edges added both ways"))
        elif not self.judge.is_tree:
            yield Mistake(ONE_WAY, self.spoilt(directed=True), Message("Edges added one way"))

    def extremes(self) -> Iterator[tuple[Message, Callable[[], Graph]]]:
        rules, most = self.judge, self.judge.nodes[1]
        if not rules.is_tree:
            yield Message("Very many routes"), partial(_layered, rules, 2, 141)
        yield Message("The longest route"), partial(_layered, rules, 1, min(most, 100_000))
        yield LARGEST, partial(rules.draft, Random(0), 1.0)

    def size(self, problem: Graph) -> tuple[int, ...]:
        return problem.size, len(problem.edges), sum(problem.weights)

    def smaller(self, problem: Graph) -> Iterator[Graph]:
        for span in spans(problem.size) if problem.size > 1 else ():
            smaller = without_nodes(problem, np.arange(problem.size)[span])
            if smaller.size and (not self.judge.is_tree or len(smaller.edges) == smaller.size - 1):
                yield smaller
        if self.judge.is_tree:
            yield replace(problem, weights=tuple((weight + 1) // 2 for weight in problem.weights))
        else:
            yield from (replace(problem, edges=np.delete(problem.edges, span, 0)) for span in spans(len(problem.edges)))


DRAFTER = GraphDrafter
