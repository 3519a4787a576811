"""File ▸ Earlier boards: a thumbnail and a time for each, and one click brings it back."""

from collections.abc import Callable

from PySide6.QtCore import QDate, QDateTime, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from bfsgui.drawing.language import say, tr
from bfsgui.drawing.painter import preview
from bfsgui.drawing.theme import Theme
from bfsgui.formats.document_file import read_document
from bfsgui.formats.files import read_file
from bfsgui.formats.registry import Registry
from bfsgui.jobs import Job, ignore, in_one_step
from bfsgui.messages import Message
from bfsgui.ui import widgets
from bfsgui.ui.storage import earlier
from bfsgui.ui.storage.earlier import EarlierEntry
from bfsgui.ui.style import current_theme
from bfsgui.ui.workers import Worker

_THUMBNAIL = QSize(176, 132)
_PROGRAM_LINES = 14


def _program_image(text: str, theme: Theme) -> QImage:
    image = QImage(_THUMBNAIL * 2, QImage.Format.Format_RGB32)
    image.fill(QColor(theme.canvas))
    lines = [line.expandtabs(2)[:44] for line in text.splitlines() if line.strip()]
    # Every program begins alike, so its thumbnail begins after the headers.
    lines = [line for line in lines if not line.startswith(("#include", "using ", "import ", "from "))] or lines
    with QPainter(image) as painter:
        painter.setFont(widgets.fixed_font(15))
        painter.setPen(QColor(theme.text))
        painter.drawText(image.rect().adjusted(10, 8, 0, 0), 0, "\n".join(lines[:_PROGRAM_LINES]))
    return image


def _thumbnail(registry: Registry, entry: EarlierEntry, theme: Theme) -> Job[tuple[QImage, Message]]:
    text = (yield from in_one_step(read_file, entry.path)).decode(errors="replace")
    if entry.is_program:
        return _program_image(text, theme), Message("Program")
    content = yield from read_document(registry, text)
    return preview(content, _THUMBNAIL, theme), registry.kind(content.kind).name


def _when(seconds: float) -> str:
    moment, today = QDateTime.fromSecsSinceEpoch(int(seconds)), QDate.currentDate()
    clock = moment.toString("HH:mm")
    if moment.date() == today:
        return tr("today, {clock}", clock=clock)
    return (
        tr("yesterday, {clock}", clock=clock)
        if moment.date() == today.addDays(-1)
        else moment.toString("yyyy-MM-dd HH:mm")
    )


class EarlierDialog(widgets.Dialog):
    def __init__(self, parent: QWidget, registry: Registry, chosen: Callable[[EarlierEntry], object]) -> None:
        super().__init__(parent, tr("Earlier boards"))
        self._registry, self._chosen, self.entries = registry, chosen, earlier.entries()
        self._worker = Worker(self, ignore)  # each thumbnail says its own failure
        self._undrawn = set(range(len(self.entries)))
        self.list = QListWidget()
        self.list.setViewMode(QListWidget.ViewMode.IconMode)
        self.list.setUniformItemSizes(True)
        self.list.setSpacing(6)
        self.list.setAccessibleName(tr("Earlier boards"))
        self.list.setMovement(QListWidget.Movement.Static)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setIconSize(_THUMBNAIL)
        blank = QPixmap(_THUMBNAIL)
        blank.fill(QColor(current_theme().canvas))
        for entry in self.entries:
            self.list.addItem(QListWidgetItem(QIcon(blank), f"…\n{_when(entry.time)}"))
        self.list.setCurrentRow(0)
        self.list.itemClicked.connect(self._choose)
        self.list.itemActivated.connect(self._choose)
        self.list.verticalScrollBar().valueChanged.connect(self._draw_next)
        self.list.verticalScrollBar().rangeChanged.connect(self._draw_next)
        about = (
            tr("Click one to bring it back. The board that it replaces is kept here too.")
            if self.entries
            else tr("Nothing yet. When a board or a program that you made is replaced, it is kept here.")
        )
        self.close_only()
        self.lay_out(widgets.label(about, "faint", wrap=True), self.list)
        self.resize(min(850, parent.width() - 40), min(600, parent.height() - 40))
        QTimer.singleShot(0, self, self._draw_next)

    def _draw_next(self) -> None:
        """Draw the first thumbnail in or near sight that is missing. Hundreds would cost time and memory."""
        near = self.list.viewport().rect().adjusted(0, -300, 0, 600)
        rows = (row for row in sorted(self._undrawn) if self.list.visualItemRect(self.list.item(row)).intersects(near))
        if not self._worker.tasks and (row := next(rows, None)) is not None:
            self._undrawn.remove(row)
            job = _thumbnail(self._registry, self.entries[row], current_theme())
            self._worker.submit(
                Message("Drawing…"),
                job,
                lambda made: self._show(row, *made),
                lambda _: self._show(row, None, Message("Damaged")),
            )

    def _show(self, row: int, image: QImage | None, name: Message) -> None:
        item = self.list.item(row)
        item.setText(f"{say(name)}\n{_when(self.entries[row].time)}")
        if image:
            icon, size = QIcon(), _THUMBNAIL * self.devicePixelRatioF()
            pixmap = QPixmap.fromImage(image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
            for mode in QIcon.Mode.Normal, QIcon.Mode.Selected:  # or Qt would tint it
                icon.addPixmap(pixmap, mode)
            item.setIcon(icon)
        self._draw_next()

    def _choose(self, item: QListWidgetItem) -> None:
        if self.isVisible():  # a click may also activate
            self.accept()
            self._chosen(self.entries[self.list.row(item)])
