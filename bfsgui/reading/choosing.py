"""Reads a text in the format that is named, or else in the one that it can only be in."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from bfsgui.formats.account import Account
from bfsgui.formats.base import AnyFormat, AnyJudge, Judge
from bfsgui.formats.content import Content, Sample
from bfsgui.formats.index import Listed
from bfsgui.formats.lines import Role
from bfsgui.formats.reader import Reader
from bfsgui.formats.reading import Hints, Notes
from bfsgui.formats.registry import Registry
from bfsgui.formats.text import Text, TextError
from bfsgui.jobs import Job
from bfsgui.messages import InputError, Message
from bfsgui.reading.titles import heading_number, titled

_MOST_LISTED = 3  # skipped lines that are quoted


class Reading(NamedTuple):
    content: Content
    notes: Notes
    account: Account | None = None  # of a text's lines


class AmbiguousError(InputError):
    """The text means different things in different formats."""

    def __init__(self, readings: list[Reading]) -> None:
        super().__init__(Message("This input can be read in more than one way."))
        self.readings = readings


class UnknownProblemError(InputError):
    """The text is the page of a problem that we do not know. `nearest` are the formats that its input fits."""

    def __init__(self, message: Message, nearest: list[Reading]) -> None:
        super().__init__(message)
        self.nearest = nearest


class _Chooser:
    """Tries each format on a text at most once."""

    def __init__(self, text: Text, registry: Registry, hints: Hints) -> None:
        self.text, self.registry, self.hints = text, registry, hints
        self._tried: dict[tuple[str, bool], Reading | None] = {}
        self._readers: dict[str, Reader] = {}
        self.misfits: list[tuple[TextError, AnyFormat]] = []
        self.wrong_values: list[tuple[TextError, AnyFormat]] = []

    def read(self, entry: AnyFormat, strict: bool = False) -> Job[Reading]:
        reader = self._readers[entry.id] = Reader(self.text, strict, self.hints)
        return Reading(Content(tuple((yield from entry.read(reader))), entry), reader.notes, self.text.account)

    def fitting(self, formats: Iterable[AnyFormat], strict: bool = True) -> Job[list[Reading]]:
        readings = []
        for entry in formats:
            if (entry.id, strict) not in self._tried:
                self._tried[entry.id, strict] = yield from self._attempt(entry, strict)
            readings.append(self._tried[entry.id, strict])
        return [reading for reading in readings if reading]

    def _attempt(self, entry: AnyFormat, strict: bool) -> Job[Reading | None]:
        try:
            reading = yield from self.read(entry, strict)
        except TextError as error:
            reader = self._readers[entry.id]
            begun = reader.fitted or reader.offset > self.text.start or not isinstance(entry, Judge)
            if strict and begun and (entry.since == 1 or entry.likelihood(self.text)):
                (self.wrong_values if reader.fitted else self.misfits).append((error.with_traceback(None), entry))
            return None
        return reading

    def with_lookalikes(self, readings: list[Reading]) -> Job[list[Reading]]:
        ids = [
            other
            for (content, _, _) in readings
            for other in content.format.lookalikes(self._readers[content.format.id], content.problem)
        ]
        known = {reading.content.format.id for reading in readings}
        others = yield from self.fitting((self.registry.format(other) for other in ids if other not in known), False)
        return readings + _sure(others)

    def printing(self, readings: list[Reading]) -> Job[list[Reading]]:
        """Those that would print the page's sample output, or accept it."""
        output, kept = self.text.account.page.output, []
        if output is None:
            return readings
        from bfsgui.checking.judging import prints  # only a page needs it

        for reading in readings:
            if (yield from prints(reading.content, output)):
                kept.append(reading)
        return kept

    def _tiers(self) -> Iterator[list[AnyFormat]]:
        """Newer formats never compete with the first release's, so a text keeps its meaning."""
        first = [entry for kind in self.registry.fixed_kinds() for entry in kind.formats if entry.since == 1]
        first = first if len(self.text.rows) else []  # then only a format of words can fit
        if not (self.hints.legend or self.hints.moves):
            yield [entry for entry in first if isinstance(entry, Judge) and entry.guessed]
        yield [entry for entry in first if not isinstance(entry, Judge) and entry.guessed]
        if self.text.account.page.output:
            yield [entry for entry in first if isinstance(entry, Judge) and not entry.guessed]
        yield [
            entry
            for entry in self.registry.formats()
            if entry.since > 1 and (entry.guessed or self.text.account.page.output)
        ]

    def by_page(self) -> Job[list[Reading]]:
        account = self.text.account
        if not account.prose:
            return []
        fixed = (entry for kind in self.registry.fixed_kinds() for entry in kind.formats if isinstance(entry, Judge))
        number, judges = heading_number(account), list[AnyJudge | Listed]([*fixed, *self.registry.index.values()])
        named = [judge for judge in judges if number.names(judge)] if number else titled(account, judges)
        readings = yield from self.fitting((self.registry.format(judge.id) for judge in named), strict=False)
        if number and not named and account.page.output is None:
            raise self._unknown(
                Message("{problem} is not a problem that bfsgui knows.", problem=number.text), (yield from self._any())
            )
        return ((yield from self.printing(readings)) or readings) if number else (yield from self.printing(readings))

    def by_layout(self) -> Job[list[Reading]]:
        shown = [self.registry.format(self.hints.shown)] if self.hints.shown else []
        judges = [entry for entry in shown if isinstance(entry, Judge)]
        if readings := (yield from self.printing(_plausible((yield from self.fitting(judges))))):
            return readings
        self.wrong_values.clear()
        doubtful: list[Reading] = []
        for tier in self._tiers():
            fits = _plausible((yield from self.fitting(tier)))
            if readings := (yield from self.printing((yield from self.with_lookalikes(_sure(fits))))):
                return [reading for reading in readings if reading.content.format in shown] or readings
            doubtful += [reading for reading in fits if reading.notes.doubts]
            if self.wrong_values and not (fits or doubtful or self.text.account.page.output):
                raise self._blame(self.wrong_values)
        if not (len(self.text.rows) or self.misfits or (self.text.account.page.output and (yield from self._any()))):
            raise InputError(Message("There is no board in the input."))
        if (output := self.text.account.page.output) and (nearest := (yield from self._any())):
            cause = Message("No problem that bfsgui knows prints “{output}” for this input.", output=_excerpt(output))
            raise self._unknown(cause, nearest)
        plain = (entry for _, entry in self.misfits if not isinstance(entry, Judge))
        likeliest = max((entry.likelihood(self.text) for entry in plain), default=0.0)
        if doubtful and doubtful[0].content.format.likelihood(self.text) >= likeliest:
            return doubtful[:1]
        blamed = self._blame(self.wrong_values or self.misfits)
        if output:
            raise self._unknown(
                Message("This sample is of no problem that bfsgui knows. {cause}", cause=blamed.message), []
            )
        raise blamed

    def _any(self) -> Job[list[Reading]]:
        """The sure readings that the layout alone would give."""
        for tier in self._tiers():
            if readings := _sure(_plausible((yield from self.fitting(tier)))):
                return readings
        return []

    @staticmethod
    def _unknown(cause: Message, nearest: list[Reading]) -> InputError:
        if nearest:
            cause = Message("{cause} The nearest is {title}.", cause=cause, title=nearest[0].content.format.title)
        return UnknownProblemError(cause, nearest)

    def _blame(self, failures: list[tuple[TextError, AnyFormat]]) -> InputError:
        """The error of the format that was likeliest meant, and among those the one that read furthest."""
        error, entry = max(failures, key=lambda failure: (failure[1].likelihood(self.text), failure[0].offset))
        error.message = Message("{cause} (Read as: {title}.)", cause=error.message, title=entry.title)
        return error


