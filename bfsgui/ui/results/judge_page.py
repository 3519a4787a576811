"""The board as its judge's input, which can be edited, and the output that the judge wants."""

from dataclasses import dataclass, replace

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QWidget

from bfsgui import problems
from bfsgui.drawing.language import say, tr
from bfsgui.formats.base import AnyFormat
from bfsgui.formats.content import Content
from bfsgui.formats.grid_base import GridFormat, Marks
from bfsgui.formats.loading import load_text
from bfsgui.formats.registry import formats_for
from bfsgui.jobs import Job, stage
from bfsgui.messages import InputError, Message
from bfsgui.problems import Solution
from bfsgui.problems.grid.board import Grid
from bfsgui.ui import widgets
from bfsgui.ui.clipboard import COPY_LIMIT, copy_later, gather
from bfsgui.ui.document import Document
from bfsgui.ui.lanes import INSTANT, Lane
from bfsgui.ui.notices import Progress

_SHOWN = 24_000  # characters; laying out more would hold up the window
_TYPING_MS = 350


class FormatPicker(QComboBox):
    """Searched by any part of a number or title."""

    def __init__(self, formats: list[AnyFormat]) -> None:
        super().__init__(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.formats = formats
        self.setAccessibleName(tr("Problem"))
        self.setToolTip(tr("Type a problem's number or title"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(20)
        self.addItems([say(entry.title) for entry in formats])
        if completer := self.completer():
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        if line := self.lineEdit():
            line.editingFinished.connect(self._take_typed)

    @property
    def chosen(self) -> AnyFormat:
        return self.formats[self.currentIndex()]

    def _take_typed(self) -> None:
        found = self.findText(self.currentText(), Qt.MatchFlag.MatchContains) if self.currentText() else -1
        self.choose(self.formats[found] if found >= 0 else self.chosen)

    def choose(self, chosen: AnyFormat) -> None:
        self.setCurrentIndex(self.formats.index(chosen))
        if line := self.lineEdit():
            line.setText(self.itemText(self.currentIndex()))
            line.setCursorPosition(0)


def _input_text(content: Content, limit: int) -> Job[str]:
    return gather(content.format.write(content.held_by(content.format)), limit)


def _output_text(content: Content, solution: Solution, limit: int) -> Job[str]:
    texts, size, cases = [], 0, content.held_by(content.format)
    for index, case in enumerate(cases):
        part = index / len(cases), (index + 1) / len(cases)
        solved = solution if case is solution.problem else (yield from stage(problems.solve_well(case), *part))
        texts.append((yield from stage(gather(content.format.answer(solved), limit - size), *part)))
        if (size := size + len(texts[-1])) > limit:
            break
    return "".join(texts)


@dataclass(frozen=True)
class _Preview:
    losses: list[Message]
    given: str = ""
    wanted: str = ""
    caveat: Message | None = None


def _preview(content: Content, solution: Solution) -> Job[_Preview]:
    from bfsgui.checking.promises import find_breach  # the launch does not need it

    if losses := content.losses(content.format):
        return _Preview(losses)
    given, wanted = (yield from _input_text(content, _SHOWN)), (yield from _output_text(content, solution, _SHOWN))
    caveat = (yield from find_breach(content)) if solution.optimal else Message("This length is not proven shortest.")
    return _Preview([], given, wanted, caveat)


def _as_typed(before: Content, text: str) -> Job[Content]:
    """Keeps what the judge's input does not say."""
    typed = yield from load_text(text, before.format.id)
    old, new = before.problem, typed.problem
    if isinstance(old, Grid) and isinstance(new, Grid):
        kept = replace(new, rules=old.rules)
        unsaid = isinstance(typed.format, GridFormat) and typed.format.goals is Marks.UNSAID
        if unsaid and new.walls.shape == old.walls.shape:
            kept = replace(kept, goals=old.goals)
        typed = typed if typed.format.losses(kept) else typed.with_problem(kept)
    return replace(typed, current=min(before.current, len(typed.cases) - 1))


class JudgePage(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._lane, self._copier = Lane(self), Lane(self)
        self._typed: Content | None = None
        self.picker = FormatPicker(formats_for(document.content.kind))
        self.picker.choose(document.content.format)
        self.picker.currentIndexChanged.connect(self._pick)
        self.input, self.output = widgets.text_box(tr("Input")), widgets.text_box(tr("Output"), read_only=True)
        self.remark = widgets.label(role="error", wrap=True)
        self.reason = widgets.label(wrap=True)
        self.copy_input = widgets.button(tr("Copy"), self.copy_input_text, "small", tr("Copy the input"))
        self.copy_output = widgets.button(tr("Copy"), self.copy_output_text, "small", tr("Copy the output"))
        self.adapt_button = widgets.button(tr("Change the board to fit"), self._adapt)
        self._boxes = widgets.column(
            widgets.row(widgets.label(tr("Input"), "faint"), None, self.copy_input),
            self.input,
            widgets.row(widgets.label(tr("Output"), "faint"), None, self.copy_output),
            self.output,
        )
        self._texts = widgets.frame(self._boxes)
        self._refusal = widgets.frame(widgets.column(self.reason, self.adapt_button, None))
        parts = self.picker, self._texts, self._refusal, self.remark, Progress(self._copier)
        self.setLayout(widgets.column(*parts, margins=(0, 8)))
        self._refusal.hide()
        self.remark.hide()
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing.timeout.connect(self._read_typed)
        self.input.textChanged.connect(self._typing.start)
        self._lane.failed.connect(self._complain)
        self._copier.failed.connect(self._complain)
        document.changed.connect(self._refresh)
        document.solved.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        self._lane.stop()
        if not self.isVisible():
            return
        content, solution = self._document.content, self._document.solution
        self.picker.choose(content.format)
        self.output.setEnabled(False)
        if content is not self._typed:
            self._typing.stop()
        if solution:
            self._lane.submit(Message("Writing…"), _preview(content, solution), self._show, wait=INSTANT)

    def _show(self, preview: _Preview) -> None:
        losses, given, wanted = preview.losses, preview.given, preview.wanted
        self._texts.setHidden(bool(losses))
        self._refusal.setHidden(not losses)
        self.reason.setText("\n\n".join([tr("This problem's input cannot express the board."), *map(say, losses)]))
        cut = [tr("Only the beginning is shown. Copy takes all of it.")] * (max(len(given), len(wanted)) > _SHOWN)
        widgets.show_text(self.remark, " ".join([*cut, *map(say, filter(None, [preview.caveat]))]))
        self._style_remark("faint")
        self.input.setReadOnly(len(given) > _SHOWN)
        if self._document.content is not self._typed:
            self.input.setPlainText(given.removesuffix("\n"))
            self._typing.stop()
        self.output.setPlainText(wanted.removesuffix("\n"))
        self.output.setEnabled(True)
        for box in self.input, self.output:
            self._boxes.setStretchFactor(box, min(box.blockCount(), 12) + 2)

    def _style_remark(self, role: str) -> None:
        self.remark.setProperty("role", role)
        self.remark.style().polish(self.remark)

    def _complain(self, error: InputError) -> None:
        self._style_remark("error")
        widgets.show_text(self.remark, say(error.message))

    def _read_typed(self) -> None:
        self.output.setEnabled(False)
        job = _as_typed(self._document.content, self.input.toPlainText())
        self._lane.submit(Message("Reading…"), job, self._take_typed, wait=INSTANT)

    def _take_typed(self, content: Content) -> None:
        self._typed = self._document.content if content == self._document.content else content
        self._document.change(Message("Type the input"), content)
        self._refresh()

    def _pick(self) -> None:
        content, chosen = self._document.content, self.picker.chosen
        if chosen is not content.format:
            self._document.change(Message("Choose the problem"), content.named(chosen))

    def _adapt(self) -> None:
        content = self._document.content
        try:
            self._document.change(Message("Change the board to fit"), content.adapted(content.format))
        except InputError as error:
            self._complain(error)

    def copy_input_text(self) -> None:
        self._copy(_input_text(self._document.content, COPY_LIMIT))

    def copy_output_text(self) -> None:
        if solution := self._document.solution:
            self._copy(_output_text(self._document.content, solution, COPY_LIMIT))

    def _copy(self, job: Job[str]) -> None:
        if not self._document.content.losses(self._document.content.format):
            copy_later(self._copier, job)
