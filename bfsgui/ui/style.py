"""The look of the widgets: Fusion, with a palette and a style sheet made from a theme."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap, QPolygonF
from PySide6.QtWidgets import QApplication, QWidget

from bfsgui.drawing.theme import DARK, LIGHT, Theme

_SHEET = """
QMenuBar {{ background: {panel}; padding: 2px 4px 0; }}
QMenuBar::item {{ padding: 4px 8px; border-radius: 4px; }}
QMenuBar::item:selected {{ background: {selection}; color: {text}; }}
QStatusBar {{ background: {canvas}; border-top: 1px solid {line}; }}
QStatusBar::item {{ border: none; }}
QStatusBar QLabel, QLabel[role="faint"] {{ color: {faint}; }}
QLabel[role="answer"] {{ font-size: {large}px; font-weight: 700; }}
QLabel[role="answer"]:disabled {{ color: {faint}; }}
QLabel[role="verdict"] {{ font-size: {verdict}px; font-weight: 700; }}
QLabel[role="heading"] {{ font-weight: 700; }}
QLabel[role="symbol"] {{ font-weight: 700; background: {selection}; border-radius: 5px; padding: 0 7px; }}
QLabel[role="about"] {{ color: {faint}; padding: 0 8px 4px; }}
QLabel[role="error"] {{ color: {danger}; }}
QLabel[role="sentence"] {{ font-size: {medium}px; }}
QFrame[role="tabs"] {{ border-bottom: 1px solid {line}; }}
QFrame[role="tools"] {{ background: {canvas}; }}
QFrame[role="bar"] {{ border-top: 1px solid {line}; }}
QFrame[role="side"] {{ border-left: 1px solid {line}; }}
QFrame[role="toast"] {{ background: {selection}; border: 1px solid {accent}; border-radius: 9px; }}
QListWidget[role="strip"] {{ border: none; }}
QFrame[role="notice"] {{ background: {selection}; }}
QTabBar::tab {{ background: none; color: {faint}; padding: 7px 10px; border-bottom: 3px solid transparent; }}
QTabBar[role="main"]::tab {{ font-size: {medium}px; padding: 8px 1em; }}
QTabBar::tab:hover {{ color: {text}; }}
QTabBar::tab:selected {{ color: {accent}; border-bottom-color: {accent}; }}
QTabWidget::pane {{ border: none; border-top: 1px solid {line}; }}
QPushButton {{ background: {panel}; border: 1px solid {line}; border-radius: 7px; padding: 5px 8px; outline: none; }}
QPushButton[role="menu"] {{ padding-right: 18px; }}
QPushButton::menu-indicator {{ subcontrol-position: right center; right: 4px; }}
QPushButton:hover, QPushButton:focus {{ border-color: {accent}; }}
QPushButton:pressed {{ background: {selection}; }}
QPushButton:checked, QPushButton:default, QPushButton[role="main"] {{
    background: {start}; border-color: {start}; color: white; }}
QPushButton:checked:focus, QPushButton:default:focus, QPushButton[role="main"]:focus {{ border-color: {text}; }}
QPushButton:disabled {{ background: {canvas}; border-color: {line}; color: {faint}; }}
QPushButton[role="small"], QStatusBar QPushButton {{ padding: 1px 8px; border-radius: 5px; }}
QPushButton[role="close"] {{ border: none; background: none; color: {faint}; padding: 0 5px; border-radius: 4px; }}
QPushButton[role="close"]:hover, QPushButton[role="close"]:focus {{ background: {selection}; color: {text}; }}
QPushButton[role="more"] {{ border: none; color: {faint}; }}
QPushButton[role="more"]:hover, QPushButton[role="more"]:focus {{ background: {selection}; color: {text}; }}
QToolButton[role="pen"] {{ border: 2px solid transparent; border-radius: 7px; padding: 2px; }}
QToolButton[role="pen"]:hover, QToolButton[role="pen"]:focus {{ background: {selection}; }}
QToolButton[role="pen"]:checked {{ border-color: {accent}; }}
QListWidget::item:selected, QListWidget::item:hover {{ background: {selection}; color: {text}; border-radius: 5px; }}
QCheckBox::indicator:unchecked {{ border: 1px solid {faint}; border-radius: 2px; width: 12px; height: 12px; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QLineEdit, QPlainTextEdit, QTextBrowser, QListWidget {{
    border: 1px solid {line}; border-radius: 6px; padding: 4px; background: {panel}; }}
QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {accent}; }}
QLineEdit[wrong="true"] {{ border-color: {danger}; }}
QAbstractSpinBox QLineEdit, QComboBox QLineEdit {{ border: none; padding: 0; background: none; }}
QAbstractSpinBox, QComboBox {{ min-height: 26px; }}
QTableView {{ border: none; outline: none; gridline-color: {line};
    selection-background-color: {selection}; selection-color: {text}; }}
