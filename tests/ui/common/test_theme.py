import re
from pathlib import Path

import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QImage, QStyleHints
from PySide6.QtWidgets import QApplication, QDialog

from prefgui.ui.common import theme


@pytest.fixture(autouse=True)
def back_to_the_system(qapp):
    yield
    theme.apply("")


def contrast(first, second):
    """The ratio that WCAG 2 defines."""

    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("c", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_text_and_outlines_have_enough_contrast(c):
    for ground in (c.paper, c.field, c.tint, c.button, c.button_hover):
        assert min(contrast(text, ground) for text in (c.ink, c.faded_ink, c.good, c.bad)) >= 4.5, ground
        assert contrast(c.focus, ground) >= 3
    for ground in (c.paper, c.field):
        assert contrast(c.border, ground) >= 3
        assert contrast(c.accent, ground) >= 4.5
    assert contrast(c.on_accent, c.accent) >= 4.5


def test_an_open_dialog_and_a_listener_follow_a_change_at_once(qtbot):
    class Listener(QObject):
        def hear(self):
            heard.append(theme.colours())

    theme.apply("light")
    dialog, listener, heard = QDialog(), Listener(), []
    qtbot.addWidget(dialog)
    dialog.show()
    theme.on_change(listener.hear)
    for name, colours in (("dark", theme.DARK), ("dark", theme.DARK), ("light", theme.LIGHT)):
        theme.apply(name)
        assert dialog.grab().toImage().pixelColor(5, 5).name() == colours.paper
        icons = re.findall(r'url\("(.*?)"\)', QApplication.instance().styleSheet())
        assert icons
        assert all(Path(icon).is_file() and not QImage(icon).isNull() for icon in icons)
    assert heard == [theme.DARK, theme.LIGHT]


@pytest.mark.parametrize(("name", "wanted"), [("", theme.DARK), ("mauve", theme.DARK), ("light", theme.LIGHT)])
def test_the_system_is_followed_unless_a_theme_is_chosen(monkeypatch, name, wanted):
    theme.apply(name)
    with monkeypatch.context() as patch:
        patch.setattr(QStyleHints, "colorScheme", lambda _: Qt.ColorScheme.Dark)
        QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
        assert theme.colours() == wanted
    QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Unknown)
    assert theme.colours() == theme.LIGHT
