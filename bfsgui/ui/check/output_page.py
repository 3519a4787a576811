"""Judging one output for the board on screen."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from bfsgui.checking.judging import judge_output
from bfsgui.checking.verdicts import VERDICT_NAMES, Judgement
from bfsgui.drawing.language import say, tr
from bfsgui.messages import InputError, Message
from bfsgui.ui import widgets
from bfsgui.ui.lanes import Lane
from bfsgui.ui.notices import Progress

if TYPE_CHECKING:
    from bfsgui.ui.check.dialog import CheckDialog


class OutputPage(QWidget):
    def __init__(self, dialog: "CheckDialog") -> None:
        super().__init__()
        self._dialog, self._lane = dialog, Lane(self)
        self.output = widgets.text_box(tr("Your output"))
        self.output.setPlaceholderText(tr("Paste what your program prints for the board on screen."))
        self.headline, self.explanation = widgets.label(role="verdict", wrap=True), widgets.label(wrap=True)
        copy = widgets.button(tr("Copy the judge's input"), lambda: dialog.main.tab.panel.judge.copy_input_text())
        self.setLayout(
            widgets.column(
                widgets.row(copy, None),
                self.output,
                self.headline,
                self.explanation,
                Progress(self._lane),
                margins=(0, 8),
            )
        )
        self._typing = QTimer(self, singleShot=True, interval=250)
        self._typing.timeout.connect(self._judge)
        self.output.textChanged.connect(self.judge_soon)
        self._lane.failed.connect(self._complain)
        for document in dialog.main.documents.values():
            document.changed.connect(self.judge_soon)

    def showEvent(self, event: QShowEvent) -> None:
        """The board may have changed meanwhile."""
        self.judge_soon()

    def judge_soon(self) -> None:
        self._lane.stop()
        self.headline.clear()
        self.explanation.clear()
        if self.isVisible() and not self.output.document().isEmpty():
            self._typing.start()

    def _judge(self) -> None:
        content, text, judge = self._dialog.main.document.content, self.output.toPlainText(), self._dialog.picker.chosen
        if judge.kind is not content.kind:
            self.explanation.setText(tr("The board on screen belongs to another problem."))
            return

        def show(judgement: Judgement) -> None:
            self.headline.setText(say(VERDICT_NAMES[judgement.verdict]))
            self.explanation.setText(
                "\n".join(say(sentence) for sentence in (judgement.summary, judgement.note) if sentence)
            )
            document = self._dialog.main.documents[content.kind]
            if judge.batch and judgement.case is not None and judgement.case != document.content.current:
                document.select_case(judgement.case)  # which judges again
            else:
                self._dialog.main.show_kind(content.kind)
                self._dialog.main.tab.mark(judgement)

        self._lane.submit(Message("Checking…"), judge_output(replace(content, format=judge), text), show)

    def _complain(self, error: InputError) -> None:
        self.explanation.setText("⚠ " + say(error.message))
