"""One tab's board: its content, its undo stack, and the solution of what is on screen."""

from dataclasses import replace
from time import perf_counter

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from bfsgui import problems
from bfsgui.drawing.language import say
from bfsgui.formats.content import Content
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems import Problem, Solution
from bfsgui.ui.history import Source, Stowed, Version
from bfsgui.ui.lanes import INSTANT, Lane

_UNDO_STEPS = 2000


def _solve_for_showing(problem: Problem) -> Job[tuple[Solution, float]]:
    """Gives the time of the search alone. What the window will ask for is worked out here, off its thread."""
    started = perf_counter()
    solution = yield from problems.solve(problem)
    seconds = perf_counter() - started
    for costly in "route", "runs", "layer_sizes", "goals_reached":
        getattr(solution, costly, None)
        yield 1.0
    return solution, seconds


class _Exchange(QUndoCommand):
    """Undo and redo are the same act: the stowed version and the one on screen change places."""

    def __init__(self, document: "Document", label: Message, before: Version) -> None:
        super().__init__(say(label))
        self._document, self._pushed = document, False
        self._other = Stowed(before, document.content)

    def redo(self) -> None:
        if self._pushed:
            self.undo()
        self._pushed = True

    def undo(self) -> None:
        shown = self._document.version
        restored = self._other.restore(shown.content)
        self._other = Stowed(shown, restored.content)
        self._document.show(restored)


class Document(QObject):
    """`solution` is None or belongs to `problem`: a stale one is never on offer."""

    changed = Signal()  # the board on screen
    solved = Signal()
    settled = Signal()  # a change is complete, and worth keeping

    def __init__(self, parent: QObject, version: Version) -> None:
        super().__init__(parent)
        self.version = version
        self.solution: Solution | None = None
        self.seconds = 0.0
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(_UNDO_STEPS)
        self.solver = Lane(self)
        self.editor = Lane(self)
        self._before_drag: Version | None = None
        self._awake = False

    @property
    def content(self) -> Content:
        return self.version.content

    @property
    def problem(self) -> Problem:
        return self.content.problem

    @property
    def source(self) -> Source:
        return self.version.source

    @property
    def modified(self) -> bool:
        return self.version.modified

    @property
    def own_version(self) -> Version:
        return self.source.displaced or self.version

    @property
    def dragging(self) -> bool:
        return self._before_drag is not None

    def wake(self) -> None:
        """Nothing is solved until a tab shows it."""
        if not self._awake:
            self._awake = True
            self.solve()

    def solve(self) -> None:
        self.solution = None
        if self._awake:
            self.solver.submit(Message("Searching…"), _solve_for_showing(self.problem), self._accept, wait=INSTANT)

    def _accept(self, result: tuple[Solution, float]) -> None:
        self.offer(*result)

    def offer(self, solution: Solution, seconds: float) -> None:
        self.solution, self.seconds = solution, seconds
        self.solved.emit()

    def show(self, version: Version) -> None:
        """Put a version on screen, outside the undo stack."""
        same_problem = version.content.problem is self.problem
        self.editor.stop()
        self.version = version
        if not same_problem:
            self.solution = None
            self.solver.stop()
        self.changed.emit()
        if not same_problem:
            self.solve()
        if not self.dragging:
            self.settled.emit()

    def drag_to(self, problem: Problem) -> None:
        """Show a change in progress. `end_drag` makes all of it one undo step."""
        self._before_drag = self._before_drag or self.version
        if problem is not self.problem:
            self.show(Version(self._before_drag.content.with_problem(problem), self.source))

    def end_drag(self, label: Message | None) -> None:
        """Without a label, the drag is taken back."""
        before, self._before_drag = self._before_drag, None
        if before is None:
            return
        if label is None or before.content.problem == self.problem:
            self.show(before)
        else:
            self.undo_stack.push(_Exchange(self, label, before))
            self.settled.emit()

    def _push(self, label: Message, version: Version) -> None:
        self.end_drag(Message("Edit"))
        before = self.version
        self.show(version)
        self.undo_stack.push(_Exchange(self, label, before))

    def change(self, label: Message, content: Content) -> None:
        if content != self.content:
            self._push(label, Version(content, self.source))

    def edit(self, label: Message, problem: Problem) -> None:
        self.change(label, self.content.with_problem(problem))

    def edit_later(self, label: Message, job: Job[Problem], keep_backdrop: bool = True) -> None:
        """Any other change of the board stops the job, whose result would undo it."""
        content = self.content if keep_backdrop else replace(self.content, backdrop=None)
        self.editor.submit(label, job, lambda problem: self.change(label, content.with_problem(problem)), wait=INSTANT)

    def load(self, label: Message, content: Content, source: Source) -> None:
        version = Version(content, source)
        source.saved_revision = version.revision
        self._push(label, version)

    def take_back_own(self, label: Message) -> None:
        if own := self.source.displaced:
            self._push(label, own)

    def select_case(self, index: int) -> None:
        if index != self.content.current and not self.dragging:
            self.show(replace(self.version, content=replace(self.content, current=index)))

    def undo(self) -> None:
        if self.dragging:
            self.end_drag(None)
        else:
            self.undo_stack.undo()

    def redo(self) -> None:
        if not self.dragging:
            self.undo_stack.redo()
