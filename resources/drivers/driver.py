"""Calls a method of the `Solution` in a file, with arguments as a LeetCode page shows them."""

import importlib
import json
import re
import runpy
import sys

names = {"inf": float("inf")}
for name in "typing string re math operator itertools functools bisect heapq collections".split():  # noqa: SIM905
    module = importlib.import_module(name)
    names.update((key, value) for key, value in vars(module).items() if not key.startswith("_") and key != "pow")
    names[name] = module
sys.setrecursionlimit(550_000)
arguments = json.loads("[" + re.sub(r"\w+ = ", "", sys.stdin.read()) + "]")
solution = runpy.run_path(sys.argv[1], {**names, "sys": sys})["Solution"]()
value = getattr(solution, sys.argv[2])(*arguments)
print("\x1e" + json.dumps(value, separators=(",", ":")))
