import pytest

from prefgui.ui.scoresheet import ScoreSheet
from prefgui.words import Words


@pytest.fixture
def sheet_of(qtbot):
    def shown(record):
        sheet = ScoreSheet(None)
        qtbot.addWidget(sheet)
        sheet.show_record(record, Words(names=record.names))
        sheet.show()
        return sheet

    return shown
