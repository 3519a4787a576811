"""The window when the machine fails it, or it has a fault of its own."""

import sys
from functools import partial

from PySide6.QtWidgets import QMessageBox

from bfsgui.jobs import in_one_step
from bfsgui.messages import Message
from bfsgui.ui.application import ErrorReport, report_error


def test_a_home_that_cannot_be_written_is_said_and_closing_asks(launch, qtbot, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("BFSGUI_HOME", str(tmp_path / "a file" / "home"))
    app = launch()
    app.window.prefer("language", "en")
    app.settle()
    app.drag((0, 1))
    qtbot.waitUntil(lambda: "cannot be kept" in app.notice)
    assert not app.window.close()
    assert app.dialog(QMessageBox).text().startswith("Save the changes")


def test_damaged_settings_count_as_none(launch, home):
    settings = home / "state" / "settings.ini"
    settings.write_bytes(b"[General]\ntheme=@Variant(\0\0)\ngeometry=7\nrecent=@ByteArray(x)\ntab=a,b\n\xff[[=\n")
    app = launch()
    app.menu("File", "Recent files")
    assert app.answer == "60 moves"


def test_running_out_of_memory_leaves_the_board(app):
    before = app.problem
    app.window.document.edit_later(Message("Resize"), in_one_step(bytearray, 1 << 60))
    app.settle()
    assert (app.notice, app.problem) == ("⚠ There is not enough memory for this.", before)


def test_an_unexpected_error_gives_a_report_and_loses_nothing(launch, qtbot, clipboard, monkeypatch):
    app = launch()
    app.drag((0, 1))
    drawn = app.problem
    monkeypatch.setattr(sys, "excepthook", partial(report_error, app.window))
    app.window.document.solver.submit(Message("Searching…"), in_one_step(lambda: 1 / 0), print)
    qtbot.waitUntil(lambda: app.window.findChild(ErrorReport) is not None)
    app.click("Copy", app.dialog())
    assert "ZeroDivisionError" in clipboard.text()
    assert app.answer == "Stopped"
    assert app.window.close()
    assert launch().problem == drawn
