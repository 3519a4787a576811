"""Drawing with no display."""

from PySide6.QtGui import QFontDatabase, QGuiApplication

from bfsgui.ui.localisation import FONT


def start_qt() -> None:
    app = QGuiApplication.instance() or QGuiApplication(["bfsgui", "-platform", "offscreen"])
    if not QFontDatabase.families() and isinstance(app, QGuiApplication):  # a server, or Windows without a display
        app.setFont(QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(FONT)))[0])
