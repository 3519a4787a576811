"""What must be finished or asked before a window closes."""

from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from bfsgui.drawing.language import tr
from bfsgui.ui import widgets
from bfsgui.ui.files.saving import Saver
from bfsgui.ui.history import Provenance
from bfsgui.ui.notices import Progress
from bfsgui.ui.workspace import Workspace


class ExportsDialog(widgets.Dialog):
    """Shows the progress of exports, and is accepted when they are done."""

    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        super().__init__(window, "bfsgui")
        self._workspace = workspace
        self.ok.hide()
        self.buttons.button(self.buttons.StandardButton.Cancel).setText(tr("Keep the window open"))
        self.lay_out(widgets.label(tr("The window will close when the export is done.")), Progress(workspace.exports))
        self.setMinimumWidth(420)
        # Queued, so that a failure has been said by then.
        workspace.exports.busy_changed.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        workspace.complained.connect(self.reject)

    def _follow(self) -> None:
        if self.isVisible() and not self._workspace.exports.tasks:
            self.accept()


class Closer(QObject):
    """Each question closes the window again when it is answered."""

    def __init__(self, window: QWidget, workspace: Workspace, saver: Saver) -> None:
        super().__init__(window)
        self._window, self._workspace, self._saver = window, workspace, saver
        self._given_up: list[object] = []  # in this attempt to close

    def may_close(self) -> bool:
        workspace, keeper = self._workspace, self._workspace.keeper
        given_up, self._given_up = self._given_up, []

        def go_on(*also: object) -> None:
            self._given_up = [*given_up, *also]
            QTimer.singleShot(0, self._window, self._window.close)

        if workspace.exports.tasks:
            if not any(dialog.isVisible() for dialog in self._window.findChildren(ExportsDialog)):
                waiting = ExportsDialog(self._window, workspace)
                waiting.accepted.connect(go_on)
                waiting.open()
            return False
        workspace.saves.drain()
        all_shelved, unkept = keeper.flush(), keeper.unkept()
        for document in workspace.documents:
            at_risk = document.key in unkept and document.version.provenance is Provenance.MADE
            unsaved = document.modified if document.source.path else at_risk
            if unsaved and document not in given_up:
                self._saver.ask_to_save(document, go_on, partial(go_on, document))
                return False
        if not all_shelved and keeper not in given_up:
            text = tr("A replaced board or a pasted program could not be kept. Undo brings a board back, to be saved.")
            widgets.ask(self._window, text, {tr("Close anyway"): partial(go_on, keeper)})
            return False
        for document in list(workspace.documents):
            if document in given_up:  # the changes stay as an unnamed board, and the file is not asked about again
                document.source.name, document.source.path = "", None
            if document.lent_as:
                workspace.close(document)
        workspace.shelve_reference()
        keeper.flush()
        keeper.release()
        return True
