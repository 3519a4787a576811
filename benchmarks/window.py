"""The real window at 1366 × 768: from an event to the painted result, and the longest stall during long work."""

import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from statistics import median

import psutil
from PySide6.QtCore import QEventLoop, QPointF, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.boards import as_input, board, format_of
from benchmarks.measuring import ms, timed
from bfsgui.drawing.exports import EXPORTS
from bfsgui.drawing.sheets import Sheet
from bfsgui.formats.content import Content, listing_of
from bfsgui.formats.listing import ListingLanguage
from bfsgui.messages import Message
from bfsgui.problems.grid.generators import Method
from bfsgui.problems.registry import REGISTRY
from bfsgui.search.trace import Grain
from bfsgui.ui.application import open_window
from bfsgui.ui.history import Version
from bfsgui.ui.storage.atomic import write_export
from bfsgui.ui.workers import Worker
from bfsgui.ui.workspace import View

HEADINGS = "Work", "Measured", "Target"
Row = tuple[str, str, str]


def _wait(done: Callable[[], bool]) -> float:
    """Gives the longest time for which the window took no events."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer), [time.perf_counter()]

    def tick() -> None:
        ticks.append(time.perf_counter())
        if done():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    return max(later - earlier for earlier, later in pairwise(ticks))


def _pause(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def _spread(times: list[float]) -> str:
    return f"{ms(median(times))}; worst {ms(max(times))}"


class Bench:
    def __init__(self, options: Namespace) -> None:
        self.options, self.window = options, open_window(REGISTRY)
        self.window.resize(1366, 768)
        _pause(2)

    def settle(self) -> float:
        workers = self.window.findChildren(Worker)
        return max(_wait(lambda: not any(worker.tasks for worker in workers)), timed(QApplication.processEvents))

    def load(self, kind: str, side: int) -> None:
        grid = board(kind, side, self.options.seed)
        self.window.opener.place(Message("Open"), Version.example(Content((grid,), REGISTRY.format(format_of(grid)))))
        self.settle()

    def frames(self, act: Callable[[int], object], solved: bool = True) -> str:
        def frame(index: int) -> None:
            act(index)
            while solved and self.window.workspace.document.solution is None:
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            QApplication.processEvents()

        return _spread([timed(partial(frame, index)) for index in range(40)])

    def stroke(self, side: int, solved: bool = True) -> str:
        self.load("random", side)
        canvas, handle = self.window.tab.canvas, self.window.windowHandle()
        points = [canvas.viewport.centre(side // 5 + step * side // 100, side // 2).toPoint() for step in range(41)]
        first, *rest = (canvas.mapTo(self.window, point) for point in points)
        QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=first)
        measured = self.frames(lambda index: QTest.mouseMove(handle, rest[index]), solved)
        QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=rest[-1])
        return measured

    def looking(self) -> Iterator[Row]:
        self.load("perfect", 4096)
        canvas = self.window.tab.canvas
        yield "Pan at 4096², fitted", self.frames(lambda index: canvas.pan(QPointF(2, 1))), "16 ms"
        yield "Zoom at 4096², from fitted to single cells", self.frames(lambda index: canvas.zoom(1.16)), "16 ms"
        canvas.fit()
        self.window.workspace.set_view(View.LEARN)
        yield "Stall: trace 4096²", ms(self.settle()), "50 ms"
        view = self.window.tab.side_view
        view.set_grain(Grain.NEIGHBOUR)
        yield "Scrub at 4096²", self.frames(lambda index: view.player.go_to(view.player.length // 40 * index)), "16 ms"
        self.window.workspace.set_view(View.SOLVE)

    def stall(self, name: str, start: Callable[[], object]) -> Row:
        self.settle()
        return f"Stall: {name}", ms(max(timed(start), self.settle())), "50 ms"

    def stalls(self) -> Iterator[Row]:
        window, folder = self.window, self.options.scratch
        (folder / "big.in").write_bytes(as_input(board("random", 4096, self.options.seed)))
        yield self.stall("open and search 4096²", lambda: window.opener.open_files([folder / "big.in"]))
        yield self.stall("count its routes", window.tab.facts.count_action.trigger)
        yield self.stall(
            "save it as a document", lambda: window.saver.save_to(window.workspace.document, folder / "big.bfsgui")
        )
        yield self.stall("open that", lambda: window.opener.open_files([folder / "big.bfsgui"]))
        content = window.workspace.document.content
        yield self.stall("save it as text", lambda: window.saver.write_text(content, folder / "big.in", content.format))
        for suffix, export in EXPORTS.items():
            job = write_export(folder / f"big{suffix}", export(Sheet(content, window.workspace.document.solution)))
            yield self.stall(f"export `{suffix}`", partial(window.workspace.exports.submit, Message("Export"), job, id))
        yield self.stall("generate 4096²", window.tab.generators.actions()[list(Method).index(Method.CAVES)].trigger)
        yield self.stall("undo that", window.workspace.document.undo)
        for kind, index in ("cow", -1), ("puzzle", -2), ("knight", -1):
            window.workspace.open_kind(REGISTRY.kind(kind))
            example = REGISTRY.kind(kind).examples[index]
            yield self.stall(f"“{example.title}”", partial(window.opener.open_example, example))

    def cancel(self) -> str:
        def stop() -> None:
            running = self.window.workspace.document.solver.tasks[0].future
            self.window.tab.stop_work()
            _wait(running.done)

        times = []
        for delay in 0.02, 0.05, 0.1, 0.2, 0.3:
            self.window.workspace.document.solve()
            _pause(delay)
            times.append(timed(stop))
        return _spread(times)

    def check(self) -> Row:
        self.load("knight", 8)
        self.window.open_check()
        check = self.window.workspace.check
        check.take(listing_of(self.window.workspace.document.content, ListingLanguage.CPP).program)
        return self.stall("check a program", check.run)

    def idle(self) -> str:
        _pause(2)
        before = time.process_time()
        _pause(3)
        return f"{ms(time.process_time() - before)} in 3 s"

    def memory(self, side: int) -> str:
        """Of opening and solving, beyond the file's own text."""
        path, process = self.options.scratch / "huge.in", psutil.Process()
        path.write_bytes(as_input(board("perfect", side, self.options.seed)))
        sizes, workers = [process.memory_info().rss], self.window.findChildren(Worker)
        self.window.opener.open_files([path])
        _wait(lambda: not sizes.append(process.memory_info().rss) and not any(worker.tasks for worker in workers))
        return f"{(max(sizes) - sizes[0] - path.stat().st_size) / side**2:.1f} bytes a cell"


def rows(options: Namespace) -> Iterator[Row]:
    _ = QApplication.instance() or QApplication(["benchmarks"])
    bench = Bench(options)
    yield "Peak memory at 8192²", bench.memory(8192), "20"
    yield "Stroke to the new route, 100²", bench.stroke(100), "16 ms"
    yield "Stroke to the new route, 1000²", bench.stroke(1000), "16 ms"
    yield "Stroke to the new route, 2000²", bench.stroke(2000), "33 ms"
    yield "Stroke to the wall, 2000²", bench.stroke(2000, solved=False), "16 ms"
    yield from bench.looking()
    yield from bench.stalls()
    yield "Cancel a search of 8192²", bench.cancel(), "100 ms"
    yield bench.check()
    yield "Processor time while idle", bench.idle(), "0"
    for document in bench.window.workspace.documents:
        document.source.path = None  # or closing would ask
    bench.window.close()
