"""The gallery of every judge's problem."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPixmap
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from bfsgui.checking.cases import Case, CaseMaker
from bfsgui.drawing.language import say, tr
from bfsgui.drawing.painter import painter_of
from bfsgui.drawing.theme import Theme
from bfsgui.formats.base import AnyJudge, Technique
from bfsgui.formats.content import Content, read_text
from bfsgui.formats.examples import Example
from bfsgui.formats.index import site_name
from bfsgui.jobs import Job
from bfsgui.messages import Message
from bfsgui.ui import widgets
from bfsgui.ui.style import current_theme
from bfsgui.ui.workers import Worker
from bfsgui.ui.workspace import Workspace

_THUMBNAIL = QSize(164, 104)
_KUANGBIN = "POJ", "HDU", "FZU", "UVa"  # the judges of that list's problems
_JUDGE = Qt.ItemDataRole.UserRole
_thumbnails: dict[tuple[str, Theme], QImage] = {}


def _example(judge: AnyJudge) -> Job[Content]:
    if text := judge.example():
        return (yield from read_text(text, judge))
    yield 0.0
    return next(case for case in CaseMaker(judge).edges() if isinstance(case, Case)).content


def _thumbnail(judge: AnyJudge, theme: Theme) -> Job[QImage]:
    content, board_painter = (yield from _example(judge)), painter_of(judge.family)
    scene = board_painter.scene(content.problem, (yield from judge.family.solve(content.problem)))
    large = board_painter.image(scene, _THUMBNAIL * 3, theme)
    return large.scaled(_THUMBNAIL * 2, mode=Qt.TransformationMode.SmoothTransformation)


def _lists(judge: AnyJudge) -> set[str]:
    sites = {number.split()[0] for number in judge.numbers or ["Lanqiao"]} - {"OpenJudge"}
    return {"kuangbin" if site in _KUANGBIN else say(site_name(site)) for site in sites}


class Gallery(widgets.Dialog):
    def __init__(self, window: QWidget, workspace: Workspace, open_example: Callable[[Example], object]) -> None:
        super().__init__(window, tr("More problems"))
        self._workspace, self._open_example, self._theme = workspace, open_example, current_theme()
        self._judges = sorted(workspace.registry.judges(), key=lambda judge: list(Technique).index(judge.technique))
        self.search = QLineEdit(placeholderText=tr("Type a problem's number or title"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        groupings = widgets.choices(self, {False: tr("By technique"), True: tr("By list")}, self._group, False)
        self.list = QListWidget()
        self.list.setViewMode(QListWidget.ViewMode.IconMode)
        self.list.setMovement(QListWidget.Movement.Static)
        self.list.setAccessibleName(tr("Problem"))
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setIconSize(_THUMBNAIL)
        self.list.setWordWrap(True)
        self.list.itemClicked.connect(self._open)
        self.list.itemActivated.connect(self._open)
        self.search.textChanged.connect(self._fill)
        self.search.returnPressed.connect(lambda: self._open(self.list.currentItem()))
        self._by_list, self._items = False, dict[str, list[QListWidgetItem]]()
        self._worker = Worker(self, workspace.complain, newest_wins=False)
        self.buttons.clear()
        self.lay_out(widgets.row(self.search, *map(widgets.action_button, groupings.values())), self.list)
        self.resize(min(1130, window.width() - 40), window.height() - 60)
        self._fill()
        for judge in self._judges:
            if (judge.id, self._theme) not in _thumbnails:
                self._worker.submit(Message("Drawing…"), _thumbnail(judge, self._theme), partial(self._drawn, judge))

    def _group(self, by_list: bool) -> None:
        self._by_list = by_list
        self._fill()

    def _fill(self) -> None:
        groups, passed = defaultdict[str, list[AnyJudge]](list), self._workspace.preferences.passed
        scores = {judge: judge.relevance(self.search.text(), say(judge.title)) for judge in self._judges}
        for judge in sorted(filter(scores.get, scores), key=lambda judge: -scores[judge]):
            for group in _lists(judge) if self._by_list else [say(judge.technique.value)]:
                groups[group].append(judge)
        self.list.clear()
        self._items = {}
        for group in sorted(groups, key=lambda name: (-scores[groups[name][0]], -len(groups[name]) * self._by_list)):
            done = sum(judge.id in passed for judge in groups[group])
            self._add_heading(f"{group}   {done} / {len(groups[group])}" if done else group)
            for judge in groups[group]:
                self._add_problem(judge, judge.id in passed)
        if groups:
            self.list.setCurrentRow(1)
        else:
            self._add_heading(tr("No problem has this number or title."))

    def _add_heading(self, text: str) -> None:
        item, font = QListWidgetItem(text, self.list), self.font()
        font.setBold(True)
        item.setFont(font)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setForeground(QColor(self._theme.text))
        item.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        item.setSizeHint(QSize(10_000, 3 * font.pixelSize()))

    def _add_problem(self, judge: AnyJudge, passed: bool) -> None:
        item = QListWidgetItem("✓ " * passed + say(judge.title), self.list)
        item.setData(_JUDGE, self._judges.index(judge))
        item.setToolTip(", ".join(judge.numbers))
        item.setForeground(QColor(self._theme.good if passed else self._theme.text))
        item.setSizeHint(_THUMBNAIL + QSize(14, round(3.4 * self.font().pixelSize())))
        self._items.setdefault(judge.id, []).append(item)
        self._show_thumbnail(judge)

    def _drawn(self, judge: AnyJudge, image: QImage) -> None:
        _thumbnails[judge.id, self._theme] = image
        self._show_thumbnail(judge)

    def _show_thumbnail(self, judge: AnyJudge) -> None:
        pixmap = QPixmap(_THUMBNAIL * 2)
        pixmap.fill(QColor(self._theme.canvas))
        if image := _thumbnails.get((judge.id, self._theme)):
            pixmap = QPixmap.fromImage(image)
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)
        for item in self._items.get(judge.id, ()):
            item.setIcon(icon)

    def _open(self, item: QListWidgetItem | None) -> None:
        if item is None or item.data(_JUDGE) is None or not self.isVisible():
            return
        judge = self._judges[item.data(_JUDGE)]
        kind = self._workspace.registry.kind(judge.kind)
        self.accept()
        if kind.about:
            self._workspace.open_kind(kind)
        else:
            self._open_example(Example(judge.title, partial(_example, judge)))
