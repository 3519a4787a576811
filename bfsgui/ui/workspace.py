"""Everything that the user is doing in one window. It has no widgets; they are built over it, and rebuilt at will."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from bfsgui.formats.base import AnyJudge, Judge
from bfsgui.formats.content import Content
from bfsgui.formats.registry import Kind, Registry
from bfsgui.jobs import finish
from bfsgui.messages import InputError, Message
from bfsgui.search.trace import Grain
from bfsgui.ui.document import Document, Playhead, Watching
from bfsgui.ui.history import Provenance, Version
from bfsgui.ui.preferences import Preferences
from bfsgui.ui.storage.keeper import Keeper
from bfsgui.ui.workers import Worker, shut_down_workers

if TYPE_CHECKING:
    from bfsgui.checking.programs import CheckResult, Failure
    from bfsgui.checking.watching.watch import Watch
    from bfsgui.ui.running_check import Check  # the launch does not need it

_FAILING_INPUT, _WATCHED_INPUT = Message("Failing input"), Message("Watched input")


class View(StrEnum):
    SOLVE = auto()
    LEARN = auto()
    TRY = auto()


@dataclass(frozen=True)
class Notice:
    """Something to say above the board, with what may be done about it."""

    lines: Sequence[Message]
    offers: Sequence[tuple[Message, Callable[[], object]]] = ()


def warning(message: Message) -> Message:
    return Message("⚠ {sentence}", sentence=message)


class Workspace(QObject):
    """The documents, which of them is on show and how, and the work that outlasts any widget.

    A board arrives by `load`, which first keeps the one that it replaces, or by `lend`, which replaces nothing.
    """

    tabs_changed = Signal()  # which documents there are, or their names
    show_changed = Signal()  # the document or view on show, or whether its answer is hidden
    board_changed = Signal()  # of any document
    notice_changed = Signal()
    complained = Signal()
    toasted = Signal(object)  # with the Notice
    restyled = Signal()  # the language or the theme
    presenting_changed = Signal()

    def __init__(self, parent: QObject, registry: Registry, kept_in: Path | None = None) -> None:
        super().__init__(parent)
        self.registry, self.preferences = registry, Preferences(self)
        self._view, self.presenting, self._concealed = View.SOLVE, False, False
        self.notice: Notice | None = None
        self.standing_notice: Notice | None = None  # about kept work; no other notice takes its place
        self.saves = Worker(self, self.complain, newest_wins=False)
        self.exports = Worker(self, self.complain, newest_wins=False)
        self.exports.cancelled.connect(lambda: self.say(Message("The export was cancelled, and nothing was written.")))
        self.keeper = Keeper(self, registry, self._worth_keeping, kept_in)
        self.keeper.failed.connect(self._warn_unkept)
        self._warned_unkept = False
        if self.keeper.program is None and isinstance(program := self.preferences.value("program"), str):
            self.keeper.set_program(program)  # where version 1 kept it
        self.documents: list[Document] = []
        self._fixed = [kind.id for kind in registry.fixed_kinds()]
        self._restore(self.keeper.restore())
        keys = {document.key: document for document in self.documents}
        self._shown = [keys[self.preferences.choice("tab", registry.opening, *keys)]]  # the latest last
        self.open_page()

    def _restore(self, versions: dict[str, Version]) -> None:
        for kind in self.registry.fixed_kinds():
            own = kind.id in versions and versions[kind.id].content.kind == kind.id
            self._add(versions.pop(kind.id) if own else self.first_example(kind), kind.id)
        for key, version in versions.items():
            self._add(version, None if key in self._fixed else key)

    def _add(self, version: Version, key: str | None = None) -> Document:
        """Keys sort in the order that their tabs were opened."""
        document = Document(self, key or f"{time.time_ns()}-{len(self.documents)}", self.registry, version)
        document.concealed = bool(version.content.page.question) if version.content.pages else None
        document.page_turned.connect(self.open_page)
        document.replacing.connect(self.keeper.shelve)
        document.changed.connect(self.keeper.note_change)
        document.changed.connect(self.board_changed)
        document.failed.connect(self.complain)
        self.documents.append(document)
        return document

    @staticmethod
    def first_example(kind: Kind) -> Version:
        return Version.example(finish(kind.examples[0].make()))

    def _worth_keeping(self) -> dict[str, Version]:
        """Every board but those that are lent and untouched."""
        return {
            document.key: document.version
            for document in self.documents
            if not (document.lent_as and document.version.provenance is Provenance.EXAMPLE)
        }

    @property
    def document(self) -> Document:
        return self._shown[-1]

    def closable(self, document: Document) -> bool:
        return document.key not in self._fixed

    def title(self, document: Document) -> Message | str:
        """Of a document's tab. The first of each kind is named after the kind."""
        if document.content.pages:
            return document.lent_as or document.source.name or Message("Set of boards")
        alike = (other for other in self.documents if other.kind is document.kind and not other.content.pages)
        first = next(other for other in alike if not other.lent_as or other is document)
        return document.lent_as or (document is not first and document.source.name) or document.kind.name

    def show(self, document: Document) -> None:
        if document is not self.document:
            self.document.end_drag(Message("Edit"))
            self.tell(None)
            self._shown = [*(other for other in self._shown if other is not document), document]
            if not document.lent_as:
                self.preferences.setValue("tab", document.key)
            self.show_changed.emit()

    @property
    def view(self) -> View:
        return View.SOLVE if self._view is View.TRY and not self.document.kind.playable else self._view

    def set_view(self, view: View) -> None:
        self._view = view
        self.show_changed.emit()

    @property
    def concealed(self) -> bool:
        return self._concealed if self.document.concealed is None else self.document.concealed

    def conceal(self, concealed: bool) -> None:
        if self.document.concealed is None:
            self._concealed = concealed
        else:
            self.document.concealed = concealed
        self.show_changed.emit()

    def open_page(self) -> None:
        """Take up the view of a set's board. The answer to a question is hidden."""
        document, page = self.document, self.document.content.page
        if document.content.pages:
            grain = Grain.__members__.get(page.view.name)
            document.concealed = bool(page.question) or self.presenting
            document.playhead = Playhead(grain or document.playhead.grain)
            self.set_view(View.LEARN if grain else View(page.view))
            document.solved.emit()

    def toggle_presenting(self) -> None:
        self.document.end_drag(Message("Edit"))
        self.presenting = not self.presenting
        self.conceal(self.presenting or bool(self.document.content.page.question))
        self.presenting_changed.emit()

    def prefer(self, key: str, value: str) -> None:
        self.preferences.setValue(key, value)
        self.restyled.emit()

    def own_document(self, kind_id: str, or_set: bool = False) -> Document | None:
        """Where a board of some kind would be loaded: the tab on show, or else the first that is not lent.

        A set counts only with `or_set`, and while it is on show.
        """
        shown = [self.document] * (or_set or not self.document.content.pages)
        own = (
            each for each in (*shown, *(each for each in self.documents if not each.content.pages)) if not each.lent_as
        )
        return next((document for document in own if document.kind.id == kind_id), None)

    @property
    def open_set(self) -> Document | None:
        """The one on show, or else the user's own that was on show last."""
        sets = (each for each in (*reversed(self._shown), *self.documents) if each.content.pages)
        return next((each for each in sets if each is self.document or not each.lent_as), None)

    def load(self, label: Message, version: Version, into: Document | None) -> None:
        """Show a board in place of a document's, which is kept first, or in a new tab."""
        if into and into in self.documents:
            into.load(label, version)
        else:
            into = self._add(version)
        self.note_names()
        self.show(into)
        self.open_page()
        self.tell(None)

    def open_kind(self, kind: Kind) -> None:
        """Show a kind's tab, opening one if there is none."""
        if document := self.own_document(kind.id):
            self.show(document)
        else:
            self.load(kind.name, self.first_example(kind), None)

    def lent(self, title: Message) -> Document | None:
        return next((document for document in self.documents if document.lent_as is title), None)

    def lend(self, title: Message, content: Content) -> Document:
        """Show a board in a tab of its own, in place of the last one lent under that title."""
        last, document = self.lent(title), self._add(Version.example(content))
        document.lent_as = title
        self.tabs_changed.emit()
        self.show(document)
        self.open_page()
        if last:
            self.close(last)
        return document

    def close(self, document: Document) -> None:
        """Close a tab, or give back a lent board. Whatever the user made in it joins the earlier boards."""
        if document not in self.documents or not self.closable(document):
            return
        document.end_drag(Message("Edit"))
        self.keeper.shelve(document.version)
        if document is self.document:
            self.show(self._shown[-2] if len(self._shown) > 1 else self.documents[self.documents.index(document) - 1])
        self.documents.remove(document)
        self._shown = [other for other in self._shown if other is not document]
        self.note_names()
        shut_down_workers(document)
        document.deleteLater()

    def note_names(self) -> None:
        """Call when a tab has come or gone, or a document's file has changed."""
        self.keeper.note_change()
        self.tabs_changed.emit()

    @cached_property
    def check(self) -> Check:
        from bfsgui.ui.running_check import Check  # the launch does not need it

        check = Check(self, self.keeper, self.registry, self.judge_on_show(), self._own_boards)
        check.finished.connect(self._show_result)
        check.failure_found.connect(self._show_failure)
        check.watched.connect(self._show_watch)
        return check

    def shelve_reference(self) -> None:
        """Put the pasted right program among the earlier boards, since no window opens with it."""
        if "check" in vars(self):
            self.keeper.shelve(self.check.reference.source)

    def clear_builds(self) -> None:
        if "check" in vars(self):
            self.check.clear_builds()

    def _own_boards(self) -> list[Content]:
        documents = dict.fromkeys([*reversed(self._shown), *self.documents])
        return [document.content for document in documents if not document.lent_as]

    def judge_on_show(self) -> AnyJudge:
        """The judge of the board on show, or else one of its kind that can state it, or else any."""
        content = self.document.content
        judges = [entry for entry in (content.format, *self.document.kind.formats) if isinstance(entry, Judge)]
        return next((judge for judge in judges if judge is content.format or not content.losses(judge)), judges[0])

    def _show_failure(self, failure: Failure) -> None:
        shown = self.lent(_FAILING_INPUT)
        if not (shown and shown.judgement is failure.judgement):
            self.lend(_FAILING_INPUT, failure.content).mark(failure.judgement)
            self.set_view(View.SOLVE)

    def _show_result(self, result: CheckResult) -> None:
        if result.passed and not self.check.reference.used:
            self.preferences.tick(self.check.judge.id)
        if result.failure:
            self._show_failure(result.failure)
        elif result.cases and (mended := self.lent(_FAILING_INPUT)):
            self.close(mended)

    def watch_program(self) -> None:
        """On the board on screen, if the judge could state it; or else on the failing input, or the judge's example."""
        check, content = self.check, self.document.content
        failure = check.result.failure if check.result else None
        judge = check.result.watcher.judge if check.result and check.result.watcher else check.judge
        fits = content.kind == (judge.stand_in or judge).kind and not content.losses(judge)
        check.watch(content if fits else failure.content if failure else None)

    def _show_watch(self, watch: Watch) -> None:
        """The board that was asked for may have left the screen, or given way to a smaller one."""
        case, document = watch.run.trial.case, self.document
        if document.problem is not case.content.cases[-1]:
            shown = replace(case.content, current=len(case.content.cases) - 1, format=case.judge.stand_in or case.judge)
            document = self.lend(_WATCHED_INPUT, shown)
        document.watching = Watching(watch, watch.departure.step if watch.departure else 0)
        self.set_view(View.LEARN)

    def tell(self, notice: Notice | None) -> None:
        self.notice = notice
        self.notice_changed.emit()

    def tell_standing(self, notice: Notice | None) -> None:
        self.standing_notice = notice
        self.notice_changed.emit()

    def say(self, sentence: Message) -> None:
        """News that asks for no decision, and goes by itself."""
        self.toasted.emit(Notice([sentence]))

    def complain(self, error: InputError) -> None:
        self.tell(Notice([warning(error.message)]))
        self.complained.emit()

    def _warn_unkept(self, error: InputError) -> None:
        if not self._warned_unkept:
            self._warned_unkept = True
            cause = Message("Boards cannot be kept for next time, so save what you need. {cause}", cause=error.message)
            self.tell_standing(Notice([warning(cause)]))
