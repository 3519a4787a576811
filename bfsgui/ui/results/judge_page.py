"""The board as its judge's input, which can be edited, and the output that the judge wants."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from bfsgui.drawing.language import say, tr
from bfsgui.formats.content import Content, read_text
from bfsgui.formats.document_file import is_document
from bfsgui.jobs import Job, stage
from bfsgui.messages import InputError, Message
from bfsgui.search.solution import Solution
from bfsgui.ui import widgets
from bfsgui.ui.clipboard import COPY_LIMIT, copy_later, gather
from bfsgui.ui.document import Document
from bfsgui.ui.notices import Progress
from bfsgui.ui.results.format_picker import FormatPicker
from bfsgui.ui.text_editor import TextEditor
from bfsgui.ui.workers import INSTANT, Worker

_SHOWN = 24_000  # characters; laying out more would hold up the window
_TYPING_MS = 350


def _input_text(content: Content, limit: int) -> Job[str]:
    return gather(content.format.write(content.held_by(content.format)), limit)


def _output_text(content: Content, solution: Solution[Any, Any], limit: int) -> Job[str]:
    texts, size, cases = [], 0, content.held_by(content.format)
    for index, case in enumerate(cases):
        part = index / len(cases), (index + 1) / len(cases)
        solved = (
            solution
            if case is solution.problem
            else (yield from stage(content.family.solve_best(case, content.format.needs_every_distance), *part))
        )
        texts.append((yield from stage(gather(content.format.output(solved, index), limit - size), *part)))
        if (size := size + len(texts[-1])) > limit:
            break
    return "".join(texts)


@dataclass(frozen=True)
class _Preview:
    losses: list[Message]
    given: str = ""
    wanted: str = ""
    caveat: Message | None = None


class _Draft(NamedTuple):
    """What is typed over a board, until it can be read."""

    over: Content
    text: str
    replaces: bool


def _preview(content: Content, solution: Solution[Any, Any]) -> Job[_Preview]:
    if losses := content.losses(content.format):
        return _Preview(losses)
    given, wanted = (yield from _input_text(content, _SHOWN)), (yield from _output_text(content, solution, _SHOWN))
    from bfsgui.checking.promises import find_breach  # the launch does not need it

    caveat = (yield from find_breach(content)) if solution.optimal else Message("This length is not proven shortest.")
    return _Preview([], given, wanted, caveat)


def _as_typed(before: Content, text: str) -> Job[Content]:
    """Read what was typed over a board, keeping whatever the judge's input does not say."""
    if is_document(text):
        raise InputError(Message("This is a bfsgui document, not this problem's input. Paste it on the board instead."))
    typed = yield from read_text(text, before.format)
    problem = before.format.retyped(before.problem, typed.problem)
    if not before.format.batch and len(typed.cases) == 1:  # the box showed only this one of the cases
        return before.with_problem(problem)
    cases = typed.with_problem(problem).cases
    return replace(before, cases=cases, current=min(before.current, len(cases) - 1), backdrop=None)


class JudgePage(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._worker, self._copier = Worker(self, self._complain), Worker(self, document.failed.emit)
        self._typed: Content | None = None
        self.picker = FormatPicker(document.kind.formats)
        self.picker.choose(document.content.format)
        self.picker.currentIndexChanged.connect(self._pick)
        self.input, self.output = widgets.text_box(tr("Input")), widgets.text_box(tr("Output"), read_only=True)
        self._editor = TextEditor(self.input)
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
        self.input.textChanged.connect(self._note_typing)
        document.changed.connect(self._refresh)
        document.solved.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        self._worker.stop()
        if not self.isVisible():
            return
        content, solution = self._document.content, self._document.solution
        self.picker.choose(content.format)
        self.output.setEnabled(False)
        if content is not self._typed:
            self._typing.stop()
        if solution:
            self._worker.submit(Message("Writing…"), _preview(content, solution), self._show, wait=INSTANT)

    def _show(self, preview: _Preview) -> None:
        losses, given, wanted = preview.losses, preview.given, preview.wanted
        self._texts.setHidden(bool(losses))
        self._refusal.setHidden(not losses)
        self.reason.setText("\n\n".join([tr("This problem's input cannot express the board."), *map(say, losses)]))
        cut = [tr("Only the beginning is shown. Copy takes all of it.")] * (max(len(given), len(wanted)) > _SHOWN)
        widgets.show_text(self.remark, " ".join([*cut, *map(say, filter(None, [preview.caveat]))]))
        self._style_remark("faint")
        self.input.setReadOnly(len(given) > _SHOWN)
        draft = self._document.choices.get("draft")
        if draft and draft.over is self._document.content:
            self._editor.show_text(draft.text)
            self._read_typed()
            return
        if self._document.content is not self._typed:
            self._editor.show_text(given.removesuffix("\n"))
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

    def _note_typing(self) -> None:
        last, content = self._document.choices.get("draft"), self._document.content
        replaces = self._editor.take_replaced() or bool(last and last.over is content and last.replaces)
        self._document.choices["draft"] = _Draft(content, self.input.toPlainText(), replaces)
        self._typing.start()

    def _read_typed(self) -> None:
        self.output.setEnabled(False)
        job = _as_typed(self._document.content, self.input.toPlainText())
        self._worker.submit(Message("Reading…"), job, self._take_typed, wait=INSTANT)

    def _take_typed(self, content: Content) -> None:
        self._typed = self._document.content if content == self._document.content else content
        draft = self._document.choices.pop("draft", None)
        replaced = draft and draft.replaces
        (self._document.replace_with if replaced else self._document.change)(Message("Type the input"), content)
        self._refresh()

    def _pick(self) -> None:
        content, chosen = self._document.content, self.picker.chosen
        if chosen is not content.format:
            self._document.change(Message("Choose the problem"), content.named(chosen))

    def _adapt(self) -> None:
        content = self._document.content
        try:
            self._document.replace_with(Message("Change the board to fit"), content.adapted(content.format))
        except InputError as error:
            self._complain(error)

    def copy_input_text(self) -> None:
        self._copy(_input_text(self._document.content, COPY_LIMIT))

    def copy_output_text(self) -> None:
        if solution := self._document.solution:
            self._copy(_output_text(self._document.content, solution, COPY_LIMIT))

    def _copy(self, job: Job[str]) -> None:
        if losses := self._document.content.losses(self._document.content.format):
            cause = Message("This problem's input cannot express the board. {cause}", cause=losses[0])
            self._document.failed.emit(InputError(cause))
        else:
            copy_later(self._copier, job)
