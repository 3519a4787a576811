"""Writing a graded set of tests for a class."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFormLayout, QWidget

from bfsgui.checking.graded_sets import WouldOverwriteError, checker_note, write_test_set
from bfsgui.drawing.language import say, tr
from bfsgui.formats.base import AnyFormat
from bfsgui.messages import InputError, Message
from bfsgui.ui import widgets
from bfsgui.ui.files.dialogs import ask_folder, ask_save
from bfsgui.ui.lanes import Lane
from bfsgui.ui.notices import Progress


class SetPage(QWidget):
    def __init__(self, judge: Callable[[], AnyFormat], folder: Path) -> None:
        super().__init__()
        self._judge, self._folder, self._lane = judge, folder, Lane(self)
        self.count, self.seed = (
            widgets.number_box(tr("Tests"), 1, 100, 10),
            widgets.number_box(tr("Seed"), 0, 999_999, 0),
        )
        form = QFormLayout()
        for box in self.count, self.seed:
            form.addRow(box.accessibleName(), box)
        self.remark = widgets.label(wrap=True)
        about = tr("Writes 1.in, 1.out, … from small to the largest, as Luogu and Hydro take them.")
        buttons = (
            widgets.button(tr("Save as a zip…"), self._ask_zip, "main"),
            widgets.button(tr("Save in a folder…"), self._ask_folder),
        )
        parts = (
            widgets.label(about, wrap=True),
            form,
            widgets.row(*buttons, None),
            Progress(self._lane),
            self.remark,
            None,
        )
        self.setLayout(widgets.column(*parts, margins=(0, 8), spacing=10))

    def _ask_zip(self) -> None:
        """The file dialog has asked before an existing zip is named."""
        kinds = {"zip": (tr("Zip archive"), ".zip")}
        ask_save(
            self, tr("Save"), self._folder / self._judge().id, kinds, lambda path, _: self._write(path, overwrite=True)
        )

    def _ask_folder(self) -> None:
        ask_folder(self, tr("Save"), self._folder, self._write)

    def _write(self, target: Path, overwrite: bool = False) -> None:
        judge = self._judge()

        def saved(_: None) -> None:
            note = checker_note(judge)
            self.remark.setText(" ".join([tr("Saved {name}.", name=target.name), say(note) if note else ""]).strip())

        def failed(error: InputError) -> None:
            if isinstance(error, WouldOverwriteError):
                widgets.ask(self, say(error.message), {tr("Replace"): partial(self._write, target, True)})
            else:
                self.remark.setText("⚠ " + say(error.message))

        self.remark.clear()
        job = write_test_set(judge, target, self.count.value(), self.seed.value(), overwrite)
        self._lane.submit(Message("Saving…"), job, saved, failed)
