"""The contract of every exercise, against the plain searches in `tests/plain`."""

import runpy
from pathlib import Path
from random import Random

import plain
import pytest
from registered import EXERCISES, FORMATS, load, load_text

from bfsgui.checking.cases import Case, CaseMaker
from bfsgui.checking.judging import joined, judge_output, right_answers
from bfsgui.checking.promises import outside_limits
from bfsgui.checking.verdicts import Verdict
from bfsgui.formats.content import listing_of, read_text
from bfsgui.formats.document_file import write_document
from bfsgui.formats.listing import ListingLanguage
from bfsgui.formats.reading import Hints
from bfsgui.jobs import finish
from bfsgui.messages import InputError
from bfsgui.problems.graphs.edits import joined as joined_nodes
from bfsgui.problems.registry import REGISTRY
from bfsgui.reading.loading import read_input
from bfsgui.search.coded import CodedSpace
from bfsgui.search.game import Game
from bfsgui.search.general import breadth_first
from bfsgui.search.space import ABSENT
from bfsgui.search.trace import Event, Grain

ROOT = Path(__file__).resolve().parents[2]
every_exercise = pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
SLOW_TO_SOLVE_PLAINLY = {
    "acwing-1107": 4,
    "lc-752": 8,
    "poj-3126": 6,
    "ybt-1330": 6,
    "lanqiao-watch": 12,
    "luogu-p2895": 12,
}


def examples(exercise):
    return [finish(read_text(text, exercise)) for text in exercise.inputs()]


def output(content):
    return joined(finish(right_answers(content)))


def cases_of(stream):
    return [item for item in stream if isinstance(item, Case)]


def test_the_syllabus_is_whole():
    assert {*EXERCISES, "lc-773"} == set(plain.SOLVERS)


def test_the_index_and_the_manual_are_current():
    for name, make in runpy.run_path(str(ROOT / "scripts/index_problems.py"))["FILES"].items():
        assert (ROOT / name).read_text("utf-8") == make(), "run scripts/index_problems.py"


@pytest.mark.parametrize("name", plain.SOLVERS)
def test_generated_inputs_read_back_and_have_the_plain_answer(name):
    for case in cases_of(CaseMaker(FORMATS[name], seed=3).graded(SLOW_TO_SOLVE_PLAINLY.get(name, 30), 0.6)):
        content = finish(load(case.text, name))
        assert content.cases == case.content.cases
        assert outside_limits(content) is None
        assert plain.accepts(name, case.text.decode(), output(content)), case.text


@every_exercise
def test_examples_keep_the_promises_and_the_first_has_an_answer(exercise):
    contents = examples(exercise)
    assert exercise.result(finish(exercise.family.solve(contents[0].problem))) is not None
    for text, content in zip(exercise.inputs(), contents, strict=True):
        assert outside_limits(content) is None
        if finish(exercise.family.solve(content.problem)).visited < 5000:
            assert plain.accepts(exercise.id, text, output(content)), text


@every_exercise
def test_the_edge_cases_reach_the_largest_input(exercise):
    maker = CaseMaker(exercise)
    sizes = [maker.drafter.size(problem)[0] for case in cases_of(maker.edges()) for problem in case.content.cases]
    assert 2 * max(sizes) >= maker.drafter.size(exercise.draft(Random(9), 0.9))[0]


@every_exercise
def test_every_step_is_explained_and_the_route_can_be_played(exercise):
    solution = finish(exercise.family.solve(examples(exercise)[0].problem))
    trace = finish(exercise.family.trace(solution))
    tags = [
        {tag for _, tag in listing_of(examples(exercise)[0], language, trace.space).core}
        for language in ListingLanguage
    ]
    for grain in Grain:
        for stop in [*range(min(150, trace.stops(grain))), trace.stops(grain)]:
            moment = trace.moment(trace.step_at(grain, stop))
            assert str(trace.explain(moment, grain))
            assert all(place >= moment.taken for place in moment.queue)
            if grain is Grain.NEIGHBOUR and moment.event not in (ABSENT, Event.DONE):
                assert all(moment.event.tag in lit for lit in tags), moment
    if exercise.playable:
        game = Game(solution)
        assert all(map(game.make, solution.moves))
        assert (game.won, game.spent, trace.distance(trace.goal)) == (True, solution.distance, solution.distance)
        middle = finish(exercise.family.solve_from(solution.problem, game.trail[1]))
        assert middle.distance == solution.distance - solution.space.cost(game.trail[0], game.moves[0])


@every_exercise
def test_the_kernel_takes_states_in_the_general_searchs_order(exercise):
    solution = finish(exercise.family.solve(examples(exercise)[0].problem))
    space = solution.space
    if isinstance(space, CodedSpace) and not (space.timed or space.weighted or space.floods):
        assert solution.order.tolist() == finish(breadth_first(space, whole=True)).states
    else:
        assert finish(exercise.family.solve(solution.problem, whole=False)).distance == solution.distance


