"""Shows how a text is read, line by line and symbol by symbol, and lets the user read it otherwise."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from bfsgui.drawing.language import say, tr
from bfsgui.drawing.painter import AnyPainter, painter_of
from bfsgui.drawing.theme import Theme, faded
from bfsgui.formats.account import Account
from bfsgui.formats.cleaning import decode
from bfsgui.formats.lines import Role
from bfsgui.formats.reading import Choice, Hints, Notes
from bfsgui.formats.registry import Registry
from bfsgui.formats.text import Text, TextError
from bfsgui.jobs import Job, in_one_step
from bfsgui.messages import InputError, Message
from bfsgui.reading.choosing import AmbiguousError, Reading, choose
from bfsgui.ui import widgets
from bfsgui.ui.canvas import Canvas
from bfsgui.ui.notices import Progress
from bfsgui.ui.results.format_picker import FormatPicker
from bfsgui.ui.results.tables import TableContent, TableView
from bfsgui.ui.style import current_theme
from bfsgui.ui.workers import INSTANT, Worker
from bfsgui.ui.workspace import warning

_SOLVED_UP_TO = 1_000_000  # cells
_LINE_BYTES = 240
_CHIPS_A_ROW = 5


class _ShownLine(NamedTuple):
    number: int
    role: Role
    text: str


def _shown_lines(account: Account, roles: Mapping[int, Role]) -> list[_ShownLine]:
    shown, number, counted = [], 1, 0
    for line in account.lines:
        number, counted = number + account.original.count(b"\n", counted, line.start), line.start
        known = (role for offset, role in roles.items() if line.start <= offset <= line.end)
        text = account.original[line.start : min(line.end, line.start + _LINE_BYTES)].decode(errors="ignore")
        shown.append(_ShownLine(number, next(known, line.role), text.expandtabs(2)))
    return shown


class _Outcome(NamedTuple):
    lines: list[_ShownLine]
    reading: Reading | InputError
    scene: Any = None


class _Result(Canvas):
    """The board that a reading gives, in any family."""

    def __init__(self) -> None:
        super().__init__(tr("The board that results"))
        self._shown: tuple[AnyPainter, Any] | None = None

    def present(self, shown: tuple[AnyPainter, Any] | None) -> None:
        self._shown = shown
        self.update()

    def paint(self, painter: QPainter, theme: Theme) -> None:
        painter.fillRect(self.area, QColor(theme.canvas))
        if self._shown:
            self._shown[0].paint(painter, self.area, self._shown[1], theme)


class PreviewDialog(widgets.Dialog):
    """`then` gets the reading that the user accepts, and the hints that give it."""

    def __init__(
        self,
        parent: QWidget,
        registry: Registry,
        fetch: Callable[[], bytes],
        path: Path | None,
        hints: Hints,
        then: Callable[[Reading, Hints], object],
    ) -> None:
        super().__init__(parent, tr("Check how the text was read"))
        self._registry, self._fetch, self._path, self._hints = registry, fetch, path, hints
        self._text: Text | None = None
        self.reading: Reading | None = None
        self.worker = Worker(self, lambda error: self._present(_Outcome([], error)))
        self.picker = FormatPicker(list(registry.formats()))
        self.picker.setCurrentIndex(-1)
        self.picker.currentIndexChanged.connect(lambda: self._read(Hints(self.picker.chosen.id)))
        self.lines, self._result = TableView(tr("Lines")), _Result()
        self.lines.setFont(widgets.fixed_font(self.font().pixelSize() - 1))
        self.chips: dict[str, QComboBox] = {}
        self._chip_grid = QGridLayout()
        self._chip_grid.setColumnStretch(_CHIPS_A_ROW, 1)
        self.trouble, self.assumed = widgets.label(role="error", wrap=True), widgets.label(role="faint", wrap=True)
        top = widgets.row(widgets.label(tr("Format")), self.picker)
        top.setStretch(1, 1)
        views = widgets.row(self.lines, self._result, spacing=10)
        for index in 0, 1:
            views.setStretch(index, 1)
        self.lay_out(top, views, self._chip_grid, self.trouble, self.assumed, Progress(self.worker), stretched=1)
        self.accepted.connect(lambda: self.reading and then(self.reading, self._hints))
        self.resize(min(940, parent.window().width() - 40), min(600, parent.window().height() - 40))
        self.ok.setFocus()
        self._read(hints)

    def _read(self, hints: Hints) -> None:
        self._hints, self.reading = hints, None
        self.ok.setEnabled(False)
        self.worker.submit(Message("Reading…"), self._outcome(hints), self._present, wait=INSTANT)

    def _outcome(self, hints: Hints) -> Job[_Outcome]:
        if self._text is None:
            data = yield from in_one_step(self._fetch)
            self._text = replace((yield from Text.clean(decode(data))), path=self._path)
        try:
            reading = yield from choose(self._text, self._registry, hints)
        except AmbiguousError as error:
            reading = error.readings[0]
        except InputError as error:
            return _Outcome(_shown_lines(self._text.account, {}), error)
        content, solution = reading.content, None
        board_painter = painter_of(content.family)
        if board_painter.animates_search and content.cells <= _SOLVED_UP_TO:  # the route shows a wrong legend at once
            solution = yield from content.family.solve(content.problem)
            yield from solution.prepare()
        lines = _shown_lines(self._text.account, reading.notes.roles)
        return _Outcome(lines, reading, board_painter.scene(content.problem, solution))

    def _present(self, outcome: _Outcome) -> None:
        reading = self.reading = outcome.reading if isinstance(outcome.reading, Reading) else None
        notes = reading.notes if reading else Notes()
        troubles = [outcome.reading] if isinstance(outcome.reading, InputError) else notes.doubts
        self._result.present((painter_of(reading.content.family), outcome.scene) if reading else None)
        self._list(outcome.lines, {trouble.line for trouble in troubles if isinstance(trouble, TextError)})
        widgets.show_text(self.trouble, "\n".join(say(warning(trouble.message)) for trouble in troubles[:3]))
        widgets.show_text(self.assumed, " ".join(map(say, notes.assumed)))
        self.ok.setEnabled(reading is not None)
        if reading:  # after an error, the chips stay so that the choice can be taken back
            self._hints = self._hints._replace(format_id=reading.content.format.id)
            with QSignalBlocker(self.picker):
                self.picker.choose(reading.content.format)
            self._lay_chips(notes.choices)
        elif not self._hints.chosen:
            self._lay_chips({})

    def _list(self, lines: list[_ShownLine], troubled: set[int]) -> None:
        theme = current_theme()

        def text(row: int, col: int) -> str:
            return (str(lines[row].number), say(lines[row].role.value), lines[row].text)[col]

        def colours(row: int, col: int) -> tuple[QColor, QColor | None]:
            number, role, _ = lines[row]
            skipped = role in (Role.TITLE, Role.PROSE, Role.WRAPPING)
            ink = theme.faint if skipped or not col else theme.accent if col == 1 else theme.text
            return QColor(ink), faded(theme.danger, 40) if number in troubled else None

        widths = [max((len(text(row, col).encode()) for row in range(len(lines))), default=1) for col in range(3)]
        self.lines.present(lambda: TableContent(len(lines), widths, text, colours=colours))
        self.lines.mark(None)

    def _lay_chips(self, choices: Mapping[str, Choice]) -> None:
        if choices.keys() != self.chips.keys():
            widgets.clear(self._chip_grid)
            self.chips = {key: self._add_chip(place, key, choices[key]) for place, key in enumerate(choices)}
        for key, chip in self.chips.items():
            with QSignalBlocker(chip):
                chip.clear()
                for option, name in choices[key].options.items():
                    chip.addItem(say(name), option)
                chip.setCurrentIndex(chip.findData(choices[key].taken))

    def _add_chip(self, place: int, key: str, choice: Choice) -> QComboBox:
        chip, name = QComboBox(), say(choice.name)
        chip.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        chip.setAccessibleName(name)
        chip.currentIndexChanged.connect(partial(self._choose, key))
        caption = widgets.label(name, "symbol" if isinstance(choice.name, str) else "")
        pair = widgets.frame(widgets.row(caption, chip, None, spacing=4))
        self._chip_grid.addWidget(pair, *divmod(place, _CHIPS_A_ROW))
        return chip

    def _choose(self, key: str, index: int) -> None:
        self._read(self._hints._replace(chosen={**self._hints.chosen, key: self.chips[key].itemData(index)}))
