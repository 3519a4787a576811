"""The Learn view: the queue, the code and a sentence on this step, under one timeline."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QStackedWidget, QTabBar, QWidget

from bfsgui.drawing.language import say, tr
from bfsgui.drawing.slides import SearchSlide, Slides
from bfsgui.drawing.wording import grain_names, step_text
from bfsgui.formats.content import listing_of
from bfsgui.formats.listing import ListingLanguage
from bfsgui.jobs import Job, in_one_step
from bfsgui.messages import InputError, Message
from bfsgui.search.space import Blocked
from bfsgui.search.trace import Event, Grain, Moment, Trace
from bfsgui.ui import widgets
from bfsgui.ui.canvas import BoardCanvas
from bfsgui.ui.clipboard import copy_later
from bfsgui.ui.document import Document
from bfsgui.ui.learn.code import CodeView
from bfsgui.ui.learn.commentary import commented, pseudocode
from bfsgui.ui.learn.queue import NeighbourOrder, QueueView
from bfsgui.ui.learn.tree import TreeCanvas
from bfsgui.ui.learn.variables import Variables
from bfsgui.ui.notices import Progress
from bfsgui.ui.player import Player
from bfsgui.ui.side_view import SideView
from bfsgui.ui.tools import ClickTool
from bfsgui.ui.workers import INSTANT, Worker

_PACES = {Grain.LAYER: 2.0, Grain.STATE: 2.0, Grain.NEIGHBOUR: 1.5}  # stops a second
_LONGEST_PLAY = 20  # seconds, by layer


class LearnView(SideView):
    """It serves any space. A family may add tools and pages in a subclass."""

    has_tree = True

    def __init__(self, document: Document, canvas: BoardCanvas[Any]) -> None:
        super().__init__(document, canvas)
        self._worker, self._copier = Worker(self, self._fail), Worker(self, document.failed.emit)
        self._tool = ClickTool[Any](self, self._jump)
        self.slides: Slides | None = None
        self.moment: Moment | None = None
        self._grains = widgets.choices(self, grain_names(), self.set_grain, self._grain)
        self.player = self.below = Player(tr("Play"), widgets.menu(self, tr("Step size"), self._grains.values()))
        self.player.extra_buttons[0].setText(self._grains[self._grain].text())
        self.player.moved.connect(self._move_to)
        self.sentence = widgets.label(role="sentence", wrap=True)
        self.sentence.setFixedHeight(round(self.fontMetrics().lineSpacing() * 2.5))
        self._queue_title, self.queue = widgets.label(role="faint"), QueueView()
        self._order, self.variables = NeighbourOrder(), Variables()
        self.entries = [*self.player.entries, None]
        self._make_pages()
        self.draw = widgets.action(
            self,
            tr("Draw") if document.content.cells else tr("Edit"),
            self._take_board,
            "D",
            bool(document.choices.get("drawing")),
        )
        self.draw.setToolTip(tr("Edit the board, and see the search at the same step"))
        self.add_entries(self.draw, buttons=True)
        values = widgets.row(self._order, self.variables, spacing=10)
        header = widgets.row(self.page_bar, self._code_buttons, spacing=3)
        self._details = widgets.frame(
            widgets.column(self._queue_title, self.queue, header, self.pages, values, spacing=2)
        )
        own = widgets.column(self.sentence, Progress(self._worker), self._details, margins=(14, 8), spacing=2)
        own.setStretch(2, 1)
        own.addStretch()
        self.setLayout(own)
        self._worker.cancelled.connect(self._stop)
        document.stopped.connect(self._stop)

    def _make_pages(self) -> None:
        self.code, self._tree = CodeView(), TreeCanvas()
        self._language: ListingLanguage | None = self.document.choices.get("listing", ListingLanguage.CPP)
        names: dict[ListingLanguage | None, str] = {language: language.value for language in ListingLanguage}
        languages = widgets.choices(self, names | {None: tr("Pseudocode")}, self._set_language, self._language)
        title = tr("Copy the code") if self.document.kind.about else tr("Copy the whole program")
        self._copy = widgets.action(self, title, self._copy_program)
        self._copy.setIconText(tr("Copy"))
        code = widgets.menu(self, tr("Code"), languages.values())
        self.entries += [code, self._copy]
        self._language_button, self._language_names = widgets.menu_button(code), languages
        buttons = widgets.row(None, self._language_button, widgets.action_button(self._copy), margins=(0, 2), spacing=3)
        self._code_buttons = widgets.frame(buttons)
        self.pages, self.page_bar = QStackedWidget(), QTabBar(self, drawBase=False, expanding=False, autoHide=True)
        self.page_bar.setAccessibleName(tr("Code"))
        self.page_bar.currentChanged.connect(self._show_page)
        self.add_page(self.code, tr("Code"))
        if self.has_tree:
            self.add_page(self._tree, tr("Search tree"))

    def add_page(self, page: QWidget, title: str) -> None:
        self.pages.addWidget(page)
        self.page_bar.addTab(title)

    def _show_page(self, index: int) -> None:
        """What belongs to the code goes with it."""
        self.pages.setCurrentIndex(index)
        for part in self._code_buttons, self._order, self.variables:
            if part.parent():
                part.setVisible(index == 0)

    @property
    def trace(self) -> Trace[Any] | None:
        return self.slides.trace if self.slides else None

    @property
    def _grain(self) -> Grain:
        return self.document.playhead.grain

    def add_entries(self, *entries: QAction | QMenu, buttons: bool = False) -> None:
        """Add to the Search menu, and perhaps to the toolbar."""
        place = self.entries.index(None) + 1
        self.entries[place:place] = entries
        for entry in entries if buttons else ():
            self.tool_row.addWidget(
                widgets.menu_button(entry) if isinstance(entry, QMenu) else widgets.action_button(entry)
            )

    def make_trace(self, solution: Any) -> Job[Trace[Any]]:
        return self.document.kind.family.trace(solution)

    def trace_changed(self) -> None:
        """For subclasses: `trace` is a new one, or None."""

    def show_slide(self, slide: SearchSlide) -> None:
        self.canvas.show_borrowed(slide.scene)

    def hint(self) -> str:
        click = tr("Click the board to jump to the moment that place was found.") * self.canvas.spots_are_states
        return " ".join([tr("Page Down and Page Up step."), click])

    def _take_board(self) -> None:
        self.document.choices["drawing"] = self.draw.isChecked()
        tool = self.canvas.own_tool if self.draw.isChecked() else self._tool
        self.canvas.borrow(self.board_painter.scene(self.document.problem), tool)
        self.redraw()

    def refresh(self) -> None:
        self._forget()
        self.player.reset(0)
        self.player.caption.clear()
        self._take_board()
        self.sentence.setText(tr("Searching…"))
        self._details.show()
        self.queue.present(None)
        if solution := self.document.solution:
            self._worker.submit(Message("Searching…"), self.make_trace(solution), self._take, wait=INSTANT)
        elif self.document.search_stopped:
            self._stop()

    def _forget(self) -> None:
        self._worker.stop()
        self.player.pause()
        self.slides = self.moment = None
        self.trace_changed()

    def leave(self) -> None:
        self._forget()
        super().leave()

    def _stop(self) -> None:
        self.sentence.setText(tr("Stopped"))

    def _fail(self, error: InputError) -> None:
        self.sentence.setText(say(error.message))
        self._details.hide()

    def _take(self, trace: Trace[Any]) -> None:
        self.slides = Slides(self.document.content, trace, self._grain, self.concealed, self.font().pixelSize() - 1)
        if trace.layer_names:
            self._grains[Grain.LAYER].setText(say(trace.layer_names[0]))
        self.trace_changed()
        self._show_listing()
        self.set_grain(self._grain)

    def set_grain(self, grain: Grain) -> None:
        playhead, old = self.document.playhead, self._grain
        playhead.grain = grain
        self._grains[grain].setChecked(True)
        self.player.extra_buttons[0].setText(self._grains[grain].text())
        if self.slides:
            slides = self.slides = replace(self.slides, grain=grain)
            if grain is not old:
                playhead.stop = slides.trace.stop_at(grain, slides.trace.step_at(old, playhead.stop))
            self.player.pace = max(_PACES[grain], slides.last / _LONGEST_PLAY if grain is Grain.LAYER else 0)
            self.player.skips = slides.is_idle
            self.player.reset(slides.last, playhead.stop)
            self.redraw()

    def _move_to(self, stop: int) -> None:
        self.document.playhead.stop = stop
        self.redraw()

    def _jump(self, spot: object) -> None:
        """Go to the moment at which the state at a spot was found."""
        state = self.canvas.state_at(spot) if self.canvas.spots_are_states else None
        if self.trace and state is not None and (place := self.trace.place(state)) is not None:
            self.set_grain(Grain.NEIGHBOUR)
            self.player.go_to(self.trace.step_finding(place))

    def _set_language(self, language: ListingLanguage | None) -> None:
        self._language = self.document.choices["listing"] = language
        self._show_listing()
        self.redraw()

    def _show_listing(self) -> None:
        if self.trace:
            space, language = self.trace.space, self._language or ListingLanguage.CPP
            listing = listing_of(self.document.content, language, space, whole=False)
            self._names = listing.names
            self._language_button.setText(self._language_names[self._language].text())
            self._copy.setVisible(self._language is not None)
            self.code.colour(self._language is not None)
            self.code.set_lines(
                commented(listing.core, "//" if language is ListingLanguage.CPP else "#")
                if self._language
                else pseudocode({tag for _, tag in listing.core}, space.weighted)
            )

    def _copy_program(self) -> None:
        if self.trace and self._language:
            make = partial(listing_of, self.document.content, self._language, self.trace.space)
            copy_later(self._copier, in_one_step(lambda: make().program))

    def _values(self, trace: Trace[Any], moment: Moment) -> Iterator[tuple[str, str, bool]]:
        """Of the code's variables, each with whether this step set it."""
        if moment.current is None or moment.event is Event.SCAN:
            return
        space, here, is_trying = trace.space, trace.state(moment.current), moment.move is not None
        near = None if moment.move is None else space.aim(here, moment.move)
        for names, state, is_new in zip(self._names, (here, near), (not is_trying, True), strict=True):
            if state is not None:
                values = space.values(state) if " " in names else [space.short_name(state)]
                yield from ((name, str(value), is_new) for name, value in zip(names.split(), values, strict=False))
            if state is here and self.slides and self.slides.chips.distance:
                yield f"dist[{']['.join(names.split())}]", str(trace.distance(moment.current)), False

    def _lit(self, moment: Moment) -> set[Event | Blocked]:
        if self._grain is Grain.NEIGHBOUR or moment.current is None:
            return {moment.event}
        if moment.event is Event.SCAN and moment.queue and self._grain is Grain.LAYER:
            return {Event.SCAN, Event.START}
        return {Event.TAKE, Event.ENDED if moment.event is Event.ENDED and self._grain is Grain.STATE else Event.FOUND}

    def redraw(self) -> None:
        if self.slides is None:
            return
        if self.slides.concealed != self.concealed:
            self.slides = replace(self.slides, concealed=self.concealed)
        slides, stop = self.slides, self.player.position
        trace, slide, shown = slides.trace, slides.slide(stop), slides.shown(stop)
        self.moment = moment = slides.moment(stop)
        self.sentence.setText(slide.sentence)
        self.code.light({event.tag for event in self._lit(moment)})
        self.show_slide(slide)
        self.queue.present(slide.queue)
        counts = {"found": moment.taken + len(moment.queue), "taken": moment.taken}
        self._queue_title.setText(tr("Queue: {found:,} found, {taken:,} taken", **counts))
        self._tree.show_moment(trace, shown, slides.chips)
        self._order.set_steps(tuple(move.offset for move in trace.space.moves if move.offset), shown.move)
        self.variables.present(list(self._values(trace, shown)) if self._language else [])
        latest = moment.found if moment.waiting is None else moment.taken
        self.player.caption.setText(self._caption(trace.layer(latest - 1) if latest else 0, len(trace.layer_sizes) - 1))

    def _caption(self, layer: int, depth: int) -> str:
        if self.trace and self.trace.layer_names and (self.concealed or self._grain is Grain.LAYER):
            return say(self.trace.layer_names[1](layer))
        if self.concealed:
            return tr("Layer {layer:,}", layer=layer)
        if self._grain is Grain.LAYER:
            return tr("Layer {layer:,} of {depth:,}", layer=layer, depth=max(0, depth))
        return step_text(self.player.position, self.player.length)
