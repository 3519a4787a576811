import shutil
import zipfile

import oracle
import psutil
import pytest
from driver import earlier_programs
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bfsgui.formats.content import listing_of
from bfsgui.formats.listing import ListingLanguage
from bfsgui.problems.grid.painter.scene import Flag

needs_compiler = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")


def program_for(app, kind):
    app.show(kind)
    return listing_of(app.document.content, ListingLanguage.CPP).program


@needs_compiler
def test_pasted_source_runs_only_on_a_click_and_its_failure_lands_on_the_board(app):
    right = program_for(app, "knight")
    app.paste(right.replace("i < 8", "i < 7"))
    page = app.dialog().program
    assert (app.dialog().picker.chosen.id, page.table.model().rowCount()) == ("luogu-p1443", 0)
    app.click("Run", page)
    app.settle()
    assert page.headline.text() == "Wrong answer"
    assert "dx" in page.explanation.text()
    assert app.problem.walls.size == 6
    assert [(flag.wrong, flag.right) for flag in app.canvas.scene().flags] == [("-1", "1")]
    assert "-O2" in page.compiler.toPlainText()
    page.source.setPlainText(right)
    app.click("Run again", page)
    app.settle()
    assert page.headline.text().startswith("No difference in 2")
    assert app.cell_text(page.table, 0, 4) == "Tried first"


@needs_compiler
def test_compile_errors_are_shown_as_they_are(app):
    app.paste("#include <cstdio>\nint main() { return <b>oops; }")
    app.click("Run", app.dialog())
    app.settle()
    assert app.dialog().program.headline.text() == "Compile error"
    assert "<b>oops" in app.dialog().program.compiler.toPlainText()


def test_a_paste_anywhere_in_the_dialog_is_the_new_program_and_is_kept(launch, qtbot, clipboard):
    app = launch()
    app.paste("print(input())")
    page = app.dialog().program
    app.click("Run", page)
    app.settle()
    assert page.headline.text() == "Wrong answer"
    for number, focused in enumerate([page.difference.texts[0], app.dialog().picker, page.run_button]):
        app.dialog().activateWindow()
        focused.setFocus()
        qtbot.waitUntil(focused.hasFocus)
        clipboard.setText(f"print(input(), {number})")
        app.keys("Ctrl+V")
        assert (page.source.toPlainText(), page.headline.text()) == (clipboard.text(), "")
    assert app.window.close()
    assert launch().window.open_check().program.source.toPlainText() == clipboard.text()


def test_closing_the_window_ends_the_program(app, qtbot, tmp_path):
    (path := tmp_path / "死 循环.py").write_text("import time\ntime.sleep(100)\n")
    app.window.opener.open_files([path])
    app.settle()
    app.click("Run", app.dialog())
    qtbot.waitUntil(lambda: len(psutil.Process().children()) == 2)
    assert app.window.close()
    assert not psutil.Process().children(recursive=True)


def judged(app, qtbot, given, output, format_id=None):
    app.paste(given)
    app.menu("Check", "Judge an output")
    dialog = app.dialog()
    if format_id:
        dialog.picker.choose(next(entry for entry in dialog.picker.formats if entry.id == format_id))
    dialog.output.output.setPlainText(output)
    qtbot.waitUntil(lambda: bool(dialog.output.headline.text()))
    qtbot.wait(300)
    qtbot.waitUntil(lambda: bool(dialog.output.headline.text()))
    return dialog.output.headline.text()


@pytest.mark.parametrize(
    ("given", "output", "flags"),
    [
        ("2 3 1 1", "0 -1 -1\r\n-1 -1 1", ()),
        ("2 3 1 1", "0 -1 -1\n-1 5 1", (Flag((1, 1), "5", "-1"),)),
        ("2 2\n0 0\n0 0", "3", (Flag((1, 1), "3", "2"),)),
        ("2 3\nA#B\n...", "YES 4 DRUR", (Flag((0, 1)),)),
    ],
)
def test_differences_are_marked_on_the_board(app, qtbot, given, output, flags):
    assert judged(app, qtbot, given, output) == ("Wrong answer" if flags else "Accepted")
    assert app.canvas.scene().flags == flags
    if "YES" in output:
        assert oracle.cells_of(app.problem, app.canvas.scene().route) == [(0, 0), (1, 0), (1, 1), (0, 1)]


