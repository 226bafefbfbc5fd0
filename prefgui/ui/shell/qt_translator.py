"""The language of Qt's own dialogs. Qt has no Serbian, so we bring our own."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QObject, QTranslator

from prefgui.places import RESOURCES


class QtTranslator(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._language, self._translator = "en", QTranslator(self)

    def set_language(self, language: str) -> None:
        if language == self._language:
            return
        self._language = language
        folders = str(RESOURCES / "translations"), QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        QCoreApplication.removeTranslator(self._translator)
        if language != "en" and any(self._translator.load(f"qtbase_{language}", folder) for folder in folders):
            QCoreApplication.installTranslator(self._translator)
