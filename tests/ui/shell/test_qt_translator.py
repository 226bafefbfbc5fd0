import pytest
from PySide6.QtWidgets import QFileDialog

from prefgui.words import LANGUAGES


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_qts_own_dialogs_speak_the_language(open_window, language):
    driver = open_window(language=language)
    driver.command("open")
    chooser = driver.window.findChild(QFileDialog)
    assert chooser.labelText(QFileDialog.DialogLabel.Reject).replace("&", "") != "Cancel"
    assert chooser.labelText(QFileDialog.DialogLabel.FileName) != "File &name:"
