"""The panels that lie on the table, one over another, and the shade under them."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from prefgui.ui.common.widgets import discard
from prefgui.ui.table.geometry import TableGeometry
from prefgui.ui.table.panel import Notice, Panel


class PanelStack(QObject):
    changed = Signal()

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._table, self._geometry = table, TableGeometry(1024, 640)
        self.panels: list[Panel] = []  # only the last is visible
        self._shade = QFrame(table)
        self._shade.setObjectName("shade")
        self._shade.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._shade.hide()
        self.notice = Notice(table)

    def push(self, panel: Panel) -> None:
        self.panels.append(panel)
        panel.setParent(self._table)
        panel.dismissed.connect(lambda: self.remove(panel))
        self._show_top()

    def remove(self, *panels: Panel) -> None:
        for panel in panels:
            if panel in self.panels:
                self.panels.remove(panel)
                if panel.isAncestorOf(QApplication.focusWidget() or self._table):
                    self._table.setFocus()
                discard(panel)
        self._show_top()

    def fit(self, geometry: TableGeometry) -> None:
        self._geometry = geometry
        self._shade.setGeometry(self._table.rect())
        self.notice.fit(geometry)
        if self.panels:
            self.panels[-1].fit(geometry)

    def _show_top(self) -> None:
        for panel in self.panels:
            panel.setVisible(panel is self.panels[-1])
        self._shade.setVisible(any(not panel.passing for panel in self.panels))
        if self.panels:
            self._shade.raise_()
            self.panels[-1].fit(self._geometry)
            self.panels[-1].raise_()
            self.notice.raise_()
        self.changed.emit()
