"""The window when the machine fails it, or it has a fault of its own."""

import sys
from functools import partial

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from bfsgui.jobs import in_one_step
from bfsgui.messages import Message
from bfsgui.ui.application import ErrorReport, report_error
from bfsgui.ui.closing import ExportsDialog
from bfsgui.ui.notices import Progress


@pytest.mark.qt_log_ignore("Got unexpected locking error", extend=True)  # on Windows
def test_a_home_that_cannot_be_written_is_said_and_closing_asks(launch, qtbot, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("BFSGUI_HOME", str(tmp_path / "a file" / "home"))
    app = launch()
    app.workspace.prefer("language", "en")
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
    app.document.edit_later(Message("Resize"), in_one_step(bytearray, 1 << 60))
    app.settle()
    assert (app.notice, app.problem) == ("⚠ There is not enough memory for this.", before)


def test_an_unexpected_error_gives_a_report_and_loses_nothing(launch, qtbot, clipboard, monkeypatch):
    app = launch()
    app.drag((0, 1))
    drawn = app.problem
    monkeypatch.setattr(sys, "excepthook", partial(report_error, app.window))
    app.document.solver.submit(Message("Searching…"), in_one_step(lambda: 1 / 0), print)
    qtbot.waitUntil(lambda: app.window.findChild(ErrorReport) is not None)
    app.click("Copy", app.dialog())
    assert "ZeroDivisionError" in clipboard.text()
    assert app.answer == "Stopped"
    assert app.window.close()
    assert launch().problem == drawn


def test_learn_says_why_it_has_no_trace(app, monkeypatch):
    monkeypatch.setattr("bfsgui.problems.grid.family.trace_grid", lambda _: in_one_step(bytearray, 1 << 60))
    app.click("Learn")
    app.settle()
    assert app.tab.side_view.sentence.text() == "There is not enough memory for this."
    app.paste("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15")
    assert "too many boards to watch" in app.tab.side_view.sentence.text()


@pytest.mark.parametrize("view", ["Learn", "Try it"])
def test_no_view_goes_on_saying_that_it_searches(app, view, monkeypatch):
    app.click(view)
    monkeypatch.setattr("bfsgui.problems.grid.family.solve_grid", lambda *_: in_one_step(bytearray, 1 << 60))
    app.paste("4 4 1 1")
    side = app.tab.side_view
    assert (side.sentence if view == "Learn" else side.headline).text() == "Stopped"


def slow_export(app, path):
    app.paste("2000 2000 1 1")
    app.begin_export("Animation of the search").accept()
    app.settle = QApplication.processEvents
    app.choose_file(path)
    assert app.workspace.exports.tasks


def test_stopping_the_search_leaves_an_export_running(app, tmp_path):
    slow_export(app, tmp_path / "a.gif")
    app.menu("Search", "Stop")
    del app.settle
    app.settle()
    assert (tmp_path / "a.gif").read_bytes().startswith(b"GIF8")


def test_closing_during_an_export_shows_progress_and_then_closes(app, qtbot, tmp_path):
    slow_export(app, tmp_path / "a.gif")
    assert not app.window.close()
    assert app.dialog(ExportsDialog).findChild(Progress)
    qtbot.waitUntil(lambda: not app.window.isVisible(), timeout=30_000)
    assert (tmp_path / "a.gif").exists()
