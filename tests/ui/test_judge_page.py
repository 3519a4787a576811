import pytest
from boards import sketch
from PySide6.QtTest import QTest
from registered import FORMATS


def judge(app):
    app.tab.panel.pages.setCurrentWidget(app.tab.panel.judge)
    app.settle()
    return app.tab.panel.judge


@pytest.mark.parametrize(
    ("given", "wanted"),
    [
        ("2 3 1 1\n", "0    -1   -1   \n-1   -1   1    \n"),
        ("1 3\nk.e\n", "1 2\n"),
        ("2\n5 17\n1 2\n", "4\n1\n"),
        ("123840765\n", "1\n"),
    ],
)
def test_input_and_output_are_copied_in_one_click(app, clipboard, given, wanted):
    app.paste("Sample Input\n" + given)
    judge(app)
    for name, text in ("Copy the input", given), ("Copy the output", wanted):
        app.click(name)
        app.settle()
        assert clipboard.text() == text


def test_typing_edits_the_board_and_a_slip_leaves_it(app, qtbot):
    page = judge(app)
    page.input.setFocus()
    page.input.setPlainText("2 2\n0  1\n0 0")
    qtbot.waitUntil(lambda: page.output.toPlainText() == "2")
    assert (sketch(app.problem), page.input.toPlainText()) == ("S# .E", "2 2\n0  1\n0 0")
    page.input.setPlainText("2 2\n0 5\n0 0")
    qtbot.waitUntil(page.remark.isVisible)
    assert page.remark.text().startswith("Line 2, column 3")
    assert sketch(app.problem) == "S# .E"


def test_it_says_why_a_board_cannot_be_expressed(app):
    app.show("knight")
    page = judge(app)
    app.drag((3, 3))
    assert "no walls or blocked squares" in page.reason.text()
    assert not page.input.isVisible()
    page.picker.setFocus()
    page.picker.lineEdit().selectAll()
    QTest.keyClicks(page.picker, "188")
    assert [title[:10] for title in page.picker.completer().model().stringList()] == ["AcWing 188"]
    QTest.keyClick(page.picker.completer().popup(), "\r")
    app.settle()
    assert page.input.toPlainText().startswith("8 8\n.......H")


def test_typing_over_one_case_leaves_the_others(app, qtbot):
    app.paste("3\n5 17\n2 9\n1 100")
    page = judge(app)
    page.picker.choose(FORMATS["poj-3278"])
    page.picker.currentIndexChanged.emit(page.picker.currentIndex())
    page.input.setPlainText("5 18")
    qtbot.waitUntil(lambda: app.problem.cow == 18)
    assert [case.cow for case in app.document.content.cases] == [18, 9, 100]