def _sure(readings: list[Reading]) -> list[Reading]:
    return [reading for reading in readings if not reading.notes.doubts]


def _plausible(readings: list[Reading]) -> list[Reading]:
    return [reading for reading in readings if not reading.content.format.implausible(reading.content.problem)]


def _excerpt(text: str) -> str:
    text = " ".join(text[:200].split())
    return "".join(filter(str.isprintable, text[:40])) + "…" * (len(text) > 40)


def _finished(reading: Reading, chooser: _Chooser) -> Job[Reading]:
    """With what became of the lines that are not the problem."""
    (content, notes, _), account = reading, chooser.text.account
    if (home := chooser.registry.home_of(content.cases, content.format)) is not content.format:
        reading = reading._replace(content=(content := replace(content, format=home)))
    skipped = [line for line in account.prose if line.bare and notes.roles.get(line.start) is not Role.BOARD]
    for line in skipped if len(skipped) <= _MOST_LISTED else ():
        notes.assumed.append(Message("“{text}” was taken for a note, and skipped.", text=_excerpt(line.bare)))
    if len(skipped) > _MOST_LISTED:
        notes.assumed.append(Message("{n} line(s) of prose were skipped.", n=len(skipped)))
    if account.page.further_samples:
        notes.assumed.append(Message("Of the samples, the first was read."))
    if output := account.page.output:
        if not (yield from chooser.printing([reading])):
            notes.assumed.append(Message("The sample output is not this problem's answer, and was skipped."))
        elif isinstance(content.format, Judge):
            given = b"".join(content.format.write(content.cases)).decode()
            return reading._replace(content=replace(content, sample=Sample(given, output)))
    return reading


def choose(text: Text, registry: Registry, hints: Hints) -> Job[Reading]:
    """Read a text by the order in docs/formats.md. The reading may have doubts."""
    chooser = _Chooser(text, registry, hints)
    claimed = (entry for kind in registry.fixed_kinds() for entry in kind.formats if entry.claims(text))
    if named := registry.format(hints.format_id) if hints.format_id else next(claimed, None):
        return (yield from _finished((yield from chooser.read(named)), chooser))
    readings = []
    for reading in (yield from chooser.by_page()) or (yield from chooser.by_layout()):
        readings.append((yield from _finished(reading, chooser)))
    if len(readings) > 1:
        raise AmbiguousError(readings)
    content, notes, _ = readings[0]
    for rival in registry.index.values() if content.format.since == 1 and not text.account.page.output else ():
        if rival.outline.fits(text):
            notes.rivals.append(rival.id)
            notes.assumed.append(Message("It also has the layout of {title}.", title=rival.title))
    return readings[0]