def test_an_output_is_judged_again_when_its_page_comes_back(app, qtbot):
    assert judged(app, qtbot, "5 17", "4") == "Accepted"
    page = app.dialog().output
    app.dialog().reject()
    app.focus()
    app.paste("5 10")
    app.menu("Check", "Judge an output")
    qtbot.waitUntil(lambda: page.headline.text() == "Wrong answer")


def test_the_wrong_case_of_a_batch_is_shown(app, qtbot):
    judged(app, qtbot, "2\n5 17\n9 2", "4\n8")
    assert (app.problem.farmer, app.canvas.scene().remark) == (9, "7, not 8")


def test_a_puzzles_wasted_move_is_shown(app, qtbot):
    judged(app, qtbot, "1 2 3 4 x 5 7 8 6", "rudd", "acwing-179")
    assert (app.canvas.shown.headline, app.canvas.shown.lit) == ("Your move 2 is wasted", (3,))


def test_a_set_of_tests(app, tmp_path):
    app.show("cow")
    app.menu("Check", "Tests for a class")
    app.click("Save as a zip…")
    app.choose_file(tmp_path / "tests.zip")
    assert len(zipfile.ZipFile(tmp_path / "tests.zip").namelist()) == 20


def run(app, source):
    app.paste(source)
    page = app.dialog().program
    QTest.mouseClick(page.run_button, Qt.MouseButton.LeftButton)
    app.settle()
    return page


def test_a_click_on_a_message_goes_to_its_line(app):
    page = run(app, "n = input()\n" + "\n" * 60 + "print(1 // 0)\n")
    page.pages.setCurrentWidget(page.table)
    QTest.mouseClick(page.explanation, Qt.MouseButton.LeftButton)
    assert page.source.isVisible()
    assert (page.source.marked_line, page.source.textCursor().blockNumber()) == (62, 61)
    assert page.source.viewport().width() >= page.source.fontMetrics().horizontalAdvance("0" * 80)
    assert "Peak memory" in page.usage.text()


def test_the_outputs_open_where_they_differ(app):
    app.paste("40 3 1 1")
    app.show("knight")
    right = listing_of(app.document.content, ListingLanguage.PYTHON).program
    spoiling = "rows, say = [], print\ndef print(*a):\n    rows.append(a)\n    say(*a, *[7] * (len(rows) == 35))\n"
    page = run(app, spoiling + right)
    assert [box.textCursor().blockNumber() for box in page.difference.texts[1:]] == [34, 34]


def test_a_board_that_fits_no_judge_is_not_passed_over_in_silence(app):
    app.paste("S..S\n.##.\nE..E")
    assert "does not fit this problem" in app.window.open_check().program.explanation.text()


@pytest.mark.parametrize(("typed", "found"), [("1043", "hdu-1043"), ("1100", "poj-3278"), ("马的遍历", "luogu-p1443")])
def test_the_picker_knows_every_number_and_title(app, typed, found):
    picker = app.window.open_check().picker
    picker.lineEdit().setText(typed)
    picker.lineEdit().editingFinished.emit()
    assert app.workspace.check.judge.id == found


def test_a_right_program_and_a_sample_stand_in_for_an_unknown_problem(app):
    counting = "import sys\nprint(sys.stdin.read().count('{}'))"
    app.paste(counting.format("."))
    page = app.dialog().program
    page.reference.source.setPlainText(counting.format("#"))
    page.reference.sample.setPlainText("2 3\n.#.\n..#")
    app.click("Run", page)
    app.settle()
    assert "The two programs differ" in page.explanation.text()
    assert app.titles[-1] == "Failing input"
    app.show("cow")
    app.workspace.watch_program()
    app.settle()
    assert app.document.kind.id == "maze"
    app.window.close()
    assert counting.format("#") in earlier_programs()


def test_a_teacher_sees_the_tests_and_adds_a_board(app):
    app.paste("2 3\n0 0 0\n1 1 0")
    app.menu("Check", "Tests for a class")
    page = app.dialog().test_set
    app.click("Add my board")
    app.settle()
    app.pick_row(page.table, 1)
    assert (page.table.model().rowCount(), page.text.toPlainText()) == (11, "2 3\n0 0 0\n1 1 0\n")
    assert "Greedy: fails" in page.tally.text()
