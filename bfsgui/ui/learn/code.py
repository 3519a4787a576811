"""The listing, with the current line lit."""

from PySide6.QtGui import QFontMetricsF, QResizeEvent
from PySide6.QtWidgets import QPlainTextEdit

from bfsgui.drawing.language import tr
from bfsgui.drawing.theme import faded
from bfsgui.ui import widgets
from bfsgui.ui.code_editor import Colouring, light_lines
from bfsgui.ui.learn.commentary import Lines
from bfsgui.ui.style import current_theme

_SMALLEST = 11  # pixels


class CodeView(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName(tr("Code"))
        self._full_size = round(self.font().pixelSize() * 0.84)
        self.setFont(widgets.fixed_font(self._full_size))
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setMinimumHeight(60)
        self._highlighter = Colouring(self.document())
        self._core: Lines = ()

    def set_lines(self, lines: Lines) -> None:
        if lines != self._core:
            self._core = lines
            # Half the indent, so that the lines fit beside the board.
            self.setPlainText("\n".join(line.replace("    ", "  ") for line, _ in lines))
            self._fit()

    def colour(self, is_code: bool) -> None:
        self._highlighter.setDocument(self.document() if is_code else None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """Large type gives way, so that no line is cut off."""
        longest = max(map(QFontMetricsF(widgets.fixed_font(100)).horizontalAdvance, self.toPlainText().split("\n")))
        size = max(_SMALLEST, min(self._full_size, int(100 * (self.width() - 32) / max(1, longest))))
        if size != self.font().pixelSize():
            self.setFont(widgets.fixed_font(size))

    def light(self, tags: set[str]) -> None:
        lines = [number for number, (_, tag) in enumerate(self._core) if tag in tags]
        light_lines(self, lines, faded(current_theme().route, 85))
