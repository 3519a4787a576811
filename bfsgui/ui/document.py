"""One tab's board: its content, its undo stack, its solution, and how far the user has got with it."""

from dataclasses import dataclass, replace
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from bfsgui.drawing.language import say
from bfsgui.formats.content import Content, check_footprint
from bfsgui.formats.registry import Registry
from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message
from bfsgui.search.game import Game
from bfsgui.search.queue_game import QueueGame
from bfsgui.search.solution import Solution
from bfsgui.search.trace import Grain
from bfsgui.ui.history import Provenance, Source, Stowed, Version
from bfsgui.ui.workers import INSTANT, Worker

if TYPE_CHECKING:
    from bfsgui.checking.verdicts import Judgement
    from bfsgui.checking.watching.tables import TableName
    from bfsgui.checking.watching.watch import Watch

_UNDO_STEPS = 2000


@dataclass
class Playhead:
    """Where playback stands."""

    grain: Grain = Grain.LAYER
    stop: int = 0  # of the search at that grain, in Learn
    move: int = 0  # of the route, in Solve


@dataclass
class Watching:
    """A program's recorded run on this board, and where its playback stands."""

    watch: Watch
    step: int
    by_change: bool = False
    table: TableName | None = None


def _solve_for_showing(content: Content) -> Job[tuple[Solution[Any, Any], float]]:
    """Solve a board and prepare all that the window will show. The time is that of the search alone."""
    started = perf_counter()
    solution = yield from content.family.solve(content.problem)
    seconds = perf_counter() - started
    yield from solution.prepare()
    return solution, seconds


def _page_of(content: Content) -> tuple[object, ...]:
    """What tells one page of a set from another, whatever is drawn on it."""
    return content.page_number, len(content.pages), content.page


class _Exchange(QUndoCommand):
    """Undo and redo are the same act: the stowed version and the one on screen change places."""

    def __init__(self, document: Document, label: Message, before: Version, replaces: bool = False) -> None:
        super().__init__(say(label))
        self._document, self._pushed, self.replaces = document, False, replaces
        self._other = Stowed(before, document.content)

    def redo(self) -> None:
        if self._pushed:
            self.undo()
        self._pushed = True

    def undo(self) -> None:
        shown = self._document.version
        restored = self._other.restore(shown.content)
        self._other = Stowed(shown, restored.content)
        self._document.show(restored, is_edit=not self.replaces)


