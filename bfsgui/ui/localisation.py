"""Switches the language of the program and of Qt's own dialogs."""

from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QGuiApplication

RESOURCES = Path(str(files("bfsgui.resources")))
FONT = RESOURCES / "fonts" / "wqy-microhei.ttc"
_CHINESE_FAMILIES = ["Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "WenQuanYi Micro Hei"]


def resolve(choice: str) -> str:
    if choice != "system":
        return choice
    return (
        "zh_CN" if QLocale.system().uiLanguages()[:1] and QLocale.system().uiLanguages()[0].startswith("zh") else "en"
    )


def ensure_chinese_font() -> None:
    """File names and the language menu may be Chinese in either language."""
    if not any(map(QFontDatabase.hasFamily, _CHINESE_FAMILIES)):
        QFontDatabase.addApplicationFont(str(FONT))
    font = QGuiApplication.font()
    if len(font.families()) < 2:
        # Named, so that Chinese does not fall back to a Japanese or bitmap face.
        font.setFamilies([QFontInfo(font).family(), *filter(QFontDatabase.hasFamily, _CHINESE_FAMILIES)])
        QGuiApplication.setFont(QFont(font))


def use_language(choice: str) -> None:
    app, language = QCoreApplication.instance(), resolve(choice)
    assert app is not None
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("bfsgui", RESOURCES / "translations")) if language != "en" else ():
        translator = QTranslator(app)  # without a parent it would be collected, and silently stop
        if translator.load(f"{name}_{language}", str(folder)):
            app.installTranslator(translator)
