"""TRANSITIONAL"""

from prefgui.ui.common.preferences import Preferences
from prefgui.ui.controllers.agreements import AgreementController
from prefgui.ui.controllers.foregone import ForegoneFinisher
from prefgui.ui.controllers.table_controller import TableController


class ClaimController(AgreementController):  # TRANSITIONAL
    def __init__(self, controller: TableController, preferences: Preferences) -> None:
        super().__init__(controller, preferences)
        self.foregone = ForegoneFinisher(controller, preferences)
