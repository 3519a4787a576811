"""Testing a program against the judge's inputs."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QDoubleSpinBox, QTabWidget, QWidget

from bfsgui.checking.programs import CaseReport, CheckResult, Failure, Stage, check_program
from bfsgui.checking.verdicts import VERDICT_NAMES, Verdict
from bfsgui.drawing.language import say, tr
from bfsgui.formats.base import AnyFormat
from bfsgui.messages import InputError, Message
from bfsgui.ui import widgets
from bfsgui.ui.files.dialogs import ask_open
from bfsgui.ui.lanes import Lane
from bfsgui.ui.notices import Progress
from bfsgui.ui.preferences import Preferences
from bfsgui.ui.results.tables import Sheet, Table

_SHOWN = 20_000  # characters


def _shortened(text: str) -> str:
    return text if len(text) <= _SHOWN else text[:_SHOWN] + "…"


class ProgramPage(QWidget):
    finished = Signal(object)  # with the failure, if there is one

    def __init__(self, judge: Callable[[], AnyFormat], folder: Path) -> None:
        super().__init__()
        self._judge, self._folder = judge, folder
        self.lane = Lane(self)
        self.path: Path | None = None
        self._failure: Failure | None = None
        self._cases: list[CaseReport] = []
        self._passed = False
        self._stage: list[Stage] = []  # the worker appends to both lists, and a timer shows them
        self.source = widgets.text_box(tr("Program"))
        self.source.setPlaceholderText(tr("Paste C++, C, Python or Java here, or choose a file."))
        self.source.textChanged.connect(self._typed)
        self.file_name = widgets.label(role="faint", wrap=True)
        self.time_limit = QDoubleSpinBox(decimals=1, maximum=60, singleStep=0.5, suffix=" s")
        self.time_limit.setSpecialValueText(tr("Usual time limit"))
        self.time_limit.setAccessibleName(tr("Time limit"))
        self.time_limit.setToolTip(tr("Processor time for each case: usually 2 s, and 10 s for Python and Java."))
        self.run_button = widgets.button(tr("Run"), self.run, "main")
        self.headline, self.explanation = widgets.label(role="verdict", wrap=True), widgets.label(wrap=True)
        self.explanation.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.table = Table(tr("Cases"))
        self.compiler = widgets.text_box(tr("Compiler"), read_only=True)
        self.texts = [
            widgets.text_box(name, read_only=True) for name in (tr("Input"), tr("Expected"), tr("Your output"))
        ]
        columns = (widgets.column(widgets.label(box.accessibleName(), "faint"), box) for box in self.texts)
        self.pages = QTabWidget()
        self.pages.tabBar().setAccessibleName(tr("Results"))
        self._difference = widgets.frame(widgets.row(*columns, margins=(0, 6)))
        pages = {
            tr("Program"): self.source,
            tr("Cases"): self.table,
            tr("Difference"): self._difference,
            tr("Messages"): self.compiler,
        }
        for title, page in pages.items():
            self.pages.addTab(page, title)
        choose = widgets.button(tr("Choose a file…"), self._ask_file)
        top = widgets.row(self.run_button, choose, self.file_name, self.time_limit)
        top.setStretch(2, 1)
        layout = widgets.column(top, self.headline, self.explanation, Progress(self.lane), self.pages, margins=(0, 8))
        layout.setStretch(4, 1)
        self.setLayout(layout)
        self._ticker = QTimer(self, interval=80)
        self._ticker.timeout.connect(self._show_progress)
        self.lane.failed.connect(self._complain)
        self.lane.cancelled.connect(lambda: self._conclude(tr("Stopped"), []))
        self.forget()

    def restore(self, preferences: Preferences) -> None:
        """The source as it was left, kept from now on."""
        kept = preferences.value("program")
        self.source.setPlainText(kept if isinstance(kept, str) else "")
        self.source.textChanged.connect(lambda: preferences.setValue("program", self.source.toPlainText()))

    def forget(self) -> None:
        """A verdict belongs to one program on one problem."""
        self.lane.stop()
        self._cases, self._passed = [], False
        for box in self.compiler, *self.texts:
            box.clear()
        self._conclude("", [tr("The program runs on your computer with your rights, so run only code that you trust.")])

    def take(self, program: Path | str) -> None:
        """Shows it, and runs nothing."""
        self.forget()
        self.source.setPlainText(program if isinstance(program, str) else "")
        self.path = program if isinstance(program, Path) else None
        widgets.show_text(self.file_name, self.path.name if self.path else " ")
        if self.path:
            self.source.setPlaceholderText(
                tr("Each run reads {name} again, so edit it where you like.", name=self.path.name)
            )
        self.pages.setCurrentWidget(self.source)
        self.run_button.setFocus()

    def _typed(self) -> None:
        """A failure stays in sight while it is being mended."""
        if self._passed or self.lane.runs:
            self.forget()
        self.path = None
        self.file_name.setText(" ")
        self.source.setPlaceholderText(tr("Paste C++, C, Python or Java here, or choose a file."))

    def _ask_file(self) -> None:
        ask_open(
            self, tr("Program"), self.path.parent if self.path else self._folder, lambda paths: self.take(paths[0])
        )

    def run(self) -> None:
        program = self.path or self.source.toPlainText()
        if isinstance(program, str) and not program.strip():
            self._conclude("", [self.source.placeholderText()])
            return
        self._cases, self._stage = [], [Stage.COMPILING]
        job = check_program(
            program,
            self._judge(),
            first=[self._failure.content] if self._failure else [],
            time_limit=self.time_limit.value() or None,
            on_case=self._cases.append,
            on_stage=self._stage.append,
        )
        self.lane.submit(Message("Checking…"), job, self._finish)
        self.explanation.hide()
        self.pages.setCurrentWidget(self.table)
        self._ticker.start()
        self._show_progress()

    def _show_progress(self) -> None:
        widgets.show_text(self.headline, say(self._stage[-1].value) + "…")
        self._list_cases()

    def _list_cases(self) -> None:
        cases = self._cases

        def text(row: int, col: int) -> str:
            case = cases[row]
            figures = f"{case.seconds * 1000:.0f} ms", f"{case.memory / 2**20:.1f} MB"
            return (str(row + 1), say(VERDICT_NAMES[case.verdict]), *figures, say(case.name))[col]

        headings, count = ("", tr("Verdict"), tr("Time"), tr("Memory"), tr("Case")), len(cases)
        self.table.present(lambda: Sheet(count, (3, 15, 7, 8, 20), text, headings))
        self.table.scrollToBottom()

    def _conclude(self, headline: str, sentences: list[str]) -> None:
        self._ticker.stop()
        self._list_cases()
        widgets.show_text(self.headline, headline)
        widgets.show_text(self.explanation, "\n".join(sentences))

    def _complain(self, error: InputError) -> None:
        self._conclude("", ["⚠ " + say(error.message)])
        self.pages.setCurrentWidget(self.source)

    def _finish(self, result: CheckResult) -> None:
        failure, passed = result.failure, result.verdict is Verdict.ACCEPTED
        sentences = [result.note if passed else result.summary]
        self._passed = passed
        if failure:
            if len(self._cases) == 1 and self._failure is None and not failure.diagnosis:
                sentences.append(Message("Even the first example fails. Is the right problem chosen above?"))
            self._failure = failure
            cut_short = None if failure.minimal else Message("A smaller input may fail too: shrinking ran out of time.")
            fault = failure.fault.message if failure.fault else None
            sentences += [failure.diagnosis, fault, failure.judgement.note, cut_short]
        headline = say(result.summary if passed else VERDICT_NAMES[result.verdict])
        self._conclude(headline, [say(sentence) for sentence in sentences if sentence])
        messages = result.compile_command, result.compiler_output, failure.errors if failure else ""
        self.compiler.setPlainText(_shortened("\n\n".join(filter(None, messages))))
        for box, text in zip(
            self.texts, (failure.input, failure.expected, failure.actual) if failure else ("",) * 3, strict=True
        ):
            box.setPlainText(_shortened(text))
        self.run_button.setText(tr("Run again"))
        self.pages.setCurrentWidget(self._difference if failure else self.table if passed else self.compiler)
        self.finished.emit(failure)