@every_exercise
def test_a_pasted_page_lands_on_its_problem(exercise):
    given, wanted = exercise.example(), output(examples(exercise)[0])
    page = f"{exercise.names[0]}\n\nSome words on the task.\n\nSample Input\n{given}\nSample Output\n{wanted}"
    content = finish(load_text(page.replace("\n", "\r\n")))
    assert (content.format, content.cases) == (exercise, examples(exercise)[0].cases)


@every_exercise
def test_a_title_and_empty_lines_change_nothing(exercise):
    typed = "第三题 我的测试\n\n" + exercise.example().replace("\n", " \n\n")
    assert finish(load(typed.encode("gbk"), exercise.id)).cases == examples(exercise)[0].cases


@pytest.mark.parametrize(
    ("text", "rivals"),
    [("5 17", ["lanqiao-watch"]), ("4\n" + "0 0 0 0\n" * 4, ["luogu-p1162", "acwing-1106"]), ("2 2\n0 0\n0 0", [])],
)
def test_newer_formats_are_named_beside_an_older_reading(text, rivals):
    assert finish(read_input(REGISTRY, text.encode(), Hints())).notes.rivals == rivals


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("acwing-847", "3 2\n1 2\n2 4", "Line 3, column 3: A node must be from 1 to 3"),
        ("acwing-847", "3 2\n1 2\n2 x", "Line 3, column 3: Expected a whole number"),
        ("acwing-847", "3 999999999\n1 2", "Line 1, column 3"),
        ("ybt-1254", "1 3\nS.S", "one “S”, and has 2"),
        ("ybt-1257", "1\n5000\n0 0\n1 1", "over the limit"),
        ("lc-994", "grid = [[0,1],[7,1]]", "column 16: “7” is not one of"),
        ("lc-1293", "grid = [[0]]", "not a number"),
        ("lc-200", "grid = " + "[" * 50_000, "not a number"),
        ("luogu-p1364", "3\n1 2 0\n1 1 0\n1 0 0", "one tree"),
        ("hdu-1495", "7 4 2\n0 0 0", "as much as the two cups"),
        ("lanqiao-frogs", "WWB\nBWW", "will not do"),
    ],
    ids=range(11),
)
def test_bad_input_is_named_with_its_place(name, text, words):
    with pytest.raises(InputError, match=words):
        finish(load_text(text, name))


@pytest.mark.parametrize(
    ("name", "given", "printed", "right"),
    [
        ("poj-1426", "3\n2\n0", "1110\n100", True),
        ("poj-1426", "3\n0", "11", False),
        ("poj-1426", "1\n0", "1" * 101, False),
        ("cses-1667", "4 4\n1 2\n1 3\n2 4\n3 4", "3\n1 3 4", True),
        ("cses-1667", "3 3\n1 2\n2 3\n1 3", "3\n1 2 3", False),
        ("cses-1667", "3 2\n1 2\n2 3", "2\n1 3", False),
        ("cses-1194", "3 3\n###\n#A.\n#..", "YES\n2\nRD", True),
        ("cses-1194", "3 4\n####\n#A.M\n#.##", "YES\n2\nRR", False),
    ],
)
def test_any_right_answer_is_taken(name, given, printed, right):
    assert (finish(judge_output(finish(load_text(given, name)), printed)).verdict is Verdict.ACCEPTED) == right


@pytest.mark.parametrize(
    ("name", "text", "answer"),
    [
        ("lc-1293", "grid = [[0,1,0]], k = 0", "-1"),
        ("lanqiao-trap", "2 0\n.X\n#.", "-1"),
        ("lc-864", 'grid = ["@A."]', "0"),
        ("luogu-p2895", "1\n0 1 0", "-1"),
        ("luogu-p1032", "aaaaaaaaaa bbbbbbbbbb\na b\na c\na d\na e", "10"),
    ],
)
def test_inputs_outside_the_promises(name, text, answer):
    assert output(finish(load_text(text, name))).strip() == answer


def test_a_ship_may_be_longer_than_a_short_integer():
    assert output(finish(load_text("1 32769\n" + "#" * 32769, "luogu-p1331"))) == "There are 1 ships.\n"


def test_the_limit_of_the_tab_on_show_does_not_refuse_another_problems_board():
    rows = ["#" * 31, *["#" + "." * 29 + "#"] * 29, "#" * 31]
    reading = read_input(REGISTRY, "\n".join(["1", "31 31", *rows]).encode(), Hints(shown="fzu-2150"))
    assert finish(reading).content.format.id == "grid"


def test_rules_that_lead_nowhere_new_meet_the_limit():
    content = finish(load_text(f"{'a' * 100} {'a' * 94}bbbbbb\n" + "a a\n" * 999 + "a b\n", "luogu-p1032"))
    with pytest.raises(InputError, match="which is the limit"):
        output(content)


def test_an_edited_tree_is_the_same_when_read_again():
    content = examples(EXERCISES["luogu-p1364"])[0]
    content = content.with_problem(joined_nodes(content.problem, 2, 3))
    assert finish(load(b"".join(write_document(content)))) == content
