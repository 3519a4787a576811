"""The export dialog, with its preview; printing; and copying a picture."""

from dataclasses import replace
from pathlib import Path
from random import getrandbits

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage, QPixmap
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QLineEdit, QListWidget, QWidget

from bfsgui.checking.drafts import Brief
from bfsgui.drawing import exports
from bfsgui.drawing.language import say, tr
from bfsgui.drawing.packs import MOST_BOARDS, PackTask
from bfsgui.jobs import Job, ignore, stage
from bfsgui.messages import InputError, Message
from bfsgui.ui import widgets
from bfsgui.ui.files.dialogs import ask_save
from bfsgui.ui.files.handouts import Handout, Handouts, Options, Step
from bfsgui.ui.storage.atomic import write_export
from bfsgui.ui.workers import Worker
from bfsgui.ui.workspace import Workspace

_EXPORTING = Message("Exporting…")
_PREVIEW = QSize(460, 440)
_PREVIEWED_BOARDS = 6
_PACES = 0.5, 1.0, 2.0


def _preview(handout: Handout, options: Options, ratio: float) -> Job[tuple[QImage, QSize]]:
    """The first page, and its own size."""
    page = (yield from handout.pages(replace(options, count=min(options.count, _PREVIEWED_BOARDS))))[0]
    image = exports.sheet_image(page).scaled(
        _PREVIEW * ratio, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
    image.setDevicePixelRatio(ratio)
    return image, page.size


class ExportDialog(widgets.Dialog):
    """Only the options of the chosen handout are shown."""

    def __init__(self, window: QWidget, handouts: list[Handout], first: Handout, title: str) -> None:
        super().__init__(window, tr("Export or print"))
        self._handouts, self._seed = handouts, getrandbits(32)
        self.page_size = QSize(1, 1)
        self.choices = QListWidget()
        self.choices.setAccessibleName(tr("Export"))
        self.choices.addItems([handout.name for handout in handouts])
        self.choices.setCurrentRow(handouts.index(first))
        self.title, self.count = QLineEdit(title), widgets.number_box(tr("Boards"), 1, MOST_BOARDS, 6)
        self.title.setAccessibleName(tr("Title"))
        self.task = widgets.combo(tr("Task"), [say(task.value) for task in PackTask])
        self.board_size = widgets.combo(tr("Size"), [tr("Small"), tr("Medium"), tr("Large"), tr("Like this board")], 1)
        self.difficulty = widgets.combo(tr("Difficulty"), [tr("Easy"), tr("Medium"), tr("Hard")], 1)
        self.pace = widgets.combo(tr("Speed"), [f"{pace:g}×" for pace in _PACES], 1)
        self._fields: dict[str, QWidget] = {
            "title": self.title,
            "task": self.task,
            "count": self.count,
            "size": self.board_size,
            "difficulty": self.difficulty,
            "pace": self.pace,
        }
        self._form = QFormLayout()
        for field in self._fields.values():
            self._form.addRow(field.accessibleName(), field)
        self.preview = widgets.label(wrap=True)
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.preview.setFixedSize(_PREVIEW + QSize(20, 20))
        self.ok.setText(tr("Save…"))
        self.print_button = self.buttons.addButton(tr("Print…"), QDialogButtonBox.ButtonRole.ActionRole)
        self.print_button.setAutoDefault(False)
        self.lay_out(
            widgets.row(
                widgets.column(self.choices, self._form), widgets.frame(widgets.row(self.preview), "tools"), spacing=14
            )
        )
        self.choices.setMinimumWidth(280)
        self._worker, self._typing = Worker(self, self._fail), QTimer(self, singleShot=True, interval=250)
        for box in self.task, self.board_size, self.difficulty:
            box.currentIndexChanged.connect(self._show)
        for signal in self.choices.currentRowChanged, self.count.valueChanged, self._typing.timeout:
            signal.connect(self._show)
        self.title.textChanged.connect(lambda: self._typing.start())
        self._show()

    @property
    def handout(self) -> Handout:
        return self._handouts[self.choices.currentRow()]

    @property
    def options(self) -> Options:
        size, title = self.board_size.currentIndex(), self.title.text().strip() * ("title" in self.handout.asks)
        brief = Brief(size if size < 3 else None, self.difficulty.currentIndex() / 2)
        return Options(
            title,
            _PACES[self.pace.currentIndex()],
            list(PackTask)[self.task.currentIndex()],
            brief,
            self.count.value(),
            self._seed,
        )

    def _show(self) -> None:
        for name, field in self._fields.items():
            self._form.setRowVisible(field, name in self.handout.asks)
        self.print_button.setHidden(self.handout.make is not None)
        self._worker.submit(_EXPORTING, _preview(self.handout, self.options, self.devicePixelRatioF()), self._take)

    def _take(self, made: tuple[QImage, QSize]) -> None:
        self.preview.setPixmap(QPixmap.fromImage(made[0]))
        self.page_size = made[1]

    def _fail(self, error: InputError) -> None:
        self.preview.setText(say(error.message))


class Exporter:
    """`step` is where Learn stands, if that is on show."""

    def __init__(self, window: QWidget, workspace: Workspace, stem: Path, step: Step | None) -> None:
        self._window, self._workspace, self._worker, self._stem = window, workspace, workspace.exports, stem
        self._handouts = handouts = Handouts(workspace.document, step)
        self._on_screen = handouts.step or (handouts.worksheet if workspace.concealed else handouts.answer)

    def ask(self) -> None:
        dialog = ExportDialog(
            self._window, self._handouts.all(), self._on_screen, self._workspace.document.content.page.title
        )
        dialog.accepted.connect(lambda: self._ask_file(dialog.handout, dialog.options))
        dialog.print_button.clicked.connect(lambda: self._print(dialog))
        dialog.open()

    def _ask_file(self, handout: Handout, options: Options) -> None:
        def write(path: Path, suffix: str) -> None:
            if path.suffix.lower() != suffix:
                cause = Message(
                    "Nothing was saved: the name must end in one of {suffixes}.", suffixes=", ".join(handout.suffixes)
                )
                self._workspace.complain(InputError(cause))
                return
            saved = Message("Saved {name}.", name=path.name)
            self._worker.submit(
                _EXPORTING, write_export(path, handout.chunks(options, suffix)), lambda _: self._workspace.say(saved)
            )

        kinds = {suffix: (suffix[1:].upper(), suffix) for suffix in handout.suffixes}
        ask_save(self._window, tr("Export"), Path(f"{self._stem}-{handout.stem}"), kinds, write)

    def copy(self) -> None:
        def draw() -> Job[QImage]:
            return exports.sheet_image((yield from self._on_screen.pages(Options()))[0])

        self._worker.submit(_EXPORTING, draw(), QGuiApplication.clipboard().setImage)

    def _print(self, chosen: ExportDialog) -> None:
        printer, pages = QPrinter(), chosen.handout.pages(chosen.options)
        exports.turn_page(printer, chosen.page_size)
        printer.setColorMode(QPrinter.ColorMode.GrayScale if "count" in chosen.handout.asks else printer.colorMode())
        chosen.reject()

        def job() -> Job[None]:
            yield from stage(exports.print_pages(printer, (yield from stage(pages, 0, 0.5))), 0.5, 1)

        dialog = QPrintDialog(printer, self._window)
        dialog.finished.connect(dialog.deleteLater)
        dialog.accepted.connect(lambda: self._worker.submit(Message("Printing…"), job(), ignore))
        dialog.exec()  # the only way that works with the system's own print dialog
