"""Runs jobs on worker threads, and hands their results back to the GUI thread."""

import concurrent.futures
import ctypes
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from bfsgui.jobs import Job, T, finish
from bfsgui.messages import InputError, Message

INSTANT = 0.012  # seconds that the window may wait, to paint once with the result and not twice


_M_ARENA_MAX = -8

if sys.platform == "linux" and (_mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
    _mallopt(_M_ARENA_MAX, 1)  # glibc would give each worker a heap, and each would keep its largest job's memory


class _StoppedError(Exception):
    pass


@dataclass(eq=False)
class Run:
    label: Message
    done: Callable[[Any], object]
    failed: Callable[[InputError], object] | None
    fraction: float = 0.0
    stopped: bool = False
    future: concurrent.futures.Future[Any] = field(init=False)

    def report(self, fraction: float) -> None:
        if self.stopped:
            raise _StoppedError
        self.fraction = fraction

    def work(self, job: Job[T]) -> T:
        self.report(0.0)
        return finish(job, self.report)


class Lane(QObject):
    """One worker thread. With `newest_wins`, a job stops those before it; otherwise it queues behind them.

    The result of a stopped job is never delivered.
    """

    busy_changed = Signal()
    cancelled = Signal()
    failed = Signal(object)
    _finished = Signal()

    def __init__(self, parent: QObject, newest_wins: bool = True) -> None:
        super().__init__(parent)
        self.runs: list[Run] = []
        self._newest_wins, self._closed = newest_wins, False
        self._worker = concurrent.futures.ThreadPoolExecutor(1, "bfsgui")
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def submit(
        self,
        label: Message,
        job: Job[T],
        done: Callable[[T], object],
        failed: Callable[[InputError], object] | None = None,
        wait: float = 0.0,
    ) -> None:
        if self._closed:
            return  # a timer of a widget that is about to go
        if self._newest_wins:
            self._stop_runs()
        run = Run(label, done, failed)
        self.runs.append(run)
        run.future = self._worker.submit(run.work, job)
        if wait and concurrent.futures.wait([run.future], wait).done and run is self.runs[0]:
            self._deliver()
            return
        run.future.add_done_callback(self._announce)
        self.busy_changed.emit()

    def _announce(self, future: concurrent.futures.Future[Any]) -> None:
        self._finished.emit()

    def _deliver(self) -> None:
        while self.runs and self.runs[0].future.done():
            run = self.runs.pop(0)
            self.busy_changed.emit()
            error = run.future.exception()
            if isinstance(error, MemoryError):
                error = InputError(Message("There is not enough memory for this."))
            if error is None:
                run.done(run.future.result())
            elif isinstance(error, InputError):
                (run.failed or self.failed.emit)(error)
            else:
                self.cancelled.emit()  # or whoever waits for the result would wait for ever
                raise error

    def _stop_runs(self) -> None:
        for run in self.runs:
            run.stopped = True
        self.runs.clear()

    def stop(self) -> None:
        if self.runs:
            self._stop_runs()
            self.busy_changed.emit()

    def cancel(self) -> None:
        """Stop because the user asked."""
        if self.runs:
            self.stop()
            self.cancelled.emit()

    def drain(self) -> None:
        """Wait for every job, and deliver."""
        while self.runs:
            concurrent.futures.wait([self.runs[0].future])
            self._deliver()


def shut_down_lanes(owner: QObject) -> None:
    """Call before `owner` is destroyed, so that no worker outlives what it reports to."""
    lanes = owner.findChildren(Lane)
    for lane in lanes:
        lane._closed = True
        lane.stop()
    for lane in lanes:
        lane._worker.shutdown()
