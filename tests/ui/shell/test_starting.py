from PySide6.QtCore import QCoreApplication, QEvent

from prefgui.ui.shell.main_window import MainWindow
from prefgui.ui.table.surface import EmptyTable


def test_the_real_table_takes_the_place_of_the_empty_one(qtbot):
    window = MainWindow(show_at_once=True)
    try:
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert window.findChild(EmptyTable) is None
        assert window.table.isVisible()
        assert window.table.size().toTuple() == (window.width(), window.height() - window.bar.height())
        assert window.table.labels.headline.isVisible()
    finally:
        window.matches.quit()
        window.deleteLater()
