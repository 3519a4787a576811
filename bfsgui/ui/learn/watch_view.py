"""Learn with the student's own program: its lines, its queue, its variables, and its tables on the board."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QPainter, QShowEvent

from bfsgui.checking.watching.recording import MOST_STEPS
from bfsgui.checking.watching.replay import WatchReplay
from bfsgui.drawing.language import say, tr
from bfsgui.drawing.queue import Chips, QueueScene
from bfsgui.drawing.theme import faded
from bfsgui.drawing.watched import TableScene, paint_table
from bfsgui.drawing.wording import step_text
from bfsgui.ui import widgets
from bfsgui.ui.canvas import BoardCanvas
from bfsgui.ui.code_editor import CodeEditor, light_lines
from bfsgui.ui.document import Document, Watching
from bfsgui.ui.learn.queue import QueueView
from bfsgui.ui.learn.variables import Variables
from bfsgui.ui.player import Player
from bfsgui.ui.side_view import SideView
from bfsgui.ui.style import current_theme
from bfsgui.ui.tools import ClickTool


class WatchView(SideView):
    ended = Signal()

    def __init__(self, document: Document, canvas: BoardCanvas[Any], watching: Watching) -> None:
        super().__init__(document, canvas)
        self.watching, self.replay = watching, WatchReplay(watching.watch)
        self.scene: TableScene | None = None
        self._tool = ClickTool[Any](self, self._go_to_writer)
        names = {False: tr("By line"), True: tr("By change")}
        self.grains = widgets.choices(self, names, self._set_grain, watching.by_change)
        self.player = self.below = Player(tr("Play"), widgets.menu(self, tr("Step size"), self.grains.values()))
        self.player.pace = 4
        self.player.moved.connect(self._move_to)
        watching.table = watching.table or next(iter(self.replay.tables), None)
        self.tables = widgets.choices(
            self, {name: str(name) for name in self.replay.tables}, self._choose_table, watching.table
        )
        tables = widgets.menu(self, tr("Table"), self.tables.values())
        self._table_button = widgets.menu_button(tables)
        departure = watching.watch.departure
        self.to_departure = widgets.action(
            self, tr("First departure"), lambda: self._go_to(departure.step if departure else 0)
        )
        self.end = widgets.action(self, tr("Stop watching"), self.ended.emit)
        offered: list[widgets.Entry] = [*[tables] * bool(self.tables), *[self.to_departure] * bool(departure), self.end]
        self.entries = [*self.player.entries, None, *offered]
        for button in (
            *[self._table_button] * bool(self.tables),
            *map(widgets.action_button, [self.to_departure] * bool(departure) + [self.end]),
        ):
            self.tool_row.addWidget(button)
        self.sentence = widgets.label(role="sentence", wrap=True)
        self.sentence.setFixedHeight(round(self.fontMetrics().lineSpacing() * 3.7))
        self._queue_title, self.queue, self.variables = widgets.label(role="faint"), QueueView(rows=1), Variables()
        self.code = CodeEditor(tr("Program"))
        self.code.setReadOnly(True)
        self.code.setCenterOnScroll(True)
        self.code.setPlainText(watching.watch.source)
        self.code.setTabStopDistance(self.code.tabStopDistance() / 2)
        queue = [self._queue_title, self.queue] if self.replay.run.queue else []
        self.setLayout(widgets.column(self.sentence, *queue, self.variables, self.code, margins=(14, 8), spacing=3))

    @property
    def _stops(self) -> Sequence[int]:
        return self.replay.changes if self.watching.by_change else range(self.replay.last + 1)

    def hint(self) -> str:
        return " ".join(
            [tr("Page Down and Page Up step."), tr("Click a cell to go to the line that wrote it.") * bool(self.tables)]
        )

    def refresh(self) -> None:
        self.canvas.borrow(self.board_painter.scene(self.document.problem), self._tool)
        self.canvas.overlay = self._paint_table
        self._set_grain(self.watching.by_change)

    def _set_grain(self, by_change: bool) -> None:
        self.watching.by_change = by_change
        self.grains[by_change].setChecked(True)
        self.player.extra_buttons[0].setText(self.grains[by_change].text())
        self._go_to(self.watching.step)

    def _go_to(self, step: int) -> None:
        self.watching.step = step
        self.player.reset(len(self._stops) - 1, bisect_right(self._stops, step) - 1)
        self.redraw()

    def _move_to(self, stop: int) -> None:
        self.watching.step = self._stops[stop]
        self.redraw()

    def _choose_table(self, name: Any) -> None:
        self.watching.table = name
        self.redraw()

    def _go_to_writer(self, spot: object) -> None:
        site, table = self.canvas.site_at(spot), self.watching.table
        if table and site and (step := self.replay.writer(table, site, self.watching.step)) is not None:
            self._go_to(step)

    def _paint_table(self, painter: QPainter) -> None:
        if self.scene:
            paint_table(painter, self.canvas.site_box, self.scene, current_theme())

    def _explain(self, step: int) -> str:
        replay, line = self.replay, self.replay.run.line(step)
        if step == replay.last and not replay.run.ended:
            if replay.run.record.cut_short:
                return tr("The record ends here: it holds at most {n:,} steps.", n=MOST_STEPS)
            return say(replay.run.trial.judgement.summary)
        stored = replay.writes(step) or [f"{name} = {value}" for name, value, new in self.variables.shown if new]
        if stored:
            return tr("Line {line} sets {values}.", line=line, values=", ".join(stored[:4]))
        return say(replay.run.trial.judgement.summary) if step == replay.last else tr("Line {line}", line=line)

    def redraw(self) -> None:
        replay, step, table, theme = self.replay, self.watching.step, self.watching.table, current_theme()
        departure = replay.watch.departure
        blamed = departure if departure and departure.step == step else None
        self.variables.present(replay.variables(step))
        self.sentence.setText(say(blamed.message) if blamed else self._explain(step))
        self.sentence.setStyleSheet(f"color: {theme.danger}" if blamed else "")
        light_lines(self.code, [replay.run.line(step) - 1], faded(theme.danger if blamed else theme.route, 75))
        entries = replay.queue(step)
        chips = Chips.named(entries.__getitem__, max(entries, key=len, default=""), self.font().pixelSize() - 1)
        self.queue.present(QueueScene(chips, range(len(entries))))
        names = ", ".join(replay.run.queue.shape.lists) if replay.run.queue else ""
        self._queue_title.setText(tr("Queue {name}: {n:,} waiting", name=names, n=len(entries)))
        self._table_button.setText(tr("Table: {name}", name=str(table)))
        if replay.terrain:
            seen = replay.findings if step in replay.run.search else None
            here = seen.here(step) if seen else None
            tried = seen.tried(step) if seen and here and replay.run.record.point(step).tests else None
            tried = tried if seen and here and tried in replay.terrain.around(here, seen.search) else None
            cells = replay.cells(table, step) if table else []
            self.scene = TableScene(
                replay.terrain, cells, replay.waiting(step), here, tried, blamed.site if blamed else None
            )
        self.canvas.update()
        self.player.caption.setText(step_text(self.player.position, self.player.length))

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self.code.centerCursor)  # once it has its size
