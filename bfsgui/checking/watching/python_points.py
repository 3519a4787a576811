"""The points of a Python program, which its child process is told by line."""

import ast
import json

from bfsgui.checking.watching.points import Point

_BLOCKS = "body", "handlers", "orelse", "finalbody", "cases"


def _only_clears(node: ast.AST) -> bool:
    """Whether a loop, or a statement in one, only stores constants in tables."""
    if isinstance(node, ast.For):
        return "range" in ast.unparse(node.iter) and all(map(_only_clears, node.body))
    return (
        isinstance(node, ast.Assign)
        and all(isinstance(target, ast.Subscript) for target in node.targets)
        and not any(isinstance(part, ast.Call | ast.Subscript) for part in ast.walk(node.value))
    )


def _calls_itself(function: ast.FunctionDef) -> bool:
    calls = (ast.unparse(node.func) for node in ast.walk(function) if isinstance(node, ast.Call))
    return any(name.rpartition(".")[2] == function.name for name in calls)


def python_points(source: str) -> tuple[list[Point], str]:
    """The points, and as JSON for watch.py: each line's point, whether staying on it is one step, and the names."""
    tree, points = ast.parse(source), [Point(1, "", ())]
    by_line = [(0, True)] * (source.count("\n") + 2)

    def visit(node: ast.AST, within: tuple[int, ...]) -> None:
        inner = [each for block in _BLOCKS for each in getattr(node, block, ())]
        if isinstance(node, ast.stmt):
            head = getattr(node, "test", None) or getattr(node, "iter", None) or getattr(node, "subject", node)
            folded = isinstance(node, ast.For) and _only_clears(node)
            inner = [] if folded else [each for each in inner if getattr(each, "pattern", each).lineno > node.lineno]
            whole = not inner or getattr(node, "body", [node])[0].lineno == node.lineno
            repeats = isinstance(node, ast.While) or (isinstance(node, ast.FunctionDef) and _calls_itself(node))
            counts = isinstance(node, ast.For) and not folded
            outer = () if isinstance(node, ast.FunctionDef) else within
            within = (*outer, len(points)) if repeats or counts else outer
            code = ast.unparse(node if whole else head) if whole or head is not node else ""
            for line in range(node.lineno, (node.end_lineno or node.lineno) + 1):
                by_line[line] = len(points), not isinstance(node, ast.While)
            points.append(Point(node.lineno, code, within, isinstance(node, ast.If), repeats, counts))
        for each in inner:
            visit(each, within)

    visit(tree, ())
    stored = [node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    names = dict.fromkeys(stored + [node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)])
    return points, json.dumps([by_line, [name for name in names if name != "_"]])
