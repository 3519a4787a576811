"""The tabs of the exercises, and the gallery that opens them."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from registered import EXERCISES, FORMATS, load

from bfsgui.drawing.exports import sheet_image
from bfsgui.drawing.sheets import Sheet
from bfsgui.formats.base import Technique
from bfsgui.formats.content import listing_of
from bfsgui.formats.document_file import write_document
from bfsgui.formats.listing import ListingLanguage
from bfsgui.formats.spreadsheets import distances_csv
from bfsgui.jobs import finish
from bfsgui.messages import Message
from bfsgui.problems.graphs.painter.board import centres
from bfsgui.problems.maps.painter.atlas import Atlas
from bfsgui.problems.numbers.painter.board import Seating
from bfsgui.problems.registry import REGISTRY
from bfsgui.problems.strings.painter.board import end_tiles
from bfsgui.ui.workspace import View


def cell(app, row, col, floor=0):
    return Atlas(app.problem).floor_view(app.canvas.viewport, floor).centre(row, col).toPoint()


def typed(app):
    return b"".join(app.problem.rules.write([app.problem])).decode().strip()


def opened(app, name, text):
    app.show(name)
    app.paste(text)
    assert app.document.kind.id == name


def test_every_tab_shows_steps_plays_exports_and_takes_a_random_board(app):
    for name, exercise in EXERCISES.items():
        app.show(name)
        assert app.answer not in ("", "No solution"), name
        sheet = Sheet(app.document.content, app.document.solution)
        assert not sheet_image(sheet).allGray()
        assert len(finish(sheet.board_painter.frames(sheet.solution, True))) > 2
        assert b"".join(distances_csv(sheet.solution)).count(b"\n") > 1
        app.click("Learn")
        app.settle()
        for key in "PgDown", "PgDown", "Ctrl+End":
            app.keys(key)
            app.window.grab()
        assert "The answer:" in app.tab.side_view.sentence.text(), name
        assert app.window.menus.views[View.TRY].isVisible() == exercise.playable
        if exercise.playable:
            app.click("Try it")
            app.tab.side_view.make(list(app.document.solution.moves))
            app.window.grab()
            assert app.tab.side_view.verdict.text().endswith("!"), name
        app.click("Solve")
        before = app.problem
        app.click("Random")
        app.settle()
        assert (app.problem != before, app.answer != "No solution") == (True, True), name
        app.window.grab()
        app.keys("Ctrl+W")


def test_the_gallery_finds_opens_and_ticks(app, launch):
    app.click("More problems")
    gallery = app.dialog()
    app.settle()
    assert gallery.list.count() == len(REGISTRY.judges()) + len(Technique)
    QTest.keyClicks(gallery.search, "ybt 1360\r")
    app.settle()
    assert (app.titles[-1], app.answer) == ("The Strange Lift", "4")
    app.focus()
    app.show("poj-3414")
    app.paste(listing_of(app.document.content, ListingLanguage.PYTHON).program)
    app.click("Run", app.dialog())
    app.settle()
    judge = app.workspace.check.judge
    assert app.window.close()
    app = launch()
    app.click("More problems")
    app.click("By list")
    texts = [app.dialog().list.item(row).text() for row in range(app.dialog().list.count())]
    assert f"✓ {judge.title}" in texts
    assert any(text.startswith("kuangbin") for text in texts)


def test_the_gallery_opens_an_older_problem_in_its_own_tab(app):
    app.click("More problems")
    QTest.keyClicks(app.dialog().search, "773\r")
    app.settle()
    assert (len(app.titles), app.document.content.format.id) == (4, "lc-773")


def test_pens_draw_rub_out_and_pieces_are_dragged(app):
    opened(app, "ybt-1254", "2 4\nS...\n...T")
    app.drag(cell(app, 0, 1), cell(app, 1, 1))
    assert (typed(app), app.answer) == ("2 4\nS#..\n.#.T", "No solution")
    app.drag(cell(app, 1, 1))
    app.drag(cell(app, 1, 3), cell(app, 0, 0), cell(app, 0, 3))
    assert (typed(app), app.answer) == ("2 4\nS#.T\n....", "5")
    app.keys("Ctrl+Z")
    assert typed(app) == "2 4\nS#..\n...T"


def test_lettered_pieces_take_the_next_letter(app):
    opened(app, "lc-864", 'grid = ["@..."]')
    for key, col in ("2", 1), ("2", 2), ("3", 3):
        app.keys(key)
        app.drag(cell(app, 0, col))
    assert typed(app) == 'grid = ["@abA"]'


def test_a_click_turns_a_wire_and_a_wall_goes_on_an_edge(app):
    opened(app, "acwing-175", "1\n1 1\n/")
    app.drag(cell(app, 0, 0))
    assert app.answer == "0"
    opened(app, "ybt-1250", "1\n2\n11 14")
    app.drag(cell(app, 0, 0.4))
    assert (typed(app), app.answer) == ("1\n2\n15 15", "2, 1")


def test_a_meteor_near_the_edge_widens_the_map_and_is_kept(launch):
    app = launch()
    opened(app, "luogu-p2895", "1\n1 1 4")
    app.drag(cell(app, 7, 7))
    drawn = app.problem
    assert (typed(app), drawn.rows) == ("2\n1 1 4\n7 7 1", 12)
    assert app.window.close()
    assert launch().problem == drawn


def test_resizing_keeps_the_start_and_the_goal(app):
    opened(app, "poj-2251", "2 1 2\nS.\n\n.E\n\n0 0 0")
    app.keys("Ctrl+R")
    app.dialog().cols.setValue(1)
    app.accept()
    assert (typed(app), app.answer) == ("2 1 1\nS\n\nE\n\n0 0 0", "1")


def test_a_lifts_number_is_dragged_and_its_ends_are_typed(app):
    opened(app, "luogu-p1135", "4 1 4\n1 1 1 1")
    seats = Seating(app.problem, app.canvas.area)
    app.drag(seats.centre(0).toPoint(), seats.centre(3).toPoint())
    assert (typed(app), app.answer) == ("4 1 4\n3 1 1 1", "1")
    app.tab.fields.begin(0)
    QTest.keyClicks(app.tab.fields.boxes[0], "12\r")
    assert typed(app).startswith("12 1 4\n3 1 1 1 ")


def test_nodes_are_added_joined_moved_and_deleted(app):
    opened(app, "cses-1667", "2 1\n1 2")

    def node(index):
        return centres(app.problem, app.canvas.area)[index].toPoint()

    app.drag(QPoint(60, 60))
    assert (typed(app), app.answer) == ("3 1\n1 2", "No solution")
    app.drag(node(1), node(2), keys=Qt.KeyboardModifier.ShiftModifier)
    app.drag(node(0), QPoint(200, 90))
    assert (app.answer, (node(0) - QPoint(200, 90)).manhattanLength() < 3) == ("3", True)
    assert finish(load(b"".join(write_document(app.document.content)))).problem == app.problem
    app.click("Delete")
    app.drag(node(0))
    assert (typed(app), app.answer) == ("2 1\n1 2", "2")


def test_a_graph_too_large_to_draw_is_a_table(app):
    opened(app, "acwing-847", "300 299\n" + "".join(f"{n} {n + 1}\n" for n in range(1, 300)))
    app.drag(QPoint(60, 60))
    assert (app.answer, app.problem.size, app.canvas.grab().toImage().allGray()) == ("299", 300, False)


def test_strings_are_typed_and_wheels_are_turned(app):
    opened(app, "lc-752", 'deadends = ["9999"], target = "0009"')
    app.drag(end_tiles(app.problem, app.canvas.area)[1][0].center().toPoint())
    assert (app.problem.goal, app.answer) == ("1009", "2")
    box = app.tab.boxes["goal"]
    box.selectAll()
    QTest.keyClicks(box, "02")
    assert (app.problem.goal, app.tab.complaint.isVisible()) == ("1009", True)
    QTest.keyClicks(box, "03\r")
    assert (app.problem.goal, app.answer, app.tab.complaint.isVisible()) == ("0203", "5", False)


@pytest.mark.parametrize(
    "name", ["lanqiao-trap", "luogu-p1141", "acwing-175", "luogu-p2895", "lanqiao-watch", "lc-127"]
)
def test_the_largest_boards_are_painted(app, name):
    app.show(name)
    app.document.edit(Message("Edit"), FORMATS[name].draft(Random(1), 1.0))
    app.settle()
    assert not app.canvas.grab().toImage().allGray()


@pytest.mark.parametrize(
    ("query", "name"), [("752", "lc-752"), ("lock", "lc-752"), ("islands", "lc-200"), ("1135", "luogu-p1135")]
)
def test_a_whole_word_comes_first_in_the_gallery(app, query, name):
    app.click("More problems")
    QTest.keyClicks(app.dialog().search, query + "\r")
    assert app.document.kind.id == name


def test_words_of_another_length_are_taken_once_all_are_typed(app):
    app.show("lc-127")
    for key, text, start in ("start", "hello", "cold"), ("goal", "hallo", "cold"), ("words", "hallo", "hello"):
        app.tab.boxes[key].selectAll()
        QTest.keyClicks(app.tab.boxes[key], text + "\r")
        assert app.problem.start == start
    assert app.answer == "2"


def test_rules_keep_their_commas_and_ampersands(app):
    app.paste("P1032 字串变换\n输入样例\na,&b x,&y\na,&b x,&y")
    QTest.keyClicks(app.tab.boxes["goal"], "z")
    assert app.problem.words == ("a,&b", "x,&y")
    app.focus()
    app.keys("Alt+3")
    assert [button.shortcut().isEmpty() for button in app.tab.side_view.pad.buttons] == [True]
