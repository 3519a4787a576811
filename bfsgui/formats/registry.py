"""Finds kinds of problem and their formats by id, loading no more families than it must."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any

from bfsgui.formats.base import AnyFormat, AnyJudge, Judge
from bfsgui.formats.examples import Example, Question
from bfsgui.formats.index import Listed, read_index
from bfsgui.messages import Message
from bfsgui.search.family import Family


@dataclass(frozen=True, eq=False)
class Kind:
    """What one tab shows: boards of one family, and the formats that hold them."""

    id: str  # as documents and help pages name it
    name: Message
    formats: Sequence[AnyFormat]
    reads_pictures: bool = False  # by its family's `picture.reading`
    models_samples: bool = False  # by its family's `modelled`
    about: Message | None = None  # the task, if the tab states it
    playable: bool = True  # it has a route to walk
    own_examples: Sequence[Example] = ()  # in place of its family's `examples`

    @property
    def family(self) -> Family[Any]:
        return self.formats[0].family

    @property
    def examples(self) -> Sequence[Example]:
        """The first is what its tab opens on."""
        examples: Sequence[Example] = self.own_examples or self.family.part("examples").EXAMPLES[self.id]
        return examples


class Registry:
    """The shared layers are handed one of these, and import no problem. Each folder's `kinds` module has `KINDS`."""

    def __init__(self, package: str, fixed: Sequence[str], more: Sequence[str], opening: str) -> None:
        self._package, self._fixed, self._more = package, fixed, more
        self.opening = opening  # the kind on show at the first launch

    def _kinds_in(self, folders: Iterable[str]) -> Iterator[Kind]:
        for folder in folders:
            yield from import_module(f"{self._package}.{folder}.kinds").KINDS

    def _kinds_near(self, wanted: str) -> Iterator[Kind]:
        yield from self._kinds_in(self._fixed)
        yield from self._kinds_in([self.index[wanted].folder] if wanted in self.index else [])

    @cached_property
    def index(self) -> dict[str, Listed]:
        """The further problems, none of which it loads."""
        return read_index()

    def fixed_kinds(self) -> Iterator[Kind]:
        """Those that always have a tab."""
        return self._kinds_in(self._fixed)

    def more_kinds(self) -> list[Kind]:
        return list(self._kinds_in(self._more))

    def kinds(self) -> Iterator[Kind]:
        return self._kinds_in([*self._fixed, *self._more])

    def formats(self) -> Iterator[AnyFormat]:
        return (entry for kind in self.kinds() for entry in kind.formats)

    def judges(self) -> list[AnyJudge]:
        return [entry for entry in self.formats() if isinstance(entry, Judge)]

    def kind(self, kind_id: str) -> Kind:
        return _find(self._kinds_near(kind_id), kind_id)

    def format(self, format_id: str) -> AnyFormat:
        return _find((entry for kind in self._kinds_near(format_id) for entry in kind.formats), format_id)

    def home_of(self, cases: Sequence[Any], read_as: AnyFormat) -> AnyFormat:
        """That format, unless the cases' rules make them another kind of its family, as a knight's jumps do a maze."""
        if all(map(read_as.belongs, cases)):
            return read_as
        kin = (entry for kind in self.fixed_kinds() for entry in kind.formats if entry.family is read_as.family)
        homes = (entry for entry in kin if all(map(entry.belongs, cases)))
        return min(homes, key=lambda entry: len(entry.losses(cases[0])))

    def judge_like(self, sample: str) -> AnyJudge:
        """For an unknown problem, by its sample input."""
        kind = next(kind for kind in self.kinds() if kind.models_samples)
        judge: AnyJudge = kind.family.part("modelled").judge_like(sample)
        return judge

    def picture_kind(self) -> Kind:
        return next(kind for kind in self.kinds() if kind.reads_pictures)

    def lesson(self) -> Sequence[Question]:
        questions: Sequence[Question] = import_module(f"{self._package}.lesson").LESSON
        return questions


class UnknownIdError(LookupError):
    """No kind or format of this version has an id."""


def _find[Entry: (Kind, AnyFormat)](entries: Iterable[Entry], wanted: str) -> Entry:
    for entry in entries:
        if entry.id == wanted:
            return entry
    raise UnknownIdError(wanted)
