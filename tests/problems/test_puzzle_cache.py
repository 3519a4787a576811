"""Pattern databases on disk, and under several callers."""

import os
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from bfsgui.jobs import finish
from bfsgui.problems.puzzle import databases, store
from bfsgui.problems.puzzle.board import Puzzle, in_order
from bfsgui.problems.puzzle.databases import cache_size, clear_cache, databases_for, prepare_tables, tables_ready

PUZZLE = Puzzle(in_order(12), in_order(12), 4)


@pytest.fixture
def builds(monkeypatch):
    """The patterns whose BFS has been started."""
    started, sweep = [], databases.sweep
    monkeypatch.setattr(databases, "sweep", lambda pattern, marks: started.append(pattern) or sweep(pattern, marks))
    return started


def table_after_restart(puzzle=PUZZLE):
    databases._kept.cache_clear()
    finish(prepare_tables(puzzle))
    return databases_for(puzzle).table.tobytes()


def test_tables_are_kept_until_cleared(builds):
    assert not tables_ready(PUZZLE) and cache_size() == 0
    table = table_after_restart()
    builds.clear()
    assert table_after_restart() == table and not builds
    assert tables_ready(PUZZLE) and cache_size() > len(table)
    clear_cache()
    assert not tables_ready(PUZZLE) and cache_size() == 0


def test_mirrored_and_renamed_goals_share_tables(builds):
    table_after_restart()
    builds.clear()
    goal = (5, 3, 0, 1, 2, 4, 11, 10, 9, 6, 7, 8)
    table_after_restart(Puzzle(goal, goal, 3))
    assert not builds


@pytest.mark.parametrize(
    "damage",
    [
        lambda data, other: data[:99] + bytes([data[99] ^ 4]) + data[100:],
        lambda data, other: data[: len(data) // 2],
        lambda data, other: data + b"\0",
        lambda data, other: b"",
        lambda data, other: other,
    ],
    ids=["one bit", "cut short", "too long", "empty", "another table"],
)
def test_a_damaged_table_is_rebuilt(home, builds, damage):
    table = table_after_restart()
    *_, other, path = sorted((home / "cache").iterdir(), key=lambda path: path.stat().st_size)
    sound = path.read_bytes()
    path.write_bytes(damage(sound, other.read_bytes()))
    builds.clear()
    assert table_after_restart() == table
    assert len(builds) == 1 and path.read_bytes() == sound


def test_a_cache_that_cannot_be_written_only_costs_time(home):
    home.write_text("a file where the folder should be")
    finish(prepare_tables(PUZZLE))
    assert tables_ready(PUZZLE) and cache_size() == 0


def test_the_least_recently_used_tables_make_room(home, monkeypatch):
    monkeypatch.setattr(store, "MAX_BYTES", 250)
    for age, name in enumerate(["used", "idle"]):
        finish(store.save(name, memoryview(bytes(100))))
        os.utime(home / "cache" / f"{name}.tiles", (age, age))
    assert finish(store.load("used", memoryview(bytearray(100))))
    finish(store.save("new", memoryview(bytes(100))))
    assert [store.holds(name) for name in ("used", "idle", "new")] == [True, False, True]


def test_a_build_survives_being_given_up(builds):
    while not databases_for(PUZZLE).filled:
        job = prepare_tables(PUZZLE)
        list(islice(job, 3))
        job.close()
    assert builds == list(databases_for(PUZZLE).patterns.values())


def test_threads_share_one_build(builds):
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(finish, [prepare_tables(PUZZLE) for _ in range(3)]))
    assert builds == list(databases_for(PUZZLE).patterns.values())
