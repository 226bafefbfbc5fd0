"""The time of day at which the next match enters its last lap."""

from datetime import datetime, timedelta

from PySide6.QtCore import QTime
from PySide6.QtWidgets import QCheckBox, QTimeEdit, QWidget

from prefgui.rules import Message
from prefgui.ui.common import controls
from prefgui.ui.common.fields import aside
from prefgui.ui.common.widgets import literal
from prefgui.words import Words

_QUARTER = 15 * 60  # seconds


class LastLapRow(QWidget):
    def __init__(self, words: Words) -> None:
        super().__init__()
        title, in_an_hour = words(Message("Begin the last lap at")), QTime.currentTime().addSecs(3600)
        self.timed = QCheckBox(literal(title))
        self.time = QTimeEdit(in_an_hour.addSecs(-(in_an_hour.msecsSinceStartOfDay() // 1000) % _QUARTER))
        self.time.setDisplayFormat("HH:mm")
        self.time.setWrapping(True)
        self.time.setAccessibleName(title)
        self.time.setEnabled(False)
        self.timed.toggled.connect(self.time.setEnabled)
        row = controls.row(self.timed, self.time)
        row.addWidget(aside(words(Message("The match then ends as soon as everyone has dealt equally often."))), 1)
        row.setContentsMargins(0, 0, 0, 0)
        self.setLayout(row)

    def moment(self, now: datetime) -> str:
        """In ISO 8601, or empty for a match without a time. A time that has passed today means tomorrow."""
        if not self.timed.isChecked():
            return ""
        self.time.interpretText()
        at = now.replace(hour=self.time.time().hour(), minute=self.time.time().minute(), second=0)
        return (at + timedelta(days=at < now.replace(second=0))).isoformat(timespec="seconds")
