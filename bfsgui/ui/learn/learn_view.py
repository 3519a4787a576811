"""The Learn view: the queue, the code and a sentence on this step, under one timeline."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QStackedWidget, QTabWidget, QWidget

from bfsgui.drawing.language import say, tr
from bfsgui.formats.listings import Language, listing
from bfsgui.jobs import in_one_step
from bfsgui.messages import Message
from bfsgui.problems.events import Event
from bfsgui.problems.trace import Grain, Moment, Trace
from bfsgui.ui import widgets
from bfsgui.ui.clipboard import copy_later
from bfsgui.ui.document import Document
from bfsgui.ui.lanes import INSTANT, Lane
from bfsgui.ui.learn.code import CodeView
from bfsgui.ui.learn.queue import NeighbourOrder, QueueStrip
from bfsgui.ui.learn.stager import Stager
from bfsgui.ui.learn.tree import SearchTree
from bfsgui.ui.notices import Progress
from bfsgui.ui.player import Player
from bfsgui.ui.results.chart import LayerChart

_PACES = {Grain.LAYER: 2.0, Grain.STATE: 2.0, Grain.NEIGHBOUR: 1.5}  # stops a second
_LONGEST_PLAY = 20  # seconds, by layer


class LearnView(QWidget):
    def __init__(self, document: Document, stager: Stager[Any, Any]) -> None:
        super().__init__()
        self._document, self.stager = document, stager
        self._lane, self._copier = Lane(self), Lane(self)
        self.trace: Trace | None = None
        self.moment: Moment | None = None
        self._grain, self._language, self._concealed = Grain.LAYER, Language.CPP, False
        names = {Grain.LAYER: tr("By layer"), Grain.STATE: tr("By state"), Grain.NEIGHBOUR: tr("By neighbour")}
        self._grains = widgets.choices(self, names, self.set_grain, Grain.LAYER)
        self.player = Player(tr("Play"), widgets.menu(self, tr("Step size"), self._grains.values()))
        self.player.extra_buttons[0].setText(names[Grain.LAYER])
        self.player.moved.connect(self._show)
        self.below = self.player
        self.sentence = widgets.label(role="sentence", wrap=True)
        self.sentence.setFixedHeight(round(self.fontMetrics().lineSpacing() * 2.5))
        self._queue_title, self.queue = widgets.label(role="faint"), QueueStrip()
        self._order, self.chart = NeighbourOrder(), LayerChart(round(self.font().pixelSize() * 3.6))
        self.chart.picked.connect(self._go_to_layer)
        self.code, self._tree = CodeView(), SearchTree()
        languages = widgets.choices(
            self, {language: language.value for language in Language}, self._set_language, Language.CPP
        )
        copy = widgets.action(self, tr("Copy the whole program"), self._copy_program)
        copy.setIconText(tr("Copy program"))
        self.entries = [*self.player.entries, None, *stager.entries, *languages.values(), copy]
        tools = (widgets.menu_button(t) if isinstance(t, QMenu) else widgets.action_button(t) for t in stager.tools)
        self.tools = widgets.frame(widgets.row(*tools, spacing=5))
        self.pages = QTabWidget()
        self.pages.tabBar().setAccessibleName(tr("Code"))
        pages = {tr("Code"): self.code, **({tr("Search tree"): self._tree} if stager.has_tree else {}), **stager.pages}
        for title, page in pages.items():
            self.pages.addTab(page, title)
        buttons = (widgets.action_button(entry, "small") for entry in (*languages.values(), copy))
        self.pages.setCornerWidget(widgets.frame(widgets.row(*buttons, margins=(0, 4), spacing=3)))
        self._details = widgets.frame(
            widgets.column(
                self._queue_title, self.queue, widgets.row(self._order, self.chart, spacing=12), self.pages, spacing=2
            )
        )
        own = widgets.column(self.sentence, Progress(self._lane), self._details, margins=(14, 8), spacing=2)
        own.setStretch(2, 1)
        own.addStretch()
        self._stack = QStackedWidget()
        self._stack.addWidget(widgets.frame(own))
        self.setLayout(widgets.column(self._stack))
        stager.restage.connect(self._show)
        stager.retrace.connect(self.refresh)
        self._lane.cancelled.connect(lambda: self.sentence.setText(tr("Stopped")))

    def hint(self) -> str:
        click = tr("Click the board to jump to the moment that place was found.") * self.stager.jumps_on_click
        return " ".join([tr("Page Down and Page Up step."), click])

    def refresh(self) -> None:
        """For a new board or solution, and on entering the view."""
        self.leave()
        self.player.reset(0)
        self.player.caption.clear()
        self.stager.watch(None, self._jump)
        refusal, solution = self.stager.refusal(self._document.problem), self._document.solution
        self.sentence.setText(refusal or tr("Searching…"))
        self._details.setHidden(bool(refusal))
        self.queue.set_places(range(0))
        if solution and not refusal:
            self._lane.submit(Message("Searching…"), self.stager.trace(solution), self._take, wait=INSTANT)

    def leave(self) -> None:
        self._lane.stop()
        self.player.pause()
        self.trace = self.moment = None

    def take_back(self) -> bool:
        return False

    def conceal(self, concealed: bool) -> None:
        self._concealed = concealed
        self._show()

    def _take(self, trace: Trace) -> None:
        self.trace, self.moment = trace, None
        self.stager.watch(trace, self._jump)
        self._set_language(self._language)
        self.set_grain(self._grain)

    def set_grain(self, grain: Grain, step: int | None = None) -> None:
        self._grain = grain
        self._grains[grain].setChecked(True)
        self.player.extra_buttons[0].setText(self._grains[grain].text())
        if trace := self.trace:
            step = step if step is not None else self.moment.step if self.moment else 0
            self.player.pace = max(_PACES[grain], trace.stops(grain) / _LONGEST_PLAY if grain is Grain.LAYER else 0)
            self.player.skips = trace.is_idle if grain is Grain.NEIGHBOUR else lambda stop: False
            self.player.reset(trace.stops(grain), trace.stop_at(grain, step))
            self._show()

    def _jump(self, place: int) -> None:
        if self.trace:
            self.set_grain(Grain.NEIGHBOUR, self.trace.step_finding(place))

    def _go_to_layer(self, layer: int) -> None:
        if self.trace:
            self.player.go_to(self.trace.stop_at(self._grain, self.trace.step_at(Grain.LAYER, layer)))

    def _set_language(self, language: Language) -> None:
        self._language = language
        if self.trace:
            self.code.set_listing(listing(self._document.content, language, self.stager.pruning, whole=False))
            self._show()

    def _copy_program(self) -> None:
        content, language, pruning = self._document.content, self._language, self.stager.pruning
        if not self.stager.refusal(content.problem):
            copy_later(self._copier, in_one_step(lambda: listing(content, language, pruning).program))

    def _show(self) -> None:
        if rival := self.stager.rival:
            self._stack.addWidget(rival)
        self._stack.setCurrentIndex(int(rival is not None))
        trace, grain, position = self.trace, self._grain, self.player.position
        if trace is None:
            return
        self.moment = moment = trace.moment(trace.step_at(grain, position))
        secret = self._concealed and moment.event is Event.DONE
        self.sentence.setText(tr("Press H to show the answer.") if secret else say(trace.explain(moment, grain)))
        events = {moment.event}
        if grain is not Grain.NEIGHBOUR and moment.current is not None:
            events = {Event.TAKE, Event.ENDED if moment.event is Event.ENDED and grain is Grain.STATE else Event.FOUND}
            moment = replace(moment, move=None, current=moment.current if grain is Grain.STATE else None)
        self.code.light(set(events))
        self.stager.show_moment(trace, moment, self._concealed)
        chip, size = partial(self.stager.paint_chip, trace, moment), self.stager.chip_size(trace)
        self.queue.set_chips(chip, *size)
        self.queue.set_places(range(moment.taken, moment.found))
        self._queue_title.setText(
            tr("Queue, front first: {n:,} waiting, {visited:,} visited", n=len(self.queue.places), visited=moment.taken)
        )
        self._tree.show_moment(trace, moment, chip, *size)
        self._order.set_steps(self.stager.steps(trace), moment.move)
        layer = trace.distance(moment.found - 1) if moment.found else 0
        self.chart.set_sizes(trace.layer_sizes[: layer + 1] if self._concealed else trace.layer_sizes)
        self.chart.set_current(layer)
        self.player.caption.setText(self._caption(layer, len(trace.layer_sizes) - 1))

    def _caption(self, layer: int, depth: int) -> str:
        if self._concealed:
            return tr("Layer {layer:,}", layer=layer)
        if self._grain is Grain.LAYER:
            return tr("Layer {layer:,} of {depth:,}", layer=layer, depth=max(0, depth))
        return tr("Step {step:,} of {steps:,}", step=self.player.position, steps=self.player.length)
