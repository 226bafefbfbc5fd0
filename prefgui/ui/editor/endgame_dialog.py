"""Asks what the cards of an ending do not say: who plays what, the tricks so far, and whose lead it is."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from prefgui.game.draft import Draft
from prefgui.game.endgames import Endgame, tricks_left
from prefgui.rules import TRICKS, Message, Who
from prefgui.ui.common import controls
from prefgui.ui.common.fields import Spin, aside
from prefgui.ui.common.widgets import label
from prefgui.words import Words


class EndgameDialog(QDialog):
    described = Signal(object)  # an Endgame

    def __init__(self, parent: QWidget, draft: Draft, words: Words) -> None:
        super().__init__(parent)
        self._draft, self._words, self._played = draft, words, TRICKS - (tricks_left(draft) or 0)
        self._players = [seat for seat in draft.seats if seat != draft.rules.dummy_seat]
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(words(Message("An ending")))
        self.declarer, self.leader = (
            controls.combo(words(Message("Declarer"))),
            controls.combo(words(Message("On lead"))),
        )
        self.contract = controls.combo(words(Message("Contract")), 16)
        self.declarer.addItems([words.name(seat) for seat in self._players])
        self.leader.addItems([words.name(seat) for seat in draft.seats])
        self.contract.addItems([words(Message("{contract!c}", contract=each)) for each in draft.rules.contracts])
        form, self._note = QFormLayout(self), aside("")
        for choice in (self.declarer, self.contract, self.leader):
            form.addRow(label(choice.accessibleName()), choice)
        self.tricks = {seat: Spin() for seat in draft.seats}
        for seat, box in self.tricks.items():
            box.setRange(0, self._played)
            box.setKeyboardTracking(True)
            box.setAccessibleName(words(Message("Tricks so far: {who}", who=Who(seat))))
            box.valueChanged.connect(self._check)
            form.addRow(label(box.accessibleName()), box)
        self.set_up = controls.button(words, Message("Set it up"), self._describe, "main")
        self.set_up.setDefault(True)
        form.addRow(self._note)
        form.addRow(controls.row(None, self.set_up, controls.button(words, Message("Cancel"), self.reject)))
        self.leader.currentIndexChanged.connect(self._check)
        for seat, share in zip(
            draft.seats, (self._played - 2 * (self._played // 4), *[self._played // 4] * 2), strict=True
        ):
            self.tricks[seat].setValue(share)

    @property
    def _endgame(self) -> Endgame:
        draft = self._draft
        won = tuple(self.tricks[seat].value() if seat in self.tricks else 0 for seat in range(draft.rules.players))
        declarer, leader = self._players[self.declarer.currentIndex()], draft.seats[self.leader.currentIndex()]
        return Endgame(declarer, draft.rules.contracts[self.contract.currentIndex()], leader, won)

    def _check(self) -> None:
        endgame, fault = self._endgame, None
        if sum(endgame.won) != self._played:
            fault = Message("The tricks so far must add up to {n}.", n=self._played)
        elif not endgame.won[endgame.leader]:
            fault = Message("Whoever is on lead took the last trick, and so has at least one.")
        self.set_up.setEnabled(fault is None)
        self._note.setText(self._words(fault or Message("The calls and the earlier tricks will be made up to fit.")))

    def _describe(self) -> None:
        endgame = self._endgame
        self.accept()
        self.described.emit(endgame)