QHeaderView::section, QTableCornerButton::section {{ background: {panel}; color: {faint}; border: none; padding: 3px; }}
QSlider::groove:horizontal {{ height: 4px; background: {line}; border-radius: 2px; }}
QSlider::sub-page:horizontal {{ background: {accent}; border-radius: 2px; }}
QSlider::handle:horizontal {{ background: {accent}; width: 14px; margin: -5px 0; border-radius: 7px; }}
QSlider::handle:horizontal:disabled, QSlider::sub-page:horizontal:disabled {{ background: {line}; }}
QProgressBar {{ border: none; background: {line}; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QScrollBar {{ background: {panel}; }}
QScrollBar:vertical {{ width: 11px; }}
QScrollBar:horizontal {{ height: 11px; }}
QScrollBar::handle {{ background: {line}; border-radius: 3px; margin: 2px; }}
QScrollBar::handle:vertical {{ min-height: 28px; }}
QScrollBar::handle:horizontal {{ min-width: 28px; }}
QScrollBar::handle:disabled {{ background: none; }}
QScrollBar::handle:hover {{ background: {faint}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


def application() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


def current_theme() -> Theme:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


@contextmanager
def themed(window: QWidget, choice: str, text_size: int) -> Iterator[None]:
    """Build a window's widgets in a theme: light, dark or system.

    The style sheet comes last, since under one Qt styles a widget again each time that it gets a new ancestor.
    """
    app, role = application(), QPalette.ColorRole
    dark = choice == "dark" or (choice != "light" and app.styleHints().colorScheme() == Qt.ColorScheme.Dark)
    theme = DARK if dark else LIGHT
    palette = QPalette(QColor(theme.panel), QColor(theme.panel))
    for colour, roles in (
        (theme.panel, (role.Window, role.Base, role.Button, role.ToolTipBase)),
        (theme.canvas, (role.AlternateBase,)),
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.faint, (role.PlaceholderText,)),
        (theme.start, (role.Highlight, role.Accent)),
        (theme.accent, (role.Link,)),
        ("#ffffff", (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in role.WindowText, role.Text, role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#8a93a5"))
    font = app.font()
    font.setPixelSize(text_size)
    sizes = {name: round(text_size * factor) for name, factor in (("medium", 1.12), ("verdict", 1.5), ("large", 2.5))}
    sheet = _SHEET.format(**asdict(theme), **sizes)
    if is_new := sheet != app.styleSheet():
        app.setStyleSheet("")
        app.setStyle("Fusion")
        app.setFont(font)
        app.setPalette(palette)
    window.setFont(font)
    yield
    if is_new:
        app.setStyleSheet(sheet)


_ICONS = {
    "first": [[(2, 3), (4, 3), (4, 13), (2, 13)], [(13, 3), (13, 13), (5, 8)]],
    "back": [[(12, 3), (12, 13), (4, 8)]],
    "forward": [[(4, 3), (4, 13), (12, 8)]],
    "last": [[(12, 3), (14, 3), (14, 13), (12, 13)], [(3, 3), (3, 13), (11, 8)]],
}


def icon(name: str) -> QIcon:
    """Drawn, because fonts disagree about these signs, and some make emoji of them."""
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(current_theme().text))
        for points in _ICONS[name]:
            painter.drawPolygon(QPolygonF([QPointF(4 * x, 4 * y) for x, y in points]))
    return QIcon(pixmap)
