"""A failing input beside the two outputs."""

import re
from itertools import islice, zip_longest

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from bfsgui.checking.programs import Failure
from bfsgui.checking.verdicts import Verdict, first_difference
from bfsgui.drawing.language import tr
from bfsgui.drawing.theme import faded
from bfsgui.ui import widgets
from bfsgui.ui.code_editor import light_lines
from bfsgui.ui.style import current_theme

_SHOWN = 20_000  # characters
_LINES_BEFORE = 3


def shortened(text: str) -> str:
    return text if len(text) <= _SHOWN else text[:_SHOWN] + "…"


def _first_difference(expected: list[str], actual: list[str], by_words: bool) -> tuple[int, int]:
    """Its line and its word, from 0."""
    for number, (right, given) in enumerate(zip_longest(expected, actual, fillvalue="")):
        word = first_difference(right.split(), given.split())
        if word is not None or (not by_words and right.rstrip() != given.rstrip()):
            return number, word or 0
    return 0, 0


class Difference(QWidget):
    def __init__(self) -> None:
        super().__init__()
        names = tr("Input"), tr("Expected"), tr("Your output")
        self.texts = [widgets.text_box(name, read_only=True) for name in names]
        columns = (widgets.column(widgets.label(box.accessibleName(), "faint"), box) for box in self.texts)
        self.setLayout(widgets.row(*columns, margins=(0, 6)))

    def present(self, failure: Failure | None) -> None:
        """Scroll both outputs to where they first differ. Of long ones, what lies far above that is left out."""
        for box in self.texts:
            box.clear()
            box.setExtraSelections([])
        if failure is None:
            return
        self.texts[0].setPlainText(shortened(failure.input))
        outputs = failure.expected.split("\n"), failure.actual.split("\n")
        line, word = _first_difference(*outputs, by_words=not failure.judgement.only_layout)
        skipped = max(0, line - _LINES_BEFORE) if len(failure.expected) + len(failure.actual) > _SHOWN else 0
        for box, lines in zip(self.texts[1:], outputs, strict=True):
            box.setPlainText(shortened("\n".join(["…"] * bool(skipped) + lines[skipped:])))
            if failure.judgement.verdict is Verdict.WRONG_ANSWER:
                light_lines(box, [line - skipped + bool(skipped)], faded(current_theme().danger, 50))
                cursor = box.textCursor()
                for found in islice(re.finditer(r"\S+", cursor.block().text()), word, word + 1):
                    cursor.setPosition(cursor.position() + found.end())
                box.setTextCursor(cursor)

    def showEvent(self, event: QShowEvent) -> None:
        for box in self.texts:
            box.ensureCursorVisible()
