"""Chains in which each step changes one letter."""

from functools import cache
from random import Random
from string import ascii_lowercase

import numpy as np

from bfsgui.formats.base import Span
from bfsgui.formats.exercises import scaled
from bfsgui.formats.index import Outline
from bfsgui.formats.layout import Layout, Numbers, Record, Repeat
from bfsgui.formats.parts import MethodArguments
from bfsgui.messages import Message
from bfsgui.problems.strings.board import (
    LadderSpace,
    Rewriting,
    one_letter_apart,
)
from bfsgui.problems.strings.rules import StringRules
from bfsgui.search.coded import Edges


class Ladder(StringRules):
    """Each step changes one letter, and must end on a listed word."""

    letters: str
    lengths: Span
    promise = Message("The judge gives short words, none listed twice, and a start that is not the goal.")

    def space(self, problem: Rewriting) -> LadderSpace:
        words = list(dict.fromkeys([problem.start, *problem.words]))
        listed = problem.goal in problem.words or problem.goal == problem.start
        return LadderSpace(words, one_letter_apart(words), 0, words.index(problem.goal) if listed else None)

    def keeps_promise(self, problem: Rewriting) -> bool:
        return problem.start != problem.goal and len(problem.start) <= self.lengths[1]

    def draft(self, chance: Random, level: float) -> Rewriting:
        """Words that grow from one another, and a few of them left out."""
        length, count = scaled(chance, level, self.lengths), scaled(chance, level**0.7, self.word_counts)
        letters = chance.sample(self.letters, min(len(self.letters), 3 + int(23 * level**3)))
        words = ["".join(chance.choices(letters, k=length))]
        for _ in range(count + 1):
            word, place = chance.choice(words[-chance.choice([1, 1, 4, len(words)]) :]), chance.randrange(length)
            words.append(word[:place] + chance.choice(letters) + word[place + 1 :])
        kept = [word for word in dict.fromkeys(words[::-1]) if chance.random() < 0.95][: self.word_counts[1]]
        return Rewriting(self, words[0], words[-1], tuple(chance.sample(kept, len(kept))))


class WordLadder(Ladder):
    id, numbers, names = "lc-127", ("LeetCode 127",), ("Word Ladder", "单词接龙")
    name = Message("Word Ladder")
    about = Message(
        "Change one letter at a time, always into a listed word. A state is a word. The answer counts the words of "
        "the chain, and is 0 if there is none."
    )
    layout = Layout(MethodArguments("ladderLength", beginWord="str", endWord="str", wordList="str[]"))
    keys, pattern = ("beginWord", "endWord", "wordList"), "[a-z]{1,30}"
    needs = Message("Words are equally long, in at most 30 small letters.")
    letters, lengths, words_name, word_counts = ascii_lowercase, (1, 10), Message("Words"), (1, 5000)
    plus, no_answer, asks = 1, "0", Message("words in a shortest chain")
    sample = (
        'beginWord = "cold", endWord = "warm", wordList = '
        '["cord","card","ward","warm","word","bold","bolt","worm","corn"]'
    )
    traps = 'beginWord = "a", endWord = "b", wordList = ["c"]', 'beginWord = "a", endWord = "b", wordList = ["a","b"]'

    def keeps_promise(self, problem: Rewriting) -> bool:
        return super().keeps_promise(problem) and len(set(problem.words)) == len(problem.words)


class Mutation(Ladder):
    id, numbers, names = "lc-433", ("LeetCode 433",), ("Minimum Genetic Mutation", "最小基因变化")
    name = Message("Genetic Mutation")
    about = Message(
        "Change one letter of a gene at a time, always into one in the bank. A state is a gene, and the answer "
        "counts the changes."
    )
    layout = Layout(MethodArguments("minMutation", startGene="str", endGene="str", bank="str[]"))
    keys, pattern, needs = ("startGene", "endGene", "bank"), "[ACGT]{8}", Message("A gene is eight of A, C, G and T.")
    letters, lengths, words_name, word_counts = "ACGT", (8, 8), Message("Bank"), (0, 10)
    sample = (
        'startGene = "GATTACAG", endGene = "CATTGCAT", bank = ["GATTACAT","GATTGCAG","GATTGCAT","CATTGCAT","CATTACAA"]'
    )
    traps = ('startGene = "AAAAAAAA", endGene = "AAAAAAAC", bank = []',)


@cache
def _primes() -> tuple[list[str], Edges]:
    numbers = np.arange(1000, 10_000)
    primes = list(map(str, numbers[(numbers[:, None] % np.arange(2, 100)).all(axis=1)]))
    return primes, one_letter_apart(primes)


class PrimePath(StringRules):
    id, numbers, names = "poj-3126", ("POJ 3126",), ("Prime Path",)
    name = Message("Prime Path")
    about = Message(
        "Change one digit at a time, and stay among the four-digit primes. A state is a prime, and there are 1,061 "
        "of them."
    )
    layout, most_cases, no_answer = Layout(Numbers("a b"), repeat=Repeat.COUNTED), 100, "Impossible"
    keys, pattern, needs = ("a", "b", ""), "[1-9][0-9]{3}", Message("It must be a prime of four digits.")
    sample = "1 / 2027 9973"
    traps = ("3 / 1009 1009 / 1009 9001 / 1061 7001",)

    def matches(self, string: str, problem: Rewriting) -> bool:
        return string in _primes()[0]

    def outline(self) -> Outline:
        return super().outline()._replace(word=self.pattern)

    def record(self, problem: Rewriting) -> Record:
        return {"a": int(problem.start), "b": int(problem.goal)}

    def space(self, problem: Rewriting) -> LadderSpace:
        primes, edges = _primes()
        return LadderSpace(primes, edges, primes.index(problem.start), primes.index(problem.goal))

    def draft(self, chance: Random, level: float) -> Rewriting:
        primes = _primes()[0][: 9 + int(1052 * level)]
        return Rewriting(self, chance.choice(primes), chance.choice(primes))
