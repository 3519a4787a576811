"""Short ways to make the widgets, layouts and actions that the window is built of."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QFont, QFontDatabase, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QPushButton,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from bfsgui.ui.workers import shut_down_workers

Placed = QWidget | QLayout | None  # None is a stretch
Entry = QAction | QMenu | None  # None is a separator
Keys = str | QKeySequence.StandardKey


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Always plain text: Qt would otherwise guess that a file's name is markup."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    if wrap:
        made.setMinimumWidth(40)
    return made


def show_text(target: QLabel, text: str) -> None:
    """An empty label takes no room."""
    target.setText(text)
    target.setHidden(not text)


def button(text: str, clicked: Callable[[], object], role: str = "", name: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", role)
    made.setAccessibleName(name or text)
    made.setToolTip(name)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
    made.clicked.connect(lambda: clicked())
    return made


def action_button(source: QAction, role: str = "") -> QPushButton:
    """A button that mirrors an action, under its short name."""
    made = button("", source.trigger, role)
    made.setCheckable(source.isCheckable())

    def mirror() -> None:
        keys = source.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        made.setText(source.iconText())
        made.setAccessibleName(source.iconText())
        made.setToolTip(f"{source.toolTip()} ({keys})" if keys else source.toolTip())
        made.setChecked(source.isChecked())
        made.setEnabled(source.isEnabled())
        if made.parent():
            made.setVisible(source.isVisible())

    source.changed.connect(mirror)
    made.clicked.connect(mirror)
    mirror()
    return made


def icon_button(source: QAction, side: int) -> QToolButton:
    made = QToolButton()
    made.setProperty("role", "pen")
    made.setIconSize(QSize(side, side))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    source.setToolTip(f"{source.text()} ({source.shortcut().toString()})")
    made.setDefaultAction(source)
    made.setAccessibleName(source.text())
    return made


def labelled(field: QWidget) -> QFrame:
    """With its accessible name before it."""
    return frame(row(label(field.accessibleName()), field, margins=(4, 0)))


def menu_button(source: QMenu) -> QPushButton:
    made = button(source.title(), lambda: None, "menu")
    made.setMenu(source)
    return made


def action(
    owner: QObject, text: str, triggered: Callable[[], object], keys: Keys = "", checked: bool | None = None
) -> QAction:
    made = QAction(text, owner)
    if isinstance(keys, str):
        made.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
    else:
        made.setShortcuts(keys)
    made.setCheckable(checked is not None)
    made.setChecked(bool(checked))
    made.triggered.connect(lambda: triggered())
    return made


def choices[Value](
    owner: QObject, texts: Mapping[Value, str], chosen: Callable[[Value], object], current: Value | None = None
) -> dict[Value, QAction]:
    """Actions of which at most one is checked."""
    group, made = QActionGroup(owner), {}
    for value, text in texts.items():
        made[value] = action(group, text, partial(chosen, value), checked=value == current)
        group.addAction(made[value])
    return made


def fill_menu(target: QMenu, entries: Iterable[Entry]) -> QMenu:
    for entry in entries:
        if entry is None:
            target.addSeparator()
        else:
            target.addAction(entry.menuAction() if isinstance(entry, QMenu) else entry)
    return target


def menu(owner: QWidget, title: str, entries: Iterable[Entry] = ()) -> QMenu:
    return fill_menu(QMenu(title, owner), entries)


def _filled[Box: QBoxLayout](box: Box, parts: Iterable[Placed], margins: tuple[int, int], spacing: int) -> Box:
    box.setContentsMargins(*margins, *margins)
    box.setSpacing(spacing)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def row(*parts: Placed, margins: tuple[int, int] = (0, 0), spacing: int = 6) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, margins, spacing)


def column(*parts: Placed, margins: tuple[int, int] = (0, 0), spacing: int = 6) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, margins, spacing)


def clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) and (old := item.widget()):
        old.hide()
        old.deleteLater()


def frame(layout: QLayout, role: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def number_box(name: str, low: int, high: int, value: int, suffix: str = "") -> QSpinBox:
    made = QSpinBox(minimum=low, maximum=high, value=value, suffix=suffix)
    made.setAccessibleName(name)
    return made


def combo(name: str, items: Iterable[str], current: int = 0) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    made.addItems(list(items))
    made.setCurrentIndex(current)
    return made


def fixed_font(size: int) -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setFamilies(
        [
            *filter(QFontDatabase.hasFamily, ("Consolas", "Menlo", "DejaVu Sans Mono")),
            font.family(),
            *QFont().families()[1:],
        ]
    )
    font.setPixelSize(size)
    return font


def text_box(name: str, read_only: bool = False) -> QPlainTextEdit:
    made = QPlainTextEdit(readOnly=read_only, tabChangesFocus=True)
    made.setAccessibleName(name)
    made.setFont(fixed_font(made.font().pixelSize() - 1))
    made.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    made.setMinimumHeight(44)
    made.setAcceptDrops(False)  # the window opens what is dropped
    return made


class Dialog(QDialog):
    """Opened with `open`, so that no nested event loop runs, and deleted when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # With no parent yet, so that it comes last in the tab order.
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.ok = self.buttons.button(QDialogButtonBox.StandardButton.Ok)
        self.buttons.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)  # even while OK is disabled

    def done(self, result: int) -> None:
        if self.testAttribute(Qt.WidgetAttribute.WA_DeleteOnClose):
            shut_down_workers(self)
        super().done(result)

    def lay_out(self, *parts: Placed, stretched: int | None = None) -> None:
        layout = column(*parts, self.buttons, margins=(16, 14), spacing=10)
        if stretched is not None:
            layout.setStretch(stretched, 1)
        self.setLayout(layout)

    def close_only(self) -> None:
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)


def ask(parent: QWidget, text: str, answers: Mapping[str, Callable[[], object]]) -> QMessageBox:
    """A question with a button for each answer, and Cancel."""
    box = QMessageBox(QMessageBox.Icon.Question, "bfsgui", "", QMessageBox.StandardButton.Cancel, parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    made = {box.addButton(name, QMessageBox.ButtonRole.AcceptRole): then for name, then in answers.items()}
    box.setDefaultButton(next(iter(made)))
    box.buttonClicked.connect(lambda clicked: clicked in made and made[clicked]())
    box.open()
    return box
