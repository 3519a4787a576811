"""What every exercise on strings has."""

import re
from dataclasses import replace
from string import ascii_lowercase, digits

from bfsgui.formats.base import Measure, Span, Technique
from bfsgui.formats.exercises import Exercise
from bfsgui.formats.layout import Record
from bfsgui.formats.reader import Reader
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.problems.strings.board import (
    Rewriting,
)


class StringRules(Exercise[Rewriting]):
    """`keys` name the start, the goal and the words in the layout; the first is empty if the start is `fixed_start`."""

    technique = Technique.STRINGS
    keys: tuple[str, str, str]
    fixed_start = ""
    has_rules = False  # its words are rules, two each
    pattern: str  # of every string
    symbols = digits + "ACGT" + ascii_lowercase  # that a tile turns through, as far as the pattern allows
    needs: Message  # says that pattern
    words_name: Message | None = None
    word_counts: Span = (0, 0)  # on the judge
    most_words = 100_000  # here

    def flaw(self, problem: Rewriting) -> tuple[int, Message] | None:
        """What makes it no problem at all, with the index of the key that is to blame."""
        for index, strings in enumerate(([problem.start], [problem.goal], problem.words)):
            for string in strings:
                if not re.fullmatch(self.pattern, string) or not self.matches(string, problem):
                    return index, Message(
                        "“{found}” will not do. {needs}", found=ascii(string[:30])[1:-1], needs=self.needs
                    )
        if len(problem.words) > self.most_words:
            return 2, Message("The list has over {limit:,} words, which is the limit.", limit=self.most_words)
        if self.has_rules and len(problem.words) % 2:
            return 2, Message("Each rule needs two strings: what it finds, and what it puts there.")
        return None

    def matches(self, string: str, problem: Rewriting) -> bool:
        return len(string) == len(problem.start)

    def problem(self, reader: Reader, record: Record) -> Rewriting:
        start, goal, words = (record[key].value if key else None for key in self.keys)
        problem = Rewriting(self, self.fixed_start or str(start), str(goal), tuple(words or ()))
        if flaw := self.flaw(problem):
            raise reader.error(flaw[1], record[self.keys[flaw[0]]].offset)
        return problem

    def record(self, problem: Rewriting) -> Record:
        return dict(zip(self.keys, (problem.start, problem.goal, problem.words), strict=True))

    def measures(self, problem: Rewriting) -> list[Measure]:
        return [(self.words_name, len(problem.words), self.word_counts)] if self.words_name else []

    def broken_promise(self, problem: Rewriting) -> Job[Message | None]:
        return flaw[1] if (flaw := self.flaw(problem)) else (yield from super().broken_promise(problem))

    def cleared(self, problem: Rewriting) -> Rewriting:
        return replace(problem, words=())
