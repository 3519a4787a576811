"""What the pointer does to a graph. A tree stays a binary tree."""

from dataclasses import replace
from functools import partial
from math import dist

import numpy as np

from bfsgui.problems.graphs.board import Graph, by_parent, without_nodes


def _has_room(graph: Graph, parent: int) -> bool:
    return int(np.count_nonzero(graph.edges[:, 0] == parent)) < 2


def with_node(graph: Graph, place: tuple[float, float], weight: int) -> Graph:
    """In a tree it hangs from the nearest node that has room."""
    grown = replace(graph, size=graph.size + 1, places=(*graph.places, place))
    if not graph.rules.is_tree:
        return grown
    parent = min(filter(partial(_has_room, graph), range(graph.size)), key=lambda node: dist(graph.places[node], place))
    edges = np.vstack([graph.edges, [parent, graph.size]], dtype=np.int32)
    return replace(grown, edges=by_parent(edges), weights=(*graph.weights, weight))


def _below(graph: Graph, node: int) -> list[int]:
    """A node of a tree, and all that hang from it."""
    nodes = [node]
    for each in nodes:
        nodes += [child for child in graph.edges[graph.edges[:, 0] == each, 1].tolist() if child not in nodes]
    return nodes


def joined(graph: Graph, tail: int, head: int) -> Graph:
    """With an edge added, or taken away if it is there. In a tree, `head` comes to hang from `tail`."""
    edges, rules = graph.edges, graph.rules
    there = (edges == (tail, head)).all(axis=1) | (edges == (head, tail)).all(axis=1) & (not rules.directed)
    if rules.is_tree:
        if there.any() or tail in _below(graph, head) or not _has_room(graph, tail):
            return graph
        moved = np.vstack([edges[edges[:, 1] != head], [tail, head]], dtype=np.int32)
        return replace(graph, edges=by_parent(moved)) if len(moved) == len(edges) else graph
    return replace(graph, edges=edges[~there] if there.any() else np.vstack([edges, [tail, head]], dtype=np.int32))


def deleted(graph: Graph, node: int) -> Graph:
    smaller = without_nodes(graph, _below(graph, node) if graph.rules.is_tree else [node])
    whole = not graph.rules.is_tree or len(smaller.edges) == smaller.size - 1
    return smaller if smaller.size and whole else graph
