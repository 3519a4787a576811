"""Checks every right program and every one-line slip in it: `python -m benchmarks.slips [PROGRAM...]`."""

import sys
import time
from collections import Counter
from itertools import pairwise

from bfsgui.checking.programs import check_program
from bfsgui.checking.verdicts import Verdict
from bfsgui.formats.registry import FORMATS
from bfsgui.jobs import finish
from tests.checking.slip_list import EDITS, PROGRAMS


def timed_check(program, format_id):
    """The result, and the time in all and between two yields as text."""
    moments = [time.monotonic()]
    result = finish(check_program(program, FORMATS[format_id]), lambda _: moments.append(time.monotonic()))
    gap = max(later - earlier for earlier, later in pairwise(moments))
    return result, f"{moments[-1] - moments[0]:5.1f} s {1000 * gap:3.0f} ms"


def outcome(edit, failure):
    if failure is None:
        return "missed"
    if failure.diagnosis is None:
        return "no diagnosis, of a known slip" if edit.slip else "no diagnosis, of another slip"
    return "right diagnosis" if failure.slip is edit.slip else "wrong diagnosis"


def main(names):
    counts = Counter()
    for path in (PROGRAMS / name for name in names or dict.fromkeys(edit.program for edit in EDITS)):
        result, times = timed_check(path, path.stem)
        counts["right program accepted" if result.verdict is Verdict.ACCEPTED else "right program blamed"] += 1
        print(f"{times}  {path.name}: {result.summary}", flush=True)
        for edit in (edit for edit in EDITS if edit.program == path.name):
            result, times = timed_check(edit.source, edit.format_id)
            failure = result.failure
            counts[outcome(edit, failure)] += 1
            counts["shrunk to the end"] += bool(failure and failure.minimal)
            shown = failure and failure.input[:30]
            print(
                f"{times}    {edit.wrong[:30]!r:34}{result.verdict:14}{outcome(edit, failure):31}{shown!r}", flush=True
            )
    for name, count in sorted(counts.items()):
        print(f"{count:3} {name}")
    return int(any(counts[name] for name in ("missed", "wrong diagnosis", "right program blamed")))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
