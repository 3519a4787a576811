"""Runs jobs under a progress bar on standard error."""

import sys
import time
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from tqdm import tqdm

from bfsgui.jobs import Job, finish

_PATIENCE = 0.5  # seconds; quick jobs never pay for importing tqdm


def run_job[T](job: Job[T], label: str) -> T:
    if not sys.stderr.isatty():
        return finish(job)
    started = time.monotonic()
    bar: tqdm[NoReturn] | None = None

    def report(fraction: float) -> None:
        nonlocal bar
        if bar is None and time.monotonic() - started > _PATIENCE:
            from tqdm import tqdm

            bar = tqdm(desc=label, total=1.0, leave=False, bar_format="{l_bar}{bar}| {elapsed}")
        if bar is not None:
            bar.update(min(1.0, fraction) - bar.n)

    try:
        return finish(job, report)
    finally:
        if bar is not None:
            bar.close()
