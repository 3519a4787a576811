"""Rewriting by rules, searched from both ends."""

import itertools
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from random import Random

from bfsgui.formats.layout import Layout, Record
from bfsgui.formats.parts import WordPairs, Words
from bfsgui.formats.reader import Given, Reader
from bfsgui.messages import Message
from bfsgui.problems.strings.board import (
    LadderSpace,
    Pair,
    Rewriting,
    check_count,
    edges_of,
)
from bfsgui.problems.strings.rules import StringRules

_MOST_STEPS, _LONGEST = 10, 20
_SMALL_SEARCH = 3000  # strings
_TRIES_A_STRING = 20  # so that many rules, or rules that lead nowhere new, meet the limit too


def _rewritten(word: str, rules: Sequence[Pair]) -> Iterator[str]:
    for old, new in rules:
        at = word.find(old)
        while at >= 0:
            yield word[:at] + new + word[at + len(old) :]
            at = word.find(old, at + 1)


def _layers(start: str, rules: Sequence[Pair]) -> Iterator[dict[str, int]]:
    """The distances so far, after each further layer."""
    distances, layer, work = {start: 0}, [start], 0
    for depth in itertools.count(1):
        yield distances
        found = []
        for word in layer:
            nears = list(_rewritten(word, rules))
            for near in nears:
                if near not in distances:
                    distances[near] = depth
                    found.append(near)
            work += len(rules) + len(nears)
            check_count(max(len(distances) * (1 + len(word) // 40), work // _TRIES_A_STRING))  # long ones weigh more
        layer = found


class Rewrites(StringRules):
    id, numbers, names = "luogu-p1032", ("Luogu P1032", "AcWing 190"), ("字串变换",)
    name = Message("Rewriting Strings")
    about = Message(
        "Turn one string into another in at most ten steps, each of which applies a rule at one place. A state is a "
        "string. They multiply so fast that it pays to search from both ends."
    )
    most_words = 20_000
    layout, keys, pattern = Layout(Words("a b"), WordPairs("r", most_words // 2)), ("a", "b", "r"), "[!-~]{1,100}"
    needs = Message("A string has 1 to 100 ASCII characters, and no spaces.")
    words_name, word_counts, no_answer, has_rules = Message("Rules"), (2, 12), "NO ANSWER!", True
    promise = Message("The judge's strings differ, and stay short and few.")
    sample = "aabb bbca / ab ba / aa ca"
    traps = "aaa ab / aa b", "a aaaaaaaaaaa / a aa", "a aaaaaaaaaaaa / a aa", "a c / a b / a c"

    def matches(self, string: str, problem: Rewriting) -> bool:
        return True

    def problem(self, reader: Reader, record: Record) -> Rewriting:
        words = list(chain(*record["r"]))
        given = Given([word.value for word in words], words[0].offset if words else reader.offset)
        return super().problem(reader, record | {"r": given})

    def record(self, problem: Rewriting) -> Record:
        return super().record(problem) | {"r": problem.rewrites}

    def implausible(self, problem: Rewriting) -> bool:
        """Any lines of two words have its layout."""
        return not (re.search("[A-Za-z]", problem.start) and any(_rewritten(problem.start, problem.rewrites)))

    def _strings(self, problem: Rewriting) -> dict[str, int]:
        """Those found before the goal, with their distances. A large search goes on only towards the goal."""
        ahead = _layers(problem.start, problem.rewrites)
        behind = _layers(problem.goal, [(new, old) for old, new in problem.rewrites])
        found, to_goal, steps = next(ahead), next(behind), 0
        while steps < _MOST_STEPS and found.keys().isdisjoint(to_goal):
            next(ahead if len(found) < max(_SMALL_SEARCH, len(to_goal)) else behind)
            steps += 1
        layer = sorted(found.keys() & to_goal.keys())
        while layer:
            nearer = {
                near: found[word] + 1
                for word in layer
                for near in _rewritten(word, problem.rewrites)
                if to_goal.get(near) == to_goal[word] - 1 and near not in found
            }
            found, layer = found | nearer, list(nearer)
        return found

    def space(self, problem: Rewriting) -> LadderSpace:
        found, rules = self._strings(problem), problem.rewrites
        codes, depth = {word: code for code, word in enumerate(found)}, max(found.values())
        rows = [
            [codes[near] for near in _rewritten(word, rules) if near in codes] if distance < depth else []
            for word, distance in found.items()
        ]
        return LadderSpace(list(found), edges_of(rows), 0, codes.get(problem.goal))

    def keeps_promise(self, problem: Rewriting) -> bool:
        """Any right search passes, from one end or both, whether or not it drops long strings."""
        if problem.start == problem.goal or max(map(len, (problem.start, problem.goal, *problem.words))) > _LONGEST:
            return False
        backwards = [(new, old) for old, new in problem.rewrites]
        for start, rules, goal in (
            (problem.start, problem.rewrites, problem.goal),
            (problem.goal, backwards, problem.start),
        ):
            for found in islice(_layers(start, rules), _MOST_STEPS + 1):
                if len(found) > _SMALL_SEARCH or (start is problem.start and max(map(len, found)) > _LONGEST):
                    return False
                if goal in found:
                    break
        return True

    def draft(self, chance: Random, level: float) -> Rewriting:
        def string(most: int) -> str:
            return "".join(chance.choices("abcd"[: 2 + int(2.5 * level)], k=chance.randint(1, most)))

        rules = [(string(2), string(2)) for _ in range(chance.randint(1, 3 + int(3 * level)))]
        start = goal = string(3 + int(6 * level))
        for _ in range(chance.randint(1, 12)):
            goal = chance.choice([*_rewritten(goal, rules)] or [goal])
        return Rewriting(self, start, goal if chance.random() < 0.85 else string(5), tuple(chain(*rules)))