class Document(QObject):
    """A board and the user's work on it. It has no widgets, so rebuilding them loses nothing.

    `solution` is None or belongs to `problem`: a stale one is never on offer.
    """

    changed = Signal()  # the board on screen
    kind_changed = Signal()  # a set has turned to a board of another kind; it comes before `changed`
    page_turned = Signal()
    solved = Signal()
    settled = Signal()  # a change is complete, and worth keeping

    replacing = Signal(object)  # with the version that is about to go
    failed = Signal(object)  # with the InputError of any work on this board
    stopped = Signal()  # the search was cancelled or has failed, so no solution will come

    def __init__(self, parent: QObject, key: str, registry: Registry, version: Version) -> None:
        super().__init__(parent)
        self.key, self.version = key, version  # the key names the file that it is kept in
        self._registry, self.kind = registry, registry.kind(version.content.kind)
        self.lent_as: Message | None = None  # the title of a board that is only lent
        self.concealed: bool | None = None  # if its answer is hidden or shown apart from the others'
        self.playhead = Playhead()
        self.game: Game[Any] | None = None
        self.queue_game: QueueGame | None = None
        self.judgement: Judgement | None = None  # of someone's output for this board
        self.watching: Watching | None = None  # which Learn shows in place of the textbook's search
        self.choices: dict[str, Any] = {}  # whatever else the user has chosen in its tab
        self.solution: Solution[Any, Any] | None = None
        self.seconds = 0.0
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(_UNDO_STEPS)
        self.solver = Worker(self, self._fail_search)
        self.editor = Worker(self, self.failed.emit)
        self._before_drag: Version | None = None
        self._furthest = version  # of the board on screen, which redo would lead to
        self._awake = self._stopped = False
        self.solver.cancelled.connect(self._stop_search)

    @property
    def content(self) -> Content:
        return self.version.content

    @property
    def problem(self) -> Any:
        return self.content.problem

    @property
    def source(self) -> Source:
        return self.version.source

    @property
    def modified(self) -> bool:
        return self.version.modified

    @property
    def dragging(self) -> bool:
        return self._before_drag is not None

    @property
    def before_drag(self) -> Version:
        return self._before_drag or self.version

    @property
    def search_stopped(self) -> bool:
        return self._stopped and self.solution is None

    def can_show(self, content: Content) -> bool:
        """Whether some content could be loaded here. Only a set's tab takes a set."""
        return bool(self.content.pages) if content.pages else content.kind == self.kind.id

    def wake(self) -> None:
        """Start solving, which waits until a tab shows the board."""
        if not self._awake:
            self._awake = True
            self.solve()

    def solve(self) -> None:
        self.solution, self._stopped = None, False
        if self._awake:
            # Where the last search was slow, waiting for this one would only hold back the wall under the pen.
            wait = 0.0 if self.dragging and self.seconds > INSTANT else INSTANT
            self.solver.submit(Message("Searching…"), _solve_for_showing(self.content), self._accept, wait=wait)

    def _fail_search(self, error: InputError) -> None:
        self._stop_search()
        self.failed.emit(error)

    def _stop_search(self) -> None:
        self._stopped = True
        self.stopped.emit()

    def mark(self, judgement: Judgement | None) -> None:
        """Show on the board where an output differs, until the board changes."""
        self.judgement, self.playhead.move = judgement, 0
        self.changed.emit()
        self.solved.emit()

    def _accept(self, result: tuple[Solution[Any, Any], float]) -> None:
        self.offer(*result)

    def offer(self, solution: Solution[Any, Any], seconds: float) -> None:
        self.solution, self.seconds, self.playhead.move = solution, seconds, 0
        self.solved.emit()

    def show(self, version: Version, is_edit: bool = True) -> None:
        """Put a version on screen, outside the undo stack. An edit leaves Learn at its step."""
        same_problem = version.content.problem is self.problem
        is_turned = bool(version.content.pages) and _page_of(version.content) != _page_of(self.content)
        self.editor.stop()
        self.version = version
        if not same_problem:
            self.solution = self.game = self.queue_game = self.judgement = self.watching = None
            self.playhead = Playhead(self.playhead.grain, self.playhead.stop * is_edit)
            self.solver.stop()
        if is_new_kind := version.content.kind != self.kind.id:
            self.kind, self.choices = self._registry.kind(version.content.kind), {}
            self.kind_changed.emit()
        self.changed.emit()
        if not same_problem:
            self.solve()
        if is_turned or is_new_kind:
            self.page_turned.emit()
        if not self.dragging:
            self.settled.emit()

    def drag_to(self, problem: Any) -> None:
        """Show a change in progress. `end_drag` makes all of it one undo step."""
        self._before_drag = self._before_drag or self.version
        if problem is not self.problem:
            self.show(Version(self._before_drag.content.with_problem(problem), self.source))

    def end_drag(self, label: Message | None) -> None:
        """Make the drag one undo step or, without a label, take it back."""
        before, self._before_drag = self._before_drag, None
        if before is None:
            return
        if label is None or before.content.problem == self.problem:
            self.show(before)
        else:
            self.undo_stack.push(_Exchange(self, label, before))
            self.settled.emit()

    def _push(self, label: Message, version: Version, replaces: bool) -> None:
        if version.content.kind != self.kind.id and not version.content.pages:
            raise ValueError(f"a {version.content.kind} cannot be shown as a {self.kind.id}")
        try:
            check_footprint(version.content.footprint)
        except InputError as error:
            self.failed.emit(error)
            return
        self.end_drag(Message("Edit"))
        before = self.version
        if replaces:
            self.replacing.emit(before)
        self.show(version, is_edit=not replaces)
        self.undo_stack.push(_Exchange(self, label, before, replaces))

    def _in_set(self, content: Content) -> Content:
        """A board that comes to a set takes the place of the one on show, and of no other."""
        return content if content.pages or not self.content.pages else replace(content, pages=self.content.pages)

    def change(self, label: Message, content: Content) -> None:
        """An edit, which leaves the board recognisably the same."""
        if (content := self._in_set(content)) != self.content:
            self._push(label, Version(content, self.source), replaces=False)

    def edit(self, label: Message, problem: Any) -> None:
        self.change(label, self.content.with_problem(problem))

    def replace_with(self, label: Message, content: Content, provenance: Provenance = Provenance.MADE) -> None:
        """Another board for the same file. The one that it replaces is kept first."""
        if (content := self._in_set(content)) != self.content:
            self._push(
                label, Version(content, self.source, Provenance.MADE if content.pages else provenance), replaces=True
            )

    def load(self, label: Message, version: Version) -> None:
        """A board from elsewhere. The one that it replaces is kept first."""
        self._push(label, version, replaces=True)

    def edit_later(self, label: Message, job: Job[Any]) -> None:
        """`edit` with a job's result. Any other change of the board stops the job, whose result would undo it."""
        self.editor.submit(label, job, partial(self.edit, label), wait=INSTANT)

    def replace_later(
        self, label: Message, job: Job[Any], provenance: Provenance = Provenance.MADE, thin: bool | None = None
    ) -> None:
        """`replace_with` a job's result. A generated board leaves the picture that the old one was traced from."""
        content = self.content if provenance is Provenance.MADE else replace(self.content, backdrop=None)
        content = content if thin is None else replace(content, thin=thin)
        self.editor.submit(
            label,
            job,
            lambda problem: self.replace_with(label, content.with_problem(problem), provenance),
            wait=INSTANT,
        )

    def select_case(self, index: int) -> None:
        if index != self.content.current and not self.dragging:
            self.show(replace(self.version, content=replace(self.content, current=index)), is_edit=False)

    def turn_to(self, number: int) -> None:
        """Show another board of the set."""
        if 0 <= number < len(self.content.pages) and number != self.content.page_number:
            self.end_drag(Message("Edit"))
            self.show(replace(self.version, content=Content.of_set(self.content.whole_pages(), number)), is_edit=False)

    def undo(self) -> None:
        """Undoing a replacement keeps the board that it leaves, since the next change would end its redo steps."""
        stack = self.undo_stack
        if self.dragging:
            self.end_drag(None)
        elif isinstance(step := stack.command(stack.index() - 1), _Exchange):
            self._furthest = self._furthest if stack.canRedo() else self.version
            if step.replaces:
                self.replacing.emit(self._furthest)
            stack.undo()
            self._furthest = self.version if step.replaces else self._furthest

    def redo(self) -> None:
        if not self.dragging:
            self.undo_stack.redo()
